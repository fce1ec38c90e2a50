//! What the play screen remembers besides the game itself.

use bevy::prelude::*;

use super::{attack_animation::Replay, dungeon_map::Viewing, tray::Tray};
use crate::{
    game::{OpenScene, Stage, View},
    gui::map::party_animation::March,
    guide::Hint,
    region::HexNumber,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Menu {
    Front,
    Dawns,
}

#[derive(Resource, Default)]
pub struct OpenPanels {
    pub tray: Option<Tray>,
    pub menu: Option<Menu>,
    /// The scene whose card the player has put away.
    pub dismissed_scene: Option<Stage>,
}

impl OpenPanels {
    pub fn shown_scene<'a>(&self, view: &View<'a>) -> Option<OpenScene<'a>> {
        view.scene()
            .filter(|open| !view.is_over() && (open.pressing || self.dismissed_scene.as_ref() != Some(&open.stage)))
    }
}

/// The state of the wilderness map, the dungeon map and the battlefield.
#[derive(Resource, Default)]
pub struct MapViews {
    /// The far hex whose route is shown.
    pub pinned: Option<HexNumber>,
    pub march: March,
    pub replay: Replay,
    pub dungeon: Viewing,
}

/// What one system notes for a later one in the same frame.
#[derive(Resource, Default)]
pub struct PlayFrame {
    pub revision_before: u64,
    pub tray_before: Option<Tray>,
    pub escape_pressed: bool,
    pub undo_pressed: bool,
    pub shown_hint: Option<Hint>,
}
