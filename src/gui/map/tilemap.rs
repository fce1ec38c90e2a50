//! The terrain, as Bevy tilemaps. Each tile is an entity, so only the chunks in view exist.

use std::collections::{BTreeMap, BTreeSet};

use bevy::{
    core_pipeline::tonemapping::Tonemapping,
    prelude::*,
    window::{PrimaryWindow, RequestRedraw},
};
use bevy_ecs_tilemap::prelude::*;
use bevy_egui::{EguiContexts, EguiPostUpdateSet, PrimaryEguiContext};
use hexx::Hex;

use super::{
    camera::{MapCamera, RADIUS},
    tiles,
};
use crate::{
    content::{Content, Id, Terrain},
    game::{Campaign, Setting, Sight},
    gui::{look::theme::PARCHMENT, shell::SharedShell},
    region::{HexNumber, Layout, Orientation, Region},
};

const CHUNK: i32 = 16;
/// A new sheet reaches the screen a few frames after it is made.
const FRAMES_TO_SETTLE: u8 = 4;

pub fn plugin(app: &mut App) {
    app.add_plugins(TilemapPlugin)
        .insert_resource(ClearColor(Color::srgb_u8(PARCHMENT.r(), PARCHMENT.g(), PARCHMENT.b())))
        .init_resource::<Laid>()
        // The camera must move in the same frame as the ink that egui draws over it.
        .configure_sets(
            PostUpdate,
            EguiPostUpdateSet::EndPass.before(TransformSystems::Propagate).before(bevy::camera::CameraUpdateSystems),
        )
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
        });
}

#[derive(Component)]
pub struct MapTile(HexNumber);

/// The terrain that a screen wants shown.
pub struct Scenery<'a> {
    pub camera: &'a MapCamera,
    pub region: &'a Region,
    pub content: &'a Content,
    /// It differs whenever a tile may, and from one screen to another.
    pub revision: (usize, u64),
    pub look: Box<dyn Fn(HexNumber) -> Look + 'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Unknown,
    /// `bare` leaves room for a site.
    Land {
        bare: bool,
        faded: bool,
    },
}

impl<'a> Scenery<'a> {
    pub fn known(campaign: &'a Campaign, camera: &'a MapCamera, revision: u64) -> Self {
        let (Setting { region, content, .. }, view) = (campaign.setting(), campaign.view());
        let look = move |at| {
            view.hex(at).map_or(Look::Unknown, |hex| Look::Land {
                bare: !hex.sites.is_empty(),
                faded: hex.sight < Sight::Visited,
            })
        };
        Self {
            camera,
            region,
            content,
            revision: (std::ptr::from_ref(campaign).addr(), revision),
            look: Box::new(look),
        }
    }

    fn tile(&self, at: HexNumber) -> (TileTextureIndex, TileColor, TileVisible) {
        let look = (self.look)(at);
        let colour = Color::WHITE.with_alpha(if matches!(look, Look::Land { faded: true, .. }) { 0.78 } else { 1.0 });
        (tiles::index(self.region, at, look), TileColor(colour), TileVisible(self.region.ground.get(at).is_some()))
    }
}

#[derive(Resource, Default)]
pub struct Laid {
    /// What the sheets were drawn for.
    palette: Option<(Layout, Vec<Id<Terrain>>)>,
    sheets: BTreeMap<u32, Handle<Image>>,
    /// By tile size, then place.
    chunks: BTreeMap<(u32, i32, i32), Entity>,
    revision: Option<(usize, u64)>,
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
    let place = super::camera::Page::new(layout, Default::default(), RADIUS).place(at);
    Vec2::new(place.x, -place.y)
}

pub fn aim_camera(
    shell: NonSend<SharedShell>,
    mut contexts: EguiContexts,
    window: Single<&Window, With<PrimaryWindow>>,
    eye: Single<(&mut Transform, &mut Projection), With<PrimaryEguiContext>>,
) -> Result {
    let shell = shell.borrow();
    let Some(camera) = shell.scenery().map(|scenery| scenery.camera) else { return Ok(()) };
    let (ctx, (mut transform, mut projection)) = (contexts.ctx_mut()?, eye.into_inner());
    let middle = camera.centre + (ctx.viewport_rect().center() - camera.area.center()) / camera.zoom;
    transform.translation = Vec3::new(middle.x, -middle.y, 0.0);
    if let Projection::Orthographic(lens) = &mut *projection {
        lens.scale = window.scale_factor() / (ctx.pixels_per_point() * camera.zoom);
    }
    Ok(())
}

pub fn lay_tiles(
    shell: NonSend<SharedShell>,
    mut contexts: EguiContexts,
    mut laid: ResMut<Laid>,
    mut images: ResMut<Assets<Image>>,
    mut tiles: Query<(&MapTile, &mut TileTextureIndex, &mut TileColor, &mut TileVisible)>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) -> Result {
    let shell = shell.borrow();
    let Some(scenery) = shell.scenery() else {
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
            (*index, *colour, *visible) = scenery.tile(at);
        }
        laid.settling = laid.settling.max(1);
    }

    let size = tiles::size_for(2.0 * camera.radius() * contexts.ctx_mut()?.pixels_per_point());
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
                .or_insert_with(|| images.add(tiles::sheet(layout, palette, scenery.content, size).unwrap_or_default()))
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
        let (texture_index, color, visible) = scenery.tile(at);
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
