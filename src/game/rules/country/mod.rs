//! What is so in the country, whether or not the party knows it: lairs, factions and people.

pub mod factions;
pub mod lairs;
pub mod people;
