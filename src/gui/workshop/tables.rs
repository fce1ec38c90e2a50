//! Encounter tables, pasted as numbered lists.

use bevy_egui::egui::Ui;

use super::{Workshop, tools, world::Topic};
use crate::{
    content::{Content, Id, Terrain},
    dice::DiceExpr,
    english::{capitalised, counted},
    files::numbered_list,
    gui::look::{
        fields::{button, buttons, choose, listings, text_area, text_line},
        forms::caption,
        notes,
        widgets::{Button, figure, remark},
    },
    region::{EncounterTable, HexNumber},
    report::Report,
};

/// Pressing one takes it off the list.
pub fn terrains(ui: &mut Ui, chosen: &mut Vec<Id<Terrain>>, content: &Content) {
    chosen.retain(|id| {
        !buttons(ui, [Button { icon: Some("cancel"), ..Button::new(&capitalised(&content.terrains[id].name)) }])[0]
    });
    let more = choose(
        ui,
        Button::new("Add a terrain…"),
        listings(&content.terrains).filter(|terrain| !chosen.contains(&terrain.0)),
    );
    chosen.extend(more);
}

/// A list that cannot all be read is kept with the table as it was typed, so that none of it is lost.
fn take_in(typed: &str, table: &mut EncounterTable, content: &Content) -> Report {
    let mut report = Report::default();
    match numbered_list::read(typed, content) {
        _ if typed.trim().is_empty() => table.entries.clear(),
        Ok(list) => (table.dice, table.entries, report) = (list.dice, list.entries, list.report),
        Err(cause) => report.leave_out(format!("The list, since {cause}. It is kept as you typed it.")),
    }
    table.list = (!report.is_empty()).then(|| typed.into());
    report
}

impl Workshop {
    fn open_the_table(&mut self, place: usize) {
        let table = &self.draft.region().tables[place];
        let rows = table.rows().map(|(faces, entry)| format!("{faces}. {}\n", entry.text));
        let typed = table.list.clone().unwrap_or_else(|| rows.collect());
        let faults = if table.list.is_some() {
            take_in(&typed, &mut table.clone(), self.draft.content())
        } else {
            Report::default()
        };
        (self.world.topic, self.world.table) = (Topic::Tables, Some((place, typed, faults)));
    }

    fn add_a_table(&mut self, name: String, hexes: impl IntoIterator<Item = HexNumber>) {
        let table = EncounterTable {
            name,
            terrains: Vec::new(),
            hexes: hexes.into_iter().collect(),
            dice: DiceExpr::D6,
            entries: Vec::new(),
            list: None,
        };
        self.draft.edit_lore("adding a table", |region| region.tables.push(table));
        self.open_the_table(self.draft.region().tables.len() - 1);
    }

    /// It is given one of its own, if no area's holds it.
    pub(super) fn open_the_table_of(&mut self, at: HexNumber) {
        match self
            .draft
            .region()
            .tables
            .iter()
            .enumerate()
            .filter(|(_, table)| table.hexes.contains(&at))
            .min_by_key(|(_, table)| table.hexes.len())
        {
            Some((place, _)) => self.open_the_table(place),
            None => self.add_a_table(format!("In {at}"), [at]),
        }
    }
}

fn form(ui: &mut Ui, workshop: &mut Workshop) -> Option<()> {
    let (place, mut typed, mut faults) = workshop.world.table.take()?;
    let (mut table, content) = (workshop.draft.region().tables.get(place)?.clone(), workshop.draft.content().clone());
    let [done, remove] = buttons(ui, [Button { lit: true, ..Button::new("Done") }, Button::new("Remove it")]);
    text_line(ui, &mut table.name, "The table's name");
    if text_area(ui, &mut typed, "Paste a numbered list:\n1-2. 2d4 wolves\n3. A bell, far off").changed() {
        faults = take_in(&typed, &mut table, &content);
    }
    notes::show(ui, &faults);
    if !table.entries.is_empty() {
        caption(ui, &format!("Rolled on {}", table.dice.short()));
    }
    for (faces, entry) in table.rows().take(100) {
        let number = entry.number.map_or("some".into(), DiceExpr::amount);
        figure(
            ui,
            &faces,
            &entry
                .creature
                .as_ref()
                .map_or("plain text".into(), |id| format!("{number} × {}", content.creatures[id].name)),
        );
    }
    caption(ui, &format!("It is used in {}, and in", counted(table.hexes.len() as u32, "hex", "hexes")));
    terrains(ui, &mut table.terrains, &content);
    tools::area(ui, workshop, "none");
    let [take, show] = buttons(ui, [Button::new("Use this area"), Button::new("Show its area")]);
    if take {
        table.hexes.clone_from(&workshop.area);
    }
    if show {
        workshop.area.clone_from(&table.hexes);
    }
    if remove || table != workshop.draft.region().tables[place] {
        workshop
            .draft
            .edit_lore("a table", |region| _ = region.tables.splice(place..=place, (!remove).then_some(table)));
    }
    workshop.world.table = (!done && !remove).then_some((place, typed, faults));
    Some(())
}

pub fn show(ui: &mut Ui, workshop: &mut Workshop) {
    if form(ui, workshop).is_some() {
        return;
    }
    remark(
        ui,
        "A table takes the place of the game's own encounters. An entry that begins with a creature is met; any other is read out.",
    );
    let tables = workshop.draft.region().tables.iter().enumerate();
    if let Some(place) = tables.filter(|(_, table)| button(ui, &table.name)).map(|table| table.0).last() {
        workshop.open_the_table(place);
    }
    if buttons(ui, [Button { lit: true, ..Button::new("Add a table") }])[0] {
        workshop.add_a_table("New table".into(), workshop.area.clone());
    }
}
