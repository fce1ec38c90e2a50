//! The bar of command buttons under the map.

use bevy_egui::egui::{Key, Ui, vec2};

use super::{
    targeting,
    tray::{Tray, tray_button},
};
use crate::{
    game::{CombatAction, Command, ItemAction, Mode, Question, View, describe},
    gui::panels::commands::{
        DIGITS, PendingCommands, command_button, is_time_to_camp, walk_by_keys, wilderness_commands,
    },
};

/// A scene's card takes the number keys while it is up.
pub(super) fn show(ui: &mut Ui, view: &View, no_scene: bool, tray: &mut Option<Tray>, pending: &mut PendingCommands) {
    let choices = if view.mode() == Mode::Combat { view.choices() } else { Vec::new() };
    let chosen = |wanted: fn(&Command) -> bool| choices.iter().filter(move |command| wanted(command)).cloned();
    let commands: Vec<_> = match view.question() {
        Some(Question::DeclareSpells) => vec![Command::Ready, Command::Fight],
        Some(Question::Act(who)) => {
            let others: Vec<_> = chosen(|command| matches!(command, Command::Select(_))).collect();
            let next =
                others.iter().find(|other| matches!(other, Command::Select(other) if *other > who)).or(others.first());
            let suggested = targeting::suggestion(view);
            let pass = Some(Command::Act(CombatAction::Pass)).filter(|pass| suggested.as_ref() != Some(pass));
            let aimed = match suggested {
                Some(Command::Act(CombatAction::Shoot(foe))) => Some(Command::Act(CombatAction::Aim(foe))),
                _ => None,
            };
            let turning = chosen(|command| *command == Command::Act(CombatAction::TurnUndead))
                .find(|turning| Some(turning) != suggested.as_ref());
            let takes = view.offers().into_iter().map(|offer| offer.command);
            let take = takes.filter(|command| matches!(command, Command::Item(_, ItemAction::Take))).take(1);
            suggested
                .into_iter()
                .chain(take)
                .chain(aimed)
                .chain(turning)
                .chain(next.cloned())
                .chain(pass)
                .chain([Command::Retreat, Command::Fight])
                .collect()
        }
        _ if view.mode() == Mode::Combat => Vec::new(),
        _ if view.is_below() => Command::BELOW.into(),
        _ => wilderness_commands(),
    };
    let declaring = view.question() == Some(Question::DeclareSpells);
    let has_the_keys = no_scene
        && !view.is_over()
        && tray.is_none()
        && matches!(view.question(), None | Some(Question::DeclareSpells | Question::Act(_)));
    let gaps = 5.0 * commands.len().saturating_sub(1) as f32;
    // In a fight the titles include names, so each button's width depends on the length of its title.
    let share = |command: &Command| {
        if view.mode() == Mode::Combat {
            12.0 + describe::preview(view, command).title.chars().count().max(8) as f32
        } else {
            1.0
        }
    };
    let spells_width = if declaring { ui.available_width() / 3.0 } else { -5.0 };
    let unit = (ui.available_width() - gaps - spells_width - 5.0) / commands.iter().map(share).sum::<f32>();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        for (place, command) in commands.iter().enumerate() {
            if declaring && place == 1 {
                tray_button(ui, Tray::Spells, Some(Key::Num2).filter(|_| has_the_keys), vec2(spells_width, 50.0), tray);
            }
            // Commands such as fighting on and fleeing have fixed keys, however many buttons come before them.
            let key = match command {
                Command::Fight => Some(Key::Num0),
                Command::Retreat => Some(Key::Num9),
                Command::Act(CombatAction::Pass) if place > 0 => Some(Key::Num8),
                Command::Select(_) => Some(Key::Num7),
                _ => DIGITS.get(place).copied(),
            };
            let due = match *command {
                Command::Camp => is_time_to_camp(view),
                Command::Task(task) => {
                    view.mode() == Mode::Wilderness && view.is_task_called_for(task) && view.check(command).is_ok()
                }
                _ => false,
            };
            let highlighted = due || view.mode() == Mode::Combat && place == 0;
            command_button(
                ui,
                view,
                command,
                (key.filter(|_| has_the_keys), highlighted),
                vec2(unit * share(command), 50.0),
                pending,
            );
        }
    });
    if view.question().is_none() && tray.is_none() && !view.is_below() {
        walk_by_keys(ui, view, pending);
    }
}
