//! Filling the hexes that a region leaves blank. What is already written never changes.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Part, dice_for, dungeons, intrigue,
    names::{Namer, square, squares_about},
};
use crate::{
    content::{
        Content, Creature, Danger, Feature, Hazard, Id, Make, Nature, Percent, Rules, Situation, Terrain, WayKind,
    },
    dice::{Check, Dice},
    region::{HexNumber, Key, Region, Site, Standing},
};

/// A kind of place is not repeated within this many hexes, as far as there are others.
const VARIETY: u32 = 3;
const DISTRICT: u32 = 6;
const FIRST_LAIRS: usize = 3;

type Kind<'c> = (&'c Id<Feature>, &'c Feature);

/// What suits one terrain.
struct Menu<'c> {
    notable: Vec<Kind<'c>>,
    dens: Vec<Kind<'c>>,
    lesser: Vec<Kind<'c>>,
    hazards: Vec<&'c Id<Hazard>>,
}

impl<'c> Menu<'c> {
    fn of(terrain: &Id<Terrain>, content: &'c Content) -> Self {
        let fitting = content.features.iter().filter(|(_, kind)| kind.terrains.contains(terrain));
        let (notable, lesser): (Vec<_>, _) = fitting.partition(|(_, kind)| kind.notable);
        let (dens, notable) = notable.into_iter().partition(|(_, kind)| !kind.dwellers.is_empty());
        let hazards = content.hazards.iter().filter(|(_, hazard)| hazard.terrains.contains(terrain)).map(|(id, _)| id);
        Self { notable, dens, lesser, hazards: hazards.collect() }
    }
}

struct Stocker<'c, 'r> {
    region: &'r Region,
    content: &'c Content,
    namer: &'r mut Namer<'c>,
    dice: Dice,
    /// By each hex's place in the ground.
    placed: Vec<Option<&'c Feature>>,
    /// Notable places, by squares of the map.
    wonders: BTreeMap<[i32; 2], Vec<&'c Feature>>,
}

impl<'c, 'r> Stocker<'c, 'r> {
    fn new(region: &'r Region, namer: &'r mut Namer<'c>, dice: Dice) -> Self {
        let (columns, rows) = region.ground.size();
        Self {
            region,
            content: namer.content,
            namer,
            dice,
            placed: vec![None; columns * rows],
            wonders: BTreeMap::new(),
        }
    }

    fn comes_up(&mut self, chance: Percent) -> bool {
        self.dice.die(100) <= chance.0.into()
    }

    fn kind(&mut self, kinds: &[Kind<'c>], at: HexNumber) -> Option<Kind<'c>> {
        let (region, mut kind) = (self.region, None);
        for _ in 0..6 {
            let drawn = kind.insert(*self.dice.pick(kinds)?).1;
            let mut near =
                region.layout.within(at, VARIETY).filter_map(|near| self.placed[region.ground.index(near)?]);
            if !near.any(|other| std::ptr::eq(other, drawn)) {
                break;
            }
        }
        self.placed[region.ground.index(at)?] = kind.map(|kind| kind.1);
        kind
    }

    /// As strong as the distance from home calls for, and native to the terrain, where the place has any such.
    fn dweller(&mut self, kind: &'c Feature, at: HexNumber, terrain: &Id<Terrain>) -> Option<&'c Id<Creature>> {
        let (content, danger) = (self.content, self.region.danger(at, self.content));
        let fit = |creature: &Creature| {
            let worthy = 3 * creature.greatest_threat(content)
                >= 2 * content.rules.half_hit_dice(content.rules.band(danger).lair.0.into());
            1 + 8 * usize::from(worthy) + 4 * usize::from(worthy && creature.terrains.contains(terrain))
        };
        let allowed = kind.dwellers.iter().filter(|&id| may_lair(&content.creatures[id], danger, &content.rules));
        let tickets: Vec<_> = allowed.flat_map(|id| std::iter::repeat_n(id, fit(&content.creatures[id]))).collect();
        self.dice.pick(&tickets).copied()
    }

    /// Of several draws, the kind that the country round about has least of.
    fn rarest(&mut self, kinds: &[Kind<'c>], at: HexNumber) -> Option<Kind<'c>> {
        let drawn = [(); 5].map(|()| self.dice.pick(kinds).copied());
        let near: Vec<_> = squares_about(at, DISTRICT).filter_map(|square| self.wonders.get(&square)).collect();
        let twins = |kind: &Kind| near.iter().copied().flatten().filter(|&&other| std::ptr::eq(other, kind.1)).count();
        let kind = drawn.into_iter().flatten().min_by_key(twins)?;
        self.wonders.entry(square(at, DISTRICT)).or_default().push(kind.1);
        Some(kind)
    }

    fn notable(&mut self, menu: &Menu<'c>, at: HexNumber, terrain: &Id<Terrain>, must_be_a_lair: bool) -> Option<Site> {
        let (region, content) = (self.region, self.content);
        let mut near = region.layout.neighbours(at).into_iter().filter_map(|near| region.keys.get(&near));
        let a_den = must_be_a_lair || !near.any(|key| key.has_settlement(content)) && self.dice.die(2) == 1;
        let (id, kind) = self.rarest(if a_den { &menu.dens } else { &menu.notable }, at)?;
        let dwelt_in = must_be_a_lair || self.dice.test(Check::in_six(content.generation.dwelt_in)).succeeded();
        let dweller = self.dweller(kind, at, terrain).filter(|_| dwelt_in);
        let mut site = Site::new(id.clone(), dweller.cloned()).named(self.namer.place(&kind.names, at, terrain));
        dungeons::perhaps_deepen(&mut site, region.danger(at, content), content, &mut self.dice);
        Some(site)
    }

    /// Where a road or a trail first meets a river or the mountains.
    fn crossing(&mut self, at: HexNumber, terrain: &Id<Terrain>) -> Option<Site> {
        let (ways, parts, names) = (&self.region.ways, &self.content.generation, &self.content.gazetteer);
        let (id, patterns) = match (ways.is_trodden(at), ways.has(at, WayKind::River)) {
            (true, true) if ways.has(at, WayKind::Road) => (&parts.bridge, &names.bridges),
            (true, true) => (&parts.ford, &names.fords),
            (true, false) if *terrain == parts.peaks => (&parts.pass, &names.passes),
            _ => return None,
        };
        let (ground, kind) = (&self.region.ground, &self.content.features[id]);
        if ways
            .leaving(at)
            .iter()
            .filter_map(|link| self.placed[ground.index(link.0)?])
            .any(|other| std::ptr::eq(other, kind))
        {
            return None;
        }
        self.placed[ground.index(at)?] = Some(kind);
        Some(Site::new(id.clone(), None).named(self.namer.place(patterns, at, terrain)))
    }

    /// Whoever made a road or a trail has already found the way through.
    fn hazard(&mut self, menu: &Menu<'c>, at: HexNumber, terrain: &Id<Terrain>) -> Option<&'c Id<Hazard>> {
        let (ways, parts) = (&self.region.ways, &self.content.generation);
        if ways.is_trodden(at) || self.content.terrains[terrain].water {
            return None;
        }
        if ways.has(at, WayKind::River) {
            return self.comes_up(parts.barrier_percent).then_some(&parts.flood);
        }
        let barred = self.comes_up(if *terrain == parts.peaks { parts.barrier_percent } else { parts.hazard_percent });
        self.dice.pick(&menu.hazards).copied().filter(|&hazard| barred && *hazard != parts.flood)
    }

    fn key(&mut self, menu: &Menu<'c>, at: HexNumber, terrain: &Id<Terrain>, a_first_lair: bool) -> Key {
        let (parts, roll) = (&self.content.generation, self.dice.die(100));
        let site =
            self.crossing(at, terrain).or_else(|| match roll.checked_sub(u32::from(parts.notable_percent.0) + 1) {
                Some(rest) if !a_first_lair => {
                    let kinds = if rest < parts.feature_percent.0.into() { &menu.lesser[..] } else { &[] };
                    self.kind(kinds, at).map(|(id, _)| Site::new(id.clone(), None))
                }
                _ => self.notable(menu, at, terrain, a_first_lair),
            });
        Key {
            sites: site.into_iter().collect(),
            hazard: self.hazard(menu, at, terrain).cloned(),
            standing: Standing::Rolled,
            ..Key::default()
        }
    }
}

/// One great beast is deadlier than as many hit dice in small ones, so none may be more than three fifths of a lair.
/// What only silver or magic can harm waits until the party has had time to get some.
pub fn may_lair(creature: &Creature, danger: Danger, rules: &Rules) -> bool {
    let from = match creature.harmed_by {
        Make::Ordinary => Danger::Home,
        Make::Silver => Danger::Border,
        Make::Magic => Danger::Wild,
    };
    danger >= from
        && creature.nature != Nature::Harmless
        && 5 * creature.threat() <= 3 * rules.half_hit_dice(rules.band(danger).lair.1.into())
}

pub fn is_free(region: &Region, at: HexNumber) -> bool {
    at != region.start && region.keys.get(&at).is_none_or(|key| key.is_unkeyed() && key.standing != Standing::Locked)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::VariantArray)]
pub enum Stock {
    /// Those worth a journey, where nothing lairs.
    Places,
    Lairs,
    Dungeons,
    #[strum(to_string = "Small finds")]
    Features,
    Hazards,
    People,
    /// For settlements and notable places that have none.
    Names,
    Factions,
    Threat,
}

pub type Kinds = BTreeSet<Stock>;

fn namer_for<'c>(region: &Region, seed: u64, content: &'c Content) -> Namer<'c> {
    let mut namer = Namer::new(region.layout, content, dice_for(Part::Stock, seed));
    for (&at, key) in &region.keys {
        let names = key.name.iter().chain(key.sites.iter().filter_map(|site| site.name.as_ref()));
        names.for_each(|name| namer.reserve(name.clone(), at));
    }
    namer
}

impl Namer<'_> {
    fn site(&mut self, kind: &Id<Feature>, at: HexNumber, region: &Region) -> Option<String> {
        let (content, terrain) = (self.content, region.ground.get(at)?);
        let situation = if region.ways.has(at, WayKind::River) { Situation::River } else { Situation::Open };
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

/// The first of many rolls that will do, or the last.
pub fn roll_hex(
    region: &Region,
    at: HexNumber,
    seed: u64,
    content: &Content,
    will_do: impl Fn(&Key) -> bool,
) -> Option<Key> {
    let (terrain, mut namer) = (region.ground.get(at)?, namer_for(region, seed, content));
    let (menu, mut stocker) =
        (Menu::of(terrain, content), Stocker::new(region, &mut namer, dice_for(Part::Intrigue, seed)));
    let mut rolls = std::iter::repeat_with(|| stocker.key(&menu, at, terrain, false));
    rolls.by_ref().take(500).find(will_do).or_else(|| rolls.next())
}

/// As a campaign does it: as far as `within` hexes from home, with people, factions and a threat where there are none.
pub fn stock(region: &mut Region, seed: u64, within: u32, content: &Content) {
    let (layout, home) = (region.layout, region.start);
    let kinds = <Stock as strum::VariantArray>::VARIANTS.iter().copied().filter(|&kind| kind != Stock::Names).collect();
    stock_with(region, seed, &kinds, &|at| layout.distance(home, at) <= within, content);
}

pub fn stock_with(
    region: &mut Region,
    seed: u64,
    kinds: &Kinds,
    is_within: &dyn Fn(HexNumber) -> bool,
    content: &Content,
) {
    let (mut namer, mut dice) = (namer_for(region, seed, content), dice_for(Part::Intrigue, seed));
    let mut country = region.walk(region.start, intrigue::FARTHEST, false, content);
    country.retain(|&(at, _)| is_within(at));
    if kinds.contains(&Stock::Names) {
        let nameless = region
            .keys
            .iter()
            .filter(|&(&at, key)| is_within(at) && key.any_name().is_none() && key.standing != Standing::Locked);
        let names: Vec<_> =
            nameless.filter_map(|(&at, key)| Some((at, namer.site(&key.sites.first()?.kind, at, region)?))).collect();
        names.into_iter().for_each(|(at, name)| region.keys.entry(at).or_default().sites[0].name = Some(name));
    }
    if kinds.contains(&Stock::Dungeons)
        && region.walk(region.start, 2, false, content).iter().all(|near| is_within(near.0))
    {
        dungeons::first_dungeon(region, false, &mut namer, &mut dice);
    }
    kinds.contains(&Stock::Threat).then(|| intrigue::seat_the_threat(region, &country, &mut namer, &mut dice));
    kinds.contains(&Stock::Factions).then(|| intrigue::seat_factions(region, &country, &mut namer, &mut dice));

    let near = country
        .iter()
        .filter(|&&(at, steps)| (2..=3).contains(&steps) && is_free(region, at) && !region.ways.is_trodden(at));
    let mut first_lairs: Vec<_> = near.map(|near| near.0).collect();
    dice.shuffle(&mut first_lairs);
    first_lairs.truncate(FIRST_LAIRS.min(first_lairs.len() / 4));

    let menus: BTreeMap<_, _> =
        region.ground.palette().iter().map(|terrain| (terrain, Menu::of(terrain, content))).collect();
    let mut stocker = Stocker::new(region, &mut namer, dice);
    let blank = region.ground.hexes().filter(|&(at, _)| is_within(at) && is_free(region, at));
    let keys = blank.map(|(at, terrain)| {
        (at, sifted(stocker.key(&menus[terrain], at, terrain, first_lairs.contains(&at)), kinds, content))
    });
    let keys = keys.filter(|(_, key)| !key.is_blank()).map(|(at, key)| {
        (at, Key { tags: region.keys.get(&at).map(|old| old.tags.clone()).unwrap_or_default(), ..key })
    });
    let mut keys: BTreeMap<_, _> = keys.collect();

    let peopled = region.keys.iter().filter(|&(&at, key)| {
        kinds.contains(&Stock::People)
            && is_within(at)
            && key.has_settlement(content)
            && !region.people.contains_key(&at)
    });
    let size =
        |key: &Key| key.sites.iter().map(|site| usize::from(content.features[&site.kind].size)).max().unwrap_or(0);
    let mut people: BTreeMap<_, _> = peopled.map(|(&at, key)| (at, namer.townsfolk(at, 1 + size(key)))).collect();
    region.people.append(&mut people);
    region.keys.append(&mut keys);
    region.stock = false;
}

/// With only the kinds that were asked for.
fn sifted(mut key: Key, kinds: &Kinds, content: &Content) -> Key {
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
