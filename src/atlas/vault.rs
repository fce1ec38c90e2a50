//! The booklet as the notes of an Obsidian vault.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    ExportOptions, Subject,
    booklet::Section,
    key::{Block, fact},
    map, markdown,
};
use crate::english::shortened;

const PICTURES: &str = "Pictures";

pub struct NoteBlock {
    pub markdown: String,
    /// The region has this text, which an edit of the block replaces.
    pub source: Option<String>,
}

pub struct Note {
    /// It is within the vault, with `/` between its parts.
    pub path: String,
    pub fields: Vec<(&'static str, String)>,
    pub blocks: Vec<NoteBlock>,
}

pub struct Vault {
    pub notes: Vec<Note>,
    /// Each is a path and an SVG.
    pub pictures: Vec<(String, String)>,
}

/// Gives a name that every system takes for a file, and that no other note has.
fn file_name(title: &str, taken: &mut BTreeSet<String>) -> String {
    let letters = title.replace(|letter: char| !letter.is_alphanumeric() && !" ,'’-()".contains(letter), " ");
    let name = shortened(&letters.split_whitespace().collect::<Vec<_>>().join(" "), 60).replace('…', "");
    let is_a_device = name.len() <= 4
        && ["con", "prn", "aux", "nul", "com", "lpt"].iter().any(|start| name.to_lowercase().starts_with(start));
    let name =
        if name.is_empty() || is_a_device { format!("{name} note").trim().into() } else { name.trim().to_owned() };
    let mut names = [name.clone()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
    names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
}

fn source_of(block: &Block) -> Option<String> {
    match block {
        Block::Aloud(text) | Block::Written(_, text) | Block::Fact { text, .. } => Some(text.clone()),
        Block::Bullet(fact) => source_of(fact),
        _ => None,
    }
}

fn people(Subject { region, .. }: &Subject, edition: &ExportOptions) -> Vec<Section> {
    let all = region
        .people
        .iter()
        .filter(|&(&at, _)| edition.covers(at))
        .flat_map(|(&at, people)| people.iter().map(move |person| (at, person)));
    let each = all.map(|(at, person)| {
        let manner = person.manner.as_ref().map(|manner| format!(", who {manner}")).unwrap_or_default();
        let details = region.keys.get(&at).into_iter().flat_map(|key| &key.details);
        let own = details
            .filter(|detail| detail.about.as_ref() == Some(&person.name))
            .map(|detail| Block::Plain(detail.text.clone()));
        let blocks = [Block::Plain(format!("The {}{manner}.", person.trade)), fact("Lives in", at)]
            .into_iter()
            .chain(own)
            .collect();
        Section {
            chapter: "People".into(),
            anchor: format!("{at} {}", person.name),
            title: person.name.clone(),
            blocks,
        }
    });
    each.collect()
}

pub fn of(subject: &Subject, edition: &ExportOptions) -> Result<Vault, String> {
    let region = &*subject.region;
    let sections: Vec<_> = Section::all_of(subject, edition).into_iter().chain(people(subject, edition)).collect();
    let mut taken = BTreeSet::from(["map".into()]);
    let name = |section: &Section| match section.hex() {
        Some(at) => {
            let own = region.keys.get(&at).and_then(|key| key.any_name()).unwrap_or_default();
            file_name(&format!("{at} {}", crate::english::capitalised(own)), &mut taken)
        }
        None => file_name(&section.title, &mut taken),
    };
    let names: Vec<_> = sections.iter().map(name).collect();
    let by_anchor: BTreeMap<_, _> = sections.iter().map(|section| section.anchor.as_str()).zip(&names).collect();
    let link = |anchor: &str, text: &str| match by_anchor.get(anchor) {
        Some(name) => format!("[[{name}|{}]]", markdown::for_a_wikilink(&text.replace('\\', ""))),
        None => text.into(),
    };
    let plain = |markdown: String| NoteBlock { markdown, source: None };
    let map = String::from_utf8_lossy(&map::svg(subject, edition)?.bytes).into_owned();
    let mut vault = Vault { notes: Vec::new(), pictures: vec![(format!("{PICTURES}/Map.svg"), map)] };
    for (section, name) in sections.iter().zip(&names) {
        let mut blocks = Vec::new();
        for (block, number) in section.blocks.iter().zip(1..) {
            // A list would be one block, so each bullet is a paragraph, and can be changed by itself.
            let block = if let Block::Bullet(fact) = block { fact } else { block };
            blocks.extend(match block {
                Block::Subheading(title) => Some(plain(format!("## {}", markdown::escaped(title)))),
                Block::Plan(plan) => {
                    vault.pictures.push((format!("{PICTURES}/{name} {number}.svg"), plan.svg()));
                    Some(plain(format!("![[{name} {number}.svg]]")))
                }
                _ => block.text(region).map(|(voice, paragraphs)| NoteBlock {
                    markdown: markdown::text(voice, &paragraphs, &link),
                    source: source_of(block),
                }),
            });
        }
        let folder = if section.chapter == "Key" { "Hexes" } else { &section.chapter };
        let mut fields = vec![("kind", if folder.is_empty() { "chapter".into() } else { folder.to_lowercase() })];
        if let Some(at) = section.hex() {
            fields.push(("hex", at.to_string()));
            fields.extend(region.keys.get(&at).and_then(|key| key.any_name()).map(|name| ("name", name.into())));
            fields.extend(
                region.ground.get(at).map(|terrain| ("terrain", subject.content.terrains[terrain].name.clone())),
            );
            let locals = region.people.get(&at).into_iter().flatten();
            let locals: Vec<_> =
                locals.map(|person| link(&format!("{at} {}", person.name), &markdown::escaped(&person.name))).collect();
            blocks.extend((!locals.is_empty()).then(|| plain(format!("People: {}", locals.join(", ")))));
        }
        let path = if folder.is_empty() { format!("{name}.md") } else { format!("{folder}/{name}.md") };
        vault.notes.push(Note { path, fields, blocks });
    }
    let contents = sections
        .iter()
        .zip(&names)
        .filter(|(section, _)| section.hex().is_some())
        .map(|(_, name)| format!("- [[{name}]]\n"));
    let blocks = vec![plain("![[Map.svg]]".into()), plain(contents.collect())];
    vault.notes.push(Note { path: "Map.md".into(), fields: vec![("kind", "map".into())], blocks });
    Ok(vault)
}
