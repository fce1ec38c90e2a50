//! Sensing magic, scrolls, copying and study.

use super::test_game::*;
use crate::{
    content::{Content, Gold},
    dice::{Dice, Stream},
    game::{
        model::{
            CharacterStep, DungeonRefusal, Event, FightEnding, ItemEvent, ItemRefusal, MagicRefusal, Refusal, Supplies,
            WildernessStep,
        },
        rules::character::recruits::Recruit,
    },
};

const TOWN: &str = r#"hexes: {"0606": (sites: [(kind: "village")])}"#;

fn knows(game: &TestGame, spell: &str) -> bool {
    game.actor("3", |ilvane| ilvane.sheet.unwrap().book.0.contains(&spell.into()))
}

#[test]
fn a_new_book_holds_read_magic_and_four_spells_of_the_first_level() {
    let content = Content::built_in();
    let mut dice = Dice::new(1, Stream::Play);
    let mut recruit = Recruit::roll(&[], &content, &mut dice);
    recruit.take_class(&"magic-user".into(), &content, &mut dice);
    let book: std::collections::BTreeSet<_> = recruit.character.spells.iter().collect();
    assert!(book.len() == 5 && book.contains(&&"read-magic".into()));
    assert!(book.iter().all(|spell| content.spells[*spell].level == 1));
}

#[test]
fn a_magic_user_senses_magic_in_ten_minutes_and_learns_no_more() {
    let mut game = TestGame::of('.', "");
    for (kind, truth) in [("sword-1", true), ("dress-sword", false)] {
        let thing = game.give("1", kind);
        let events = game.play(&format!("sense {thing}"), &[]);
        assert!(matches!(events[..], [Event::Item(ItemEvent::Sensed { magical, .. })] if magical == truth));
        assert!(game.view().known_item(thing).is_none());
    }
    assert_eq!(game.view().clock().to_string(), "06:20");
    let ring = game.give("1", "luck-ring");
    game.set_hp("3", 0);
    assert_eq!(game.refusal(&format!("sense {ring}")), Refusal::Item(ItemRefusal::NobodySensesMagic));
}

#[test]
fn a_cipher_takes_read_magic() {
    let mut game = TestGame::of('.', "");
    let scroll = game.give("3", "scroll-of-fireball");
    assert_eq!(game.refusal(&format!("use {scroll}")), Refusal::Item(ItemRefusal::Unread));
    game.play("prepare 3 1 read-magic", &[]);
    game.play("cast read-magic 3", &[]);
    assert_eq!(game.view().known_item(scroll).unwrap().name, "scroll of fireball");
}

#[test]
fn copying_takes_tools_and_an_hour_a_level_and_fails_only_if_interrupted() {
    let mut game = TestGame::of('.', "");
    let copy = format!("copy {}", game.give_known("3", "scroll-of-burning-hands"));
    // An encounter interrupts the copying, even though it turns out to be only signs of a creature.
    let mut interrupted = TestGame(crate::game::Campaign::resume(game.0.scenario().clone(), game.0.snapshot()));
    interrupted.0.runner.world.resource_mut::<Dice>().queue(&[1, 1]);
    interrupted.0.submit(&crate::game::Command::parse(&copy, |_| None).unwrap()).unwrap();
    assert!(!knows(&interrupted, "burning-hands"));
    interrupted.play(&copy, &[20]);
    assert!(knows(&interrupted, "burning-hands"));
    assert_eq!(interrupted.view().clock().to_string(), "08:00");

    game.change("3", |ilvane| ilvane.equipment.items.retain(|thing| thing.kind.as_str() != "writing-kit"));
    assert_eq!(game.refusal(&copy), Refusal::Magic(MagicRefusal::NoWritingKit));
}

#[test]
fn a_scroll_of_any_level_is_cast_by_the_right_kind_of_caster_but_not_copied_beyond_reach() {
    let mut game = TestGame::of('.', "");
    let scroll = game.give_known("3", "scroll-of-fireball");
    assert_eq!(game.refusal(&format!("copy {scroll}")), Refusal::Magic(MagicRefusal::LevelTooHigh("Ilvane".into())));

    let mut game = TestGame::fight("ox", 1, &[("a", "1606")]);
    let scrolls = ["1", "3"].map(|id| game.give_known(id, "scroll-of-fireball"));
    game.play("ready", &PARTY_FIRST);
    assert_eq!(game.refusal(&format!("use {} a", scrolls[0])), Refusal::Item(ItemRefusal::WrongKindOfCaster));
    game.play("select 3", &[]);
    // The scroll rolls five dice, as it would for the lowest-level caster who could have written it.
    game.play(&format!("use {} a", scrolls[1]), &[1, 1, 1, 1, 1, 1]);
    assert!(game.view().state.carriers().holding(scrolls[1]).is_none());
    assert_eq!(game.actor("a", |ox| ox.health.hit_points.now), 3);
}

#[test]
fn study_is_an_intelligence_check_and_a_failure_stands_until_the_next_level() {
    for (face, learnt) in [(9, true), (8, false)] {
        let mut game = TestGame::of('.', TOWN);
        game.party(|supplies: &mut Supplies| supplies.gold = Gold(1000));
        game.play("study burning-hands", &[face, 6, 6, 6, 6, 6, 6]);
        assert_eq!((knows(&game, "burning-hands"), game.view().clock().day()), (learnt, 2));
        if !learnt {
            assert_eq!(
                game.refusal("study burning-hands"),
                Refusal::Magic(MagicRefusal::FailedToLearn("Ilvane".into()))
            );
            game.run(CharacterStep::GainLevel("3".parse().unwrap(), None), &[1; 4]);
            assert!(
                game.view()
                    .stalls()
                    .iter()
                    .any(|stall| stall.to_string() == "study burning-hands" && game.view().check(stall).is_ok())
            );
        }
    }
}

#[test]
fn minutes_that_cross_dawn_cost_the_days_food_once() {
    let mut game = TestGame::of('.', TOWN);
    let (food, gold) = (game.view().supplies.food.0, game.gold());
    game.run(WildernessStep::PassTime(crate::game::Minutes(24 * 60 + 10)), &[6; 6]);
    assert_eq!((game.view().clock().day(), game.view().clock().to_string().as_str()), (2, "06:10"));
    assert_eq!((game.view().supplies.food.0, game.gold()), (food, gold - 4), "in a town the meals are bought");
}

#[test]
fn copying_below_ground_takes_light_and_six_unbroken_turns() {
    let mut game = TestGame::below("1: ()");
    let copy = format!("copy {}", game.give_known("3", "scroll-of-burning-hands"));
    game.rigged("douse", &[]);
    assert!(matches!(game.refusal(&copy), Refusal::Dungeon(DungeonRefusal::Dark(_))));
    game.rigged("light", &[]);
    game.rigged(&copy, &[1]);
    assert!(game.view().encounter().is_some() && !knows(&game, "burning-hands"));
    game.win(FightEnding::Victory);
    let began = game.view().clock();
    game.rigged(&copy, &[]);
    assert!(knows(&game, "burning-hands") && game.view().clock() == began.after_hours(1));
}
