//! This trait lets the same drawing code show either a whole region or only what the party knows of it.

use super::{figures, landscape::Ground, random::part};
use crate::{
    content::{ArtPart, Content, Feature, Hazard, Id, WayKind, Work},
    game::{HexKnowledge, View},
    region::{HexNumber, Layout, Numbering, Region, Site},
};

/// Something that is drawn standing in a hex.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Vignette {
    pub part: ArtPart,
    pub prominence: Prominence,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Prominence {
    /// It clears the land round it.
    Major,
    Minor,
    /// It stands at the foot of whatever else is there, as a lair's dweller does.
    Aside,
}

pub trait Country {
    fn layout(&self) -> Layout;
    fn numbering(&self) -> Numbering;
    fn is_on_map(&self, at: HexNumber) -> bool;
    /// There is none for a hex that is unknown.
    fn ground(&self, at: HexNumber) -> Option<Ground>;
    /// The hex has only been seen from afar.
    fn is_faint(&self, at: HexNumber) -> bool;
    fn ways_from(&self, at: HexNumber) -> Vec<(HexNumber, WayKind)>;
    fn vignettes(&self, at: HexNumber) -> Vec<Vignette>;
    /// Returns the first site in a hex, and the hex's name.
    fn site(&self, at: HexNumber) -> Option<(&Feature, Option<&str>)>;
}

/// A site from a data folder is drawn as a shipped one that has the same icon, or else by what sort of place it is.
pub fn art_of_site(id: &Id<Feature>, content: &Content) -> ArtPart {
    let kind = &content.features[id];
    let named = |id: &Id<Feature>| ArtPart::named(&format!("sites/{id}"));
    let alike = || content.features.iter().filter(|(_, other)| other.icon == kind.icon).find_map(|(id, _)| named(id));
    kind.picture.or_else(|| named(id)).or_else(alike).unwrap_or(part(if kind.settlement {
        "sites/village"
    } else {
        "sites/cairn"
    }))
}

pub fn art_of_hazard(hazard: &Hazard, content: &Content) -> ArtPart {
    let art_of = |is_alike: &dyn Fn(&Hazard) -> bool| {
        content
            .hazards
            .iter()
            .filter(|(_, other)| is_alike(other))
            .find_map(|(id, _)| ArtPart::named(&format!("hazards/{id}")))
    };
    art_of(&|other| other.name == hazard.name)
        .or_else(|| art_of(&|other| other.icon == hazard.icon))
        .unwrap_or(part("hazards/rockslide"))
}

fn of_site(id: &Id<Feature>, is_named: bool, content: &Content) -> Vignette {
    let kind = &content.features[id];
    let prominence = if kind.settlement || kind.notable || is_named { Prominence::Major } else { Prominence::Minor };
    Vignette { part: art_of_site(id, content), prominence }
}

fn minor(part: ArtPart) -> Vignette {
    Vignette { part, prominence: Prominence::Minor }
}

fn aside(part: ArtPart) -> Vignette {
    Vignette { part, prominence: Prominence::Aside }
}

fn of_work(work: Work) -> Option<Vignette> {
    Some(match work {
        Work::Base => Vignette { part: part("works/base"), prominence: Prominence::Major },
        Work::Bridge => minor(part("works/bridge")),
        Work::Watchtower => aside(part("works/watchtower")),
        Work::Cache => aside(part("works/cache")),
        Work::Garrison => aside(part("works/garrison")),
        Work::Store => aside(part("barrels")),
        Work::Lodge => aside(part("buildings/house-3")),
        Work::Shrine => aside(part("sites/shrine")),
        Work::Palisade => aside(part("stakes")),
        Work::Trail => return None,
    })
}

impl Country for View<'_> {
    fn numbering(&self) -> Numbering {
        self.numbering()
    }

    fn layout(&self) -> Layout {
        self.layout()
    }

    fn is_on_map(&self, at: HexNumber) -> bool {
        self.is_on_map(at)
    }

    fn ground(&self, at: HexNumber) -> Option<Ground> {
        self.known_terrain(at).map(|(_, terrain)| Ground::of(&self.content().terrains[terrain], self.season()))
    }

    fn is_faint(&self, at: HexNumber) -> bool {
        self.known_terrain(at).is_some_and(|(knowledge, _)| knowledge == HexKnowledge::Scouted)
    }

    fn ways_from(&self, at: HexNumber) -> Vec<(HexNumber, WayKind)> {
        self.ways(at).collect()
    }

    fn vignettes(&self, at: HexNumber) -> Vec<Vignette> {
        let content = self.content();
        let is_held = self.outposts().any(|(held, _)| held == at);
        let mut all =
            Vec::from_iter(is_held.then(|| Vignette { part: part("works/outpost"), prominence: Prominence::Major }));
        let Some(hex) = self.hex(at) else { return all };
        all.extend(hex.sites.iter().map(|site| of_site(site.id, site.name.is_some(), content)));
        all.extend(hex.hazard.map(|hazard| minor(art_of_hazard(hazard, content))));
        all.extend(hex.sites.iter().filter_map(|site| site.lair).map(|kind| aside(figures::creature(kind, content))));
        all.extend(self.works().filter(|&(built_at, _)| built_at == at).filter_map(|(_, work)| of_work(work)));
        all.extend(self.cairns().any(|(cairn, _)| cairn == at).then(|| aside(part("works/grave"))));
        all.extend((self.boat() == Some(at)).then(|| aside(part("works/boat"))));
        all
    }

    fn site(&self, at: HexNumber) -> Option<(&Feature, Option<&str>)> {
        let hex = self.hex(at)?;
        Some((hex.sites.first()?.kind, hex.name))
    }
}

impl Country for (&Region, &Content) {
    fn numbering(&self) -> Numbering {
        self.0.numbering
    }

    fn layout(&self) -> Layout {
        self.0.layout
    }

    fn is_on_map(&self, at: HexNumber) -> bool {
        self.0.ground.get(at).is_some()
    }

    /// A GM's map has no season of its own.
    fn ground(&self, at: HexNumber) -> Option<Ground> {
        self.0.ground.get(at).map(|terrain| Ground::of(&self.1.terrains[terrain], Default::default()))
    }

    fn is_faint(&self, _: HexNumber) -> bool {
        false
    }

    fn ways_from(&self, at: HexNumber) -> Vec<(HexNumber, WayKind)> {
        self.0.ways.drawn_from(at).collect()
    }

    fn vignettes(&self, at: HexNumber) -> Vec<Vignette> {
        let &(region, content) = self;
        let Some(key) = region.keys.get(&at) else { return Vec::new() };
        let sites =
            key.sites.iter().map(|site| of_site(&site.kind, site.name.is_some() || site.is_notable(content), content));
        let hazard = key.hazard.as_ref().map(|hazard| minor(art_of_hazard(&content.hazards[hazard], content)));
        let dweller = |site: &Site| Some(aside(figures::creature(&content.creatures[site.lair.as_ref()?], content)));
        sites.chain(hazard).chain(key.sites.iter().filter_map(dweller)).collect()
    }

    fn site(&self, at: HexNumber) -> Option<(&Feature, Option<&str>)> {
        let key = self.0.keys.get(&at)?;
        let site = key.sites.first()?;
        Some((&self.1.features[&site.kind], key.name.as_deref().or(site.name.as_deref())))
    }
}
