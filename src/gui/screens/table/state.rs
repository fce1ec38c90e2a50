//! The state that the table screen keeps besides the game itself.

use bevy::prelude::*;
use strum::VariantArray;

use crate::{
    gui::session::table_game::TableGame,
    region::{HexNumber, RoomNumber},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Brush {
    None,
    Reveal,
    Hide,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, VariantArray)]
pub enum Tab {
    Turn,
    Party,
    Set,
    Retreat,
}

#[derive(Resource)]
pub struct TablePanels {
    pub tab: Tab,
    pub days_to_skip: u32,
    /// The GM has ticked these precautions for a retreat.
    pub precautions: [bool; 6],
    pub brush: Brush,
    pub stroke: Vec<HexNumber>,
    pub shows_journal: bool,
    /// While a dungeon's plan is open, this holds its hex, the index of its site, and the chosen room.
    pub plan: Option<(HexNumber, usize, RoomNumber)>,
}

/// The panels stay as they are while the GM is away in the workshop, and are reset only for another game.
pub fn reset_panels(_: On<Insert, TableGame>, table: Res<TableGame>, mut commands: Commands) {
    commands.insert_resource(TablePanels {
        tab: if table.is_new { Tab::Party } else { Tab::Turn },
        days_to_skip: 7,
        precautions: [false; 6],
        brush: Brush::None,
        stroke: Vec::new(),
        shows_journal: false,
        plan: None,
    });
}

/// A system stores values here for a later system in the same frame.
#[derive(Resource)]
pub struct TableFrame {
    pub party_hex_before: HexNumber,
    pub revision_before: u64,
    pub undo_pressed: bool,
}
