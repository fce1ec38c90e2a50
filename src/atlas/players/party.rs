//! This module lists what one party knows. It reads only the party's `View`, and never the region.

use std::{collections::BTreeMap, sync::Arc};

use super::{PlayersHex, PlayersMap, PlayersSite};
use crate::{
    atlas::Subject,
    content::Content,
    english::sentences,
    game::{KnownHex, LeadKind, View, describe},
    journal::Journal,
    region::{HexNumber, Lead, Way},
};

fn hex(known: &KnownHex, view: &View) -> PlayersHex {
    let sites = known.sites.iter().map(|site| {
        let facts = [
            site.text.or(view.words_read_out(known.at, site.id)).map(String::from),
            // At the table it is for the GM to say who lives there, and what is under it.
            site.lair.filter(|_| view.gm_table().is_none()).map(|kind| format!("A lair of {}.", kind.plural)),
            (site.has_a_way_down && view.gm_table().is_none()).then(|| "There is a way down.".into()),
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

impl PlayersMap {
    /// Draws all that is known of one hex in the place of another, so that nothing tells the players that they are astray.
    fn misdraw(&mut self, place: HexNumber, at: HexNumber, truth: &View) {
        let Some(known) = truth.hex(at) else { return };
        _ = self.ground.set(place, known.terrain);
        self.hexes.insert(place, hex(&known, truth));
        self.labels.extend(truth.label(at).map(|label| (place, label.into())));
        let layout = self.layout;
        self.ways.extend(truth.ways(at).map(|(to, kind)| Way {
            kind,
            name: None,
            hexes: vec![place, layout.shifted_as(to, [at, place])],
        }));
    }
}

impl Subject {
    pub fn known_to(truth: &View, content: &Arc<Content>, journal: Journal) -> Self {
        let believed = truth.before_straying();
        let view = believed.as_ref().unwrap_or(truth);
        let known = view.known_hexes().filter_map(|at| view.hex(at));
        let mut hexes: BTreeMap<HexNumber, _> = known.map(|known| (known.at, hex(&known, view))).collect();
        for (at, note) in view.notes() {
            hexes.entry(at).and_modify(|hex| hex.their_own_note = Some(note.into()));
        }
        let mut map = PlayersMap {
            name: view.region_name().into(),
            about: view.region_description().into(),
            season: view.opening_season(),
            hex_miles: view.hex_miles(),
            home: view.home(),
            layout: view.layout(),
            numbering: view.numbering(),
            own_kinds: truth.known_own_kinds(),
            ground: view.known_ground(),
            ways: view.known_ways(),
            labels: view.known_hexes().filter_map(|at| Some((at, view.label(at)?.into()))).collect(),
            hexes,
            // A region file's leads must point to hexes on its map, and the party's leads may not, so they are added to
            // the `Subject` below.
            leads: Vec::new(),
            picture: view.picture().cloned(),
        };
        truth.misdrawn().for_each(|(place, at)| map.misdraw(place, at, truth));
        let leads =
            describe::leads(view).into_iter().filter(|lead| lead.kind < LeadKind::Lair && view.astray().is_none());
        let leads = leads.map(|lead| Lead { to: lead.to, text: lead.text }).collect();
        Self { party: Some(view.supposed_place()), leads, journal, ..map.into_subject(content) }
    }
}
