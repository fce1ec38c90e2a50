//! The best way to a far hex, from what the party knows.

use super::Survey;
use crate::{content::Miles, game::Refusal, region::HexNumber};

const LONGEST_JOURNEY: u32 = 60;
/// How far a route may swing: for a better way, and for any way at all.
const DETOURS: [u32; 2] = [2, 12];
/// Dearer than any known ground, so that a route takes to the unknown only where it must.
const UNKNOWN_GROUND: Miles = Miles(30);
const HAZARD_DELAY: Miles = Miles(18);

impl Survey<'_> {
    /// From any side.
    pub fn could_enter(&self, to: HexNumber) -> bool {
        self.setting.region.layout.neighbours(to).into_iter().any(|beside| self.check_ground(beside, to).is_ok())
    }

    /// The hexes to go through, the party's own first.
    pub fn route(&self, to: HexNumber) -> Result<Vec<HexNumber>, Refusal> {
        let (layout, from) = (self.setting.region.layout, self.journey.at);
        self.setting.region.ground.get(to).ok_or(Refusal::OffTheMap)?;
        let distance = layout.distance(from, to);
        match distance {
            0 => return Err(Refusal::AlreadyThere),
            1 => return Ok(vec![from, to]),
            2..=LONGEST_JOURNEY => {}
            _ => return Err(Refusal::TooFar(LONGEST_JOURNEY)),
        }
        if !self.could_enter(to) {
            return Err(Refusal::Water);
        }
        let cost = |detour: u32, a, b| {
            (layout.distance(from, b) + layout.distance(b, to) <= distance + 2 * detour).then_some(())?;
            self.check_ground(a, b).ok()?;
            let way = self.way(a, b);
            let miles = match self.chart.sight(b) {
                None if way.is_none() => UNKNOWN_GROUND,
                None => Miles(UNKNOWN_GROUND.0 / 3),
                Some(_) => self.miles_to_enter(self.setting.terrain(b), way),
            };
            // Off a way, some turns are lost with the party.
            let straying = if way.is_some() { 0 } else { miles.0 / 4 };
            Some(miles.0 + straying + self.hazard(b).map_or(0, |_| HAZARD_DELAY.0))
        };
        let onward = DETOURS
            .into_iter()
            .find_map(|detour| layout.route(from, to, |a, b| cost(detour, a, b)))
            .ok_or(Refusal::NoRoute)?;
        Ok([from].into_iter().chain(onward).collect())
    }
}
