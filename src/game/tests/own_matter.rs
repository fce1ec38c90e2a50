//! A GM's own tables, creatures, rumours and quests, in play.

use super::scene::Scene;
use crate::game::{Event, LeadKind, steps::Step};

const TABLES: &str = r#"
    creatures: {"mudkin": (name: "mudkin", plural: "mudkin", icon: "rat", nature: People, hit_dice: "2d8", armour_class: 13, speed: 90, morale: 8, attacks: 2, damage: "1d4", most: 6)},
    tables: [
        (name: "Plain", terrains: ["plains"], dice: "1d2", entries: [(up_to: 1, text: "A bell."), (up_to: 2, text: "Mudkin", creature: "mudkin", number: "1d3")]),
        (name: "Here", hexes: ["0605"], dice: "1d1", entries: [(up_to: 1, text: "A drum.")]),
    ]"#;

#[test]
fn the_smallest_area_s_table_is_rolled_or_else_the_terrain_s() {
    let mut scene = Scene::of('.', TABLES);
    assert!(scene.run(Step::Wander, &[1]).contains(&Event::Happened("A bell.".into())) && scene.view().met().is_none());
    scene.go("0605", &[]);
    assert!(scene.run(Step::Wander, &[1]).contains(&Event::Happened("A drum.".into())));
    scene.go("0606", &[]);
    scene.rigged("rest", &[6, 1, 2, 3]);
    assert_eq!(scene.view().met().map(|met| (met.kind.attacks.len(), met.count)), Some((2, 3)));
}

#[test]
fn a_written_rumour_is_heard_first_and_a_written_quest_pays() {
    let quest = r#"(title: "See {the} hill", patron: "Ann", from: "0606", to: "0604", goal: Find, reward: 70)"#;
    let mut scene = Scene::of(
        '.',
        &format!(
            r#"hexes: {{"0606": (sites: [(kind: "village")])}}, rumours: [(to: "0909", text: "Lights")], quests: [{quest}]"#
        ),
    );
    scene.obey("accept 1");
    let leads: Vec<_> = scene.view().leads().into_iter().map(|lead| (lead.kind, lead.text)).collect();
    assert_eq!(leads, [(LeadKind::Quest, "See {the} hill".into()), (LeadKind::Rumour, "Lights".into())]);
    let gold = scene.gold();
    for at in ["0604", "0606"] {
        scene.go(at, &[]);
    }
    assert_eq!(scene.gold(), gold + 70);
}
