//! Declaring, casting, losing and regaining spells.

use super::scene::*;
use crate::{
    content::{Condition, Skill},
    dice::Edge,
    game::{
        Purpose, Refusal,
        character::{Affect, Until},
    },
};

fn ready_spells(scene: &Scene, id: &str) -> Vec<String> {
    scene.actor(id, |actor| actor.sheet.unwrap().slots.ready().map(ToString::to_string).collect())
}

fn ilvane_casting(spell: &str, creature: &str, count: u8) -> Scene {
    let mut scene = Scene::fight(creature, count, &[]);
    scene.play(&format!("declare {spell}"), &[]);
    scene.play("ready", &PARTY_FIRST);
    scene.play("select 3", &[]);
    scene
}

#[test]
fn cure_light_wounds_heals_a_die_and_one_and_its_slot_returns_with_rest() {
    let mut scene = Scene::of('.', "");
    scene.set_hp("4", -3);
    scene.play("cast cure-light-wounds 4", &[4]);
    assert_eq!((scene.hp("4"), scene.status("4").as_str()), (2, "hurt"));
    scene.play("cast cure-light-wounds 4", &[1]);
    assert_eq!(scene.refusal("cast cure light wounds 4"), Refusal::NoSuchSpell);
    scene.play("rest", &[6, 20, 6, 20, 1]);
    assert_eq!(ready_spells(&scene, "2"), ["cure-light-wounds"; 2]);
}

#[test]
fn a_spell_must_be_declared_and_magic_missile_never_misses() {
    let mut scene = ilvane_casting("magic-missile", "ox", 1);
    assert_eq!(
        [scene.refusal("cast sleep a"), scene.refusal("shoot a")],
        [Refusal::NotDeclared, Refusal::Casting("Ilvane".into())]
    );
    scene.play("cast magic-missile a", &[4]);
    assert_eq!((scene.hp("a"), ready_spells(&scene, "3")), (3, vec!["sleep".into(), "shield".into()]));
}

#[test]
fn a_caster_hit_before_the_spell_goes_off_loses_it() {
    let mut scene = Scene::fight("ox", 1, &[("3", "1606"), ("a", "1706")]);
    scene.play("declare sleep", &[]);
    assert!(kinds(&scene.play("ready", &[1, 6, 19, 1])).contains(&"spell_lost"));
    assert_eq!(ready_spells(&scene, "3"), ["magic-missile", "shield"]);
}

#[test]
fn sleep_takes_two_dice_of_hit_dice_allows_a_save_and_ends_with_a_wound() {
    let mut scene = ilvane_casting("sleep", "ox", 4);
    scene.play("cast sleep a", &[1, 2, 15, 16, 1]);
    assert_eq!(["a", "b", "c", "d"].map(|id| scene.status(id)), ["asleep", "well", "asleep", "well"]);
    scene.place("a", "0405");
    let events = scene.play("attack a", &[2, 19, 1]);
    let (attack, damage) = (rolls(&events, Purpose::Attack)[0], rolls(&events, Purpose::Damage)[0]);
    assert_eq!((attack.edge, damage.dice.sides(), scene.status("a").as_str()), (Edge::ADVANTAGE, 10, "hurt"));
}

#[test]
fn the_undead_do_not_sleep() {
    let mut scene = ilvane_casting("sleep", "chiller", 1);
    scene.play("cast sleep a", &[8, 8]);
    assert_eq!(scene.status("a"), "well");
}

#[test]
fn minor_healing_costs_a_spell_or_a_hit_die_and_does_not_end_paralysis() {
    let mut scene = Scene::of('.', "");
    scene.set_hp("1", 5);
    scene.play("cast minor-healing 1 for blood", &[3, 4]);
    assert_eq!((scene.hp("1"), scene.hp("2"), ready_spells(&scene, "2").len()), (8, 6, 2));
    scene.play("cast minor healing 1 for cure light wounds", &[4]);
    assert_eq!((scene.hp("1"), scene.hp("2"), ready_spells(&scene, "2").len()), (12, 6, 1));

    for (spell, faces, status) in
        [("minor-healing for cure-light-wounds", [1], "paralysed"), ("cure-light-wounds", [1], "hurt")]
    {
        let mut scene = Scene::fight("chiller", 1, &[("4", "0606"), ("a", "0706")]);
        scene.play(&format!("declare {spell}"), &[]);
        scene.play("ready", &[1, 6, 19, 5, 1]);
        scene.play("select 2", &[]);
        scene.play(&format!("cast {} 4", spell.split(' ').next().unwrap()), &faces);
        assert_eq!(scene.status("4"), status);
    }
}

#[test]
fn a_magic_dart_is_paid_for_even_if_it_is_interrupted() {
    let mut scene = Scene::fight("ox", 1, &[]);
    scene.play("declare magic-dart for blood", &[2]);
    scene.play("ready", &PARTY_FIRST);
    scene.play("select 3", &[]);
    scene.play("cast magic-dart a", &[3]);
    assert_eq!((scene.hp("3"), scene.hp("a"), ready_spells(&scene, "3").len()), (5, 5, 3));

    let mut scene = Scene::fight("ox", 1, &[("3", "1606"), ("a", "1706")]);
    scene.play("declare magic-dart for sleep", &[]);
    assert!(kinds(&scene.play("ready", &[1, 6, 19, 1])).contains(&"spell_lost"));
    assert_eq!(ready_spells(&scene, "3"), ["magic-missile", "shield"]);
}

#[test]
fn a_spell_chosen_at_dawn_is_ready_at_once_and_one_chosen_later_after_sleep() {
    let mut scene = Scene::of('.', "");
    assert_eq!(
        [scene.refusal("prepare 3 1 fireball"), scene.refusal("prepare 3 0 light")],
        [Refusal::CannotPrepare, Refusal::CannotPrepare]
    );
    scene.play("prepare 3 1 light", &[]);
    scene.play("navigate", &QUIET);
    scene.play("prepare 3 2 sleep", &[]);
    assert_eq!(ready_spells(&scene, "3"), ["light", "magic-missile", "shield"]);
    scene.play("rest", &QUIET.repeat(2));
    assert_eq!(ready_spells(&scene, "3"), ["light", "sleep", "shield"]);
}

fn charmed(mut scene: Scene, charm: Condition, hours: u32) -> Scene {
    let (ilvane, until) =
        (scene.actor("3", |ilvane| ilvane.entity), Until::Time(scene.view().clock().after_hours(hours)));
    scene.0.world.commands().entity(ilvane).give(charm, until);
    scene.0.world.flush();
    scene.0.muster();
    scene
}

#[test]
fn each_charm_changes_the_trail_for_as_long_as_the_clock_allows() {
    let forest = |charm| charmed(Scene::of('f', ""), charm, 8);
    assert_eq!(forest(Condition::Swift).view().miles_left().0, 36);
    assert_eq!(forest(Condition::Keen(Skill::Foraging)).figure("forage", "Success"), "74%");
    forest(Condition::Sheltered).play("rest", &[6, 6]);
    let mut scene = forest(Condition::Guided);
    for faces in [&QUIET[..], &QUIET] {
        scene.play("move n", faces);
    }
    assert_eq!(scene.figure("move s", "Lost"), "13%");

    let lake = Scene::on(&["~", "~", "."].map(String::from), "", 1);
    let mut scene = charmed(lake, Condition::Flying, 4);
    scene.play("move n", &QUIET);
    scene.play("move s", &SAFE);
    assert_eq!(scene.refusal("move n"), Refusal::Water);

    let hostile = |charm| charmed(Scene::meeting("thug", 1, [2, 3]), charm, 8);
    assert_eq!(
        [hostile(Condition::Veiled).figure("evade", "Success"), hostile(Condition::Charming).figure("talk", "Success")],
        ["75%", "68%"]
    );
}
