//! The result of the last move, with each of its dice in a field that the GM can type over.

use bevy_egui::egui::{Align, Align2, DragValue, Layout, Ui, vec2};

use crate::{
    english::sentences,
    game::{Event, GivenRoll},
    gui::{
        session::table_game::TableGame,
        theme::{Face, MUTED, PARCHMENT},
        widgets::{
            button::Button,
            fields::{buttons, toggle},
            forms::caption,
            text::{paint_line, remark},
        },
    },
    journal::{Role, describe_for_gm},
};

const MAX_ROLLS: usize = 150;

fn dice(ui: &mut Ui, events: &[Event]) -> Option<GivenRoll> {
    let mut purposes = Vec::new();
    let mut given = None;
    for event in events {
        let Event::Roll { purpose, who, roll } = event else { continue };
        let earlier = purposes.iter().filter(|&&before| before == purpose).count();
        let mut faces = roll.faces.to_vec();
        let (name, outcome) = describe_for_gm(*purpose, roll);
        purposes.push(purpose);
        if purposes.len() > MAX_ROLLS {
            break;
        }
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 32.0), Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().interact_size.x = 26.0;
            for face in faces.iter_mut().take(6).rev() {
                _ = ui.add(DragValue::new(face).range(1..=roll.dice.sides()).speed(0.05).update_while_editing(false));
            }
            let rest = ui.available_rect_before_wrap();
            paint_line(
                ui.painter(),
                rest.left_center(),
                Align2::LEFT_BOTTOM,
                &who.as_ref().map_or(name.clone(), |who| format!("{who}: {name}")),
                (Face::SansBold, 14.0, PARCHMENT),
                rest.width(),
            );
            paint_line(
                ui.painter(),
                rest.left_center(),
                Align2::LEFT_TOP,
                &outcome,
                (Face::Sans, 13.0, MUTED),
                rest.width(),
            );
        });
        given = given.or((faces != *roll.faces).then_some(GivenRoll { purpose: *purpose, earlier, faces }));
    }
    given
}

pub fn show(ui: &mut Ui, table: &mut TableGame) {
    toggle(ui, "We roll real dice", &mut table.uses_real_dice, ui.available_width());
    let is_held = table.shown.revision != table.revision;
    if is_held
        && buttons(
            ui,
            [Button {
                brief: "their window waits for this",
                icon: Some("tv"),
                highlighted: true,
                ..Button::new("Show the players")
            }],
        )[0]
    {
        table.show_to_players();
    }
    let Some(last) = table.moves.last() else {
        return remark(
            ui,
            "Choose an action under the map. To move, click a hex and press its button on the right, or click it twice, or use Q W E A S D.",
        );
    };
    let story = last.told.iter().filter(|told| !matches!(told.role, Role::Dice | Role::Heading | Role::Description));
    ui.label(Face::Prose.text(sentences(story.map(|told| &told.text)), 16.0, PARCHMENT));
    if last.events.iter().any(|event| matches!(event, Event::Roll { .. })) {
        caption(ui, "Type over any die, and it is played again");
    }
    if let Some(faces) = dice(ui, &last.events) {
        table.overrule(faces);
    }
}
