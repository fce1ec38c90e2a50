//! The turn's order, miles, sleep, weather and food.

use super::test_game::*;
use crate::{
    content::{Miles, Rations},
    game::model::{Event, Journey, Refusal, RollPurpose, WildernessRefusal},
};

const NIGHT_IN_CAMP: [u32; 12] = [6, 20, 6, 20, 6, 20, 6, 20, 6, 20, 6, 20];

#[test]
fn each_terrain_has_its_miles_difficulty_and_danger() {
    let table = [(".,", 6, 1, 1), ("fhbt", 9, 2, 2), ("d", 9, 3, 2), ("M", 12, 2, 3), ("sjF", 12, 3, 3)];
    for (letters, miles, difficulty, danger) in table {
        for letter in letters.chars() {
            let mut game = TestGame::of(letter, "");
            let events = game.play("move n", &SAFE);
            assert_eq!(game.view().miles_left(), Miles(24 - miles), "{letter}");
            let goal = |purpose| rolls(&events, purpose)[0].goal;
            assert_eq!(goal(RollPurpose::Straying), Some(crate::dice::Goal::AtMost(difficulty)), "{letter}");
            assert_eq!(goal(RollPurpose::Encounter), Some(crate::dice::Goal::AtMost(danger + 2)), "{letter}");
        }
    }
}

#[test]
fn a_turn_rolls_weather_way_and_encounter_then_describes_then_records() {
    let mut game = TestGame::of('.', "");
    let events = game.play("move n", &[1, 1, 6, 20]);
    let shown = events.iter().filter_map(|event| match event {
        Event::Roll { purpose: RollPurpose::GmOnly(_), .. } => None,
        Event::Roll { purpose, .. } => Some(format!("{purpose:?}")),
        other => Some(crate::journal::kind_of(other).into()),
    });
    assert_eq!(
        shown.collect::<Vec<_>>(),
        ["turn_began", "Weather", "Straying", "Encounter", "moved", "entered", "weather_changed"]
    );
    assert_eq!((game.view().at(), game.view().clock().hour()), (hex("0605"), 10));
}

#[test]
fn an_interrupted_turn_is_recorded_once_and_afterwards() {
    let mut game = TestGame::of('.', r#"hexes: {"0604": (sites: [(kind: "den", lair: "ox")])}"#);
    // These faces give a real encounter from the lair, with three oxen that are not surprised and whose reaction is
    // unsure.
    let oxen = [&[6, 6, 1, 6, 1, 1][..], &[8; 3], &[10; 7], &[3; 4], &[4, 4]].concat();
    game.play("move n", &oxen);
    assert_eq!((game.view().clock().hour(), game.view().miles_left()), (6, Miles(24)));
    game.play("leave", &[]);
    assert_eq!((game.view().clock().hour(), game.view().miles_left()), (10, Miles(18)));
}

#[test]
fn miles_that_fall_short_go_toward_a_move_whose_lost_check_waits_for_the_last() {
    let mut game = TestGame::of('f', "");
    game.play("move n", &SAFE);
    game.play("move s", &SAFE);
    assert!(kinds(&game.play("move n", &QUIET)).contains(&"unfinished"));
    assert_eq!(
        (game.view().at(), game.refusal("forage")),
        (hex("0606"), Refusal::Wilderness(WildernessRefusal::NoMiles))
    );
    game.play("camp", &NIGHT_IN_CAMP[..6]);
    assert_eq!((game.view().clock().day(), game.view().clock().hour(), game.view().miles_left()), (2, 6, Miles(24)));
    assert_eq!(game.figure("move n", "Cost"), "1 turn, 3 miles");
    game.play("move n", &SAFE);
    assert_eq!((game.view().at(), game.view().miles_left()), (hex("0605"), Miles(21)));
}

#[test]
fn giving_up_an_action_forfeits_its_miles() {
    let mut game = TestGame::of('f', "");
    game.party(|journey: &mut Journey| journey.miles_today = Miles(18));
    game.play("move n", &QUIET);
    game.play("camp", &NIGHT_IN_CAMP[..10]);
    game.play("navigate", &QUIET);
    assert_eq!(game.figure("move n", "Cost"), "1 turn, 9 miles");
}

#[test]
fn a_forced_march_adds_half_and_costs_the_next_day() {
    let mut game = TestGame::of('.', "");
    game.play("march", &[]);
    assert_eq!(
        (game.view().miles_left(), game.refusal("march")),
        (Miles(36), Refusal::Wilderness(WildernessRefusal::MarchForced))
    );
    game.play("camp", &NIGHT_IN_CAMP);
    assert_eq!(
        (game.refusal("move n"), game.refusal("march")),
        (Refusal::Wilderness(WildernessRefusal::NoMiles), Refusal::Wilderness(WildernessRefusal::MarchForced))
    );
    game.play("camp", &NIGHT_IN_CAMP);
    assert_eq!(game.view().miles_left(), Miles(24));
}

#[test]
fn a_day_without_sleep_exhausts_the_party_until_it_sleeps() {
    let mut game = TestGame::of('.', "");
    game.play("march", &[]);
    for way in ["n", "s", "n", "s", "n", "s"] {
        game.play(&format!("move {way}"), &SAFE);
    }
    assert!(game.view().fatigue().exhausted);
    game.party(|journey: &mut Journey| *journey = Journey::starting_at(journey.at));
    // Each forager throws two dice, and the worse is kept.
    let events = game.play("forage", &[6, 6, 1, 6, 1, 6, 1, 6, 1, 6, 20]);
    assert!(kinds(&events).contains(&"task_failed"));
    game.play("rest", &NIGHT_IN_CAMP[..4]);
    assert!(!game.view().fatigue().exhausted);
}

#[test]
fn eight_hours_of_rest_heal_a_hit_die_and_constitution_once_a_day() {
    let mut game = TestGame::of('.', "");
    game.set_hp("1", 2);
    let events = game.play("rest", &[6, 20, 6, 20, 5]);
    assert_eq!((rolls(&events, RollPurpose::Healing)[0].dice.sides(), game.hp("1")), (8, 2 + 5 + 1));
    game.play("rest", &NIGHT_IN_CAMP[..4]);
    assert_eq!(game.hp("1"), 8);
}

#[test]
fn fresh_food_heals_two_for_each_level_once_a_day_and_adds_nothing_to_sleep() {
    let mut game = TestGame::of('.', "");
    game.set_hp("1", 2);
    for _ in 0..2 {
        game.play("forage", &[6, 6, 1, 6, 6, 6, 20, 1, 1]);
        assert_eq!(game.hp("1"), 2 + 2 * 2);
    }
    game.play("rest", &[6, 20, 6, 20, 1]);
    assert_eq!(game.hp("1"), 6 + 1 + 1);
}

#[test]
fn rest_heals_at_least_one() {
    let mut game = TestGame::of('.', "");
    game.set_hp("3", 2);
    game.edit("3", |actor| actor.get_mut::<crate::content::Abilities>().unwrap().constitution = 3);
    game.play("rest", &[6, 20, 6, 20, 1]);
    assert_eq!(game.hp("3"), 3);
}

#[test]
fn a_fight_breaks_the_rest_and_a_peaceful_meeting_does_not() {
    let slept_after = |answer: &[(&str, &[u32])]| {
        let mut game = TestGame::of('.', r#"hexes: {"0604": (sites: [(kind: "den", lair: "ox")])}"#);
        game.play("rest", &[&[6, 20, 6, 1, 6, 1, 1][..], &[8; 3], &[10; 7], &[3; 4], &[4, 4]].concat());
        for (line, faces) in answer {
            game.play(line, faces);
        }
        assert_eq!(game.view().clock().hour(), 14);
        game.view().fatigue().slept_today
    };
    assert!(slept_after(&[("leave", &[])]));
    assert!(!slept_after(&[("fight", &[]), ("ready", &PARTY_FIRST), ("retreat", &[1])]));
}

#[test]
fn weather_drifts_to_a_neighbour_in_season() {
    let mut seen = std::collections::BTreeSet::new();
    for face in 1..40 {
        let mut game = TestGame::of('.', "season: Summer");
        game.play("navigate", &[1, face, 20]);
        seen.insert(game.view().weather().name.clone());
    }
    assert!(seen.contains("light rain") && !seen.contains("snow") && !seen.contains("stormy weather"), "{seen:?}");
}

#[test]
fn fog_and_storms_add_difficulty_and_storms_and_snow_add_miles() {
    for (weather, difficulty, miles) in [("fog", 3, 9), ("storm", 3, 12), ("snow", 2, 12), ("clear", 2, 9)] {
        let mut game = TestGame::of('f', "");
        game.weather(weather);
        let events = game.play("move n", &SAFE);
        assert_eq!(
            rolls(&events, RollPurpose::Straying)[0].goal,
            Some(crate::dice::Goal::AtMost(difficulty)),
            "{weather}"
        );
        assert_eq!(game.view().miles_left(), Miles(24 - miles), "{weather}");
    }
}

#[test]
fn hunger_stops_healing_and_wounds_from_the_third_day() {
    let mut game = TestGame::of('.', "");
    game.food(4);
    game.play("camp", &NIGHT_IN_CAMP);
    assert_eq!(game.view().supplies.food, Rations(0));
    game.play("camp", &NIGHT_IN_CAMP);
    game.set_hp("1", 10);
    game.play("camp", &NIGHT_IN_CAMP);
    assert_eq!(game.hp("1"), 10);
    game.play("camp", &NIGHT_IN_CAMP);
    assert_eq!((game.hp("1"), game.hp("2")), (9, 9));
    game.food(5);
    assert_eq!(game.view().supplies.food, Rations(1), "the hungry eat at once");
}
