//! Commands as a grid of buttons, each with a number key.

use crate::game::Approach;
use crate::gui::{panels::commands::DIGITS, widgets::fields::column_width};
use bevy_egui::egui::{Key, Ui, Vec2, vec2};
use strum::VariantArray;

use crate::{
    game::{Command, View},
    gui::panels::commands::{PendingCommands, command_button},
};

pub const COLUMNS: usize = 3;

pub fn cell(ui: &Ui) -> Vec2 {
    vec2((ui.available_width() - 6.0 * COLUMNS as f32) / COLUMNS as f32, 46.0)
}

pub fn keyed_grid(
    ui: &mut Ui,
    view: &View,
    commands: &[Command],
    keys: &mut dyn Iterator<Item = Key>,
    pending: &mut PendingCommands,
) {
    let size = cell(ui);
    for row in commands.chunks(COLUMNS) {
        ui.horizontal(|ui| {
            for command in row {
                command_button(ui, view, command, (keys.next(), false), size, pending);
            }
        });
    }
}

/// These have the same key on every card, whichever others are on offer beside them.
fn fixed_key(command: &Command) -> Option<Key> {
    Some(match command {
        Command::Approach(approach) => DIGITS[Approach::VARIANTS.iter().position(|each| each == approach)?],
        Command::Buy(_) => Key::Num9,
        Command::Fight => Key::Num0,
        Command::Splinter => Key::Num1,
        Command::Endure => Key::Num2,
        Command::Helmet => Key::Num3,
        Command::Done => Key::Space,
        _ => return None,
    })
}

/// Shows the answers to the question that is being asked.
pub fn choices(ui: &mut Ui, view: &View, across: usize, pending: &mut PendingCommands) {
    let mut offers = view.offers();
    offers.retain(|offer| !matches!(offer.command, Command::Cast(..) | Command::Item(..)));
    let mut keys = DIGITS.into_iter();
    for row in offers.chunks(across) {
        let size = vec2(column_width(ui, row.len()), 50.0);
        ui.horizontal(|ui| {
            for offer in row {
                let is_in_a_lair =
                    || view.hex(view.at()).is_some_and(|hex| hex.sites.iter().any(|site| site.lair.is_some()));
                let highlighted = match offer.command {
                    Command::Approach(Approach::Leave) => !is_in_a_lair(),
                    Command::Bind(_) => true,
                    _ => false,
                };
                let key = fixed_key(&offer.command).or_else(|| keys.next());
                command_button(ui, view, &offer.command, (key, highlighted), size, pending);
            }
        });
    }
}
