//! The party's situation in the wilderness. The systems that roll and the odds that are shown read the same one.

use bevy::ecs::{prelude::*, system::SystemParam};

use crate::{
    content::{Condition, Content, Miles, Skill, Terrain, WayKind, Weather},
    dice::{Advantage, Check, InSix},
    game::{
        model::{
            Astray, Clock, CurrentWeather, Fatigue, GmTable, GroupCheck, Journey, LastRolled, Pace, PartyMap,
            PartySkills, Refusal, Scenario, SiteKnowledge, WildernessRefusal,
        },
        rules::common::{game_state::GameState, plan::require},
    },
    region::{HexNumber, Often, Procedure, WeatherEffect},
};

#[derive(Clone, Copy)]
pub struct TravelContext<'a> {
    pub scenario: &'a Scenario,
    pub content: &'a Content,
    pub clock: Clock,
    pub weather: &'a Weather,
    pub map: &'a PartyMap,
    pub journey: &'a Journey,
    pub fatigue: &'a Fatigue,
    pub pace: &'a Pace,
    pub skills: &'a PartySkills,
    pub table: Option<&'a GmTable>,
}

#[derive(SystemParam)]
pub struct Travel<'w> {
    scenario: Res<'w, Scenario>,
    clock: Res<'w, Clock>,
    weather: Res<'w, CurrentWeather>,
    map: Res<'w, PartyMap>,
    journey: Res<'w, Journey>,
    fatigue: Res<'w, Fatigue>,
    pace: Res<'w, Pace>,
    skills: Res<'w, PartySkills>,
    table: Option<Res<'w, GmTable>>,
}

impl Travel<'_> {
    pub fn context(&self) -> TravelContext<'_> {
        TravelContext {
            scenario: &self.scenario,
            content: &self.scenario.content,
            clock: *self.clock,
            weather: &self.scenario.content.weathers[&self.weather.0],
            map: &self.map,
            journey: &self.journey,
            fatigue: &self.fatigue,
            pace: &self.pace,
            skills: &self.skills,
            table: self.table.as_deref(),
        }
    }
}

impl<'a> TravelContext<'a> {
    pub fn of(state: &GameState<'a>) -> Self {
        Self {
            scenario: state.scenario,
            content: state.content,
            clock: state.clock,
            weather: &state.content.weathers[&state.resource::<CurrentWeather>().0],
            map: state.map,
            journey: state.journey,
            fatigue: state.fatigue,
            pace: state.resource(),
            skills: state.resource(),
            table: state.gm_table,
        }
    }

    pub fn procedure(&self) -> &'a Procedure {
        self.scenario.procedure(self.table.is_some())
    }

    pub fn is_dark(&self) -> bool {
        self.clock.is_night_under(self.procedure())
    }

    pub fn astray(&self) -> Option<&'a Astray> {
        self.table?.record.astray.as_ref()
    }

    pub fn last_rolled(&self) -> LastRolled {
        self.table.map(|table| table.record.rolled).unwrap_or_default()
    }

    /// The procedure calls for a check in this turn, when the last was made at `last`.
    pub fn is_due(&self, when: Often, last: Option<Clock>, enters_a_hex: bool) -> bool {
        let today = last.filter(|last| last.day() == self.clock.day());
        let is_a_new_half = || today.is_none_or(|last| last.is_night_under(self.procedure()) != self.is_dark());
        match when {
            Often::EachTurn => true,
            Often::EachHex => enters_a_hex,
            Often::EachHexAndNight => enters_a_hex || self.is_dark() && is_a_new_half(),
            Often::Daily => today.is_none(),
            Often::DayAndNight => is_a_new_half(),
            Often::Never => false,
        }
    }

    /// The weather adds this to the cost of each move and task.
    pub fn delay_by_weather(&self) -> Miles {
        let procedure = self.procedure();
        let usual = if procedure.travel.weather_slows { procedure.scaled(self.weather.extra_miles) } else { Miles(0) };
        self.own_weather().map_or(usual, |own| Miles(own.cost.into()))
    }

    /// Gives what the GM has set for the row of their table that gave the present weather.
    pub fn own_weather(&self) -> Option<WeatherEffect> {
        let (id, words) = self.table?.record.weather_words.as_ref()?;
        let effect = Some(self.procedure().weather_effects.get(words).copied().unwrap_or_default());
        effect.filter(|_| self.content.weathers.get(id).is_some_and(|kind| std::ptr::eq(kind, self.weather)))
    }

    pub fn terrain(&self) -> &'a Terrain {
        self.scenario.terrain(self.journey.at)
    }

    pub fn has_condition(&self, condition: Condition) -> bool {
        self.skills.conditions.contains(&condition)
    }

    /// The hex has a settlement, as far as the party knows.
    pub fn is_known_settlement(&self, at: HexNumber) -> bool {
        !self.map.outposts.contains_key(&at)
            && self.scenario.sites(at).iter().any(|site| match self.map.site(at, site) {
                None => false,
                // From afar, one that has been overrun looks like any other.
                Some(SiteKnowledge::Sighted) => {
                    self.content.features[&site.kind].settlement && !site.is_hidden(self.content)
                }
                Some(SiteKnowledge::Found | SiteKnowledge::Cleared) => site.is_settlement(self.content),
            })
    }

    /// Gives the best road, trail or river between two neighbours that the party knows of.
    pub fn known_way(&self, from: HexNumber, to: HexNumber) -> Option<WayKind> {
        let cut = self.map.trails.contains(&[from.min(to), from.max(to)]).then_some(WayKind::Trail);
        self.scenario.region.ways.joining(from, to).filter(|_| self.map.knows_way(from, to)).or(cut)
    }

    /// Getting lost and hazards are both rolled against this. Weather that blinds adds 1.
    pub fn difficulty(&self) -> InSix {
        InSix(
            (self.terrain().difficulty.0
                + self.own_weather().map_or(self.weather.blinding.into(), |own| own.lost.min(5)))
            .min(5),
        )
    }

    /// Everyone who is able rolls the skill.
    pub fn skill_check(&self, skill: Skill, edge: Advantage) -> GroupCheck {
        let edge = edge + self.fatigue.edge() + Advantage::ADVANTAGE.when(self.has_condition(Condition::Keen(skill)));
        self.skills
            .members
            .iter()
            .map(|(who, odds)| (who.clone(), Check::in_six(odds[skill as usize]).with(edge)))
            .collect()
    }

    pub fn check_not_lost(&self) -> Result<(), Refusal> {
        require(!self.journey.lost, WildernessRefusal::Lost)
    }
}
