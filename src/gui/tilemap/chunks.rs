//! Spawning tilemaps in chunks. Each tile is an entity, so only the chunks in view exist.

use std::collections::{BTreeMap, BTreeSet};

use bevy::{prelude::*, window::RequestRedraw};
use bevy_ecs_tilemap::prelude::*;
use bevy_egui::EguiContexts;
use hexx::Hex;

use super::{
    scenery::{CurrentScenery, Look, Scenery},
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
pub struct Laid {
    /// What the sheets were drawn for.
    palette: Option<(Layout, Vec<Id<Terrain>>)>,
    sheets: BTreeMap<u32, Handle<Image>>,
    /// By tile size, then place.
    chunks: BTreeMap<(u32, i32, i32), Entity>,
    revision: Option<u64>,
    settling: u8,
}

/// Axial coordinates as the tilemap counts them, with y running up. It is its own inverse.
fn upright(hex: Hex, orientation: Orientation) -> IVec2 {
    match orientation {
        Orientation::Flat => IVec2::new(hex.x, -hex.x - hex.y),
        Orientation::Pointy => IVec2::new(hex.x + hex.y, -hex.y),
    }
}

fn hex_of(tile: IVec2, layout: Layout) -> HexNumber {
    let IVec2 { x, y } = upright(Hex::new(tile.x, tile.y), layout.orientation);
    layout.number(Hex::new(x, y))
}

/// The spacing of tiles that are `size` from corner to corner.
fn grid(orientation: Orientation, size: f32) -> (TilemapType, TilemapGridSize) {
    let across_flats = size * 3_f32.sqrt() / 2.0;
    match orientation {
        Orientation::Flat => (TilemapType::Hexagon(HexCoordSystem::Column), TilemapGridSize::new(size, across_flats)),
        Orientation::Pointy => (TilemapType::Hexagon(HexCoordSystem::Row), TilemapGridSize::new(across_flats, size)),
    }
}

fn world_place(at: HexNumber, layout: Layout) -> Vec2 {
    let place = Page::new(layout, Default::default(), RADIUS).place(at);
    Vec2::new(place.x, -place.y)
}

pub fn lay_tiles(
    scenery: CurrentScenery,
    mut contexts: EguiContexts,
    mut laid: ResMut<Laid>,
    mut images: ResMut<Assets<Image>>,
    mut tiles: Query<(&MapTile, &mut TileTextureIndex, &mut TileColor, &mut TileVisible)>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) -> Result {
    let Some(scenery) = scenery.get() else {
        laid.palette = None;
        return Ok(());
    };
    let (layout, camera, palette) = (scenery.region.layout, scenery.camera, scenery.region.ground.palette());
    if laid.palette.as_ref().is_none_or(|drawn| drawn.0 != layout || !drawn.1.starts_with(palette)) {
        for &chunk in laid.chunks.values() {
            commands.entity(chunk).despawn();
        }
        *laid = Laid { palette: Some((layout, palette.into())), revision: Some(scenery.revision), ..default() };
    }
    if laid.revision.replace(scenery.revision) != Some(scenery.revision) {
        for (&MapTile(at), mut index, mut colour, mut visible) in &mut tiles {
            (*index, *colour, *visible) = tile_components(&scenery, at);
        }
        laid.settling = laid.settling.max(1);
    }

    let size = tile_sheet::size_for(2.0 * camera.radius() * contexts.ctx_mut()?.pixels_per_point());
    let chunk_of = |at| upright(layout.axial(at), layout.orientation).div_euclid(IVec2::splat(CHUNK));
    let wanted: BTreeSet<_> = camera
        .hexes_in_view()
        .filter(|&at| scenery.region.ground.index(at).is_some())
        .map(chunk_of)
        .map(|chunk| (size, chunk.x, chunk.y))
        .collect();
    for &key @ (_, x, y) in &wanted {
        if !laid.chunks.contains_key(&key) {
            let Laid { sheets, palette: Some((_, palette)), .. } = &mut *laid else { continue };
            let sheet = sheets
                .entry(size)
                .or_insert_with(|| {
                    images.add(tile_sheet::sheet(layout, palette, scenery.content, size).unwrap_or_default())
                })
                .clone();
            let chunk = spawn_chunk(&mut commands, &scenery, IVec2::new(x, y) * CHUNK, (sheet, size));
            laid.chunks.insert(key, chunk);
            laid.settling = FRAMES_TO_SETTLE;
        }
    }
    // The old chunks stay until the new ones show.
    if laid.settling <= 1 {
        for (_, chunk) in laid.chunks.extract_if(.., |key, _| !wanted.contains(key)) {
            commands.entity(chunk).despawn();
        }
    }
    if laid.settling > 0 {
        laid.settling -= 1;
        redraw.write(RequestRedraw);
    }
    Ok(())
}

/// A revision means nothing from one game or region to the next.
pub fn forget_revision(mut laid: ResMut<Laid>) {
    laid.revision = None;
}

fn tile_components(scenery: &Scenery, at: HexNumber) -> (TileTextureIndex, TileColor, TileVisible) {
    let look = (scenery.look)(at);
    let colour = Color::WHITE.with_alpha(if matches!(look, Look::Land { faded: true, .. }) { 0.78 } else { 1.0 });
    (
        tile_sheet::index(scenery.region, at, look),
        TileColor(colour),
        TileVisible(scenery.region.ground.get(at).is_some()),
    )
}

fn spawn_chunk(
    commands: &mut Commands,
    scenery: &Scenery,
    corner: IVec2,
    (sheet, size): (Handle<Image>, u32),
) -> Entity {
    let layout = scenery.region.layout;
    let (chunk, extent) = (commands.spawn_empty().id(), TilemapSize::new(CHUNK as u32, CHUNK as u32));
    let mut storage = TileStorage::empty(extent);
    for offset in (0..CHUNK * CHUNK).map(|index| IVec2::new(index % CHUNK, index / CHUNK)) {
        let (at, position) = (hex_of(corner + offset, layout), TilePos::from(offset.as_uvec2()));
        let (texture_index, color, visible) = tile_components(scenery, at);
        let tile = TileBundle { position, texture_index, tilemap_id: TilemapId(chunk), color, visible, ..default() };
        storage.set(&position, commands.spawn((tile, MapTile(at), ChildOf(chunk))).id());
    }
    let (map_type, grid_size) = grid(layout.orientation, size as f32);
    let place = world_place(hex_of(corner, layout), layout).extend(0.0);
    let transform = Transform::from_translation(place).with_scale(Vec2::splat(2.0 * RADIUS / size as f32).extend(1.0));
    let (texture, tile_size) = (TilemapTexture::Single(sheet), TilemapTileSize::new(size as f32, size as f32));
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
            let (layout, (map_type, grid_size)) = (Layout { orientation, shifted }, grid(orientation, 2.0 * RADIUS));
            for at in [HexNumber::new(1, 1), HexNumber::new(2, 1), HexNumber::new(-3, -8), HexNumber::new(40, 17)] {
                let tile = upright(layout.axial(at), orientation);
                assert_eq!(hex_of(tile, layout), at);
                let offset = tile.rem_euclid(IVec2::splat(CHUNK));
                let (extent, tile_size) = (TilemapSize::new(16, 16), TilemapTileSize::new(100.0, 100.0));
                let within = TilePos::from(offset.as_uvec2()).center_in_world(
                    &extent,
                    &grid_size,
                    &tile_size,
                    &map_type,
                    &TilemapAnchor::None,
                );
                let drawn = world_place(hex_of(tile - offset, layout), layout) + within;
                assert!(drawn.distance(world_place(at, layout)) < 0.01, "{at} on {layout:?}");
            }
        }
    }
}
