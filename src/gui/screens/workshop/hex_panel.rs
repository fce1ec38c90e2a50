//! The panel that summarises or edits the chosen hex.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Id, Panel, Ui, vec2};

use super::{
    dungeon::{DungeonEditor, open_dungeon},
    encounter_tables::open_table_for_hex,
    entry, search,
    tab::Tab,
    world::{WorldTab, WorldTopic},
};
use crate::{
    atlas::key::KeyWriter,
    cli::fresh_seed,
    content::{Content, Gold},
    dice::DiceExpr,
    english::counted,
    gui::{
        frame::RootUi,
        panels::hex_summary,
        screen::Screen,
        session::region_editor::RegionEditor,
        widgets::{
            button::Button,
            fields::{
                button, buttons, column_width, edit_optional, listings, name_line, number_field, pick, pick_or_none,
                renamed, search_menu, text_area, text_line, toggle,
            },
            forms::{caption, choice_buttons},
            layout::{docked, scrolled},
            text::remark,
        },
    },
    region::{HexNumber, Key, Person, Region, Site, Standing},
    worldgen,
};

#[derive(Resource, Default)]
pub struct Inspector {
    pub is_editing: bool,

    query: String,
    move_to: String,
    /// The results are kept with the search text and the revision that they were found for.
    found: ((String, u64), Vec<(HexNumber, String)>),
}

fn results(ui: &mut Ui, editor: &mut RegionEditor, inspector: &mut Inspector) {
    let Inspector { query, found, .. } = inspector;
    let region = editor.draft.region();
    let content = editor.draft.content();
    let wanted = (query.clone(), editor.draft.revision());
    if found.0 != wanted {
        *found = (wanted, search::find(query, region, content));
    }
    remark(ui, &format!("Found in {}.", counted(found.1.len() as u32, "hex", "hexes")));
    let title =
        |at| format!("{} {}", region.numbering.show(at), KeyWriter { region, content, for_players: false }.title(at));
    if let Some(&(at, _)) = found
        .1
        .iter()
        .filter(|(at, words)| {
            Button { brief: words, ..Button::new(&title(*at)) }.pressed(ui, vec2(ui.available_width(), 44.0))
        })
        .last()
    {
        query.clear();
        editor.go_to(at);
    }
}

struct SiteRequests {
    remove: bool,
    open_dungeon: bool,
    rolled_name: Option<String>,
}

fn site(ui: &mut Ui, at: HexNumber, site: &mut Site, region: &Region, content: &Content) -> SiteRequests {
    let mut kind = site.kind.clone();
    pick(ui, &mut kind, &content.features);
    if kind != site.kind {
        site.set_kind(kind);
    }
    edit_optional(&mut site.name, |name| name_line(ui, name, "The site's name"));
    edit_optional(&mut site.text, |text| text_area(ui, text, "Read aloud on finding it"));
    pick_or_none(ui, "lair", &mut site.lair, &content.creatures);
    let mut number = site.number.map_or(0, |dice| dice.greatest());
    if site.lair.is_some() && number_field(ui, "How many, or 0 to roll it", &mut number, 0..=26) {
        site.number = (number > 0).then(|| DiceExpr::new(number.unsigned_abs(), 1));
    }
    let mut gold = site.gold.unwrap_or_default().0;
    if site.lair.is_some() && number_field(ui, "Its gold, or 0 to roll it", &mut gold, 0..=1_000_000) {
        site.gold = (gold > 0).then_some(Gold(gold));
    }
    site.items.retain(|item| {
        !Button { icon: Some("cancel"), ..Button::new(&content.items[item].name) }
            .pressed(ui, vec2(ui.available_width(), 28.0))
    });
    site.items.extend(search_menu(ui, Button::new("Add an item…"), listings(&content.items)));
    let width = column_width(ui, 2);
    let mut hidden = site.is_hidden(content);
    let another = ui.horizontal(|ui| {
        if toggle(ui, "Hidden", &mut hidden, width) {
            site.set_hidden(hidden);
        }
        Button { icon: Some("dice-twenty-faces-twenty"), ..Button::new("Name") }.pressed(ui, vec2(width, 30.0))
    });
    let rolled_name =
        another.inner.then(|| worldgen::another_name(region, at, &site.kind, fresh_seed(), content)).flatten();
    if let Some(name) = &rolled_name
        && let Some(old) = site.name.replace(name.clone())
    {
        renamed(ui.ctx(), Id::NULL, old, name);
    }
    let mut is_known = site.is_common_knowledge(content);
    if !site.is_hidden(content) && toggle(ui, "On the players' map", &mut is_known, ui.available_width()) {
        site.known = None;
        site.known = Some(is_known).filter(|&is_known| is_known != site.is_common_knowledge(content));
    }
    let [dungeon, remove] = buttons(
        ui,
        [
            Button {
                icon: Some("stairs"),
                highlighted: site.dungeon.is_some(),
                ..Button::new(if site.dungeon.is_some() { "Its dungeon" } else { "Dig one" })
            },
            Button::new("Remove site"),
        ],
    );
    SiteRequests { remove, open_dungeon: dungeon, rolled_name }
}

fn people(ui: &mut Ui, editor: &mut RegionEditor) {
    let at = editor.selected;
    let mut place = 0;
    let before = editor.draft.region().people.get(&at).cloned().unwrap_or_default();
    let mut people = before.clone();
    caption(ui, "People, who tell rumours and give quests");
    people.retain_mut(|person| {
        place += 1;
        ui.push_id(place, |ui| {
            name_line(ui, &mut person.name, "Name");
            text_line(ui, &mut person.trade, "Trade");
            edit_optional(&mut person.manner, |manner| text_line(ui, manner, "who…"));
            !button(ui, "Remove this person")
        })
        .inner
    });
    people.extend(button(ui, "Add a person").then(|| Person {
        name: worldgen::person_name(
            editor.draft.content(),
            &mut crate::dice::Dice::new(fresh_seed(), crate::dice::Stream::Decoration(0)),
        ),
        trade: "innkeeper".into(),
        manner: None,
    }));
    if people != before {
        editor.draft.edit_except_keys("the people", |region| _ = region.people.insert(at, people));
    }
}

fn edit(ui: &mut Ui, editor: &mut RegionEditor, others: &mut OtherPanels) {
    let at = editor.selected;
    let region = editor.draft.region();
    let content = editor.draft.content().clone();
    let mut key = region.keys.get(&at).cloned().unwrap_or_default();
    let mut opened = None;
    edit_optional(&mut key.name, |name| name_line(ui, name, "The hex's name"));
    caption(ui, "Read aloud");
    edit_optional(&mut key.text, |text| text_area(ui, text, "Read aloud on entering"));
    caption(ui, "Of this hex, the players' edition has");
    let fame = [(Some(false), "Nothing"), (None, "Terrain"), (Some(true), "Words too")];
    choice_buttons(ui, 3, 28.0, &mut key.known, fame.map(|(known, title)| (known, title.into())));
    caption(ui, "Secret");
    edit_optional(&mut key.notes, |notes| text_area(ui, notes, "Secret notes"));
    entry::passages(ui, at, &mut key, region);
    pick_or_none(ui, "hazard", &mut key.hazard, &content.hazards);
    let mut rolled_name = None;
    key.sites.retain_mut(|each| {
        ui.separator();
        let requests = ui.push_id(each.id().to_owned(), |ui| site(ui, at, each, region, &content)).inner;
        opened = opened.take().or(requests.open_dungeon.then(|| each.reference(at)));
        rolled_name = rolled_name.take().or(requests.rolled_name);
        !requests.remove
    });
    ui.separator();
    if let Some(kind) =
        search_menu(ui, Button { icon: Some("village"), ..Button::new("Add a site…") }, listings(&content.features))
    {
        key.add(Site::new(kind, None));
    }
    let is_settled = key.has_settlement(&content);
    let is_land = region.is_land(at, &content);
    let [table, home] = buttons(
        ui,
        [
            Button::new("Encounters…"),
            Button { disabled: at == region.start || !is_land, ..Button::new("Make it home") },
        ],
    );
    let clear = button(ui, "Clear the hex");
    editor.draft.edit_hex(at, |old| *old = if clear { Key::default() } else { key });
    if let Some(name) = rolled_name {
        editor.draft.note_as_rolled(&name);
    }
    if home {
        editor.draft.edit_except_keys("moving home", |region| region.start = at);
    }
    if let Some(site) = opened {
        *others.dungeon = open_dungeon(&mut editor.draft, site);
    }
    if table {
        *others.tab = Tab::World;
        others.world.topic = WorldTopic::Tables;
        others.world.table = Some(open_table_for_hex(&mut editor.draft, at));
    }
    if is_settled {
        people(ui, editor);
    }
}

/// A hex's form can open these panels.
#[derive(SystemParam)]
pub struct OtherPanels<'w> {
    tab: ResMut<'w, Tab>,
    world: ResMut<'w, WorldTab>,
    dungeon: ResMut<'w, DungeonEditor>,
}

pub fn show_hex_panel(
    mut ui: ResMut<RootUi>,
    mut editor: ResMut<RegionEditor>,
    mut inspector: ResMut<Inspector>,
    mut others: OtherPanels,
) {
    let width = (ui.window_width() * 0.23).clamp(310.0, 460.0);
    docked(Panel::right("hex"), width).show(&mut ui, |ui| contents(ui, &mut editor, &mut inspector, &mut others));
}

fn contents(ui: &mut Ui, editor: &mut RegionEditor, inspector: &mut Inspector, others: &mut OtherPanels) {
    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
    text_line(ui, &mut inspector.query, "Search the whole key");
    if !inspector.query.trim().is_empty() {
        return scrolled(ui, "found", |ui| results(ui, editor, inspector));
    }
    if editor.draft.region().ground.get(editor.selected).is_none() {
        editor.selected = editor.draft.region().start;
    }
    let at = editor.selected;
    let draft = &mut editor.draft;
    hex_summary::title(ui, at, draft.region(), draft.content());
    choice_buttons(ui, 2, 30.0, &mut inspector.is_editing, [(false, "Read".into()), (true, "Edit".into())]);
    let is_locked = draft.region().keys.get(&at).is_some_and(|key| key.standing == Standing::Locked);
    let [roll, lock] = buttons(
        ui,
        [
            Button { icon: Some("dice-twenty-faces-twenty"), disabled: is_locked, ..Button::new("Roll again") },
            Button {
                icon: Some("padlock"),
                highlighted: is_locked,
                ..Button::new(if is_locked { "Locked" } else { "Lock" })
            },
        ],
    );
    if roll {
        draft.reroll_hex(at, fresh_seed());
    }
    if lock {
        draft.edit_hex(at, |key| key.standing = if is_locked { Standing::Written } else { Standing::Locked });
    }
    ui.separator();
    scrolled(ui, at, |ui| {
        let region = editor.draft.region();
        let mut key = region.keys.get(&at).cloned().unwrap_or_default();
        entry::conflicts(ui, &mut key, region);
        editor.draft.edit_hex(at, |old| *old = key);
        if inspector.is_editing {
            entry::move_form(ui, editor, &mut inspector.move_to);
            edit(ui, editor, others);
            entry::details(ui, editor);
        } else {
            hex_summary::hex(ui, at, editor.draft.region(), editor.draft.content(), Screen::Workshop)
        }
        entry::lairs(ui, editor);
    });
}
