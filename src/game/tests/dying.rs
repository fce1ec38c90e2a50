//! Falling, bleeding, first aid and binding wounds.

use super::test_game::*;
use crate::{
    content::Gold,
    game::model::{CombatRefusal, CombatState, FightEnding, Health, Life, Minutes, Mode, Refusal, Remains},
};

/// Wren has 2 hit points and stands far from the others, and is hit in the first round.
fn wren_struck(creature: &str, damage: u32) -> TestGame {
    let mut game = TestGame::fight(creature, 1, &[("4", "1606"), ("a", "1706")]);
    game.set_hp("4", 2);
    game.play("ready", &[1, 6, 19, damage]);
    game
}

#[test]
fn a_blow_to_minus_ten_kills_at_once() {
    assert_eq!([1, 2, 11, 12].map(|damage| wren_struck("ox", damage).status("4")), ["hurt", "dying", "dying", "dead"]);
}

#[test]
fn the_dying_lose_a_point_in_each_later_round_and_die_at_minus_ten() {
    let mut game = wren_struck("ox", 10);
    let mut counts = Vec::new();
    for _ in 0..3 {
        game.pass_the_rest(&[]);
        counts.push((game.hp("4"), game.status("4")));
        game.place("a", "1701");
        game.play("ready", &FOES_FIRST);
        game.place("a", "1701");
    }
    assert_eq!(counts, [(-8, "dying".into()), (-9, "dying".into()), (-10, "dead".into())]);
}

#[test]
fn aid_stops_the_loss_and_restores_nothing() {
    let mut game = wren_struck("ox", 5);
    assert_eq!(game.refusal("aid 4"), Refusal::Combat(CombatRefusal::OutOfReach));
    game.place("1", "1306");
    game.play("aid 4", &[]);
    assert_eq!((game.hp("4"), game.status("4").as_str()), (-3, "unconscious"));
}

#[test]
fn a_character_changes_places_with_a_fallen_friend_who_lies_beside_them() {
    let mut game = wren_struck("ox", 5);
    game.place("1", "1406");
    assert_eq!(game.refusal("step 1606"), Refusal::Combat(CombatRefusal::OutOfReach));
    game.place("1", "1506");
    game.play("step 1606", &[]);
    let places: Vec<_> = game.view().actors.party().map(|member| member.at()).collect();
    assert_eq!([places[0], places[3]], [hex("1606"), hex("1506")]);
}

#[test]
fn under_the_option_first_aid_needs_a_hard_check() {
    for (face, status) in [(13, "dying"), (14, "unconscious")] {
        let mut game = wren_struck("ox", 5);
        game.options(|options| options.hard_first_aid = true);
        game.place("1", "1506");
        game.play("aid 4", &[face]);
        assert_eq!(game.status("4"), status);
    }
}

#[test]
fn predators_and_the_undead_keep_at_a_victim_and_other_beasts_do_not() {
    for (creature, faces, hp) in
        [("hound", &[1, 6, 19, 19, 3, 3][..], -4), ("chiller", &[1, 6, 19, 19, 3, 3], -4), ("ox", &FOES_FIRST, -1)]
    {
        let mut game = wren_struck(creature, 3);
        game.pass_the_rest(&[]);
        game.play("ready", faces);
        assert_eq!(game.hp("4"), hp, "{creature}");
    }
}

fn last_standing(creature: &str) -> TestGame {
    let mut game = TestGame::fight(creature, 1, &[("4", "1606"), ("a", "1706")]);
    for id in ["1", "2", "3"] {
        game.set_hp(id, -10);
        game.set_life(id, Life::Dead(Remains::Carried));
    }
    game
}

#[test]
fn people_rob_the_fallen_and_time_runs_until_someone_wakes() {
    let mut game = last_standing("thug");
    // Wren falls to −3, and takes two days of sleep, at 2 points each, to come round.
    let events = game.play("ready", &[1, 6, 19, 12, 6, 6, 2, 6, 6, 6, 6, 6, 6, 2]);
    assert!(kinds(&events).contains(&"senseless"));
    let view = game.view();
    assert_eq!((view.supplies.gold, view.clock().day(), view.mode(), game.hp("4")), (Gold(0), 2, Mode::Wilderness, 1));
}

#[test]
fn with_nobody_to_give_aid_the_dying_die_and_the_campaign_ends() {
    let mut game = last_standing("ox");
    assert!(kinds(&game.play("ready", &[1, 6, 19, 12])).contains(&"the_end"));
    assert!(game.view().is_over() && game.view().choices().is_empty());
    assert_eq!(game.refusal("camp"), Refusal::Over);
}

#[test]
fn a_kit_binds_each_who_was_wounded_in_that_fight_once() {
    let mut game = wren_struck("ox", 5);
    game.set_hp("2", 4);
    game.place("1", "1705");
    game.play("attack a", &[19, 8]);
    assert_eq!((game.view().mode(), game.status("4").as_str()), (Mode::Aftermath, "unconscious"));
    assert_eq!(game.refusal("bind 2"), Refusal::Combat(CombatRefusal::NothingToBind("Brother Osk".into())));
    game.play("bind 4", &[3]);
    assert_eq!((game.hp("4"), game.status("4").as_str(), game.view().supplies.dressings), (1, "hurt", 9));
    assert_eq!(game.refusal("bind 4"), Refusal::NotNow(Mode::Wilderness));
}

#[test]
fn a_kit_costs_twenty_five_gold_for_ten_uses() {
    let mut game = TestGame::of('.', r#"hexes: {"0606": (sites: [(kind: "village")])}"#);
    game.play("buy kit", &[]);
    assert_eq!((game.view().supplies.gold, game.view().supplies.dressings), (Gold(35), 20));
}

#[test]
fn binding_wounds_below_ground_takes_a_turn() {
    let takes_a_turn = |answer| {
        let mut game = TestGame::below(r#"1: (name: "hall", level: 1, size: (30, 30), exit: true)"#);
        game.meet("ox", 1, &[10, 10, 10, 10, 10, 3, 3]);
        game.set_hp("1", 2);
        game.edit("1", |aldith| aldith.get_mut::<Health>().unwrap().bloodied = true);
        let before = game.view().clock();
        game.win(FightEnding::Victory);
        game.rigged(answer, &[1, 6, 6]);
        game.view().clock() == before.after(Minutes::DUNGEON_TURN)
    };
    assert!(takes_a_turn("bind 1"));
    assert!(!takes_a_turn("done"));
}

#[test]
fn a_party_cannot_flee_while_one_of_it_is_surprised() {
    let mut game = TestGame::fight("ox", 1, &[]);
    game.edit("2", |osk| osk.get_mut::<CombatState>().unwrap().surprised = true);
    game.play("ready", &PARTY_FIRST);
    assert_eq!(game.refusal("flee"), Refusal::Combat(CombatRefusal::Surprised));
}
