//! Marching order, watches, reach, and terms.

use super::test_game::*;
use crate::{
    content::Gold,
    game::{
        model::{CombatEvent, CombatRefusal, EquipSlot, Event, FightEnding, Refusal, Supplies},
        rules::character::marching_order,
    },
};

#[test]
fn the_first_two_in_the_marching_order_start_a_fight_in_front() {
    let mut game = TestGame::of('.', "");
    game.play("rank 4 1", &[]);
    game.meet("ox", 1, &[10, 10, 10, 10, 10, 3, 3, 3, 3, 3, 3]);
    game.play("fight", &[]);
    assert_eq!(["4", "1", "2", "3"].map(|id| game.actor(id, |actor| actor.at().column)), [3, 3, 2, 2]);
}

#[test]
fn watches_go_round_those_who_are_not_excused() {
    let mut game = TestGame::of('.', "");
    let tonight = |game: &TestGame| {
        let view = game.view();
        view.clock().night().map(|turn| {
            marching_order::on_watch(&view.state.adventurers(), turn)
                .map(|watcher| watcher.id().to_string())
                .unwrap_or_default()
        })
    };
    assert_eq!(tonight(&game), ["3", "4"]);
    for line in ["watch 3 off", "watch 2 off", "watch 1 off"] {
        game.play(line, &[]);
    }
    assert_eq!(tonight(&game), ["4", "4"]);
}

#[test]
fn a_spear_strikes_from_two_hexes_over_a_friends_shoulder() {
    let mut game = TestGame::fight("ox", 1, &[("1", "0806"), ("2", "0906"), ("a", "1006")]);
    game.wear("1", "spear", EquipSlot::Hand);
    game.play("ready", &PARTY_FIRST);
    game.play("attack a", &[15, 1]);
    assert_eq!((game.actor("1", |aldith| aldith.at()), game.hp("a")), (hex("0806"), 5));
}

#[test]
fn bandits_offer_terms_once_someone_falls_and_honour_them() {
    let mut game = TestGame::fight("robber", 2, &[("3", "1606"), ("a", "1706"), ("b", "1701")]);
    assert_eq!(game.refusal("bribe"), Refusal::Combat(CombatRefusal::NoTerms));
    game.party(|supplies: &mut Supplies| supplies.gold = Gold(100));
    assert!(kinds(&game.play("ready", &[1, 6, 19, 8])).contains(&"terms"));
    let price = game.view().fight().unwrap().terms().unwrap();
    let events = game.play("bribe", &[]);
    assert!(
        events.iter().any(|event| matches!(
            event,
            Event::Combat(CombatEvent::FightEnded { ending: FightEnding::BoughtOff, .. })
        ))
    );
    assert!(price.0 > 0 && !kinds(&events).contains(&"experience"));
    assert_eq!(game.view().supplies.gold, Gold(100) - price);
}
