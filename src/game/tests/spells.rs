//! Declaring, casting, losing and regaining spells.

use super::test_game::*;
use crate::{
    content::{Condition, Skill},
    dice::Advantage,
    game::model::{CharacterRefusal, CombatRefusal, MagicRefusal, Refusal, RollPurpose, Until, WildernessRefusal},
};

fn ready_spells(game: &TestGame, id: &str) -> Vec<String> {
    game.actor(id, |actor| actor.sheet.unwrap().slots.ready().map(ToString::to_string).collect())
}

fn ilvane_casting(spell: &str, creature: &str, count: u8) -> TestGame {
    let mut game = TestGame::fight(creature, count, &[]);
    game.play(&format!("declare {spell}"), &[]);
    game.play("ready", &PARTY_FIRST);
    game.play("select 3", &[]);
    game
}

#[test]
fn cure_light_wounds_heals_a_die_and_one_and_its_slot_returns_with_rest() {
    let mut game = TestGame::of('.', "");
    game.set_hp("4", -3);
    game.play("cast cure-light-wounds 4", &[4]);
    assert_eq!((game.hp("4"), game.status("4").as_str()), (2, "hurt"));
    game.play("cast cure-light-wounds 4", &[1]);
    assert_eq!(game.refusal("cast cure light wounds 4"), Refusal::Magic(MagicRefusal::NoSuchSpell));
    game.play("rest", &[6, 20, 6, 20, 1]);
    assert_eq!(ready_spells(&game, "2"), ["cure-light-wounds"; 2]);
}

#[test]
fn a_spell_must_be_declared_and_magic_missile_never_misses() {
    let mut game = ilvane_casting("magic-missile", "ox", 1);
    assert_eq!(
        [game.refusal("cast sleep a"), game.refusal("shoot a")],
        [Refusal::Combat(CombatRefusal::NotDeclared), Refusal::Combat(CombatRefusal::Casting("Ilvane".into()))]
    );
    game.play("cast magic-missile a", &[4]);
    assert_eq!((game.hp("a"), ready_spells(&game, "3")), (3, vec!["sleep".into(), "shield".into()]));
}

#[test]
fn a_caster_hit_before_the_spell_goes_off_loses_it() {
    let mut game = TestGame::fight("ox", 1, &[("3", "1606"), ("a", "1706")]);
    game.play("declare sleep", &[]);
    assert!(kinds(&game.play("ready", &[1, 6, 19, 1])).contains(&"spell_lost"));
    assert_eq!(ready_spells(&game, "3"), ["magic-missile", "shield"]);
}

#[test]
fn sleep_takes_two_dice_of_hit_dice_allows_a_save_and_ends_with_a_wound() {
    let mut game = ilvane_casting("sleep", "ox", 4);
    game.play("cast sleep a", &[1, 2, 15, 16, 1]);
    assert_eq!(["a", "b", "c", "d"].map(|id| game.status(id)), ["asleep", "well", "asleep", "well"]);
    game.place("a", "0405");
    let events = game.play("attack a", &[2, 19, 1]);
    let attack = rolls(&events, RollPurpose::Attack)[0];
    let damage = rolls(&events, RollPurpose::Damage)[0];
    assert_eq!((attack.edge, damage.dice.sides(), game.status("a").as_str()), (Advantage::ADVANTAGE, 10, "hurt"));
}

#[test]
fn the_undead_do_not_sleep() {
    let mut game = ilvane_casting("sleep", "chiller", 1);
    game.play("cast sleep a", &[8, 8]);
    assert_eq!(game.status("a"), "well");
}

#[test]
fn minor_healing_costs_a_spell_or_a_hit_die_and_does_not_end_paralysis() {
    let mut game = TestGame::of('.', "");
    game.set_hp("1", 5);
    game.play("cast minor-healing 1 for blood", &[3, 4]);
    assert_eq!((game.hp("1"), game.hp("2"), ready_spells(&game, "2").len()), (8, 6, 2));
    game.play("cast minor healing 1 for cure light wounds", &[4]);
    assert_eq!((game.hp("1"), game.hp("2"), ready_spells(&game, "2").len()), (12, 6, 1));

    for (spell, faces, status) in
        [("minor-healing for cure-light-wounds", [1], "paralysed"), ("cure-light-wounds", [1], "hurt")]
    {
        let mut game = TestGame::fight("chiller", 1, &[("4", "0606"), ("a", "0706")]);
        game.play(&format!("declare {spell}"), &[]);
        game.play("ready", &[1, 6, 19, 5, 1]);
        game.play("select 2", &[]);
        game.play(&format!("cast {} 4", spell.split(' ').next().unwrap()), &faces);
        assert_eq!(game.status("4"), status);
    }
}

#[test]
fn a_magic_dart_is_paid_for_even_if_it_is_interrupted() {
    let mut game = TestGame::fight("ox", 1, &[]);
    game.play("declare magic-dart for blood", &[2]);
    game.play("ready", &PARTY_FIRST);
    game.play("select 3", &[]);
    game.play("cast magic-dart a", &[3]);
    assert_eq!((game.hp("3"), game.hp("a"), ready_spells(&game, "3").len()), (5, 5, 3));

    let mut game = TestGame::fight("ox", 1, &[("3", "1606"), ("a", "1706")]);
    game.play("declare magic-dart for sleep", &[]);
    assert!(kinds(&game.play("ready", &[1, 6, 19, 1])).contains(&"spell_lost"));
    assert_eq!(ready_spells(&game, "3"), ["magic-missile", "shield"]);
}

#[test]
fn a_spell_chosen_at_dawn_is_ready_at_once_and_one_chosen_later_after_sleep() {
    let mut game = TestGame::of('.', "");
    assert_eq!(
        [game.refusal("prepare 3 1 fireball"), game.refusal("prepare 3 0 light")],
        [Refusal::Character(CharacterRefusal::CannotPrepare), Refusal::Character(CharacterRefusal::CannotPrepare)]
    );
    game.play("prepare 3 1 light", &[]);
    game.play("navigate", &QUIET);
    game.play("prepare 3 2 sleep", &[]);
    assert_eq!(ready_spells(&game, "3"), ["light", "magic-missile", "shield"]);
    game.play("rest", &QUIET.repeat(2));
    assert_eq!(ready_spells(&game, "3"), ["light", "sleep", "shield"]);
}

fn charmed(mut game: TestGame, charm: Condition, hours: u32) -> TestGame {
    game.give_condition("3", charm, Until::Time(game.view().clock().after_hours(hours)));
    game
}

#[test]
fn each_charm_changes_the_trail_for_as_long_as_the_clock_allows() {
    let forest = |charm| charmed(TestGame::of('f', ""), charm, 8);
    assert_eq!(forest(Condition::Swift).view().miles_left().0, 36);
    assert_eq!(forest(Condition::Keen(Skill::Foraging)).figure("forage", "Success"), "74%");
    forest(Condition::Sheltered).play("rest", &[6, 6]);
    let mut game = forest(Condition::Guided);
    for faces in [&QUIET[..], &QUIET] {
        game.play("move n", faces);
    }
    assert_eq!(game.figure("move s", "Lost"), "13%");

    let lake = TestGame::on(&["~", "~", "."].map(String::from), "", 1);
    let mut game = charmed(lake, Condition::Flying, 4);
    game.play("move n", &QUIET);
    game.play("move s", &SAFE);
    assert_eq!(game.refusal("move n"), Refusal::Wilderness(WildernessRefusal::Water));

    let hostile = |charm| charmed(TestGame::meeting("thug", 1, [2, 3]), charm, 8);
    assert_eq!(
        [hostile(Condition::Veiled).figure("evade", "Success"), hostile(Condition::Charming).figure("talk", "Success")],
        ["75%", "68%"]
    );
}
