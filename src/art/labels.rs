//! Finding room for names on a map, so that none overlaps another or a site.

use emath::{Align2, Rect, Vec2, vec2};
use rustc_hash::FxHashMap;

/// Taken room is filed in squares of this side.
const CELL: f32 = 128.0;
const GAP: f32 = 1.5;

#[derive(Default)]
pub struct LabelRoom(FxHashMap<[i32; 2], Vec<Rect>>);

fn cells(rect: Rect) -> impl Iterator<Item = [i32; 2]> {
    let [left, top, right, bottom] =
        [rect.left(), rect.top(), rect.right(), rect.bottom()].map(|edge| (edge / CELL).floor() as i32);
    (left..=right).flat_map(move |column| (top..=bottom).map(move |row| [column, row]))
}

impl LabelRoom {
    pub fn take(&mut self, rect: Rect) {
        cells(rect).for_each(|cell| self.0.entry(cell).or_default().push(rect));
    }

    pub fn is_free(&self, rect: Rect) -> bool {
        cells(rect).filter_map(|cell| self.0.get(&cell)).flatten().all(|taken| !taken.intersects(rect))
    }

    /// Takes room for a label beside its subject: below it if it can, and otherwise above or to a side.
    pub fn place(&mut self, subject: Rect, size: Vec2) -> Option<Rect> {
        let around = subject.expand(GAP);
        let aside = vec2(size.x * 0.3, 0.0);
        let spots = [
            (Align2::CENTER_TOP, around.center_bottom()),
            (Align2::CENTER_TOP, around.center_bottom() + aside),
            (Align2::CENTER_TOP, around.center_bottom() - aside),
            (Align2::CENTER_BOTTOM, around.center_top()),
            (Align2::LEFT_CENTER, around.right_center()),
            (Align2::RIGHT_CENTER, around.left_center()),
            (Align2::CENTER_BOTTOM, around.center_top() + aside),
            (Align2::CENTER_BOTTOM, around.center_top() - aside),
            (Align2::CENTER_TOP, around.center_bottom() + vec2(0.0, size.y * 0.6)),
        ];
        let place =
            spots.map(|(anchor, at)| anchor.anchor_size(at, size)).into_iter().find(|&place| self.is_free(place))?;
        self.take(place);
        Some(place)
    }
}
