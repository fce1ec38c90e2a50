//! This module builds the players' edition. It is made only from the types below, and none of them has a field that
//! could hold a secret.

mod common_knowledge;
mod party;
pub mod table;
#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, sync::Arc};

use super::{Subject, raster};
use crate::{
    art::page::{Page, RADIUS},
    content::{Content, EncodedImage, Feature, Hazard, Id, OwnKinds, Season},
    journal::Journal,
    region::{
        HexNumber, Key, Layout, Lead, Numbering, Person, Picture, Procedure, Region, Site, TerrainGrid, Way, Ways,
    },
};

struct PlayersMap {
    name: String,
    about: String,
    season: Season,
    hex_miles: u16,
    home: HexNumber,
    layout: Layout,
    numbering: Numbering,
    /// It has only those that are on this map.
    own_kinds: OwnKinds,
    /// A hex whose terrain is unknown is a hole.
    ground: TerrainGrid,
    ways: Vec<Way>,
    labels: BTreeMap<HexNumber, String>,
    hexes: BTreeMap<HexNumber, PlayersHex>,
    leads: Vec<Lead>,
    picture: Option<Picture>,
}

#[derive(Default)]
struct PlayersHex {
    name: Option<String>,
    description: Option<String>,
    sites: Vec<PlayersSite>,
    people: Vec<Person>,
    hazard_met: Option<Id<Hazard>>,
    their_own_note: Option<String>,
}

struct PlayersSite {
    kind: Id<Feature>,
    name: Option<String>,
    description: Option<String>,
}

impl PlayersMap {
    /// Every format is written from a `Region`, so this converts the players' map into one.
    fn into_subject(self, content: &Arc<Content>) -> Subject {
        let mut region = Region {
            about: self.about,
            season: self.season,
            labels: self.labels,
            ways: Ways::new(self.ways),
            leads: self.leads,
            picture: self.picture,
            stock: false,
            procedure: Procedure { hex_miles: self.hex_miles, ..Procedure::default() },
            numbering: self.numbering,
            own_kinds: self.own_kinds,
            ..Region::bare(self.name, self.layout, self.ground, self.home)
        };
        let content = &region.content(content);
        for (at, hex) in self.hexes {
            let mut key = Key {
                name: hex.name,
                text: hex.description,
                hazard: hex.hazard_met,
                notes: hex.their_own_note,
                ..Key::default()
            };
            for known in hex.sites {
                let mut site = Site::unhidden(known.kind, content);
                site.name = known.name;
                site.text = known.description;
                key.add(site);
            }
            if key != Key::default() {
                region.keys.insert(at, key);
            }
            if !hex.people.is_empty() {
                region.people.insert(at, hex.people);
            }
        }
        let leads = region.leads.clone();
        Subject {
            region: region.into(),
            content: content.clone(),
            for_players: true,
            party: None,
            leads,
            journal: Journal::default(),
            book: None,
            progress: Default::default(),
        }
    }
}

impl Subject {
    /// Encodes the picture again from the pixels of the known hexes, so that the players' file has no other pixels and
    /// none of the original file's metadata.
    pub fn with_picture_masked(&self) -> Result<Self, String> {
        let Some(picture) = self.region.picture.as_ref().filter(|_| self.for_players) else { return Ok(self.clone()) };
        let page = Page::new(self.region.layout, Default::default(), RADIUS);
        let hexes: Vec<_> = self.region.ground.hexes().map(|hex| hex.0).collect();
        let bytes = raster::pixels_of(&picture.data, Some((page.frame_of(picture), &page, &hexes)))?
            .encode_png()
            .map_err(|error| error.to_string())?;
        let picture = Some(Picture { data: EncodedImage::of_bytes(&bytes)?, ..picture.clone() });
        Ok(Self { region: Region { picture, ..(*self.region).clone() }.into(), ..self.clone() })
    }
}
