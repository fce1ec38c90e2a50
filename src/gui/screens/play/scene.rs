//! The card of a scene, under its picture.

use super::illustrated;
use crate::art::views;
use bevy_egui::egui::{Align2, Key, Rect, Sense, Ui, Vec2, vec2};

use crate::{
    game::{Command, View, describe::SceneText},
    gui::{
        panels::commands::{DIGITS, PendingCommands, command_button},
        theme::{ALERT, Face, GOLD, MUTED, PARCHMENT},
        widgets::{button::Button, pictures::icon, text::paint_line},
    },
};

/// Returns whether the player has dismissed the scene.
pub fn show(ui: &Ui, area: Rect, view: &View, open: &SceneText, pending: &mut PendingCommands) -> bool {
    let contents = |ui: &mut Ui| {
        let width = ui.available_width();
        let put_away = ui.horizontal(|ui| {
            let (strip, _) = ui.allocate_exact_size(vec2(width - 126.0, 32.0), Sense::hover());
            icon(
                ui.painter(),
                open.icon,
                strip.left_center() + vec2(15.0, 0.0),
                30.0,
                if open.pressing { ALERT } else { PARCHMENT },
            );
            paint_line(
                ui.painter(),
                strip.left_center() + vec2(40.0, 0.0),
                Align2::LEFT_CENTER,
                &open.title,
                (Face::Display, 23.0, GOLD),
                strip.width() - 40.0,
            );
            !open.pressing
                && Button { key: Some(Key::V), ..Button::new("To the map") }.pressed(ui, Vec2::new(120.0, 32.0))
        });
        if let Some(follows) = open.follows {
            ui.add_space(-6.0);
            ui.label(Face::Italic.text(format!("Follows from {follows}"), 14.0, MUTED));
        }
        ui.label(Face::Prose.text(&open.text, 17.0, PARCHMENT));
        let mut keys = DIGITS.into_iter();
        let plain_way = view.plain_way();
        let commands: Vec<_> = plain_way.clone().into_iter().chain(view.scene_commands()).collect();
        // A choice that says who it is for needs the whole width.
        let across = if commands.len() <= 3 && width < 900.0 { 1 } else { 2 };
        for row in commands.chunks(across) {
            ui.horizontal(|ui| {
                for choice in row {
                    let key = match choice {
                        Command::FindWay => Some(Key::F),
                        Command::Cross => Some(Key::X),
                        Command::Raid => Some(Key::R),
                        _ => keys.next(),
                    };
                    command_button(
                        ui,
                        view,
                        choice,
                        (key, plain_way.as_ref() == Some(choice)),
                        vec2((width + 6.0) / across as f32 - 6.0, 46.0),
                        pending,
                    );
                }
            });
        }
        put_away.inner
    };
    let (is_put_away, is_picture_clicked) = illustrated::show(ui, area, views::scene(view), contents);
    is_put_away || is_picture_clicked && !open.pressing
}
