//! Sensing magic, scrolls, copying and study.

use super::scene::*;
use crate::{
    content::{Content, Gold},
    dice::{Dice, Stream},
    game::{Ending, Event, Recruit, Refusal, character::Supplies},
};

const TOWN: &str = r#"hexes: {"0606": (sites: [(kind: "village")])}"#;

fn knows(scene: &Scene, spell: &str) -> bool {
    scene.actor("3", |ilvane| ilvane.sheet.unwrap().book.0.contains(&spell.into()))
}

#[test]
fn a_new_book_holds_read_magic_and_four_spells_of_the_first_level() {
    let (content, mut dice) = (Content::built_in(), Dice::new(1, Stream::Play));
    let mut recruit = Recruit::roll(&[], &content, &mut dice);
    recruit.take_class(&"magic-user".into(), &content, &mut dice);
    let book: std::collections::BTreeSet<_> = recruit.character.spells.iter().collect();
    assert!(book.len() == 5 && book.contains(&&"read-magic".into()));
    assert!(book.iter().all(|spell| content.spells[*spell].level == 1));
}

#[test]
fn a_magic_user_senses_magic_in_ten_minutes_and_learns_no_more() {
    let mut scene = Scene::of('.', "");
    for (kind, truth) in [("sword-1", true), ("dress-sword", false)] {
        let thing = scene.give("1", kind);
        let events = scene.play(&format!("sense {thing}"), &[]);
        assert!(matches!(events[..], [Event::Sensed { magical, .. }] if magical == truth));
        assert!(scene.view().known_item(thing).is_none());
    }
    assert_eq!(scene.view().clock().to_string(), "06:20");
    let ring = scene.give("1", "luck-ring");
    scene.set_hp("3", 0);
    assert_eq!(scene.refusal(&format!("sense {ring}")), Refusal::NoSenser);
}

#[test]
fn a_cipher_takes_read_magic() {
    let mut scene = Scene::of('.', "");
    let scroll = scene.give("3", "scroll-of-fireball");
    assert_eq!(scene.refusal(&format!("use {scroll}")), Refusal::Unread);
    scene.play("prepare 3 1 read-magic", &[]);
    scene.play("cast read-magic 3", &[]);
    assert_eq!(scene.view().known_item(scroll).unwrap().name, "scroll of fireball");
}

#[test]
fn copying_takes_tools_and_an_hour_a_level_and_fails_only_if_interrupted() {
    let mut scene = Scene::of('.', "");
    let copy = format!("copy {}", scene.give_known("3", "scroll-of-burning-hands"));
    // Something comes, though it leaves only signs.
    let mut interrupted = Scene(crate::game::Campaign::resume(scene.0.setting().clone(), scene.0.snapshot()));
    interrupted.0.world.resource_mut::<Dice>().queue(&[1, 1]);
    interrupted.0.submit(&crate::game::Command::parse(&copy, |_| None).unwrap()).unwrap();
    assert!(!knows(&interrupted, "burning-hands"));
    interrupted.play(&copy, &[20]);
    assert!(knows(&interrupted, "burning-hands"));
    assert_eq!(interrupted.view().clock().to_string(), "08:00");

    scene.change("3", |ilvane| ilvane.equipment.things.retain(|thing| thing.kind.as_str() != "writing-kit"));
    assert_eq!(scene.refusal(&copy), Refusal::NoWritingKit);
}

#[test]
fn a_scroll_of_any_level_is_cast_by_the_right_kind_of_caster_but_not_copied_beyond_reach() {
    let mut scene = Scene::of('.', "");
    let scroll = scene.give_known("3", "scroll-of-fireball");
    assert_eq!(scene.refusal(&format!("copy {scroll}")), Refusal::BeyondReach("Ilvane".into()));

    let mut scene = Scene::fight("ox", 1, &[("a", "1606")]);
    let scrolls = ["1", "3"].map(|id| scene.give_known(id, "scroll-of-fireball"));
    scene.play("ready", &PARTY_FIRST);
    assert_eq!(scene.refusal(&format!("use {} a", scrolls[0])), Refusal::WrongKindOfCaster);
    scene.play("select 3", &[]);
    // Five dice, as from the least caster who could have written it.
    scene.play(&format!("use {} a", scrolls[1]), &[1, 1, 1, 1, 1, 1]);
    assert!(scene.view().company.holding(scrolls[1]).is_none());
    assert_eq!(scene.actor("a", |ox| ox.hit_points.now), 3);
}

#[test]
fn study_is_an_intelligence_check_and_a_failure_stands_until_the_next_level() {
    for (face, learnt) in [(9, true), (8, false)] {
        let mut scene = Scene::of('.', TOWN);
        scene.party(|supplies: &mut Supplies| supplies.gold = Gold(1000));
        scene.play("study burning-hands", &[face, 6, 6, 6, 6, 6, 6]);
        assert_eq!((knows(&scene, "burning-hands"), scene.view().clock().day()), (learnt, 2));
        if !learnt {
            assert_eq!(scene.refusal("study burning-hands"), Refusal::FailedToLearn("Ilvane".into()));
            scene.run(crate::game::steps::Step::Advance("3".parse().unwrap(), None), &[1; 4]);
            assert!(
                scene
                    .view()
                    .stalls()
                    .iter()
                    .any(|stall| stall.to_string() == "study burning-hands" && scene.view().check(stall).is_ok())
            );
        }
    }
}

#[test]
fn minutes_that_cross_dawn_cost_the_days_food_once() {
    let mut scene = Scene::of('.', TOWN);
    let food = scene.view().supplies.food.0;
    scene.run(crate::game::steps::Step::Pass(crate::game::Minutes(24 * 60 + 10)), &[6; 6]);
    assert_eq!((scene.view().clock().day(), scene.view().clock().to_string().as_str()), (2, "06:10"));
    assert_eq!(scene.view().supplies.food.0, food - 4);
}

#[test]
fn copying_below_ground_takes_light_and_six_unbroken_turns() {
    let mut scene = Scene::below("1: ()");
    let copy = format!("copy {}", scene.give_known("3", "scroll-of-burning-hands"));
    scene.rigged("douse", &[]);
    assert!(matches!(scene.refusal(&copy), Refusal::Dark(_)));
    scene.rigged("light", &[]);
    scene.rigged(&copy, &[1]);
    assert!(scene.view().met().is_some() && !knows(&scene, "burning-hands"));
    scene.win(Ending::Victory);
    let began = scene.view().clock();
    scene.rigged(&copy, &[]);
    assert!(knows(&scene, "burning-hands") && scene.view().clock() == began.after_hours(1));
}
