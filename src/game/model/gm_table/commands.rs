//! What the GM at the table can simply say is so.

use serde::{Deserialize, Serialize};

use super::{
    parties::{Handout, PartyNumber, TableParty},
    state::Power,
};
use crate::{
    content::{Creature, Gold, Id, Rations, Weather},
    dice::DiceExpr,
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
    /// It has the name of one of the procedure's own stores.
    #[serde(rename = "Store")]
    SetStore(String, u32),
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
    /// It is drawn as the procedure would draw it.
    #[serde(rename = "NewWeather")]
    RollWeather,
    /// The encounter ends, and the players never hear of it.
    #[serde(rename = "Dismiss")]
    Dismiss,
    #[serde(rename = "RevealAll")]
    RevealAll,
    /// The party knows only its own hex again.
    #[serde(rename = "ResetFog")]
    ResetFog,
    #[serde(rename = "RealDice")]
    UseRealDice(bool),
    /// With no creature, one is drawn for the hex. It takes the place of any encounter that is waiting.
    #[serde(rename = "Meet")]
    Meet(Option<Id<Creature>>),
    /// It has the table's place among the region's.
    #[serde(rename = "Table")]
    RollOn(usize),
    #[serde(rename = "Roll")]
    Roll(DiceExpr),
    #[serde(rename = "Amend")]
    Amend(EncounterChange),
    #[serde(rename = "Morale")]
    RollMorale,
    #[serde(rename = "Change")]
    NoteChange(HexNumber, String),
    /// It has the note's place among those of the hex.
    #[serde(rename = "Unchange")]
    ForgetChange(HexNumber, usize),
    /// Every lair in the hex is empty, for every party.
    #[serde(rename = "Clear")]
    Clear(HexNumber),
    /// A power makes its next move, which is noted in the hex. With no words, the move is dropped.
    #[serde(rename = "Advance")]
    Advance(Power, Option<HexNumber>, String),
    /// All of its moves come so many days later.
    #[serde(rename = "Postpone")]
    Postpone(Power, u16),
    /// A party of this name sets out from home, and the one in play waits.
    #[serde(rename = "NewParty")]
    AddParty(String),
    #[serde(rename = "Switch")]
    SwitchTo(PartyNumber),
    #[serde(rename = "Name")]
    NameParty(String),
    /// The players' journal gets these words.
    #[serde(rename = "Tell")]
    Tell(String),
    #[serde(rename = "Hand")]
    HandOut(Handout),
    #[serde(rename = "Withdraw")]
    Withdraw(usize),
    /// It has the players' recap, as Markdown.
    #[serde(rename = "End")]
    EndEvening(String),
}

/// Each changes one thing about the encounter that is waiting.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum EncounterChange {
    /// Any who are added have their hit points rolled.
    #[serde(rename = "Number")]
    Number(u8),
    #[serde(rename = "Yards")]
    Yards(u32),
    #[serde(rename = "Reaction")]
    Reaction(i32),
    /// The one in this place has taken so much damage in all.
    #[serde(rename = "Damage")]
    Damage(u8, u32),
}
