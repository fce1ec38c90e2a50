//! The map as the party has drawn it.

use super::party_view::View;
use crate::{
    content::{Creature, Danger, Feature, Hazard, Id, OwnKinds, Season, Terrain, WayKind},
    game::{
        model::{Acquaintances, Dungeons, HexKnowledge, Refusal, SiteKnowledge},
        rules::{
            common::game_state::GameState,
            wilderness::{hazards, routes},
        },
    },
    region::{HexNumber, Layout, Numbering, Person, Picture, Region, Site, TerrainGrid, Way},
};

pub struct KnownHex<'a> {
    pub at: HexNumber,
    pub knowledge: HexKnowledge,
    pub terrain: &'a Id<Terrain>,
    pub name: Option<&'a str>,
    pub sites: Vec<KnownSite<'a>>,
    /// It has been met, and not yet passed.
    pub hazard: Option<&'a Hazard>,
    /// There are signs of something hidden.
    pub hinted: bool,
    pub searched: bool,
}

pub struct KnownSite<'a> {
    pub id: &'a Id<Feature>,
    /// This was read on finding it.
    pub text: Option<&'a str>,
    pub kind: &'a Feature,
    pub name: Option<&'a str>,
    /// These still lair there.
    pub lair: Option<&'a Creature>,
    pub has_a_way_down: bool,
}

impl<'a> View<'a> {
    fn region(&self) -> &'a Region {
        &self.state.scenario.region
    }

    pub fn layout(&self) -> Layout {
        self.region().layout
    }

    /// The map's outline is no secret, though its terrain is.
    pub fn is_on_map(&self, at: HexNumber) -> bool {
        self.state.scenario.is_on_map(at)
    }

    pub fn known_terrain(&self, at: HexNumber) -> Option<(HexKnowledge, &'a Id<Terrain>)> {
        Some((self.state.map.hex(at)?, self.region().ground.get(at)?))
    }

    pub fn hex(&self, at: HexNumber) -> Option<KnownHex<'a>> {
        let GameState { map, content, scenario, .. } = self.state;
        let (knowledge, terrain) = self.known_terrain(at)?;
        let known_site = |site: &'a Site| {
            let known = map.site(at, site)?;
            Some(KnownSite {
                id: &site.kind,
                text: site.text.as_deref().filter(|_| known >= SiteKnowledge::Found),
                kind: &content.features[&site.kind],
                has_a_way_down: site.dungeon.is_some() && known >= SiteKnowledge::Found && map.has_visited(at),
                name: site.name.as_deref().filter(|_| knowledge >= HexKnowledge::Familiar),
                lair: site
                    .lair
                    .as_ref()
                    .filter(|_| known == SiteKnowledge::Found)
                    .map(|creature| &content.creatures[creature]),
            })
        };
        let all = scenario.sites(at);
        let sites: Vec<_> = all.iter().filter_map(known_site).collect();
        let own_name = scenario.key(at).and_then(|key| match knowledge {
            HexKnowledge::Scouted => None,
            HexKnowledge::Familiar => key.name_known_remotely(all.iter().filter(|site| map.site(at, site).is_some())),
            HexKnowledge::Visited if sites.is_empty() => key.name_seen_on_entry(content),
            HexKnowledge::Visited => key.name.as_deref(),
        });
        Some(KnownHex {
            at,
            knowledge,
            terrain,
            name: own_name.or(sites.iter().find_map(|site| site.name)),
            hinted: knowledge == HexKnowledge::Visited && sites.len() < all.len(),
            sites,
            hazard: self.hazard_met(at).map(|hazard| &content.hazards[hazard]),
            searched: map.searched.contains(&at),
        })
    }

    /// Gives what was read on first entering a hex.
    pub fn description(&self, at: HexNumber) -> Option<String> {
        self.state.scenario.key(at).filter(|_| self.state.map.has_visited(at))?.read_aloud()
    }

    /// Gives a hazard that has been met, and not yet passed.
    pub fn hazard_met(&self, at: HexNumber) -> Option<&'a Id<Hazard>> {
        hazards::barring(&self.travel(), at)
    }

    pub fn people_met_in(&self, at: HexNumber) -> impl Iterator<Item = &'a Person> + use<'a> {
        let Acquaintances(all) = self.state.resource();
        let locals = self.region().people.get(&at).into_iter().flatten();
        locals.filter(move |local| all.iter().any(|known| known.met_at == at && known.name == local.name))
    }

    pub fn region_name(&self) -> &'a str {
        &self.region().name
    }

    pub fn region_description(&self) -> &'a str {
        &self.region().about
    }

    pub fn opening_season(&self) -> Season {
        self.region().season
    }

    pub fn home(&self) -> HexNumber {
        self.region().start
    }

    /// It has a hole for each hex that is unknown.
    pub fn known_ground(&self) -> TerrainGrid {
        self.region().ground.only(|at| at == self.home() || self.state.map.hex(at).is_some())
    }

    /// Gives the stretches that are known, without their names.
    pub fn known_ways(&self) -> Vec<Way> {
        let stretches = self.region().ways.only(|_, from, to| self.state.map.knows_way(from, to));
        stretches.into_iter().map(|way| Way { name: None, ..way }).collect()
    }

    pub fn is_known_settlement(&self, at: HexNumber) -> bool {
        self.travel().is_known_settlement(at)
    }

    pub fn picture(&self) -> Option<&'a Picture> {
        self.region().picture.as_ref().filter(|picture| picture.is_the_map)
    }

    pub fn known_hexes(&self) -> impl Iterator<Item = HexNumber> + use<'a> {
        self.state.map.hexes.keys().copied()
    }

    /// Gives the known ways out of a hex.
    pub fn ways(&self, from: HexNumber) -> impl Iterator<Item = (HexNumber, WayKind)> + use<'a> {
        let map = self.state.map;
        let cut = map.trails.iter().filter_map(move |&[a, b]| {
            Some((if a == from { b } else { Some(a).filter(|_| b == from)? }, WayKind::Trail))
        });
        self.region().ways.drawn_from(from).filter(move |&(to, _)| map.knows_way(from, to)).chain(cut)
    }

    /// Gives the name of a lake, a wood or a range, if its hex is known.
    pub fn label(&self, at: HexNumber) -> Option<&'a str> {
        self.state.map.hex(at).and(self.region().labels.get(&at)).map(String::as_str)
    }

    pub fn notes(&self) -> impl Iterator<Item = (HexNumber, &'a str)> + use<'a> {
        self.state.map.notes.iter().map(|(&at, text)| (at, text.as_str()))
    }

    pub fn numbering(&self) -> Numbering {
        self.state.scenario.region.numbering
    }

    /// Gives the region's own terrains and kinds of site that the party has seen.
    pub fn known_own_kinds(&self) -> OwnKinds {
        let known = || self.known_hexes().filter_map(|at| self.hex(at));
        let has_site = |id: &Id<Feature>| known().any(|hex| hex.sites.iter().any(|site| site.id == id));
        self.state.scenario.region.own_kinds.only(|id| known().any(|hex| hex.terrain == id), has_site)
    }

    /// Gives the key's secret text for the room or the hex where the party is, as Markdown.
    fn secrets_here(&self) -> Option<String> {
        match &self.state.journey.below {
            Some(visit) => {
                let room = self.state.resource::<Dungeons>().entered.get(&visit.site)?.room(visit.room);
                Some(room.notes.clone()).filter(|notes| !notes.is_empty())
            }
            None => self.state.scenario.key(self.at())?.secrets(),
        }
    }

    pub fn has_a_key_to_open(&self) -> bool {
        self.secrets_here().is_some()
    }

    /// There is none until the player has asked for it in this hex.
    pub fn opened_key(&self) -> Option<String> {
        self.state.map.opened.contains(&self.at()).then(|| self.secrets_here())?
    }

    pub fn danger(&self, at: HexNumber) -> Danger {
        self.state.scenario.danger(at)
    }

    /// Gives the hexes to go through, the party's own first.
    pub fn route(&self, to: HexNumber) -> Result<Vec<HexNumber>, Refusal> {
        routes::route(&self.travel(), to)
    }
}
