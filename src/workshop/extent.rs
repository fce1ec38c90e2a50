//! This module resizes and renumbers a map.

use std::mem::take;

use super::Draft;
use crate::{
    art::page::Page,
    content::{Id, Terrain},
    region::{HexNumber, Layout, Orientation, Parity, Region, TerrainGrid, Way, Ways},
};

fn check_numbers(corners: [HexNumber; 2]) -> Result<(), String> {
    corners
        .iter()
        .all(|corner| corner.to_string().parse::<HexNumber>().is_ok())
        .then_some(())
        .ok_or("a column or a row cannot run past 9999".into())
}

fn move_all(region: &mut Region, moved: impl Fn(HexNumber) -> HexNumber + Copy) {
    let ground = region.ground.clone();
    for text in region.prose_mut() {
        let mentions: Vec<_> = HexNumber::all_in(text).filter(|mention| ground.get(mention.1).is_some()).collect();
        for (range, at) in mentions.into_iter().rev() {
            text.replace_range(range, &moved(at).to_string());
        }
    }
    for link in &mut region.linked_keys {
        let document = link.path.file_name().map(|name| name.to_string_lossy().into_owned());
        let written = region.keys.iter().filter(|(_, key)| key.entry.iter().any(|passage| passage.from == document));
        let unmoved = written
            .map(|(&at, _)| at)
            .chain(link.names.keys().copied())
            .filter(|at| link.moved.values().all(|to| to != at));
        let all: Vec<_> = unmoved.map(|at| (at, at)).chain(link.moved.clone()).collect();
        link.moved =
            all.into_iter().map(|(written, at)| (written, moved(at))).filter(|(written, at)| written != at).collect();
        link.names = take(&mut link.names).into_iter().map(|(at, name)| (moved(at), name)).collect();
        link.terrains.clear();
    }
    region.keys = take(&mut region.keys).into_iter().map(|(at, key)| (moved(at), key)).collect();
    region.labels = take(&mut region.labels).into_iter().map(|(at, label)| (moved(at), label)).collect();
    region.people = take(&mut region.people).into_iter().map(|(at, people)| (moved(at), people)).collect();
    for table in &mut region.tables {
        table.hexes = table.hexes.iter().copied().map(moved).collect();
    }
    region.ways = Ways::new(
        region
            .ways
            .all()
            .iter()
            .map(|way| Way { hexes: way.hexes.iter().copied().map(moved).collect(), ..way.clone() })
            .collect(),
    );
    let talk = region
        .leads
        .iter_mut()
        .chain(&mut region.rumours)
        .map(|lead| &mut lead.to)
        .chain(region.quests.iter_mut().flat_map(|quest| [&mut quest.from, &mut quest.to]));
    let powers = region
        .factions
        .iter_mut()
        .map(|faction| &mut faction.seat)
        .chain(region.threat.iter_mut().flat_map(|threat| threat.clues.iter_mut().chain([&mut threat.lair])));
    for at in talk.chain(powers).chain([&mut region.start]) {
        *at = moved(*at);
    }
    region.ground.renumber(moved(ground.origin()));
}

impl Draft {
    /// Every hex keeps its number. Anything outside the new bounds is dropped, except for ways, which may run off a
    /// map.
    pub fn resize(&mut self, corners @ [first, last]: [HexNumber; 2], new_land: &Id<Terrain>) -> Result<(), String> {
        let [columns, rows] = [last.column - first.column, last.row - first.row]
            .map(|span| usize::try_from(span).map(|span| span + 1).or(Err("a map needs at least one hex")));
        check_numbers(corners)?;
        let mut ground = TerrainGrid::new(first, columns?, rows?).map_err(|error| error.to_string())?;
        let old = &self.region().ground;
        for at in (first.column..=last.column)
            .flat_map(|column| (first.row..=last.row).map(move |row| HexNumber::new(column, row)))
        {
            old.index(at)
                .map_or(Some(new_land), |_| old.get(at))
                .into_iter()
                .try_for_each(|terrain| ground.set(at, terrain))
                .map_err(|error| error.to_string())?;
        }
        self.edit("resizing", |region| region.ground = ground);
        Ok(())
    }

    /// The map looks the same afterwards, and every reference to a hex, including those in text, uses the new number.
    pub fn renumber(&mut self, origin: HexNumber) -> Result<(), String> {
        let old = self.region().ground.origin();
        let layout = self.region().layout;
        let moved =
            move |at: HexNumber| HexNumber::new(at.column + origin.column - old.column, at.row + origin.row - old.row);
        let ways = self.region().ways.all().iter().flat_map(|way| &way.hexes);
        ways.chain([&old, &self.region().ground.far_corner()]).try_for_each(|&at| check_numbers([moved(at); 2]))?;
        let lines =
            if layout.orientation == Orientation::Flat { origin.column - old.column } else { origin.row - old.row };
        let after = Layout {
            shifted: if (lines % 2 == 0) == (layout.shifted == Parity::Even) { Parity::Even } else { Parity::Odd },
            ..layout
        };
        let from_zero = |layout, at| {
            Page::new(layout, Default::default(), 1.0).place(at)
                - Page::new(layout, Default::default(), 1.0).place(HexNumber::new(0, 0))
        };
        self.reword("renumbering", |region| {
            move_all(region, moved);
            region.layout = after;
            if let Some(picture) = &mut region.picture {
                picture.corner =
                    (emath::Vec2::from(picture.corner) + from_zero(after, origin) - from_zero(layout, old)).into();
            }
        });
        Ok(())
    }
}
