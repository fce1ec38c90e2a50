//! The resources that a new campaign is set up from.

use std::sync::Arc;

use bevy::prelude::*;

use super::crash_guard::GuardedGame;
use crate::{content::Content, files::Map, gui::config::LaunchOptions};

/// The setup screen opens with these regions.
#[derive(Resource)]
pub struct OfferedMaps(pub Vec<Map>);

/// A campaign that has ended is kept while its party chooses another region.
#[derive(Resource, Deref)]
pub struct PreviousCampaign(GuardedGame);

impl PreviousCampaign {
    pub fn new(mut game: GuardedGame) -> Self {
        game.is_in_use = false;
        Self(game)
    }
}

/// A party that moves on brings its campaign's own data with it.
pub fn content_for_setup<'a>(
    previous_campaign: Option<&'a PreviousCampaign>,
    launch: &'a LaunchOptions,
) -> &'a Arc<Content> {
    previous_campaign.map_or(&launch.content, |game| &game.campaign.scenario().content)
}
