//! Choosing who takes a dead character's place.

use super::{illustrated, tray::Tray};
use crate::{
    art::views,
    english::capitalised,
    gui::{panels::cards::portrait_header, theme::ALERT},
};
use bevy_egui::egui::Rect;
use bevy_egui::egui::{Ui, vec2};

use super::command_grid::keyed_grid;
use crate::game::{Life, Remains};
use crate::{
    content::{Abilities, Class, Id},
    game::{ActorId, Command, LONGEST_NAME, Newcomer, Successor, View},
    gui::{
        panels::commands::{DIGITS, PendingCommands, command_button},
        theme::{Face, MUTED, PARCHMENT},
        widgets::{
            ability_scores::ability_score_fields,
            button::Button,
            forms::{caption, choice_buttons},
            text::remark,
        },
    },
};

/// This holds the name, class and scores while the player types in a character of their own.
#[derive(Default)]
pub struct NewCharacterForm(Option<(String, Id<Class>, Abilities)>);

fn choices(ui: &mut Ui, view: &View, seat: ActorId, form: &mut NewCharacterForm, pending: &mut PendingCommands) {
    let Some((dead, sheet)) = view.actors.get(seat).and_then(|dead| Some((dead, dead.sheet?))) else { return };
    let instead = match dead.health.life {
        Life::Dead(Remains::Carried) => " Until then, a city's temple could raise the body.",
        Life::Captive => " That gives the captive up for good.",
        _ => "",
    };
    let terms = format!(
        "Four fifths of {}'s {} XP come back to you, to invest in whoever is next.{instead}",
        dead.name, sheet.career.xp
    );
    ui.label(Face::Prose.text(terms, 17.0, PARCHMENT));
    let Some((name, class, abilities)) = &mut form.0 else {
        let mut keys = DIGITS.into_iter();
        let groups: [(&str, fn(&Successor) -> bool, &str); 3] = [
            (
                "An heir, who inherits",
                |next| matches!(next, Successor::Heir(_)),
                "An heir can be sent for in any settlement.",
            ),
            ("A retainer, who also inherits", |next| matches!(next, Successor::Retainer(_)), ""),
            ("A stranger, who does not", |next| matches!(next, Successor::Stranger(_)), ""),
        ];
        for (title, belongs, if_none) in groups {
            let mut commands = view.successions();
            commands.retain(
                |command| matches!(command, Command::Succeed(vacant, next) if *vacant == seat && belongs(next)),
            );
            if commands.is_empty() {
                remark(ui, if_none)
            } else {
                caption(ui, title)
            }
            keyed_grid(ui, view, &commands, &mut keys, pending);
        }
        if (Button { icon: Some("quill-ink"), ..Button::new("Type in your own") }).pressed(ui, vec2(200.0, 36.0)) {
            form.0 = Some((String::new(), sheet.career.class.clone(), *sheet.abilities));
        }
        return;
    };
    ui.set_width(ui.available_width() - 8.0);
    ui.add(
        bevy_egui::egui::TextEdit::singleline(name)
            .hint_text(Face::Italic.text("Name", 16.0, MUTED))
            .char_limit(LONGEST_NAME)
            .margin(7),
    );
    ability_score_fields(ui, abilities);
    choice_buttons(
        ui,
        6,
        32.0,
        class,
        view.content().classes.iter().map(|(id, class)| (id.clone(), class.name.clone())),
    );
    let typed = Newcomer::Typed { name: name.trim().into(), class: class.clone(), abilities: *abilities };
    let back = ui.horizontal(|ui| {
        for successor in [Successor::Heir(typed.clone()), Successor::Stranger(typed)] {
            command_button(ui, view, &Command::Succeed(seat, successor), (None, true), vec2(230.0, 46.0), pending);
        }
        Button::new("Back").pressed(ui, vec2(90.0, 46.0))
    });
    form.0.take_if(|_| back.inner);
}

pub fn show(
    ui: &Ui,
    area: Rect,
    view: &View,
    (seat, form): (ActorId, &mut NewCharacterForm),
    tray: &mut Option<Tray>,
    pending: &mut PendingCommands,
) {
    let Some(dead) = view.actors.get(seat) else { return };
    let death = view.persona(seat).and_then(|person| person.death.as_ref());
    let fate = death.map_or(capitalised(&dead.status().to_string()), |death| match &death.killer {
        Some(killer) => format!("Killed on day {} by {killer}", death.day),
        None => format!("Died on day {}", death.day),
    });
    let picture = if death.is_some() { views::burial(view) } else { views::surroundings(view) };
    illustrated::show(ui, area, picture, |ui| {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(ui.available_width() - 80.0);
                portrait_header(ui, views::figure(dead, view), &format!("In place of {}", dead.name), (&fate, ALERT));
            });
            tray.take_if(|_| view.question().is_none() && Button::new("Close").pressed(ui, vec2(64.0, 30.0)));
        });
        choices(ui, view, seat, form, pending);
    });
}
