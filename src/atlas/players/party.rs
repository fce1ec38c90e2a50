//! This module lists what one party knows. It reads only the party's `View`, and never the region.

use std::{collections::BTreeMap, sync::Arc};

use super::{PlayersHex, PlayersMap, PlayersSite};
use crate::{
    atlas::Subject,
    content::Content,
    english::sentences,
    game::{KnownHex, LeadKind, View, describe},
    journal::Journal,
    region::{HexNumber, Lead},
};

fn hex(known: &KnownHex, view: &View) -> PlayersHex {
    let sites = known.sites.iter().map(|site| {
        let facts = [
            site.text.or(view.words_read_out(known.at, site.id)).map(String::from),
            // At the table it is for the GM to say who lives there.
            site.lair.filter(|_| view.gm_table().is_none()).map(|kind| format!("A lair of {}.", kind.plural)),
            site.has_a_way_down.then(|| "There is a way down.".into()),
        ];
        let description = Some(sentences(facts.into_iter().flatten())).filter(|text| !text.is_empty());
        PlayersSite { kind: site.id.clone(), name: site.name.map(String::from), description }
    });
    PlayersHex {
        name: known.name.filter(|&name| known.sites.iter().all(|site| site.name != Some(name))).map(String::from),
        description: view.description(known.at),
        sites: sites.collect(),
        people: view.people_met_in(known.at).cloned().collect(),
        hazard_met: view.hazard_met(known.at).cloned(),
        their_own_note: None,
    }
}

impl Subject {
    pub fn known_to(view: &View, content: &Arc<Content>, journal: Journal) -> Self {
        let known = view.known_hexes().filter_map(|at| view.hex(at));
        let mut hexes: BTreeMap<HexNumber, _> = known.map(|known| (known.at, hex(&known, view))).collect();
        for (at, note) in view.notes() {
            hexes.entry(at).and_modify(|hex| hex.their_own_note = Some(note.into()));
        }
        let map = PlayersMap {
            name: view.region_name().into(),
            about: view.region_description().into(),
            season: view.opening_season(),
            hex_miles: view.hex_miles(),
            home: view.home(),
            layout: view.layout(),
            numbering: view.numbering(),
            own_kinds: view.known_own_kinds(),
            ground: view.known_ground(),
            ways: view.known_ways(),
            labels: view.known_hexes().filter_map(|at| Some((at, view.label(at)?.into()))).collect(),
            hexes,
            // A region file's leads must point to hexes on its map, and the party's leads may not, so they are added to
            // the `Subject` below.
            leads: Vec::new(),
            picture: view.picture().cloned(),
        };
        let leads =
            describe::leads(view).into_iter().filter(|lead| lead.kind < LeadKind::Lair && view.astray().is_none());
        let leads = leads.map(|lead| Lead { to: lead.to, text: lead.text }).collect();
        Self { party: Some(view.supposed_place()), leads, journal, ..map.into_subject(content) }
    }
}
