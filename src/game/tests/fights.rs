//! The round, attacks, the field, morale and the splintered shield.

use super::scene::*;
use crate::{
    content::Gold,
    dice::Edge,
    game::{Ending, Event, Field, Mode, Prompt, Purpose, Refusal, Tile},
};

pub const TOE_TO_TOE: [(&str, &str); 2] = [("1", "0906"), ("a", "1006")];

fn ending(events: &[Event]) -> Option<Ending> {
    events.iter().find_map(|event| if let Event::FightEnded { ending, .. } = event { Some(*ending) } else { None })
}

#[test]
fn the_sides_start_at_most_twelve_hexes_apart_on_a_field_of_the_terrain() {
    let mut scene = Scene::of('f', "");
    scene.meet("ox", 1, &[10, 10, 10, 10, 10, 6, 6, 6, 6, 3, 3]);
    scene.play("fight", &[]);
    assert_eq!(Field::distance(scene.actor("1", |aldith| aldith.at()), scene.actor("a", |ox| ox.at())), 12);
    let field = scene.field();
    assert!([Tile::Obstacle, Tile::Cover].iter().all(|tile| field.tiles.values().any(|has| has == tile)));
}

#[test]
fn initiative_is_a_die_and_average_dexterity_and_no_weapon_is_slow() {
    let mut scene = Scene::fight("ox", 1, &TOE_TO_TOE);
    let events = scene.play("ready", &[3, 4]);
    assert_eq!(rolls(&events, Purpose::Initiative)[0].total(), 4);
    // Ilvane's two-handed staff may go first of all.
    scene.place("3", "1005");
    scene.play("select 3", &[]);
    scene.play("attack a", &[13, 4]);
    assert_eq!(scene.hp("a"), 8 - 3);
    assert!(kinds(&Scene::fight("ox", 1, &TOE_TO_TOE).play("ready", &[3, 5, 1])).contains(&"missed"));
}

#[test]
fn an_attack_meets_armour_class_and_a_twenty_rolls_its_damage_twice() {
    for (faces, left) in [(&[9][..], 8), (&[10, 3], 3), (&[20, 2, 3], 1)] {
        let mut scene = Scene::fight("ox", 1, &TOE_TO_TOE);
        scene.play("ready", &PARTY_FIRST);
        assert_eq!(scene.figure("attack a", "To hit"), "55%");
        scene.play("attack a", faces);
        assert_eq!(scene.hp("a"), left);
    }
}

#[test]
fn cover_obstacles_range_and_melee_all_tell_against_a_shot() {
    let mut scene = Scene::fight("ox", 1, &[("4", "0502"), ("a", "0508")]);
    scene.play("ready", &PARTY_FIRST);
    scene.play("select 4", &[]);
    assert_eq!([scene.figure("shoot a", "To hit"), scene.figure("shoot a", "Damage")], ["55%", "1d6"]);
    scene.field().tiles.insert(hex("0508"), Tile::Cover);
    assert_eq!(scene.figure("shoot a", "To hit"), "45%");
    scene.field().tiles.insert(hex("0505"), Tile::Obstacle);
    assert_eq!(scene.refusal("shoot a"), Refusal::NoSight);
    scene.place("a", "0501");
    assert_eq!(scene.refusal("shoot a"), Refusal::InMelee("Wren".into()));
    scene.place("a", "1702");
    let events = scene.play("shoot a", &[15, 4]);
    assert_eq!(rolls(&events, Purpose::Damage)[0].dice.sides(), 4, "impaired at long range");
}

#[test]
fn an_exhausted_party_attacks_at_a_disadvantage() {
    let mut scene = Scene::fight("ox", 1, &TOE_TO_TOE);
    scene.party(|fatigue: &mut crate::game::wilderness::Fatigue| fatigue.exhausted = true);
    scene.play("ready", &PARTY_FIRST);
    assert_eq!(rolls(&scene.play("attack a", &[19, 2]), Purpose::Attack)[0].edge, Edge::DISADVANTAGE);
}

fn against_four_thugs() -> Scene {
    let mut scene = Scene::fight("thug", 4, &[("1", "0906"), ("a", "1006"), ("2", "0902"), ("b", "1002")]);
    scene.play("ready", &PARTY_FIRST);
    scene
}

#[test]
fn morale_is_tested_at_the_first_loss_and_at_half_and_then_no_more() {
    let mut scene = against_four_thugs();
    assert!(kinds(&scene.play("attack a", &[19, 8, 3, 4])).contains(&"held_firm"));
    scene.set_hp("b", 1);
    assert!(kinds(&scene.play("attack b", &[19, 1, 3, 4])).contains(&"held_firm"));
    scene.set_hp("c", 1);
    assert!(rolls(&scene.play("shoot c", &[19, 1, 1]), Purpose::Morale).is_empty());
}

#[test]
fn broken_foes_run_and_cornered_people_surrender_their_purses() {
    let mut scene = against_four_thugs();
    assert_eq!(ending(&scene.play("attack a", &[19, 8, 4, 4, 5])), Some(Ending::Routed));
    assert_eq!((scene.view().mode(), scene.view().supplies.gold), (Mode::Wilderness, Gold(65)));

    let mut scene = against_four_thugs();
    scene.place("c", "0905");
    scene.place("d", "0907");
    assert_eq!(ending(&scene.play("attack a", &[19, 8, 4, 4, 1, 1, 1, 1])), Some(Ending::Surrendered));
}

#[test]
fn a_morale_of_twelve_never_tests() {
    let mut scene = Scene::fight("ox", 2, &TOE_TO_TOE);
    scene.play("ready", &PARTY_FIRST);
    assert_eq!(kinds(&scene.play("attack a", &[19, 8])), ["hit", "wounded", "foe_fell"]);
}

#[test]
fn a_shield_interrupts_a_blow_and_can_take_it_all() {
    let mut scene = Scene::fight("ox", 2, &[("1", "0906"), ("a", "1006"), ("b", "0905")]);
    scene.play("ready", &[1, 6, 15, 9]);
    assert_eq!((scene.hp("1"), scene.refusal("pass")), (15, Refusal::BlowLanding));
    // The second ox's 14 hits, now that the shield is gone.
    scene.play("splinter", &[14, 2]);
    assert_eq!((scene.hp("1"), scene.actor("1", |aldith| aldith.armour_class())), (13, 14));
}

#[test]
fn standing_orders_answer_for_the_shield() {
    for (order, damage, hp, shield) in
        [("always", 1, 15, false), ("never", 15, 0, true), ("standing", 14, 1, true), ("standing", 15, 15, false)]
    {
        let mut scene = Scene::fight("ox", 1, &TOE_TO_TOE);
        scene.play(&format!("shields {order}"), &[]);
        scene.play("ready", &[1, 6, 15, damage]);
        assert_eq!((scene.hp("1"), scene.actor("1", |aldith| aldith.has_shield())), (hp, shield), "{order}");
    }
}

#[test]
fn a_spare_shield_is_readied_after_the_fight() {
    let mut scene = Scene::fight("ox", 1, &TOE_TO_TOE);
    scene.give("2", "shield");
    scene.play("ready", &[1, 6, 15, 9]);
    scene.play("splinter", &[]);
    assert!(!scene.actor("1", |aldith| aldith.has_shield()));
    scene.play("attack a", &[19, 8]);
    assert!(scene.actor("1", |aldith| aldith.has_shield()));
}

#[test]
fn a_paralysing_blow_is_offered_to_the_shield_before_its_save() {
    let mut scene = Scene::fight("chiller", 1, &TOE_TO_TOE);
    scene.play("ready", &[1, 6, 15, 2]);
    scene.play("endure", &[13]);
    assert_eq!(scene.status("1"), "paralysed");
}

#[test]
fn fight_on_outlasts_a_shield_prompt_and_stops_when_someone_is_in_danger() {
    let mut scene = Scene::fight("ox", 1, &[("1", "1606"), ("a", "1706")]);
    // Three misses, since Osk is out of reach, and then the ox hits.
    let round = |damage| [6, 1, 1, 1, 1, 15, damage];
    scene.play("fight", &round(2));
    scene.play("endure", &round(6));
    scene.play("endure", &[]);
    assert_eq!(
        (scene.hp("1"), scene.view().prompt(), scene.view().battle().unwrap().round()),
        (7, Some(&Prompt::Declare), 3)
    );
}

#[test]
fn the_party_flees_together_and_each_carries_one_of_the_fallen() {
    let mut scene = Scene::fight("ox", 1, &TOE_TO_TOE);
    scene.play("ready", &PARTY_FIRST);
    scene.play("pass", &[]);
    assert_eq!(scene.refusal("retreat"), Refusal::AlreadyActed);

    let mut scene = Scene::fight("ox", 1, &TOE_TO_TOE);
    scene.play("ready", &PARTY_FIRST);
    for (id, hp) in [("2", -1), ("3", -5), ("4", -2)] {
        scene.set_hp(id, hp);
    }
    assert_eq!(ending(&scene.play("retreat", &[1])), Some(Ending::Fled));
    assert_eq!(["2", "3", "4"].map(|id| scene.status(id)), ["unconscious", "dead", "dead"]);
}
