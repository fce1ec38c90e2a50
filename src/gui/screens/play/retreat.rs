//! The six precautions and the odds that they give, beside the plan.

use bevy_egui::egui::{Align, Align2, Area, Id, Label, Layout, Order, Rect, Sense, Ui, Vec2, vec2};

use crate::{
    english::counted,
    game::RetreatOdds,
    gui::{
        theme,
        theme::{Face, GOLD, GREEN, MUTED, PARCHMENT},
        widgets::{
            pictures::icon,
            text::{remark, subheading},
        },
    },
};

pub const WIDTH: f32 = 196.0;

pub fn show(ui: &Ui, area: Rect, retreat: &RetreatOdds) {
    let card = Area::new(Id::new("retreat"))
        .order(Order::Background)
        .fade_in(false)
        .pivot(Align2::RIGHT_TOP)
        .fixed_pos(area.right_top() + vec2(-6.0, 6.0));
    card.show(ui.ctx(), |ui| {
        theme::card().inner_margin(10).show(ui, |ui| {
            ui.set_width(WIDTH);
            ui.spacing_mut().item_spacing = vec2(5.0, 1.0);
            ui.horizontal(|ui| {
                subheading(ui, "Retreat");
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.label(Face::SansBold.text(retreat.odds().to_string(), 22.0, GOLD))
                });
            });
            for (precaution, shortfall) in &retreat.precautions {
                ui.horizontal_top(|ui| {
                    let (tick, _) = ui.allocate_exact_size(Vec2::new(15.0, 19.0), Sense::hover());
                    let (mark, colour, ink) =
                        if shortfall.is_none() { ("check-mark", GREEN, PARCHMENT) } else { ("cancel", MUTED, MUTED) };
                    icon(ui.painter(), mark, tick.center(), 14.0, colour);
                    let row = ui.add(Label::new(Face::Sans.text(precaution.to_string(), 16.0, ink)).wrap());
                    if let Some(advice) = shortfall {
                        row.on_hover_text(advice.to_string());
                    }
                });
            }
            ui.add_space(4.0);
            remark(ui, &format!("Or walk the red line: {}.", counted(retreat.turns, "turn", "turns")));
        })
    });
}
