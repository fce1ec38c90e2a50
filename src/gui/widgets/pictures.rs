//! SVG icons and art, rasterised at the size they are shown.

use bevy_egui::egui::{
    Color32, ColorImage, Context, Id, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2,
    ecolor::{gamma_u8_from_linear_f32, linear_f32_from_gamma_u8},
    pos2,
};
use resvg::{
    tiny_skia::{Pixmap, PremultipliedColorU8, Transform},
    usvg::{Options, Tree},
};

use crate::{
    atlas::raster,
    content::{ArtPart, EncodedImage, Icon},
};

/// The paper's grain repeats after this many points, at ordinary zoom.
const GRAIN: f32 = 900.0;

/// Draws an SVG `width` pixels wide with its top left at `corner`.
pub fn render(svg: &str, width: u32, corner: (u32, u32), onto: &mut Pixmap) {
    if let Ok(tree) = Tree::from_str(svg, &Options::default()) {
        let scale = width as f32 / tree.size().width();
        let place = Transform::from_scale(scale, scale).post_translate(corner.0 as f32, corner.1 as f32);
        resvg::render(&tree, place, &mut onto.as_mut());
    }
}

fn texture(
    painter: &Painter,
    name: &str,
    svg: fn(&str) -> Option<&'static str>,
    size: [u32; 2],
    options: TextureOptions,
) -> Option<TextureHandle> {
    let ctx = painter.ctx();
    let id = Id::new((name, size));
    ctx.data(|cache| cache.get_temp(id)).or_else(|| {
        let mut pixels = Pixmap::new(size[0], size[1])?;
        render(svg(name)?, size[0], (0, 0), &mut pixels);

        let texture = ctx.load_texture(name, image_of(ctx, &pixels), options);
        ctx.data_mut(|cache| cache.insert_temp(id, texture.clone()));
        Some(texture)
    })
}

/// The picture is decoded once for as long as it is the one in its `slot`.
pub fn own_picture(painter: &Painter, slot: &str, picture: &EncodedImage) -> Option<TextureHandle> {
    let ctx = painter.ctx();
    let id = Id::new(("the GM's picture", slot));
    let known = ctx
        .data(|cache| cache.get_temp::<(EncodedImage, Option<TextureHandle>)>(id))
        .filter(|known| known.0.is(picture));
    known.map(|known| known.1).unwrap_or_else(|| {
        let texture = raster::pixels_of(picture, None)
            .ok()
            .map(|pixels| ctx.load_texture("picture", image_of(ctx, &pixels), TextureOptions::LINEAR));
        ctx.data_mut(|cache| cache.insert_temp(id, (picture.clone(), texture.clone())));
        texture
    })
}

pub fn part_named(name: &str) -> Option<&'static str> {
    ArtPart::named(name).map(ArtPart::svg)
}

pub fn image_of(ctx: &Context, pixels: &Pixmap) -> ColorImage {
    // egui assumes 2,048 pixels a side unless told otherwise. Every adapter that Bevy runs on takes this much.
    ctx.input_mut(|input| {
        input.max_texture_side = input.max_texture_side.max(pixels.width().max(pixels.height()) as usize)
    });
    ColorImage::new(
        [pixels.width() as usize, pixels.height() as usize],
        pixels.pixels().iter().map(for_linear_blending).collect(),
    )
}

/// bevy_egui blends in linear light, where a colour premultiplied the usual way comes out grey.
fn for_linear_blending(pixel: &PremultipliedColorU8) -> Color32 {
    if pixel.is_opaque() {
        return Color32::from_rgb(pixel.red(), pixel.green(), pixel.blue());
    }
    let straight = pixel.demultiply();
    translucent(Color32::from_rgb(straight.red(), straight.green(), straight.blue()), f32::from(pixel.alpha()) / 255.0)
}

/// Returns a colour that lets what is beneath show through, and stays as light as it is.
pub fn translucent(colour: Color32, strength: f32) -> Color32 {
    let scaled = |channel| gamma_u8_from_linear_f32(linear_f32_from_gamma_u8(channel) * strength);
    Color32::from_rgba_premultiplied(
        scaled(colour.r()),
        scaled(colour.g()),
        scaled(colour.b()),
        (strength * 255.0).round() as u8,
    )
}

pub const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

pub fn icon(painter: &Painter, name: &str, centre: Pos2, size: f32, colour: Color32) {
    debug_assert!(Icon::svg(name).is_some(), "no icon {name}");
    // Sizes go in coarse steps, so that zooming does not fill the cache.
    let pixels = (size * painter.pixels_per_point()).ceil() as u32;
    let pixels = pixels.next_multiple_of(if pixels > 32 { 16 } else { 4 });
    if let Some(texture) = texture(painter, name, Icon::svg, [pixels; 2], TextureOptions::LINEAR) {
        painter.image(texture.id(), Rect::from_center_size(centre, Vec2::splat(size)), WHOLE, colour);
    }
}

/// The picture is drawn as large as fits.
pub fn title_art(painter: &Painter, within: Rect) {
    let width = within.width().min(within.height() * 4.0 / 3.0);
    let pixels = ((width * painter.pixels_per_point()) as u32).next_multiple_of(400).min(2000);
    if let Some(texture) = texture(painter, "title", part_named, [pixels, pixels * 3 / 4], TextureOptions::LINEAR) {
        painter.image(
            texture.id(),
            Rect::from_center_size(within.center(), Vec2::new(width, width * 0.75)),
            WHOLE,
            Color32::WHITE,
        );
    }
}

/// Draws a soft patch of clean parchment.
pub fn label_backdrop(painter: &Painter, area: Rect) {
    if let Some(texture) = texture(painter, "glow", part_named, [128, 32], TextureOptions::LINEAR) {
        painter.image(texture.id(), area, WHOLE, Color32::WHITE);
    }
}

/// Draws a round patch that fades to nothing at its edge.
pub fn soft_spot(painter: &Painter, area: Rect, tint: Color32) {
    if let Some(texture) = texture(painter, "haze", part_named, [64; 2], TextureOptions::LINEAR) {
        painter.image(texture.id(), area, WHOLE, tint);
    }
}

/// Mottles whatever is beneath like old paper. The grain is fixed to `origin`.
pub fn paper_grain(painter: &Painter, area: Rect, origin: Pos2, zoom: f32) {
    if let Some(texture) = texture(painter, "paper", part_named, [256; 2], TextureOptions::LINEAR_MIRRORED_REPEAT) {
        let grain = area.translate(-origin.to_vec2()) / (GRAIN * zoom);
        painter.image(texture.id(), area, grain.translate(-2.0 * (grain.min / 2.0).floor().to_vec2()), Color32::WHITE);
    }
}
