//! This module puts each event into words. There is a file for each domain, and every match is exhaustive.

mod character;
mod combat;
mod dungeon;
mod encounter;
mod gm_table;
mod items;
mod log;
mod magic;
mod narrator;
mod orders;
mod people;
mod solo;
mod story;
mod threat;
mod town;
mod wilderness;

pub use narrator::{Narrator, is_or_are};

use super::entry::Line;
use crate::game::Event;

pub fn tell(narrator: &mut Narrator, event: &Event) -> Vec<Line> {
    match event {
        // The `rolls` module lists the dice beneath the story.
        Event::Roll { .. } => Vec::new(),
        Event::Item(event) => narrator.narrate_items(event),
        Event::Character(event) => narrator.narrate_character(event),
        Event::Wilderness(event) => narrator.narrate_wilderness(event),
        Event::Dungeon(event) => narrator.narrate_dungeon(event),
        Event::Magic(event) => narrator.narrate_magic(event),
        Event::Encounter(event) => narrator.narrate_encounter(event),
        Event::Combat(event) => narrator.narrate_combat(event),
        Event::Story(event) => narrator.narrate_story(event).unwrap_or_default(),
        Event::People(event) => narrator.narrate_people(event),
        Event::Town(event) => narrator.narrate_town(event),
        Event::Gm(event) => narrator.narrate_gm_table(event),
        Event::Solo(event) => narrator.narrate_solo(event),
        Event::Order(event) => narrator.narrate_orders(event),
    }
}
