//! Wearing, carrying, identifying and trading items, and the treasure types.

use super::test_game::*;
use crate::{
    content::{Content, EquipmentBan, Gold},
    dice::{Dice, Stream},
    game::{
        model::{EquipSlot, GroundItems, ItemRefusal, Loot, Refusal, Supplies, TownRefusal},
        rules::items::treasure,
    },
};

fn in_town(gold: u32) -> TestGame {
    let mut game = TestGame::of('.', r#"hexes: {"0606": (sites: [(kind: "village")])}"#);
    game.party(|supplies: &mut Supplies| supplies.gold = Gold(gold));
    game
}

#[test]
fn any_class_uses_any_weapon_unless_its_faith_forbids_it() {
    let mut game = TestGame::of('.', "");
    let [hers, his] = ["3", "2"].map(|id| game.give(id, "two-handed-sword"));
    game.play(&format!("equip {hers}"), &[]);
    assert_eq!(game.actor("3", |ilvane| ilvane.stats.attacks[0].damage.sides()), 10);
    assert_eq!(
        game.refusal(&format!("equip {his}")),
        Refusal::Item(ItemRefusal::Banned("Brother Osk".into(), EquipmentBan::Edges))
    );
}

#[test]
fn two_hands_on_a_weapon_leave_none_for_a_shield() {
    let mut game = TestGame::of('.', "");
    let sword = game.give("4", "two-handed-sword");
    game.play(&format!("give {sword} 1"), &[]);
    game.play(&format!("equip {sword}"), &[]);
    assert_eq!(game.actor("1", |aldith| (aldith.has_shield(), aldith.armour_class())), (false, 14));
}

#[test]
fn nobody_carries_more_than_sixteen_hundred_coins_and_what_is_left_stays() {
    let mut game = TestGame::of('.', "");
    let plates = [(); 3].map(|()| game.give("3", "plate"));
    game.play(&format!("give {} 1", plates[0]), &[]);
    assert_eq!(game.refusal(&format!("give {} 1", plates[1])), Refusal::Item(ItemRefusal::TooHeavy));

    game.party(|supplies: &mut Supplies| (supplies.gold, supplies.found) = (Gold(10_000), Gold(10_000)));
    assert!(game.view().loads().iter().all(|load| load.total().0 == 1600));
    let heap = game.view().on_the_ground()[0].clone();
    assert_eq!(heap.worth(game.view().content()) + game.view().supplies.gold, Gold(10_000));
    assert_eq!(game.refusal(&format!("take {}", heap.id)), Refusal::Item(ItemRefusal::TooHeavy));
    let purse = game.view().supplies.gold;
    game.play(&format!("drop {}", plates[2]), &[]);
    game.play(&format!("take {}", heap.id), &[]);
    assert_eq!(game.view().supplies.gold, purse + Gold(500));
}

#[test]
fn a_thing_is_unknown_until_it_is_tried_or_identified_for_a_fee() {
    let mut game = in_town(1050);
    let fees = ["speed-potion", "scroll-of-light", "sword-1", "luck-ring", "lodestone"].map(|kind| {
        let thing = game.give("1", kind);
        let before = game.view().supplies.gold;
        assert_eq!(game.refusal(&format!("sell {thing}")), Refusal::Town(TownRefusal::Unidentified));
        game.play(&format!("identify {thing}"), &[]);
        assert!(game.view().known_item(thing).is_some());
        (before - game.view().supplies.gold).0
    });
    assert_eq!(fees, [50, 100, 200, 300, 400]);
    let sword = game.give("1", "sword-2");
    assert!(kinds(&game.play(&format!("equip {sword}"), &[])).contains(&"identified"));
}

#[test]
fn what_is_cursed_stays_on() {
    let mut game = TestGame::of('.', "");
    game.wear("1", "widdershins-sword", EquipSlot::Hand);
    let cursed = game.actor("1", |aldith| aldith.wearing(EquipSlot::Hand).unwrap().id);
    let plain = game.give("1", "axe");
    for line in
        [format!("stow {cursed}"), format!("drop {cursed}"), format!("give {cursed} 4"), format!("equip {plain}")]
    {
        assert!(matches!(game.refusal(&line), Refusal::Item(ItemRefusal::Cursed(_))), "{line}");
    }
}

#[test]
fn nothing_sells_for_more_than_it_costs() {
    for (kind, _) in Content::built_in().items.iter().filter(|(_, item)| item.sold) {
        let mut game = in_town(300);
        game.play(&format!("buy {kind}"), &[]);
        let bought = game.view().actors.party().flat_map(|actor| actor.items()).map(|thing| thing.id.0).max().unwrap();
        game.play(&format!("sell {bought}"), &[]);
        assert!(game.view().supplies.gold < Gold(300), "{kind}");
    }
}

#[test]
fn each_treasure_type_averages_what_the_base_game_says() {
    let content = Content::built_in();
    let mut dice = Dice::new(1, Stream::Play);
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
        let mut haul = Loot::default();
        for _ in 0..3000 {
            treasure::add_treasure(&mut haul, &letter.into(), 1, &content, &mut dice);
        }
        let things = haul.0.into_iter().map(|(kind, measure)| GroundItems::default().new_item(&kind, measure));
        let total: u32 =
            things.filter(|thing| thing.data(&content).is_valuable()).map(|thing| thing.worth(&content).0).sum();
        assert!((total / 3000).abs_diff(expected) <= expected / 5 + 1, "{letter} averages {}", total / 3000);
    }
}

#[test]
fn savings_weigh_little_but_treasure_on_its_way_home_is_all_coin() {
    let mut game = TestGame::of('.', "");
    game.party(|supplies: &mut Supplies| supplies.gold = Gold(50_000));
    assert_eq!(game.gold(), 50_000);
    game.party(|supplies: &mut Supplies| (supplies.gold, supplies.found) = (Gold(70_000), Gold(20_000)));
    assert!((50_000..55_000).contains(&game.gold()), "{}", game.gold());
}
