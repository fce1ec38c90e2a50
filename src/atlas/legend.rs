//! This module draws the title, the scale and the legend at the foot of a map.

use emath::{Pos2, pos2, vec2};
use strum::VariantArray;

use super::{
    Subject,
    fonts::Face,
    map::{Sheet, badge, hidden_ring},
};
use crate::{
    art::{
        country::{art_of_hazard, art_of_site},
        drawing::{Stamp, bounds_of},
        ink::{INK, Mark, RED},
        land::Land,
        landscape::Ground,
        random::part,
        ways,
    },
    content::{ArtPart, Terrain, WayKind},
    english::capitalised,
    region::HexNumber,
};

const LEAST_WIDTH: f32 = 900.0;
/// If a map has more kinds of site than this, the legend lists only the settlements, and the key explains the rest.
const MOST_KINDS: usize = 18;
pub const CREDIT: &str = "Drawn with Sixmile. Icons from game-icons.net, under CC BY 3.0.";

enum Sample<'a> {
    Terrain(&'a Terrain),
    Way(WayKind),
    Part(ArtPart),
    Hidden,
    Badge(&'a str, ecolor::Color32),
}

fn samples<'a>(subject: &'a Subject, hexes: &[HexNumber]) -> Vec<(Sample<'a>, String)> {
    let region = &*subject.region;
    let content = &*subject.content;
    let is_drawn = region.picture.as_ref().is_none_or(|picture| !picture.is_the_map);
    let terrains =
        content.terrains.iter().filter(|(id, _)| is_drawn && hexes.iter().any(|&at| region.ground.get(at) == Some(id)));
    let ways = WayKind::VARIANTS.iter().rev().filter(|&&kind| region.ways.all().iter().any(|way| way.kind == kind));
    let keys = || hexes.iter().filter_map(|at| region.keys.get(at));
    let sites = || hexes.iter().flat_map(|&at| region.sites(at));
    let mut kinds: Vec<_> = sites()
        .map(|site| &site.kind)
        .collect::<std::collections::BTreeSet<_>>()
        .into_iter()
        .map(|id| (art_of_site(id, content), &content.features[id]))
        .collect();
    if kinds.len() > MOST_KINDS {
        kinds.retain(|(_, kind)| kind.settlement);
    }
    let hazards: std::collections::BTreeSet<_> = keys().filter_map(|key| key.hazard.as_ref()).collect();
    let signs = [
        (sites().any(|site| site.is_hidden(content)) && !subject.for_players, Sample::Hidden, "hidden"),
        (sites().any(|site| site.lair.is_some()), Sample::Part(part("creatures/wolf")), "a creature: its lair"),
        (sites().any(|site| site.dungeon.is_some()), Sample::Badge("stairs", INK), "a dungeon"),
        (
            keys().any(|key| key.text.is_some() || key.notes.is_some() || !key.entry.is_empty()),
            Sample::Badge("quill-ink", INK),
            "written up",
        ),
        (subject.party.is_some(), Sample::Badge("knight-banner", RED), "the party"),
    ];
    let samples = terrains
        .map(|(_, terrain)| (Sample::Terrain(terrain), terrain.name.clone()))
        .chain(ways.map(|&kind| (Sample::Way(kind), kind.to_string())));
    samples
        .chain(kinds.into_iter().map(|(art, kind)| (Sample::Part(art), kind.name.clone())))
        .chain(
            hazards
                .into_iter()
                .map(|id| &content.hazards[id])
                .map(|hazard| (Sample::Part(art_of_hazard(hazard, content)), hazard.name.clone())),
        )
        .chain(signs.into_iter().filter(|sign| sign.0).map(|sign| (sign.1, sign.2.into())))
        .collect()
}

fn scale_bar(sheet: &mut Sheet, right: Pos2, unit: f32, hex_miles: u16) {
    let hex = sheet.page.radius() * 3_f32.sqrt();
    let hexes = (3.0 * unit) as u8;
    let mark = |place: u8| right - vec2(hex * f32::from(hexes - place), 0.0);
    let ticks = (0..=hexes).map(|place| [mark(place), mark(place) - vec2(0.0, 8.0 * unit)]);
    sheet.over.draw([Mark::Strokes {
        ends: ticks.chain([[mark(0), right]]).collect(),
        width: 2.0 * unit,
        colour: INK,
    }]);
    sheet.over.text(
        &format!("{} miles, at {hex_miles} to the hex", u32::from(hex_miles) * u32::from(hexes)),
        mark(0).lerp(right, 0.5) + vec2(0.0, 15.0 * unit),
        (Face::Italic, 17.0 * unit, INK),
        "middle",
    );
}

pub(super) fn add(sheet: &mut Sheet, subject: &Subject, hexes: &[HexNumber]) {
    let width = sheet.frame.width().max(LEAST_WIDTH);
    let unit = (width / 1500.0).clamp(1.0, 4.0);
    let top = sheet.frame.bottom();
    let left = sheet.frame.left();
    let margin = 24.0 * unit;
    let across = ((width / unit - 48.0) / 200.0) as usize;
    let name = capitalised(&subject.region.name);
    let size = (1.7 * (width - 2.0 * margin - 280.0 * unit) / name.chars().count() as f32).min(40.0 * unit);
    sheet.over.text(&name, pos2(left + margin, top + 42.0 * unit), (Face::Display, size, INK), "start");
    scale_bar(sheet, pos2(left + width - margin, top + 38.0 * unit), unit, subject.region.procedure.hex_miles);
    let samples = samples(subject, hexes);
    for (place, (sample, name)) in samples.iter().enumerate() {
        let at = pos2(left + margin, top)
            + vec2(24.0 + 200.0 * (place % across) as f32, 102.0 + 48.0 * (place / across) as f32) * unit;
        match *sample {
            Sample::Terrain(terrain) => {
                let ground = Ground::of(terrain, Default::default());
                sheet.drawing.add(Land::swatch(ground, subject.region.layout).drawing(), at, 0.44 * unit);
            }
            Sample::Way(kind) => {
                sheet.over.draw(ways::sample(kind, [-20.0, 20.0].map(|end| at + vec2(end * unit, 0.0)).into(), unit))
            }
            Sample::Part(part) => {
                let scale = 42.0 * unit / bounds_of(part).size().max_elem();
                sheet.drawing.stamps([Stamp::new(part, at - bounds_of(part).center().to_vec2() * scale, scale)]);
            }
            Sample::Hidden => sheet.over.draw([hidden_ring(at, 30.0 * unit)]),
            Sample::Badge(name, colour) => sheet.over.draw(badge(name, at, 14.0 * unit, colour)),
        }
        sheet.over.text(name, at + vec2(32.0 * unit, 0.0), (Face::Sans, 19.0 * unit, INK), "start");
    }
    let foot = top + (96.0 + 48.0 * samples.len().div_ceil(across) as f32) * unit;
    sheet.over.text(CREDIT, pos2(left + margin, foot), (Face::Italic, 14.0 * unit, INK), "start");
    sheet.frame.max = pos2(left + width, foot + 20.0 * unit);
}
