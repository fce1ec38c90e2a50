//! Encounter tables, pasted as numbered lists.

use bevy_egui::egui::Ui;

use super::tools::{self, Toolbox};
use crate::{
    content::{Content, Hours, Id, Terrain},
    dice::DiceExpr,
    english::{capitalised, counted, listed},
    files::{numbered_list, numbered_list::Column},
    gui::widgets::{
        button::Button,
        fields::{button, buttons, listings, parsed_field, search_menu, text_area, text_line},
        forms::{caption, choice_buttons},
        report,
        text::{key_value_row, remark},
    },
    region::{Chapter, EncounterTable, HexNumber, TableDice},
    report::Report,
    workshop::Draft,
};

pub struct OpenTable {
    place: usize,
    typed: String,
    faults: Report,
    /// The list has these columns beside the first, which are not tables yet.
    others: Vec<Column>,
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

const UNNAMED: &str = "New table";

/// If a list cannot be read in full, its text is kept with the table, so that none of it is lost. It gives the faults,
/// and any columns after the first. The table keeps its dice if they have the list's range.
fn parse_into_table(typed: &str, table: &mut EncounterTable, content: &Content) -> (Report, Vec<Column>) {
    let (mut report, mut others) = (Report::default(), Vec::new());
    match numbered_list::read(typed, content) {
        _ if typed.trim().is_empty() => table.entries.clear(),
        Ok(mut list) => {
            if let Some(title) = list.title.take().filter(|_| table.name == UNNAMED) {
                table.name = title;
            }
            others = list.columns.split_off(1);
            let first = list.columns.remove(0);
            table.hours = if others.is_empty() { table.hours } else { first.hours() };
            if table.entries.is_empty() || !has_the_same_range(table.dice, list.dice) {
                table.dice = list.dice;
            }
            (table.entries, report) = (first.entries, list.report);
        }
        Err(cause) => report.leave_out(format!("The list, since {cause}. It is kept as you typed it.")),
    }
    table.list = (!report.is_empty() || !others.is_empty()).then(|| typed.into());
    (report, others)
}

fn has_the_same_range(one: TableDice, other: TableDice) -> bool {
    (one.least(), one.greatest()) == (other.least(), other.greatest())
}

fn table_of(column: Column, first: &EncounterTable) -> EncounterTable {
    let hours = column.hours();
    let name = column.heading.unwrap_or_default();
    // A column for other hours is used in the same places. Any other waits to be given its own.
    let table = EncounterTable { hours, entries: column.entries, list: None, ..first.clone() };
    match hours {
        Hours::Any => EncounterTable { name, terrains: Vec::new(), hexes: Default::default(), ..table },
        _ => EncounterTable { name: format!("{}, {}", first.name, name.to_lowercase()), ..table },
    }
}

fn open_table(draft: &Draft, place: usize) -> OpenTable {
    let table = &draft.region().tables[place];
    let rows = table.rows().map(|(faces, entry)| format!("{faces}. {}\n", entry.text));
    let typed = table.list.clone().unwrap_or_else(|| rows.collect());
    let (faults, others) = if table.list.is_some() {
        parse_into_table(&typed, &mut table.clone(), draft.content())
    } else {
        Default::default()
    };
    OpenTable { place, typed, faults, others }
}

fn empty_table(name: String, hexes: impl IntoIterator<Item = HexNumber>) -> EncounterTable {
    EncounterTable {
        name,
        terrains: Vec::new(),
        hexes: hexes.into_iter().collect(),
        hours: Hours::Any,
        dice: DiceExpr::D6.into(),
        entries: Vec::new(),
        list: None,
    }
}

fn add_table(draft: &mut Draft, table: EncounterTable) -> OpenTable {
    draft.edit_except_keys("adding a table", |region| region.tables.push(table));
    open_table(draft, draft.region().tables.len() - 1)
}

fn add_from_chapter(draft: &mut Draft, Chapter { title, text, .. }: Chapter) -> OpenTable {
    let mut table = empty_table(title, []);
    parse_into_table(&text, &mut table, draft.content());
    add_table(draft, table)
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
        None => add_table(draft, empty_table(format!("In {at}"), [at])),
    }
}

fn form(ui: &mut Ui, draft: &mut Draft, open: &mut Option<OpenTable>, toolbox: &mut Toolbox) -> Option<()> {
    let OpenTable { place, mut typed, mut faults, mut others } = open.take()?;
    let mut table = draft.region().tables.get(place)?.clone();
    let content = draft.content().clone();
    let [done, remove] = buttons(ui, [Button { highlighted: true, ..Button::new("Done") }, Button::new("Remove it")]);
    text_line(ui, &mut table.name, "The table's name");
    if text_area(ui, &mut typed, "Paste a numbered list:\n1-2. 2d4 wolves\n3. A bell, far off").changed() {
        (faults, others) = parse_into_table(&typed, &mut table, &content);
    }
    report::show(ui, &faults);
    if !table.entries.is_empty() {
        let mut dice = table.dice;
        parsed_field(ui, "Rolled on", &mut dice);
        if has_the_same_range(dice, table.dice) {
            table.dice = dice;
        }
        remark(ui, &format!("Any dice will do that run from {} to {}.", table.dice.least(), table.dice.greatest()));
    }
    if !others.is_empty() {
        let headings: Vec<_> = others.iter().filter_map(|column| column.heading.as_deref()).collect();
        remark(
            ui,
            &format!("This is its first column. On “Done”, each of the others becomes a table: {}.", listed(&headings)),
        );
    }
    let hours = [(Hours::Any, "Always"), (Hours::Day, "By day"), (Hours::Night, "By night")];
    choice_buttons(ui, 3, 28.0, &mut table.hours, hours.map(|(hours, name)| (hours, name.into())));
    for (faces, entry) in table.rows().take(100) {
        let number = entry.number.map_or("some".into(), DiceExpr::amount);
        key_value_row(
            ui,
            &faces,
            &match (draft.region().table_named_by(entry), &entry.creature) {
                (Some(other), _) => format!("roll on {}", other.name),
                (None, Some(id)) => format!("{number} × {}", content.creatures[id].name),
                (None, None) => "plain text".into(),
            },
        );
    }
    caption(ui, &format!("It is used in {}, and in", counted(table.hexes.len() as u32, "hex", "hexes")));
    terrain_list(ui, &mut table.terrains, &content);
    if table.terrains.is_empty() && button(ui, "Use it everywhere") {
        table.terrains = draft.region().ground.palette().to_vec();
    }
    tools::area_controls(ui, toolbox, "none");
    let [take, show] = buttons(ui, [Button::new("Use this area"), Button::new("Show its area")]);
    if take {
        table.hexes.clone_from(&toolbox.area);
    }
    if show {
        toolbox.area.clone_from(&table.hexes);
    }
    let more: Vec<_> = others.extract_if(.., |_| done).map(|column| table_of(column, &table)).collect();
    // Every word of the list is now in one of the tables, so nothing is lost with it.
    if let Some(list) = table.list.take_if(|_| !more.is_empty() && faults.is_complete()) {
        draft.note_as_rolled(&list);
    }
    if remove || !more.is_empty() || table != draft.region().tables[place] {
        draft.edit_except_keys("a table", |region| {
            _ = region.tables.splice(place..=place, (!remove).then_some(table).into_iter().chain(more))
        });
    }
    *open = (!done && !remove).then_some(OpenTable { place, typed, faults, others });
    Some(())
}

pub fn show(ui: &mut Ui, draft: &mut Draft, open: &mut Option<OpenTable>, toolbox: &mut Toolbox) {
    if form(ui, draft, open, toolbox).is_some() {
        return;
    }
    remark(
        ui,
        "A table takes the place of the game's own encounters. An entry that begins with a creature is met; one such as “Roll on Dragons” goes to that table; any other is read out.",
    );
    let tables = draft.region().tables.iter().enumerate();
    if let Some(place) = tables.filter(|(_, table)| button(ui, &table.name)).map(|table| table.0).last() {
        *open = Some(open_table(draft, place));
    }
    let offer = |chapter: &&Chapter| {
        buttons(ui, [Button { brief: "make a table of this chapter", ..Button::new(&chapter.title) }])[0]
    };
    let chapters = numbered_list::unused_tables(&draft.region().chapters, &draft.region().tables);
    if let Some(chapter) = chapters.filter(offer).last().cloned() {
        *open = Some(add_from_chapter(draft, chapter));
    }
    if buttons(ui, [Button { highlighted: true, ..Button::new("Add a table") }])[0] {
        *open = Some(add_table(draft, empty_table(UNNAMED.into(), toolbox.area.clone())));
    }
}
