//! The journal, with the buttons over it.

use bevy_egui::egui::{Key, Ui, WidgetInfo, WidgetType, vec2};

use super::tray::{LoreTopic, Tray};
use crate::{
    gui::{
        panels::journal::{JournalView, show_pages, show_search},
        widgets::{
            button::Button,
            input::is_pointed_at,
            text::heading,
            tooltip::{tooltip, tooltip_title},
        },
    },
    journal::Journal,
};

pub(super) fn show(ui: &mut Ui, journal: &Journal, journal_view: &mut JournalView, tray: &mut Option<Tray>) {
    let mut just_opened = false;
    ui.horizontal(|ui| {
        heading(ui, "Journal");
        ui.add_space(ui.available_width() - 3.0 * 52.0 + 6.0);
        let mut tool = |icon, name, key, highlighted| {
            let button = Button { icon: Some(icon), key: Some(key), highlighted, ..Button::new("") };
            let response = button.show(ui, vec2(46.0, 30.0));
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));
            if is_pointed_at(&response) {
                tooltip(ui.ctx(), response.rect, |ui| tooltip_title(ui, name));
            }
            button.is_pressed(ui, &response)
        };
        for (wanted, key) in [(Tray::Lore(LoreTopic::Threat), Key::F2), (Tray::StoryTools, Key::F3)] {
            let (name, _, icon) = wanted.label();
            let open = tray.is_some_and(|open| open.label() == wanted.label());
            if tool(icon, name, key, open) {
                *tray = (!open).then_some(wanted);
            }
        }
        if tool("magnifying-glass", "Search the journal", Key::F4, journal_view.search.is_some()) {
            journal_view.search = journal_view.search.take().xor(Some(String::new()));
            just_opened = true;
        }
    });
    if let Some(words) = &mut journal_view.search {
        return show_search(ui, journal, words, just_opened);
    }
    show_pages(ui, journal, journal_view);
}
