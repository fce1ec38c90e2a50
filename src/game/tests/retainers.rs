//! Hiring, half shares, loyalty and wages.

use super::scene::{PARTY_FIRST, Scene, kinds};
use crate::{
    content::{Condition, Gold},
    game::{
        Merit, MightyDeed, Refusal,
        character::{Blow, Supplies},
        combat::Strike,
        steps::Step,
    },
};

fn with_a_retainer() -> Scene {
    let mut scene = Scene::in_a("city", 1500);
    scene.play("hire 1", &[]);
    scene.change("7", |retainer| {
        retainer.career.class = "fighter".into();
        retainer.abilities.strength = 10;
        retainer.slots = Default::default();
    });
    scene
}

#[test]
fn charisma_sets_their_number_and_their_loyalty() {
    let mut scene = with_a_retainer();
    assert_eq!(scene.actor("7", |retainer| retainer.loyalty().unwrap().score), 8);
    assert_eq!(scene.refusal("hire 1"), Refusal::NoSuchTarget);
    for line in ["hire 2", "hire 3", "hire 4", "stay 7", "hire 1"] {
        scene.obey(line);
    }
    assert_eq!(scene.refusal("hire 2"), Refusal::TooManyRetainers(5));
    scene.play("dismiss 11", &[]);
    assert_eq!((scene.view().company.len(), scene.view().ground().len()), (8, 0));
}

#[test]
fn a_retainer_has_half_a_share() {
    let mut scene = with_a_retainer();
    scene.run(Step::Earn(Merit::Treasure(Gold(450))), &[]);
    assert_eq!((scene.xp("1"), scene.xp("7")), (2500 + 110, 50));
}

#[test]
fn a_retainer_breaks_when_a_friend_falls_and_a_mighty_deed_rallies_them() {
    let mut scene = with_a_retainer();
    scene.meet("ox", 1, &[&[10; 6][..], &[3; 6]].concat());
    scene.play("fight", &[]);
    scene.play("ready", &PARTY_FIRST);
    scene.run(Step::Wound(Blow::plain("3".parse().unwrap(), 9)), &[]);
    scene.play("pass", &[4, 5]);
    assert!(scene.actor("7", |retainer| retainer.is(Condition::Fleeing) && !retainer.is_ready()));

    let view = scene.view();
    let (aldith, ox) = (&view.company[0], view.company.last().unwrap());
    assert_eq!(view.battle().unwrap().deeds(aldith, ox)[0], MightyDeed::Rally);
    let strike = Strike { attacker: aldith.id, attack: 0, target: ox.id, aimed: false, tumbling: false };
    scene.run(Step::MightyDeed(strike, MightyDeed::Rally), &[]);
    assert!(!scene.actor("7", |retainer| retainer.is(Condition::Fleeing)));
}

#[test]
fn wages_fall_due_weekly_and_the_unpaid_may_desert() {
    let mut scene = with_a_retainer();
    let before = scene.gold();
    scene.play("stay 7", &[6; 42]);
    assert_eq!((before - scene.gold(), scene.actor("7", |retainer| retainer.loyalty().unwrap().score)), (35 + 5, 9));
    scene.party(|supplies: &mut Supplies| supplies.gold = Gold(4));
    assert_eq!(kinds(&scene.run(Step::Payday, &[4, 5])), ["payday"]);
    assert_eq!(kinds(&scene.run(Step::Payday, &[4, 5])), ["payday", "deserted"]);
    assert_eq!(scene.view().company.len(), 4);
}
