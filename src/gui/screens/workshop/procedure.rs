//! The form for the region's procedure: how travel is run at the table.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::egui::{CentralPanel, Grid, Ui, vec2};
use indexmap::IndexSet;
use strum::VariantArray;

use crate::{
    atlas::own_procedure,
    content::{Content, Season},
    dice::DiceExpr,
    english::{capitalised, shortened},
    game::{Clock, Minutes},
    gui::{
        frame::RootUi,
        panels::cards::notice,
        session::region_editor::RegionEditor,
        theme::{self, Face, MUTED, PARCHMENT},
        widgets::{
            button::Button,
            fields::{
                button, field_row, labelled, listings, number_field, parsed_field, search_menu, text_line, toggle,
            },
            forms::{choice_buttons, number},
            layout::scrolled,
            text::{remark, subheading},
        },
    },
    region::{
        ByGround, Checks, EncounterTable, EventFace, EventKind, Gathering, Odds, OwnStore, Procedure, ProcedurePreset,
        Region, TaskCost, TravelUnit, TurnLength, WeatherEffect, markup,
    },
};

fn menu<T: VariantArray + ToString + Copy>(ui: &mut Ui, name: &str, value: &mut T) {
    let names: Vec<_> = T::VARIANTS.iter().map(ToString::to_string).collect();
    let choices = T::VARIANTS.iter().zip(&names).map(|(&each, name)| (each, name.as_str(), None));
    let chosen = labelled(ui, name, |ui| {
        ui.allocate_ui(vec2(170.0, 30.0), |ui| search_menu(ui, Button::new(&capitalised(&value.to_string())), choices))
            .inner
    });
    *value = chosen.unwrap_or(*value);
}

fn wide_toggle(ui: &mut Ui, title: &str, value: &mut bool) -> bool {
    toggle(ui, title, value, ui.available_width())
}

/// The tick box makes the value, or takes it away.
fn optional<'v, T>(ui: &mut Ui, title: &str, value: &'v mut Option<T>, new: impl FnOnce() -> T) -> Option<&'v mut T> {
    let mut has_one = value.is_some();
    if wide_toggle(ui, title, &mut has_one) {
        *value = has_one.then(new);
    }
    value.as_mut()
}

fn by_ground(ui: &mut Ui, numbers: &mut ByGround, least: u16, content: &Content) {
    field_row(ui, |ui| {
        for (name, value) in [("Easy", &mut numbers.easy), ("Rough", &mut numbers.rough), ("Hard", &mut numbers.hard)] {
            ui.label(Face::SansBold.text(name, 15.0, MUTED));
            ui.push_id(name, |ui| number(ui, value, least..=999, 44.0));
        }
    });
    numbers.except.retain(|id, value| {
        labelled(ui, &capitalised(&content.terrains[id].name), |ui| {
            let is_removed = Button::new("×").pressed(ui, vec2(30.0, 28.0));
            number(ui, value, least..=999, 44.0);
            !is_removed
        })
    });
    if let Some(id) = search_menu(ui, Button::new("Another number for one terrain…"), listings(&content.terrains)) {
        let usual = numbers.of(&content.terrains[&id], content);
        numbers.except.insert(id, usual);
    }
}

fn odds(ui: &mut Ui, odds: &mut Odds, content: &Content) {
    parsed_field(ui, "At or under, on", &mut odds.dice);
    by_ground(ui, &mut odds.at_most, 0, content);
}

fn checks(ui: &mut Ui, title: &str, checks: &mut Checks, content: &Content) {
    subheading(ui, title);
    ui.push_id(title, |ui| {
        menu(ui, "Rolled", &mut checks.when);
        if let Some(own) = optional(ui, "On my own dice", &mut checks.odds, || Odds::on_a_d6([1, 2, 3])) {
            odds(ui, own, content);
        }
    });
}

fn gathering(ui: &mut Ui, title: &str, gathering: &mut Option<Gathering>, content: &Content) {
    let new = || Gathering { odds: Odds::on_a_d6([2; 3]), rations: DiceExpr::D6, costs: TaskCost::Hex };
    ui.push_id(title, |ui| {
        if let Some(own) = optional(ui, &format!("{title} is one roll for all"), gathering, new) {
            odds(ui, &mut own.odds, content);
            parsed_field(ui, "Rations found", &mut own.rations);
            menu(ui, "It costs", &mut own.costs);
        }
    });
}

fn travel(ui: &mut Ui, procedure: &mut Procedure, content: &Content) {
    subheading(ui, "Travel");
    let mut road = procedure.road_percent(content);
    let travel = &mut procedure.travel;
    if choice_buttons(ui, 3, 30.0, &mut travel.unit, TravelUnit::VARIANTS.iter().map(|&unit| (unit, unit.to_string())))
    {
        travel.a_day = [24, 4, u16::from(procedure.watches - procedure.dark_watches)][travel.unit as usize];
        travel.tasks_cost = if travel.unit == TravelUnit::Watches { TaskCost::TravelWatch } else { TaskCost::Hex };
        travel.costs = (travel.unit != TravelUnit::Miles).then(|| ByGround::new([1, 2, 3]));
        travel.takes = [travel.takes, TurnLength::Share, TurnLength::Watch][travel.unit as usize];
    }
    number_field(ui, &format!("{} a day", travel.unit), &mut travel.a_day, 1..=200);
    menu(ui, "A move takes", &mut travel.takes);
    if let Some(costs) = optional(ui, "My own cost for a hex", &mut travel.costs, || ByGround::new([6, 9, 12])) {
        by_ground(ui, costs, 1, content);
    }
    if number_field(ui, "By road, percent of that", &mut road, 1..=100) {
        travel.road_percent = Some(road);
    }
    number_field(ui, "More to cross a river", &mut travel.river_cost, 0..=99);
    menu(ui, "A task costs", &mut travel.tasks_cost);
    wide_toggle(ui, "A forced march costs the next day", &mut travel.rests_after_a_march);
    wide_toggle(ui, "Bad weather slows the party", &mut travel.weather_slows);
    remark(ui, "Plains, farmland and coast are easy. Deep forest, jungle, mountains and swamp are hard.");
    remark(ui, "A hex costs at least 1. For half watches, count in points, at two to a watch.");
}

fn event_die(ui: &mut Ui, faces: &mut Vec<EventFace>) {
    subheading(ui, "An event die");
    remark(
        ui,
        "If it has faces, it is rolled in each turn, as well as any check above. For one die on which 1 is an encounter and 2 is spoor, use it, and have Encounters rolled never.",
    );
    for (face, number) in faces.iter_mut().zip(1..) {
        ui.push_id(number, |ui| {
            menu(ui, &format!("On a {number}"), &mut face.brings);
            text_line(ui, &mut face.text, "What you are told");
            if face.brings == EventKind::Spoilage
                && let Some(dice) = optional(ui, "Other than a ration a head", &mut face.rations, || DiceExpr::D6)
            {
                parsed_field(ui, "Rations lost", dice);
            }
            wide_toggle(ui, "Only by day", &mut face.only_by_day);
        });
    }
    if faces.len() < Procedure::MOST_FACES && button(ui, "Add a face") {
        faces.push(EventFace::new(EventKind::Words, ""));
    }
    if !faces.is_empty() && button(ui, "Remove the last face") {
        faces.pop();
    }
}

fn seasonal_tables(ui: &mut Ui, chosen: &mut BTreeMap<Season, String>, tables: &[EncounterTable]) {
    const USUAL: &str = "the same table";
    for &season in Season::VARIANTS {
        let title = format!("In {season}: {}", chosen.get(&season).map_or(USUAL, String::as_str));
        let named = tables.iter().map(|table| (Some(table.name.clone()), table.name.as_str(), None));
        match search_menu(ui, Button::new(&title), [(None, USUAL, None)].into_iter().chain(named)) {
            Some(Some(name)) => _ = chosen.insert(season, name),
            Some(None) => _ = chosen.remove(&season),
            None => {}
        }
    }
}

fn weather_effects(ui: &mut Ui, effects: &mut BTreeMap<String, WeatherEffect>, rows: IndexSet<String>) {
    remark(ui, "What each row adds to the cost of a hex, and to the number for getting lost:");
    for (place, words) in rows.into_iter().enumerate() {
        let before = effects.get(&words).copied().unwrap_or_default();
        let mut effect = before;
        ui.label(Face::SansBold.text(shortened(&words, 40), 15.0, PARCHMENT));
        ui.push_id(place, |ui| {
            field_row(ui, |ui| {
                for (name, value) in [("Cost +", &mut effect.cost), ("Lost +", &mut effect.lost)] {
                    ui.label(Face::SansBold.text(name, 15.0, MUTED));
                    ui.push_id(name, |ui| number(ui, value, 0..=99, 34.0));
                }
                wide_toggle(ui, "No travel", &mut effect.stops_travel);
            });
        });
        if effect != before {
            effects.insert(words, effect);
        }
    }
}

fn weather(ui: &mut Ui, procedure: &mut Procedure, tables: &[EncounterTable], content: &Content) {
    const USUAL: &str = "Sixmile's weather, by the season";
    subheading(ui, "Weather");
    ui.push_id("weather", |ui| {
        menu(ui, "Rolled", &mut procedure.weather.when);
        let named = tables.iter().map(|table| (Some(table.name.clone()), table.name.as_str(), None));
        let own = tables.iter().find(|table| Some(&table.name) == procedure.weather_table.as_ref());
        let title = own.map_or(USUAL.into(), |table| format!("My table: {}", table.name));
        if let Some(name) = search_menu(ui, Button::new(&title), [(None, USUAL, None)].into_iter().chain(named)) {
            procedure.weather.odds.take_if(|_| name.is_some());
            procedure.weather_table = name;
        }
        match own {
            Some(usual) => {
                seasonal_tables(ui, &mut procedure.weather_tables_by_season, tables);
                let is_used = |table: &&EncounterTable| {
                    table.name == usual.name
                        || procedure.weather_tables_by_season.values().any(|name| *name == table.name)
                };
                let rows = tables.iter().filter(is_used).flat_map(|table| &table.entries);
                weather_effects(ui, &mut procedure.weather_effects, rows.map(|row| markup::plain(&row.text)).collect());
            }
            None => {
                remark(ui, "Any table of yours under World, Tables can give the weather. A daily roll is made at dawn.")
            }
        }
        let title = "First, my own roll for a change";
        if let Some(own) = optional(ui, title, &mut procedure.weather.odds, || Odds::on_a_d6([3; 3])) {
            odds(ui, own, content);
        }
    });
}

fn stores(ui: &mut Ui, stores: &mut Vec<OwnStore>) {
    let mut place = 0;
    stores.retain_mut(|store| {
        place += 1;
        let kept = ui.push_id(("store", place), |ui| {
            text_line(ui, &mut store.name, "Its name");
            field_row(ui, |ui| {
                for (name, value) in [("A head", &mut store.a_head), ("For all", &mut store.for_all)] {
                    ui.label(Face::SansBold.text(name, 15.0, MUTED));
                    ui.push_id(name, |ui| number(ui, value, 0..=99, 40.0));
                }
                !Button::new("×").pressed(ui, vec2(30.0, 28.0))
            })
        });
        kept.inner
    });
    if stores.len() < Procedure::MOST_STORES && button(ui, "Count something else, such as water") {
        let usual = [("Water", 1, 0), ("Torches", 0, 1), ("Fatigue", 0, 0)].into_iter();
        let mut unused = usual.filter(|usual| stores.iter().all(|store| store.name != usual.0));
        let (name, a_head, for_all) = unused.next().unwrap_or_default();
        stores.push(OwnStore { name: name.into(), a_head, for_all });
    }
    remark(ui, "So much is used up at each dawn. With both at 0, you keep the count yourself.");
}

fn presets(ui: &mut Ui, procedure: &mut Procedure) {
    subheading(ui, "Start from");
    let at_this_scale = |preset: ProcedurePreset| Procedure { hex_miles: procedure.hex_miles, ..preset.procedure() };
    let mut preset = ProcedurePreset::VARIANTS.iter().copied().find(|&preset| at_this_scale(preset) == *procedure);
    if choice_buttons(
        ui,
        2,
        30.0,
        &mut preset,
        ProcedurePreset::VARIANTS.iter().map(|&each| (Some(each), each.to_string())),
    ) {
        *procedure = preset.map_or_else(Procedure::default, at_this_scale);
    }
    remark(ui, preset.map_or("Your own. Choosing one of the four replaces it.", ProcedurePreset::about));
    number_field(ui, "Miles across a hex", &mut procedure.hex_miles, 1..=100);
}

fn watch_names(ui: &mut Ui, procedure: &mut Procedure) {
    let mut are_named = !procedure.watch_names.is_empty();
    wide_toggle(ui, "The watches have names", &mut are_named);
    procedure.watch_names.resize(if are_named { procedure.watches.into() } else { 0 }, String::new());
    let minutes = procedure.minutes_a_watch();
    for (name, watch) in procedure.watch_names.iter_mut().zip(0..) {
        let start = Clock::default().after(Minutes(watch * minutes));
        text_line(ui, name, &format!("The watch from {start}"));
    }
}

fn day(ui: &mut Ui, procedure: &mut Procedure) {
    subheading(ui, "Watches in a day");
    choice_buttons(ui, 8, 28.0, &mut procedure.watches, Procedure::WATCHES.map(|count| (count, count.to_string())));
    procedure.dark_watches = procedure.dark_watches.min(procedure.watches - 1);
    let name = format!("Of {} hours each; in the night", 24 / procedure.watches);
    number_field(ui, &name, &mut procedure.dark_watches, 0..=procedure.watches - 1);
    wide_toggle(ui, "Going without sleep exhausts", &mut procedure.needs_sleep);
    watch_names(ui, procedure);
}

fn encounters(ui: &mut Ui, procedure: &mut Procedure, content: &Content) {
    let had_own_dice = procedure.encounters.odds.is_some();
    checks(ui, "Encounters", &mut procedure.encounters, content);
    // A GM who brings their own dice means what those say, unless they change these again.
    if !had_own_dice && procedure.encounters.odds.is_some() {
        (procedure.has_signs, procedure.lairs_roam, procedure.meets_plainly) = (false, false, true);
    }
    wide_toggle(ui, "Half come from lairs near by", &mut procedure.lairs_roam);
    wide_toggle(ui, "Plain 2d6 reaction, d6 surprise", &mut procedure.meets_plainly);
    if let Some(yards) =
        optional(ui, "My own dice for distance", &mut procedure.yards, || content.rules.encounters.yards)
    {
        parsed_field(ui, "Yards", yards);
    }
    wide_toggle(ui, "Some are only signs", &mut procedure.has_signs);
    remark(
        ui,
        "If so, a third are, and the first of anything too strong for the country. For spoor on a face of your own die, untick it and use the event die below.",
    );
}

fn getting_lost(ui: &mut Ui, procedure: &mut Procedure, content: &Content) {
    checks(ui, "Getting lost", &mut procedure.lost, content);
    wide_toggle(ui, "Rivers and landmarks guide", &mut procedure.has_natural_guides);
    wide_toggle(ui, "A lost party veers, unawares", &mut procedure.veers);
}

fn food(ui: &mut Ui, procedure: &mut Procedure, content: &Content) {
    subheading(ui, "Food and other stores");
    number_field(ui, "Rations a head, each day", &mut procedure.rations_a_day, 0..=10);
    stores(ui, &mut procedure.stores);
    gathering(ui, "Foraging", &mut procedure.foraging, content);
    gathering(ui, "Hunting", &mut procedure.hunting, content);
}

fn form(ui: &mut Ui, procedure: &mut Procedure, tables: &[EncounterTable], content: &Content) {
    ui.spacing_mut().item_spacing.x = 18.0;
    ui.columns_const(|[first, second, third]| {
        column(first, "travel", |ui| {
            day(ui, procedure);
            travel(ui, procedure, content);
        });
        column(second, "checks", |ui| {
            encounters(ui, procedure, content);
            getting_lost(ui, procedure, content);
            event_die(ui, &mut procedure.event_die);
        });
        column(third, "stores", |ui| {
            weather(ui, procedure, tables, content);
            food(ui, procedure, content);
        });
    });
}

/// A column's own layout would justify its text.
fn column(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    ui.vertical(|ui| scrolled(ui, name, contents));
}

fn terrain_table(ui: &mut Ui, region: &Region, content: &Content) {
    let columns = own_procedure::columns(&region.procedure, content);
    Grid::new("terrains").spacing([8.0, 2.0]).min_col_width(20.0).show(ui, |ui| {
        ui.label("");
        for (heading, _) in &columns {
            ui.label(Face::SansBold.text(heading.replace(", ", "\n"), 14.0, MUTED));
        }
        ui.end_row();
        for terrain in region.ground.palette().iter().map(|id| &content.terrains[id]) {
            ui.label(Face::Sans.text(shortened(&capitalised(&terrain.name), 14), 15.0, PARCHMENT));
            for (_, number) in &columns {
                ui.label(Face::Sans.text(number(terrain).to_string(), 15.0, PARCHMENT));
            }
            ui.end_row();
        }
    });
}

fn in_words(ui: &mut Ui, procedure: &Procedure, content: &Content) {
    for (step, text) in own_procedure::steps(procedure, content) {
        ui.label(Face::SansBold.text(step, 15.0, MUTED));
        ui.label(Face::Prose.text(text, 15.0, PARCHMENT));
    }
}

/// A change that the region could not hold is not made, and a notice says why.
fn edit(editor: &mut RegionEditor, change: impl FnOnce(&mut Procedure, &[EncounterTable], &Content)) {
    let mut procedure = editor.draft.region().procedure.clone();
    change(&mut procedure, &editor.draft.region().tables, editor.draft.content());
    if procedure != editor.draft.region().procedure {
        match procedure.check(editor.draft.content()) {
            Ok(()) => editor.draft.edit_except_keys("the procedure", |region| region.procedure = procedure),
            Err(fault) => editor.notice = Some(format!("The procedure is not changed: {fault}.")),
        }
    }
}

/// The side panel has the presets, and says what the form comes to.
pub fn show_summary(ui: &mut Ui, editor: &mut RegionEditor) {
    edit(editor, |procedure, _, _| presets(ui, procedure));
    let (region, content) = (editor.draft.region(), editor.draft.content());
    subheading(ui, "In words");
    terrain_table(ui, region, content);
    if !region.procedure.is_the_house_rules() {
        in_words(ui, &region.procedure, content);
    }
}

/// The form takes the place of the map and the hex's panel.
pub fn show_form(mut ui: ResMut<RootUi>, mut editor: ResMut<RegionEditor>) {
    CentralPanel::default().frame(theme::panel()).show(&mut ui, |ui| {
        let area = ui.max_rect();
        edit(&mut editor, |procedure, tables, content| form(ui, procedure, tables, content));
        notice(ui, area, editor.notice.clone().or(editor.files.failure()).as_deref());
    });
}
