//! For the benchmarks. Nothing here is promised.

use crate::{
    content::{Content, Danger},
    region::Dungeon,
    worldgen::{Habitat, excavate},
};

/// Makes and stocks a level of thirty rooms, and counts them.
pub fn dig_a_level(seed: u32) -> usize {
    let (content, kind) = (&*Content::built_in(), "mine".into());
    let habitat = Habitat { kind: &content.dungeons[&kind], masters: None, danger: Danger::Wild, content };
    excavate(
        &Dungeon { kind, seed: Some(seed), levels: Some(1), size: Some(30), about: None, rooms: Default::default() },
        habitat,
        0,
    )
    .rooms
    .len()
}
