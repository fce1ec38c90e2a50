//! The state that says which screen is shown.

use bevy::prelude::*;

#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    OpenFile,
    /// The player chooses a region, a party and options for a new campaign.
    Setup,
    Play,
    /// The GM chooses a region to work on.
    Lobby,
    Workshop,
    /// The GM runs the workshop's region for players at a table.
    Table,
}

impl Screen {
    pub fn shows_edited_region(self) -> bool {
        matches!(self, Self::Workshop | Self::Table)
    }
}

/// This is a run condition for the systems that the workshop and the table share.
pub fn region_is_shown(screen: Res<State<Screen>>) -> bool {
    screen.shows_edited_region()
}
