//! The result of the last move, with each of its dice in a field that the GM can type over.

use bevy_egui::egui::{Align, Align2, DragValue, Layout, Ui, vec2};

use crate::{
    dice::Roll,
    english::sentences,
    game::{Command, Event, GivenRoll, GmCommand, Name, RollPurpose},
    gui::{
        panels::commands::PendingCommands,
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
/// More dice than this go on lines of their own.
const DICE_BESIDE: usize = 3;

fn faces_of(ui: &mut Ui, faces: &mut [u32], sides: u32) {
    ui.spacing_mut().interact_size.x = 26.0;
    for face in faces {
        _ = ui.add(DragValue::new(face).range(1..=sides).speed(0.05).update_while_editing(false));
    }
}

/// Gives the faces as the GM leaves them. A roll that is skipped has none.
fn row(ui: &mut Ui, purpose: RollPurpose, who: Option<&Name>, roll: &Roll) -> Vec<u32> {
    let mut faces = roll.faces.to_vec();
    let (name, outcome) = describe_for_gm(purpose, roll);
    let is_routine =
        matches!(purpose, RollPurpose::Weather | RollPurpose::Straying | RollPurpose::Encounter | RollPurpose::Event);
    let is_skipped = is_routine && faces.is_empty();
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 32.0), Layout::right_to_left(Align::Center), |ui| {
        ui.set_min_height(32.0);
        if is_skipped && Button::new("Restore").pressed(ui, vec2(76.0, 26.0)) {
            faces = vec![1; roll.dice.count() as usize];
        } else if is_routine && roll.succeeded() && Button::new("Skip").pressed(ui, vec2(54.0, 26.0)) {
            faces.clear();
        }
        if faces.len() <= DICE_BESIDE {
            faces.reverse();
            faces_of(ui, &mut faces, roll.dice.sides());
            faces.reverse();
        }
        let rest = ui.available_rect_before_wrap();
        let name = who.map_or(name.clone(), |who| format!("{who}: {name}"));
        let outcome = if is_skipped { "skipped" } else { &outcome };
        paint_line(
            ui.painter(),
            rest.left_center(),
            Align2::LEFT_BOTTOM,
            &name,
            (Face::SansBold, 14.0, PARCHMENT),
            rest.width(),
        );
        paint_line(
            ui.painter(),
            rest.left_center(),
            Align2::LEFT_TOP,
            outcome,
            (Face::Sans, 13.0, MUTED),
            rest.width(),
        );
    });
    if faces.len() > DICE_BESIDE {
        ui.horizontal_wrapped(|ui| faces_of(ui, &mut faces, roll.dice.sides()));
    }
    faces
}

/// Each creature's own dice come last, since there may be dozens. A draw is left out, and its result can be changed.
fn dice(ui: &mut Ui, events: &[Event]) -> Option<GivenRoll> {
    let rolls = events
        .iter()
        .filter_map(|event| if let Event::Roll { who, roll, .. } = event { Some((who, roll)) } else { None });
    let mut rolls: Vec<_> = GivenRoll::all_in(events).into_iter().zip(rolls).collect();
    rolls.retain(|(given, (_, roll))| !given.purpose.is_a_draw() && roll.dice.sides() > 1);
    rolls.sort_by_key(|(given, _)| given.purpose.is_for_one_creature());
    let changes = rolls.into_iter().take(MAX_ROLLS).enumerate().filter_map(|(place, (given, (who, roll)))| {
        let faces = ui.push_id(place, |ui| row(ui, given.purpose, who.as_ref(), roll)).inner;
        (faces != given.faces).then_some(GivenRoll { faces, ..given })
    });
    changes.last()
}

pub fn show(ui: &mut Ui, table: &mut TableGame, pending: &mut PendingCommands) {
    let show = Button {
        brief: "their screens wait for this",
        icon: Some("tv"),
        highlighted: true,
        ..Button::new("Show the players")
    };
    if table.is_held() && buttons(ui, [show])[0] {
        table.show_to_players();
    }
    let mut change = None;
    if let Some(last) = table.last_move() {
        let story =
            last.told.iter().filter(|told| !matches!(told.role, Role::Dice | Role::Heading | Role::Description));
        ui.label(Face::Prose.text(sentences(story.map(|told| &told.text)), 16.0, PARCHMENT));
        if last.events.iter().any(|event| matches!(event, Event::Roll { .. })) {
            caption(ui, "Type over a die to change only that");
        }
        change = dice(ui, &last.events);
    } else {
        remark(
            ui,
            "To move, press a neighbour on the right, click a hex twice, or use Q W E A S D. The tasks are under the map.",
        );
    }
    let mut is_so = table.uses_real_dice();
    if toggle(ui, "We roll real dice", &mut is_so, ui.available_width()) {
        pending.push(Command::Gm(GmCommand::UseRealDice(is_so)));
    }
    if is_so {
        remark(ui, "After a roll, the players see nothing new until you show it.");
    }
    if let Some(change) = change {
        table.overrule(change);
    }
}
