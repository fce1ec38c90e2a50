//! Each rule with fixed dice: a tiny scene, a command, and what came of it.

mod advancement;
mod afflictions;
mod catalogue;
mod characters;
mod classes;
mod deeds;
mod dying;
mod encounters;
mod fights;
mod formation;
mod gear;
mod hazards;
mod magic_shields;
mod near_home;
mod random_levels;
mod scene;
mod secrets;
mod spell_books;
mod spells;
mod tasks;
mod travel;
mod turning;
mod turns;
mod worked_odds;
