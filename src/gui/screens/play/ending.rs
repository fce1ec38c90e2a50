//! The end of a campaign: its route, what became of everyone, its score, and the ways to go on.

use super::illustrated;
use crate::{art::views, gui::widgets::artwork};
use bevy_egui::egui::UiBuilder;
use bevy_egui::egui::{Id, Key, Rect, ScrollArea, Sense, Ui, vec2};

use super::{lore, state::MenuPage};
use crate::atlas::map::route_marks;
use crate::english::capitalised;
use crate::game::Closing;
use crate::game::ClosingChoice;
use crate::game::Command;
use crate::game::View;
use crate::game::describe;
use crate::gui::map::overview;
use crate::gui::panels::cards::header;
use crate::gui::panels::commands::PendingCommands;
use crate::gui::panels::commands::command_button;
use crate::gui::requests::ScreenRequest;
use crate::gui::theme;
use crate::gui::theme::ALERT;
use crate::gui::theme::Face;
use crate::gui::theme::GREEN;
use crate::gui::theme::PARCHMENT;
use crate::gui::widgets::button::Button;
use crate::gui::widgets::marks::paint;
use crate::gui::widgets::pictures;
use crate::gui::widgets::text::key_value_row;
use crate::gui::widgets::text::subheading;
use crate::journal::Journal;

fn what_became_of_them(ui: &mut Ui, view: &View, ending: &describe::Ending, journal: &Journal) {
    ui.set_width(ui.available_width() - 8.0);
    if let Some(outcome) = &ending.outcome {
        ui.label(Face::Italic.text(outcome, 17.0, PARCHMENT));
    }
    for person in &ending.people {
        let of_the_company = view.whole_company().iter().find(|member| *member.name == *person.name);
        let figure = of_the_company.map_or_else(
            || views::named_person(&person.name, None, view),
            |member| views::of_the_company(member, view),
        );
        lore::person(ui, figure, person, 60.0);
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
    let ending = describe::ending(view);
    let (emblem, colour) = match closing {
        Closing::Won => ("laurels", GREEN),
        Closing::Retired => ("bed", PARCHMENT),
        Closing::Fallen => ("tower-fall", ALERT),
        Closing::Lost => ("death-skull", ALERT),
    };
    let contents = |ui: &mut Ui| {
        let inner = ui.available_size();
        let known: Vec<_> = view.known_hexes().collect();
        let summary = format!(
            "On day {}, at {}, with a score of {}",
            view.clock().day(),
            describe::place(view, view.at()),
            ending.total()
        );
        header(ui, emblem, ending.title, (&summary, colour));
        ui.horizontal_top(|ui| {
            let (map, _) = ui.allocate_exact_size(vec2(inner.x * 0.38, inner.y - 128.0), Sense::hover());
            let painter = ui.painter_at(map);
            painter.rect_filled(map, 6, PARCHMENT);
            overview::draw(&painter, map.shrink(16.0), view, view.layout(), &known, view.at());
            let page = overview::fit_page(view.layout(), &known, map.shrink(16.0), overview::LARGEST_RADIUS);
            paint(&painter, route_marks(view.route_so_far(), &page), Default::default());
            pictures::paper_grain(&painter, map, map.min, 1.0);
            ui.vertical(|ui| {
                ScrollArea::vertical()
                    .auto_shrink(false)
                    .max_height(map.height())
                    .min_scrolled_height(map.height())
                    .show(ui, |ui| what_became_of_them(ui, view, &ending, journal))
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
    illustrated::cover(ui, area, |ui| {
        let (above, below) = area.split_top_bottom_at_fraction(0.32);
        artwork::scene(&ui.painter_at(above), Id::new("ending"), views::ending(closing, view), above);
        ui.painter().rect_filled(below, 0, theme::PANEL);
        ui.scope_builder(UiBuilder::new().max_rect(below.shrink(10.0)), contents).inner
    })
}
