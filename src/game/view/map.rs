//! The map as the party has drawn it.

use super::View;
use crate::{
    content::{Creature, Danger, Feature, Hazard, Id, Season, Terrain, WayKind},
    game::{Refusal, Sight, wilderness::Lore},
    region::{Ground, HexNumber, Person, Way},
};

pub struct KnownHex<'a> {
    pub at: HexNumber,
    pub sight: Sight,
    pub terrain: &'a Id<Terrain>,
    pub name: Option<&'a str>,
    pub sites: Vec<KnownSite<'a>>,
    /// Met, and not yet passed.
    pub hazard: Option<&'a Hazard>,
    /// There are signs of something hidden.
    pub hinted: bool,
    pub searched: bool,
}

pub struct KnownSite<'a> {
    pub id: &'a Id<Feature>,
    /// What was read on finding it.
    pub text: Option<&'a str>,
    pub kind: &'a Feature,
    pub name: Option<&'a str>,
    /// Who lairs there still.
    pub lair: Option<&'a Creature>,
    pub has_a_way_down: bool,
}

impl<'a> View<'a> {
    /// The map's outline is no secret, though its terrain is.
    pub fn is_on_map(&self, at: HexNumber) -> bool {
        self.land().get(at).is_some()
    }

    fn land(&self) -> &'a Ground {
        &self.setting().region.ground
    }

    pub fn known_terrain(&self, at: HexNumber) -> Option<(Sight, &'a Id<Terrain>)> {
        Some((self.survey.chart.sight(at)?, self.land().get(at)?))
    }

    pub fn hex(&self, at: HexNumber) -> Option<KnownHex<'a>> {
        let (survey, content) = (&self.survey, self.content());
        let (sight, terrain) = self.known_terrain(at)?;
        let all = survey.setting.region.sites(at);
        let sites: Vec<_> = all
            .iter()
            .filter_map(|site| {
                let lore = survey.chart.lore(at, site)?;
                Some(KnownSite {
                    id: &site.kind,
                    text: site.text.as_deref().filter(|_| lore >= Lore::Found),
                    kind: &content.features[&site.kind],
                    has_a_way_down: site.dungeon.is_some() && lore >= Lore::Found,
                    name: site.name.as_deref().filter(|_| sight >= Sight::Familiar),
                    lair: site
                        .lair
                        .as_ref()
                        .filter(|_| lore == Lore::Found)
                        .map(|creature| &content.creatures[creature]),
                })
            })
            .collect();
        let own_name = survey.setting.key(at).and_then(|key| match sight {
            Sight::Scouted => None,
            Sight::Familiar => key.name_from_afar(all.iter().filter(|site| survey.chart.lore(at, site).is_some())),
            Sight::Visited if sites.is_empty() => key.name_in_plain_sight(content),
            Sight::Visited => key.name.as_deref(),
        });
        Some(KnownHex {
            at,
            sight,
            terrain,
            name: own_name.or(sites.iter().find_map(|site| site.name)),
            hinted: sight == Sight::Visited && sites.len() < all.len(),
            sites,
            hazard: survey.hazard(at).map(|hazard| &content.hazards[hazard]),
            searched: survey.chart.searched.contains(&at),
        })
    }

    /// What was read on first entering.
    pub fn description(&self, at: HexNumber) -> Option<String> {
        self.setting().key(at).filter(|_| self.survey.chart.sight(at) == Some(Sight::Visited))?.read_aloud()
    }

    /// One that has not yet been passed.
    pub fn hazard_met(&self, at: HexNumber) -> Option<&'a Id<Hazard>> {
        self.survey.hazard(at)
    }

    pub fn people_met_in(&self, at: HexNumber) -> impl Iterator<Item = &'a Person> + use<'a> {
        let acquaintances = &self.saga.people;
        let locals = self.setting().region.people.get(&at).into_iter().flatten();
        locals.filter(move |local| acquaintances.iter().any(|known| known.met_at == at && known.name == local.name))
    }

    pub fn region_name(&self) -> &'a str {
        &self.setting().region.name
    }

    pub fn region_description(&self) -> &'a str {
        &self.setting().region.about
    }

    pub fn opening_season(&self) -> Season {
        self.setting().region.season
    }

    pub fn home(&self) -> HexNumber {
        self.setting().region.start
    }

    /// With a hole for each hex that is unknown.
    pub fn known_ground(&self) -> Ground {
        self.land().only(|at| at == self.home() || self.survey.chart.sight(at).is_some())
    }

    /// The stretches that are known, without their names.
    pub fn known_ways(&self) -> Vec<Way> {
        let stretches = self.setting().region.ways.only(|_, from, to| self.survey.chart.knows_way(from, to));
        stretches.into_iter().map(|way| Way { name: None, ..way }).collect()
    }

    /// A settlement that the party knows of.
    pub fn is_a_haven(&self, at: HexNumber) -> bool {
        self.survey.is_sheltered(at)
    }

    pub fn picture(&self) -> Option<&'a crate::region::Picture> {
        self.setting().region.picture.as_ref().filter(|picture| picture.is_the_map)
    }

    pub fn known_hexes(&self) -> impl Iterator<Item = HexNumber> + use<'a> {
        self.survey.chart.hexes.keys().copied()
    }

    /// The known ways out of a hex.
    pub fn ways(&self, from: HexNumber) -> impl Iterator<Item = (HexNumber, WayKind)> + use<'a> {
        let chart = self.survey.chart;
        self.setting().region.ways.drawn_from(from).filter(move |&(to, _)| chart.knows_way(from, to))
    }

    /// The name of a lake, a wood or a range, if its hex is known.
    pub fn label(&self, at: HexNumber) -> Option<&'a str> {
        self.survey.chart.sight(at).and(self.setting().region.labels.get(&at)).map(String::as_str)
    }

    pub fn notes(&self) -> impl Iterator<Item = (HexNumber, &'a str)> + use<'a> {
        self.survey.chart.notes.iter().map(|(&at, text)| (at, text.as_str()))
    }

    pub fn danger(&self, at: HexNumber) -> Danger {
        self.setting().danger(at)
    }

    pub fn directions_to(&self, to: HexNumber) -> String {
        self.layout().directions(self.at(), to)
    }

    /// The party's own hex first.
    pub fn route(&self, to: HexNumber) -> Result<Vec<HexNumber>, Refusal> {
        self.survey.route(to)
    }

    /// "Harrowgate", or "forest 0304", or "hex 0304".
    pub fn place(&self, at: HexNumber) -> String {
        match self.hex(at) {
            Some(KnownHex { name: Some(name), .. }) => name.into(),
            Some(hex) => format!("{} {at}", self.content().terrains[hex.terrain].name),
            None => format!("hex {at}"),
        }
    }
}
