//! This module spawns tilemaps in chunks. Each tile is an entity, so only the chunks in view exist.

use std::collections::{BTreeMap, BTreeSet};

use bevy::{prelude::*, window::RequestRedraw};
use bevy_ecs_tilemap::prelude::*;
use bevy_egui::EguiContexts;
use hexx::Hex;

use super::{
    terrain::{CurrentTerrain, ShownTerrain, TileKind},
    tile_sheet,
};
use crate::{
    content::{Id, Terrain},
    gui::map::camera::{Page, RADIUS},
    region::{HexNumber, Layout, Orientation},
};

const CHUNK: i32 = 16;
/// A new sheet reaches the screen a few frames after it is made.
const FRAMES_TO_SETTLE: u8 = 4;

#[derive(Component)]
pub struct MapTile(HexNumber);

#[derive(Resource, Default)]
pub struct TileChunks {
    /// The sheets were drawn for this layout and these terrains.
    palette: Option<(Layout, Vec<Id<Terrain>>)>,
    sheets: BTreeMap<u32, Handle<Image>>,
    /// The key is the tile size, then the chunk's position.
    chunks: BTreeMap<(u32, i32, i32), Entity>,
    revision: Option<u64>,
    settling: u8,
}

/// Converts axial coordinates to the tilemap's, where y runs up. It is its own inverse.
fn flip_axial(hex: Hex, orientation: Orientation) -> IVec2 {
    match orientation {
        Orientation::Flat => IVec2::new(hex.x, -hex.x - hex.y),
        Orientation::Pointy => IVec2::new(hex.x + hex.y, -hex.y),
    }
}

fn hex_of(tile: IVec2, layout: Layout) -> HexNumber {
    let IVec2 { x, y } = flip_axial(Hex::new(tile.x, tile.y), layout.orientation);
    layout.number(Hex::new(x, y))
}

/// `size` is a tile's width from corner to corner.
fn grid(orientation: Orientation, size: f32) -> (TilemapType, TilemapGridSize) {
    let across_flats = size * 3_f32.sqrt() / 2.0;
    match orientation {
        Orientation::Flat => (TilemapType::Hexagon(HexCoordSystem::Column), TilemapGridSize::new(size, across_flats)),
        Orientation::Pointy => (TilemapType::Hexagon(HexCoordSystem::Row), TilemapGridSize::new(across_flats, size)),
    }
}

fn world_position(at: HexNumber, layout: Layout) -> Vec2 {
    let place = Page::new(layout, Default::default(), RADIUS).place(at);
    Vec2::new(place.x, -place.y)
}

pub fn update_chunks(
    shown: CurrentTerrain,
    mut contexts: EguiContexts,
    mut tilemap: ResMut<TileChunks>,
    mut images: ResMut<Assets<Image>>,
    mut tiles: Query<(&MapTile, &mut TileTextureIndex, &mut TileColor, &mut TileVisible)>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) -> Result {
    let Some(shown) = shown.get() else {
        tilemap.palette = None;
        return Ok(());
    };
    let layout = shown.region.layout;
    let camera = shown.camera;
    let palette = shown.region.ground.palette();
    if tilemap.palette.as_ref().is_none_or(|drawn| drawn.0 != layout || !drawn.1.starts_with(palette)) {
        for &chunk in tilemap.chunks.values() {
            commands.entity(chunk).despawn();
        }
        *tilemap = TileChunks { palette: Some((layout, palette.into())), revision: Some(shown.revision), ..default() };
    }
    if tilemap.revision.replace(shown.revision) != Some(shown.revision) {
        for (&MapTile(at), mut index, mut colour, mut visible) in &mut tiles {
            (*index, *colour, *visible) = tile_components(&shown, at);
        }
        tilemap.settling = tilemap.settling.max(1);
    }

    let size = tile_sheet::size_for(2.0 * camera.radius() * contexts.ctx_mut()?.pixels_per_point());
    let chunk_of = |at| flip_axial(layout.axial(at), layout.orientation).div_euclid(IVec2::splat(CHUNK));
    let wanted: BTreeSet<_> = camera
        .hexes_in_view()
        .filter(|&at| shown.region.ground.index(at).is_some())
        .map(chunk_of)
        .map(|chunk| (size, chunk.x, chunk.y))
        .collect();
    for &key @ (_, x, y) in &wanted {
        if !tilemap.chunks.contains_key(&key) {
            let TileChunks { sheets, palette: Some((_, palette)), .. } = &mut *tilemap else { continue };
            let sheet = sheets
                .entry(size)
                .or_insert_with(|| {
                    images.add(tile_sheet::sheet(layout, palette, shown.content, size).unwrap_or_default())
                })
                .clone();
            let chunk = spawn_chunk(&mut commands, &shown, IVec2::new(x, y) * CHUNK, (sheet, size));
            tilemap.chunks.insert(key, chunk);
            tilemap.settling = FRAMES_TO_SETTLE;
        }
    }
    // The old chunks stay until the new ones show.
    if tilemap.settling <= 1 {
        for (_, chunk) in tilemap.chunks.extract_if(.., |key, _| !wanted.contains(key)) {
            commands.entity(chunk).despawn();
        }
    }
    if tilemap.settling > 0 {
        tilemap.settling -= 1;
        redraw.write(RequestRedraw);
    }
    Ok(())
}

/// Revision numbers cannot be compared between one game or region and the next.
pub fn forget_revision(mut tilemap: ResMut<TileChunks>) {
    tilemap.revision = None;
}

fn tile_components(shown: &ShownTerrain, at: HexNumber) -> (TileTextureIndex, TileColor, TileVisible) {
    let look = (shown.look)(at);
    let colour = Color::WHITE.with_alpha(if matches!(look, TileKind::Land { faded: true, .. }) { 0.78 } else { 1.0 });
    (tile_sheet::index(shown.region, at, look), TileColor(colour), TileVisible(shown.region.ground.get(at).is_some()))
}

fn spawn_chunk(
    commands: &mut Commands,
    shown: &ShownTerrain,
    corner: IVec2,
    (sheet, size): (Handle<Image>, u32),
) -> Entity {
    let layout = shown.region.layout;
    let chunk = commands.spawn_empty().id();
    let extent = TilemapSize::new(CHUNK as u32, CHUNK as u32);
    let mut storage = TileStorage::empty(extent);
    for offset in (0..CHUNK * CHUNK).map(|index| IVec2::new(index % CHUNK, index / CHUNK)) {
        let at = hex_of(corner + offset, layout);
        let position = TilePos::from(offset.as_uvec2());
        let (texture_index, color, visible) = tile_components(shown, at);
        let tile = TileBundle { position, texture_index, tilemap_id: TilemapId(chunk), color, visible, ..default() };
        storage.set(&position, commands.spawn((tile, MapTile(at), ChildOf(chunk))).id());
    }
    let (map_type, grid_size) = grid(layout.orientation, size as f32);
    let place = world_position(hex_of(corner, layout), layout).extend(0.0);
    let transform = Transform::from_translation(place).with_scale(Vec2::splat(2.0 * RADIUS / size as f32).extend(1.0));
    let texture = TilemapTexture::Single(sheet);
    let tile_size = TilemapTileSize::new(size as f32, size as f32);
    commands.entity(chunk).insert(TilemapBundle {
        grid_size,
        map_type,
        size: extent,
        storage,
        texture,
        tile_size,
        transform,
        ..default()
    });
    chunk
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::region::Parity;

    #[test]
    fn the_tilemap_puts_each_tile_where_hexx_puts_its_hex() {
        for (orientation, shifted) in
            [(Orientation::Flat, Parity::Even), (Orientation::Flat, Parity::Odd), (Orientation::Pointy, Parity::Even)]
        {
            let layout = Layout { orientation, shifted };
            let (map_type, grid_size) = grid(orientation, 2.0 * RADIUS);
            for at in [HexNumber::new(1, 1), HexNumber::new(2, 1), HexNumber::new(-3, -8), HexNumber::new(40, 17)] {
                let tile = flip_axial(layout.axial(at), orientation);
                assert_eq!(hex_of(tile, layout), at);
                let offset = tile.rem_euclid(IVec2::splat(CHUNK));
                let extent = TilemapSize::new(16, 16);
                let tile_size = TilemapTileSize::new(100.0, 100.0);
                let within = TilePos::from(offset.as_uvec2()).center_in_world(
                    &extent,
                    &grid_size,
                    &tile_size,
                    &map_type,
                    &TilemapAnchor::None,
                );
                let drawn = world_position(hex_of(tile - offset, layout), layout) + within;
                assert!(drawn.distance(world_position(at, layout)) < 0.01, "{at} on {layout:?}");
            }
        }
    }
}
