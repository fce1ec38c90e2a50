//! A drawing as pixels. A small part that is stamped again and again is rendered only once.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use emath::{Rect, Vec2};
use resvg::{
    tiny_skia::{Pixmap, PixmapPaint, Transform},
    usvg::{Options, Tree},
};
use rustc_hash::FxHashMap;

use super::{
    drawing::{Drawing, Layer, Stamp, StampLook, document},
    tones::in_black_and_white,
};

/// The rendered stamps are all forgotten once they take this many bytes.
const MOST_KEPT: usize = 16 << 20;

#[derive(PartialEq, Eq, Hash)]
struct StampKey {
    look: StampLook,
    is_mirrored: bool,
    is_black_and_white: bool,
    scale_bits: u32,
}

#[derive(Default)]
struct RenderedStamps {
    /// Each comes with the place of its corner, in pixels from where it stands.
    each: FxHashMap<StampKey, Arc<(Pixmap, Vec2)>>,
    bytes: usize,
}

fn render(frame: Rect, body: &str, is_black_and_white: bool, onto: &mut Pixmap) -> Option<()> {
    let svg = document(frame, body);
    let tree =
        Tree::from_str(&if is_black_and_white { in_black_and_white(&svg) } else { svg }, &Options::default()).ok()?;
    let fit = Transform::from_scale(onto.width() as f32 / frame.width(), onto.height() as f32 / frame.height());
    resvg::render(&tree, fit, &mut onto.as_mut());
    Some(())
}

fn rendered(stamp: &Stamp, pixels_a_unit: f32, is_black_and_white: bool) -> Option<Arc<(Pixmap, Vec2)>> {
    static KEPT: LazyLock<Mutex<RenderedStamps>> = LazyLock::new(Mutex::default);
    let kept = || KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let scale = stamp.scale * pixels_a_unit;
    let is_mirrored = stamp.is_mirrored;
    let key = StampKey { look: stamp.look(), is_mirrored, is_black_and_white, scale_bits: scale.to_bits() };
    if let Some(known) = kept().each.get(&key) {
        return Some(known.clone());
    }
    let own = stamp.own_frame();
    let own = if is_mirrored { Rect::from_x_y_ranges(-own.right()..=-own.left(), own.y_range()) } else { own };
    let frame = Rect::from_min_max((own.min * scale).floor(), (own.max * scale).ceil());
    let mut pixels = Pixmap::new(frame.width() as u32, frame.height() as u32)?;
    let placed = Stamp { at: emath::Pos2::ZERO, scale, ..*stamp };
    render(
        frame,
        &format!(r#"<g transform="{}">{}</g>"#, placed.transform(), stamp.shapes()),
        is_black_and_white,
        &mut pixels,
    )?;
    let mut kept = kept();
    if kept.bytes > MOST_KEPT {
        *kept = RenderedStamps::default();
    }
    kept.bytes += pixels.data().len();
    Some(kept.each.entry(key).or_insert(Arc::new((pixels, frame.min.to_vec2()))).clone())
}

impl Drawing {
    pub fn rasterised(&self, pixels_a_unit: f32) -> Option<Pixmap> {
        let size = (self.frame.size() * pixels_a_unit).round();
        let mut pixels = Pixmap::new(size.x as u32, size.y as u32)?;
        self.render(false, &mut pixels)?;
        Some(pixels)
    }

    /// The drawing's frame fills the pixmap.
    pub fn render(&self, is_black_and_white: bool, onto: &mut Pixmap) -> Option<()> {
        let scale = Vec2::new(onto.width() as f32, onto.height() as f32) / self.frame.size();
        for layer in &self.layers {
            match layer {
                Layer::Shapes(shapes) => render(self.frame, shapes, is_black_and_white, onto)?,
                Layer::Stamps(stamps) => {
                    let could_show = |stamp: &&Stamp| self.frame.expand(260.0 * stamp.scale).contains(stamp.at);
                    for stamp in stamps.iter().filter(could_show) {
                        let (pixels, corner) = &*rendered(stamp, scale.x, is_black_and_white)?;
                        let at = ((stamp.at - self.frame.min) * scale + *corner + Vec2::splat(0.5)).floor();
                        onto.draw_pixmap(
                            at.x as i32,
                            at.y as i32,
                            pixels.as_ref(),
                            &PixmapPaint::default(),
                            Transform::identity(),
                            None,
                        );
                    }
                }
            }
        }
        Some(())
    }
}
