//! Marching order, watches, reach, and terms.

use super::scene::*;
use crate::{
    content::Gold,
    game::{Ending, Event, Place, Refusal, character::Supplies},
};

#[test]
fn the_first_two_in_the_marching_order_start_a_fight_in_front() {
    let mut scene = Scene::of('.', "");
    scene.play("rank 4 1", &[]);
    scene.meet("ox", 1, &[10, 10, 10, 10, 10, 3, 3, 3, 3, 3, 3]);
    scene.play("fight", &[]);
    assert_eq!(["4", "1", "2", "3"].map(|id| scene.actor(id, |actor| actor.at().column)), [3, 3, 2, 2]);
}

#[test]
fn watches_go_round_those_who_are_not_excused() {
    let mut scene = Scene::of('.', "");
    let tonight = |scene: &Scene| {
        let view = scene.view();
        view.clock()
            .night()
            .map(|turn| view.company.on_watch(turn).map(|watcher| watcher.id.to_string()).unwrap_or_default())
    };
    assert_eq!(tonight(&scene), ["3", "4"]);
    for line in ["watch 3 off", "watch 2 off", "watch 1 off"] {
        scene.play(line, &[]);
    }
    assert_eq!(tonight(&scene), ["4", "4"]);
}

#[test]
fn a_spear_strikes_from_two_hexes_over_a_friends_shoulder() {
    let mut scene = Scene::fight("ox", 1, &[("1", "0806"), ("2", "0906"), ("a", "1006")]);
    scene.wear("1", "spear", Place::Hand);
    scene.play("ready", &PARTY_FIRST);
    scene.play("attack a", &[15, 1]);
    assert_eq!((scene.actor("1", |aldith| aldith.at()), scene.hp("a")), (hex("0806"), 5));
}

#[test]
fn bandits_offer_terms_once_someone_falls_and_honour_them() {
    let mut scene = Scene::fight("robber", 2, &[("3", "1606"), ("a", "1706"), ("b", "1701")]);
    assert_eq!(scene.refusal("bribe"), Refusal::NoTerms);
    scene.party(|supplies: &mut Supplies| supplies.gold = Gold(100));
    assert!(kinds(&scene.play("ready", &[1, 6, 19, 8])).contains(&"terms"));
    let price = scene.view().battle().unwrap().terms().unwrap();
    let events = scene.play("bribe", &[]);
    assert!(events.iter().any(|event| matches!(event, Event::FightEnded { ending: Ending::BoughtOff, .. })));
    assert!(price.0 > 0 && !kinds(&events).contains(&"experience"));
    assert_eq!(scene.view().supplies.gold, Gold(100) - price);
}
