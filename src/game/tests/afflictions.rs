//! Poison, stone, energy drain and regeneration.

use super::scene::*;
use crate::{
    content::{Ability, Condition, DrainOption},
    game::Side,
};

const BY_OSK: [(&str, &str); 2] = [("2", "1606"), ("a", "1706")];

fn osk_hit(creature: &str, then: &[u32]) -> Scene {
    let mut scene = Scene::fight(creature, 1, &BY_OSK);
    scene.play("ready", &[&[1, 6, 19, 1], then].concat());
    scene
}

fn finish(scene: &mut Scene) {
    scene.place("1", "1705");
    scene.play("attack a", &[19, 8]);
}

#[test]
fn poison_leaves_its_victim_unconscious_until_treated() {
    assert_eq!(osk_hit("asp", &[11]).status("2"), "hurt");
    let mut scene = osk_hit("asp", &[10, 3]);
    finish(&mut scene);
    assert_eq!(scene.status("2"), "poisoned");
    scene.play("treat 2", &[]);
    assert_eq!((scene.status("2").as_str(), scene.view().supplies.dressings), ("hurt", 9));
}

#[test]
fn untreated_the_poisoned_wake_in_a_die_of_turns() {
    let mut scene = osk_hit("asp", &[10, 2]);
    finish(&mut scene);
    scene.play("done", &[]);
    scene.play("navigate", &QUIET);
    assert_eq!(scene.status("2"), "poisoned");
    scene.play("move n", &QUIET);
    assert_eq!(scene.status("2"), "hurt");
}

#[test]
fn a_poison_may_have_its_own_effect_and_only_the_strongest_kills() {
    assert_eq!(osk_hit("wasp", &[1, 4]).hp("2"), 5);
    assert_eq!(osk_hit("krait", &[1]).status("2"), "dead");
}

fn constitution(scene: &Scene) -> u8 {
    scene.actor("2", |osk| osk.sheet.unwrap().abilities.score(Ability::Constitution))
}

#[test]
fn drain_takes_an_ability_and_not_hit_points_and_a_point_returns_each_day() {
    let mut scene = osk_hit("leech", &[5]);
    assert_eq!((constitution(&scene), scene.actor("2", |osk| osk.hit_points.most)), (7, 10));
    finish(&mut scene);
    scene.play("bind 2", &[1]);
    scene.play("camp", &QUIET.repeat(6));
    assert_eq!(constitution(&scene), 8);
}

#[test]
fn one_drained_to_nothing_rises_as_that_undead() {
    let mut scene = Scene::fight("leech", 1, &BY_OSK);
    scene.change("2", |osk| osk.abilities.constitution = 3);
    scene.play("ready", &[1, 6, 19, 1, 6]);
    let risen =
        scene.view().company.able(Side::Foes).map(|foe| foe.monster.unwrap().kind.to_string()).collect::<Vec<_>>();
    assert_eq!((scene.status("2").as_str(), risen), ("dead", vec!["leech".into(); 2]));
}

#[test]
fn under_the_other_option_drain_is_a_levels_experience_to_earn_back() {
    let mut scene = Scene::fight("leech", 1, &BY_OSK);
    scene.options(|options| options.drain = DrainOption::Experience);
    scene.play("ready", &[1, 6, 19, 1]);
    finish(&mut scene);
    let (career, deficit) =
        scene.actor("2", |osk| (osk.sheet.unwrap().career.clone(), osk.sheet.unwrap().drain.deficit));
    assert_eq!((career.level, career.xp, deficit, constitution(&scene)), (2, 2500, 1500 - 3, 12));
}

#[test]
fn a_regenerator_mends_each_round_until_it_is_burnt() {
    for (seared, hp) in [(false, 5), (true, 2)] {
        let mut scene = Scene::fight("mender", 1, &[]);
        scene.set_hp("a", 3);
        let element = if seared { crate::content::Element::Fire } else { crate::content::Element::Force };
        scene.run(
            crate::game::steps::Step::Wound(crate::game::character::Blow {
                element,
                ..crate::game::character::Blow::plain("a".parse().unwrap(), 1)
            }),
            &[],
        );
        scene.play("ready", &FOES_FIRST);
        scene.pass_the_rest(&[]);
        assert_eq!(scene.hp("a"), hp);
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
        let mut scene = Scene::of('.', "");
        scene.change("1", |aldith| aldith.career.class = class.into());
        let pot = scene.give_known("1", "blade-venom");
        scene.play(&format!("use {pot}"), &[]);
        scene.meet(creature, 2, &[10, 10, 10, 10, 10, 10, 3, 3, 3, 3, 3, 3]);
        scene.play("fight", &[]);
        scene.field().tiles.clear();
        scene.place("1", "0906");
        scene.place("a", "1006");
        scene.play("ready", &[6, 1]);
        scene.play("select 1", &[]);
        scene.rigged("attack a", &[15, 1, save]);
        assert_eq!(scene.status("a") == "poisoned", drops, "{creature}, {class}, {save}");
        assert!(!scene.actor("1", |aldith| aldith.is(Condition::Venomous)));
    }
}
