//! The ten-minute dungeon turn, and the changes to a dungeon that persist.

use super::test_game::{TestGame, kinds, rolls};
use crate::{
    content::{DoorKind, Skill},
    game::model::{
        Clock, DungeonEvent, DungeonRefusal, EquipSlot, Event, FightEnding, Fitting, Mode, Refusal, RollPurpose,
        Supplies,
    },
};

fn doors(game: &TestGame) -> Vec<u16> {
    game.below_ground().doors().map(|door| door.0.0).collect()
}

#[test]
fn nine_hours_from_noon_end_in_the_dark_and_the_party_eats_once() {
    let mut game = TestGame::below("1: ()");
    game.rigged("climb-out", &[]);
    game.0.runner.world.insert_resource(Clock::default().after_hours(6));
    let food = game.view().supplies.food.0;
    for line in ["enter"].into_iter().chain(["rest"; 52]).chain(["climb-out"]) {
        game.rigged(line, &[]);
    }
    assert_eq!((game.view().clock().to_string().as_str(), game.view().supplies.food.0), ("21:00", food));
    game.play("camp", &[6, 20, 6, 20, 6, 20]);
    assert_eq!((game.view().clock().day(), game.view().supplies.food.0), (2, food - 4));
}

#[test]
fn a_torch_lasts_six_turns_and_a_flask_twenty_four_and_wanderers_come_every_second() {
    for (lantern, turns) in [(false, 6), (true, 24)] {
        let mut game = TestGame::below("1: ()");
        game.rigged("climb-out", &[]);
        if lantern {
            game.give("3", "lantern");
        }
        game.party(|supplies: &mut Supplies| (supplies.torches, supplies.oil) = ((!lantern).into(), 1));
        let mut events = game.rigged("enter", &[]);
        for _ in 1..turns {
            assert!(game.view().dungeon().unwrap().light.is_ok());
            events.extend(game.rigged("rest", &[]));
        }
        assert!(
            game.view().dungeon().unwrap().light.is_err()
                && events.contains(&Event::Dungeon(DungeonEvent::LightRanOut))
        );
        assert_eq!(rolls(&events, RollPurpose::Encounter).len(), turns / 2);
    }
}

#[test]
fn in_the_dark_a_room_is_not_seen_or_mapped_but_can_be_left() {
    let mut game = TestGame::below("1: (doors: {2: Door}), 2: (name: \"crypt\")");
    game.rigged("douse", &[]);
    game.rigged("walk 2", &[]);
    assert!(
        game.view().dungeon().unwrap().rooms[1].name.is_none()
            && matches!(game.refusal("draw-map"), Refusal::Dungeon(DungeonRefusal::Dark(_)))
    );
    for line in ["light", "douse", "walk 1"] {
        game.rigged(line, &[]);
    }
    assert_eq!(game.view().dungeon().unwrap().rooms[1].name, Some("crypt"));
    game.rigged("climb-out", &[]);
    assert_eq!(game.view().mode(), Mode::Wilderness);
}

#[test]
fn a_stuck_door_costs_noise_to_fail_and_a_secret_one_must_be_found() {
    let mut game = TestGame::below("1: (doors: {2: Stuck, 3: Secret}), 2: (), 3: ()");
    assert_eq!(
        (game.refusal("walk 2"), game.refusal("walk 3"), game.refusal("walk 9")),
        (
            Refusal::Dungeon(DungeonRefusal::Shut(DoorKind::Stuck)),
            Refusal::Dungeon(DungeonRefusal::NoSuchDoor),
            Refusal::Dungeon(DungeonRefusal::NoSuchDoor)
        )
    );
    // A 2 on the encounter die brings an encounter only because forcing the door is noisy.
    let events = game.rigged("force 2", &[6, 6, 6, 6, 2]);
    assert!(rolls(&events, RollPurpose::Encounter)[0].succeeded() && game.view().mode() == Mode::Encounter);
    game.win(FightEnding::Victory);
    let before = game.xp("1");
    assert_eq!(rolls(&game.rigged("search", &[1]), RollPurpose::Skill(Skill::SecretDoors)).len(), 4);
    assert!(doors(&game) == [2, 3] && game.xp("1") > before);
    game.rigged("force 2", &[1]);
    assert_eq!(game.room(), Some(2));
}

#[test]
fn a_trap_shows_a_sign_and_springs_on_those_who_cross_unless_it_is_found() {
    let rooms = r#"1: (doors: {2: Passage}), 2: (trap: "loose-roof", doors: {3: Passage}), 3: ()"#;
    let mut game = TestGame::below(rooms);
    let signs = game.view().content().traps["loose-roof"].signs.clone();
    assert!(game.rigged("walk 2", &[]).iter().any(
        |event| matches!(event, Event::Dungeon(DungeonEvent::RoomDescribed { text, .. }) if signs.contains(&text[0]))
    ));
    let whole = game.hp("1");
    game.rigged("walk 3", &[1, 1, 1, 2]);
    game.rigged("endure", &[]);
    assert_eq!(game.hp("1"), whole - 2);

    let mut game = TestGame::below(rooms);
    game.rigged("walk 2", &[]);
    game.rigged("search", &[[6; 8], [1; 8]].concat()[..9]);
    assert!(game.view().dungeon().unwrap().rooms[1].trap.is_some());
    assert!(rolls(&game.rigged("walk 3", &[]), RollPurpose::Secret).is_empty());
}

#[test]
fn a_shaft_needs_no_roll_with_a_rope() {
    for roped in [false, true] {
        let mut game = TestGame::below("1: (doors: {2: Shaft}), 2: (level: 2)");
        for who in ["1", "2", "3", "4"] {
            let ropes: Vec<_> = game.actor(who, |actor| {
                actor.carried().iter().filter(|thing| thing.kind.as_str() == "rope").map(|thing| thing.id).collect()
            });
            game.change(who, |character| ropes.into_iter().for_each(|rope| character.equipment.remove(rope)));
        }
        if roped {
            game.give("1", "rope");
        }
        assert_eq!(kinds(&game.rigged("walk 2", &[6, 1])).contains(&"slipped"), !roped);
    }
}

#[test]
fn those_who_are_heard_cannot_surprise_and_fight_in_the_room_as_drawn() {
    let mut game = TestGame::below(
        r#"1: (doors: {2: Door}), 2: (size: (30, 20), furniture: [(Table, 0, 0)], dwellers: ("thug", 2))"#,
    );
    game.rigged("listen", &[1]);
    assert_eq!(rolls(&game.rigged("walk 2", &[]), RollPurpose::Surprise).len(), 2);
    game.rigged("fight", &[]);
    let view = game.view();
    let battle = view.fight().unwrap();
    let count = |wanted| battle.field().fittings.values().filter(|&&fitting| fitting == wanted).count();
    let floor = crate::game::Field::hexes().count() - count(Fitting::Wall) - count(Fitting::Doorway);
    assert!((24..=32).contains(&floor) && count(Fitting::Doorway) == 1, "{floor} hexes for 600 square feet");
    assert_eq!(count(Fitting::Furniture(crate::content::Furnishing::Table)), 1);
}

#[test]
fn those_who_run_fetch_their_friends() {
    let mut game = TestGame::below(
        r#"1: (doors: {2: Door}), 2: (dwellers: ("thug", 1), doors: {3: Door}), 3: (dwellers: ("thug", 2))"#,
    );
    game.rigged("walk 2", &[]);
    assert!(
        game.win(FightEnding::Routed)
            .iter()
            .any(|event| matches!(event, Event::Dungeon(DungeonEvent::RanOff { for_help: true, .. })))
    );
    assert!(
        game.rigged("rest", &[]).contains(&Event::Dungeon(DungeonEvent::HelpCame))
            && game.view().encounter().unwrap().count == 3
    );
}

#[test]
fn a_dungeon_remembers_spikes_and_what_was_dropped_and_slowly_refills() {
    let mut game = TestGame::below("1: (doors: {2: Door}), 2: ()");
    for line in ["walk 2", "drop 5 gp", "wedge 1 open", "walk 1", "climb-out"] {
        game.rigged(line, &[]);
    }
    assert!(game.view().on_the_ground().is_empty());
    for line in ["enter", "walk 2"] {
        game.rigged(line, &[]);
    }
    assert!(game.view().on_the_ground().len() == 1 && game.view().dungeon().unwrap().rooms[0].doors[0].wedge.is_some());
    for line in ["walk 1", "climb-out"] {
        game.rigged(line, &[]);
    }
    game.0.runner.world.insert_resource(Clock::default().dawn_in(365));
    for line in ["enter", "walk 2"] {
        game.rigged(line, &[]);
    }
    assert_eq!(game.view().mode(), Mode::Encounter);
}

#[test]
fn a_far_room_is_one_command_and_the_walk_stops_at_anything_new() {
    let mut game = TestGame::below("1: (doors: {2: Door}), 2: (doors: {3: Door}), 3: (doors: {4: Door}), 4: ()");
    assert_eq!(game.refusal("walk 3"), Refusal::Dungeon(DungeonRefusal::NoSuchDoor));
    for line in ["walk 2", "walk 3", "walk 1"] {
        game.rigged(line, &[]);
    }
    assert_eq!((game.room(), game.view().clock().to_string().as_str()), (Some(1), "06:50"));
    game.rigged("walk 4", &[1]);
    assert_eq!((game.room(), game.view().mode()), (Some(2), Mode::Encounter));
}

#[test]
fn a_party_walks_as_many_feet_in_a_turn_as_its_speed() {
    for (armour, time) in [(None, "06:20"), (Some("plate"), "06:30")] {
        let mut game = TestGame::below("1: (doors: {2: Passage}), 2: (doors: {3: Passage}), 3: ()");
        for id in ["1", "2", "4"] {
            game.change(id, |character| character.equipment.items.clear());
        }
        if let Some(armour) = armour {
            game.wear("1", armour, EquipSlot::Body);
        }
        game.rigged("walk 2", &[]);
        game.rigged("walk 3", &[]);
        assert_eq!((game.room(), game.view().clock().to_string().as_str()), (Some(3), time));
    }
}
