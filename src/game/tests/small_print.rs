//! Where two rules meet.

use super::scene::*;
use crate::{
    content::Skill,
    game::{
        Dead, Prompt, Refusal,
        character::Supplies,
        steps::Step,
        wilderness::{Fatigue, Journey},
    },
};

#[test]
fn a_fight_before_a_rest_does_not_spoil_it() {
    let mut scene = Scene::of('.', "");
    scene.party(|fatigue: &mut Fatigue| fatigue.disturbed = true);
    assert!(kinds(&scene.rigged("rest", &[QUIET, QUIET].concat())).contains(&"slept"));
}

#[test]
fn the_day_after_a_forced_march_has_no_raid() {
    let mut scene =
        Scene::of('.', r#"hexes: {"0606": (sites: [(kind: "village"), (kind: "ruin", hidden: false, lair: "thug")])}"#);
    for line in ["march", "camp"] {
        scene.obey(line);
    }
    assert_eq!(scene.refusal("raid"), Refusal::NoMiles);
}

#[test]
fn the_way_is_found_in_a_settlement_with_no_roll() {
    let mut scene = Scene::in_a("village", 0);
    scene.party(|journey: &mut Journey| journey.lost = true);
    scene.play("navigate", &[6]);
    assert!(!scene.view().journey().lost);
}

#[test]
fn a_body_slows_its_bearer() {
    let mut scene = Scene::of('.', "");
    let before = scene.view().miles_a_day();
    for id in ["3", "4"] {
        scene.edit(id, |actor| _ = actor.insert(Dead::Body));
    }
    assert!(scene.view().miles_a_day() < before);
}

#[test]
fn training_raises_a_weak_arm_at_doors() {
    let mut scene = Scene::in_a("city", 0);
    for _ in 0..2 {
        scene.run(Step::Serve(crate::game::Service::Train("3".parse().unwrap(), Skill::StuckDoors)), &[20]);
    }
    assert_eq!(
        scene.actor("3", |actor| actor.sheet.unwrap().skill(Skill::StuckDoors, &scene.0.setting().content)).0,
        2
    );
}

#[test]
fn a_shield_can_take_a_fall_and_the_game_be_saved_meanwhile_and_a_bare_shaft_is_no_clear_way() {
    let mut scene = Scene::below("1: (doors: {2: Shaft}), 2: (level: 2)");
    for id in ["1", "2", "3", "4"] {
        scene.change(id, |character| character.equipment.things.retain(|thing| thing.kind.as_str() != "rope"));
    }
    scene.rigged("walk 2", &[]);
    assert!(
        matches!(scene.view().prompt(), Some(Prompt::Shield(_))) && scene.0.snapshot().check(scene.0.setting()).is_ok()
    );
    scene.rigged("splinter", &[]);
    assert_eq!(
        scene.view().depths().unwrap().prospect.precautions[0].wanting.as_deref(),
        Some("The shaft needs a rope.")
    );
}

#[test]
fn a_share_left_in_a_dungeon_is_not_forfeited_again() {
    let mut scene = Scene::in_a("village", 0);
    scene.party(|supplies: &mut Supplies| supplies.gold.0 = 300);
    scene.edit("4", |actor| _ = actor.insert(Dead::Below));
    let events = scene.obey("stranger 4 1");
    assert!(
        events.iter().any(|event| matches!(event, crate::game::Event::Succeeded { forfeit, .. } if forfeit.0 == 0))
    );
}

#[test]
fn a_hit_that_fells_still_drains() {
    use crate::{
        content::{Ability, Rider},
        game::character::Blow,
    };
    let mut scene = Scene::of('.', "");
    let rider = Some(Rider::Drain("1d6".parse().unwrap(), Ability::Constitution));
    let blow = Blow { rider, ..Blow::plain("4".parse().unwrap(), scene.hp("4").cast_unsigned()) };
    assert!(kinds(&scene.run(Step::Wound(blow), &[2])).contains(&"drained"));
}

#[test]
fn a_step_may_be_regretted_and_an_attack_may_not() {
    let mut scene = Scene::fight("thug", 1, &[("1", "0505"), ("a", "0508")]);
    scene.play("ready", &PARTY_FIRST);
    let may_regret =
        |scene: &Scene, line| scene.view().may_regret(&crate::game::Command::parse(line, |_| None).unwrap());
    assert!(may_regret(&scene, "step 0506") && !may_regret(&scene, "attack a"));
    let events = scene.play("step 0507", &[]);
    assert!(scene.view().has_revealed_nothing(&events));
    let events = scene.rigged("attack a", &[]);
    assert!(!scene.view().has_revealed_nothing(&events));
}

#[test]
fn of_two_casters_the_one_who_is_named_bleeds() {
    let mut scene = Scene::fight("thug", 1, &[]);
    let mage = scene.actor("3", |actor| crate::game::character::Character::from(actor.sheet.unwrap()));
    scene.change("4", |character| (character.career, character.slots) = (mage.career, mage.slots));
    let (line, before) = ("declare magic-dart for blood by 4", ["3", "4"].map(|id| scene.hp(id)));
    assert!(scene.choices().contains(&line.into()));
    scene.play(line, &[2]);
    assert_eq!(["3", "4"].map(|id| scene.hp(id)), [before[0], before[1] - 2]);
}

#[test]
fn a_creature_that_regenerates_counts_double() {
    let scene = Scene::of('.', "");
    let creatures = &scene.view().content().creatures;
    assert_eq!(creatures["mender"].threat(), 2 * creatures["hound"].threat());
}

#[test]
fn a_world_that_is_restored_again_and_again_keeps_no_note_of_what_it_dropped() {
    let mut scene = Scene::of('.', "");
    let moment = scene.0.snapshot();
    for _ in 0..50 {
        scene.0.restore(moment.clone());
    }
    assert!(scene.0.world.removed_components().iter().all(|(_, removals)| removals.len() <= 8));
}
