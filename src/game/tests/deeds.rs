//! Mighty deeds, deathblows, helmets, two weapons, aimed shots, arrows and withdrawing.

use super::{fights::TOE_TO_TOE, test_game::*};
use crate::{
    content::{Condition, Prop},
    dice::Advantage,
    game::model::{CombatRefusal, EquipSlot, Refusal, RollPurpose, Supplies, Tile},
};

fn mighty(creature: &str, count: u8, places: &[(&str, &str)]) -> TestGame {
    let mut game = TestGame::fight(creature, count, places).with_deeds();
    game.play("ready", &PARTY_FIRST);
    game
}

#[test]
fn the_deed_die_adds_one_to_hit_and_to_damage() {
    for (faces, left) in [(&[4, 9][..], 8), (&[5, 9, 1], 4), (&[4, 10, 1], 5)] {
        let mut game = mighty("ox", 1, &TOE_TO_TOE);
        assert_eq!(game.figure("attack a", "To hit"), "57%");
        game.play("attack a", faces);
        assert_eq!(game.hp("a"), left);
    }
}

#[test]
fn the_deed_die_gets_easier_every_third_level() {
    let needs = [1, 3, 4, 6, 7, 9, 10, 20].map(|level| {
        let mut game = TestGame::of('.', "").with_deeds();
        game.change("1", |aldith| aldith.career.level = level);
        game.actor("1", |aldith| aldith.stats.deeds_from.unwrap())
    });
    assert_eq!(needs, [5, 5, 4, 4, 3, 3, 2, 2]);
}

fn after_a_mighty_hit(creature: &str, props: &[(&str, Prop)]) -> TestGame {
    let mut game = mighty(creature, 2, &[("1", "0906"), ("a", "0905")]);
    game.field().tiles.extend(props.iter().map(|&(at, prop)| (hex(at), Tile::Prop(prop))));
    game.play("attack a", &[6, 15, 1]);
    game
}

#[test]
fn only_the_deeds_that_the_field_allows_are_offered() {
    assert_eq!(after_a_mighty_hit("ox", &[]).choices(), ["deed called-shot", "deed push", "done"]);
    assert_eq!(after_a_mighty_hit("ox", &[]).refusal("deed blind"), Refusal::Combat(CombatRefusal::NoSuchDeed));
    assert_eq!(after_a_mighty_hit("thug", &[("0907", Prop::Sand), ("0906", Prop::Branch)]).choices().len(), 6);
}

#[test]
fn each_deed_takes_effect_unless_its_save_is_made() {
    let cases: [(&str, &[u32], Condition, bool); 6] = [
        ("blind", &[14], Condition::Blinded, true),
        ("blind", &[15], Condition::Blinded, false),
        ("disarm", &[13], Condition::Disarmed, true),
        ("disarm", &[14], Condition::Disarmed, false),
        ("called-shot", &[], Condition::Slowed, true),
        ("stunt", &[], Condition::Entangled, true),
    ];
    for (deed, faces, condition, holds) in cases {
        let mut game = after_a_mighty_hit("thug", &[("0907", Prop::Sand), ("0906", Prop::Branch)]);
        game.play(&format!("deed {deed}"), faces);
        assert_eq!(game.actor("a", |thug| thug.has_condition(condition)), holds, "{deed}");
    }
}

#[test]
fn a_push_moves_a_foe_back_and_off_a_ledge_if_there_is_one() {
    for (props, status) in [(&[][..], "hurt"), (&[("0904", Prop::Ledge)], "dead")] {
        let mut game = after_a_mighty_hit("ox", props);
        game.play("deed push", &[1]);
        assert_eq!((game.actor("a", |ox| ox.at()), game.status("a").as_str()), (hex("0904"), status));
    }
}

#[test]
fn a_deathblow_goes_on_to_an_adjacent_foe_and_chains() {
    let mut game = mighty("ox", 4, &[("1", "0906"), ("a", "0905"), ("b", "0907"), ("c", "1006")]);
    game.play("attack a", &[1, 15, 6]);
    assert_eq!(game.choices(), ["deathblow b", "deathblow c", "done"]);
    game.play("deeds always", &[1, 15, 6, 1, 15, 6]);
    assert_eq!(["a", "b", "c", "d"].map(|id| game.hp(id)), [0, 0, 0, 8]);
}

#[test]
fn a_helmet_takes_one_critical_hit_and_no_other() {
    let mut game = TestGame::fight("ox", 2, &[("1", "0906"), ("a", "1006"), ("b", "0905")]);
    game.play("ready", &[1, 6, 19, 1]);
    assert_eq!(game.refusal("helmet"), Refusal::Combat(CombatRefusal::CannotAbsorb));
    game.play("endure", &[20, 9, 9]);
    assert_eq!(game.choices(), ["helmet", "splinter", "endure"]);
    game.play("helmet", &[]);
    assert_eq!(
        game.actor("1", |aldith| (
            aldith.health.hit_points.now,
            aldith.armour_class(),
            aldith.wearing(EquipSlot::Head).is_some()
        )),
        (14, 15, false)
    );
}

fn wren_to_act(creature: &str, at: &str) -> TestGame {
    let mut game = TestGame::fight(creature, 1, &[("4", at), ("a", "1006")]);
    game.play("ready", &PARTY_FIRST);
    game.play("select 4", &[]);
    game
}

#[test]
fn two_weapons_make_one_attack_and_keep_the_higher_die() {
    let mut game = wren_to_act("ox", "0906");
    game.wear("4", "silver-dagger", EquipSlot::OffHand);
    game.play("attack a", &[15, 2, 4]);
    assert_eq!(game.hp("a"), 4);
}

#[test]
fn only_silver_or_magic_harms_what_is_proof_against_the_rest() {
    let mut game = wren_to_act("were", "0906");
    assert_eq!(
        [game.refusal("attack a"), game.refusal("fight")],
        [CombatRefusal::NeedsSilver.into(), Refusal::Combat(CombatRefusal::CannotHarm)]
    );
    game.wear("4", "silver-dagger", EquipSlot::OffHand);
    assert_eq!(rolls(&game.play("attack a", &[15, 3]), RollPurpose::Damage)[0].dice.sides(), 4);
}

#[test]
fn an_aimed_shot_adds_two_forbids_a_move_and_costs_two_of_armour_until_the_next_turn() {
    let mut game = wren_to_act("ox", "0102");
    game.play("step 0103", &[]);
    assert_eq!(game.refusal("aim a"), Refusal::Combat(CombatRefusal::HasMoved));

    let mut game = wren_to_act("ox", "0101");
    game.play("aim a", &[8, 1]);
    assert_eq!((game.hp("a"), game.actor("4", |wren| wren.armour_class())), (7, 12));
    game.place("a", "1711");
    game.pass_the_rest(&[]);
    game.play("ready", &PARTY_FIRST);
    game.play("select 4", &[]);
    game.play("pass", &[]);
    assert_eq!(game.actor("4", |wren| wren.armour_class()), 14);
}

#[test]
fn each_shot_spends_an_arrow() {
    let mut game = wren_to_act("ox", "0402");
    game.play("shoot a", &[1]);
    assert_eq!(game.view().supplies.arrows, 39);
    let mut game = wren_to_act("ox", "0402");
    game.party(|supplies: &mut Supplies| supplies.arrows = 0);
    assert_eq!(game.refusal("shoot a"), Refusal::Combat(CombatRefusal::NoArrows));
}

#[test]
fn withdrawing_one_hex_is_safe_and_any_more_invites_a_blow() {
    wren_to_act("ox", "0906").play("step 0806", &[]);
    let mut game = wren_to_act("ox", "0906");
    game.play("step 0706", &[19, 3]);
    assert_eq!(game.hp("4"), 6);
}

#[test]
fn a_stream_ends_a_move_and_thick_weather_spoils_a_shot() {
    let mut game = TestGame::of('.', "");
    game.weather("fog");
    game.meet("ox", 1, &[10, 10, 10, 10, 10, 3, 3, 3, 3, 3, 3]);
    game.play("fight", &[]);
    game.field().tiles =
        (1..=11).map(|row| (crate::region::HexNumber::new(5, row), Tile::Prop(Prop::Stream))).collect();
    game.play("ready", &PARTY_FIRST);
    assert_eq!(game.refusal("step 0606"), Refusal::Combat(CombatRefusal::OutOfReach));
    game.play("select 4", &[]);
    assert_eq!(rolls(&game.play("shoot a", &[1, 20]), RollPurpose::Attack)[0].edge, Advantage::DISADVANTAGE);
}

#[test]
fn a_pack_goes_for_the_straggler_and_a_skirmisher_backs_away() {
    let places = [("1", "0906"), ("2", "0905"), ("4", "0907"), ("3", "1211"), ("a", "1206")];
    let mut game = TestGame::fight("jackal", 1, &places);
    game.play("ready", &[1, 6, 19, 1]);
    assert_eq!(game.hp("3"), 6);

    let mut game = TestGame::fight("slinger", 1, &[("1", "0906"), ("a", "1106")]);
    game.play("ready", &[1, 6, 1]);
    assert!(crate::game::Field::distance(game.actor("a", |slinger| slinger.at()), hex("0906")) >= 5);
}
