//! Turning undead, with the house rules' worked cases.

use super::scene::{kinds, *};
use crate::{
    content::{Condition, Content},
    game::{
        Command, Deed, Prompt, Purpose, Refusal, Side,
        character::Monster,
        magic::{Turning, turning_for},
    },
};

/// With a living ox among them, so that the fight outlasts the turning.
fn osk_against(undead: &[&str]) -> Scene {
    let mut scene = Scene::fight("ox", undead.len() as u8 + 1, &[]);
    let content = scene.0.setting().content.clone();
    for (letter, kind) in ('a'..).zip(undead) {
        scene.edit(&letter.to_string(), |foe| {
            foe.insert(Monster::new((*kind).into()).with_its_numbers(&content));
        });
    }
    scene.play("ready", &PARTY_FIRST);
    scene.play("select 2", &[]);
    scene
}

fn turned(scene: &Scene) -> usize {
    scene.view().company.side(Side::Foes).filter(|foe| foe.is(Condition::Fleeing)).count()
}

#[test]
fn the_table_is_the_base_games() {
    let content = Content::built_in();
    let row = |level| {
        let undead = ["skeleton", "zombie", "ghoul", "wight", "wraith", "mummy", "spectre", "vampire", "ghost"];
        let entry = |id| match turning_for(level, &content.creatures[id]) {
            Turning::Impossible => "-".into(),
            Turning::Needs(least) => least.to_string(),
            Turning::Turned => "T".into(),
            Turning::Damaged => "D".to_owned(),
        };
        undead.map(entry).join(" ")
    };
    assert_eq!(
        [1, 2, 7, 11, 14, 20].map(row),
        [
            "13 17 19 - - - - - -",
            "11 15 18 20 - - - - -",
            "2 5 9 13 17 19 - - -",
            "D T 2 5 9 13 17 19 -",
            "D D T T 3 7 11 15 18",
            "D D D D D T T 3 7"
        ]
    );
}

#[test]
fn two_dice_of_hit_dice_are_turned_weakest_first_and_always_at_least_one() {
    let cases: [(&[&str], [u32; 2], usize); 5] = [
        (&["wight", "zombie", "zombie"], [3, 4], 3),
        (&["zombie"; 5], [3, 4], 3),
        (&["wight", "zombie", "zombie", "zombie"], [4, 4], 3),
        (&["wight", "zombie", "zombie", "zombie"], [4, 5], 4),
        (&["wight"], [1, 1], 1),
    ];
    for (undead, [first, second], count) in cases {
        let mut scene = osk_against(undead);
        scene.play("turn", &[20, first, second, 1, 1]);
        assert_eq!(turned(&scene), count, "{undead:?}");
        assert!(
            scene.view().battle().unwrap().fight.turning_barred.is_empty(),
            "running out of hit dice is no failure"
        );
    }
}

#[test]
fn a_partial_failure_bars_another_try() {
    let mut scene = osk_against(&["zombie", "zombie", "wight"]);
    scene.play("turn", &[15, 3, 4, 1, 1]);
    assert_eq!(turned(&scene), 2);
    let view = scene.view();
    assert_eq!(
        view.battle().unwrap().check(view.company.get("2".parse().unwrap()).unwrap(), Deed::Turn),
        Err(Refusal::TurningFailed)
    );
}

#[test]
fn the_die_is_thrown_even_when_hopeless_and_the_target_is_shown_only_once_tried() {
    let mut scene = osk_against(&["wraith"]);
    assert_eq!(scene.view().preview(&Command::Deed(Deed::Turn)).reasons, ["Wraiths: never yet tried."]);
    assert_eq!(rolls(&scene.play("turn", &[20]), Purpose::Turning)[0].goal, None);
    assert_eq!(scene.view().preview(&Command::Deed(Deed::Turn)).reasons, ["Wraiths: impossible."]);
}

#[test]
fn a_d_result_deals_one_roll_to_each_and_the_survivors_are_turned() {
    let mut scene = osk_against(&["skeleton", "skeleton"]);
    scene.change("2", |osk| osk.career.level = 11);
    scene.edit("b", |skeleton| *skeleton.get_mut().unwrap() = crate::game::character::HitPoints::full(20));
    scene.play("turn", &[&[1, 6, 6, 1, 1][..], &[1; 11]].concat());
    assert_eq!((scene.hp("a"), scene.hp("b"), scene.status("b").as_str()), (-3, 9, "hurt"));
    assert!(scene.actor("b", |skeleton| skeleton.is(Condition::Fleeing)));
}

#[test]
fn the_turned_run_and_fight_only_when_cornered() {
    let mut scene = osk_against(&["zombie", "zombie"]);
    for (id, at) in [("a", "0706"), ("b", "1701"), ("c", "1711"), ("1", "1702"), ("3", "1601")] {
        scene.place(id, at);
    }
    scene.play("turn", &[20, 6, 6, 1, 1]);
    let events = scene.pass_the_rest(&[1]);
    assert!(scene.actor("a", |zombie| zombie.at().column) > 7 && rolls(&events, Purpose::Attack).len() == 1);
}

#[test]
fn once_all_are_turned_the_party_may_give_chase_or_let_them_go() {
    for gives_chase in [false, true] {
        let mut scene = Scene::fight("chiller", 2, &[]);
        scene.play("ready", &PARTY_FIRST);
        scene.play("select 2", &[]);
        scene.play("turn", &[20, 6, 6, 1, 1]);
        assert_eq!(scene.view().prompt(), Some(&Prompt::Chase));
        if gives_chase {
            assert_eq!(kinds(&scene.play("fight", &[])), ["gave_chase"]);
            assert!(matches!(scene.view().prompt(), Some(Prompt::Act(_))));
        }
        scene.obey("done");
        assert!(scene.view().battle().is_none() && scene.xp("1") > 2500);
    }
}
