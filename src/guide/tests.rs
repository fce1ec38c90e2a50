//! These tests play the guided expedition by following its goals and hints, and check the rules reference.

use std::collections::BTreeSet;

use super::*;
use crate::{
    content::Content,
    files,
    game::{Command, Mode, Question, View, describe},
    source::Source,
};

fn as_the_guide_says(lesson: Lesson, view: &View) -> &'static str {
    match (view.mode(), lesson) {
        _ if view.is_a_scratch_landing() => "endure",
        _ if view.blow_landing().is_some() && view.check(&Command::parse("splinter", |_| None).unwrap()).is_ok() => {
            "splinter"
        }
        _ if view.blow_landing().is_some() => "endure",
        _ if matches!(
            view.question(),
            Some(Question::MightyDeed { .. } | Question::Deathblow { .. } | Question::Aftermath)
        ) =>
        {
            "done"
        }
        (Mode::Encounter | Mode::Combat, _) => "fight",
        (Mode::Dungeon, Lesson::Hoard) => ["walk 2", "walk 4", "", "loot"][usize::from(view.room().unwrap().0) - 1],
        (Mode::Dungeon, _) if view.room().unwrap().0 > 1 => "walk 1",
        (Mode::Dungeon, _) => "climb-out",
        _ if view.needs_rest() => "camp",
        _ if view.is_lost() => "find-way",
        (_, Lesson::Road) => "move ne",
        (_, Lesson::Wood) => "travel 0503",
        (_, Lesson::Lair) => "raid",
        (_, Lesson::Barrow) if view.at().to_string() == "0504" => "enter",
        (_, Lesson::Barrow) => "travel 0504",
        _ => "travel 0204",
    }
}

#[test]
fn the_guided_expedition_meets_all_that_it_is_to_teach_and_comes_home_whole() {
    let mut game = files::first_expedition().unwrap();
    let mut hints = BTreeSet::new();
    for _ in 0..40 {
        let view = game.campaign.view();
        let (_, lesson) = game.lessons.next().unwrap();
        hints.extend(Hint::VARIANTS.iter().copied().find(|hint| hint.is_due(&view) && !hints.contains(hint)));
        if lesson == Lesson::Farewell {
            let taught = [
                Hint::Miles,
                Hint::Lost,
                Hint::Camp,
                Hint::Encounter,
                Hint::Round,
                Hint::Dungeon,
                Hint::Retreat,
                Hint::Treasure,
            ];
            assert!(matches!(view.question(), Some(Question::Level(_))), "nobody gains a level");
            return assert!(
                taught.iter().all(|hint| hints.contains(hint)) && view.actors.able_party().count() == 4,
                "{hints:?}"
            );
        }
        let line = as_the_guide_says(lesson, &view);
        game.submit(&Command::parse(line, |_| None).unwrap()).expect(line);
    }
    panic!("it never came home");
}

#[test]
fn the_reference_follows_the_data() {
    let rules = include_str!("../../assets/data/rules.ron").replace("guide: 40", "guide: 777");
    let reference = Reference::of(&Content::with_custom(vec![Source::new("rules.ron", rules)]).unwrap());
    assert_eq!(reference.search("777")[0].title, "Guides, animals and boats");
    assert!(reference.search("Swamp")[0].paragraphs[0].contains("12 miles"));
}

#[test]
fn every_command_offered_in_random_play_names_a_rule() {
    let reference = Reference::of(&Content::built_in());
    let mut unnamed = BTreeSet::new();
    for seed in 0..12 {
        let mut game = files::first_expedition().unwrap();
        let mut whims = crate::dice::Dice::new(seed, crate::dice::Stream::Play);
        for _ in 0..120 {
            let view = game.campaign.view();
            let choices = view.choices();
            let titles = choices
                .iter()
                .filter(|choice| !matches!(choice, Command::Choose(_) | Command::Accept(_)))
                .map(|choice| describe::preview(&view, choice).title)
                // These name a room.
                .filter(|title| !title.starts_with("To the "));
            unnamed.extend(titles.filter(|title| reference.named_in(title).is_empty()));
            if let Some(choice) = whims.pick(&choices) {
                game.submit(choice).unwrap();
            }
        }
    }
    assert!(unnamed.is_empty(), "{unnamed:?}");
}
