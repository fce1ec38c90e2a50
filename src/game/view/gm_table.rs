//! What the GM's table adds to the view. The GM may see all of it, and the players only `into_what_the_party_believes`.

use super::party_view::View;
use crate::{
    content::{Feature, Id, Miles, Terrain},
    game::model::Astray,
    region::{Calendar, HexNumber, Procedure},
};

impl<'a> View<'a> {
    pub fn procedure(&self) -> &'a Procedure {
        self.travel().procedure()
    }

    /// Gives an amount of the day's travel, such as "9 miles" or "2 points".
    pub fn in_travel_units(&self, amount: Miles) -> String {
        self.procedure().travel.unit.counted(amount)
    }

    pub fn hex_miles(&self) -> u16 {
        self.state.scenario.region.procedure.hex_miles
    }

    pub(in crate::game) fn calendar(&self) -> &'a Calendar {
        &self.state.scenario.region.calendar
    }

    pub fn name_of_day(&self, day: u32) -> String {
        self.calendar().name_of(day)
    }

    pub fn moons(&self) -> Vec<String> {
        self.calendar().moons_on(self.clock().day()).collect()
    }

    pub fn is_night(&self) -> bool {
        self.travel().is_dark()
    }

    pub fn astray(&self) -> Option<&'a Astray> {
        self.travel().astray()
    }

    /// Gives the hex where the party thinks that it is.
    pub fn supposed_place(&self) -> HexNumber {
        self.astray().map_or(self.at(), |astray| astray.thinks_at)
    }

    /// Gives what the GM read aloud of a site when the party found it.
    pub fn words_read_out(&self, at: HexNumber, kind: &Id<Feature>) -> Option<&'a str> {
        let site = self
            .state
            .scenario
            .sites(at)
            .iter()
            .find(|site| site.kind == *kind && self.state.map.has_found(at, site))?;
        self.gm_table()?.record.read_out.get(&site.reference(at)).map(|words| &**words)
    }

    /// Gives the terrain that a party which is astray has drawn in the wrong hexes.
    pub(super) fn misdrawn(&self) -> impl Iterator<Item = (HexNumber, &'a Id<Terrain>)> + use<'a> {
        let astray = self.astray().into_iter();
        astray
            .flat_map(|astray| astray.drawn.iter().filter(|(at, _)| astray.map.hex(**at).is_none()))
            .map(|(&at, terrain)| (at, terrain))
    }

    pub(in crate::game) fn into_what_the_party_believes(mut self) -> Self {
        if let Some(astray) = self.astray() {
            self.state.map = &astray.map;
        }
        self
    }
}
