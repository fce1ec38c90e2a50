//! Hiring, half shares, loyalty and wages.

use super::test_game::{PARTY_FIRST, TestGame, kinds};
use crate::{
    content::{Condition, Gold},
    game::{
        model::{Blow, CharacterRefusal, CharacterStep, CombatStep, MightyDeed, Refusal, Strike, Supplies, XpSource},
        rules::combat::{battle::Battle, deeds},
    },
};

fn with_a_retainer() -> TestGame {
    let mut game = TestGame::in_a("city", 1500);
    game.play("hire 1", &[]);
    game.change("7", |retainer| {
        retainer.career.class = "fighter".into();
        retainer.abilities.strength = 10;
        retainer.slots = Default::default();
    });
    game
}

#[test]
fn charisma_sets_their_number_and_their_loyalty() {
    let mut game = with_a_retainer();
    assert_eq!(game.actor("7", |retainer| retainer.sheet.unwrap().career.loyalty.unwrap().score), 8);
    assert_eq!(game.refusal("hire 1"), Refusal::NoSuchTarget);
    for line in ["hire 2", "hire 3", "hire 4", "stay 7", "hire 1"] {
        game.obey(line);
    }
    assert_eq!(game.refusal("hire 2"), Refusal::Character(CharacterRefusal::TooManyRetainers(5)));
    game.play("dismiss 11", &[]);
    assert_eq!((game.view().actors.len(), game.view().on_the_ground().len()), (8, 0));
}

#[test]
fn a_retainer_has_half_a_share() {
    let mut game = with_a_retainer();
    game.run(CharacterStep::Earn(XpSource::Treasure(Gold(450))), &[]);
    assert_eq!((game.xp("1"), game.xp("7")), (2500 + 110, 50));
}

#[test]
fn a_retainer_breaks_when_a_friend_falls_and_a_mighty_deed_rallies_them() {
    let mut game = with_a_retainer();
    game.meet("ox", 1, &[&[10; 6][..], &[3; 6]].concat());
    game.play("fight", &[]);
    game.play("ready", &PARTY_FIRST);
    game.run(CombatStep::Wound(Blow::plain("3".parse().unwrap(), 9)), &[]);
    game.play("pass", &[4, 5]);
    assert!(game.actor("7", |retainer| retainer.has_condition(Condition::Fleeing) && !retainer.is_ready()));

    let battle = Battle::of(&game.view().state).unwrap();
    let aldith = &battle.fighters[0];
    let ox = battle.fighters.last().unwrap();
    assert_eq!(deeds::possible_deeds(&battle, aldith, ox)[0], MightyDeed::Rally);
    let strike = Strike { attacker: aldith.id(), attack: 0, target: ox.id(), aimed: false, tumbling: false };
    game.run(CombatStep::MightyDeed(strike, MightyDeed::Rally), &[]);
    assert!(!game.actor("7", |retainer| retainer.has_condition(Condition::Fleeing)));
}

#[test]
fn wages_fall_due_weekly_and_the_unpaid_may_desert() {
    let mut game = with_a_retainer();
    let before = game.gold();
    game.play("stay 7", &[6; 42]);
    assert_eq!(
        (before - game.gold(), game.actor("7", |retainer| retainer.sheet.unwrap().career.loyalty.unwrap().score)),
        (35 + 5, 9)
    );
    game.party(|supplies: &mut Supplies| supplies.gold = Gold(4));
    assert_eq!(kinds(&game.run(CharacterStep::PayWages, &[4, 5])), ["payday"]);
    assert_eq!(kinds(&game.run(CharacterStep::PayWages, &[4, 5])), ["payday", "deserted"]);
    assert_eq!(game.view().actors.len(), 4);
}
