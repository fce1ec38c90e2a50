//! A region with no secret in it. It is built up from what may be shown, so that a new field is left out until it is named here.

use std::sync::Arc;

use super::{
    Subject,
    page::{Page, RADIUS},
    raster,
};
use crate::{
    content::{Content, Feature, Id},
    game::{Campaign, LeadKind, Sight},
    journal::Journal,
    region::{Ground, HexNumber, Key, Lead, Picture, Region, Site, Way, Ways},
};

fn shown(kind: &Id<Feature>, name: Option<&str>, text: Option<String>, content: &Content) -> Site {
    let mut site = Site::in_plain_sight(kind.clone(), content);
    (site.name, site.text) = (name.map(String::from), text);
    site
}

fn key_of(name: Option<String>, text: Option<String>, sites: impl Iterator<Item = Site>) -> Key {
    let mut key = Key { name, text, ..Key::default() };
    for site in sites {
        key.add(site);
    }
    key
}

/// Its land within the hexes that pass.
fn land_of(region: &Region, is_known: impl Fn(HexNumber) -> bool, ways: Vec<Way>) -> Region {
    let (columns, rows) = region.ground.size();
    let mut ground = Ground::new(region.ground.origin(), columns, rows).expect("it is the size of a map that exists");
    for (at, terrain) in region.ground.hexes().filter(|hex| is_known(hex.0) || hex.0 == region.start) {
        _ = ground.set(at, terrain);
    }
    Region {
        about: region.about.clone(),
        season: region.season,
        labels: region
            .labels
            .iter()
            .filter(|label| is_known(*label.0))
            .map(|(&at, label)| (at, label.clone()))
            .collect(),
        ways: Ways::new(ways),
        picture: region.picture.clone().filter(|picture| picture.is_the_map),
        stock: false,
        ..Region::bare(region.name.clone(), region.layout, ground, region.start)
    }
}

impl Subject {
    fn without_secrets(mut region: Region, content: &Arc<Content>) -> Self {
        region.keys.retain(|_, key| *key != Key::default());
        Self { for_players: true, ..Self::whole(region.into(), content) }
    }

    /// All that anyone could see by going there.
    pub fn in_plain_sight(region: &Region, content: &Arc<Content>) -> Self {
        let keys = region.keys.iter().map(|(&at, key)| {
            let sites = key
                .sites
                .iter()
                .filter(|site| !site.is_hidden(content))
                .map(|site| shown(&site.kind, site.name.as_deref(), site.text.clone(), content));
            (at, key_of(key.name.clone(), key.read_aloud(), sites))
        });
        let land = land_of(region, |_| true, region.ways.all().into());
        Self::without_secrets(
            Region { keys: keys.collect(), people: region.people.clone(), leads: region.leads.clone(), ..land },
            content,
        )
    }

    pub fn known_to(campaign: &Campaign, journal: Journal) -> Self {
        let (view, region, content) = (campaign.view(), &campaign.setting().region, &campaign.setting().content);
        let is_visited = |at| view.known_terrain(at).is_some_and(|known| known.0 == Sight::Visited);
        let mut ways = region.ways.only(|kind, from, to| view.ways(from).any(|link| link == (to, kind)));
        for way in &mut ways {
            way.name = None;
        }
        let keys = view.known_hexes().filter_map(|at| view.hex(at)).map(|hex| {
            let sites = hex.sites.iter().map(|site| {
                let facts = [
                    site.text.map(String::from),
                    site.lair.map(|kind| format!("A lair of {}.", kind.plural)),
                    site.has_a_way_down.then(|| "There is a way down.".into()),
                ];
                shown(
                    site.id,
                    site.name,
                    facts.into_iter().flatten().reduce(|all, more| format!("{all} {more}")),
                    content,
                )
            });
            let own = region.keys.get(&hex.at);
            let name = own.and_then(|key| key.name.clone()).filter(|name| hex.name == Some(name));
            let key = key_of(name, own.filter(|_| is_visited(hex.at)).and_then(Key::read_aloud), sites);
            let (hazard, notes) = (
                own.and_then(|key| key.hazard.clone()).filter(|_| hex.hazard.is_some()),
                view.notes().find(|note| note.0 == hex.at).map(|note| note.1.into()),
            );
            (hex.at, Key { hazard, notes, ..key })
        });
        let people =
            region.people.iter().filter(|people| is_visited(*people.0)).map(|(&at, people)| (at, people.clone()));
        let known = Region {
            keys: keys.collect(),
            people: people.collect(),
            ..land_of(region, |at| view.known_terrain(at).is_some(), ways)
        };
        let leads = view
            .leads()
            .into_iter()
            .filter(|lead| lead.kind < LeadKind::Lair)
            .map(|lead| Lead { to: lead.to, text: lead.text });
        Self { party: Some(view.at()), leads: leads.collect(), journal, ..Self::without_secrets(known, content) }
    }

    /// For a file, the picture is made again from the pixels of the known hexes, and from nothing else that its own file held.
    pub fn with_its_picture_cut(&self) -> Result<Self, String> {
        let Some(picture) = self.region.picture.as_ref().filter(|_| self.for_players) else { return Ok(self.clone()) };
        let (page, hexes): (_, Vec<_>) = (
            Page::new(self.region.layout, Default::default(), RADIUS),
            self.region.ground.hexes().map(|hex| hex.0).collect(),
        );
        let bytes =
            raster::pixels_of(picture, Some((&page, &hexes)))?.encode_png().map_err(|error| error.to_string())?;
        let picture = Some(Picture { data: Picture::encode(&bytes), ..picture.clone() });
        Ok(Self { region: Region { picture, ..(*self.region).clone() }.into(), ..self.clone() })
    }
}
