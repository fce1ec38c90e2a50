//! This module lists what anyone in the region knows: terrain, ways, settlements, landmarks, the names of woods and
//! lakes, and whatever the GM has marked as known.

use std::{collections::BTreeMap, sync::Arc};

use super::{PlayersHex, PlayersMap, PlayersSite};
use crate::{
    atlas::Subject,
    content::{Content, Feature, Id},
    region::{HexNumber, Key, Region},
};

fn hex(at: HexNumber, key: &Key, region: &Region, content: &Content) -> PlayersHex {
    let is_marked = key.known == Some(true);
    let sites = || key.sites.iter().filter(|site| site.is_common_knowledge(content));
    let has_a_settlement = sites().any(|site| content.features[&site.kind].settlement);
    let listed = sites().map(|site| PlayersSite {
        kind: site.kind.clone(),
        name: site.name.clone(),
        description: site.text.clone().filter(|_| site.known == Some(true)),
    });
    PlayersHex {
        name: key.name_known_remotely(sites()).map(String::from),
        description: key.read_aloud().filter(|_| is_marked),
        sites: listed.collect(),
        people: region.people.get(&at).filter(|_| is_marked && has_a_settlement).cloned().unwrap_or_default(),
        ..PlayersHex::default()
    }
}

impl Subject {
    /// `base` must be the game's data without the region's own creatures.
    pub fn common_knowledge(region: &Region, base: &Arc<Content>) -> Self {
        let content = &region.content(base);
        let is_charted = |at| !region.is_withheld(at);
        let keys = region.keys.iter().filter(|&(&at, _)| is_charted(at));
        let labels = region.labels.iter().filter(|&(&at, _)| is_charted(at));
        let ground = region.ground.only(is_charted);
        let hexes: BTreeMap<_, _> = keys.map(|(&at, key)| (at, hex(at, key, region, content))).collect();
        let has_site = |id: &Id<Feature>| hexes.values().flat_map(|hex| &hex.sites).any(|site| site.kind == *id);
        let map = PlayersMap {
            numbering: region.numbering,
            own_kinds: region.own_kinds.only(|id| ground.palette().contains(id), has_site),
            name: region.name.clone(),
            about: region.about.clone(),
            season: region.season,
            hex_miles: region.procedure.hex_miles,
            home: region.start,
            layout: region.layout,
            ground,
            ways: region.ways.only(|_, from, to| is_charted(from) && is_charted(to)),
            labels: labels.map(|(&at, label)| (at, label.clone())).collect(),
            hexes,
            leads: region.leads.iter().filter(|lead| is_charted(lead.to)).cloned().collect(),
            picture: region.picture.clone().filter(|picture| picture.is_the_map),
        };
        map.into_subject(base)
    }
}
