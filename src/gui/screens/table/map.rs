//! The GM's map at the table, and the brush that shows it to the players.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Area, CentralPanel, Color32, Id, Painter, Rect, Sense, Ui, Vec2, vec2};

use super::{
    encounter,
    state::{Brush, TablePanels},
};
use crate::{
    art::page::Page,
    atlas::map::badge,
    game::{Command, GmCommand, View},
    gui::{
        frame::RootUi,
        map::{region_layer, stroke::hexes_dragged_over, zoom_buttons::zoom_buttons},
        panels::{
            cards::notice,
            commands::{PendingCommands, command_button, move_command},
        },
        screen::Screen,
        session::{region_editor::RegionEditor, table_game::TableGame},
        theme::{Face, INK, RED},
        widgets::{fields::button, forms::choice_buttons, marks::paint, text::map_label},
    },
    region::HexNumber,
};

const PLAYERS: Color32 = Color32::from_rgb(0x2f, 0x5d, 0x8a);

fn context_buttons(ui: &Ui, area: Rect, view: &View, pending: &mut PendingCommands) {
    let commands = [Command::FindWay, Command::Cross, Command::Raid, Command::Rest, Command::March]
        .into_iter()
        .filter(|command| view.check(command).is_ok());
    Area::new(Id::new("occasional"))
        .fade_in(false)
        .pivot(Align2::LEFT_BOTTOM)
        .fixed_pos(area.left_bottom() + vec2(8.0, -8.0))
        .show(ui.ctx(), |ui| {
            ui.set_max_width(area.width() - 16.0);
            ui.horizontal_wrapped(|ui| {
                for command in commands {
                    command_button(
                        ui,
                        view,
                        &command,
                        (None, !matches!(command, Command::Rest | Command::March)),
                        vec2(0.0, 44.0),
                        pending,
                    );
                }
            });
        });
}

/// Marks what has changed, the other parties, where this one thinks that it is, and what its players have put on the map.
fn marks(painter: &Painter, page: &Page, table: &TableGame, view: &View) {
    let Some(paper) = view.gm_table() else { return };
    let radius = page.radius();
    let mark = |icon, at, offset: Vec2, colour| {
        paint(
            painter,
            badge(icon, page.place(at) + offset * radius, (0.24 * radius).max(8.0), colour).into(),
            Default::default(),
        );
    };
    let label = |at, text: &str, colour| {
        map_label(painter, page.place(at) + vec2(0.0, 0.5 * radius), text, (Face::Bold, 15.0, colour), 140.0)
    };
    paper.changes.notes.keys().for_each(|&at| mark("quill-ink", at, vec2(-0.55, 0.3), RED));
    for other in &paper.waiting {
        mark("knight-banner", other.journey.at, vec2(0.1, 0.55), INK);
    }
    if let Some(astray) = view.astray().filter(|astray| astray.thinks_at != view.at()) {
        region_layer::outline(painter, page, astray.thinks_at, 3.0, RED);
        label(astray.thinks_at, "They think here", RED);
    }
    let Some(marks) = table.share.as_ref().map(|share| share.marks()) else { return };
    marks
        .notes_of(paper.record.number)
        .for_each(|note| mark("conversation", note.hex(&paper.record.corrections), vec2(-0.15, 0.55), PLAYERS));
    if let Some(pointer) = marks.pointer() {
        painter.circle_stroke(page.place(pointer.at), 0.85 * radius, (4.0, PLAYERS));
        label(pointer.at, &pointer.who, PLAYERS);
        painter.ctx().request_repaint_after_secs(1.0);
    }
}

pub fn show_map(
    mut ui: ResMut<RootUi>,
    mut editor: ResMut<RegionEditor>,
    mut table: ResMut<TableGame>,
    mut panels: ResMut<TablePanels>,
    mut pending: ResMut<PendingCommands>,
) {
    CentralPanel::no_frame().show(&mut ui, |ui| map(ui, &mut editor, &mut table, &mut panels, &mut pending));
}

/// The whole region is drawn, and shaded where the players have not seen it.
fn map(
    ui: &mut Ui,
    editor: &mut RegionEditor,
    table: &mut TableGame,
    panels: &mut TablePanels,
    pending: &mut PendingCommands,
) {
    let (area, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
    let hexes = editor.draw_background(ui, &response, panels.brush != Brush::None, Screen::Table);
    let painter = ui.painter_at(area);
    let page = editor.camera.page();
    let view = table.game.campaign.view();
    let scenario = table.game.campaign.scenario();
    if panels.brush == Brush::None {
        let clicked = response
            .interact_pointer_pos()
            .filter(|_| response.clicked())
            .map(|pointer| page.pick(pointer))
            .filter(|&at| view.is_on_map(at));
        if let Some(at) = clicked.filter(|&at| response.double_clicked() && at == editor.selected) {
            pending.push(move_command(&view, at));
        }
        if let Some(at) = clicked {
            editor.selected = at;
            panels.shows_journal = false;
            ui.ctx().request_repaint();
        }
    } else {
        let last = panels.stroke.last().copied();
        panels.stroke.extend(hexes_dragged_over(ui, &response, &editor.camera, view.layout(), last));
        let hexes: Vec<_> =
            panels.stroke.extract_if(.., |_| !response.dragged()).filter(|&at| view.is_on_map(at)).collect();
        if !hexes.is_empty() {
            pending.push(Command::Gm(if panels.brush == Brush::Reveal {
                GmCommand::Reveal(hexes)
            } else {
                GmCommand::Hide(hexes)
            }));
        }
    }
    region_layer::selection_outline(&painter, &page, editor.selected);
    region_layer::draw(&painter, &page, &scenario.region, &scenario.content, &hexes);
    let is_veiled = |at: &HexNumber| {
        if panels.stroke.contains(at) { panels.brush == Brush::Hide } else { view.known_terrain(*at).is_none() }
    };
    for &at in hexes.iter().filter(|at| is_veiled(at)) {
        region_layer::tint_hex(&painter, &page, at, INK.gamma_multiply(0.42));
    }

    paint(
        &painter,
        badge(
            "knight-banner",
            page.place(view.at()) + vec2(0.5, 0.25) * page.radius(),
            (0.36 * page.radius()).max(10.0),
            RED,
        )
        .into(),
        Default::default(),
    );
    marks(&painter, &page, table, &view);
    zoom_buttons(ui, &mut editor.camera, view.at());
    Area::new(Id::new("fog")).fade_in(false).fixed_pos(area.min + vec2(8.0, 8.0)).show(ui.ctx(), |ui| {
        ui.set_width(250.0);
        choice_buttons(
            ui,
            3,
            30.0,
            &mut panels.brush,
            [(Brush::None, "Look"), (Brush::Reveal, "Reveal"), (Brush::Hide, "Hide")]
                .map(|(brush, name)| (brush, name.into())),
        );
        let whole = match panels.brush {
            Brush::None => None,
            Brush::Reveal => Some(("Reveal everything", GmCommand::RevealAll)),
            Brush::Hide => Some(("Reset the fog", GmCommand::ResetFog)),
        };
        pending.extend(whole.filter(|(title, _)| button(ui, title)).map(|(_, command)| Command::Gm(command)));
    });
    if encounter::show(ui, area, &view, &table.game.campaign.scenario().region, &mut panels.damage, pending).is_none() {
        context_buttons(ui, area, &view, pending);
    }
    editor.notice = table.news().or(editor.notice.take());
    notice(ui, area, editor.notice.clone().or(table.failure()).as_deref());
}
