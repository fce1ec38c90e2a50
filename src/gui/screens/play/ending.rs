//! The end of a campaign: its route, what became of everyone, its score, and the ways to go on.

use bevy_egui::egui::{Align2, Area, Id, Key, Rect, ScrollArea, Sense, Ui, Vec2, vec2};

use super::{lore, state::MenuPage};
use crate::{
    atlas::{map::route_marks, page::RADIUS},
    english::capitalised,
    game::{Closing, ClosingChoice, Command, View, describe},
    gui::{
        map::overview,
        panels::{
            cards::header,
            commands::{PendingCommands, command_button},
        },
        requests::ScreenRequest,
        theme,
        theme::{ALERT, Face, GREEN, INK, PARCHMENT},
        widgets::{
            button::Button,
            marks::paint,
            pictures,
            pictures::icon,
            text::{key_value_row, subheading},
        },
    },
    journal::Journal,
};

fn what_became_of_them(ui: &mut Ui, ending: &describe::Ending, journal: &Journal) {
    ui.set_width(ui.available_width() - 8.0);
    if let Some(outcome) = &ending.outcome {
        ui.label(Face::Italic.text(outcome, 17.0, PARCHMENT));
    }
    for person in &ending.people {
        lore::entry(ui, "quill-ink", person);
    }
    for place in &ending.places {
        ui.label(Face::Prose.text(place, 16.0, PARCHMENT));
    }
    subheading(ui, "The score");
    for (what, points) in &ending.score {
        key_value_row(ui, &capitalised(what), &format!("{points:+}").replace('-', "−"));
    }
    subheading(ui, "The chronicle");
    lore::chronicle(ui, journal);
}

pub fn show(
    ui: &Ui,
    area: Rect,
    view: &View,
    journal: &Journal,
    (menu, pending): (&mut Option<MenuPage>, &mut PendingCommands),
) -> Option<ScreenRequest> {
    let closing = view.closing()?;
    let inner = (area.size() - Vec2::splat(42.0)).min(vec2(1100.0, 700.0));
    let ending = describe::ending(view);
    let (emblem, colour) = match closing {
        Closing::Won => ("laurels", GREEN),
        Closing::Retired => ("bed", PARCHMENT),
        Closing::Fallen => ("tower-fall", ALERT),
        Closing::Lost => ("death-skull", ALERT),
    };
    let contents = |ui: &mut Ui| {
        ui.set_width(inner.x);
        let known: Vec<_> = view.known_hexes().collect();
        let summary = format!(
            "On day {}, at {}, with a score of {}",
            view.clock().day(),
            describe::place(view, view.at()),
            ending.total()
        );
        header(ui, emblem, ending.title, (&summary, colour));
        ui.horizontal_top(|ui| {
            let (map, _) = ui.allocate_exact_size(vec2(inner.x * 0.48, inner.y - 128.0), Sense::hover());
            let painter = ui.painter_at(map);
            painter.rect_filled(map, 6, PARCHMENT);
            overview::draw(&painter, map.shrink(16.0), view, view.layout(), &known, view.at());
            let page = overview::fit_page(view.layout(), &known, map.shrink(16.0), RADIUS);
            paint(&painter, route_marks(view.route_so_far(), &page), Default::default());
            for (at, _) in view.cairns() {
                icon(&painter, "tombstone", page.place(at), page.radius().max(12.0) * 1.2, INK);
            }
            pictures::paper_grain(&painter, map, map.min, 1.0);
            ui.vertical(|ui| {
                ScrollArea::vertical()
                    .auto_shrink(false)
                    .max_height(map.height())
                    .min_scrolled_height(map.height())
                    .show(ui, |ui| what_became_of_them(ui, &ending, journal))
            });
        });
        ui.horizontal(|ui| {
            let size = vec2((inner.x - 18.0) / 4.0, 46.0);
            let lost = closing == Closing::Lost;
            command_button(
                ui,
                view,
                &Command::Close(if lost { ClosingChoice::NewParty } else { ClosingChoice::CarryOn }),
                (Some(Key::Enter), true),
                size,
                pending,
            );
            if (Button { key: Some(Key::B), icon: Some("open-book"), ..Button::new("Make a book") }).pressed(ui, size) {
                *menu = Some(MenuPage::Book);
            }
            let elsewhere = Button {
                brief: "with this party",
                icon: Some("compass"),
                disabled: lost,
                ..Button::new("A new region")
            }
            .pressed(ui, size);
            let title = Button { icon: Some("exit-door"), ..Button::new("Title screen") }.pressed(ui, size);
            elsewhere.then_some(ScreenRequest::MoveToNewRegion).or(title.then_some(ScreenRequest::Leave))
        })
        .inner
    };
    let card = Area::new(Id::new("closing")).fade_in(false).pivot(Align2::CENTER_CENTER).fixed_pos(area.center());
    card.show(ui.ctx(), |ui| theme::card().show(ui, contents).inner).inner
}
