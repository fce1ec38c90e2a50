//! The strip under the top bar, which says what the threat will do next and how the last fight stands.

use bevy_egui::egui::{Align, CursorIcon, Layout, Rect, Sense, Ui, Vec2, vec2};

use crate::{
    game::{View, describe},
    gui::{
        theme::{ALERT, CARD, Face, GOLD, MUTED, PARCHMENT, RED},
        widgets::{
            pictures::icon,
            text::remark,
            tooltip::{tooltip, tooltip_title},
        },
    },
};

pub const HEIGHT: f32 = 28.0;
const NEAR_DAYS: u32 = 5;

pub fn is_shown(view: &View) -> bool {
    !view.is_over() && (view.coming_stage().is_some() || view.last_fight_odds().is_some())
}

/// Returns whether it was clicked.
pub fn show(ui: &mut Ui, view: &View) -> bool {
    let whole = ui.max_rect();
    let coming = view.coming_stage();
    ui.horizontal_centered(|ui| {
        let (emblem, _) = ui.allocate_exact_size(Vec2::splat(20.0), Sense::hover());
        icon(ui.painter(), "crowned-skull", emblem.center(), 19.0, GOLD);
        if let Some(stage) = &coming {
            let (pips, _) = ui.allocate_exact_size(vec2(16.0 * stage.out_of as f32, 10.0), Sense::hover());
            for place in 0..stage.out_of {
                let pip = Rect::from_min_size(pips.min + vec2(16.0 * place as f32, 0.0), vec2(13.0, 10.0));
                let fill = if place + 1 < stage.number {
                    RED
                } else if place + 1 == stage.number {
                    GOLD
                } else {
                    CARD.lerp_to_gamma(MUTED, 0.3)
                };
                ui.painter().rect_filled(pip, 2, fill);
            }
            ui.label(Face::Sans.text("The threat's next move:", 16.0, MUTED));
            ui.label(Face::SansBold.text(
                describe::coming_stage(stage),
                16.0,
                if stage.days_left <= NEAR_DAYS { ALERT } else { PARCHMENT },
            ));
        }
        if let Some(prospects) = describe::last_fight_in_brief(view).filter(|_| view.question().is_none()) {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(Face::SansBold.text(prospects, 16.0, PARCHMENT));
                ui.label(Face::Sans.text("To face the threat now:", 16.0, MUTED));
            });
        }
    });
    let response = ui.interact(whole, ui.id().with("threat"), Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand);
    if let Some(stage) = coming.filter(|_| response.hovered()) {
        tooltip(ui.ctx(), whole.with_max_x(whole.left() + 360.0), |ui| {
            tooltip_title(ui, &stage.title);
            remark(ui, &describe::about_coming_stage(view, &stage));
        });
    }
    response.clicked()
}
