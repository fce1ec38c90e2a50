//! Turning undead, with the house rules' worked cases.

use super::test_game::{kinds, *};
use crate::{
    content::{Condition, Content},
    game::{
        describe,
        model::{CombatAction, CombatRefusal, Command, HitPoints, Refusal, RollPurpose, Side, Until},
        rules::combat::{battle::Battle, turn_undead, turn_undead::Turning},
        view::Question,
    },
};

/// A living ox is among the foes, so that the fight continues after the turning.
fn osk_against(undead: &[&str]) -> TestGame {
    let mut game = TestGame::fight("ox", undead.len() as u8 + 1, &[]);
    for (letter, kind) in ('a'..).zip(undead) {
        game.turn_into(&letter.to_string(), kind);
    }
    game.play("ready", &PARTY_FIRST);
    game.play("select 2", &[]);
    game
}

fn turned(game: &TestGame) -> usize {
    game.view().actors.side(Side::Foes).filter(|foe| foe.has_condition(Condition::Fleeing)).count()
}

#[test]
fn the_table_is_the_base_games() {
    let content = Content::built_in();
    let row = |level| {
        let undead = ["skeleton", "zombie", "ghoul", "wight", "wraith", "mummy", "spectre", "vampire", "ghost"];
        let entry = |id| match turn_undead::against(&content.creatures[id], level) {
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
        let mut game = osk_against(undead);
        game.play("turn", &[20, first, second, 1, 1]);
        assert_eq!(turned(&game), count, "{undead:?}");
        assert!(game.view().state.fight.unwrap().turning_barred.is_empty(), "running out of hit dice is no failure");
    }
}

#[test]
fn a_partial_failure_bars_another_try() {
    let mut game = osk_against(&["zombie", "zombie", "wight"]);
    game.play("turn", &[15, 3, 4, 1, 1]);
    assert_eq!(turned(&game), 2);
    let battle = Battle::of(&game.view().state).unwrap();
    assert_eq!(
        turn_undead::check(&battle, battle.fighters.get("2".parse().unwrap()).unwrap()),
        Err(Refusal::Combat(CombatRefusal::TurningFailed))
    );
}

#[test]
fn the_die_is_thrown_even_when_hopeless_and_the_target_is_shown_only_once_tried() {
    let mut game = osk_against(&["wraith"]);
    assert_eq!(
        describe::preview(&game.view(), &Command::Act(CombatAction::TurnUndead)).reasons,
        ["Wraiths: never yet tried."]
    );
    assert_eq!(rolls(&game.play("turn", &[20]), RollPurpose::Turning)[0].goal, None);
    assert_eq!(
        describe::preview(&game.view(), &Command::Act(CombatAction::TurnUndead)).reasons,
        ["Wraiths: impossible."]
    );
}

#[test]
fn a_d_result_deals_one_roll_to_each_and_the_survivors_are_turned() {
    let mut game = osk_against(&["skeleton", "skeleton"]);
    game.change("2", |osk| osk.career.level = 11);
    game.set_hit_points("b", HitPoints::full(20));
    game.play("turn", &[&[1, 6, 6, 1, 1][..], &[1; 11]].concat());
    assert_eq!((game.hp("a"), game.hp("b"), game.status("b").as_str()), (-3, 9, "hurt"));
    assert!(game.actor("b", |skeleton| skeleton.has_condition(Condition::Fleeing)));
}

#[test]
fn the_turned_run_and_fight_only_when_cornered() {
    let mut game = osk_against(&["zombie", "zombie"]);
    for (id, at) in [("a", "0706"), ("b", "1701"), ("c", "1711"), ("1", "1702"), ("3", "1601")] {
        game.place(id, at);
    }
    game.play("turn", &[20, 6, 6, 1, 1]);
    let events = game.pass_the_rest(&[1]);
    assert!(game.actor("a", |zombie| zombie.at().column) > 7 && rolls(&events, RollPurpose::Attack).len() == 1);
}

#[test]
fn once_all_are_turned_the_party_may_give_chase_or_let_them_go() {
    for gives_chase in [false, true] {
        let mut game = TestGame::fight("chiller", 2, &[]);
        game.play("ready", &PARTY_FIRST);
        game.play("select 2", &[]);
        game.play("turn", &[20, 6, 6, 1, 1]);
        assert_eq!(game.view().question(), Some(Question::Chase));
        if gives_chase {
            assert_eq!(kinds(&game.play("fight", &[])), ["gave_chase"]);
            assert!(matches!(game.view().question(), Some(Question::Act(_))));
        }
        game.obey("done");
        assert!(game.view().fight().is_none() && game.xp("1") > 2500);
    }
}

#[test]
fn undead_that_cannot_be_frightened_can_still_be_turned() {
    let mut game = osk_against(&["skeleton"]);
    game.give_condition("a", Condition::Unshakable, Until::FightEnds);
    game.play("turn", &[20, 1, 1, 1, 1]);
    assert_eq!(turned(&game), 1);
}
