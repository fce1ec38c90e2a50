//! The services that each size of settlement offers, and what each costs and does.

use super::test_game::{TestGame, hex, kinds, rolls};
use crate::{
    content::{Gold, SceneEffect, Skill, WeaponMaterial},
    dice::Goal,
    game::model::{Command, Refusal, RollPurpose, StoryStep, Supplies, TownRefusal, Trade, WildernessRefusal},
    journal::{Journal, JournalForm},
};

#[test]
fn what_is_to_be_had_grows_with_the_settlement() {
    let trades = |kind| {
        let game = TestGame::in_a(kind, 0);
        [Trade::Temple, Trade::Sage, Trade::Smith, Trade::Stables, Trade::Trainer]
            .map(|trade| game.view().has_trade(trade).is_ok())
    };
    assert_eq!(
        [trades("hamlet"), trades("village"), trades("town")],
        [[false; 5], [true, true, true, true, false], [true; 5]]
    );
    let mut hamlet = TestGame::in_a("hamlet", 900);
    assert_eq!(hamlet.refusal("buy plate"), Refusal::Town(TownRefusal::NotForSale));
    let potion = hamlet.give("1", "widdershins-sword");
    assert_eq!(hamlet.refusal(&format!("identify {potion}")), Refusal::Town(TownRefusal::TooSmall(Trade::Sage)));
    assert_eq!(TestGame::of('.', "").refusal("stay 1"), Refusal::Town(TownRefusal::NoMarket));
}

#[test]
fn a_priest_charges_a_hundred_a_spell_level_and_only_a_city_raises_the_dead() {
    let mut village = TestGame::in_a("village", 700);
    village.set_hp("1", 1);
    village.play("pray cure-light-wounds 1", &[4]);
    assert_eq!((village.hp("1"), village.gold()), (6, 600));
    village.play("rule 4 hp -30", &[]);
    assert_eq!(village.refusal("pray raise-dead 4"), Refusal::Town(TownRefusal::BeyondTheTemple));

    let mut city = TestGame::in_a("city", 700);
    city.play("rule 4 hp -30", &[]);
    city.play("pray raise-dead 4", &[]);
    assert_eq!((city.hp("4"), city.gold()), (1, 200));
}

#[test]
fn silvering_costs_three_times_the_weight_and_takes_a_week() {
    let mut game = TestGame::in_a("village", 400);
    let sword = game.actor("1", |aldith| aldith.carried()[0].clone());
    game.play(&format!("silver {}", sword.id), &[]);
    assert_eq!(game.gold(), 400 - 3 * sword.weight(game.view().content()).0);
    let make = |game: &TestGame| {
        game.actor("1", |aldith| (aldith.stats.attacks[0].name.clone(), aldith.stats.attacks[0].make))
    };
    game.play("stay 6", &[6; 36]);
    assert_eq!(make(&game), ("fist".into(), WeaponMaterial::Ordinary));
    game.play("stay 1", &[6; 6]);
    assert_eq!(make(&game), ("sword".into(), WeaponMaterial::Silver));
}

#[test]
fn odds_of_n_in_six_take_n_good_weeks_each_failing_n_times_in_ten() {
    let mut game = TestGame::in_a("town", 1700);
    let week = |game: &mut TestGame, face| {
        let events = game.play("train 1 tracking", &[&[face][..], &[6; 42]].concat());
        assert_eq!(rolls(&events, RollPurpose::Training)[0].goal, Some(Goal::AtLeast(3)));
        game.skill("1", Skill::Tracking)
    };
    assert_eq!(game.figure("train 1 tracking", "Success"), "80%");
    assert_eq!([week(&mut game, 3), week(&mut game, 2), week(&mut game, 10)], [1, 1, 2]);
    assert_eq!((game.view().clock().day(), game.gold()), (22, 1700 - 3 * (500 + 28)));
    assert_eq!(game.figure("train 1 tracking", "Success"), "70%");
}

#[test]
fn restocking_buys_only_what_is_lacking_and_weeks_pass_as_one_entry() {
    let mut game = TestGame::in_a("hamlet", 300);
    assert_eq!(game.refusal("restock 7"), Refusal::Town(TownRefusal::Stocked));
    game.play("restock 9", &[]);
    assert_eq!((game.view().supplies.food.0, game.gold()), (36, 292));
    assert_eq!(game.refusal("stay 365"), Refusal::Town(TownRefusal::TooLong(364)));
    let events = game.obey("stay 28");
    let mut journal = Journal::default();
    journal.record(&events, game.0.scenario(), JournalForm::Account);
    assert_eq!((game.view().clock().day(), game.view().supplies.food.0, game.gold()), (29, 36, 180));
    assert!(
        matches!(journal.entries(), [entry] if entry.lines.iter().filter(|line| !line.text().is_empty()).count() == 1),
        "{journal:?}"
    );
}

#[test]
fn a_guide_keeps_the_way_for_a_week() {
    let mut game = TestGame::in_a("hamlet", 200);
    game.play("hire guide", &[]);
    assert_eq!(game.figure("move n", "Lost"), "0%");
    assert!(kinds(&game.obey("stay 7")).contains(&"guide_left"));
    assert_ne!(game.figure("move n", "Lost"), "0%");
}

#[test]
fn a_mule_carries_treasure_and_mounts_raise_the_pace() {
    let mut game = TestGame::in_a("village", 2400);
    assert_eq!(game.view().miles_a_day().0, 12);
    game.play("buy mule", &[]);
    assert_eq!(game.view().miles_a_day().0, 24);
    game.play("buy mounts", &[]);
    assert_eq!((game.view().miles_a_day().0, game.gold()), (36, 2400 - 30 - 4 * 75));
}

#[test]
fn a_boat_crosses_water_and_waits_where_it_lands() {
    let mut game = TestGame::on(
        &[".", "~", ".", "."].map(String::from),
        r#"start: "0101", hexes: {"0101": (sites: [(kind: "hamlet")])}"#,
        1,
    );
    game.party(|supplies: &mut Supplies| supplies.gold = Gold(100));
    assert_eq!(game.refusal("move s"), Refusal::Wilderness(WildernessRefusal::Water));
    game.play("buy boat", &[]);
    assert_eq!(game.view().route(hex("0104")).unwrap().len(), 4);
    for _ in 0..3 {
        game.play("move s", &super::test_game::SAFE);
    }
    assert_eq!((game.view().at(), game.view().boat()), (hex("0104"), Some(hex("0103"))));
    assert_eq!(TestGame::in_a("city", 100).refusal("buy boat"), Refusal::Town(TownRefusal::NoLanding));
}

#[test]
fn a_missile_weapon_can_be_silvered() {
    let mut game = TestGame::in_a("village", 400);
    let bow = game.give("1", "short-bow");
    assert_eq!(game.view().check(&Command::parse(&format!("silver {bow}"), |_| None).unwrap()), Ok(()));
}

#[test]
fn a_settlement_can_spare_only_so_much_food_in_a_week() {
    for (kind, stock) in [("hamlet", 10), ("village", 20), ("town", 40)] {
        let mut game = TestGame::in_a(kind, 300);
        game.play("restock 100", &[]);
        assert_eq!((game.view().supplies.food.0, game.gold()), (28 + stock, 300 - stock), "{kind}");
        assert_eq!(game.refusal("buy food"), Refusal::Town(TownRefusal::NoFoodToSpare));
        game.obey("stay 7");
        game.answer_all();
        game.obey("restock 100");
        assert_eq!(game.view().supplies.food.0, 28 + 2 * stock, "{kind}");
    }
}

#[test]
fn a_scene_does_not_lose_a_party_that_has_a_guide() {
    for has_a_guide in [false, true] {
        let mut game = TestGame::in_a("hamlet", 200);
        if has_a_guide {
            game.play("hire guide", &[]);
        }
        game.run(StoryStep::ApplyEffect("1".parse().unwrap(), SceneEffect::Lost), &[]);
        assert_eq!(game.view().is_lost(), !has_a_guide);
    }
}
