//! This module reads and writes the region file, which `docs/formats.md` describes.

mod check;

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use ron::ser::PrettyConfig;
use serde::{
    Deserialize, Serialize,
    de::{Error, MapAccess, Visitor},
};
use serde_with::rust::maps_duplicate_key_is_error;

use self::check::Checker;
use super::{Map, Version, name_from_file};
use crate::{
    content::{Content, Creature, Homebrew, Id, OwnKinds, Season, Terrain},
    region::{
        Calendar, Chapter, EncounterTable, Faction, HexNumber, Key, Layout, Lead, LinkedKey, Numbering, Orientation,
        Parity, Person, Picture, Procedure, Region, TerrainGrid, Threat, Way, Ways, WrittenQuest, choose_start,
    },
    source::{FileError, Source, ron_dialect},
};

const HOLE: char = '_';

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Region")]
struct RegionFile<'a> {
    version: Version,
    name: Option<String>,
    #[serde(default)]
    about: String,
    #[serde(default)]
    season: Season,
    start: Option<HexNumber>,
    origin: Option<HexNumber>,
    #[serde(default)]
    orientation: Orientation,
    #[serde(default)]
    shifted: Parity,
    #[serde(default, skip_serializing_if = "Numbering::is_usual")]
    numbering: Numbering,
    stock: Option<bool>,
    #[serde(default, with = "maps_duplicate_key_is_error")]
    legend: BTreeMap<char, Id<Terrain>>,
    terrain: Vec<String>,
    #[serde(default, deserialize_with = "packed_rows")]
    hexes: Cow<'a, BTreeMap<HexNumber, Key>>,
    #[serde(default)]
    ways: Vec<Way>,
    #[serde(default, deserialize_with = "once_each")]
    labels: BTreeMap<HexNumber, String>,
    #[serde(default)]
    leads: Vec<Lead>,
    #[serde(default, deserialize_with = "once_each")]
    people: BTreeMap<HexNumber, Vec<Person>>,
    #[serde(default)]
    factions: Vec<Faction>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    threat: Option<Threat>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rumours: Vec<Lead>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    quests: Vec<WrittenQuest>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tables: Vec<EncounterTable>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty", with = "maps_duplicate_key_is_error")]
    creatures: BTreeMap<Id<Creature>, Homebrew>,
    #[serde(default, skip_serializing_if = "OwnKinds::is_empty")]
    own_kinds: OwnKinds,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    chapters: Vec<Chapter>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    linked_keys: Vec<LinkedKey>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    picture: Option<Picture>,
    #[serde(default, skip_serializing_if = "Procedure::is_the_house_rules")]
    procedure: Procedure,
    #[serde(default, skip_serializing_if = "Calendar::is_unused")]
    calendar: Calendar,
}

/// Rejects duplicate keys, because a hex that is written twice would otherwise silently lose its first entry.
fn once_each<'de, D: serde::Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> Result<BTreeMap<HexNumber, T>, D::Error> {
    maps_duplicate_key_is_error::deserialize(from)
}

/// A `BTreeMap` that is filled by inserting keys in order leaves its nodes half empty. Collecting from a `Vec` fills
/// them, which saves memory.
fn packed_rows<'de, 'a, D: serde::Deserializer<'de>>(from: D) -> Result<Cow<'a, BTreeMap<HexNumber, Key>>, D::Error> {
    struct Entries;
    impl<'de> Visitor<'de> for Entries {
        type Value = Vec<(HexNumber, Key)>;

        fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
            f.write_str("hexes by their numbers")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
            let mut all = Vec::new();
            let mut seen = BTreeSet::new();
            while let Some((at, key)) = entries.next_entry()? {
                seen.insert(at)
                    .then(|| all.push((at, key)))
                    .ok_or_else(|| A::Error::custom(format!("hex {at} is a duplicate")))?;
            }
            Ok(all)
        }
    }
    from.deserialize_map(Entries).map(|all| Cow::Owned(all.into_iter().collect()))
}

pub fn read(source: &Source, content: &Content) -> Result<Map, FileError> {
    let file: RegionFile = source.parse_ron()?;
    let layout = Layout { orientation: file.orientation, shifted: file.shifted };
    file.own_kinds.check(content).map_err(|cause| source.error_near("own_kinds", cause))?;
    let mut content = Cow::Borrowed(content);
    if !file.own_kinds.is_empty() {
        file.own_kinds.add_to(content.to_mut());
    }
    let content = &*content;
    file.procedure
        .check(content)
        .map_err(|cause| source.error_near("procedure", format!("in the procedure, {cause}")))?;
    file.calendar.check().map_err(|cause| source.error_near("calendar", cause))?;
    let ground = read_ground(&file, source, content)?;
    for (id, own) in &file.creatures {
        let is_plain = id.as_str().chars().all(|letter| letter.is_alphanumeric() || letter == '-');
        let checked =
            own.check(content).and(is_plain.then_some(()).ok_or("its id must be letters, digits and hyphens".into()));
        checked
            .map_err(|cause| source.error_after_needles(&["creatures", id.as_str()], format!("in {id:?}: {cause}")))?;
    }
    let own = Region {
        creatures: file.creatures.clone(),
        ..Region::bare(String::new(), layout, ground.clone(), ground.origin())
    };
    let content = &*own.extended(content);
    let checker = Checker { file: &file, ground: &ground, source, content };
    checker.check()?;
    let mut report = checker.report();
    let start = match file.start {
        Some(start) if content.terrains[checker.on_map("start", start)?].water => {
            return Err(checker.fault("start", start, format!("the start, {start}, is in open water")));
        }
        Some(start) => start,
        None => {
            let start = choose_start(&ground, layout, &file.hexes, content);
            let start = start.ok_or_else(|| source.error_near("terrain", "the map has no land to start on"))?;
            report.guess(format!("The map names no start, so the party starts in {start}."));
            start
        }
    };
    let region = Region {
        name: file.name.unwrap_or_else(|| name_from_file(source)),
        about: file.about,
        season: file.season,
        start,
        layout,
        ground,
        keys: file.hexes.into_owned(),
        ways: Ways::new(file.ways),
        labels: file.labels,
        leads: file.leads,
        rumours: file.rumours,
        quests: file.quests,
        tables: file.tables,
        creatures: file.creatures,
        numbering: file.numbering,
        own_kinds: file.own_kinds,
        chapters: file.chapters,
        linked_keys: file.linked_keys,
        picture: file.picture,
        procedure: file.procedure,
        calendar: file.calendar,
        people: file.people,
        factions: file.factions,
        threat: file.threat,
        stock: file.stock.unwrap_or(true),
    };
    Ok(Map { region: Arc::new(region), report, imported: None })
}

fn read_ground(file: &RegionFile, source: &Source, content: &Content) -> Result<TerrainGrid, FileError> {
    content
        .terrains
        .check(file.legend.values())
        .map_err(|unknown| source.error_after_needles(&["legend", &unknown.id], &unknown))?;
    let usual = content.terrains.iter().map(|(id, terrain)| (terrain.letter, id));
    let legend: BTreeMap<_, _> = usual.chain(file.legend.iter().map(|(&letter, id)| (letter, id))).collect();
    fn letters(row: &str) -> impl Iterator<Item = char> {
        row.chars().filter(|letter| !letter.is_whitespace())
    }
    let columns = file.terrain.iter().map(|row| letters(row).count()).max().unwrap_or(0);
    let origin = file.origin.unwrap_or(HexNumber::new(1, 1));
    let far_corner = HexNumber::new(origin.column + columns as i32 - 1, origin.row + file.terrain.len() as i32 - 1);

    let too_much = |error| source.error_near("terrain", error);
    let mut ground = TerrainGrid::new(origin, columns, file.terrain.len()).map_err(too_much)?;
    if far_corner.to_string().parse::<HexNumber>().is_err() {
        return Err(source.error_near("origin", "from this origin the map runs past column or row 9999"));
    }
    for (text, row) in file.terrain.iter().zip(origin.row..) {
        for (letter, column) in letters(text).zip(origin.column..).filter(|&(letter, _)| letter != HOLE) {
            let at = HexNumber::new(column, row);
            let unknown = || {
                source.error_after_needles(
                    &["terrain", text],
                    format!("the letter '{letter}' at {at} is not in the legend"),
                )
            };
            ground.set(at, legend.get(&letter).ok_or_else(unknown)?).map_err(too_much)?;
        }
    }
    if ground.palette().is_empty() { Err(source.error_near("terrain", "the map has no hex in it")) } else { Ok(ground) }
}

pub fn write(region: &Region, content: &Content) -> String {
    let content = if region.own_kinds.terrains.is_empty() { Cow::Borrowed(content) } else { region.extended(content) };
    let origin = region.ground.origin();
    let (columns, rows) = region.ground.size();
    let legend: BTreeMap<_, _> = region
        .ground
        .palette()
        .iter()
        .filter(|&id| region.ground.hexes().any(|hex| std::ptr::eq(hex.1, id)))
        .map(|id| (content.terrains[id].letter, id.clone()))
        .collect();
    let letter = |at| {
        region.ground.get(at).and_then(|id| legend.iter().find(|entry| entry.1 == id)).map_or(HOLE, |entry| *entry.0)
    };
    let row = |row| (origin.column..).take(columns).map(|column| letter(HexNumber::new(column, row))).collect();
    let file = RegionFile {
        version: Version,
        name: Some(region.name.clone()),
        about: region.about.clone(),
        season: region.season,
        start: Some(region.start),
        origin: Some(origin),
        orientation: region.layout.orientation,
        shifted: region.layout.shifted,
        stock: Some(region.stock),
        people: region.people.clone(),
        factions: region.factions.clone(),
        threat: region.threat.clone(),
        terrain: (origin.row..).take(rows).map(row).collect(),
        legend,
        hexes: Cow::Borrowed(&region.keys),
        ways: region.ways.all().to_vec(),
        labels: region.labels.clone(),
        leads: region.leads.clone(),
        rumours: region.rumours.clone(),
        quests: region.quests.clone(),
        tables: region.tables.clone(),
        creatures: region.creatures.clone(),
        numbering: region.numbering,
        own_kinds: region.own_kinds.clone(),
        chapters: region.chapters.clone(),
        linked_keys: region.linked_keys.iter().filter(|key| key.path.to_str().is_some()).cloned().collect(),
        picture: region.picture.clone(),
        procedure: region.procedure.clone(),
        calendar: region.calendar.clone(),
    };
    to_ron(&file, PrettyConfig::new().depth_limit(2))
}

pub fn to_ron(value: &impl Serialize, style: PrettyConfig) -> String {
    ron_dialect().to_string_pretty(value, style.new_line("\n")).expect("our files nest well within RON's limit") + "\n"
}
