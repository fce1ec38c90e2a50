//! These tests check what must hold in any generated dungeon, and during random legal play in one.

use std::collections::BTreeSet;

use crate::{
    content::{Content, Danger, DoorKind, Options},
    dice::{Dice, Stream},
    files,
    game::{
        describe,
        engine::{Campaign, Snapshot},
        model::{Command, DungeonAction, Scenario, Steps},
        rules::dungeon::dungeon_context::DungeonContext,
        view::LeadKind,
    },
    journal::{Journal, JournalForm},
    region::{Dungeon, Region},
    source::{Source, ron_dialect},
    worldgen,
    worldgen::{Habitat, build_dungeon},
};

#[test]
fn every_room_can_be_reached_and_the_heart_without_a_secret_door() {
    let content = Content::built_in();
    let mut doors = BTreeSet::new();
    let mut gold = [(0, 0); 3];
    for ((id, kind), seed) in content.dungeons.iter().cycle().zip(0..400) {
        let levels = 1 + (seed / 8 % 3) as u8;
        let size = 1 + (seed * 7 % 40) as u8;
        let asked = Dungeon {
            picture: None,
            kind: id.clone(),
            seed: Some(seed),
            levels: Some(levels),
            size: Some(size),
            about: None,
            rooms: Default::default(),
        };
        let plan = build_dungeon(
            &asked,
            Habitat {
                at: super::test_game::hex("0101"),
                kind,
                masters: None,
                danger: Danger::Border,
                content: &content,
            },
        );
        assert_eq!(plan.check(&content).map_err(|flaw| flaw.cause), Ok(()), "seed {seed}");
        assert_eq!(plan.rooms.len(), usize::from(levels) * usize::from(size));
        let in_the_open =
            plan.spread(plan.entrance().unwrap(), |from, to| plan.rooms[&from].doors[&to] != DoorKind::Secret);
        assert!(in_the_open.iter().any(|(room, _)| plan.rooms[room].heart), "seed {seed}");
        if size >= 12 {
            let ways = plan.rooms.values().map(|room| room.doors.len()).sum::<usize>() / 2;
            assert!(
                (ways >= plan.rooms.len() || levels == 1) && plan.rooms.values().filter(|room| room.exit).count() == 2,
                "seed {seed}"
            );
        }
        for room in plan.rooms.values() {
            doors.extend(room.doors.values().map(ToString::to_string));
            let (sum, hoards) = &mut gold[usize::from(room.level) - 1];
            if let Some(hoard) = &room.hoard {
                (*sum, *hoards) = (*sum + hoard.gold.0, *hoards + 1);
            }
        }
    }
    assert!(doors.len() == 7 && gold.map(|(sum, hoards)| sum / hoards).is_sorted());
}

#[test]
fn each_region_of_six_by_six_has_a_dungeon_near_home_that_the_party_has_heard_of() {
    let content = Content::built_in();
    let (presets, sizes): (Vec<_>, _) =
        (content.generation.presets.values().collect(), ["6x6", "6x20", "30x20"].into_iter().cycle());
    let made = (0..90).zip(sizes).map(|(seed, size)| {
        worldgen::generate(
            seed,
            size.parse().unwrap(),
            presets[seed as usize / 3 % presets.len()],
            &content,
            &mut |_| {},
        )
    });
    for region in made.chain(files::shipped_maps(&content).unwrap().into_iter().map(|map| Region::clone(&map.region))) {
        let scenario = Scenario { region: region.into(), content: content.clone(), seed: 1 }.stocked();
        let campaign = Campaign::begin(scenario.clone(), content.rules.options).0;
        let region = &scenario.region;
        let heard_of = describe::leads(&campaign.view())
            .into_iter()
            .filter(|lead| lead.kind == LeadKind::Rumour)
            .map(|lead| lead.to)
            .chain([region.start]);
        let mut near = heard_of.filter(|&at| region.layout.distance(region.start, at) <= 2);
        assert!(near.any(|at| region.sites(at).iter().any(|site| site.dungeon.is_some())), "{}", region.name);
    }
}

/// Checks that the party can leave the dungeon from its current room, using only ordinary commands.
fn assert_can_walk_out(campaign: &Campaign) {
    let view = campaign.view();
    let Some(below) = DungeonContext::of(&view.state) else { return };
    let route = below.way_out();
    assert!(below.dungeon.room(route[route.len() - 1]).exit, "no way out of room {}", route[0]);
    assert!(route.windows(2).all(|leg| below.dungeon.is_passable(leg[0], leg[1])));
}

#[test]
fn random_play_below_never_stalls_can_always_leave_and_resumes_exactly() {
    let content = Content::built_in();
    let mut seen = BTreeSet::new();
    for ((id, kind), seed) in content.dungeons.iter().cycle().zip(0..64) {
        let site = format!(
            r#"(kind: "{}", hidden: false, lair: "orc", dungeon: (kind: "{id}", levels: 2, size: {}))"#,
            kind.sites[0],
            3 + seed % 9
        );
        let text = format!(r#"(version: 1, stock: false, terrain: ["h"], hexes: {{"0101": (sites: [{site}])}})"#);
        let scenario = Scenario {
            region: files::read_region(&Source::new("delve.ron", text), &content).unwrap().region,
            content: content.clone(),
            seed,
        };
        let mut campaign = Campaign::begin(
            scenario.clone(),
            Options { level: Some(1 + (seed % 3 * 3) as u8), ..content.rules.options },
        )
        .0;
        let mut twin = Campaign::resume(scenario.clone(), campaign.snapshot());
        let mut journal = Journal::default();
        let mut dice = Dice::new(seed, Stream::Decoration(0));
        for _ in 0..200 {
            let view = campaign.view();
            let choices = view.choices();
            let depths = view.dungeon();
            let is_new = |to| depths.iter().flat_map(|depths| &depths.rooms).all(|room| room.number != to);
            let is_bold = |command: &&Command| match command {
                Command::Dungeon(DungeonAction::Go(to)) => is_new(*to),
                Command::Dungeon(work) => {
                    matches!(
                        work,
                        DungeonAction::Enter
                            | DungeonAction::Force(_)
                            | DungeonAction::Loot
                            | DungeonAction::Disarm
                            | DungeonAction::Light(true)
                    )
                }
                _ => matches!(command, Command::Fight | Command::Choose(_)),
            };
            let bold: Vec<_> = choices.iter().filter(is_bold).cloned().collect();
            let from = if bold.is_empty() || dice.die(3) == 1 { &choices } else { &bold };
            let Some(command) = dice.pick(from) else {
                assert!(view.is_over(), "seed {seed} offers nothing");
                break;
            };
            assert!(!describe::preview(&view, command).title.is_empty(), "{command}");
            assert_eq!(Command::parse(&command.to_string(), |_| None).as_ref(), Ok(command));
            let mut snapshot = campaign.snapshot();
            if dice.die(20) == 1 {
                snapshot = ron_dialect().from_str::<Snapshot>(&ron_dialect().to_string(&snapshot).unwrap()).unwrap();
            }
            snapshot.check(&scenario).unwrap_or_else(|damage| {
                panic!("seed {seed}: {damage}: {:?}", campaign.runner.world.resource::<Steps>())
            });
            twin.restore(snapshot);
            let events = campaign.submit(command).unwrap();
            assert_eq!(twin.submit(command).as_ref(), Ok(&events), "seed {seed}, {command}");
            assert!(
                journal
                    .record(&events, &scenario, JournalForm::Account)
                    .iter()
                    .all(|told| !told.text.is_empty() && !told.text.contains('{')),
                "{events:?}"
            );
            seen.extend(events.iter().map(crate::journal::kind_of));
            assert_can_walk_out(&campaign);
        }
    }
    for kind in
        ["retreated", "befell", "sprung", "opened", "found_door", "ran_off", "turned_up", "chose", "lair_cleared"]
    {
        assert!(seen.contains(kind), "no delve got as far as {kind}");
    }
}
