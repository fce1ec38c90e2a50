//! What the GM at the table can simply say is so.

use serde::{Deserialize, Serialize};

use super::state::TableParty;
use crate::{
    content::{Gold, Id, Rations, Weather},
    game::model::common::{Clock, Minutes},
    region::{HexNumber, SiteRef},
};

/// A command is written as `gm` and then as RON, with the names given here. Each is its own step.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum GmCommand {
    #[serde(rename = "Party")]
    SetParty(TableParty),
    #[serde(rename = "Place")]
    SetPlace(HexNumber),
    /// Another day begins rested, and with all its miles. Nothing is eaten.
    #[serde(rename = "Time")]
    SetTime(Clock),
    /// The party eats and tires, as it would in a dungeon.
    #[serde(rename = "Pass")]
    PassTime(Minutes),
    #[serde(rename = "Weather")]
    SetWeather(Id<Weather>),
    #[serde(rename = "Stores")]
    SetSupplies(Rations, Gold),
    #[serde(rename = "Lost")]
    SetLost(bool),
    #[serde(rename = "Reveal")]
    Reveal(Vec<HexNumber>),
    #[serde(rename = "Hide")]
    Hide(Vec<HexNumber>),
    #[serde(rename = "Find")]
    Find(SiteRef),
    #[serde(rename = "Settle")]
    Settle {
        /// The lair's dwellers are gone for good.
        #[serde(rename = "cleared")]
        cleared: bool,
    },
    /// So many of the six precautions hold.
    #[serde(rename = "Retreat")]
    Retreat(u8),
}
