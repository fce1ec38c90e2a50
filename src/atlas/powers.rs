//! The pages of the factions and the threat: what each holds, what it will do, and where its clues are.

use super::{
    Subject,
    key::{Block, fact, heading},
};
use crate::{
    content::ThreatAct,
    english::{capitalised, fill, listed},
    game::{Scenario, describe},
    region::{Faction, HexNumber},
};

const DAYS_BETWEEN_MOVES: usize = 14;
/// Its people are met within so many hexes of its seat.
const REACH: u32 = 3;

fn faction(place: usize, faction: &Faction, Subject { region, content, for_players, .. }: &Subject) -> Vec<Block> {
    let named = |at| format!("{} ({at})", region.called(at, content));
    let rival = if faction.rival.is_empty() { String::new() } else { format!(" Their rivals are {}.", faction.rival) };
    let about = format!(
        "Led by {}, from {}. They mean to {}.{rival}",
        faction.leader,
        named(faction.seat),
        faction.aim(content)
    );
    let mut blocks = vec![heading(format!("faction-{}", place + 1), capitalised(&faction.name)), Block::Plain(about)];
    if *for_players {
        return blocks;
    }
    let patrols = &content.factions[&faction.kind].creature;
    let holds = format!(
        "Their seat, and the country within {REACH} hexes of it, where half of all encounters are with 1d6+2 of them."
    );
    blocks.push(fact("They hold", holds).see(patrols, "Stats"));
    let Some(plans) = content.particulars.factions.get(faction.kind.as_str()) else { return blocks };
    let near = region.walk(faction.seat, 4 * REACH, true, content).into_iter().map(|near| near.0);
    let near =
        near.filter(|&at| at != faction.seat && region.keys.get(&at).is_some_and(|key| key.any_name().is_some()));
    let places: Vec<_> = near.take(plans.moves.len()).map(named).collect();
    let signs = if places.is_empty() { String::new() } else { format!(" Look for it at {}.", listed(&places)) };
    blocks.push(fact("Their sign", format!("{}{signs}", plans.sign)));
    blocks.extend(plans.moves.iter().zip(&places).zip(1..).map(|((line, place), number)| {
        fact(format!("Day {}, if left alone", number * DAYS_BETWEEN_MOVES), fill(line, &["place"], &[place]))
            .as_a_bullet()
    }));
    blocks
}

pub fn blocks(subject: &Subject) -> Vec<Block> {
    let Subject { region, content, .. } = subject;
    let scenario = Scenario { region: region.clone(), content: content.clone(), seed: 0 };
    let clues = region.threat.iter().flat_map(|threat| {
        let labels = [capitalised(&threat.name)]
            .into_iter()
            .chain(threat.clues.map(|at| format!("A clue at {at}")))
            .chain([format!("Its end, at {}", threat.lair)]);
        labels.zip(0..).filter_map(|(label, number)| Some(fact(label, describe::clue(&scenario, number)?)))
    });
    let near = region.walk(region.start, 2 * REACH, false, content).into_iter().skip(1).map(|near| near.0);
    let near = &near.filter(|at| region.keys.get(at).is_some_and(|key| key.any_name().is_some())).collect::<Vec<_>>();
    let is_settled = |at: &HexNumber| region.keys[at].has_settlement(content);
    let named =
        |at: Option<&HexNumber>, or: &str| at.map_or(or.into(), |&at| format!("{} ({at})", region.called(at, content)));
    let stages = region.threat.iter().flat_map(|threat| {
        threat.stages(content).iter().zip(1..).map(|(stage, number)| {
            let place = match stage.act {
                ThreatAct::TakeHome => region.called(region.start, content),
                ThreatAct::TakeSettlement => named(near.iter().rfind(|&at| is_settled(at)), "an outlying settlement"),
                _ => named(near.iter().filter(|&at| !is_settled(at)).nth(number as usize - 1), "a place near home"),
            };
            let [title, text] =
                [&stage.title, &stage.text].map(|line| fill(line, &["threat", "place"], &[&threat.name, &place]));
            let options = content.rules.options;
            let day =
                1 + scenario.days_to_the_first_stage(options) + (number - 1) * scenario.days_between_stages(options);
            fact(format!("Day {day}: {}", capitalised(&title)), format!("{text} {}.", stage.act.meaning()))
        })
    });
    let title = region.threat.iter().map(|threat| heading("threat", capitalised(&threat.name)));
    let factions = region.factions.iter().enumerate().flat_map(|(place, each)| faction(place, each, subject));
    title.chain(clues).chain(stages.map(|stage| stage.as_a_bullet())).chain(factions).collect()
}
