//! Version 2 of the stored formats, which `tests/fixtures/v2` holds as it was released.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use strum::{VariantArray, VariantNames};

use crate::{
    atlas::{ExportOptions, Subject},
    content::{Content, Options},
    dice::{Dice, Stream},
    files::{self, Format, Playthrough},
    game::{Command, Mode, Question, Scenario, View, describe, tests::magic_shields::failing_a_save},
    playtest::{Bot, Style},
    region::Region,
    source::Source,
    transcript::random_command,
    worldgen::{self, Size},
};

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2")
}

/// Names what the game is waiting for. A fixture has this name.
fn situation(view: &View) -> String {
    let name = match (view.question(), view.closing(), view.situation()) {
        (_, Some(closing), _) => format!("ended-{closing}"),
        (Some(question), ..) => <&str>::from(question).into(),
        _ if view.astray().is_some() => "table-astray".into(),
        _ if view.gm_table().is_some_and(|table| !table.waiting.is_empty()) => "table-parties".into(),
        _ if view.gm_table().is_some() => "table".into(),
        (.., Some(trigger)) => format!("situation-{trigger:?}"),
        _ if view.mode() == Mode::Scene => "pressing-scene".into(),
        _ if describe::scene(view).is_some() => format!("{:?}-scene", view.mode()),
        _ if view.is_in_town() => "town".into(),
        _ => format!("{:?}", view.mode()),
    };
    name.to_lowercase()
}

fn region_fixture() -> Arc<Region> {
    files::open_map(&folder().join("region.ron"), &Content::built_in()).unwrap().region
}

#[test]
fn every_kind_of_question_has_a_save() {
    for name in Question::VARIANTS {
        assert!(folder().join(format!("{name}.sixmile")).is_file(), "{name}");
    }
}

#[test]
fn each_save_opens_where_it_was_and_loses_nothing() {
    let paths = folder().read_dir().unwrap().map(|entry| entry.unwrap().path());
    for path in paths.filter(|path| path.extension().is_some_and(|extension| extension == "sixmile")) {
        let source = Source::read(&path).unwrap();
        let game = Playthrough::read(&source).unwrap();
        assert_eq!(*situation(&game.campaign.view()), *path.file_stem().unwrap());
        assert!(game.to_save().into_text().text == source.text, "{path:?}");
    }
}

#[test]
fn the_region_opens_and_loses_nothing() {
    let subject = Subject::whole(region_fixture(), &Content::built_in());
    let written = Format::Ron.publish(&subject, &ExportOptions::default()).unwrap().bytes;
    assert!(written == fs::read(folder().join("region.ron")).unwrap());
}

fn with_the_data_folder() -> Arc<Content> {
    let mut paths: Vec<_> = folder().join("data").read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let read =
        |path: &PathBuf| Source::decode(path.file_name().unwrap().display().to_string(), &fs::read(path).unwrap());
    Content::with_custom(paths.iter().map(|path| read(path).unwrap()).collect()).unwrap()
}

#[test]
fn the_data_folder_opens() {
    let content = with_the_data_folder();
    assert_eq!(content.creatures["bog-hound"].name, "bog hound");
    assert!(content.happenings.contains_key("repaid") && content.classes.contains_key("ranger"));
}

#[test]
fn the_crash_report_opens_with_its_commands_and_its_data() {
    let replay = files::crash::rewind(&folder().join("crash.report")).unwrap();
    assert_eq!(replay.commands, ["camp"; 2].map(Arc::from));
    assert!(replay.game.campaign.scenario().content.creatures.contains_key("bog-hound"));
}

fn add_the_crash_report() {
    let scenario = Scenario::new(region_fixture(), &with_the_data_folder(), 1);
    let (mut game, _) = Playthrough::begin(scenario, Content::built_in().rules.options);
    for _ in 0..2 {
        game.submit(&Command::Camp).unwrap();
    }
    let reports = tempfile::tempdir().unwrap();
    files::crash::write_report(&game, reports.path());
    fs::copy(files::crash::latest_report(reports.path()).unwrap(), folder().join("crash.report")).unwrap();
}

/// One game in eight is at the table, on the fixtures' own region. The rest are on small generated ones.
fn new_game(seed: u64) -> Playthrough {
    let content = if seed == 1 { with_the_data_folder() } else { Content::built_in() };
    if seed.is_multiple_of(8) {
        return Playthrough::at_the_table(Scenario::new(region_fixture(), &content, seed));
    }
    let size = Size { columns: 10, rows: 8 };
    let region = worldgen::generate(seed, size, content.generation.usual(), &content, &mut |_| {});
    // A final campaign keeps no dawns, which would be most of a long one's save.
    let options =
        Options { level: [None, Some(1), Some(7)][seed as usize % 3], is_final: seed > 1, ..content.rules.options };
    Playthrough::begin(Scenario::new(region.into(), &content, seed), options).0
}

fn add_if_missing(game: &Playthrough) {
    let path = folder().join(format!("{}.sixmile", situation(&game.campaign.view())));
    if !path.exists() {
        fs::write(path, game.to_save().into_text().text).unwrap();
    }
}

/// It adds a save for each situation that has none, and changes no file that is there.
#[test]
#[ignore = "it writes fixtures"]
fn add_missing_fixtures() {
    if !folder().join("crash.report").exists() {
        add_the_crash_report();
    }
    // Random play seldom brings a spell against a magic shield.
    let mut staged = new_game(2);
    staged.campaign = failing_a_save("ask", "hold-person", &[1]).0;
    staged.begin_a_new_record();
    add_if_missing(&staged);
    for seed in 1..=120 {
        let mut game = new_game(seed);
        let mut dice = Dice::new(seed, Stream::Decoration(2));
        let mut bot = Bot::new(Style::VARIANTS[seed as usize % 3], None, seed, &game.campaign.view());
        for _ in 0..if seed.is_multiple_of(15) { 4000 } else { 400 } {
            add_if_missing(&game);
            let view = game.campaign.view();
            let is_the_bots_turn =
                (seed.is_multiple_of(15) || dice.die(3) > 1) && view.gm_table().is_none() && !view.is_over();
            // Standing orders would answer some of the questions.
            let planned = is_the_bots_turn.then(|| bot.decide(&view)).flatten();
            let planned = planned.filter(|command| seed % 2 == 1 || !matches!(command, Command::SetPolicy(..)));
            let command = planned.unwrap_or_else(|| random_command(&view, &mut dice));
            for event in game.submit(&command).map(|(events, _)| events).unwrap_or_default() {
                bot.observe(&event, &game.campaign.view());
            }
        }
    }
    every_kind_of_question_has_a_save();
}
