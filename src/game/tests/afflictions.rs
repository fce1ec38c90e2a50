//! Poison, stone, energy drain and regeneration.

use super::test_game::*;
use crate::{
    content::{Ability, Condition, DrainOption},
    game::model::{Blow, CombatStep, Side, Step},
};

const BY_OSK: [(&str, &str); 2] = [("2", "1606"), ("a", "1706")];

fn osk_hit(creature: &str, then: &[u32]) -> TestGame {
    let mut game = TestGame::fight(creature, 1, &BY_OSK);
    game.play("ready", &[&[1, 6, 19, 1], then].concat());
    game
}

fn finish(game: &mut TestGame) {
    game.place("1", "1705");
    game.play("attack a", &[19, 8]);
}

#[test]
fn poison_leaves_its_victim_unconscious_until_treated() {
    assert_eq!(osk_hit("asp", &[11]).status("2"), "hurt");
    let mut game = osk_hit("asp", &[10, 3]);
    finish(&mut game);
    assert_eq!(game.status("2"), "poisoned");
    game.play("treat 2", &[]);
    assert_eq!((game.status("2").as_str(), game.view().supplies.dressings), ("hurt", 9));
}

#[test]
fn untreated_the_poisoned_wake_in_a_die_of_turns() {
    let mut game = osk_hit("asp", &[10, 2]);
    finish(&mut game);
    game.play("done", &[]);
    game.play("navigate", &QUIET);
    assert_eq!(game.status("2"), "poisoned");
    game.play("move n", &QUIET);
    assert_eq!(game.status("2"), "hurt");
}

#[test]
fn a_poison_may_have_its_own_effect_and_only_the_strongest_kills() {
    assert_eq!(osk_hit("wasp", &[1, 4]).hp("2"), 5);
    assert_eq!(osk_hit("krait", &[1]).status("2"), "dead");
}

fn constitution(game: &TestGame) -> u8 {
    game.actor("2", |osk| osk.sheet.unwrap().abilities.score(Ability::Constitution))
}

#[test]
fn drain_takes_an_ability_and_not_hit_points_and_a_point_returns_each_day() {
    let mut game = osk_hit("leech", &[5]);
    assert_eq!((constitution(&game), game.actor("2", |osk| osk.health.hit_points.most)), (7, 10));
    finish(&mut game);
    game.play("bind 2", &[1]);
    game.play("camp", &QUIET.repeat(6));
    assert_eq!(constitution(&game), 8);
}

#[test]
fn one_drained_to_nothing_rises_as_that_undead() {
    let mut game = TestGame::fight("leech", 1, &BY_OSK);
    game.change("2", |osk| osk.abilities.constitution = 3);
    game.play("ready", &[1, 6, 19, 1, 6]);
    let risen = game
        .view()
        .actors
        .able(Side::Foes)
        .map(|foe| foe.kind(game.view().content()).unwrap().name.clone())
        .collect::<Vec<_>>();
    assert_eq!((game.status("2").as_str(), risen), ("dead", vec!["leech".into(); 2]));
}

#[test]
fn under_the_other_option_drain_is_a_levels_experience_to_earn_back() {
    let mut game = TestGame::fight("leech", 1, &BY_OSK);
    game.options(|options| options.drain = DrainOption::Experience);
    game.play("ready", &[1, 6, 19, 1]);
    finish(&mut game);
    let (career, deficit) =
        game.actor("2", |osk| (osk.sheet.unwrap().career.clone(), osk.sheet.unwrap().drain.deficit));
    assert_eq!((career.level, career.xp, deficit, constitution(&game)), (2, 2500, 1500 - 3, 12));
}

#[test]
fn a_regenerator_mends_each_round_until_it_is_burnt() {
    for (seared, hp) in [(false, 5), (true, 2)] {
        let mut game = TestGame::fight("mender", 1, &[]);
        game.set_hp("a", 3);
        let element = if seared { crate::content::Element::Fire } else { crate::content::Element::Force };
        game.run(Step::Combat(CombatStep::Wound(Blow { element, ..Blow::plain("a".parse().unwrap(), 1) })), &[]);
        game.play("ready", &FOES_FIRST);
        game.pass_the_rest(&[]);
        assert_eq!(game.hp("a"), hp);
    }
}

#[test]
fn blade_venom_poisons_one_hit_an_assassins_is_harder_to_resist_and_the_undead_ignore_it() {
    let cases = [
        ("ox", "fighter", 11, true),
        ("ox", "fighter", 12, false),
        ("ox", "assassin", 13, true),
        ("chiller", "fighter", 1, false),
    ];
    for (creature, class, save, drops) in cases {
        let mut game = TestGame::of('.', "");
        game.change("1", |aldith| aldith.career.class = class.into());
        let pot = game.give_known("1", "blade-venom");
        game.play(&format!("use {pot}"), &[]);
        game.meet(creature, 2, &[10, 10, 10, 10, 10, 10, 3, 3, 3, 3, 3, 3]);
        game.play("fight", &[]);
        game.field().tiles.clear();
        game.place("1", "0906");
        game.place("a", "1006");
        game.play("ready", &[6, 1]);
        game.play("select 1", &[]);
        game.rigged("attack a", &[15, 1, save]);
        assert_eq!(game.status("a") == "poisoned", drops, "{creature}, {class}, {save}");
        assert!(!game.actor("1", |aldith| aldith.has_condition(Condition::Venomous)));
    }
}
