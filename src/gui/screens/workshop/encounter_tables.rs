//! Encounter tables, pasted as numbered lists.

use bevy_egui::egui::Ui;

use super::tools::{self, Toolbox};
use crate::{
    content::{Content, Id, Terrain},
    dice::DiceExpr,
    english::{capitalised, counted},
    files::numbered_list,
    gui::widgets::{
        button::Button,
        fields::{button, buttons, listings, search_menu, text_area, text_line},
        forms::caption,
        report,
        text::{key_value_row, remark},
    },
    region::{EncounterTable, HexNumber},
    report::Report,
    workshop::Draft,
};

pub struct OpenTable {
    place: usize,
    typed: String,
    faults: Report,
}

/// Pressing a terrain takes it off the list.
pub fn terrain_list(ui: &mut Ui, chosen: &mut Vec<Id<Terrain>>, content: &Content) {
    chosen.retain(|id| {
        !buttons(ui, [Button { icon: Some("cancel"), ..Button::new(&capitalised(&content.terrains[id].name)) }])[0]
    });
    let more = search_menu(
        ui,
        Button::new("Add a terrain…"),
        listings(&content.terrains).filter(|terrain| !chosen.contains(&terrain.0)),
    );
    chosen.extend(more);
}

/// If a list cannot be read in full, its text is kept with the table, so that none of it is lost.
fn parse_into_table(typed: &str, table: &mut EncounterTable, content: &Content) -> Report {
    let mut report = Report::default();
    match numbered_list::read(typed, content) {
        _ if typed.trim().is_empty() => table.entries.clear(),
        Ok(list) => (table.dice, table.entries, report) = (list.dice, list.entries, list.report),
        Err(cause) => report.leave_out(format!("The list, since {cause}. It is kept as you typed it.")),
    }
    table.list = (!report.is_empty()).then(|| typed.into());
    report
}

fn open_table(draft: &Draft, place: usize) -> OpenTable {
    let table = &draft.region().tables[place];
    let rows = table.rows().map(|(faces, entry)| format!("{faces}. {}\n", entry.text));
    let typed = table.list.clone().unwrap_or_else(|| rows.collect());
    let faults = if table.list.is_some() {
        parse_into_table(&typed, &mut table.clone(), draft.content())
    } else {
        Report::default()
    };
    OpenTable { place, typed, faults }
}

fn add_table(draft: &mut Draft, name: String, hexes: impl IntoIterator<Item = HexNumber>) -> OpenTable {
    let table = EncounterTable {
        name,
        terrains: Vec::new(),
        hexes: hexes.into_iter().collect(),
        dice: DiceExpr::D6,
        entries: Vec::new(),
        list: None,
    };
    draft.edit_except_keys("adding a table", |region| region.tables.push(table));
    open_table(draft, draft.region().tables.len() - 1)
}

/// A hex that is in no table's area is given a table of its own.
pub fn open_table_for_hex(draft: &mut Draft, at: HexNumber) -> OpenTable {
    match draft
        .region()
        .tables
        .iter()
        .enumerate()
        .filter(|(_, table)| table.hexes.contains(&at))
        .min_by_key(|(_, table)| table.hexes.len())
    {
        Some((place, _)) => open_table(draft, place),
        None => add_table(draft, format!("In {at}"), [at]),
    }
}

fn form(ui: &mut Ui, draft: &mut Draft, open: &mut Option<OpenTable>, toolbox: &mut Toolbox) -> Option<()> {
    let OpenTable { place, mut typed, mut faults } = open.take()?;
    let mut table = draft.region().tables.get(place)?.clone();
    let content = draft.content().clone();
    let [done, remove] = buttons(ui, [Button { highlighted: true, ..Button::new("Done") }, Button::new("Remove it")]);
    text_line(ui, &mut table.name, "The table's name");
    if text_area(ui, &mut typed, "Paste a numbered list:\n1-2. 2d4 wolves\n3. A bell, far off").changed() {
        faults = parse_into_table(&typed, &mut table, &content);
    }
    report::show(ui, &faults);
    if !table.entries.is_empty() {
        caption(ui, &format!("Rolled on {}", table.dice.short()));
    }
    for (faces, entry) in table.rows().take(100) {
        let number = entry.number.map_or("some".into(), DiceExpr::amount);
        key_value_row(
            ui,
            &faces,
            &entry
                .creature
                .as_ref()
                .map_or("plain text".into(), |id| format!("{number} × {}", content.creatures[id].name)),
        );
    }
    caption(ui, &format!("It is used in {}, and in", counted(table.hexes.len() as u32, "hex", "hexes")));
    terrain_list(ui, &mut table.terrains, &content);
    tools::area_controls(ui, toolbox, "none");
    let [take, show] = buttons(ui, [Button::new("Use this area"), Button::new("Show its area")]);
    if take {
        table.hexes.clone_from(&toolbox.area);
    }
    if show {
        toolbox.area.clone_from(&table.hexes);
    }
    if remove || table != draft.region().tables[place] {
        draft.edit_except_keys("a table", |region| _ = region.tables.splice(place..=place, (!remove).then_some(table)));
    }
    *open = (!done && !remove).then_some(OpenTable { place, typed, faults });
    Some(())
}

pub fn show(ui: &mut Ui, draft: &mut Draft, open: &mut Option<OpenTable>, toolbox: &mut Toolbox) {
    if form(ui, draft, open, toolbox).is_some() {
        return;
    }
    remark(
        ui,
        "A table takes the place of the game's own encounters. An entry that begins with a creature is met; any other is read out.",
    );
    let tables = draft.region().tables.iter().enumerate();
    if let Some(place) = tables.filter(|(_, table)| button(ui, &table.name)).map(|table| table.0).last() {
        *open = Some(open_table(draft, place));
    }
    if buttons(ui, [Button { highlighted: true, ..Button::new("Add a table") }])[0] {
        *open = Some(add_table(draft, "New table".into(), toolbox.area.clone()));
    }
}
