//! Wearing, carrying, knowing and trading things, and the treasure types.

use super::scene::*;
use crate::{
    content::{Ban, Content, Gold},
    dice::{Dice, Stream},
    game::{
        Place, Refusal, Thing, ThingId,
        character::Supplies,
        gear::{Haul, roll_treasure},
    },
};

fn in_town(gold: u32) -> Scene {
    let mut scene = Scene::of('.', r#"hexes: {"0606": (sites: [(kind: "village")])}"#);
    scene.party(|supplies: &mut Supplies| supplies.gold = Gold(gold));
    scene
}

#[test]
fn any_class_uses_any_weapon_unless_its_faith_forbids_it() {
    let mut scene = Scene::of('.', "");
    let [hers, his] = ["3", "2"].map(|id| scene.give(id, "two-handed-sword"));
    scene.play(&format!("equip {hers}"), &[]);
    assert_eq!(scene.actor("3", |ilvane| ilvane.prowess.attacks[0].damage.sides()), 10);
    assert_eq!(scene.refusal(&format!("equip {his}")), Refusal::Banned("Brother Osk".into(), Ban::Edges));
}

#[test]
fn two_hands_on_a_weapon_leave_none_for_a_shield() {
    let mut scene = Scene::of('.', "");
    let sword = scene.give("4", "two-handed-sword");
    scene.play(&format!("give {sword} 1"), &[]);
    scene.play(&format!("equip {sword}"), &[]);
    assert_eq!(scene.actor("1", |aldith| (aldith.has_shield(), aldith.armour_class())), (false, 14));
}

#[test]
fn nobody_carries_more_than_sixteen_hundred_coins_and_what_is_left_stays() {
    let mut scene = in_town(0);
    let plates = [(); 3].map(|()| scene.give("3", "plate"));
    scene.play(&format!("give {} 1", plates[0]), &[]);
    assert_eq!(scene.refusal(&format!("give {} 1", plates[1])), Refusal::TooHeavy);

    scene.party(|supplies: &mut Supplies| supplies.gold = Gold(10_000));
    assert!(scene.view().loads().iter().all(|load| load.total().0 == 1600));
    let heap = scene.view().ground()[0].clone();
    assert_eq!(heap.worth(scene.view().content()) + scene.view().supplies.gold, Gold(10_000));
    assert_eq!(scene.refusal(&format!("take {}", heap.id)), Refusal::TooHeavy);
    let purse = scene.view().supplies.gold;
    scene.play(&format!("drop {}", plates[2]), &[]);
    scene.play(&format!("take {}", heap.id), &[]);
    assert_eq!(scene.view().supplies.gold, purse + Gold(500));
}

#[test]
fn a_thing_is_unknown_until_it_is_tried_or_identified_for_a_fee() {
    let mut scene = in_town(1050);
    let fees = ["speed-potion", "scroll-of-light", "sword-1", "luck-ring", "lodestone"].map(|kind| {
        let (thing, before) = (scene.give("1", kind), scene.view().supplies.gold);
        assert_eq!(scene.refusal(&format!("sell {thing}")), Refusal::Unidentified);
        scene.play(&format!("identify {thing}"), &[]);
        assert!(scene.view().known_item(thing).is_some());
        (before - scene.view().supplies.gold).0
    });
    assert_eq!(fees, [50, 100, 200, 300, 400]);
    let sword = scene.give("1", "sword-2");
    assert!(kinds(&scene.play(&format!("equip {sword}"), &[])).contains(&"identified"));
}

#[test]
fn what_is_cursed_stays_on() {
    let mut scene = Scene::of('.', "");
    scene.wear("1", "widdershins-sword", Place::Hand);
    let (cursed, plain) = (scene.actor("1", |aldith| aldith.wearing(Place::Hand).unwrap().id), scene.give("1", "axe"));
    for line in
        [format!("stow {cursed}"), format!("drop {cursed}"), format!("give {cursed} 4"), format!("equip {plain}")]
    {
        assert!(matches!(scene.refusal(&line), Refusal::Cursed(_)), "{line}");
    }
}

#[test]
fn nothing_sells_for_more_than_it_costs() {
    for (kind, _) in Content::built_in().items.iter().filter(|(_, item)| item.sold) {
        let mut scene = in_town(300);
        scene.play(&format!("buy {kind}"), &[]);
        let bought =
            scene.view().company.party().flat_map(|actor| actor.things()).map(|thing| thing.id.0).max().unwrap();
        scene.play(&format!("sell {bought}"), &[]);
        assert!(scene.view().supplies.gold < Gold(300), "{kind}");
    }
}

#[test]
fn each_treasure_type_averages_what_the_base_game_says() {
    let (content, mut dice) = (Content::built_in(), Dice::new(1, Stream::Play));
    let averages = [
        ("A", 18_000),
        ("B", 2_000),
        ("C", 1_000),
        ("D", 3_900),
        ("E", 2_300),
        ("F", 7_700),
        ("G", 23_000),
        ("H", 60_000),
        ("I", 11_000),
        ("J", 25),
        ("K", 180),
        ("L", 240),
        ("M", 50_000),
        ("R", 3),
        ("S", 5),
        ("T", 17),
        ("U", 160),
        ("V", 330),
    ];
    for (letter, expected) in averages {
        let mut haul = Haul::default();
        for _ in 0..3000 {
            roll_treasure(&content.treasures[letter], 1, &content, &mut dice, &mut haul);
        }
        let things = haul.0.into_iter().map(|(kind, measure)| Thing {
            id: ThingId(0),
            kind,
            measure,
            place: None,
            found: Gold(0),
            issued: false,
            name: None,
        });
        let total: u32 =
            things.filter(|thing| thing.item(&content).is_valuable()).map(|thing| thing.worth(&content).0).sum();
        assert!((total / 3000).abs_diff(expected) <= expected / 5 + 1, "{letter} averages {}", total / 3000);
    }
}
