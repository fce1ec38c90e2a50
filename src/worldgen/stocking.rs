//! This module fills the hexes that a region leaves blank. It never changes what is already written.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Part, details, dice_for, dungeons, factions_and_threat,
    names::Namer,
    stocker::{Stocker, TerrainOptions, block_of},
};
use crate::{
    content::{Content, Feature, Id, SettlementLocation, WayKind},
    region::{HexNumber, Key, Region, Standing},
};

const FIRST_LAIRS: usize = 3;
const FEWEST_TOWNSFOLK: usize = 3;

pub fn is_free(region: &Region, at: HexNumber) -> bool {
    at != region.start && region.keys.get(&at).is_none_or(|key| key.is_unkeyed() && key.standing != Standing::Locked)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::VariantArray)]
pub enum Stock {
    /// These are notable sites that have no lair.
    Places,
    Lairs,
    Dungeons,
    #[strum(to_string = "Small finds")]
    Features,
    Hazards,
    People,
    /// This names the settlements and notable sites that have no name.
    Names,
    Factions,
    Threat,
    /// These are for a GM to run: what goes on at each site, its secrets, and threads between hexes.
    Stories,
}

pub type StockKinds = BTreeSet<Stock>;

fn namer_for<'c>(region: &Region, seed: u64, content: &'c Content) -> Namer<'c> {
    let mut namer = Namer::new(region.layout, content, dice_for(Part::Stock, seed));
    for (&at, key) in &region.keys {
        let names = key.name.iter().chain(key.sites.iter().filter_map(|site| site.name.as_ref()));
        for name in names {
            namer.reserve(name.clone(), at);
        }
    }
    namer
}

impl Namer<'_> {
    fn site(&mut self, kind: &Id<Feature>, at: HexNumber, region: &Region) -> Option<String> {
        let content = self.content;
        let terrain = region.ground.get(at)?;
        let situation =
            if region.ways.has(at, WayKind::River) { SettlementLocation::River } else { SettlementLocation::Open };
        let patterns = if content.features[kind].settlement {
            &content.gazetteer.settlements[&situation]
        } else {
            &content.features[kind].names
        };
        (!patterns.is_empty()).then(|| self.place(patterns, at, terrain))
    }
}

pub fn another_name(
    region: &Region,
    at: HexNumber,
    kind: &Id<Feature>,
    seed: u64,
    content: &Content,
) -> Option<String> {
    namer_for(region, seed, content).site(kind, at, region)
}

/// Rolls the hex until `will_do` accepts the result. After 500 failures it returns the next roll, whatever that is.
pub fn roll_hex(
    region: &Region,
    at: HexNumber,
    seed: u64,
    content: &Content,
    will_do: impl Fn(&Key) -> bool,
) -> Option<Key> {
    let terrain = region.ground.get(at)?;
    let mut namer = namer_for(region, seed, content);
    let menu = TerrainOptions::of(terrain, content);
    let mut stocker = Stocker::new(region, &mut namer, dice_for(Part::Intrigue, seed));
    let mut rolls = std::iter::repeat_with(|| stocker.forgetting_what_is_placed().key(&menu, at, terrain, false));
    rolls.by_ref().take(500).find(will_do).or_else(|| rolls.next())
}

/// Gives a hex the details that it lacks.
pub fn roll_details(region: &mut Region, at: HexNumber, seed: u64, content: &Content) {
    let locked: BTreeSet<_> =
        region.keys.iter().filter(|(_, key)| key.standing == Standing::Locked).map(|(&at, _)| at).collect();
    let mut namer = namer_for(region, seed, content);
    details::deal(region, &[at], &|at| !locked.contains(&at), &mut namer, dice_for(Part::Details, seed));
}

/// Stocks a region as a campaign does, out to `within` hexes from home. It adds people, factions and a threat where
/// there are none.
pub fn stock(region: &mut Region, seed: u64, within: u32, content: &Content) {
    let layout = region.layout;
    let home = region.start;
    let kinds = <Stock as strum::VariantArray>::VARIANTS.iter().copied().filter(|&kind| kind != Stock::Names).collect();
    stock_with(region, seed, &kinds, &|at| layout.distance(home, at) <= within, content);
}

pub fn stock_with(
    region: &mut Region,
    seed: u64,
    kinds: &StockKinds,
    is_within: &dyn Fn(HexNumber) -> bool,
    content: &Content,
) {
    let mut namer = namer_for(region, seed, content);
    let mut dice = dice_for(Part::Intrigue, seed);
    let mut country = region.walk(region.start, factions_and_threat::THREAT_DISTANCE, false, content);
    country.retain(|&(at, _)| is_within(at));
    if kinds.contains(&Stock::Names) {
        name_sites(region, &mut namer, |at, _| is_within(at));
    }
    if kinds.contains(&Stock::Dungeons)
        && region.walk(region.start, 2, false, content).iter().all(|near| is_within(near.0))
    {
        dungeons::add_starting_dungeon(region, false, &mut namer, &mut dice);
    }
    if kinds.contains(&Stock::Threat) {
        factions_and_threat::place_threat(region, &country, &mut namer, &mut dice);
    }
    if kinds.contains(&Stock::Factions) {
        factions_and_threat::place_factions(region, &country, &mut namer, &mut dice);
    }

    let near = country
        .iter()
        .filter(|&&(at, steps)| (2..=3).contains(&steps) && is_free(region, at) && !region.ways.has_road_or_trail(at));
    let mut first_lairs: Vec<_> = near.map(|near| near.0).collect();
    dice.shuffle(&mut first_lairs);
    first_lairs.truncate(FIRST_LAIRS.min(first_lairs.len() / 4));

    let menus: BTreeMap<_, _> =
        region.ground.palette().iter().map(|terrain| (terrain, TerrainOptions::of(terrain, content))).collect();
    let mut stocker = Stocker::new(region, &mut namer, dice);
    // In each block, the country nearest home has first choice of the kinds of site.
    let mut blank: Vec<_> = region.ground.hexes().filter(|&(at, _)| is_within(at) && is_free(region, at)).collect();
    blank.sort_by_cached_key(|&(at, _)| (block_of(at), region.layout.distance(region.start, at)));
    let keys = blank.into_iter().map(|(at, terrain)| {
        (at, keep_only_kinds(stocker.key(&menus[terrain], at, terrain, first_lairs.contains(&at)), kinds, content))
    });
    let keys = keys
        .filter(|(_, key)| !key.is_blank())
        .map(|(at, key)| (at, key.with_tags_and_known_from(region.keys.get(&at))));
    let mut keys: BTreeMap<_, _> = keys.collect();

    let peopled = region.keys.iter().filter(|&(&at, key)| {
        kinds.contains(&Stock::People)
            && is_within(at)
            && key.has_settlement(content)
            && !region.people.contains_key(&at)
    });
    let size =
        |key: &Key| key.sites.iter().map(|site| usize::from(content.features[&site.kind].size)).max().unwrap_or(0);
    let mut people: BTreeMap<_, _> =
        peopled.map(|(&at, key)| (at, namer.townsfolk(at, FEWEST_TOWNSFOLK.max(1 + size(key))))).collect();
    region.people.append(&mut people);
    region.keys.append(&mut keys);
    if kinds.contains(&Stock::Stories) {
        let is_bare = |(&at, key): (&HexNumber, &Key)| {
            (is_within(at) && !key.sites.is_empty() && key.details.is_empty() && key.standing != Standing::Locked)
                .then_some(at)
        };
        let hexes: Vec<_> = region.keys.iter().filter_map(is_bare).collect();
        details::deal(
            region,
            &hexes,
            &|at| hexes.binary_search(&at).is_ok(),
            &mut namer,
            dice_for(Part::Details, seed),
        );
    }
    region.stock = false;
}

/// Removes from a key whatever is not among the requested kinds.
fn keep_only_kinds(mut key: Key, kinds: &StockKinds, content: &Content) -> Key {
    key.hazard.take_if(|_| !kinds.contains(&Stock::Hazards));
    key.sites.retain_mut(|site| {
        site.dungeon.take_if(|_| !kinds.contains(&Stock::Dungeons));
        site.lair.take_if(|_| !kinds.contains(&Stock::Lairs));
        site.dungeon.is_some()
            || site.lair.is_some()
            || kinds.contains(if site.is_notable(content) { &Stock::Places } else { &Stock::Features })
    });
    key
}

fn name_sites(region: &mut Region, namer: &mut Namer, is_wanted: impl Fn(HexNumber, &Key) -> bool) {
    let nameless = region
        .keys
        .iter()
        .filter(|&(&at, key)| is_wanted(at, key) && key.any_name().is_none() && key.standing != Standing::Locked);
    let names: Vec<_> =
        nameless.filter_map(|(&at, key)| Some((at, namer.site(&key.sites.first()?.kind, at, region)?))).collect();
    for (at, name) in names {
        region.keys.entry(at).or_default().sites[0].name = Some(name);
    }
}

/// A story needs names for its settlements. One that has words of its author's is left as it is.
pub fn name_bare_settlements(region: &mut Region, seed: u64, within: u32, content: &Content) {
    let (layout, home) = (region.layout, region.start);
    let mut namer = namer_for(region, seed, content);
    name_sites(region, &mut namer, |at, key| {
        let is_bare = key.text.is_none() && key.notes.is_none() && key.sites.iter().all(|site| site.text.is_none());
        layout.distance(home, at) <= within
            && is_bare
            && key.sites.first().is_some_and(|site| site.is_settlement(content))
    });
}
