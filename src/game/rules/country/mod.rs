//! What is so in the country, whether or not the party knows it: lairs, factions, people and the threat's forces.

pub mod areas;
pub mod factions;
pub mod lairs;
pub mod last_fight;
pub mod leaders;
pub mod outposts;
pub mod people;
