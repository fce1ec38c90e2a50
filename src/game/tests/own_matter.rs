//! A GM's own tables, creatures, rumours and quests, in play.

use super::test_game::TestGame;
use crate::game::{
    describe,
    model::{EncounterEvent, EncounterStep, Event},
    view::LeadKind,
};

const TABLES: &str = r#"
    creatures: {"mudkin": (name: "mudkin", plural: "mudkin", icon: "rat", nature: People, hit_dice: "2d8", armour_class: 13, speed: 90, morale: 8, attacks: 2, damage: "1d4", most: 6)},
    tables: [
        (name: "Plain", terrains: ["plains"], dice: "1d2", entries: [(up_to: 1, text: "A bell."), (up_to: 2, text: "Mudkin", creature: "mudkin", number: "1d3")]),
        (name: "Here", hexes: ["0605"], dice: "1d1", entries: [(up_to: 1, text: "A drum.")]),
    ]"#;

#[test]
fn the_smallest_area_s_table_is_rolled_or_else_the_terrain_s() {
    let mut game = TestGame::of('.', TABLES);
    assert!(
        game.run(EncounterStep::Wander, &[1]).contains(&Event::Encounter(EncounterEvent::TableEntry("A bell.".into())))
            && game.view().encounter().is_none()
    );
    game.go("0605", &[]);
    assert!(
        game.run(EncounterStep::Wander, &[1]).contains(&Event::Encounter(EncounterEvent::TableEntry("A drum.".into())))
    );
    game.go("0606", &[]);
    game.rigged("rest", &[6, 1, 2, 3]);
    assert_eq!(game.view().encounter().map(|met| (met.kind.attacks.len(), met.count)), Some((2, 3)));
}

#[test]
fn a_written_rumour_is_heard_first_and_a_written_quest_pays() {
    let quest = r#"(title: "See {the} hill", patron: "Ann", from: "0606", to: "0604", goal: Find, reward: 70)"#;
    let mut game = TestGame::of(
        '.',
        &format!(
            r#"hexes: {{"0606": (sites: [(kind: "village")])}}, rumours: [(to: "0909", text: "Lights")], quests: [{quest}]"#
        ),
    );
    game.obey("accept 1");
    let leads: Vec<_> = describe::leads(&game.view()).into_iter().map(|lead| (lead.kind, lead.text)).collect();
    assert_eq!(leads, [(LeadKind::Quest, "See {the} hill".into()), (LeadKind::Rumour, "Lights".into())]);
    let gold = game.gold();
    for at in ["0604", "0606"] {
        game.go(at, &[]);
    }
    assert_eq!(game.gold(), gold + 70);
}
