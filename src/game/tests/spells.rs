//! Declaring, casting, losing and regaining spells.

use super::scene::*;
use crate::{
    dice::Edge,
    game::{Purpose, Refusal},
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
    assert_eq!(scene.refusal("cast cure light wounds 4"), Refusal::NoSuchSpell);
    scene.play("rest", &[6, 20, 6, 20, 1]);
    assert_eq!(ready_spells(&scene, "2"), ["cure-light-wounds"]);
}

#[test]
fn a_spell_must_be_declared_and_magic_missile_never_misses() {
    let mut scene = ilvane_casting("magic-missile", "ox", 1);
    assert_eq!(
        [scene.refusal("cast sleep a"), scene.refusal("shoot a")],
        [Refusal::NotDeclared, Refusal::Casting("Ilvane".into())]
    );
    scene.play("cast magic-missile a", &[4]);
    assert_eq!((scene.hp("a"), ready_spells(&scene, "3")), (3, vec!["sleep".into()]));
}

#[test]
fn a_caster_hit_before_the_spell_goes_off_loses_it() {
    let mut scene = Scene::fight("ox", 1, &[("3", "1606"), ("a", "1706")]);
    scene.play("declare sleep", &[]);
    assert!(kinds(&scene.play("ready", &[1, 6, 19, 1])).contains(&"spell_lost"));
    assert_eq!(ready_spells(&scene, "3"), ["magic-missile"]);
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
    let mut scene = ilvane_casting("sleep", "wight", 1);
    scene.play("cast sleep a", &[8, 8]);
    assert_eq!(scene.status("a"), "well");
}
