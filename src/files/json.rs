//! This module exports a region as JSON, for scripts to read.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{
    atlas::Subject,
    content::{Creature, Hazard, Homebrew, Id, OwnKinds, Terrain},
    region::{
        Detail, EncounterTable, Faction, HexNumber, Key, Lead, Numbering, Passage, Person, Site, Threat, WrittenQuest,
    },
};

#[derive(Serialize)]
struct Export<'a> {
    name: &'a str,
    start: HexNumber,
    about: &'a str,
    season: String,
    orientation: String,
    shifted: String,
    hexes: Vec<Hex<'a>>,
    ways: Vec<Way<'a>>,
    labels: &'a BTreeMap<HexNumber, String>,
    leads: &'a [Lead],
    rumours: &'a [Lead],
    quests: &'a [WrittenQuest],
    tables: &'a [EncounterTable],
    creatures: &'a BTreeMap<Id<Creature>, Homebrew>,
    chapters: &'a [crate::region::Chapter],
    numbering: Numbering,
    own_kinds: &'a OwnKinds,
    party: Option<HexNumber>,
    journal: Vec<serde_json::Value>,
    people: &'a BTreeMap<HexNumber, Vec<Person>>,
    factions: &'a [Faction],
    threat: &'a Option<Threat>,
    procedure: &'a crate::region::Procedure,
    calendar: &'a crate::region::Calendar,
}

#[derive(Serialize)]
struct Hex<'a> {
    at: HexNumber,
    terrain: &'a Id<Terrain>,
    name: Option<&'a str>,
    tags: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hazard: Option<&'a Id<Hazard>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    sites: &'a [Site],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    entry: &'a [Passage],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    details: &'a [Detail],
}

#[derive(Serialize)]
struct Way<'a> {
    kind: String,
    name: Option<&'a str>,
    hexes: &'a [HexNumber],
}

pub fn write(Subject { region, leads, journal, party, .. }: &Subject) -> String {
    let blank = Key::default();
    let hexes = region.ground.hexes().map(|(at, terrain)| {
        let key = region.keys.get(&at).unwrap_or(&blank);
        Hex {
            at,
            terrain,
            name: key.any_name(),
            tags: &key.tags,
            text: key.read_aloud(),
            entry: &key.entry,
            details: &key.details,
            notes: key.notes.as_deref(),
            hazard: key.hazard.as_ref(),
            sites: &key.sites,
        }
    });
    let ways = region.ways.all().iter().map(|way| Way {
        kind: way.kind.to_string(),
        name: way.name.as_deref(),
        hexes: &way.hexes,
    });
    let entries = journal.entries().iter().map(|entry| {
        let lines: Vec<_> = entry.lines.iter().map(|line| line.text()).collect();
        serde_json::json!({"heading": entry.heading, "lines": lines})
    });
    let export = Export {
        name: &region.name,
        start: region.start,
        about: &region.about,
        season: region.season.to_string(),
        orientation: region.layout.orientation.to_string(),
        shifted: region.layout.shifted.to_string(),
        hexes: hexes.collect(),
        ways: ways.collect(),
        labels: &region.labels,
        leads: if party.is_some() { leads } else { &region.leads },
        rumours: &region.rumours,
        quests: &region.quests,
        tables: &region.tables,
        creatures: &region.creatures,
        chapters: &region.chapters,
        numbering: region.numbering,
        own_kinds: &region.own_kinds,
        party: *party,
        journal: entries.collect(),
        people: &region.people,
        factions: &region.factions,
        threat: &region.threat,
        procedure: &region.procedure,
        calendar: &region.calendar,
    };
    serde_json::to_string_pretty(&export).expect("every key is a string") + "\n"
}
