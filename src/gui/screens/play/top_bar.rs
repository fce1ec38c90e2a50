//! The date, the hour, the weather and the stores.

use bevy_egui::egui::{Align, Align2, Color32, Layout, Rect, Sense, Ui, Vec2, pos2, vec2};
use strum::VariantArray;

use crate::{
    english::{capitalised, counted},
    game::{View, Watch, describe},
    gui::{
        theme::{ALERT, CARD, Face, GOLD, MUTED, PANEL, PARCHMENT},
        widgets::{
            button::Button,
            input::is_pointed_at,
            pictures::icon,
            rule_links,
            text::{paint_line, remark, width_of},
            tooltip::{tooltip, tooltip_title},
        },
    },
};

const HEIGHT: f32 = 34.0;

/// Returns whether the menu button was pressed.
pub fn show(ui: &mut Ui, view: &View) -> bool {
    let roomy = ui.available_width() > 1400.0;
    let left = ui.cursor().left();
    ui.horizontal_centered(|ui| {
        ui.add_space(5.0);
        ui.label(Face::Display.text("Sixmile", 30.0, GOLD));
        let map_edge = (ui.ctx().viewport_rect().width() * 0.17).clamp(232.0, 290.0);
        ui.add_space(if ui.available_width() > 1100.0 { left + map_edge - 9.0 - ui.cursor().left() } else { 10.0 });
        let clock = view.clock();
        ui.label(Face::Bold.text(format!("Day {}, {}", clock.day(), describe::time_of_year(view)), 19.0, PARCHMENT));
        ui.add_space(8.0);
        watches(ui, clock.watch());
        ui.label(Face::SansBold.text(clock.to_string(), 17.0, PARCHMENT));
        for (name, text, alarming, about) in indicators(view) {
            ui.add_space(if roomy { 18.0 } else { 6.0 });
            indicator(ui, name, &text, if alarming { ALERT } else { PARCHMENT }, &about);
        }
        let menu = Button { icon: Some("hamburger-menu"), ..Button::new("Menu") };
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| menu.pressed(ui, vec2(78.0, HEIGHT))).inner
    })
    .inner
}

fn watches(ui: &mut Ui, now: Watch) {
    let (strip, response) = ui.allocate_exact_size(vec2(6.0 * 28.0, 26.0), Sense::hover());
    for (place, &watch) in Watch::VARIANTS.iter().enumerate() {
        let cell = Rect::from_min_size(strip.min + vec2(place as f32 * 28.0, 0.0), Vec2::splat(26.0));
        let (ground, ink) = if watch == now { (GOLD, PANEL) } else { (CARD, MUTED) };
        ui.painter().rect_filled(cell, 4, ground);
        icon(ui.painter(), if watch.is_dark() { "moon" } else { "sun" }, cell.center(), 17.0, ink);
    }
    rule_links::link(&response, "six turns of four hours");
    if response.hovered() {
        tooltip(ui.ctx(), strip, |ui| {
            tooltip_title(ui, "Six turns of four hours");
            remark(ui, "Two of them together must be spent at rest each day, or the party is exhausted.");
        });
    }
}

/// Each indicator has an icon, a figure, a flag that says whether it is a warning, and an explanation.
fn indicators<'a>(view: &View<'a>) -> [(&'a str, String, bool, String); 5] {
    let weather = view.weather();
    let supplies = view.supplies;
    let pace = view.pace();
    let effects = [
        weather.clear.then(|| "Hills and mountains are scouted without a roll.".into()),
        weather.blinding.then(|| "Landmarks are hidden, and the way is easier to lose.".into()),
        (weather.extra_miles.0 > 0).then(|| format!("Everything costs {} more.", weather.extra_miles)),
    ];
    let effects: Vec<String> = effects.into_iter().flatten().collect();
    let load = if pace.laden { "armour and a load of coin or a companion" } else { "armour" };
    let slowest = pace.slowest.as_deref().unwrap_or("Nobody");
    let days = view.days_of_food();
    let rules = &view.content().rules;
    let mut readings = [
        (
            &*weather.icon,
            capitalised(&weather.name),
            weather.blinding,
            if effects.is_empty() { "It makes no difference to the going.".into() } else { effects.join(" ") },
        ),
        (
            "boot-prints",
            format!("{} of {}", view.miles_left().0, view.miles_a_day()),
            view.miles_left().0 == 0,
            if pace.mounted {
                "Miles renew at dawn. The party rides.".into()
            } else {
                format!("Miles renew at dawn. {slowest} sets the pace, by {load}.")
            },
        ),
        (
            "meat",
            format!("{} food", counted(days, "day's", "days'")),
            days < 2,
            format!(
                "{}. Each eats one a day. Hunger stops healing, and from day {} of it, wounds.",
                supplies.food, rules.wilderness.starving_from_day
            ),
        ),
        (
            "bandage-roll",
            format!("Kit {}", supplies.dressings),
            supplies.dressings == 0,
            "Uses of the healer's kit. Each binds one character's wounds after a fight.".into(),
        ),
        (
            "two-coins",
            supplies.gold.to_string(),
            false,
            format!(
                "For food, gear and bribes. {} of it is treasure that will earn XP in a settlement. Over {} coins a head slows the party.",
                supplies.found, rules.characters.significant_load.0
            ),
        ),
    ];
    if view.is_below() {
        let torches = counted(supplies.torches, "torch", "torches");
        let turns = &rules.dungeons;
        let about = format!(
            "A torch lasts {} turns of ten minutes, and a flask of oil {} in a lantern. Either needs a free hand.",
            turns.torch_turns, turns.lantern_turns
        );
        readings[0] = (
            "torch",
            if supplies.oil > 0 { format!("{torches}, {} oil", supplies.oil) } else { torches },
            supplies.torches + supplies.oil == 0,
            about,
        );
        readings[1] = (
            "hammer-nails",
            counted(supplies.spikes, "spike", "spikes"),
            false,
            "Each holds one door open or shut.".into(),
        );
    }
    readings
}

fn indicator(ui: &mut Ui, name: &str, text: &str, colour: Color32, about: &str) {
    let width = 28.0 + width_of(ui, text, Face::Sans, 17.0);
    let (rect, response) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::focusable_noninteractive());
    rule_links::link(&response, text);
    icon(ui.painter(), name, pos2(rect.left() + 11.0, rect.center().y), 22.0, GOLD);
    paint_line(ui.painter(), rect.right_center(), Align2::RIGHT_CENTER, text, (Face::Sans, 17.0, colour), width);
    if is_pointed_at(&response) {
        tooltip(ui.ctx(), rect, |ui| {
            tooltip_title(ui, text);
            remark(ui, about);
        });
    }
}
