//! The tabs of the left panel.

use bevy::prelude::*;
use strum::VariantArray;

#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq, strum::Display, VariantArray)]
pub enum Tab {
    Draw,
    Stock,
    World,
    Map,
    Import,
    Publish,
    Test,
    Run,
}
