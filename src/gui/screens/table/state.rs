//! The state that the table screen keeps besides the game itself.

use bevy::prelude::*;

use super::{
    evening::EveningForm,
    powers::Proposals,
    sharing::{HandoutForm, SharingForm},
};
use crate::{
    gui::session::table_game::TableGame,
    region::{HexNumber, RoomNumber},
};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Brush {
    #[default]
    None,
    Reveal,
    Hide,
}

/// Each is for something that is done once in an evening, or less.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Dialog {
    #[strum(to_string = "The party")]
    Party,
    #[strum(to_string = "Time and weather")]
    Time,
    #[strum(to_string = "The retreat from a dungeon")]
    Retreat,
    #[strum(to_string = "The players' screens")]
    Sharing,
    #[strum(to_string = "A handout")]
    Handouts,
    #[strum(to_string = "The evening's end")]
    Evening,
}

#[derive(Resource, Default)]
pub struct TablePanels {
    pub dialog: Option<Dialog>,
    pub days_to_skip: u32,
    /// The GM has ticked these precautions for a retreat.
    pub precautions: [bool; 6],
    pub dice: String,
    pub hex_note: String,
    pub story_line: String,
    /// A click on a creature takes off so many hit points.
    pub damage: u32,
    pub proposals: Proposals,
    pub sharing: SharingForm,
    pub handout: HandoutForm,
    pub evening: EveningForm,
    pub brush: Brush,
    pub stroke: Vec<HexNumber>,
    pub shows_journal: bool,
    /// While a dungeon's plan is open, this holds its hex, the index of its site, and the chosen room.
    pub plan: Option<(HexNumber, usize, RoomNumber)>,
}

/// The panels stay as they are while the GM is away in the workshop, and are reset only for another game.
pub fn reset_panels(_: On<Insert, TableGame>, table: Res<TableGame>, mut commands: Commands) {
    commands.insert_resource(TablePanels {
        dialog: table.is_new.then_some(Dialog::Party),
        days_to_skip: 7,
        damage: 1,
        ..default()
    });
}

/// A system stores values here for a later system in the same frame.
#[derive(Resource)]
pub struct TableFrame {
    pub party_hex_before: HexNumber,
    pub revision_before: u64,
    pub undo_pressed: bool,
}
