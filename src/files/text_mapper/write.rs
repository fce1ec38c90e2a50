//! This module writes a region as a Text Mapper map. It uses the words of the Gnomeyland tile set where that has a
//! match.

use std::collections::BTreeSet;

use crate::{
    atlas::ExportOutput,
    content::{Content, Meaning, WayKind},
    region::{HexNumber, Orientation, Parity, Region, Way},
};

const GNOMEYLAND: [(&str, &str); 14] = [
    ("plains", "light-green grass"),
    ("farmland", "soil fields"),
    ("coast", "sand coast"),
    ("forest", "green forest"),
    ("deep-forest", "dark-green fir-forest"),
    ("jungle", "dark-green jungle"),
    ("hills", "light-grey hill"),
    ("mountains", "white mountains"),
    ("barrens", "dust barren"),
    ("desert", "sand desert"),
    ("tundra", "white tundra"),
    ("swamp", "grey swamp"),
    ("lake", "water lake"),
    ("sea", "ocean"),
];

/// Each pair is a kind of site that Gnomeyland draws, and Gnomeyland's word for it.
const GNOMEYLAND_SITES: [(&str, &str); 8] = [
    ("hamlet", "thorp"),
    ("village", "village"),
    ("town", "town"),
    ("city", "city"),
    ("keep", "keep"),
    ("castle", "castle"),
    ("tower", "tower"),
    ("shrine", "shrine"),
];

/// Gnomeyland has styles only for rivers and trails. Text Mapper fills any other path with black unless it is given a
/// style.
const OUR_WAYS: [(WayKind, &str); 2] = [
    (WayKind::Road, r##"stroke="#7a5230" stroke-width="9" stroke-linejoin="round" fill="none""##),
    (WayKind::Border, r##"stroke="#9b3b2a" stroke-width="6" stroke-dasharray="18,12" fill="none""##),
];

/// Text Mapper passes a label to its SVG through `sprintf`, and ends the label at any quote. Obsidian reads a vertical
/// bar as a link. All of those characters are therefore escaped.
fn label(text: &str) -> String {
    let escaped = text.chars().map(|letter| match letter {
        '&' => "&amp;".into(),
        '<' | '>' | '"' | '“' | '”' | '„' | '%' | '|' => format!("&#{};", u32::from(letter)),
        _ if letter.is_control() => " ".into(),
        _ => letter.to_string(),
    });
    format!(" \"{}\"", escaped.collect::<String>())
}

/// If one point needs the dotted form, all of them must use it, and each must then include its level.
fn points(way: &Way) -> String {
    let is_dotted = way.hexes.iter().any(|at| at.to_string().contains('.'));
    let half = |half: i32| format!("{}{:02}", if half < 0 { "-" } else { "" }, half.abs());
    let point =
        |at: &HexNumber| if is_dotted { format!("{}.{}.00", half(at.column), half(at.row)) } else { at.to_string() };
    way.hexes.iter().map(point).collect::<Vec<_>>().join("-")
}

/// Returns a word that reads back as exactly this meaning, or the id if there is no such word.
fn word_for<'a>(id: &'a str, meaning: &Meaning, content: &'a Content) -> &'a str {
    let words = content.vocabulary.iter().filter(|(_, known)| *known == meaning).map(|(word, _)| word.as_str());
    [id].into_iter().chain(words).find(|word| content.meaning(word).as_ref() == Some(meaning)).unwrap_or(id)
}

pub fn write(region: &Region, content: &Content) -> ExportOutput {
    let mut lines = Vec::new();
    if region.layout.orientation == Orientation::Pointy {
        lines.push("option horizontal".into());
    }
    if region.layout.shifted == Parity::Odd {
        lines.push("option swap-even-odd".into());
    }
    let has_options = !lines.is_empty();
    let mut our_terrains = BTreeSet::new();
    let mut our_sites = BTreeSet::new();
    for (at, terrain) in region.ground.hexes() {
        let usual = GNOMEYLAND.iter().find(|known| known.0 == terrain.as_str()).map(|known| known.1);
        let mut line = format!("{at} {}", usual.unwrap_or(terrain.as_str()));
        our_terrains.extend(usual.is_none().then_some(terrain));
        for kind in region.sites(at).iter().map(|site| &site.kind) {
            let usual = GNOMEYLAND_SITES.iter().find(|known| known.0 == kind.as_str()).map(|known| known.1);
            let meaning = || Meaning { place: Some(kind.clone()), ..Meaning::default() };
            let word = usual.unwrap_or_else(|| word_for(kind.as_str(), &meaning(), content));
            our_sites.extend(usual.is_none().then_some(word));
            line += &format!(" {word}");
        }
        line.extend(region.keys.get(&at).and_then(|key| key.any_name()).map(label));
        line.extend(region.labels.get(&at).map(|text| label(text) + " 30 rotate(0)"));
        lines.push(line);
    }
    for way in region.ways.all().iter().filter(|way| way.hexes.len() > 1) {
        lines.push(format!("{} {}{}", points(way), way.kind, way.name.as_deref().map(label).unwrap_or_default()));
    }
    lines.push("include gnomeyland.txt".into());
    for (kind, attributes) in OUR_WAYS.iter().filter(|(kind, _)| region.ways.all().iter().any(|way| way.kind == *kind))
    {
        lines.push(format!("{kind} path attributes {attributes}"));
    }
    for terrain in our_terrains {
        let (red, green, blue) = content.terrains[terrain].colour;
        lines.push(format!("{terrain} attributes fill=\"#{red:02x}{green:02x}{blue:02x}\""));
    }
    for word in our_sites {
        lines.push(format!("{word} path M 0,-22 22,0 0,22 -22,0 Z"));
        lines.push(format!("{word} path attributes fill=\"#3a2f25\" stroke=\"white\" stroke-width=\"3\""));
    }
    let advice = match region.layout.orientation {
        Orientation::Flat => {
            "Text Mapper itself always lowers the even columns; to suit it, number the first hex one column higher in the workshop."
        }
        Orientation::Pointy => "Text Mapper itself has only flat tops.",
    };
    let note = format!("This map's layout is drawn only by the Text Mapper plugin for Obsidian. {advice}");
    ExportOutput { bytes: (lines.join("\n") + "\n").into(), notes: has_options.then_some(note).into_iter().collect() }
}
