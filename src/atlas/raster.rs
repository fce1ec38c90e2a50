//! This module renders the map as a PNG, and decodes a GM's picture into pixels.

use emath::{Pos2, Rect};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Options, Tree},
};

use super::{ExportOptions, ExportOutput, Subject, fonts::Borrowed, key::PrintedPlan, map::Sheet, svg::Svg};
use crate::{
    art::{
        drawing::document,
        ink::path,
        page::{Page, RADIUS},
    },
    content::EncodedImage,
    region::{HexNumber, Orientation, Region},
};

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

pub(super) fn of_svg(svg: &str, size: emath::Vec2, scale: f32, options: &Options) -> Result<Pixmap, String> {
    let mut pixels = canvas(size.x * scale, size.y * scale)?;
    render(svg, options, scale, &mut pixels)?;
    Ok(pixels)
}

/// The first hex of the map does not touch the picture's corner, and half of another would.
pub(super) fn is_odd(region: &Region) -> bool {
    let page = Page::new(region.layout, Pos2::ZERO, RADIUS);
    let centre =
        page.place(region.ground.origin()) - page.bounds([region.ground.origin(), region.ground.far_corner()]).min;
    (if region.layout.orientation == Orientation::Flat { centre.y } else { centre.x }) > RADIUS
}

/// Describes the grid in the terms that Foundry VTT uses, in which "even" means that the first hex is whole.
pub fn grid_settings(region: &Region, pixels: u16) -> String {
    let page = Page::new(region.layout, Pos2::ZERO, RADIUS);
    let first = region.ground.origin();
    let centre = page.place(first) - page.bounds([first, region.ground.far_corner()]).min;
    let lines = if region.layout.orientation == Orientation::Flat { "Columns" } else { "Rows" };
    let centre = centre * f32::from(pixels) / (RADIUS * 3_f32.sqrt());
    let parity = if is_odd(region) { "Odd" } else { "Even" };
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
    let (fonts, missing) = Borrowed::for_print(subject);
    let bytes = of_sheet(&Sheet::whole(subject, edition), scale, edition, &fonts)?;
    let notes = [grid_settings(&subject.region, edition.hex_pixels)].into_iter().chain(missing).collect();
    Ok(ExportOutput { bytes, notes })
}

pub(super) fn of_sheet(
    sheet: &Sheet,
    scale: f32,
    edition: &ExportOptions,
    fonts: &Borrowed,
) -> Result<Vec<u8>, String> {
    let mut pixels = canvas(sheet.frame.width() * scale, sheet.frame.height() * scale)?;
    let options = fonts.for_svg();
    render(&sheet.under.finish(sheet.frame, ""), &options, scale, &mut pixels)?;
    sheet.drawing.render(edition.black_and_white, &mut pixels).ok_or("the map cannot be drawn")?;
    render(&sheet.over.finish(sheet.frame, ""), &options, scale, &mut pixels)?;
    pixels.encode_png().map_err(|error| error.to_string())
}

pub(super) fn of_plan(plan: &PrintedPlan, scale: f32, fonts: &Borrowed) -> Result<Vec<u8>, String> {
    let size = plan.drawing.frame.size() * scale;
    let mut pixels = canvas(size.x, size.y)?;
    pixels.fill(resvg::tiny_skia::Color::WHITE);
    render(&plan.svg(), &fonts.for_svg(), scale, &mut pixels)?;
    pixels.encode_png().map_err(|error| error.to_string())
}

/// `within` has the picture's place on a page. If it is given, only the pixels inside those hexes are kept.
pub fn pixels_of(picture: &EncodedImage, within: Option<(Rect, &Page, &[HexNumber])>) -> Result<Pixmap, String> {
    let size = picture.size();
    let size = size * (LONGEST_TEXTURE / size.max_elem()).min(1.0);
    let mut svg = Svg::default();
    if let Some((frame, page, hexes)) = within {
        let fit = emath::RectTransform::from_to(frame, Rect::from_min_size(Pos2::ZERO, size));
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

/// Gives a PNG, a JPEG or an SVG as a PNG of some size, with nothing but its pixels. An SVG's links to other files are not followed.
pub fn small_picture(bytes: &[u8], longest_side: f32) -> Result<EncodedImage, String> {
    let mut options = Options::default();
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    let tree = match EncodedImage::of_bytes(bytes) {
        Err(cause) if imagesize::blob_size(bytes).is_ok() => return Err(cause),
        Err(_) => Tree::from_data(bytes, &options),
        Ok(image) => {
            let (width, height) = image.size().into();
            let element = format!(r#"<image width="{width}" height="{height}" href="{}"/>"#, image.address());
            Tree::from_str(&document(Rect::from_min_size(Pos2::ZERO, image.size()), &element), &options)
        }
    };
    let tree = tree.map_err(|_| "the picture is not a PNG, a JPEG or an SVG")?;
    let size = emath::vec2(tree.size().width(), tree.size().height());
    let scale = longest_side / size.max_elem();
    let mut pixels = canvas(size.x * scale, size.y * scale)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    if pixels.pixels().iter().all(|pixel| pixel.alpha() == 0) {
        return Err("the picture is damaged, or has nothing in it".into());
    }
    EncodedImage::of_bytes(&pixels.encode_png().map_err(|error| error.to_string())?)
}
