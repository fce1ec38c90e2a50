//! Panels that more than one screen shows.

pub mod cards;
pub mod command_icons;
pub mod commands;
pub mod dungeon_plan;
pub mod hex_summary;
pub mod journal;
pub mod players_map;
pub mod region_generator;
