//! These tests check the odds that the house rules work out as examples.

use std::sync::Arc;

use super::test_game::*;
use crate::{
    content::Skill,
    dice::Chance,
    game::{
        engine::Campaign,
        model::{
            Command, DungeonEvent, Event, ItemEvent, Journey, Life, Remains, Scenario, Supplies, Task, TurnAction,
            WildernessEvent,
        },
        rules::wilderness::{foraging, getting_lost},
    },
    region::Direction,
};

fn untrained(letter: char, heads: usize) -> TestGame {
    let mut game = TestGame::of(letter, "");
    for (seat, id) in ["1", "2", "3", "4"].into_iter().enumerate() {
        game.change(id, |character| {
            character.skills.0.retain(|skill| ![Skill::Navigating, Skill::Foraging].contains(skill))
        });
        if seat >= heads {
            game.set_life(id, Life::Dead(Remains::Carried));
        }
    }
    game
}

#[test]
fn the_untrained_are_lost_in_forest_and_find_food_as_worked() {
    let lost =
        |heads| getting_lost::risk(&untrained('f', heads).view().travel(), TurnAction::Move(hex("0605"))).chance();
    assert_eq!((lost(1), lost(1).percent()), (Chance::new(2 * 5, 36), 28));
    assert_eq!((lost(4), lost(4).percent()), (Chance::new(2 * 625, 6 * 1296), 16));
    let food = (foraging::RULE.roll)(&untrained('f', 4).view().travel()).unwrap().chance();
    assert_eq!((food, food.percent()), (Chance::new(1296 - 625, 1296), 52));
}

/// Measures the party's speed as it walks back and forth, with constant weather and no encounters.
fn hexes_a_day(letter: char) -> f64 {
    const DAYS: u32 = 600;
    let scenario = TestGame::of(letter, "").0.scenario().clone();
    let mut content = (*scenario.content).clone();
    content.rules.wilderness.weather_change.0 = 0;
    content.creatures = ron::from_str("{}").unwrap();
    let options = content.rules.options;
    let mut game = TestGame(Campaign::begin(Scenario { content: Arc::new(content), ..scenario }, options).0);
    game.party(|supplies: &mut Supplies| supplies.food.0 = 4 * DAYS);
    let mut hexes = 0;
    while game.view().clock().day() <= DAYS {
        let view = game.view();
        let command = match (view.miles_left().0 == 0 || view.clock().watch().is_dark(), view.is_lost()) {
            (true, _) => Command::Camp,
            (_, true) => Command::Task(Task::Navigate),
            _ => Command::Move(if view.at() == hex("0606") { Direction::North } else { Direction::South }),
        };
        hexes += kinds(&game.0.submit(&command).unwrap()).iter().filter(|&&kind| kind == "moved").count();
    }
    hexes as f64 / f64::from(DAYS)
}

#[test]
fn with_one_navigator_the_party_makes_the_worked_hexes_a_day() {
    for (letter, worked) in [('.', 3.5), ('f', 2.0), ('s', 1.3)] {
        let made = hexes_a_day(letter);
        assert!((made - worked).abs() < 0.11, "{letter}: {made}");
    }
}

/// Plays one command from the same moment with many seeds, as a play-test does.
fn assert_comes_about(mut game: TestGame, line: &str, exact: Chance, outcome: fn(&Event) -> bool) {
    const RUNS: u32 = 3000;
    let moment = game.0.snapshot();
    let hits = (0..RUNS).filter(|&seed| {
        game.0.restore(moment.clone().with_dice_from(seed.into()));
        game.obey(line).iter().any(outcome)
    });
    let percent = 100.0 * hits.count() as f64 / f64::from(RUNS);
    assert!((percent - f64::from(exact.percent())).abs() < 2.5, "{line}: {percent}% against {exact}");
}

#[test]
fn simulated_rates_agree_with_the_exact_odds() {
    assert_comes_about(untrained('f', 4), "move n", Chance::new(2 * 625, 6 * 1296), |event| {
        matches!(event, Event::Wilderness(WildernessEvent::BecameLost(_)))
    });
    // A party that is already lost cannot waste the turn by getting lost again.
    let mut astray = untrained('f', 4);
    astray.party(|journey: &mut Journey| journey.lost = true);
    assert_comes_about(
        astray,
        "forage",
        Chance::new(1296 - 625, 1296),
        |event| matches!(event, Event::Item(ItemEvent::Gained(crate::game::Goods::Food(food))) if food.0 > 0),
    );
    let mut below = TestGame::below("1: (doors: {2: Door}), 2: (doors: {3: Door}), 3: ()");
    below.rigged("walk 2", &[]);
    let odds = below.view().retreat_odds().unwrap().odds();
    assert_comes_about(below, "retreat", Chance::new(odds.0.into(), 6), |event| {
        *event == Event::Dungeon(DungeonEvent::Retreated { clean: true })
    });
}
