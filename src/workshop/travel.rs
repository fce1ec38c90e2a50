//! This module computes travel distances for the GM, who knows the whole map.

use std::collections::BTreeMap;

use pathfinding::prelude::dijkstra_reach;

use crate::{
    content::{Content, Miles, WayKind},
    dice::{Chance, Check},
    english::{counted, listed},
    region::{Checks, HexNumber, Region},
};

/// The search for the distance overlay or for a route stops after this many hexes.
const MOST_HEXES: usize = 100_000;

/// Returns the cost of one step under the region's procedure, including one attempt at any hazard.
fn miles(region: &Region, content: &Content, from: HexNumber, to: HexNumber) -> Option<Miles> {
    let terrain = &content.terrains[region.ground.get(to)?];
    let way = region.ways.joining(from, to);
    let hazard = region
        .keys
        .get(&to)
        .and_then(|key| key.hazard.as_ref())
        .map(|hazard| content.rules.hazard_miles(content.hazards[hazard].grade));
    (!terrain.water || way >= Some(WayKind::Trail)).then(|| {
        region.procedure.cost_to_enter(terrain, way, content) + region.procedure.scaled(hazard.unwrap_or_default())
    })
}

/// This maps each hex that can be reached on foot to its distance in miles and the previous hex on the route.
pub struct Reach(pub BTreeMap<HexNumber, (Miles, HexNumber)>);

impl Reach {
    /// Searches outward from `start`, nearest hex first, until `far_enough` returns true.
    pub fn from(
        start: HexNumber,
        region: &Region,
        content: &Content,
        far_enough: impl Fn(HexNumber, Miles) -> bool,
    ) -> Self {
        let steps = |&at: &HexNumber| {
            region.layout.neighbours(at).into_iter().filter_map(move |to| Some((to, miles(region, content, at, to)?.0)))
        };
        let mut reached = BTreeMap::new();
        for hex in dijkstra_reach(&start, steps).take(MOST_HEXES) {
            reached.insert(hex.node, (Miles(hex.total_cost), hex.parent.unwrap_or(start)));
            if far_enough(hex.node, Miles(hex.total_cost)) {
                break;
            }
        }
        Self(reached)
    }
}

pub struct Route {
    /// The list includes both ends of the route.
    pub hexes: Vec<HexNumber>,
    pub miles: Miles,
    pub risks: Vec<String>,
}

impl Route {
    pub fn between(from: HexNumber, to: HexNumber, region: &Region, content: &Content) -> Option<Self> {
        let Reach(reached) = Reach::from(from, region, content, |at, _| at == to);
        let miles = reached.get(&to)?.0;
        let mut hexes: Vec<_> =
            std::iter::successors(Some(to), |at| Some(reached[at].1).filter(|_| *at != from)).collect();
        hexes.reverse();
        let terrain = |at| region.ground.get(at).map(|terrain| &content.terrains[terrain]);
        let rules = &content.rules.encounters;
        let pathless: Vec<_> = hexes
            .windows(2)
            .filter(|leg| region.ways.joining(leg[0], leg[1]).is_none())
            .filter_map(|leg| terrain(leg[0]))
            .collect();
        let straying = Chance::any(pathless.iter().map(|terrain| Check::in_six(terrain.difficulty).chance()));
        let wild = hexes.iter().skip(1).filter(|at| region.keys.get(at).is_none_or(|key| !key.has_settlement(content)));
        let twentieths: u32 = wild
            .filter_map(|&at| terrain(at))
            .map(|terrain| u32::from(terrain.danger.saturating_add(rules.danger_by_day)))
            .sum();
        let hazards: Vec<_> = hexes
            .iter()
            .skip(1)
            .filter_map(|at| Some(format!("{} in {at}", content.hazards[region.keys.get(at)?.hazard.as_ref()?].name)))
            .collect();
        let lairs: Vec<_> = hexes
            .iter()
            .flat_map(|&at| {
                region
                    .sites(at)
                    .iter()
                    .flat_map(|site| &site.lair)
                    .map(move |kind| format!("{} in {at}", content.creatures[kind].plural))
            })
            .collect();
        let risks = [
            Some(format!("Through {} country at worst.", hexes.iter().map(|&at| region.danger(at, content)).max()?)),
            (region.procedure.encounters == Checks::default()).then(|| {
                format!("About {:.1} encounters on the move, and more in camp.", f64::from(twentieths) / 20.0)
            }),
            (!pathless.is_empty() && region.procedure.lost == Checks::default()).then(|| {
                format!(
                    "{} with no way to follow: {straying} that a navigator is needed.",
                    counted(pathless.len() as u32, "hex", "hexes")
                )
            }),
            (!hazards.is_empty()).then(|| format!("Hazards: {}.", listed(&hazards))),
            (!lairs.is_empty()).then(|| format!("Lairs: {}.", listed(&lairs))),
        ];
        Some(Self { hexes, miles, risks: risks.into_iter().flatten().collect() })
    }
}
