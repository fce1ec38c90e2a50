//! The options that the program was started with.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    cli::fresh_seed,
    content::{Content, Options},
    files::Folders,
};

#[derive(Resource)]
pub struct LaunchOptions {
    pub content: Arc<Content>,
    pub seed: Option<u64>,
    pub options: Options,
}

impl LaunchOptions {
    pub fn seed_for_new_game(&self) -> u64 {
        self.seed.unwrap_or_else(fresh_seed)
    }
}

#[derive(Resource, Deref)]
pub struct UserFolders(pub Folders);
