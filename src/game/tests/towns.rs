//! What a settlement offers by its size, and what each service costs and does.

use super::scene::{Scene, hex, kinds, rolls};
use crate::{
    content::{Gold, Make, Skill},
    dice::Goal,
    game::{Command, Purpose, Refusal, Trade, character::Supplies},
    journal::Journal,
};

#[test]
fn what_is_to_be_had_grows_with_the_settlement() {
    let trades = |kind| {
        let scene = Scene::in_a(kind, 0);
        [Trade::Temple, Trade::Sage, Trade::Smith, Trade::Stables, Trade::Trainer]
            .map(|trade| scene.view().has_trade(trade).is_ok())
    };
    assert_eq!(
        [trades("hamlet"), trades("village"), trades("town")],
        [[false; 5], [true, true, true, true, false], [true; 5]]
    );
    let mut hamlet = Scene::in_a("hamlet", 900);
    assert_eq!(hamlet.refusal("buy plate"), Refusal::NotForSale);
    let potion = hamlet.give("1", "widdershins-sword");
    assert_eq!(hamlet.refusal(&format!("identify {potion}")), Refusal::TooSmall(Trade::Sage));
    assert_eq!(Scene::of('.', "").refusal("stay 1"), Refusal::NoMarket);
}

#[test]
fn a_priest_charges_a_hundred_a_spell_level_and_only_a_city_raises_the_dead() {
    let mut village = Scene::in_a("village", 700);
    village.set_hp("1", 1);
    village.play("pray cure-light-wounds 1", &[4]);
    assert_eq!((village.hp("1"), village.gold()), (6, 600));
    village.play("rule 4 hp -30", &[]);
    assert_eq!(village.refusal("pray raise-dead 4"), Refusal::BeyondTheTemple);

    let mut city = Scene::in_a("city", 700);
    city.play("rule 4 hp -30", &[]);
    city.play("pray raise-dead 4", &[]);
    assert_eq!((city.hp("4"), city.gold()), (1, 200));
}

#[test]
fn silvering_costs_three_times_the_weight_and_takes_a_week() {
    let mut scene = Scene::in_a("village", 400);
    let sword = scene.actor("1", |aldith| aldith.things()[0].clone());
    scene.play(&format!("silver {}", sword.id), &[]);
    assert_eq!(scene.gold(), 400 - 3 * sword.weight(scene.view().content()).0);
    let make = |scene: &Scene| {
        scene.actor("1", |aldith| (aldith.prowess.attacks[0].name.clone(), aldith.prowess.attacks[0].make))
    };
    scene.play("stay 6", &[6; 36]);
    assert_eq!(make(&scene), ("fist".into(), Make::Ordinary));
    scene.play("stay 1", &[6; 6]);
    assert_eq!(make(&scene), ("sword".into(), Make::Silver));
}

#[test]
fn odds_of_n_in_six_take_n_good_weeks_each_failing_n_times_in_ten() {
    let mut scene = Scene::in_a("town", 1700);
    let week = |scene: &mut Scene, face| {
        let events = scene.play("train 1 tracking", &[&[face][..], &[6; 42]].concat());
        assert_eq!(rolls(&events, Purpose::Training)[0].goal, Some(Goal::AtLeast(3)));
        scene.actor("1", |aldith| aldith.sheet.unwrap().skill(Skill::Tracking, scene.view().content()).0)
    };
    assert_eq!(scene.figure("train 1 tracking", "Success"), "80%");
    assert_eq!([week(&mut scene, 3), week(&mut scene, 2), week(&mut scene, 10)], [1, 1, 2]);
    assert_eq!((scene.view().clock().day(), scene.gold()), (22, 1700 - 3 * (500 + 28)));
    assert_eq!(scene.figure("train 1 tracking", "Success"), "70%");
}

#[test]
fn restocking_buys_only_what_is_lacking_and_weeks_pass_as_one_entry() {
    let mut scene = Scene::in_a("hamlet", 300);
    assert_eq!(scene.refusal("restock 7"), Refusal::Stocked);
    scene.play("restock 10", &[]);
    assert_eq!((scene.view().supplies.food.0, scene.gold()), (40, 288));
    assert_eq!(scene.refusal("stay 365"), Refusal::TooLong(364));
    let (events, mut journal) = (scene.obey("stay 28"), Journal::default());
    journal.record(&events, scene.0.setting());
    assert_eq!((scene.view().clock().day(), scene.view().supplies.food.0, scene.gold()), (29, 40, 176));
    assert!(matches!(journal.entries(), [entry] if entry.lines.len() == 2), "{journal:?}");
}

#[test]
fn a_guide_keeps_the_way_for_a_week() {
    let mut scene = Scene::in_a("hamlet", 200);
    scene.play("hire guide", &[]);
    assert_eq!(scene.figure("move n", "Lost"), "0%");
    assert!(kinds(&scene.obey("stay 7")).contains(&"guide_left"));
    assert_ne!(scene.figure("move n", "Lost"), "0%");
}

#[test]
fn a_mule_carries_treasure_and_mounts_raise_the_pace() {
    let mut scene = Scene::in_a("village", 2400);
    assert_eq!(scene.view().miles_a_day().0, 12);
    scene.play("buy mule", &[]);
    assert_eq!(scene.view().miles_a_day().0, 24);
    scene.play("buy mounts", &[]);
    assert_eq!((scene.view().miles_a_day().0, scene.gold()), (48, 2400 - 30 - 4 * 75));
}

#[test]
fn a_boat_crosses_water_and_waits_where_it_lands() {
    let mut scene = Scene::on(
        &[".", "~", ".", "."].map(String::from),
        r#"start: "0101", hexes: {"0101": (sites: [(kind: "hamlet")])}"#,
        1,
    );
    scene.party(|supplies: &mut Supplies| supplies.gold = Gold(100));
    assert_eq!(scene.refusal("move s"), Refusal::Water);
    scene.play("buy boat", &[]);
    assert_eq!(scene.view().route(hex("0104")).unwrap().len(), 4);
    for _ in 0..3 {
        scene.play("move s", &super::scene::SAFE);
    }
    assert_eq!((scene.view().at(), scene.view().journey().boat), (hex("0104"), Some(hex("0103"))));
    assert_eq!(Scene::in_a("city", 100).refusal("buy boat"), Refusal::NoLanding);
}

#[test]
fn a_missile_weapon_can_be_silvered() {
    let mut scene = Scene::in_a("village", 400);
    let bow = scene.give("1", "short-bow");
    assert_eq!(scene.view().check(&Command::parse(&format!("silver {bow}"), |_| None).unwrap()), Ok(()));
}
