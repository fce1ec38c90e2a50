//! Which scenes are open, and which have been seen.

use std::collections::{BTreeMap, BTreeSet};

use bevy::ecs::prelude::*;

use crate::{
    content::{Chamber, Content, Feature, Happening, Id, Scene},
    region::SiteRef,
};

#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct Scenes {
    /// A scene by the way lasts until the next turn begins.
    pub happening: Option<Id<Happening>>,
    pub happening_is_told: bool,
    pub happenings_seen: BTreeSet<Id<Happening>>,
    /// It has each site whose scene has come up, and whether that is still open.
    pub sites: BTreeMap<SiteRef, bool>,
    /// It has the day on which each kind of site last had its scene.
    pub last_days: BTreeMap<Id<Feature>, u32>,
}

/// Where a scene comes from.
#[derive(Debug, Clone, PartialEq)]
pub enum SceneSource {
    Happening(Id<Happening>),
    Site(SiteRef, Id<Feature>),
    Chamber(Id<Chamber>),
}

impl SceneSource {
    pub fn scene<'c>(&self, content: &'c Content) -> Option<&'c Scene> {
        match self {
            Self::Happening(id) => Some(&content.happenings[id].scene),
            Self::Chamber(id) => Some(&content.chambers[id].scene),
            Self::Site(_, kind) => content.features[kind].scene.as_ref(),
        }
    }
}
