//! The round, attacks, the field, morale and the splintered shield.

use super::test_game::*;
use crate::{
    content::Gold,
    dice::Advantage,
    game::{
        model::{CombatEvent, CombatRefusal, Event, Fatigue, Field, FightEnding, Mode, Refusal, RollPurpose, Tile},
        view::Question,
    },
};

pub const TOE_TO_TOE: [(&str, &str); 2] = [("1", "0906"), ("a", "1006")];

fn ending(events: &[Event]) -> Option<FightEnding> {
    events.iter().find_map(|event| {
        if let Event::Combat(CombatEvent::FightEnded { ending, .. }) = event { Some(*ending) } else { None }
    })
}

#[test]
fn the_sides_start_at_most_twelve_hexes_apart_on_a_field_of_the_terrain() {
    let mut game = TestGame::of('f', "");
    game.meet("ox", 1, &[10, 10, 10, 10, 10, 6, 6, 6, 6, 3, 3]);
    game.play("fight", &[]);
    assert_eq!(Field::distance(game.actor("1", |aldith| aldith.at()), game.actor("a", |ox| ox.at())), 12);
    let field = game.field();
    assert!([Tile::Obstacle, Tile::Cover].iter().all(|tile| field.tiles.values().any(|has| has == tile)));
}

#[test]
fn initiative_is_a_die_and_average_dexterity_and_no_weapon_is_slow() {
    let mut game = TestGame::fight("ox", 1, &TOE_TO_TOE);
    let events = game.play("ready", &[3, 4]);
    assert_eq!(rolls(&events, RollPurpose::Initiative)[0].total(), 4);
    // Ilvane can attack first, even though the staff is a two-handed weapon.
    game.place("3", "1005");
    game.play("select 3", &[]);
    game.play("attack a", &[13, 4]);
    assert_eq!(game.hp("a"), 8 - 3);
    assert!(kinds(&TestGame::fight("ox", 1, &TOE_TO_TOE).play("ready", &[3, 5, 1])).contains(&"missed"));
}

#[test]
fn an_attack_meets_armour_class_and_a_twenty_rolls_its_damage_twice() {
    for (faces, left) in [(&[9][..], 8), (&[10, 3], 3), (&[20, 2, 3], 1)] {
        let mut game = TestGame::fight("ox", 1, &TOE_TO_TOE);
        game.play("ready", &PARTY_FIRST);
        assert_eq!(game.figure("attack a", "To hit"), "55%");
        game.play("attack a", faces);
        assert_eq!(game.hp("a"), left);
    }
}

#[test]
fn cover_obstacles_range_and_melee_all_tell_against_a_shot() {
    let mut game = TestGame::fight("ox", 1, &[("4", "0502"), ("a", "0508")]);
    game.play("ready", &PARTY_FIRST);
    game.play("select 4", &[]);
    assert_eq!([game.figure("shoot a", "To hit"), game.figure("shoot a", "Damage")], ["55%", "1d6"]);
    game.field().tiles.insert(hex("0508"), Tile::Cover);
    assert_eq!(game.figure("shoot a", "To hit"), "45%");
    game.field().tiles.insert(hex("0505"), Tile::Obstacle);
    assert_eq!(game.refusal("shoot a"), Refusal::Combat(CombatRefusal::NoSight));
    game.place("a", "0501");
    assert_eq!(game.refusal("shoot a"), Refusal::Combat(CombatRefusal::InMelee("Wren".into())));
    game.place("a", "1702");
    let events = game.play("shoot a", &[15, 4]);
    assert_eq!(rolls(&events, RollPurpose::Damage)[0].dice.sides(), 4, "impaired at long range");
}

#[test]
fn an_exhausted_party_attacks_at_a_disadvantage() {
    let mut game = TestGame::fight("ox", 1, &TOE_TO_TOE);
    game.party(|fatigue: &mut Fatigue| fatigue.exhausted = true);
    game.play("ready", &PARTY_FIRST);
    assert_eq!(rolls(&game.play("attack a", &[19, 2]), RollPurpose::Attack)[0].edge, Advantage::DISADVANTAGE);
}

fn against_four_thugs() -> TestGame {
    let mut game = TestGame::fight("thug", 4, &[("1", "0906"), ("a", "1006"), ("2", "0902"), ("b", "1002")]);
    game.play("ready", &PARTY_FIRST);
    game
}

#[test]
fn morale_is_tested_at_the_first_loss_and_at_half_and_then_no_more() {
    let mut game = against_four_thugs();
    assert!(kinds(&game.play("attack a", &[19, 8, 3, 4])).contains(&"held_firm"));
    game.set_hp("b", 1);
    assert!(kinds(&game.play("attack b", &[19, 1, 3, 4])).contains(&"held_firm"));
    game.set_hp("c", 1);
    assert!(rolls(&game.play("shoot c", &[19, 1, 1]), RollPurpose::Morale).is_empty());
}

#[test]
fn broken_foes_run_and_cornered_people_surrender_their_purses() {
    let mut game = against_four_thugs();
    assert_eq!(ending(&game.play("attack a", &[19, 8, 4, 4, 5])), Some(FightEnding::Routed));
    assert_eq!((game.view().mode(), game.view().supplies.gold), (Mode::Wilderness, Gold(65)));

    let mut game = against_four_thugs();
    game.place("c", "0905");
    game.place("d", "0907");
    assert_eq!(ending(&game.play("attack a", &[19, 8, 4, 4, 1, 1, 1, 1])), Some(FightEnding::Surrendered));
}

#[test]
fn a_morale_of_twelve_never_tests() {
    let mut game = TestGame::fight("ox", 2, &TOE_TO_TOE);
    game.play("ready", &PARTY_FIRST);
    assert_eq!(kinds(&game.play("attack a", &[19, 8])), ["hit", "wounded", "foe_fell"]);
}

#[test]
fn a_shield_interrupts_a_blow_and_can_take_it_all() {
    let mut game = TestGame::fight("ox", 2, &[("1", "0906"), ("a", "1006"), ("b", "0905")]);
    game.play("ready", &[1, 6, 15, 9]);
    assert_eq!((game.hp("1"), game.refusal("pass")), (15, Refusal::Combat(CombatRefusal::BlowLanding)));
    // The second ox's 14 hits, now that the shield is gone.
    game.play("splinter", &[14, 2]);
    assert_eq!((game.hp("1"), game.actor("1", |aldith| aldith.armour_class())), (13, 14));
}

#[test]
fn standing_orders_answer_for_the_shield() {
    for (order, damage, hp, shield) in
        [("always", 1, 15, false), ("never", 15, 0, true), ("standing", 14, 1, true), ("standing", 15, 15, false)]
    {
        let mut game = TestGame::fight("ox", 1, &TOE_TO_TOE);
        game.play(&format!("shields {order}"), &[]);
        game.play("ready", &[1, 6, 15, damage]);
        assert_eq!((game.hp("1"), game.actor("1", |aldith| aldith.has_shield())), (hp, shield), "{order}");
    }
}

#[test]
fn a_spare_shield_is_readied_after_the_fight() {
    let mut game = TestGame::fight("ox", 1, &TOE_TO_TOE);
    game.give("2", "shield");
    game.play("ready", &[1, 6, 15, 9]);
    game.play("splinter", &[]);
    assert!(!game.actor("1", |aldith| aldith.has_shield()));
    game.play("attack a", &[19, 8]);
    assert!(game.actor("1", |aldith| aldith.has_shield()));
}

#[test]
fn a_paralysing_blow_is_offered_to_the_shield_before_its_save() {
    let mut game = TestGame::fight("chiller", 1, &TOE_TO_TOE);
    game.play("ready", &[1, 6, 15, 2]);
    game.play("endure", &[13]);
    assert_eq!(game.status("1"), "paralysed");
}

#[test]
fn fight_on_outlasts_a_shield_prompt_and_stops_when_someone_is_in_danger() {
    let mut game = TestGame::fight("ox", 1, &[("1", "1606"), ("a", "1706")]);
    // Only three characters attack, because Osk is out of reach. They miss, and then the ox hits.
    let round = |damage| [6, 1, 1, 1, 1, 15, damage];
    game.play("fight", &round(2));
    game.play("endure", &round(6));
    game.play("endure", &[]);
    assert_eq!(
        (game.hp("1"), game.view().question(), game.view().fight().unwrap().round()),
        (7, Some(Question::DeclareSpells), 3)
    );
}

#[test]
fn the_party_flees_together_and_each_carries_one_of_the_fallen() {
    let mut game = TestGame::fight("ox", 1, &TOE_TO_TOE);
    game.play("ready", &PARTY_FIRST);
    game.play("pass", &[]);
    assert_eq!(game.refusal("retreat"), Refusal::Combat(CombatRefusal::AlreadyActed));

    let mut game = TestGame::fight("ox", 1, &TOE_TO_TOE);
    game.play("ready", &PARTY_FIRST);
    for (id, hp) in [("2", -1), ("3", -5), ("4", -2)] {
        game.set_hp(id, hp);
    }
    assert_eq!(ending(&game.play("retreat", &[1])), Some(FightEnding::Fled));
    assert_eq!(["2", "3", "4"].map(|id| game.status(id)), ["unconscious", "dead", "dead"]);
}
