//! What a new campaign is set up from.

use std::sync::Arc;

use bevy::prelude::*;

use super::crash_guard::GuardedGame;
use crate::{content::Content, files::Map, gui::config::LaunchOptions};

/// The regions that the setup screen opens with.
#[derive(Resource)]
pub struct OfferedMaps(pub Vec<Map>);

/// The campaign that has ended, while its party chooses another region.
#[derive(Resource, Deref)]
pub struct Veterans(GuardedGame);

impl Veterans {
    pub fn new(mut game: GuardedGame) -> Self {
        game.is_in_use = false;
        Self(game)
    }
}

/// A party that moves on brings its campaign's own data with it.
pub fn content_for_setup<'a>(veterans: Option<&'a Veterans>, launch: &'a LaunchOptions) -> &'a Arc<Content> {
    veterans.map_or(&launch.content, |game| &game.campaign.setting().content)
}
