//! The guided expedition's current goal and any hint that is due, which are shown over the journal.

use bevy_egui::egui::{Context, Frame, Key, Ui, vec2};
use strum::VariantArray;

use crate::{
    game::View,
    gui::{
        settings::Settings,
        theme::{self, Face, GOLD, INK, PARCHMENT, RED},
        widgets::{button::Button, fields::column_width, rule_links},
    },
    guide::{Hint, Lesson, Lessons},
};

/// Returns whether the player has finished and asks for a campaign.
pub fn goal(ui: &mut Ui, lessons: &Lessons) -> bool {
    let Some((number, lesson)) = lessons.next() else { return false };
    theme::card()
        .inner_margin(9)
        .fill(theme::CARD)
        .shadow(Default::default())
        .show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 1.0;
            let title = if lesson == Lesson::Farewell {
                "Home again".into()
            } else {
                format!("Step {number} of {}", Lesson::VARIANTS.len() - 1)
            };
            ui.label(Face::Display.text(title, 18.0, GOLD));
            ui.label(Face::Prose.text(lesson.goal(), 16.0, PARCHMENT).line_height(Some(19.0)));
            lesson == Lesson::Farewell && {
                ui.add_space(4.0);
                Button { icon: Some("compass"), highlighted: true, ..Button::new("Begin a campaign") }
                    .pressed(ui, vec2(ui.available_width(), 38.0))
            }
        })
        .inner
}

pub fn mark_seen(ctx: &Context, hint: Hint) {
    Settings::change(ctx, |settings| _ = settings.hints_seen.insert(hint));
}

/// Returns the hint that is shown.
pub fn hint(ui: &mut Ui, view: &View) -> Option<Hint> {
    let settings = Settings::of(ui.ctx());
    let hint = Hint::VARIANTS
        .iter()
        .copied()
        .find(|hint| settings.hints && !settings.hints_seen.contains(hint) && !view.is_over() && hint.is_due(view))?;
    Frame::new().fill(PARCHMENT).corner_radius(6).inner_margin(9).show(ui, |ui| {
        let (title, text) = hint.words();
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing = vec2(4.0, 3.0);
        ui.label(Face::Bold.text(title, 17.0, RED));
        rule_links::link(
            &ui.label(Face::Prose.text(text, 16.0, INK).line_height(Some(19.0))),
            &format!("{title}. {text}"),
        );
        ui.add_space(4.0);
        let size = vec2(column_width(ui, 2), 30.0);
        ui.horizontal(|ui| {
            Button { key: Some(Key::J), ..Button::new("Understood") }
                .pressed(ui, size)
                .then(|| mark_seen(ui.ctx(), hint));
            if Button::new("No more hints").pressed(ui, size) {
                Settings::change(ui.ctx(), |settings| settings.hints = false);
            }
        });
    });
    Some(hint)
}
