//! The GM's map at the table, and the brush that shows it to the players.

use super::{Brush, Sitting, encounter};
use crate::{
    atlas::map::badge,
    game::{Command, Fiat, View},
    gui::{
        look::{
            forms::one_of,
            marks::paint,
            theme::{INK, RED},
        },
        map::{keyed, pointer::command_for, zoom_buttons},
        play::{Orders, actions::command_button, cards::notice},
        workshop::{Workshop, swept},
    },
    region::HexNumber,
};
use bevy_egui::egui::{Align2, Area, Id, Rect, Sense, Ui, vec2};

fn occasional(ui: &Ui, area: Rect, view: &View, orders: &mut Orders) {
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
                        orders,
                    );
                }
            });
        });
}

/// The whole truth, under a veil where the players have yet to see.
pub fn show(ui: &mut Ui, workshop: &mut Workshop, sitting: &mut Sitting, orders: &mut Orders) {
    let (area, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
    let (hexes, painter, page) = (
        workshop.draw_the_land(ui, &response, sitting.brush != Brush::None),
        ui.painter_at(area),
        workshop.camera.page(),
    );
    let (view, setting) = (sitting.game.campaign.view(), sitting.game.campaign.setting());
    if sitting.brush == Brush::None {
        let clicked = response
            .interact_pointer_pos()
            .filter(|_| response.clicked())
            .map(|pointer| page.pick(pointer))
            .filter(|&at| view.is_on_map(at));
        if let Some(at) = clicked.filter(|&at| response.double_clicked() && at == workshop.selected) {
            orders.give(command_for(&view, at));
        }
        if let Some(at) = clicked {
            (workshop.selected, sitting.shows_the_journal) = (at, false);
            ui.ctx().request_repaint();
        }
    } else {
        let last = sitting.stroke.last().copied();
        sitting.stroke.extend(swept(ui, &response, &workshop.camera, view.layout(), last));
        let hexes: Vec<_> =
            sitting.stroke.extract_if(.., |_| !response.dragged()).filter(|&at| view.is_on_map(at)).collect();
        if !hexes.is_empty() {
            orders.give(Command::Decree(if sitting.brush == Brush::Reveal {
                Fiat::Reveal(hexes)
            } else {
                Fiat::Hide(hexes)
            }));
        }
    }
    keyed::choose(&painter, &page, workshop.selected);
    keyed::draw(&painter, &page, &setting.region, &setting.content, &hexes);
    let is_veiled = |at: &HexNumber| {
        if sitting.stroke.contains(at) { sitting.brush == Brush::Hide } else { view.known_terrain(*at).is_none() }
    };
    for &at in hexes.iter().filter(|at| is_veiled(at)) {
        keyed::wash(&painter, &page, at, INK.gamma_multiply(0.42));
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
    zoom_buttons(ui, &mut workshop.camera, view.at());
    Area::new(Id::new("fog")).fade_in(false).fixed_pos(area.min + vec2(8.0, 8.0)).show(ui.ctx(), |ui| {
        ui.set_width(250.0);
        one_of(
            ui,
            3,
            30.0,
            &mut sitting.brush,
            [(Brush::None, "Look"), (Brush::Reveal, "Reveal"), (Brush::Hide, "Hide")]
                .map(|(brush, name)| (brush, name.into())),
        );
    });
    if encounter::show(ui, area, &view, orders).is_none() {
        occasional(ui, area, &view, orders);
    }
    workshop.notice = sitting.news().or(workshop.notice.take());
    notice(ui, area, workshop.notice.clone().or(sitting.failure()).as_deref());
}
