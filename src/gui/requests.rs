//! The messages by which a screen asks for another screen or for an overlay.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use crate::{
    content::Options,
    files::UnsavedWork,
    game::Recruit,
    region::{HexNumber, Region},
};

/// A request is carried out at the start of the next frame, so a screen keeps its resources while it is being drawn.
#[derive(Message)]
pub enum ScreenRequest {
    /// Goes to the title screen, or back to the workshop if a trial game was started there.
    Leave,
    ChooseFile,
    ChooseRegionToEdit,
    NewCampaign,
    Tutorial,
    /// Sets up another region for the party of the campaign that has just ended.
    MoveToNewRegion,
    OpenFile(PathBuf),
    /// Opens a map, and lays these keys on it.
    OpenWithKeys(PathBuf, Vec<PathBuf>),
    EditRegion(RegionSource),
    /// Plays the region that is being edited, starting in this hex.
    TrialGame(HexNumber),
    /// An empty party stands for the ready-made one.
    BeginCampaign {
        region: Arc<Region>,
        seed: u64,
        /// A game whose seed the player gave knows nothing of earlier ones.
        seed_was_given: bool,
        options: Options,
        party: Vec<Recruit>,
    },
}

pub enum RegionSource {
    File(PathBuf),
    WithKeys(PathBuf, Vec<PathBuf>),
    New(Arc<Region>),
    Unsaved(UnsavedWork),
}

#[derive(Message, Clone, Copy)]
pub enum OverlayRequest {
    Rules,
    Settings,
}
