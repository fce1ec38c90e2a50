//! The GM's screen at the table.

mod controls;
mod encounter;
mod hex;
mod map;
pub mod players;
mod rolls;
mod sitting;

use bevy_egui::egui::{Align, Align2, CentralPanel, Layout, Margin, Panel, Ui, vec2};

pub use sitting::{Sitting, invitation};

use super::{
    look::{
        forms::one_of,
        theme::{self, EMBER, Face, GOLD, PARCHMENT},
        widgets::{Button, line},
    },
    play::{Orders, actions::plain_bar, journal},
    title::Choice,
    workshop::Workshop,
};
use crate::{
    english::capitalised,
    gui::look::panels::{docked, scrolled},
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
            scrolled(ui, workshop.selected, |ui| hex::show(ui, workshop.selected, &mut sitting, &mut orders))
        }
    });
    docked(Panel::bottom("actions"), 68.0)
        .frame(theme::panel().inner_margin(Margin::symmetric(0, 9)))
        .show(ui, |ui| plain_bar(ui, &sitting.game.campaign.view(), &mut orders));
    CentralPanel::no_frame().show(ui, |ui| map::show(ui, workshop, &mut sitting, &mut orders));
    hex::plan(ui, &mut sitting, &mut orders);

    if back {
        sitting.take_back();
    }
    if let Some(command) = orders.0.first() {
        workshop.notice = sitting.submit(command).err().map(|refusal| refusal.to_string());
    }
    let at = sitting.game.campaign.view().at();
    if at != before.0 {
        workshop.selected = at;
        if !workshop.camera.area.shrink(2.5 * workshop.camera.radius()).contains(workshop.camera.place(at)) {
            workshop.camera.look_at(at);
        }
    }
    if sitting.revision != before.1 || !orders.0.is_empty() {
        ui.ctx().request_repaint();
    }
    (workshop.sitting, workshop.is_at_the_table) = (Some(sitting), !edit);
    leave.then_some(Choice::Title)
}
