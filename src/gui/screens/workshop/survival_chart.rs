//! A play-test's chart of survival by day.

use bevy_egui::egui::{Align2, Color32, Pos2, Sense, Shape, Stroke, Ui, lerp, pos2, remap, vec2};

use crate::{
    gui::theme::{CARD, FAINT, Face, GOLD, MUTED, PARCHMENT},
    playtest::Report,
};

/// An earlier test's lines are drawn thin, under the new ones.
pub fn chart(ui: &mut Ui, report: &Report, earlier: Option<&Report>) {
    let (frame, _) = ui.allocate_exact_size(vec2(ui.available_width(), 108.0), Sense::hover());
    let painter = ui.painter();
    let days = report.survival_by_day.len();
    let plot = frame.with_min_x(frame.left() + 36.0).shrink2(vec2(4.0, 10.0)).with_max_y(frame.bottom() - 20.0);
    let least = earlier
        .into_iter()
        .chain([report])
        .flat_map(|report| report.survival_by_day.iter().flatten())
        .fold(0.9_f64, |least, &share| least.min(share));
    let floor = (least as f32 * 10.0).floor() / 10.0;
    let label = |at, anchor, text: &str, colour| painter.text(at, anchor, text, Face::Sans.at(13.0), colour);
    painter.rect_filled(frame, 4, CARD);
    for (share, y) in [(1.0, plot.top()), (floor, plot.bottom())] {
        painter.hline(plot.x_range(), y, Stroke::new(1.0, FAINT));
        label(pos2(plot.left() - 5.0, y), Align2::RIGHT_CENTER, &format!("{:.0}%", 100.0 * share), MUTED);
    }
    let draw = |report: &Report, width, [alive, whole]: [Color32; 2]| {
        let curve = |which: usize| -> Vec<Pos2> {
            let shares = [1.0].into_iter().chain(report.survival_by_day.iter().map(|shares| shares[which] as f32));
            shares
                .enumerate()
                .map(|(day, share)| {
                    pos2(
                        lerp(plot.x_range(), day as f32 / days as f32),
                        remap(share, floor..=1.0, plot.bottom()..=plot.top()),
                    )
                })
                .collect()
        };
        painter.extend(Shape::dashed_line(&curve(1), Stroke::new(width, whole), 5.0, 3.0));
        painter.line(curve(0), Stroke::new(width, alive));
    };
    if let Some(earlier) = earlier {
        draw(earlier, 1.0, [MUTED; 2]);
    }
    draw(report, 2.0, [GOLD, PARCHMENT]);
    let first = label(frame.left_bottom() + vec2(6.0, -2.0), Align2::LEFT_BOTTOM, "— anyone alive", GOLD);
    label(first.right_bottom() + vec2(10.0, 0.0), Align2::LEFT_BOTTOM, "- - nobody dead", PARCHMENT);
    label(frame.right_bottom() - vec2(5.0, 2.0), Align2::RIGHT_BOTTOM, &format!("day {days}"), MUTED);
}
