//! The journal, with the buttons over it.

use bevy_egui::egui::{Key, Ui, WidgetInfo, WidgetType, vec2};

use super::tray::{Topic, Tray};
use crate::{
    gui::{
        panels::journal::{Reader, pages, search},
        widgets::{
            button::Button,
            input::is_pointed_at,
            text::heading,
            tooltip::{tip_title, tooltip},
        },
    },
    journal::Journal,
};

pub(super) fn show(ui: &mut Ui, journal: &Journal, reader: &mut Reader, tray: &mut Option<Tray>) {
    let mut just_opened = false;
    ui.horizontal(|ui| {
        heading(ui, "Journal");
        ui.add_space(ui.available_width() - 3.0 * 52.0 + 6.0);
        let mut tool = |icon, name, key, lit| {
            let button = Button { icon: Some(icon), key: Some(key), lit, ..Button::new("") };
            let response = button.show(ui, vec2(46.0, 30.0));
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));
            if is_pointed_at(&response) {
                tooltip(ui.ctx(), response.rect, |ui| tip_title(ui, name));
            }
            button.is_pressed(ui, &response)
        };
        for (wanted, key) in [(Tray::Lore(Topic::Threat), Key::F2), (Tray::Desk, Key::F3)] {
            let ((name, _, icon), open) = (wanted.label(), tray.is_some_and(|open| open.label() == wanted.label()));
            if tool(icon, name, key, open) {
                *tray = (!open).then_some(wanted);
            }
        }
        if tool("magnifying-glass", "Search the journal", Key::F4, reader.search.is_some()) {
            reader.search = reader.search.take().xor(Some(String::new()));
            just_opened = true;
        }
    });
    if let Some(words) = &mut reader.search {
        return search(ui, journal, words, just_opened);
    }
    pages(ui, journal, reader);
}
