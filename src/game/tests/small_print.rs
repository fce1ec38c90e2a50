//! These tests check cases in which two rules interact.

use super::test_game::*;
use crate::{
    content::Skill,
    game::{
        model::{
            Blow, CharacterEvent, CombatStep, Fatigue, Journey, Life, Refusal, Remains, Supplies, TownStep,
            WildernessRefusal,
        },
        view::Question,
    },
};

#[test]
fn a_fight_before_a_rest_does_not_spoil_it() {
    let mut game = TestGame::of('.', "");
    game.party(|fatigue: &mut Fatigue| fatigue.disturbed = true);
    assert!(kinds(&game.rigged("rest", &[QUIET, QUIET].concat())).contains(&"slept"));
}

#[test]
fn the_day_after_a_forced_march_has_no_raid() {
    let mut game = TestGame::of(
        '.',
        r#"hexes: {"0606": (sites: [(kind: "village"), (kind: "ruin", hidden: false, lair: "thug")])}"#,
    );
    for line in ["march", "camp"] {
        game.obey(line);
    }
    assert_eq!(game.refusal("raid"), Refusal::Wilderness(WildernessRefusal::NoMiles));
}

#[test]
fn the_way_is_found_in_a_settlement_with_no_roll() {
    let mut game = TestGame::in_a("village", 0);
    game.party(|journey: &mut Journey| journey.lost = true);
    game.play("navigate", &[6]);
    assert!(!game.view().is_lost());
}

#[test]
fn a_body_slows_its_bearer() {
    let mut game = TestGame::of('.', "");
    let before = game.view().miles_a_day();
    for id in ["3", "4"] {
        game.set_life(id, Life::Dead(Remains::Carried));
    }
    assert!(game.view().miles_a_day() < before);
}

#[test]
fn training_raises_a_weak_arm_at_doors() {
    let mut game = TestGame::in_a("city", 0);
    for _ in 0..2 {
        game.run(
            TownStep::Serve(
                crate::game::Service::Train("3".parse().unwrap(), Skill::StuckDoors),
                crate::content::Gold(0),
            ),
            &[20],
        );
    }
    assert_eq!(game.skill("3", Skill::StuckDoors), 2);
}

#[test]
fn a_shield_can_take_a_fall_and_the_game_be_saved_meanwhile_and_a_bare_shaft_is_no_clear_way() {
    let mut game = TestGame::below("1: (doors: {2: Shaft}), 2: (level: 2)");
    for id in ["1", "2", "3", "4"] {
        game.change(id, |character| character.equipment.items.retain(|thing| thing.kind.as_str() != "rope"));
    }
    game.rigged("walk 2", &[]);
    assert!(
        matches!(game.view().question(), Some(Question::Shield(_)))
            && game.0.snapshot().check(game.0.scenario()).is_ok()
    );
    game.rigged("splinter", &[]);
    assert_eq!(
        game.view().retreat_odds().unwrap().precautions[0].1.as_ref().map(ToString::to_string).as_deref(),
        Some("The shaft needs a rope.")
    );
}

#[test]
fn a_share_left_in_a_dungeon_is_not_forfeited_again() {
    let mut game = TestGame::in_a("village", 0);
    game.party(|supplies: &mut Supplies| supplies.gold.0 = 300);
    game.set_life("4", Life::Dead(Remains::InDungeon));
    let events = game.obey("stranger 4 1");
    assert!(
        events.iter().any(|event| matches!(event, crate::game::Event::Character(CharacterEvent::SeatFilled { forfeit, .. }) if forfeit.0 == 0))
    );
}

#[test]
fn a_hit_that_fells_still_drains() {
    use crate::content::{Ability, HitEffect};
    let mut game = TestGame::of('.', "");
    let rider = Some(HitEffect::Drain("1d6".parse().unwrap(), Ability::Constitution));
    let blow = Blow { rider, ..Blow::plain("4".parse().unwrap(), game.hp("4").cast_unsigned()) };
    assert!(kinds(&game.run(CombatStep::Wound(blow), &[2])).contains(&"drained"));
}

#[test]
fn a_step_can_be_undone_and_an_attack_may_not() {
    let mut game = TestGame::fight("thug", 1, &[("1", "0505"), ("a", "0508")]);
    game.play("ready", &PARTY_FIRST);
    let can_undo = |game: &TestGame, line| game.0.can_undo(&crate::game::Command::parse(line, |_| None).unwrap());
    assert!(can_undo(&game, "step 0506") && !can_undo(&game, "attack a"));
    let events = game.play("step 0507", &[]);
    assert!(game.0.has_revealed_nothing(&events));
    let events = game.rigged("attack a", &[]);
    assert!(!game.0.has_revealed_nothing(&events));
}

#[test]
fn of_two_casters_the_one_who_is_named_bleeds() {
    let mut game = TestGame::fight("thug", 1, &[]);
    let mage = game.actor("3", |actor| (actor.sheet.unwrap().career.clone(), actor.sheet.unwrap().slots.clone()));
    game.change("4", |character| (character.career, character.slots) = mage);
    let line = "declare magic-dart for blood by 4";
    let before = ["3", "4"].map(|id| game.hp(id));
    assert!(game.choices().contains(&line.into()));
    game.play(line, &[2]);
    assert_eq!(["3", "4"].map(|id| game.hp(id)), [before[0], before[1] - 2]);
}

#[test]
fn a_creature_that_regenerates_counts_double() {
    let game = TestGame::of('.', "");
    let creatures = &game.view().content().creatures;
    assert_eq!(creatures["mender"].threat(), 2 * creatures["hound"].threat());
}

#[test]
fn a_world_that_is_restored_again_and_again_keeps_no_note_of_what_it_dropped() {
    let mut game = TestGame::of('.', "");
    let moment = game.0.snapshot();
    for _ in 0..50 {
        game.0.restore(moment.clone());
    }
    assert!(game.0.runner.world.removed_components().iter().all(|(_, removals)| removals.len() <= 8));
}
