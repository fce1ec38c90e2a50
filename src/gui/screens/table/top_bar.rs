//! The date, the weather, the stores, and the ways to leave the table.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Layout, Panel, Ui, vec2};

use super::state::{Dialog, TableFrame, TablePanels};
use crate::{
    english::capitalised,
    game::{View, describe},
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
    table: Res<TableGame>,
    mut panels: ResMut<TablePanels>,
    mut frame: ResMut<TableFrame>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut requests: MessageWriter<ScreenRequest>,
) {
    let bar = docked(Panel::top("top"), 52.0).frame(theme::panel().inner_margin(9));
    let [leave, edit, undo] = bar.show(&mut ui, |ui| contents(ui, &table, &mut panels.dialog)).inner;
    frame.undo_pressed = undo;
    if leave {
        requests.write(ScreenRequest::Leave);
    } else if edit {
        next_screen.set(Screen::Workshop);
    }
}

fn status(ui: &Ui, view: &View) {
    let rest = ui.available_rect_before_wrap().shrink2(vec2(5.0, 0.0));
    let party =
        view.gm_table().filter(|table| !table.waiting.is_empty()).map(|table| format!("{} · ", table.record.called()));
    let now = view.clock();
    let date =
        format!("{}{}, {}", party.unwrap_or_default(), view.name_of_day(now.day()), now.time_under(view.procedure()));
    paint_line(
        ui.painter(),
        rest.left_center() + vec2(0.0, 1.0),
        Align2::LEFT_BOTTOM,
        &date,
        (Face::Bold, 18.0, GOLD),
        rest.width(),
    );
    let troubles =
        [(view.is_lost(), "lost"), (view.fatigue().exhausted, "exhausted")].into_iter().filter(|each| each.0);
    let troubles: Vec<_> = troubles.map(|each| each.1.to_owned()).collect();
    let colour = if troubles.is_empty() { PARCHMENT } else { ALERT };
    let travel = view.travel_left();
    let facts = troubles
        .into_iter()
        .chain([travel, view.weather_in_words().into(), describe::time_of_year(view)])
        .chain(view.moons());
    let facts = capitalised(&facts.collect::<Vec<_>>().join(" · "));
    paint_line(
        ui.painter(),
        rest.left_center() + vec2(0.0, 1.0),
        Align2::LEFT_TOP,
        &facts,
        (Face::Sans, 16.0, colour),
        rest.width(),
    );
}

fn contents(ui: &mut Ui, table: &TableGame, dialog: &mut Option<Dialog>) -> [bool; 3] {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let [leave, edit] =
            [("Leave", "exit-door", 88.0), ("Edit the map", "quill-ink", 144.0)].map(|(title, icon, width)| {
                Button { icon: Some(icon), ..Button::new(title) }.pressed(ui, vec2(width, 34.0))
            });
        let dialogs = [
            (Dialog::Evening, "End the evening", "moon", 168.0),
            (Dialog::Handouts, "Handout", "scroll-unfurled", 118.0),
            (Dialog::Sharing, "Share", "tv", 88.0),
        ];
        for (opens, title, icon, width) in dialogs {
            let highlighted = opens == Dialog::Sharing && (table.share.is_some() || table.has_players_window);
            if (Button { icon: Some(icon), highlighted, ..Button::new(title) }).pressed(ui, vec2(width, 34.0)) {
                *dialog = Some(opens);
            }
        }
        let back =
            Button { icon: Some("anticlockwise-rotation"), disabled: !table.can_undo(), ..Button::new("Take back") }
                .pressed(ui, vec2(124.0, 34.0));
        status(ui, &table.game.campaign.view());
        [leave, edit, back]
    })
    .inner
}
