//! The GM's own setting: rumours, quests and factions.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use strum::VariantArray;

use super::{
    creatures,
    encounter_tables::{self, OpenTable},
    own_kinds::OwnKindsForm,
    threat,
    tools::Toolbox,
};
use crate::{
    atlas::text::{Voice, written},
    content::{Creature, Goal, Gold, Id},
    gui::{
        session::region_editor::RegionEditor,
        widgets::{
            button::Button,
            fields::{button, buttons, edit_optional, name_line, number_field, search_menu, text_area, text_line},
            forms::choice_buttons,
            markup,
            text::remark,
        },
    },
    region::{Faction, HexNumber, Lead, MOST_FACTIONS, Region, WrittenQuest},
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::Display, VariantArray)]
pub enum WorldTopic {
    #[default]
    Rumours,
    Quests,
    Factions,
    Threat,
    Tables,
    Creatures,
    #[strum(to_string = "Own kinds")]
    OwnKinds,
    Notes,
}

#[derive(Resource, Default)]
pub struct WorldTab {
    pub topic: WorldTopic,
    pub table: Option<OpenTable>,
    pub creature: Option<Id<Creature>>,
    pub chapter: Option<usize>,
    pub own_kinds: OwnKindsForm,
    stat_lines: creatures::StatLines,
}

/// Pressing the button moves the thing to the selected hex.
fn hex_button(ui: &mut Ui, what: &str, at: &mut HexNumber, selected: HexNumber, region: &Region) {
    let title = format!(
        "{what} {} {}",
        region.numbering.show(*at),
        region.keys.get(at).and_then(|key| key.any_name()).unwrap_or_default()
    );
    let brief = format!("press for {}, the chosen hex", region.numbering.show(selected));
    if buttons(ui, [Button { brief: if *at == selected { "" } else { &brief }, ..Button::new(&title) }])[0] {
        *at = selected;
    }
}

/// Each entry has its form, and a button that removes it.
fn list<T>(ui: &mut Ui, name: &str, all: &mut Vec<T>, new: Option<T>, mut form: impl FnMut(&mut Ui, &mut T)) {
    let mut place = 0;
    let is_wanted =
        buttons(ui, [Button { highlighted: true, disabled: new.is_none(), ..Button::new(&format!("Add {name}")) }])[0];
    all.retain_mut(|each| {
        place += 1;
        ui.push_id((name, place), |ui| {
            ui.separator();
            form(ui, each);
            !button(ui, "Remove it")
        })
        .inner
    });
    all.splice(..0, new.filter(|_| is_wanted));
}

fn rumours(ui: &mut Ui, editor: &mut RegionEditor) {
    let region = editor.draft.region();
    let selected = editor.selected;
    let before: Vec<_> = region
        .rumours
        .iter()
        .map(|lead| (lead.clone(), false))
        .chain(region.leads.iter().map(|lead| (lead.clone(), true)))
        .collect();
    let mut all = before.clone();
    remark(ui, "Each points to a hex. Yours are heard before any that the game makes up.");
    list(
        ui,
        "a rumour",
        &mut all,
        Some((Lead { to: selected, text: String::new() }, false)),
        |ui, (lead, is_known)| {
            text_area(ui, &mut lead.text, "What is said");
            hex_button(ui, "Of", &mut lead.to, selected, region);
            choice_buttons(ui, 2, 28.0, is_known, [(false, "Heard in play".into()), (true, "Known at first".into())]);
        },
    );
    let those = |known| all.iter().filter(|each| each.1 == known).map(|each| each.0.clone()).collect();
    if all != before {
        editor
            .draft
            .edit_except_keys("the rumours", |region| (region.leads, region.rumours) = (those(true), those(false)));
    }
}

fn quests(ui: &mut Ui, editor: &mut RegionEditor) {
    let region = editor.draft.region();
    let selected = editor.selected;
    let mut all = editor.draft.region().quests.clone();
    remark(ui, "One is offered at the inn of its settlement: to clear a lair, find a place, or reach another town.");
    let new = WrittenQuest {
        title: "A quest".into(),
        text: String::new(),
        patron: "The innkeeper".into(),
        from: region.start,
        to: selected,
        goal: Goal::Find,
        reward: Gold(100),
    };
    list(ui, "a quest", &mut all, Some(new), |ui, quest| {
        text_line(ui, &mut quest.title, "Its title, for the list of leads");
        text_line(ui, &mut quest.patron, "Who asks");
        text_area(ui, &mut quest.text, "What they say");
        hex_button(ui, "From", &mut quest.from, selected, region);
        choice_buttons(ui, 3, 28.0, &mut quest.goal, Goal::VARIANTS.iter().map(|&goal| (goal, goal.to_string())));
        hex_button(ui, "At", &mut quest.to, selected, region);
        number_field(ui, "Reward in gp", &mut quest.reward.0, 0..=1_000_000);
    });
    if all != region.quests {
        editor.draft.edit_except_keys("the quests", |region| region.quests = all);
    }
}

fn factions(ui: &mut Ui, editor: &mut RegionEditor) {
    let region = editor.draft.region();
    let content = editor.draft.content();
    let selected = editor.selected;
    let mut all = region.factions.clone();
    let kind = content.factions.keys().next().filter(|_| all.len() < MOST_FACTIONS);
    let new = kind.map(|kind| Faction {
        name: format!("faction {}", all.len() + 1),
        kind: kind.clone(),
        seat: selected,
        leader: "Their leader".into(),
        rival: String::new(),
        aim: None,
    });
    list(ui, "a faction", &mut all, new, |ui, faction| {
        name_line(ui, &mut faction.name, "Their name, as in a sentence");
        name_line(ui, &mut faction.leader, "Their leader");
        edit_optional(&mut faction.aim, |aim| {
            text_area(ui, aim, &format!("They mean to… {}", content.factions[&faction.kind].aim))
        });
        let kinds = content.factions.iter().map(|(id, kind)| (id.clone(), id.as_str(), Some(&*kind.icon)));
        if let Some(kind) = search_menu(
            ui,
            Button {
                icon: Some(&content.factions[&faction.kind].icon),
                ..Button::new(&format!("They act as: {}", faction.kind))
            },
            kinds,
        ) {
            faction.kind = kind;
        }
        let others = region
            .factions
            .iter()
            .filter(|other| other.name != faction.name)
            .map(|other| (&*other.name, &*other.name, None))
            .chain([("", "nobody", None)]);
        let rival = search_menu(
            ui,
            Button::new(&format!("Rival: {}", if faction.rival.is_empty() { "nobody" } else { &faction.rival })),
            others,
        );
        if let Some(rival) = rival {
            faction.rival = rival.into();
        }
        hex_button(ui, "Seat", &mut faction.seat, selected, region);
    });
    // A faction refers to its rival by name, so the reference is updated as each letter of a new name is typed.
    for (old, new) in
        region.factions.iter().zip(all.clone()).filter(|_| all.len() == region.factions.len()).collect::<Vec<_>>()
    {
        for other in all.iter_mut().filter(|other| other.rival == old.name && !old.name.is_empty()) {
            other.rival.clone_from(&new.name);
        }
    }
    if all != region.factions {
        editor.draft.edit_except_keys("the factions", |region| region.factions = all);
    }
}

fn notes(ui: &mut Ui, region: &Region, open: &mut Option<usize>) {
    remark(ui, "These are the parts of your documents that belong to no hex. The GM's booklet prints them.");
    for (place, chapter) in region.chapters.iter().enumerate() {
        let is_open = *open == Some(place);
        if buttons(ui, [Button { highlighted: is_open, ..Button::new(&chapter.title) }])[0] {
            *open = (!is_open).then_some(place);
        }
        if is_open {
            markup::show(ui, Voice::Plain, &written(&chapter.text, region));
        }
    }
}

/// Gives whether the GM is about to draw.
pub fn show(ui: &mut Ui, editor: &mut RegionEditor, tab: &mut WorldTab, toolbox: &mut Toolbox) -> bool {
    choice_buttons(ui, 3, 28.0, &mut tab.topic, WorldTopic::VARIANTS.iter().map(|&topic| (topic, topic.to_string())));
    match tab.topic {
        WorldTopic::Rumours => rumours(ui, editor),
        WorldTopic::Quests => quests(ui, editor),
        WorldTopic::Factions => factions(ui, editor),
        WorldTopic::Threat => threat::show(ui, &mut editor.draft),
        WorldTopic::Tables => encounter_tables::show(ui, &mut editor.draft, &mut tab.table, toolbox),
        WorldTopic::Creatures => creatures::show(ui, &mut editor.draft, &mut tab.creature, &mut tab.stat_lines),
        WorldTopic::OwnKinds => return tab.own_kinds.show(ui, editor, toolbox),
        WorldTopic::Notes => notes(ui, editor.draft.region(), &mut tab.chapter),
    }
    false
}
