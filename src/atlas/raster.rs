//! This module renders the map as a PNG, and decodes a GM's picture into pixels.

use emath::{Pos2, Rect};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Options, Tree},
};

use super::ExportOptions;
use super::ExportOutput;
use super::Subject;
use super::fonts::Borrowed;
use super::map::Sheet;
use super::svg::Svg;
use crate::art::ink::path;
use crate::art::page::Page;
use crate::art::page::RADIUS;
use crate::region::{HexNumber, Orientation, Picture, Region};

const LONGEST_SIDE: f32 = 16_384.0;
const MOST_PIXELS: f32 = 100e6;
/// Any graphics card supports a texture of this size.
const LONGEST_TEXTURE: f32 = 4096.0;

fn render(svg: &str, options: &Options, scale: f32, onto: &mut Pixmap) -> Result<(), String> {
    let tree = Tree::from_str(svg, options).map_err(|error| format!("the map cannot be drawn: {error}"))?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut onto.as_mut());
    Ok(())
}

fn canvas(width: f32, height: f32) -> Result<Pixmap, String> {
    let fits = width.max(height) <= LONGEST_SIDE && width * height <= MOST_PIXELS;
    let refusal = || {
        format!(
            "the picture would be {width:.0} × {height:.0} pixels, past the limit of {LONGEST_SIDE} a side and 100 million in all; choose a smaller hex size"
        )
    };
    fits.then(|| Pixmap::new(width.ceil() as u32, height.ceil() as u32)).flatten().ok_or_else(refusal)
}

/// Describes the grid in the terms that Foundry VTT uses, in which "even" means that the first hex is whole.
pub fn grid_settings(region: &Region, pixels: u16) -> String {
    let page = Page::new(region.layout, Pos2::ZERO, RADIUS);
    let first = region.ground.origin();
    let centre = page.place(first) - page.bounds([first, region.ground.far_corner()]).min;
    let (lines, indent) =
        if region.layout.orientation == Orientation::Flat { ("Columns", centre.y) } else { ("Rows", centre.x) };
    let centre = centre * f32::from(pixels) / (RADIUS * 3_f32.sqrt());
    let parity = if indent > RADIUS { "Odd" } else { "Even" };
    format!(
        "Grid: Hexagonal {lines}, {parity}; size {pixels} px, with no padding or offset. The middle of {first} is at {:.1}, {:.1} px.",
        centre.x, centre.y
    )
}

pub fn png(subject: &Subject, edition: &ExportOptions) -> Result<ExportOutput, String> {
    let ground = &subject.region.ground;
    let scale = f32::from(edition.hex_pixels) / (RADIUS * 3_f32.sqrt());
    let land =
        Page::new(subject.region.layout, Pos2::ZERO, RADIUS * scale).bounds([ground.origin(), ground.far_corner()]);
    canvas(land.width(), land.height())?;
    let sheet = Sheet::whole(subject, edition);
    let (fonts, missing) = Borrowed::for_print(subject);
    let mut pixels = canvas(sheet.frame.width() * scale, sheet.frame.height() * scale)?;
    let options = fonts.for_svg();
    render(&sheet.under.finish(sheet.frame, ""), &options, scale, &mut pixels)?;
    sheet.drawing.render(edition.black_and_white, &mut pixels).ok_or("the map cannot be drawn")?;
    render(&sheet.over.finish(sheet.frame, ""), &options, scale, &mut pixels)?;
    let notes = [grid_settings(&subject.region, edition.hex_pixels)].into_iter().chain(missing).collect();
    Ok(ExportOutput { bytes: pixels.encode_png().map_err(|error| error.to_string())?, notes })
}

/// If `within` is given, only the pixels inside those hexes are kept.
pub fn pixels_of(picture: &Picture, within: Option<(&Page, &[HexNumber])>) -> Result<Pixmap, String> {
    let size = emath::Vec2::from(picture.measure()?.map(|side| side as f32));
    let size = size * (LONGEST_TEXTURE / size.max_elem()).min(1.0);
    let mut svg = Svg::default();
    if let Some((page, hexes)) = within {
        let fit = emath::RectTransform::from_to(page.frame_of(picture), Rect::from_min_size(Pos2::ZERO, size));
        let outlines: String = hexes
            .iter()
            .map(|&at| path(&page.outline(at, 1.0).into_iter().map(|corner| fit * corner).collect::<Vec<_>>()) + "Z")
            .collect();
        svg.body += &format!(r#"<clipPath id="known"><path d="{outlines}"/></clipPath>"#);
    }
    svg.body += &format!(
        r#"<image width="{}" height="{}" preserveAspectRatio="none" {} href="{}"/>"#,
        size.x,
        size.y,
        within.map_or("", |_| r##"clip-path="url(#known)""##),
        picture.address()
    );
    let mut pixels = canvas(size.x, size.y)?;
    render(&svg.finish(Rect::from_min_size(Pos2::ZERO, size), ""), &Options::default(), 1.0, &mut pixels)?;
    let is_blank = within.is_none() && pixels.pixels().iter().all(|pixel| pixel.alpha() == 0);
    if is_blank { Err("the picture is damaged, or has nothing in it".into()) } else { Ok(pixels) }
}
