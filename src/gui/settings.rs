//! This module defines the window's settings. They are kept in egui's context, because any widget may need them.

use crate::sound::Volumes;
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use bevy_egui::egui::{Context, Id, Key, Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::guide::Hint;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub scale_percent: u16,
    pub full_screen: bool,
    pub animation: Animation,
    pub volumes: Volumes,
    pub muted: bool,
    /// Otherwise a very light blow is taken, with no offer to give up a shield or a helmet for it.
    pub asks_about_scratches: bool,
    pub hints: bool,
    pub hints_seen: BTreeSet<Hint>,
    /// This maps each default key to the key that takes its place.
    keys: BTreeMap<NamedKey, NamedKey>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
pub enum Animation {
    Off,
    Quick,
    Usual,
    Slow,
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, derive_more::Display, SerializeDisplay, DeserializeFromStr,
)]
#[display("{}", _0.name())]
struct NamedKey(Key);

impl std::str::FromStr for NamedKey {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Key::from_name(name).map(Self).ok_or(format!("there is no key called “{name}”"))
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            scale_percent: 100,
            full_screen: false,
            animation: Animation::Usual,
            volumes: Volumes::default(),
            muted: false,
            asks_about_scratches: false,
            hints: true,
            hints_seen: BTreeSet::new(),
            keys: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub fn of(ctx: &Context) -> Arc<Self> {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    pub fn change(ctx: &Context, change: impl FnOnce(&mut Self)) {
        ctx.data_mut(|data| change(Arc::make_mut(data.get_temp_mut_or_default::<Arc<Self>>(Id::NULL))));
    }

    pub fn key(&self, usual: Key) -> Key {
        self.keys.get(&NamedKey(usual)).map_or(usual, |chosen| chosen.0)
    }

    /// The action that had the chosen key takes the key that is given up, so that no two actions share a key.
    pub fn rebind(&mut self, usual: Key, chosen: Key) {
        let given_up = self.key(usual);
        let holder = self.keys.iter().find(|pair| pair.1.0 == chosen).map_or(chosen, |pair| pair.0.0);
        self.keys
            .extend([(holder, given_up), (usual, chosen)].map(|(usual, chosen)| (NamedKey(usual), NamedKey(chosen))));
        self.keys.retain(|usual, chosen| usual != chosen);
    }

    pub fn reset_hints(&mut self) {
        self.hints = true;
        self.hints_seen = BTreeSet::new();
    }

    pub fn reset_keys(&mut self) {
        self.keys.clear();
    }

    /// Returns how many steps of an animation have passed, where each lasts `usual` seconds at the usual speed.
    pub fn steps_in(&self, seconds: f64, usual: f64) -> f64 {
        match self.animation {
            Animation::Off => f64::MAX,
            Animation::Quick => seconds / usual * 2.0,
            Animation::Usual => seconds / usual,
            Animation::Slow => seconds / usual / 2.0,
        }
    }
}

/// A larger scale is held back until the window has this much room, in points.
pub const SMALLEST_WINDOW: Vec2 = vec2(1120.0, 660.0);

/// Returns as much of the chosen scale as the window has room for.
pub fn fitting_scale(ctx: &Context, settings: &Settings) -> f32 {
    let room = (ctx.viewport_rect().size() * ctx.zoom_factor() / SMALLEST_WINDOW).min_elem().max(1.0);
    (f32::from(settings.scale_percent.clamp(50, 300)) / 100.0).min((room * 20.0 + 0.01).floor() / 20.0)
}
