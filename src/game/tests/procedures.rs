//! Each preset procedure at the GM's table, with fixed dice, and what the GM can do there.

use std::sync::Arc;

use strum::VariantArray;

use super::test_game::{TestGame, hex, kinds, rolls};
use crate::{
    atlas::{PlayersTable, evening},
    content::{Content, Miles},
    dice::{Dice, DiceExpr, Stream},
    files::{self, Playthrough},
    game::{
        engine::Campaign,
        model::{
            Command, Correction, EncounterChange, Event, GivenRoll, GmCommand, HexKnowledge, Minutes, PartyNumber,
            RollPurpose, Scenario, TableEncounter, Task,
        },
    },
    region::{
        ByGround, Checks, Direction, EventFace, EventKind, Odds, Often, OwnStore, ProcedurePreset, Region, TaskCost,
        WeatherEffect,
    },
    source::Source,
};

const ORCS: &str = r#"tables: [(name: "Hills", terrains: ["plains"], dice: "1d1", entries: [(up_to: 1, text: "Orcs", creature: "orc", number: "3d10")])],"#;

fn scenario(preset: ProcedurePreset, letter: char, more: &str) -> Scenario {
    let scenario = TestGame::of(letter, more).0.scenario().clone();
    Scenario { region: Region { procedure: preset.procedure(), ..Region::clone(&scenario.region) }.into(), ..scenario }
}

fn under(preset: ProcedurePreset, letter: char, more: &str) -> TestGame {
    TestGame(Campaign::at_the_table(scenario(preset, letter, more)).0)
}

fn purposes(events: &[Event]) -> Vec<RollPurpose> {
    GivenRoll::all_in(events).into_iter().map(|roll| roll.purpose).collect()
}

fn when_and_where(game: &TestGame) -> String {
    let view = game.view();
    format!("day {} {} in {}, {} left", view.clock().day(), view.clock(), view.at(), view.miles_left().0)
}

fn gm(command: GmCommand) -> Command {
    Command::Gm(command)
}

fn met(game: &Playthrough) -> TableEncounter {
    game.campaign.view().gm_table().unwrap().encounter.clone().unwrap()
}

/// It checks each turn for being lost, at 2 in 6, and rolls no event die.
fn party_that_may_veer(terrain: char) -> TestGame {
    let mut scenario = scenario(ProcedurePreset::EventDie, terrain, "");
    let procedure = &mut Arc::make_mut(&mut scenario.region).procedure;
    (procedure.event_die, procedure.veers) = (Vec::new(), true);
    procedure.lost = Checks { when: Often::EachTurn, odds: Some(Odds::on_a_d6([2; 3])) };
    TestGame(Campaign::at_the_table(scenario).0)
}

#[test]
fn the_default_is_a_turn_of_four_hours_with_all_three_rolls() {
    use RollPurpose::*;
    let mut game = under(ProcedurePreset::Sixmile, '.', "");
    assert_eq!(purposes(&game.play("move n", &[6, 6, 20])), [Weather, Straying, Encounter]);
    assert_eq!(when_and_where(&game), "day 1 10:00 in 0605, 18 left");
    game.play("move n", &[6, 1, 6, 6, 6, 6, 20, 1]);
    assert_eq!((game.view().is_lost(), game.view().at()), (true, hex("0605")));
}

#[test]
fn by_the_day_rolls_once_a_day_and_moves_take_their_share_of_it() {
    use RollPurpose::*;
    let mut game = under(ProcedurePreset::ByTheDay, '.', "");
    assert_eq!(purposes(&game.play("move n", &[2, 2])), [Straying, Encounter]);
    game.play("move n", &[]);
    assert_eq!(when_and_where(&game), "day 1 12:00 in 0604, 12 left");
    let food = game.view().supplies.food.0;
    game.play("forage", &[1, 5]);
    assert_eq!(
        (when_and_where(&game).as_str(), game.view().supplies.food.0),
        ("day 1 12:00 in 0604, 12 left", food + 5)
    );
    assert_eq!(purposes(&game.play("camp", &[4])), [Weather]);
    assert_eq!(
        (when_and_where(&game).as_str(), game.view().supplies.food.0),
        ("day 2 06:00 in 0604, 24 left", food + 1)
    );
    assert!(kinds(&game.rigged("move n", &[2, 1])).contains(&"met"));
}

#[test]
fn travel_points_pay_by_the_ground_and_each_hex_and_night_is_checked() {
    let mut game = under(ProcedurePreset::TravelPoints, 'f', "");
    assert_eq!(game.view().known_terrain(hex("0606")).unwrap().1.as_str(), "forest");
    game.play("move n", &[2, 2]);
    game.play("move n", &[2, 2]);
    assert_eq!(when_and_where(&game), "day 1 18:00 in 0604, 0 left");
    assert_eq!(rolls(&game.play("camp", &[2, 6]), RollPurpose::Encounter).len(), 1);
    assert_eq!((game.view().clock().day(), game.view().miles_left()), (2, Miles(4)));
}

#[test]
fn one_event_die_decides_each_watch() {
    let mut game = under(ProcedurePreset::EventDie, '.', ORCS);
    let food = game.view().supplies.food.0;
    assert_eq!(purposes(&game.play("move n", &[5])), [RollPurpose::Event]);
    assert_eq!(
        (when_and_where(&game).as_str(), game.view().supplies.food.0),
        ("day 1 12:00 in 0605, 2 left", food - 4)
    );
    let signs = kinds(&game.rigged("move n", &[2]));
    assert_eq!([signs.contains(&"signs"), signs.contains(&"met")], [true, false]);
    game.rigged("move n", &[4]);
    assert_eq!((game.view().is_lost(), game.view().at()), (true, hex("0604")));
    assert!(kinds(&game.rigged("camp", &[1])).contains(&"met"));
}

#[test]
fn solo_play_keeps_the_house_rules_whatever_the_regions_procedure() {
    let scenario = scenario(ProcedurePreset::EventDie, '.', "");
    let mut game = TestGame(Campaign::begin(scenario, Content::built_in().rules.options).0);
    game.rigged("move n", &[6, 6, 20]);
    assert_eq!(game.view().clock().hour(), 10);
}

fn given(purpose: RollPurpose, dice: DiceExpr, faces: &[u32]) -> GivenRoll {
    GivenRoll { purpose, earlier: 0, dice, faces: faces.into() }
}

#[test]
fn a_party_that_veers_is_shown_where_it_thinks_it_is_until_it_finds_out() {
    let town = r#"hexes: {"0405": (sites: [(kind: "tower", name: "Crow Tower", landmark: false)]), "0305": (name: "Qzxby", sites: [(kind: "village")])}"#;
    let mut game = Playthrough::at_the_table(scenario(ProcedurePreset::ByTheDay, '.', town));
    let north = Command::Move(Direction::North);
    let faces = [
        (RollPurpose::Straying, 1),
        (RollPurpose::GmOnly("Veers left, or else right"), 1),
        (RollPurpose::Encounter, 6),
    ];
    game.submit_with_rolls(&north, &faces.map(|(purpose, face)| given(purpose, DiceExpr::D6, &[face]))).unwrap();
    game.submit(&north).unwrap();
    let shown = game.players_edition();
    assert_eq!((game.campaign.view().at(), shown.party), (hex("0405"), Some(hex("0604"))));
    assert_eq!(
        ["0604", "0405"].map(|at| shown.region.keys.get(&hex(at)).and_then(|key| key.any_name())),
        [Some("Crow Tower"), None]
    );
    let told = shown.journal.to_text(true) + &evening::recap(&game.campaign.view(), &game.journal);
    assert_eq!(["0405", "0506", "west", "stray"].map(|secret| told.contains(secret)), [false; 4], "{told}");
    assert!(evening::log(&game.campaign.view(), &game.journal).contains("they are in 0405, and think that it is 0604"));

    game.submit(&north).unwrap();
    let shown = game.players_edition();
    assert_eq!((game.campaign.view().at(), shown.party), (hex("0305"), Some(hex("0305"))));
}

#[test]
fn a_number_that_is_typed_over_is_kept_and_changes_nothing_else() {
    let mut game = Playthrough::at_the_table(scenario(ProcedurePreset::Sixmile, '.', ORCS));
    let (before, command) = (game.moment(), gm(GmCommand::RollOn(0)));
    let mut as_rolled = GivenRoll::all_in(&game.submit(&command).unwrap().0);
    let first = met(&game);
    game.go_back_to(&before).unwrap();
    as_rolled.push(given(RollPurpose::GmOnly("Number"), DiceExpr::new(3, 10), &[10, 10, 9]));
    game.submit_with_rolls(&command, &as_rolled).unwrap();
    let second = met(&game);
    assert_eq!((second.hit_points.len(), second.reaction, second.yards), (29, first.reaction, first.yards));
    assert_eq!(second.hit_points[..first.hit_points.len()], first.hit_points);

    for change in [EncounterChange::Damage(1, 3), EncounterChange::Number(2)] {
        game.submit(&gm(GmCommand::Amend(change))).unwrap();
    }
    let third = met(&game);
    assert_eq!((third.hit_points.len(), third.damage[&1], third.reaction), (2, 3, first.reaction));
}

#[test]
fn a_roll_can_be_skipped_and_another_encounter_chosen() {
    let mut game = Playthrough::at_the_table(scenario(ProcedurePreset::Sixmile, '.', ORCS));
    let (before, forage) = (game.moment(), Command::Task(Task::Forage));
    game.submit_with_rolls(&forage, &[given(RollPurpose::Encounter, DiceExpr::D20, &[1])]).unwrap();
    game.submit(&gm(GmCommand::Meet(Some("wolf".into())))).unwrap();
    assert_eq!(met(&game).creature.as_str(), "wolf");
    game.submit(&gm(GmCommand::Settle { cleared: false })).unwrap();
    assert_eq!((game.campaign.view().question(), game.campaign.view().clock().hour()), (None, 10));

    game.go_back_to(&before).unwrap();
    let rolls = [&[1][..], &[]].map(|faces| given(RollPurpose::Encounter, DiceExpr::D20, faces));
    game.submit_with_rolls(&forage, &rolls).unwrap();
    assert_eq!(game.campaign.view().question(), None);
}

#[test]
fn each_party_has_its_own_map_and_story_and_they_share_what_has_changed() {
    let lair = r#"hexes: {"0101": (text: "Qzx bones.", sites: [(kind: "cave", hidden: false, lair: "wolf")])}"#;
    let mut game = Playthrough::at_the_table(scenario(ProcedurePreset::Sixmile, '.', lair));
    for command in [GmCommand::SetPlace(hex("0101")), GmCommand::Clear(hex("0101")), GmCommand::AddParty("Owls".into())]
    {
        game.submit(&gm(command)).unwrap();
    }
    let owls = PlayersTable::of(&game.campaign, &game.journal);
    assert_eq!((owls.party_name.as_str(), owls.map.region.ground.get(hex("0101"))), ("Owls", None));
    assert!(!owls.map.journal.to_text(true).contains("Qzx"));
    let (events, _) = game.submit(&gm(GmCommand::SetPlace(hex("0101")))).unwrap();
    assert!(!kinds(&events).contains(&"lair_found"));

    game.submit(&gm(GmCommand::ResetFog)).unwrap();
    assert_eq!(game.campaign.view().known_hexes().collect::<Vec<_>>(), [hex("0101")]);
    game.submit(&gm(GmCommand::SwitchTo(PartyNumber(0)))).unwrap();
    assert_eq!(game.campaign.view().known_terrain(hex("0606")).unwrap().0, HexKnowledge::Visited);
    game.submit(&gm(GmCommand::RevealAll)).unwrap();
    assert_eq!(game.campaign.view().known_hexes().count(), 121);
}

#[test]
fn the_players_journal_has_the_words_that_the_gm_reads_aloud() {
    let content = Content::built_in();
    let region =
        crate::worldgen::generate(3, "12x10".parse().unwrap(), content.generation.usual(), &content, &mut |_| {});
    let mut game = Playthrough::at_the_table(Scenario::new(region.clone().into(), &content, 1));
    let writer = crate::atlas::key::KeyWriter { region: &region, content: &content, for_players: false };
    let in_the_open = region.keys.iter().filter(|(_, key)| key.sites.iter().all(|site| !site.is_hidden(&content)));
    for (&at, _) in in_the_open.filter(|&(&at, _)| at != region.start) {
        let read_to = game.journal.bookmark();
        game.submit(&gm(GmCommand::SetPlace(at))).unwrap();
        let lines = game.journal.since(read_to).flat_map(|(_, lines)| lines);
        let told: Vec<_> = lines
            .filter(|line| matches!(line, crate::journal::Line::Story(_)))
            .map(|line| line.text().to_owned())
            .collect();
        let aloud = writer
            .hex(at)
            .into_iter()
            .filter_map(|block| if let crate::atlas::key::Block::Aloud(text) = block { Some(text) } else { None });
        assert_eq!(told, aloud.collect::<Vec<_>>(), "{at}");
    }
}

#[test]
fn random_play_under_each_preset_is_saved_and_resumed_the_same() {
    let content = Content::built_in();
    let shipped = files::shipped_map(&content).unwrap().region;
    for (&preset, seed) in ProcedurePreset::VARIANTS.iter().zip(1..) {
        let region = Region { procedure: preset.procedure(), ..Region::clone(&shipped) };
        let mut game = Playthrough::at_the_table(Scenario::new(region.into(), &content, seed));
        let mut dice = Dice::new(seed, Stream::Decoration(0));
        for step in 0..300 {
            let view = game.campaign.view();
            let choices =
                if dice.die(4) == 1 { crate::transcript::gm_commands(&view, &mut dice) } else { view.choices() };
            _ = game.submit(&dice.pick(&choices).unwrap().clone());
            if step % 25 == 0 {
                let read = Playthrough::read(&Source::new("save", game.to_save().into_text().text)).unwrap();
                assert_eq!(read.campaign.snapshot(), game.campaign.snapshot(), "{preset}");
                assert_eq!(read.campaign.scenario().region.procedure, preset.procedure());
                assert!(read.players_edition().party.is_some());
            }
        }
        assert!(game.campaign.view().clock().day() > 5, "{preset}");
    }
}

#[test]
fn the_days_roll_for_straying_is_made_as_a_long_move_begins_and_a_task_may_cost_only_a_watch() {
    let mut scenario = scenario(ProcedurePreset::EventDie, 's', "");
    let procedure = &mut Arc::make_mut(&mut scenario.region).procedure;
    (procedure.event_die, procedure.lost, procedure.veers) =
        (Vec::new(), ProcedurePreset::ByTheDay.procedure().lost, true);
    procedure.travel.tasks_cost = TaskCost::Watch;
    let mut game = TestGame(Campaign::at_the_table(scenario).0);
    game.play("move n", &[3, 6]);
    game.rigged("scout", &[]);
    assert_eq!(when_and_where(&game), "day 1 18:00 in 0606, 2 left");
    game.play("move n", &[]);
    assert_eq!(
        (when_and_where(&game).as_str(), game.view().supposed_place()),
        ("day 1 00:00 in 0706, 1 left", hex("0605"))
    );
}

#[test]
fn the_gms_own_table_gives_the_weather_at_dawn() {
    let table = r#"tables: [(name: "Sky", dice: "2d6", entries: [(up_to: 4, text: "Sea fog, all day"), (up_to: 12, text: "Blue")])],"#;
    let mut scenario = scenario(ProcedurePreset::ByTheDay, '.', table);
    Arc::make_mut(&mut scenario.region).procedure.weather_table = Some("Sky".into());
    let mut game = TestGame(Campaign::at_the_table(scenario).0);
    game.play("camp", &[6, 1, 2, 2]);
    assert_eq!((game.view().weather_in_words(), game.view().weather().blinding), ("Sea fog, all day", true));
}

#[test]
fn a_weather_table_is_rolled_at_every_dawn_and_its_rows_have_the_gms_effects() {
    let table =
        r#"tables: [(name: "Sky", dice: "1d2", entries: [(up_to: 1, text: "Drizzle"), (up_to: 2, text: "Gale")])],"#;
    let mut scenario = scenario(ProcedurePreset::TravelPoints, '.', table);
    let procedure = &mut Arc::make_mut(&mut scenario.region).procedure;
    (procedure.weather_table, procedure.weather.odds) = (Some("Sky".into()), None);
    procedure.weather_effects = [
        ("Drizzle".into(), WeatherEffect { cost: 1, lost: 3, stops_travel: false }),
        ("Gale".into(), WeatherEffect { stops_travel: true, ..WeatherEffect::default() }),
    ]
    .into();
    let mut game = TestGame(Campaign::at_the_table(scenario).0);
    assert!(["Drizzle", "Gale"].contains(&game.view().weather_in_words()));
    game.play("camp", &[6, 1]);
    assert_eq!(game.view().true_cost_of_move(hex("0605")), Miles(2));
    assert_eq!(game.figure("move n", "Lost"), "50%");
    game.play("camp", &[6, 2]);
    assert_eq!(game.view().miles_left(), Miles(0));
}

#[test]
fn the_gms_own_stores_are_used_at_dawn_and_a_lack_is_told_under_the_new_day() {
    let mut scenario = scenario(ProcedurePreset::ByTheDay, '.', r#"hexes: {"0606": (sites: [(kind: "village")])}"#);
    Arc::make_mut(&mut scenario.region).procedure.stores =
        vec![OwnStore { name: "Water".into(), a_head: 1, for_all: 1 }];
    let mut game = Playthrough::at_the_table(scenario);
    game.submit(&gm(GmCommand::SetStore("Water".into(), 7))).unwrap();
    game.submit(&Command::Camp).unwrap();
    assert!(PlayersTable::of(&game.campaign, &game.journal).stores.contains("Water 2"));
    game.submit(&Command::Camp).unwrap();
    game.submit(&Command::Camp).unwrap();
    let recap = evening::recap(&game.campaign.view(), &game.journal);
    assert!(recap.split_once("## Day 4").unwrap().1.contains("2 days short of water"), "{recap}");
}

#[test]
fn a_row_with_no_known_creature_waits_with_its_dice_rolled_and_is_secret_until_told() {
    let table = r#"tables: [(name: "Woods", dice: "1d1", entries: [(up_to: 1, text: "3d1 qzxes, in disguise")])],"#;
    for (answer, is_told) in [(GmCommand::Dismiss, false), (GmCommand::Settle { cleared: false }, true)] {
        let mut game = Playthrough::at_the_table(scenario(ProcedurePreset::ByTheDay, '.', table));
        game.submit(&gm(GmCommand::RollOn(0))).unwrap();
        let mut game = Playthrough::read(&Source::new("save", game.to_save().into_text().text)).unwrap();
        assert_eq!(game.campaign.view().gm_table().unwrap().unlisted.as_ref().unwrap().text, "3 qzxes, in disguise");
        game.submit(&gm(answer)).unwrap();
        assert_eq!(evening::recap(&game.campaign.view(), &game.journal).contains("3 qzxes"), is_told);
    }
}

#[test]
fn a_party_that_veers_pays_for_the_hex_that_it_really_enters() {
    let rows = ["s.s", "s.s", "s.s"].map(String::from);
    let scenario = TestGame::on(&rows, r#"start: "0202""#, 1).0.scenario().clone();
    let mut procedure = ProcedurePreset::EventDie.procedure();
    (procedure.event_die, procedure.lost, procedure.veers) =
        (Vec::new(), ProcedurePreset::ByTheDay.procedure().lost, true);
    let region = Region { procedure, ..Region::clone(&scenario.region) }.into();
    let mut game = TestGame(Campaign::at_the_table(Scenario { region, ..scenario }).0);
    game.play("move n", &[1, 1]);
    assert_eq!(when_and_where(&game), "day 1 12:00 in 0202, 2 left");
    game.play("move n", &[]);
    assert_eq!(game.view().at().column, 1);
}

#[test]
fn a_party_that_is_partway_out_of_a_village_has_the_encounters_of_the_hex_ahead() {
    let more = r#"start: "0102", hexes: {"0102": (sites: [(kind: "village")])},
        tables: [(name: "Mire", terrains: ["swamp"], dice: "1d1", entries: [(up_to: 1, text: "Orcs", creature: "orc")])]"#;
    let scenario = TestGame::on(&["s", "."].map(String::from), more, 1).0.scenario().clone();
    let mut procedure = ProcedurePreset::EventDie.procedure();
    (procedure.event_die, procedure.yards) = (Vec::new(), Some(DiceExpr::new(7, 1)));
    procedure.encounters = Checks { when: Often::EachTurn, odds: Some(Odds::on_a_d6([0, 0, 3])) };
    let region = Region { procedure, ..Region::clone(&scenario.region) }.into();
    let mut game = TestGame(Campaign::at_the_table(Scenario { region, ..scenario }).0);
    game.play("move n", &[4]);
    game.rigged("camp", &[3]);
    let met = game.view().gm_table().unwrap().encounter.clone().unwrap();
    assert_eq!((met.creature.as_str(), met.yards, game.view().at()), ("orc", 7, hex("0102")));
}

#[test]
fn a_check_for_each_watch_follows_the_clock_and_a_landmark_need_not_guide() {
    let mut scenario =
        scenario(ProcedurePreset::TravelPoints, 'f', r#"hexes: {"0604": (sites: [(kind: "tower", landmark: true)])}"#);
    let procedure = &mut Arc::make_mut(&mut scenario.region).procedure;
    (procedure.watches, procedure.dark_watches, procedure.travel.a_day) = (6, 3, 6);
    procedure.travel.costs = Some(ByGround::new([1, 3, 6]));
    (procedure.encounters.when, procedure.has_natural_guides) = (Often::EachTurn, false);
    let mut game = TestGame(Campaign::at_the_table(scenario).0);
    for (command, checks) in [("move n", 2), ("move s", 1)] {
        let events = game.rigged(command, &[6; 3]);
        let counts = [RollPurpose::Straying, RollPurpose::Encounter].map(|purpose| rolls(&events, purpose).len());
        assert_eq!(counts, [1, checks], "{command}");
    }
}

#[test]
fn straying_in_the_first_watch_of_a_long_move_holds_until_the_hex_is_entered() {
    let mut game = party_that_may_veer('s');
    game.play("move n", &[1, 6]);
    game.play("move n", &[]);
    assert_eq!((game.view().at(), game.view().supposed_place()), (hex("0706"), hex("0605")));
}

#[test]
fn a_plain_meeting_has_one_die_for_surprise_and_no_temper() {
    let table = r#"tables: [(name: "Woods", dice: "1d1", entries: [(up_to: 1, text: "Wolves", creature: "wolf", number: "2d1")])],"#;
    let mut scenario = scenario(ProcedurePreset::ByTheDay, '.', table);
    Arc::make_mut(&mut scenario.region).procedure.meets_plainly = true;
    let mut game = Playthrough::at_the_table(scenario);
    let surprise = given(RollPurpose::GmOnly("They are surprised"), DiceExpr::D6, &[2]);
    let reaction = given(RollPurpose::GmOnly("Reaction"), DiceExpr::TWO_D6, &[3, 4]);
    game.submit_with_rolls(&gm(GmCommand::RollOn(0)), &[surprise, reaction]).unwrap();
    assert_eq!(met(&game).reaction, 7);
    assert!(met(&game).hit_points.iter().all(|&(_, is_surprised)| is_surprised));
}

#[test]
fn a_river_costs_more_to_cross_and_not_to_follow() {
    let river = r#"ways: [(kind: River, hexes: ["0605", "0604"])],"#;
    let mut scenario = scenario(ProcedurePreset::TravelPoints, '.', river);
    Arc::make_mut(&mut scenario.region).procedure.travel.river_cost = 2;
    let mut game = TestGame(Campaign::at_the_table(scenario).0);
    let left = ["move n", "move n"].map(|command| {
        game.rigged(command, &[6; 3]);
        game.view().miles_left()
    });
    assert_eq!(left, [Miles(1), Miles(0)]);
}

#[test]
fn the_players_are_told_the_watch_by_its_name() {
    let mut scenario = scenario(ProcedurePreset::EventDie, '.', "");
    Arc::make_mut(&mut scenario.region).procedure.watch_names = ["", "Noon"].map(String::from).into();
    let mut game = Playthrough::at_the_table(scenario);
    assert!(game.players_table()().date.starts_with("Day 1, 06:00"));
    game.submit(&gm(GmCommand::PassTime(Minutes::hours(7)))).unwrap();
    assert!(game.players_table()().date.starts_with("Day 1, Noon, 13:00"));
}

#[test]
fn spoilage_takes_its_own_dice_and_a_face_for_the_day_spares_the_night() {
    let mut scenario = scenario(ProcedurePreset::EventDie, '.', "");
    let face = EventFace { only_by_day: true, rations: Some(DiceExpr::D6), ..EventFace::new(EventKind::Spoilage, "") };
    Arc::make_mut(&mut scenario.region).procedure.event_die = vec![face; 6];
    let mut game = TestGame(Campaign::at_the_table(scenario).0);
    let before = game.view().supplies.food.0;
    for _ in 0..3 {
        game.play("move n", &[1, 2]);
    }
    assert_eq!(game.view().supplies.food.0, before - 6);
    assert!(rolls(&game.rigged("camp", &[]), RollPurpose::Rations).is_empty());
}

#[test]
fn what_was_marked_while_astray_follows_the_corrected_map() {
    let mut game = party_that_may_veer('.');
    let before = game.view().clock();
    game.play("move n", &[1, 6]);
    let while_astray = game.view().clock();
    game.0.submit(&gm(GmCommand::SetLost(false))).unwrap();
    let corrections = &game.view().gm_table().unwrap().record.corrections;
    let meant = [before, while_astray].map(|time| Correction::hex_meant(corrections, hex("0605"), time));
    assert_eq!(meant, [hex("0605"), hex("0706")]);
}
