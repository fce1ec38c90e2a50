//! The retreat (U2), and the fates of one that fails (U3).

use super::scene::{Scene, kinds, rolls};
use crate::{
    content::Gold,
    game::{Clock, Ending, Event, LeadKind, Misfortune, Mode, Purpose, Refusal, character::Supplies},
};

const CORRIDOR: &str =
    r#"1: (doors: {2: Door}), 2: (doors: {3: Door, 4: Door}), 3: (dwellers: ("thug", 1)), 4: (hoard: (gold: 2500))"#;

/// The six in order, and the chance in 6.
fn ticks(scene: &Scene) -> (String, u8) {
    let prospect = scene.view().depths().unwrap().prospect;
    (
        prospect.precautions.iter().map(|each| if each.wanting.is_none() { 'x' } else { '-' }).collect(),
        prospect.odds().0,
    )
}

fn in_the_second_room() -> Scene {
    let mut scene = Scene::below(CORRIDOR);
    scene.party(|supplies: &mut Supplies| (supplies.spikes, supplies.torches) = (9, 9));
    scene.rigged("walk 2", &[]);
    scene
}

#[test]
fn each_precaution_is_turned_on_and_off_by_play_and_five_in_six_is_the_most() {
    let mut scene = in_the_second_room();
    assert_eq!(ticks(&scene), ("x---xx".into(), 4));
    let course = [
        ("wedge 1 open", "xx--xx", 5),
        ("wedge 1 shut", "x---xx", 4),
        ("wedge all", "xxx-xx", 5),
        ("draw-map", "xxxxxx", 5),
        ("douse", "xxxxx-", 5),
        ("light", "xxxxxx", 5),
        ("wedge 3 open", "xx-xxx", 5),
        ("walk 4", "x---xx", 4),
        ("loot", "x----x", 3),
        ("drop 2400 gp", "x---xx", 4),
        ("walk 2", "xx-xxx", 5),
    ];
    for (line, held, odds) in course {
        scene.rigged(line, &[]);
        assert_eq!(ticks(&scene), (held.into(), odds), "after {line}");
    }
    scene.rigged("walk 3", &[]);
    assert!(ticks(&scene).0.starts_with('-'));
    scene.win(Ending::Victory);
    assert!(ticks(&scene).0.starts_with('x'));
}

#[test]
fn with_all_six_a_five_gets_out_clean_and_a_six_does_not() {
    for (face, clean) in [(5, true), (6, false)] {
        let mut scene = in_the_second_room();
        for line in ["wedge all", "draw-map"] {
            scene.rigged(line, &[]);
        }
        let events = scene.rigged("retreat", &[face, 7, 7, 7, 7]);
        assert!(events.contains(&Event::Retreated { clean }) && scene.view().mode() == Mode::Wilderness);
        assert_eq!(rolls(&events, Purpose::Fate).len(), if clean { 0 } else { 4 });
    }
}

/// The first character's dice are `faces`. The others lose supplies.
fn fail(scene: &mut Scene, faces: &[u32]) -> Misfortune {
    let events = scene.rigged("retreat", &[&[6], faces, &[7; 3]].concat());
    events
        .into_iter()
        .find_map(|event| if let Event::Befell { misfortune, .. } = event { Some(misfortune) } else { None })
        .unwrap()
}

fn go_back_to(scene: &mut Scene, room: &str) -> Vec<Event> {
    scene.party(|supplies: &mut Supplies| supplies.torches = 9);
    scene.rigged("enter", &[]);
    scene.rigged(&format!("walk {room}"), &[])
}

#[test]
fn the_dead_lie_below_with_their_gear_until_they_are_fetched() {
    let mut scene = in_the_second_room();
    assert_eq!((fail(&mut scene, &[1]), scene.status("1")), (Misfortune::Dead, "dead".into()));
    assert!(scene.actor("1", |actor| actor.things().is_empty()) && scene.view().leads()[0].kind == LeadKind::Companion);
    assert!(kinds(&go_back_to(&mut scene, "2")).contains(&"body_found"));
    assert!(
        scene.actor("1", |actor| actor.remains) == Some(crate::game::Dead::Body)
            && scene.view().ground().iter().any(|thing| thing.kind.as_str() == "shield")
    );
}

#[test]
fn a_captive_is_rescued_from_the_captors_or_ransomed() {
    for by_force in [true, false] {
        let mut scene = in_the_second_room();
        assert!(matches!(fail(&mut scene, &[2]), Misfortune::Captured(..)) && scene.status("1") == "captive");
        if by_force {
            go_back_to(&mut scene, "3");
            assert!(kinds(&scene.win(Ending::Victory)).contains(&"rescued") && !scene.view().ground().is_empty());
        } else {
            assert_eq!(scene.refusal("ransom 1"), Refusal::TooPoor(Gold(200)));
            scene.party(|supplies: &mut Supplies| supplies.gold = Gold(250));
            scene.play("ransom 1", &[]);
            assert_eq!(scene.gold(), 50);
        }
        assert_eq!(scene.status("1"), "well");
    }
}

#[test]
fn the_lost_turn_up_days_later_with_one_hit_point() {
    let mut scene = in_the_second_room();
    assert_eq!(fail(&mut scene, &[3, 4]), Misfortune::Lost(4));
    for (days, status) in [(3, "missing"), (5, "hurt")] {
        scene.0.world.insert_resource(Clock::default().dawn_in(days));
        scene.0.run_steps();
        assert_eq!((scene.status("1").as_str(), scene.hp("1")), (status, 1));
    }
}

#[test]
fn the_lesser_fates_take_a_point_the_treasure_a_weapon_supplies_or_hit_points() {
    let measure = |scene: &Scene| {
        scene.actor("1", |actor| {
            [
                actor.sheet.unwrap().abilities.score(crate::content::Ability::Strength).into(),
                scene.gold(),
                actor.things().len() as u32,
                scene.view().supplies.food.0,
                actor.hit_points.now.cast_unsigned(),
            ]
        })
    };
    let mut spared = in_the_second_room();
    spared.rigged("retreat", &[6, 4, 6, 7, 7, 7]);
    for (row, faces) in [&[4, 1][..], &[5], &[6, 1], &[7], &[8, 3]].into_iter().enumerate() {
        let mut scene = in_the_second_room();
        fail(&mut scene, faces);
        let less: Vec<_> = (0..5).filter(|&each| measure(&scene)[each] < measure(&spared)[each]).collect();
        assert_eq!(less, [row]);
    }
}

#[test]
fn a_fate_that_cannot_apply_is_rolled_again_and_harm_grows_with_depth() {
    let mut scene = Scene::below("1: (doors: {2: Stairs}), 2: (level: 3)");
    scene.rigged("walk 2", &[]);
    scene.party(|supplies: &mut Supplies| supplies.gold = Gold(0));
    // There are no captors, and there is no treasure.
    assert_eq!(fail(&mut scene, &[2, 5, 8, 1, 1, 2]), Misfortune::Hurt(4));
}
