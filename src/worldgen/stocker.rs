//! This module rolls the contents of one blank hex.

use rustc_hash::FxHashMap;

use super::{
    dungeons,
    names::{Namer, square, squares_around},
};
use crate::{
    content::{
        Content, Creature, CreatureType, Danger, Feature, Hazard, Id, Percent, Rules, Terrain, WayKind, WeaponMaterial,
    },
    dice::{Check, Dice},
    region::{HexNumber, Key, Region, Site, Standing},
};

/// A kind of site is not repeated within this many hexes, if another kind can be found.
const UNIQUE_SITE_RADIUS: u32 = 3;
const NOTABLE_SQUARE_SIDE: u32 = 6;

/// Within a block of so many columns and rows, nothing that is read aloud comes twice.
const BLOCK: [i32; 2] = [40, 30];

pub fn block_of(at: HexNumber) -> [i32; 2] {
    [(at.column - 1).div_euclid(BLOCK[0]), (at.row - 1).div_euclid(BLOCK[1])]
}

type Kind<'c> = (&'c Id<Feature>, &'c Feature);

/// These are the sites and hazards that can appear in one terrain.
pub struct TerrainOptions<'c> {
    notable: Vec<Kind<'c>>,
    dens: Vec<Kind<'c>>,
    lesser: Vec<Kind<'c>>,
    hazards: Vec<&'c Id<Hazard>>,
}

impl<'c> TerrainOptions<'c> {
    pub fn of(terrain: &Id<Terrain>, content: &'c Content) -> Self {
        let fitting = content.features.iter().filter(|(_, kind)| kind.terrains.contains(terrain));
        let (notable, lesser): (Vec<_>, _) = fitting.partition(|(_, kind)| kind.notable);
        let (dens, notable) = notable.into_iter().partition(|(_, kind)| !kind.dwellers.is_empty());
        let hazards = content.hazards.iter().filter(|(_, hazard)| hazard.terrains.contains(terrain)).map(|(id, _)| id);
        Self { notable, dens, lesser, hazards: hazards.collect() }
    }
}

pub struct Stocker<'c, 'r> {
    region: &'r Region,
    content: &'c Content,
    namer: &'r mut Namer<'c>,
    dice: Dice,
    /// This is indexed by `TerrainGrid::index`.
    placed: Vec<Option<&'c Feature>>,
    /// These are the notable sites placed so far, grouped by squares of the map.
    wonders: FxHashMap<[i32; 2], Vec<&'c Feature>>,
    /// This counts the sites of each kind in each block.
    in_blocks: FxHashMap<([i32; 2], &'r Id<Feature>), usize>,
}

impl<'c: 'r, 'r> Stocker<'c, 'r> {
    pub fn new(region: &'r Region, namer: &'r mut Namer<'c>, dice: Dice) -> Self {
        let (columns, rows) = region.ground.size();
        let mut in_blocks = FxHashMap::default();
        for (&at, key) in &region.keys {
            key.sites.iter().for_each(|site| *in_blocks.entry((block_of(at), &site.kind)).or_default() += 1);
        }
        Self {
            region,
            content: namer.content,
            namer,
            dice,
            placed: vec![None; columns * rows],
            wonders: FxHashMap::default(),
            in_blocks,
        }
    }

    pub fn forgetting_what_is_placed(&mut self) -> &mut Self {
        self.in_blocks.clear();
        self
    }

    /// A kind comes once in a block. One that can be a lair comes as often as it has lines to be found by.
    fn unspent(&self, kinds: &[Kind<'c>], at: HexNumber) -> Vec<Kind<'c>> {
        let is_unspent = |(id, kind): &Kind| {
            let most = if kind.dwellers.is_empty() { 1 } else { kind.found.len() };
            self.in_blocks.get(&(block_of(at), *id)).is_none_or(|&count| count < most)
        };
        kinds.iter().copied().filter(|kind| is_unspent(kind)).collect()
    }

    fn roll_percent(&mut self, chance: Percent) -> bool {
        self.dice.die(100) <= chance.0.into()
    }

    fn kind(&mut self, kinds: &[Kind<'c>], at: HexNumber) -> Option<Kind<'c>> {
        let region = self.region;
        let kinds = &self.unspent(kinds, at);
        let mut kind = None;
        for _ in 0..6 {
            let drawn = kind.insert(*self.dice.pick(kinds)?).1;
            let mut near = region
                .layout
                .within(at, UNIQUE_SITE_RADIUS)
                .filter_map(|near| self.placed[region.ground.index(near)?]);
            if !near.any(|other| std::ptr::eq(other, drawn)) {
                break;
            }
        }
        self.placed[region.ground.index(at)?] = kind.map(|kind| kind.1);
        kind
    }

    /// Chooses a creature to lair in a site. It favours those that are strong enough for the distance from home, and
    /// among them those native to the terrain.
    fn dweller(&mut self, kind: &'c Feature, at: HexNumber, terrain: &Id<Terrain>) -> Option<&'c Id<Creature>> {
        let content = self.content;
        let danger = self.region.danger(at, self.content);
        let fit = |creature: &Creature| {
            let worthy = 3 * creature.max_group_threat(content)
                >= 2 * content.rules.half_hit_dice(content.rules.band(danger).lair.0.into());
            1 + 8 * usize::from(worthy) + 4 * usize::from(worthy && creature.terrains.contains(terrain))
        };
        let allowed = kind.dwellers.iter().filter(|&id| may_lair(&content.creatures[id], danger, &content.rules));
        let tickets: Vec<_> = allowed.flat_map(|id| std::iter::repeat_n(id, fit(&content.creatures[id]))).collect();
        self.dice.pick(&tickets).copied()
    }

    /// Draws several kinds of site, and returns the one that the surrounding area has fewest of.
    fn rarest(&mut self, kinds: &[Kind<'c>], at: HexNumber) -> Option<Kind<'c>> {
        let kinds = &self.unspent(kinds, at);
        let drawn = [(); 5].map(|()| self.dice.pick(kinds).copied());
        let near: Vec<_> =
            squares_around(at, NOTABLE_SQUARE_SIDE).filter_map(|square| self.wonders.get(&square)).collect();
        let twins = |kind: &Kind| near.iter().copied().flatten().filter(|&&other| std::ptr::eq(other, kind.1)).count();
        let kind = drawn.into_iter().flatten().min_by_key(twins)?;
        self.wonders.entry(square(at, NOTABLE_SQUARE_SIDE)).or_default().push(kind.1);
        Some(kind)
    }

    fn notable(
        &mut self,
        menu: &TerrainOptions<'c>,
        at: HexNumber,
        terrain: &Id<Terrain>,
        must_be_a_lair: bool,
    ) -> Option<Site> {
        let region = self.region;
        let content = self.content;
        let mut near = region.layout.neighbours(at).into_iter().filter_map(|near| region.keys.get(&near));
        let a_den = must_be_a_lair || !near.any(|key| key.has_settlement(content)) && self.dice.die(2) == 1;
        let (id, kind) = self.rarest(if a_den { &menu.dens } else { &menu.notable }, at)?;
        let dwelt_in = must_be_a_lair || self.dice.test(Check::in_six(content.generation.dwelt_in)).succeeded();
        let dweller = self.dweller(kind, at, terrain).filter(|_| dwelt_in);
        let mut site = Site::new(id.clone(), dweller.cloned()).named(self.namer.place(&kind.names, at, terrain));
        dungeons::maybe_add_dungeon(&mut site, region.danger(at, content), content, &mut self.dice);
        Some(site)
    }

    /// Returns a bridge, ford or pass where a road or trail meets a river or mountains, unless the next hex along
    /// already has one.
    fn crossing(&mut self, at: HexNumber, terrain: &Id<Terrain>) -> Option<Site> {
        let ways = &self.region.ways;
        let parts = &self.content.generation;
        let names = &self.content.gazetteer;
        let (id, patterns) = match (ways.has_road_or_trail(at), ways.has(at, WayKind::River)) {
            (true, true) if ways.has(at, WayKind::Road) => (&parts.bridge, &names.bridges),
            (true, true) => (&parts.ford, &names.fords),
            (true, false) if *terrain == parts.peaks => (&parts.pass, &names.passes),
            _ => return None,
        };
        let ground = &self.region.ground;
        let kind = &self.content.features[id];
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

    /// A hex with a road or a trail gets no hazard, because its builders have already found a way through.
    fn hazard(&mut self, menu: &TerrainOptions<'c>, at: HexNumber, terrain: &Id<Terrain>) -> Option<&'c Id<Hazard>> {
        let ways = &self.region.ways;
        let parts = &self.content.generation;
        if ways.has_road_or_trail(at) || self.content.terrains[terrain].water {
            return None;
        }
        if ways.has(at, WayKind::River) {
            return self.roll_percent(parts.barrier_percent).then_some(&parts.flood);
        }
        let barred =
            self.roll_percent(if *terrain == parts.peaks { parts.barrier_percent } else { parts.hazard_percent });
        self.dice.pick(&menu.hazards).copied().filter(|&hazard| barred && *hazard != parts.flood)
    }

    pub fn key(&mut self, menu: &TerrainOptions<'c>, at: HexNumber, terrain: &Id<Terrain>, a_first_lair: bool) -> Key {
        let [notable, small] =
            self.content.generation.site_percents(self.region.layout.distance(self.region.start, at));
        let roll = self.dice.die(100);
        let site = self.crossing(at, terrain).or_else(|| match roll.checked_sub(u32::from(notable.0) + 1) {
            Some(rest) if !a_first_lair => {
                let kinds = if rest < small.0.into() { &menu.lesser[..] } else { &[] };
                self.kind(kinds, at).map(|(id, _)| Site::new(id.clone(), None))
            }
            _ => self.notable(menu, at, terrain, a_first_lair),
        });
        if let Some((id, _)) = site.as_ref().and_then(|site| self.content.features.get_key_value(&site.kind)) {
            *self.in_blocks.entry((block_of(at), id)).or_default() += 1;
        }
        Key {
            sites: site.into_iter().collect(),
            hazard: self.hazard(menu, at, terrain).cloned(),
            standing: Standing::Rolled,
            ..Key::default()
        }
    }
}

/// One large creature is deadlier than the same hit dice in small ones, so no single creature may be more than three
/// fifths of a lair's strength. Creatures that only silver or magic can harm lair farther from home, so that the party
/// has time to get such weapons.
pub fn may_lair(creature: &Creature, danger: Danger, rules: &Rules) -> bool {
    let from = match creature.harmed_by {
        WeaponMaterial::Ordinary => Danger::Home,
        WeaponMaterial::Silver => Danger::Border,
        WeaponMaterial::Magic => Danger::Wild,
    };
    danger >= from
        && creature.nature != CreatureType::Harmless
        && 5 * creature.threat() <= 3 * rules.half_hit_dice(rules.band(danger).lair.1.into())
}
