//! The GM's screen at the table.

mod controls;
mod encounter;
pub mod players;
mod rolls;
mod sitting;

use bevy_egui::egui::{
    Align, Align2, Area, CentralPanel, Id, Key, Layout, Margin, Modal, Panel, Rect, Sense, Ui, vec2,
};

pub use sitting::{Sitting, invitation};

use super::{
    look::{
        fields::buttons,
        forms::one_of,
        marks::paint,
        theme::{self, EMBER, Face, GOLD, INK, PARCHMENT, RED},
        widgets::{Button, heading, line, remark},
    },
    map::{keyed, pointer::command_for, zoom_buttons},
    play::{
        Orders,
        actions::{command_button, plain_bar},
        cards::notice,
        journal,
    },
    title::Choice,
    workshop::{Workshop, docked, dungeon_plan, scrolled, summary, swept},
};
use crate::{
    atlas::{key::Gazette, map::badge},
    english::capitalised,
    game::{Command, Fiat, View},
    region::{HexNumber, RoomNumber},
};

#[derive(Clone, Copy, PartialEq)]
enum Brush {
    None,
    Reveal,
    Hide,
}

fn top_bar(ui: &mut Ui, sitting: &mut Sitting) -> [bool; 3] {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let [leave, edit] =
            [("Leave", "exit-door", 88.0), ("Edit the map", "quill-ink", 144.0)].map(|(title, icon, width)| {
                Button { icon: Some(icon), ..Button::new(title) }.pressed(ui, vec2(width, 34.0))
            });
        sitting.has_a_second_window ^=
            Button { icon: Some("tv"), lit: sitting.has_a_second_window, ..Button::new("Players' window") }
                .pressed(ui, vec2(172.0, 34.0));
        let back = Button {
            icon: Some("anticlockwise-rotation"),
            disabled: !sitting.can_take_back(),
            ..Button::new("Take back")
        }
        .pressed(ui, vec2(124.0, 34.0));
        let (view, rest) = (sitting.game.campaign.view(), ui.available_rect_before_wrap().shrink2(vec2(5.0, 0.0)));
        let date = line(
            ui.painter(),
            rest.left_center(),
            Align2::LEFT_CENTER,
            &format!("Day {}, {}, {}", view.clock().day(), view.time_of_year(), view.clock()),
            (Face::Bold, 19.0, GOLD),
            rest.width(),
        );
        let troubles = [(view.journey().lost, " · lost"), (view.fatigue().exhausted, " · exhausted")]
            .map(|(holds, word)| if holds { word } else { "" })
            .concat();
        let stores = format!(
            "{} · {} of {} · {}{troubles}",
            capitalised(&view.weather().name),
            view.miles_left().0,
            view.miles_a_day(),
            view.supplies.food
        );
        line(
            ui.painter(),
            date.right_center() + vec2(14.0, 0.0),
            Align2::LEFT_CENTER,
            &stores,
            (Face::Sans, 17.0, if troubles.is_empty() { PARCHMENT } else { EMBER }),
            rest.right() - date.right() - 14.0,
        );
        [leave, edit, back]
    })
    .inner
}

fn hex(ui: &mut Ui, at: HexNumber, sitting: &mut Sitting, orders: &mut Orders) {
    let (view, setting) = (sitting.game.campaign.view(), sitting.game.campaign.setting());
    summary::title(ui, at, &setting.region, &setting.content);
    if at != view.at() {
        command_button(
            ui,
            &view,
            &command_for(&view, at),
            (Some(Key::Enter), true),
            vec2(ui.available_width(), 46.0),
            orders,
        );
        buttons(ui, [Button::new("Put the party here")])[0].then(|| orders.give(Command::Decree(Fiat::Place(at))));
    }
    summary::hex(ui, at, &setting.region, &setting.content);
    for (place, site) in setting.region.sites(at).iter().enumerate() {
        let (name, is_known) = (
            &setting.content.features[&site.kind].name,
            view.hex(at).is_some_and(|hex| hex.sites.iter().any(|known| *known.id == site.kind)),
        );
        if site.dungeon.is_some()
            && buttons(ui, [Button { icon: Some("stairs"), lit: true, ..Button::new("The dungeon's plan") }])[0]
        {
            sitting.plan = Some((at, place, RoomNumber(1)));
        }
        if !is_known && at == view.at() && buttons(ui, [Button::new(&format!("They find the {name}"))])[0] {
            orders.give(Command::Decree(Fiat::Find(site.reference(at))));
        }
    }
}

fn plan(ui: &Ui, sitting: &mut Sitting, orders: &mut Orders) -> Option<()> {
    let ((at, place, mut room), setting) = (sitting.plan.take()?, sitting.game.campaign.setting());
    let (gazette, site) = (
        Gazette { region: &setting.region, content: &setting.content, for_players: false },
        setting.region.sites(at).get(place)?,
    );
    let (whole, size) = (gazette.plan_of(at, site)?, ui.ctx().viewport_rect().size() - vec2(420.0, 130.0));
    let modal = Modal::new(Id::new("plan")).frame(theme::card()).show(ui.ctx(), |ui| {
        heading(
            ui,
            &format!(
                "Under {}, at {}",
                site.name.clone().unwrap_or_else(|| setting.called(at)),
                sitting.game.campaign.view().clock()
            ),
        );
        ui.horizontal_top(|ui| {
            dungeon_plan(ui, size, site, &whole, &mut room, &setting.content);
            ui.vertical(|ui| {
                ui.set_width(320.0);
                ui.set_height(size.y);
                let [turn, done] =
                    buttons(ui, [Button::new("Ten minutes pass"), Button { lit: true, ..Button::new("Close") }]);
                turn.then(|| orders.give(Command::Decree(Fiat::Pass(crate::game::Minutes::DUNGEON_TURN))));
                scrolled(ui, room.0, |ui| {
                    remark(ui, whole.about.as_deref().filter(|_| Some(room) == whole.entrance()).unwrap_or_default());
                    heading(ui, &format!("{room}. {}", capitalised(&whole.rooms[&room].name)));
                    summary::blocks(ui, gazette.room(at, site, &whole.rooms[&room]), &setting.content);
                });
                done
            })
            .inner
        })
        .inner
    });
    sitting.plan = (!modal.inner && !modal.should_close()).then_some((at, place, room));
    Some(())
}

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
                commands.for_each(|command| {
                    command_button(
                        ui,
                        view,
                        &command,
                        (None, !matches!(command, Command::Rest | Command::March)),
                        vec2(0.0, 44.0),
                        orders,
                    )
                })
            });
        });
}

/// The whole truth, under a veil where the players have yet to see.
fn map(ui: &mut Ui, workshop: &mut Workshop, sitting: &mut Sitting, orders: &mut Orders) {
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
        clicked
            .filter(|&at| response.double_clicked() && at == workshop.selected)
            .into_iter()
            .for_each(|at| orders.give(command_for(&view, at)));
        clicked.into_iter().for_each(|at| {
            (workshop.selected, sitting.shows_the_journal) = (at, false);
            ui.ctx().request_repaint()
        });
    } else {
        let last = sitting.stroke.last().copied();
        sitting.stroke.extend(swept(ui, &response, &workshop.camera, view.layout(), last));
        let hexes: Vec<_> =
            sitting.stroke.extract_if(.., |_| !response.dragged()).filter(|&at| view.is_on_map(at)).collect();
        (!hexes.is_empty()).then(|| {
            orders.give(Command::Decree(if sitting.brush == Brush::Reveal {
                Fiat::Reveal(hexes)
            } else {
                Fiat::Hide(hexes)
            }))
        });
    }
    keyed::choose(&painter, &page, workshop.selected);
    keyed::draw(&painter, &page, &setting.region, &setting.content, &hexes);
    let is_veiled = |at: &HexNumber| {
        if sitting.stroke.contains(at) { sitting.brush == Brush::Hide } else { view.known_terrain(*at).is_none() }
    };
    hexes.iter().filter(|at| is_veiled(at)).for_each(|&at| keyed::wash(&painter, &page, at, INK.gamma_multiply(0.42)));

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

pub fn show(ui: &mut Ui, workshop: &mut Workshop) -> Option<Choice> {
    let (mut sitting, mut orders, width) = (workshop.sitting.take()?, Orders::default(), ui.available_width());
    let before = (sitting.game.campaign.view().at(), sitting.revision);
    let [leave, edit, back] = docked(Panel::top("top"), 52.0)
        .frame(theme::panel().inner_margin(9))
        .show(ui, |ui| top_bar(ui, &mut sitting))
        .inner;
    docked(Panel::left("controls"), (width * 0.2).clamp(288.0, 380.0))
        .show(ui, |ui| controls::show(ui, &mut sitting, &mut orders));
    docked(Panel::right("hex"), (width * 0.23).clamp(296.0, 460.0)).show(ui, |ui| {
        one_of(ui, 2, 30.0, &mut sitting.shows_the_journal, [(false, "The hex".into()), (true, "The journal".into())]);
        if sitting.shows_the_journal {
            journal::pages(ui, &sitting.game.journal, &mut sitting.reader)
        } else {
            scrolled(ui, workshop.selected, |ui| hex(ui, workshop.selected, &mut sitting, &mut orders))
        }
    });
    docked(Panel::bottom("actions"), 68.0)
        .frame(theme::panel().inner_margin(Margin::symmetric(0, 9)))
        .show(ui, |ui| plain_bar(ui, &sitting.game.campaign.view(), &mut orders));
    CentralPanel::no_frame().show(ui, |ui| map(ui, workshop, &mut sitting, &mut orders));
    plan(ui, &mut sitting, &mut orders);

    back.then(|| sitting.take_back());
    orders
        .0
        .first()
        .into_iter()
        .for_each(|command| workshop.notice = sitting.submit(command).err().map(|refusal| refusal.to_string()));
    let at = sitting.game.campaign.view().at();
    if at != before.0 {
        workshop.selected = at;
        (!workshop.camera.area.shrink(2.5 * workshop.camera.radius()).contains(workshop.camera.place(at)))
            .then(|| workshop.camera.look_at(at));
    }
    (sitting.revision != before.1 || !orders.0.is_empty()).then(|| ui.ctx().request_repaint());
    (workshop.sitting, workshop.is_at_the_table) = (Some(sitting), !edit);
    leave.then_some(Choice::Title)
}
