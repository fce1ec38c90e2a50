//! The region as a module for Foundry VTT. Its scene has the players' map, and everything else is the GM's alone.

use std::{
    collections::BTreeMap,
    io::{Cursor, Write},
};

use serde_json::{Value, json};

use super::{
    BookletChapter, ExportOptions, ExportOutput, Program, Subject,
    booklet::Section,
    fonts::Borrowed,
    html_text::{self, Dialect},
    key::Block,
    raster,
    svg::escaped,
    tabletop::Board,
};
use crate::{
    english::{capitalised, slug},
    region::{Orientation, Region, markup::Digest},
};

/// Later versions migrate data that says it is from this one.
const CORE_VERSION: &str = "12.331";
const PIXELS_A_FOOT: f32 = 7.0;
const LONGEST_PLAN: f32 = 4096.0;
const NO_ACCESS: u8 = 0;
const OBSERVER: u8 = 2;

struct Module<'s> {
    subject: &'s Subject,
    name: String,
    /// It has the journal entry that holds each anchor's page.
    entries: BTreeMap<&'s str, &'s str>,
}

fn entry_of(section: &Section) -> &str {
    if section.chapter.is_empty() { "Notes" } else { &section.chapter }
}

/// Foundry reads `[[…]]` as a roll and `@Word[…]` as a link, wherever they are. A space of no width stops both.
fn inert(text: &str) -> String {
    escaped(text).replace('[', "\u{200b}[")
}

impl Dialect for Module<'_> {
    fn link(&self, anchor: &str, text: &str) -> String {
        let Some(entry) = self.entries.get(anchor) else { return text.into() };
        let (entry, page) = (self.id("entry", entry), self.id("page", anchor));
        format!("@UUID[JournalEntry.{entry}.JournalEntryPage.{page}]{{{}}}", text.replace(['{', '}'], ""))
    }

    fn escaped(&self, text: &str) -> String {
        inert(text)
    }
}

pub(super) fn grid_type(region: &Region) -> u8 {
    let even = if region.layout.orientation == Orientation::Flat { 5 } else { 3 };
    even - u8::from(raster::is_odd(region))
}

impl Module<'_> {
    /// It is sixteen letters and digits, and the same in every export of the region.
    fn id(&self, kind: &str, name: &str) -> String {
        let backward: String = name.chars().rev().collect();
        [name, &backward].map(|name| format!("{:08x}", Digest::of(&format!("{} {kind} {name}.", self.name)))).concat()
    }

    fn document(&self, kind: &str, key: &str, name: &str, access: u8, mut fields: Value) -> Value {
        fields["_id"] = json!(self.id(kind, key));
        fields["name"] = json!(if name.trim().is_empty() { key } else { name });
        fields["ownership"] = json!({ "default": access });
        fields["_stats"] = json!({ "coreVersion": CORE_VERSION });
        fields
    }

    fn access(&self) -> u8 {
        if self.subject.for_players { OBSERVER } else { NO_ACCESS }
    }

    fn title(&self, section: &Section) -> String {
        section
            .hex()
            .map_or(section.title.clone(), |at| format!("{} {}", self.subject.region.numbering.show(at), section.title))
    }

    fn html(&self, block: &Block) -> String {
        match block {
            Block::Subheading(title) => format!("<h2>{}</h2>", inert(title)),
            _ => block
                .text(&self.subject.region)
                .map(|(voice, paragraphs)| html_text::text(voice, &paragraphs, self))
                .unwrap_or_default(),
        }
    }

    fn journal(&self, sections: &[Section]) -> Vec<Value> {
        let mut entries = BTreeMap::<_, Vec<_>>::new();
        for (section, sort) in sections.iter().zip(1..) {
            let content: String = section.blocks.iter().map(|block| self.html(block)).collect();
            let page = json!({ "type": "text", "text": { "content": content, "format": 1 }, "sort": sort });
            entries.entry(entry_of(section)).or_default().push(self.document(
                "page",
                &section.anchor,
                &self.title(section),
                self.access(),
                page,
            ));
        }
        let region = capitalised(&self.subject.region.name);
        let each = entries.into_iter().map(|(entry, pages)| {
            self.document("entry", entry, &format!("{region}: {entry}"), self.access(), json!({ "pages": pages }))
        });
        each.collect()
    }

    /// A row is a fact whose label is a number or a range. A table of d66 is left to its journal page.
    fn table(&self, section: &Section) -> Option<Value> {
        let rows = section.blocks.iter().filter_map(|block| {
            let Block::Fact { label, text, see } = block else { return None };
            let (first, last) = label.split_once(['-', '–']).unwrap_or((label, label));
            let text = inert(text)
                + &see
                    .as_ref()
                    .map(|(anchor, name)| format!(" {}", self.link(anchor, &inert(name))))
                    .unwrap_or_default();
            Some(([first.parse::<u32>().ok()?, last.parse().ok()?], text))
        });
        let results: Vec<_> = rows
            .map(|(range, text)| json!({ "_id": self.id(&section.anchor, &range[0].to_string()), "type": "text", "text": text, "range": range, "weight": 1 + range[1] - range[0] }))
            .collect();
        let own = section
            .anchor
            .strip_prefix("table-")
            .and_then(|number| self.subject.region.tables.get(number.parse::<usize>().ok()? - 1));
        let formula =
            own.map_or(format!("1d{}", results.len()), |table| table.dice.to_string().replace("d66", "1d6*10+1d6"));
        (!results.is_empty()).then(|| {
            self.document(
                "table",
                &section.anchor,
                &section.title,
                NO_ACCESS,
                json!({ "formula": formula, "results": results }),
            )
        })
    }

    fn scene(&self, key: &str, name: &str, size: emath::Vec2, mut fields: Value) -> Value {
        (fields["width"], fields["height"]) = (json!(size.x as u32), json!(size.y as u32));
        (fields["padding"], fields["tokenVision"], fields["fog"]) =
            (json!(0), json!(false), json!({ "exploration": false }));
        self.document("scene", key, name, NO_ACCESS, fields)
    }

    /// Everyone sees a pin whose page is missing, so each is made from its own page.
    fn map_scene(&self, board: &Board, sections: &[Section]) -> Value {
        let pins = sections.iter().filter_map(|section| {
            let centre = board.centre(section.hex()?).round();
            Some(json!({
                "_id": self.id("pin", &section.anchor), "x": centre.x as i32, "y": centre.y as i32, "iconSize": 32,
                "entryId": self.id("entry", entry_of(section)), "pageId": self.id("page", &section.anchor),
            }))
        });
        let region = &self.subject.region;
        let fields = json!({
            "background": { "src": format!("modules/{}/map.png", self.name) },
            "grid": { "type": grid_type(region), "size": board.hex_pixels, "distance": 6, "units": "mi", "alpha": 0 },
            "notes": pins.collect::<Vec<_>>(),
        });
        self.scene("map", &capitalised(&region.name), board.size, fields)
    }

    /// A plan shows traps and secret doors, so it is a hidden tile, which only the GM sees.
    fn dungeon_scenes(
        &self,
        section: &Section,
        fonts: &Borrowed,
        files: &mut Vec<(String, Vec<u8>)>,
    ) -> Result<Vec<Value>, String> {
        let plans =
            section.blocks.iter().filter_map(|block| if let Block::Plan(plan) = block { Some(plan) } else { None });
        let each = plans.zip(1..).map(|(plan, level)| {
            let key = format!("{} {level}", section.anchor);
            let scale = PIXELS_A_FOOT.min(LONGEST_PLAN / plan.drawing.frame.size().max_elem());
            let (size, file) = ((plan.drawing.frame.size() * scale).ceil(), format!("{}.png", self.id("plan", &key)));
            let tile = json!({
                "_id": self.id("tile", &key), "texture": { "src": format!("modules/{}/{file}", self.name) },
                "x": 0, "y": 0, "width": size.x as u32, "height": size.y as u32, "hidden": true,
            });
            files.push((file, raster::of_plan(plan, scale, fonts)?));
            let grid = json!({ "type": 0, "size": ((10.0 * scale) as u32).max(20), "distance": 10, "units": "ft" });
            let fields = json!({ "navigation": false, "navName": "Below", "grid": grid, "tiles": [tile] });
            Ok(self.scene(&key, &format!("{}, level {level}", section.title), size, fields))
        });
        each.collect()
    }
}

fn zipped(folder: &str, files: Vec<(String, Vec<u8>)>) -> zip::result::ZipResult<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(
            format!("{folder}/{name}"),
            zip::write::SimpleFileOptions::default().last_modified_time(zip::DateTime::default()),
        )?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

pub fn write(subject: &Subject, edition: &ExportOptions) -> Result<ExportOutput, String> {
    let region = &subject.region;
    let sections = Section::all_of(subject, edition);
    let letters: String =
        slug(&region.name).chars().filter(|letter| letter.is_ascii_alphanumeric() || *letter == '-').collect();
    let name = format!(
        "sixmile-{}-{:08x}{}",
        letters.trim_matches('-'),
        Digest::of(&region.name),
        if subject.for_players { "-players" } else { "" }
    );
    let module = Module {
        subject,
        name,
        entries: sections.iter().map(|section| (section.anchor.as_str(), entry_of(section))).collect(),
    };
    let shown = if subject.for_players {
        subject.clone()
    } else {
        Subject::common_knowledge(region, &subject.content).with_picture_masked()?
    };
    let board = Board::of(&shown, edition, Program::Foundry)?;
    let (fonts, mut files) = (Borrowed::for_print(subject).0, Vec::new());
    let within =
        |chapter: BookletChapter| sections.iter().filter(move |section| section.chapter == chapter.to_string());
    let mut scenes = vec![module.map_scene(&board, &sections)];
    for section in within(BookletChapter::Dungeons) {
        scenes.extend(module.dungeon_scenes(section, &fonts, &mut files)?);
    }
    let tables: Vec<_> = within(BookletChapter::Encounters).filter_map(|section| module.table(section)).collect();
    let mut data = json!({ "journal": module.journal(&sections), "tables": tables, "scenes": scenes });
    data["edition"] = json!(Digest::of(&data.to_string()).to_string());
    let manifest = json!({
        "id": module.name, "title": capitalised(&region.name).replace(['<', '>'], ""), "description": "A region made with Sixmile.",
        "version": "1.0.0", "compatibility": { "minimum": "12" }, "esmodules": ["import.mjs"],
    });
    files.extend([
        ("module.json".into(), format!("{manifest:#}\n").into_bytes()),
        ("import.mjs".into(), include_bytes!("../../assets/foundry.mjs").into()),
        ("region.json".into(), data.to_string().into_bytes()),
        ("map.png".into(), board.png),
    ]);
    let notes = vec!["Unzip it into Foundry's Data/modules folder, and switch it on in your world.".into()];
    Ok(ExportOutput { bytes: zipped(&module.name, files).map_err(|error| error.to_string())?, notes })
}
