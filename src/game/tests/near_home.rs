//! These tests check that the default game shows the house rules without a long walk from the start.

use std::collections::BTreeSet;

use crate::{
    content::Content,
    dice::{Dice, Stream},
    files,
    files::Playthrough,
    game::{
        describe,
        model::{Command, Mode, Scenario},
    },
};

const RULES: [&str; 9] =
    ["mighty deed", "deathblow", "splinter", "helmet", "aimed shot", "magic dart", "minor healing", "undead", "poison"];

#[test]
fn the_ready_made_party_meets_each_house_rule_by_name_within_three_hexes_of_home() {
    let content = Content::built_in();
    let region = files::shipped_map(&content).unwrap().region;
    let mut offered = BTreeSet::new();
    let mut told = BTreeSet::new();
    let named = |text: String| RULES.into_iter().filter(move |rule| text.to_lowercase().contains(rule));
    for seed in 0..200 {
        let mut game = Playthrough::begin(
            Scenario { region: region.clone(), content: content.clone(), seed },
            content.rules.options,
        )
        .0;
        let mut dice = Dice::new(seed, Stream::Decoration(0));
        for _ in 0..300 {
            let view = game.campaign.view();
            let mut choices = view.choices();
            choices.retain(|command| match *command {
                Command::Move(toward) => view
                    .layout()
                    .neighbour(view.at(), toward)
                    .is_some_and(|to| view.layout().distance(to, region.start) <= 3),
                Command::Fight => view.mode() != Mode::Combat,
                Command::Approach(_) | Command::Retreat | Command::Task(_) | Command::Travel(_) | Command::Buy(_) => {
                    false
                }
                _ => true,
            });
            let sensible = view.acting().filter(|_| dice.die(4) > 1).and_then(|_| view.usual_command());
            let Some(command) = sensible.or(dice.pick(&choices).cloned()) else { break };
            offered.extend(named(describe::preview(&view, &command).label()));
            let (_, lines) = game.submit(&command).unwrap();
            told.extend(lines.into_iter().filter(|line| line.kind != "roll").flat_map(|line| named(line.text)));
        }
        if offered.len() == RULES.len() && told.len() == RULES.len() {
            return;
        }
    }
    panic!("offered only {offered:?}, and told only of {told:?}");
}
