//! The ten-minute turn (U1), and what a dungeon remembers.

use super::scene::{Scene, kinds, rolls};
use crate::{
    content::{DoorKind, Skill},
    game::{Clock, Ending, Event, Fitting, Mode, Place, Purpose, Refusal, character::Supplies},
};

fn doors(scene: &Scene) -> Vec<u16> {
    scene.view().below().unwrap().doors().map(|door| door.0.0).collect()
}

#[test]
fn nine_hours_from_noon_end_in_the_dark_and_the_party_eats_once() {
    let mut scene = Scene::below("1: ()");
    scene.rigged("climb-out", &[]);
    scene.0.world.insert_resource(Clock::default().after_hours(6));
    let food = scene.view().supplies.food.0;
    for line in ["enter"].into_iter().chain(["rest"; 52]).chain(["climb-out"]) {
        scene.rigged(line, &[]);
    }
    assert_eq!((scene.view().clock().to_string().as_str(), scene.view().supplies.food.0), ("21:00", food));
    scene.play("camp", &[6, 20, 6, 20, 6, 20]);
    assert_eq!((scene.view().clock().day(), scene.view().supplies.food.0), (2, food - 4));
}

#[test]
fn a_torch_lasts_six_turns_and_a_flask_twenty_four_and_wanderers_come_every_second() {
    for (lantern, turns) in [(false, 6), (true, 24)] {
        let mut scene = Scene::below("1: ()");
        scene.rigged("climb-out", &[]);
        if lantern {
            scene.give("3", "lantern");
        }
        scene.party(|supplies: &mut Supplies| (supplies.torches, supplies.oil) = ((!lantern).into(), 1));
        let mut events = scene.rigged("enter", &[]);
        for _ in 1..turns {
            assert!(scene.view().depths().unwrap().light.is_ok());
            events.extend(scene.rigged("rest", &[]));
        }
        assert!(scene.view().depths().unwrap().light.is_err() && events.contains(&Event::Benighted));
        assert_eq!(rolls(&events, Purpose::Encounter).len(), turns / 2);
    }
}

#[test]
fn in_the_dark_a_room_is_not_seen_or_mapped_but_can_be_left() {
    let mut scene = Scene::below("1: (doors: {2: Door}), 2: (name: \"crypt\")");
    scene.rigged("douse", &[]);
    scene.rigged("walk 2", &[]);
    assert!(
        scene.view().depths().unwrap().rooms[1].name.is_none() && matches!(scene.refusal("draw-map"), Refusal::Dark(_))
    );
    for line in ["light", "douse", "walk 1"] {
        scene.rigged(line, &[]);
    }
    assert_eq!(scene.view().depths().unwrap().rooms[1].name, Some("crypt"));
    scene.rigged("climb-out", &[]);
    assert_eq!(scene.view().mode(), Mode::Wilderness);
}

#[test]
fn a_stuck_door_costs_noise_to_fail_and_a_secret_one_must_be_found() {
    let mut scene = Scene::below("1: (doors: {2: Stuck, 3: Secret}), 2: (), 3: ()");
    assert_eq!(
        (scene.refusal("walk 2"), scene.refusal("walk 3"), scene.refusal("walk 9")),
        (Refusal::Shut(DoorKind::Stuck), Refusal::NoSuchDoor, Refusal::NoSuchDoor)
    );
    // A 2 would pass unnoticed, but for the noise.
    let events = scene.rigged("force 2", &[6, 6, 6, 6, 2]);
    assert!(rolls(&events, Purpose::Encounter)[0].succeeded() && scene.view().mode() == Mode::Encounter);
    scene.win(Ending::Victory);
    let before = scene.xp("1");
    assert_eq!(rolls(&scene.rigged("search", &[1]), Purpose::Skill(Skill::SecretDoors)).len(), 4);
    assert!(doors(&scene) == [2, 3] && scene.xp("1") > before);
    scene.rigged("force 2", &[1]);
    assert_eq!(scene.room(), Some(2));
}

#[test]
fn a_trap_shows_a_sign_and_springs_on_those_who_cross_unless_it_is_found() {
    let rooms = r#"1: (doors: {2: Passage}), 2: (trap: "loose-roof", doors: {3: Passage}), 3: ()"#;
    let mut scene = Scene::below(rooms);
    let signs = scene.view().content().traps["loose-roof"].signs.clone();
    assert!(
        scene
            .rigged("walk 2", &[])
            .iter()
            .any(|event| matches!(event, Event::Beheld { text, .. } if signs.contains(&text[0])))
    );
    let whole = scene.hp("1");
    scene.rigged("walk 3", &[1, 1, 1, 2]);
    scene.rigged("endure", &[]);
    assert_eq!(scene.hp("1"), whole - 2);

    let mut scene = Scene::below(rooms);
    scene.rigged("walk 2", &[]);
    scene.rigged("search", &[[6; 8], [1; 8]].concat()[..9]);
    assert!(scene.view().depths().unwrap().rooms[1].trap.is_some());
    assert!(rolls(&scene.rigged("walk 3", &[]), Purpose::Secret).is_empty());
}

#[test]
fn a_shaft_needs_no_roll_with_a_rope() {
    for roped in [false, true] {
        let mut scene = Scene::below("1: (doors: {2: Shaft}), 2: (level: 2)");
        for who in ["1", "2", "3", "4"] {
            let ropes: Vec<_> = scene.actor(who, |actor| {
                actor.things().iter().filter(|thing| thing.kind.as_str() == "rope").map(|thing| thing.id).collect()
            });
            scene.change(who, |character| ropes.into_iter().for_each(|rope| drop(character.equipment.remove(rope))));
        }
        if roped {
            scene.give("1", "rope");
        }
        assert_eq!(kinds(&scene.rigged("walk 2", &[6, 1])).contains(&"slipped"), !roped);
    }
}

#[test]
fn those_who_are_heard_cannot_surprise_and_fight_in_the_room_as_drawn() {
    let mut scene = Scene::below(
        r#"1: (doors: {2: Door}), 2: (size: (30, 20), furniture: [(Table, 0, 0)], dwellers: ("thug", 2))"#,
    );
    scene.rigged("listen", &[1]);
    assert_eq!(rolls(&scene.rigged("walk 2", &[]), Purpose::Surprise).len(), 2);
    scene.rigged("fight", &[]);
    let view = scene.view();
    let battle = view.battle().unwrap();
    let count = |wanted| battle.field().fittings.values().filter(|&&fitting| fitting == wanted).count();
    let floor = crate::game::Field::hexes().count() - count(Fitting::Wall) - count(Fitting::Doorway);
    assert!((24..=32).contains(&floor) && count(Fitting::Doorway) == 1, "{floor} hexes for 600 square feet");
    assert_eq!(count(Fitting::Furniture(crate::content::Furnishing::Table)), 1);
}

#[test]
fn those_who_run_fetch_their_friends() {
    let mut scene = Scene::below(
        r#"1: (doors: {2: Door}), 2: (dwellers: ("thug", 1), doors: {3: Door}), 3: (dwellers: ("thug", 2))"#,
    );
    scene.rigged("walk 2", &[]);
    assert!(scene.win(Ending::Routed).iter().any(|event| matches!(event, Event::RanOff { for_help: true, .. })));
    assert!(scene.rigged("rest", &[]).contains(&Event::HelpCame) && scene.view().met().unwrap().count == 3);
}

#[test]
fn a_dungeon_remembers_spikes_and_what_was_dropped_and_slowly_refills() {
    let mut scene = Scene::below("1: (doors: {2: Door}), 2: ()");
    for line in ["walk 2", "drop 5 gp", "wedge 1 open", "walk 1", "climb-out"] {
        scene.rigged(line, &[]);
    }
    assert!(scene.view().ground().is_empty());
    for line in ["enter", "walk 2"] {
        scene.rigged(line, &[]);
    }
    assert!(scene.view().ground().len() == 1 && scene.view().depths().unwrap().rooms[0].doors[0].wedge.is_some());
    for line in ["walk 1", "climb-out"] {
        scene.rigged(line, &[]);
    }
    scene.0.world.insert_resource(Clock::default().dawn_in(365));
    for line in ["enter", "walk 2"] {
        scene.rigged(line, &[]);
    }
    assert_eq!(scene.view().mode(), Mode::Encounter);
}

#[test]
fn a_far_room_is_one_command_and_the_walk_stops_at_anything_new() {
    let mut scene = Scene::below("1: (doors: {2: Door}), 2: (doors: {3: Door}), 3: (doors: {4: Door}), 4: ()");
    assert_eq!(scene.refusal("walk 3"), Refusal::NoSuchDoor);
    for line in ["walk 2", "walk 3", "walk 1"] {
        scene.rigged(line, &[]);
    }
    assert_eq!((scene.room(), scene.view().clock().to_string().as_str()), (Some(1), "06:50"));
    scene.rigged("walk 4", &[1]);
    assert_eq!((scene.room(), scene.view().mode()), (Some(2), Mode::Encounter));
}

#[test]
fn a_party_walks_as_many_feet_in_a_turn_as_its_speed() {
    for (armour, time) in [(None, "06:20"), (Some("plate"), "06:30")] {
        let mut scene = Scene::below("1: (doors: {2: Passage}), 2: (doors: {3: Passage}), 3: ()");
        for id in ["1", "2", "4"] {
            scene.change(id, |character| character.equipment.things.clear());
        }
        if let Some(armour) = armour {
            scene.wear("1", armour, Place::Body);
        }
        scene.rigged("walk 2", &[]);
        scene.rigged("walk 3", &[]);
        assert_eq!((scene.room(), scene.view().clock().to_string().as_str()), (Some(3), time));
    }
}
