//! What the GM's table adds to the view. A party that is astray knows only `before_straying` and what is `misdrawn`.

use super::party_view::View;
use crate::{
    content::{Feature, Id, Miles},
    game::model::{Astray, CurrentWeather},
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
