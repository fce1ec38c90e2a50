//! What gold can build, and what each work changes.

use super::test_game::{QUIET, TestGame, kinds};
use crate::{
    content::{Condition, Gold, Rations},
    game::model::{BuildRefusal, Clock, Refusal, Supplies, TownRefusal},
};

fn rich(hexes: &str) -> TestGame {
    let mut game = TestGame::of('.', &format!("hexes: {{{hexes}}}"));
    game.party(|supplies: &mut Supplies| supplies.gold = Gold(9000));
    game
}

fn build(game: &mut TestGame, work: &str) {
    assert!(kinds(&game.rigged(&format!("build {work}"), &QUIET.repeat(12))).contains(&"built"));
    game.answer_all();
}

fn at_a_base() -> TestGame {
    let mut game = rich(r#""0606": (sites: [(kind: "den", lair: "ox", gold: 0, text: "Rank.")])"#);
    assert_eq!(game.refusal("build base"), Refusal::Build(BuildRefusal::NothingToClaim));
    assert_eq!(game.refusal("build lodge"), Refusal::Build(BuildRefusal::NoBase));
    game.clear_the_lair();
    game.answer_all();
    build(&mut game, "base");
    game
}

#[test]
fn treasure_earns_its_experience_at_a_base_and_nobody_is_lost_there() {
    let mut game = at_a_base();
    let before = game.xp("1");
    game.party(|supplies: &mut Supplies| supplies.found = Gold(400));
    game.obey("march");
    assert_eq!(game.xp("1"), before + 110);
    assert_eq!(game.figure("forage", "Lost"), "0%");
}

#[test]
fn a_store_sells_supplies_and_a_palisade_keeps_out_wanderers() {
    let mut game = at_a_base();
    assert_eq!(game.refusal("buy food"), Refusal::Town(TownRefusal::NotForSale));
    build(&mut game, "store");
    assert!(kinds(&game.obey("buy food")).contains(&"gained"));
    build(&mut game, "palisade");
    assert_eq!(game.figure("forage", "Encounter"), "0%");
}

#[test]
fn sleep_in_a_lodge_heals_fully_and_at_a_shrine_blesses() {
    let mut game = at_a_base();
    build(&mut game, "lodge");
    game.set_hp("1", 1);
    build(&mut game, "shrine");
    game.rigged("camp", &QUIET.repeat(12));
    assert_eq!(game.hp("1"), game.actor("1", |aldith| aldith.health.hit_points.most));
    assert!(game.actor("1", |aldith| aldith.has_condition(Condition::Blessed(1))));
}

#[test]
fn a_watchtower_maps_three_hexes_round() {
    let mut game = at_a_base();
    build(&mut game, "watchtower");
    assert_eq!(game.view().known_hexes().count(), 37);
}

#[test]
fn a_trail_cannot_be_lost_and_a_bridge_passes_a_hazard() {
    let mut game = rich(r#""0605": (hazard: "scarp")"#);
    game.play("move n", &[6, 6, 20]);
    assert_ne!(game.figure("move s", "Lost"), "0%");
    build(&mut game, "trail");
    assert_eq!(game.figure("move s", "Lost"), "0%");
    assert!(!game.choices().contains(&"move n".into()));
    build(&mut game, "bridge");
    assert!(game.choices().contains(&"move n".into()));
}

#[test]
fn a_cache_is_filled_by_the_next_week_and_opened_only_when_food_is_short() {
    let mut game = rich("");
    build(&mut game, "cache");
    game.food(3);
    game.obey("rank 1 2");
    assert_eq!(game.view().supplies.food, Rations(3));
    game.food(28);
    game.party(|clock: &mut Clock| *clock = clock.after_hours(7 * 24));
    game.obey("rank 1 2");
    assert_eq!(game.view().supplies.food, Rations(28));
    game.food(3);
    game.obey("rank 1 2");
    assert_eq!(game.view().supplies.food, Rations(3 + 56));
    assert_eq!(game.view().works().count(), 0);
}

#[test]
fn building_earns_half_its_price_in_experience() {
    let mut game = rich("");
    let before = game.xp("1");
    let events = game.rigged("build cache", &QUIET.repeat(12));
    assert!(kinds(&events).contains(&"built"));
    // Each of four has a quarter, and up to 15% more for the prime ability.
    assert!((25..=28).contains(&(game.xp("1") - before)));
}
