//! The form for the region's calendar.

use bevy_egui::egui::{Ui, vec2};
use strum::VariantArray;

use crate::{
    content::Season,
    english::capitalised,
    gui::{
        session::region_editor::RegionEditor,
        widgets::{
            button::Button,
            fields::{button, labelled, number_field, search_menu, text_line, toggle},
            forms::number,
            text::{remark, subheading},
        },
    },
    region::{Calendar, DatedEvent, Month, Moon},
};

const USUAL_MONTHS: [&str; 12] = [
    "Thaw",
    "Seed",
    "Lambing",
    "Hay",
    "Midsummer",
    "Reaping",
    "Gleaning",
    "Mast",
    "Slaughter",
    "Frost",
    "Midwinter",
    "Hunger",
];

/// Each has its name beside a button that removes it, and then the rest of its form.
fn list<T>(
    ui: &mut Ui,
    what: &str,
    all: &mut Vec<T>,
    new: T,
    name: fn(&mut T) -> &mut String,
    mut rest: impl FnMut(&mut Ui, &mut T),
) -> Option<usize> {
    let mut removed = None;
    for (place, each) in all.iter_mut().enumerate() {
        ui.push_id((what, place), |ui| {
            labelled(ui, &(place + 1).to_string(), |ui| {
                removed = removed.or(Button::new("×").pressed(ui, vec2(30.0, 28.0)).then_some(place));
                text_line(ui, name(each), "Its name");
            });
            rest(ui, each);
        });
    }
    if all.len() < Calendar::MOST_OF_EACH && button(ui, &format!("Add {what}")) {
        all.push(new);
    }
    removed.inspect(|&place| drop(all.remove(place)))
}

fn month_and_day(ui: &mut Ui, (month, day): (&mut u8, &mut u16), months: &[Month]) {
    let Some(now) = months.get(usize::from(*month) - 1) else { return };
    ui.horizontal(|ui| {
        number(ui, day, 1..=now.days, 56.0);
        let choices = months.iter().zip(1..).map(|(each, number)| (number, each.name.as_str(), None));
        if let Some(chosen) = search_menu(ui, Button::new(&now.name), choices) {
            (*month, *day) = (chosen, months[usize::from(chosen) - 1].days.min(*day));
        }
    });
}

fn months(ui: &mut Ui, calendar: &mut Calendar) {
    subheading(ui, "Months");
    let Calendar { months, events, first_day, .. } = calendar;
    if months.is_empty() && button(ui, "Start from twelve of thirty days") {
        first_day.year = 1000;
        let each = USUAL_MONTHS.iter().enumerate();
        months.extend(each.map(|(place, &name)| Month {
            name: name.into(),
            days: 30,
            season: Season::VARIANTS[place / 3],
        }));
    }
    let new = Month {
        name: format!("Month {}", months.len() + 1),
        ..months.last().cloned().unwrap_or(Month { name: String::new(), days: 30, season: Season::Spring })
    };
    let removed = list(
        ui,
        "a month",
        months,
        new,
        |month| &mut month.name,
        |ui, month| {
            labelled(ui, "Days, and season", |ui| {
                if Button::new(&capitalised(&month.season.to_string())).pressed(ui, vec2(92.0, 28.0)) {
                    month.season = Season::VARIANTS[(month.season as usize + 1) % Season::VARIANTS.len()];
                }
                number(ui, &mut month.days, 1..=999, 48.0);
            });
        },
    );
    // An event in the month that was removed has no date now, and so the change is refused.
    if let Some(gone) = removed.map(|place| place as u8 + 1) {
        for event in events.iter_mut().filter(|event| event.month >= gone) {
            event.month = if event.month == gone { 0 } else { event.month - 1 };
        }
        first_day.month = (first_day.month - u8::from(first_day.month >= gone)).max(1);
    }
    first_day.day = first_day.day.min(months.get(usize::from(first_day.month) - 1).map_or(1, |month| month.days));
}

fn form(ui: &mut Ui, calendar: &mut Calendar) {
    remark(
        ui,
        "The date and the moons are shown to the players, and the events only to you. A month's season decides its weather.",
    );
    if !calendar.months.is_empty() {
        subheading(ui, "Play begins on");
        month_and_day(ui, (&mut calendar.first_day.month, &mut calendar.first_day.day), &calendar.months);
        number_field(ui, "In the year", &mut calendar.first_day.year, -99_999..=99_999);
        subheading(ui, "Dated events");
        let new = DatedEvent {
            text: String::new(),
            month: calendar.first_day.month,
            day: calendar.first_day.day,
            year: None,
        };
        list(
            ui,
            "an event",
            &mut calendar.events,
            new,
            |event| &mut event.text,
            |ui, event| {
                month_and_day(ui, (&mut event.month, &mut event.day), &calendar.months);
                let mut is_yearly = event.year.is_none();
                if toggle(ui, "Every year", &mut is_yearly, ui.available_width()) {
                    event.year = (!is_yearly).then_some(calendar.first_day.year);
                }
                event.year.iter_mut().for_each(|year| _ = number_field(ui, "In the year", year, -99_999..=99_999));
            },
        );
    }
    subheading(ui, "Moons");
    list(
        ui,
        "a moon",
        &mut calendar.moons,
        Moon { name: "Moon".into(), days: 28, full_on: 1 },
        |moon| &mut moon.name,
        |ui, moon| {
            number_field(ui, "Days from full to full", &mut moon.days, 2..=999);
            number_field(ui, "Full on this day of play", &mut moon.full_on, 1..=999);
        },
    );
    subheading(ui, "Days of the week");
    list(ui, "a day", &mut calendar.weekdays, "Day".into(), |name| name, |_, _| {});
    months(ui, calendar);
}

/// A change that the region could not hold is not made, and a notice says why.
pub fn show(ui: &mut Ui, editor: &mut RegionEditor) {
    let mut calendar = editor.draft.region().calendar.clone();
    form(ui, &mut calendar);
    if calendar != editor.draft.region().calendar {
        let stranded = calendar
            .events
            .iter()
            .find(|event| event.month == 0)
            .map(|event| format!("“{}” is in that month", event.text));
        match stranded.or(calendar.check().err()) {
            Some(fault) => editor.notice = Some(format!("The calendar is not changed: {fault}.")),
            None => editor.draft.edit_except_keys("the calendar", |region| region.calendar = calendar),
        }
    }
}
