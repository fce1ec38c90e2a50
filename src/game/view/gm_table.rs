//! What the GM's table adds to the view. A party that is astray knows only `before_straying` and what is `misdrawn`.

use super::party_view::View;
use crate::{
    content::{Feature, Id, Miles},
    game::{
        model::{Astray, CurrentWeather},
        rules::wilderness::{moving, veering},
    },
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

    /// It is in the GM's own words, if their table gave it.
    pub fn weather_in_words(&self) -> &'a str {
        let now = &self.state.resource::<CurrentWeather>().0;
        let own = self.gm_table().and_then(|table| table.record.weather_words.as_ref()).filter(|own| own.0 == *now);
        own.map_or(&self.weather().name, |own| own.1.trim_end_matches('.'))
    }

    /// Gives where a move to a neighbour leads if the party goes on veering as it is.
    pub fn hex_reached(&self, meant: HexNumber) -> HexNumber {
        veering::hex_reached(&self.travel(), meant, self.astray().and_then(|astray| astray.veer))
    }

    /// Gives what a move to a neighbour really costs, by any way that is there.
    pub fn true_cost_of_move(&self, to: HexNumber) -> Miles {
        let travel = self.travel();
        moving::miles_to_enter(
            &travel,
            to,
            travel.scenario.terrain(to),
            travel.scenario.region.ways.joining(self.at(), to),
        )
    }

    /// Gives such as "2 of 3 watches left".
    pub fn travel_left(&self) -> String {
        format!("{} of {} left", self.miles_left().0, self.in_travel_units(self.miles_a_day()))
    }

    /// Gives how much the party has of each of the procedure's own stores.
    pub fn own_stores(&self) -> impl Iterator<Item = (&'a str, u32)> + use<'a> {
        let record = self.gm_table().map(|table| &table.record);
        let held = move |name: &String| record.and_then(|record| record.stores.get(name)).copied().unwrap_or(0);
        self.procedure().stores.iter().map(move |store| (store.name.as_str(), held(&store.name)))
    }

    /// Gives each hex that a party which is astray has drawn in the wrong place, after that place.
    pub fn misdrawn(&self) -> impl Iterator<Item = (HexNumber, HexNumber)> + use<'a> {
        self.astray().into_iter().flat_map(|astray| &astray.drawn).map(|(&place, &at)| (place, at))
    }

    /// Gives the view of a party that is astray, with the map that it had when it strayed.
    pub fn before_straying(&self) -> Option<Self> {
        let mut state = self.state.clone();
        state.map = &self.astray()?.map;
        Some(Self { actors: std::iter::empty().collect(), supplies: self.supplies, options: self.options, state })
    }
}
