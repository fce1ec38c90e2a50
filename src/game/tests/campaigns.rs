//! These tests check what must hold in any generated region, over many seeds and sizes.

use std::collections::BTreeSet;

use super::test_game::TestGame;
use crate::{
    content::{Content, Gold},
    dice::{Dice, Stream},
    files,
    game::{
        KnownLead, describe,
        engine::{Campaign, Snapshot},
        model::{
            Closing, Command, GroundItems, Journey, PartyMap, Scenario, SiteKnowledge, Step, Supplies, TownRecords,
            WildernessStep,
        },
        rules::{country::lairs, town::selling},
        view::{LeadKind, View},
    },
    journal::{Journal, JournalForm},
    region::{HexNumber, Region},
    source::ron_dialect,
    worldgen,
};

fn begin(region: Region, seed: u64) -> TestGame {
    let content = Content::built_in();
    TestGame(
        Campaign::begin(
            Scenario { region: region.into(), content: content.clone(), seed }.stocked(),
            content.rules.options,
        )
        .0,
    )
}

fn generated(seed: u64, size: &str) -> TestGame {
    let content = Content::built_in();
    let presets: Vec<_> = content.generation.presets.values().collect();
    begin(
        worldgen::generate(seed, size.parse().unwrap(), presets[seed as usize % presets.len()], &content, &mut |_| {}),
        seed,
    )
}

fn settle(game: &mut TestGame) {
    while game.view().question().is_some() {
        game.obey(&game.choices().pop().unwrap());
    }
}

/// Moves the party straight to the hex, and defeats whatever lairs there.
fn see_to(game: &mut TestGame, at: HexNumber) {
    game.party(|journey: &mut Journey| journey.at = at);
    game.0.runner.push(Step::Wilderness(WildernessStep::Arrive(at)));
    game.0.run_steps();
    settle(game);
    let lairs: Vec<_> =
        game.0.scenario().sites(at).iter().filter(|site| site.lair.is_some()).map(|site| site.reference(at)).collect();
    game.party(|map: &mut PartyMap| {
        for lair in lairs {
            map.sites
                .entry(lair)
                .and_modify(|known| *known = SiteKnowledge::Found.max(*known))
                .or_insert(SiteKnowledge::Found);
        }
    });
    if game.lair_here().is_some() {
        game.clear_the_lair();
        settle(game);
    }
    let scenario = game.0.scenario().clone();
    if lairs::is_occupied(&scenario, game.view().state.map, at) && game.choices().contains(&"enter".into()) {
        game.rigged("enter", &[]);
        let heart = game.below_ground().dungeon.all_rooms().find(|(_, room, _)| room.heart).unwrap().0;
        game.party(|journey: &mut Journey| journey.below.as_mut().unwrap().room = heart);
        game.obey("raid");
        game.win(crate::game::FightEnding::Victory);
        settle(game);
        game.party(|journey: &mut Journey| journey.below = None);
    }
}

#[test]
fn the_threat_of_any_region_with_room_for_one_can_be_reached_and_ended() {
    let shipped = files::shipped_maps(&Content::built_in())
        .unwrap()
        .into_iter()
        .map(|map| (begin((*map.region).clone(), 1), true));
    let sizes = ["40x30", "5x5", "12x9", "3x30", "24x24"].into_iter().cycle();
    for (mut game, by_boat) in (0..40).zip(sizes).map(|(seed, size)| (generated(seed, size), false)).chain(shipped) {
        let scenario = game.0.scenario().clone();
        let country = scenario.region.walk(scenario.region.start, 99, by_boat, &scenario.content);
        assert!(scenario.region.threat.is_some() || country.len() < 8, "{} has no threat", scenario.region.name);
        for place in scenario.region.threat.iter().flat_map(|threat| threat.trail()) {
            let view = game.view();
            let could_be_there = |lead: &KnownLead| {
                lead.area.map_or(lead.to == place, |area| view.possible_hexes(area).any(|hex| hex == place))
            };
            assert!(
                view.leads().iter().any(|lead| lead.kind == LeadKind::Threat && could_be_there(lead)),
                "{}: {place}",
                scenario.region.name
            );
            assert!(country.iter().any(|reached| reached.0 == place), "{}: {place}", scenario.region.name);
            see_to(&mut game, place);
        }
        assert_eq!(
            game.view().closing(),
            scenario.region.threat.as_ref().map(|_| Closing::Won),
            "{}",
            scenario.region.name
        );
    }
}

#[test]
fn there_are_always_two_leads_and_each_is_to_a_real_place_that_can_be_walked_to() {
    for (seed, size) in (0..18).zip(["40x30", "14x10", "20x30"].into_iter().cycle()) {
        let mut game = generated(seed, size);
        let scenario = game.0.scenario().clone();
        let mut dice = Dice::new(seed, Stream::Decoration(0));
        let region = &scenario.region;
        let content = &scenario.content;
        let country: BTreeSet<_> =
            region.walk(region.start, 999, false, content).into_iter().map(|reached| reached.0).collect();
        for _ in 0..14 {
            for quest in game.choices().iter().filter(|choice| choice.starts_with("accept")) {
                game.obey(quest);
            }
            let leads = describe::leads(&game.view());
            assert!(leads.len() >= 2, "seed {seed}");
            for lead in &leads {
                if matches!(lead.kind, LeadKind::Country | LeadKind::Outpost) {
                    continue;
                }
                let hexes: Vec<_> =
                    lead.area.as_ref().map_or(vec![lead.to], |area| game.view().possible_hexes(area).collect());
                let is_real =
                    |at| region.sites(at).iter().any(|site| site.is_notable(content) || site.is_settlement(content));
                assert!(hexes.into_iter().any(|at| country.contains(&at) && is_real(at)), "seed {seed}: {lead:?}");
            }
            let lead = dice.pick(&leads).unwrap();
            let place = game
                .view()
                .state
                .map
                .areas
                .iter()
                .find(|(_, area)| Some(*area) == lead.area.as_ref())
                .map_or(lead.to, |(&place, _)| place);
            see_to(&mut game, place);
            if game.view().is_over() {
                game.obey("carry-on");
                settle(&mut game);
            }
        }
    }
}

/// Returns the market value of everything that the party holds or that lies here.
fn wealth(view: &View) -> u32 {
    let things = view
        .actors
        .party()
        .flat_map(|actor| actor.carried())
        .chain(view.state.resource::<GroundItems>().piles.values().flatten())
        .chain(view.state.resource::<TownRecords>().at_the_smith.iter().map(|work| &work.weapon));
    things.map(|thing| selling::offer_for(thing, view.content()).0).sum::<u32>() + view.supplies.gold.0
}

#[test]
fn no_run_of_buying_selling_hiring_or_dying_makes_money_or_experience() {
    for seed in 0..12 {
        let mut game = generated(seed, "9x9");
        let mut dice = Dice::new(seed, Stream::Decoration(0));
        let mut journal = Journal::default();
        game.party(|supplies: &mut Supplies| supplies.gold = Gold(1500));
        let scenario = game.0.scenario().clone();
        let mut windfalls = 0;
        let experience =
            |view: &View| view.actors.party().filter_map(|actor| actor.sheet).map(|sheet| sheet.career.xp).sum::<u32>();
        for _ in 0..250 {
            let view = game.view();
            let errands = view
                .actors
                .party()
                .flat_map(|actor| actor.items())
                .chain(view.ground())
                .flat_map(|thing| view.item_commands(thing.id));
            let typed = view
                .actors
                .party()
                .flat_map(|actor| [format!("rule {} hp -90", actor.id), format!("dismiss {}", actor.id)])
                .chain(["drop 50 gp".into(), "new-party".into()]);
            let groups = [
                errands.collect(),
                view.stalls(),
                view.services(),
                view.successions(),
                typed.map(|line| Command::parse(&line, |_| None).unwrap()).collect(),
                view.choices(),
            ];
            let is_trade = |command: &&Command| {
                view.check(command).is_ok()
                    && (view.question().is_some()
                        || !matches!(
                            command,
                            Command::Move(_)
                                | Command::Task(_)
                                | Command::Choose(_)
                                | Command::Item(_, crate::game::ItemAction::Use(_))
                        ))
            };
            let Some(command) = dice.pick(&groups).and_then(|group| {
                dice.pick(&group.iter().filter(is_trade).collect::<Vec<_>>()).map(|&command| command.clone())
            }) else {
                continue;
            };
            assert_eq!(Command::parse(&command.to_string(), |_| None).as_ref(), Ok(&command));
            assert!(!describe::preview(&view, &command).title.is_empty(), "{command}");
            let before = (wealth(&view), experience(&view));
            let events = game.0.submit(&command).unwrap();
            journal.record(&events, &scenario, JournalForm::Account);
            assert!(experience(&game.view()) <= before.1, "seed {seed}: {command}");
            if wealth(&game.view()) > before.0 {
                windfalls += 1;
                assert!(
                    matches!(command, Command::Succeed(..) | Command::Close(_)) && windfalls <= 4,
                    "seed {seed}: {command}"
                );
            }
        }
        let saved: Snapshot = ron_dialect().from_str(&ron_dialect().to_string(&game.0.snapshot()).unwrap()).unwrap();
        assert!(saved.check(&scenario).is_ok() && saved == game.0.snapshot());
    }
}
