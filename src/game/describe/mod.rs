//! The view in words: what each command costs and at what odds, a character's sheet, and names for places and leads.
//!
//! It reads the same odds that the rules roll. What has happened is told by the journal, and not here.

pub mod agenda;
mod characters;
mod combat;
mod commands;
mod dungeon;
mod encounters;
mod ending;
mod items;
mod labels;
mod people;
mod places;
mod preview;
mod scenes;
mod sheet;
mod spells;
pub mod staging;
mod story;
mod threat;
mod town;
mod treasure;
mod wilderness;
mod works;

pub use commands::preview;
pub use dungeon::{dungeon_name, light};
pub use ending::{Ending, ending};
pub use items::{item, item_name};
pub use labels::FATES;
pub use people::{in_brief, introduction, qualities, rival_company, ties, ties_of_the_company, villain};
pub use places::{place, time_of_year};
pub use preview::{Fact, Preview};
pub use scenes::{SceneId, SceneText, scene};
pub use sheet::sheet;
pub use spells::power_landing;
pub use story::{LeadText, clue, clues, danger_of_quest, factions, leads, people, quest_line, whereabouts};
pub use threat::{about_coming_stage, coming_stage, last_fight, last_fight_in_brief, lieutenant_at};
pub use town::town_talk;
pub use treasure::treasure_rolled;
pub use works::about_work;
