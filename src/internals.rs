//! For the benchmarks. Nothing here is promised.

use crate::{
    content::{Content, Danger},
    region::{Dungeon, HexNumber},
    worldgen::{Habitat, excavate},
};

/// Makes and stocks a level of thirty rooms, and counts them.
pub fn dig_a_level(seed: u32) -> usize {
    let (content, kind) = (&*Content::built_in(), "mine".into());
    let habitat = Habitat {
        at: HexNumber::new(1, 1),
        kind: &content.dungeons[&kind],
        masters: None,
        danger: Danger::Wild,
        content,
    };
    excavate(
        &Dungeon { kind, seed: Some(seed), levels: Some(1), size: Some(30), about: None, rooms: Default::default() },
        habitat,
    )
    .rooms
    .len()
}

/// Gives what makes one stroke of a brush, five hexes broad and thirty long, on a stocked map of this size.
pub fn brush(size: &str) -> impl FnMut(u32) + use<> {
    let content = Content::built_in();
    let region = crate::worldgen::generate(
        1,
        size.parse().expect("it is a size"),
        content.generation.usual(),
        &content,
        &mut |_| {},
    );
    let (layout, mut draft) = (region.layout, crate::workshop::Draft::new(region.into(), content));
    move |stroke| {
        for at in layout.line(HexNumber::new(100, 100), HexNumber::new(130, 110)) {
            draft.paint(layout.within(at, 2), Some(&["forest", "hills"][stroke as usize % 2].into()));
        }
        draft.settle();
    }
}
