//! The state that the play screen keeps besides the game itself.

use bevy::prelude::*;

use super::{dungeon_map::DungeonCamera, fight::FightView, tray::Tray};
use crate::{
    game::{
        View, describe,
        describe::{SceneId, SceneText},
    },
    gui::map::party_animation::PartyAnimation,
    guide::Hint,
    region::HexNumber,
};

#[derive(Clone, Copy, PartialEq)]
pub enum MenuPage {
    Main,
    Dawns,
    Book,
}

#[derive(Resource, Default)]
pub struct OpenPanels {
    pub tray: Option<Tray>,
    pub menu: Option<MenuPage>,
    /// The player has put this scene's card away.
    pub dismissed_scene: Option<SceneId>,
}

impl OpenPanels {
    pub fn shown_scene<'a>(&self, view: &View<'a>) -> Option<SceneText<'a>> {
        describe::scene(view)
            .filter(|open| !view.is_over() && (open.pressing || self.dismissed_scene.as_ref() != Some(&open.id)))
    }
}

#[derive(Resource, Default)]
pub struct MapViews {
    /// The route to this far hex is shown.
    pub pinned: Option<HexNumber>,
    pub party_movement: PartyAnimation,
    pub fight: FightView,
    /// The last command had a night's sleep in it.
    pub has_slept: bool,
    pub dungeon: DungeonCamera,
}

/// A system stores values here for a later system in the same frame.
#[derive(Resource, Default)]
pub struct PlayFrame {
    pub revision_before: u64,
    pub tray_before: Option<Tray>,
    pub escape_pressed: bool,
    pub undo_pressed: bool,
    pub shown_hint: Option<Hint>,
    /// A picture or a fight is in the place of the map.
    pub is_map_hidden: bool,
}
