//! The date, the weather, the stores, and the ways to leave the table.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Layout, Panel, Ui, vec2};

use super::state::TableFrame;
use crate::{
    english::capitalised,
    game::describe,
    gui::{
        frame::RootUi,
        requests::ScreenRequest,
        screen::Screen,
        session::table_game::TableGame,
        theme,
        theme::{ALERT, Face, GOLD, PARCHMENT},
        widgets::{button::Button, layout::docked, text::paint_line},
    },
};

pub fn show_top_bar(
    mut ui: ResMut<RootUi>,
    mut table: ResMut<TableGame>,
    mut frame: ResMut<TableFrame>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut requests: MessageWriter<ScreenRequest>,
) {
    let bar = docked(Panel::top("top"), 52.0).frame(theme::panel().inner_margin(9));
    let [leave, edit, undo] = bar.show(&mut ui, |ui| contents(ui, &mut table)).inner;
    frame.undo_pressed = undo;
    if leave {
        requests.write(ScreenRequest::Leave);
    } else if edit {
        next_screen.set(Screen::Workshop);
    }
}

fn contents(ui: &mut Ui, table: &mut TableGame) -> [bool; 3] {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let [leave, edit] =
            [("Leave", "exit-door", 88.0), ("Edit the map", "quill-ink", 144.0)].map(|(title, icon, width)| {
                Button { icon: Some(icon), ..Button::new(title) }.pressed(ui, vec2(width, 34.0))
            });
        table.has_players_window ^=
            Button { icon: Some("tv"), highlighted: table.has_players_window, ..Button::new("Players' window") }
                .pressed(ui, vec2(172.0, 34.0));
        let back =
            Button { icon: Some("anticlockwise-rotation"), disabled: !table.can_undo(), ..Button::new("Take back") }
                .pressed(ui, vec2(124.0, 34.0));
        let view = table.game.campaign.view();
        let rest = ui.available_rect_before_wrap().shrink2(vec2(5.0, 0.0));
        let date = paint_line(
            ui.painter(),
            rest.left_center(),
            Align2::LEFT_CENTER,
            &format!("Day {}, {}, {}", view.clock().day(), describe::time_of_year(&view), view.clock()),
            (Face::Bold, 19.0, GOLD),
            rest.width(),
        );
        let troubles = [(view.is_lost(), " · lost"), (view.fatigue().exhausted, " · exhausted")]
            .map(|(holds, word)| if holds { word } else { "" })
            .concat();
        let stores = format!(
            "{} · {} of {} · {}{troubles}",
            capitalised(&view.weather().name),
            view.miles_left().0,
            view.miles_a_day(),
            view.supplies.food
        );
        paint_line(
            ui.painter(),
            date.right_center() + vec2(14.0, 0.0),
            Align2::LEFT_CENTER,
            &stores,
            (Face::Sans, 17.0, if troubles.is_empty() { PARCHMENT } else { ALERT }),
            rest.right() - date.right() - 14.0,
        );
        [leave, edit, back]
    })
    .inner
}
