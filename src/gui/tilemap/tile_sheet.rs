//! A sheet of tiles for a region's terrains, rasterised from their art.

use bevy::{
    asset::RenderAssetUsages,
    image::Image,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_ecs_tilemap::tiles::TileTextureIndex;
use bevy_egui::egui::{Color32, Pos2};
use resvg::tiny_skia::Pixmap;

use super::terrain::TileKind;
use crate::{
    atlas::map::{DRAWINGS, colour_of, drawing_at},
    content::{Art, Content, Id, Terrain},
    gui::{
        map::camera::{Page, RADIUS},
        theme::PARCHMENT,
        widgets::pictures::render,
    },
    region::{HexNumber, Layout, Region},
};

/// Tile textures have no mipmaps, so there is a sheet for each of these sizes in pixels.
const SIZES: [u32; 5] = [48, 72, 96, 144, 224];

/// Each terrain has its drawings, and a bare tile to go under a site's icon.
const TILES_PER_TERRAIN: u32 = DRAWINGS + 1;
const COLUMNS: u32 = 10;
const UNKNOWN: TileTextureIndex = TileTextureIndex(0);

pub fn size_for(pixels_shown: f32) -> u32 {
    SIZES.into_iter().find(|&size| size as f32 >= pixels_shown - 0.5).unwrap_or(SIZES[SIZES.len() - 1])
}

pub fn index(region: &Region, at: HexNumber, look: TileKind) -> TileTextureIndex {
    let TileKind::Land { bare, .. } = look else { return UNKNOWN };
    let Some(terrain) = region.ground.get(at) else { return UNKNOWN };
    let terrain = region.ground.palette().iter().position(|known| std::ptr::eq(known, terrain)).unwrap_or(0) as u32;
    TileTextureIndex(1 + terrain * TILES_PER_TERRAIN + if bare { DRAWINGS } else { drawing_at(at) })
}

pub fn sheet(layout: Layout, palette: &[Id<Terrain>], content: &Content, size: u32) -> Option<Image> {
    let count = 1 + palette.len() as u32 * TILES_PER_TERRAIN;
    let mut pixels = Pixmap::new(COLUMNS * size, count.div_ceil(COLUMNS) * size)?;
    let mut draw =
        |svg: &str, index: u32| render(svg, size, (index % COLUMNS * size, index / COLUMNS * size), &mut pixels);
    let corners = Page::new(layout, Pos2::ZERO, RADIUS).outline(layout.number(hexx::Hex::ZERO), 0.992);
    let points: Vec<_> = corners.iter().map(|corner| format!("{},{}", corner.x, corner.y)).collect();
    let hexagon = |fill: Color32, fill_opacity: f32, ink: f32| {
        let fill = fill.to_hex();
        let points = points.join(" ");
        let polygon = format!(
            r##"<polygon points="{points}" fill="{fill}" fill-opacity="{fill_opacity}" stroke="#3a2f25" stroke-opacity="{ink}" stroke-width="0.7"/>"##
        );
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">{polygon}</svg>"#)
    };
    draw(&hexagon(PARCHMENT, 0.0, 0.16), UNKNOWN.0);
    for (terrain, first) in
        palette.iter().map(|id| &content.terrains[id]).zip((1..).step_by(TILES_PER_TERRAIN as usize))
    {
        for drawing in 0..TILES_PER_TERRAIN {
            draw(&hexagon(colour_of(terrain), 1.0, 0.42), first + drawing);
            if let Some(glyph) = Art::svg(&format!("{}-{}", &*terrain.art, drawing + 1)) {
                draw(glyph, first + drawing);
            }
        }
    }
    // Transparent pixels are given the paper's colour, because filtering would otherwise blend black into the edges.
    let straight = pixels.pixels().iter().map(|pixel| pixel.demultiply()).flat_map(|pixel| match pixel.alpha() {
        0 => [PARCHMENT.r(), PARCHMENT.g(), PARCHMENT.b(), 0],
        alpha => [pixel.red(), pixel.green(), pixel.blue(), alpha],
    });
    let extent = Extent3d { width: pixels.width(), height: pixels.height(), depth_or_array_layers: 1 };
    Some(Image::new(
        extent,
        TextureDimension::D2,
        straight.collect(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    ))
}
