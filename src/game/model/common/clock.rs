//! The one clock that all time passes through.

use std::fmt;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::region::Procedure;

const HOUR: u32 = 60;
const TURN: u32 = 4 * HOUR;
const DAY: u32 = 24 * HOUR;
const DAWN_HOUR: u32 = 6;

/// It counts the minutes since dawn of the first day. A day runs from dawn to dawn.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Clock(u32);

/// A stretch of time that is not a whole turn.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Minutes(pub u32);

impl Minutes {
    pub const DUNGEON_TURN: Self = Self(10);

    /// It is never more than a day.
    pub fn dungeon_turns(turns: u32) -> Self {
        Self(Self::DUNGEON_TURN.0.saturating_mul(turns).min(DAY))
    }

    pub fn hours(hours: u32) -> Self {
        Self(hours * HOUR)
    }
}

/// The six turns of a day.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Watch {
    Dawn,
    Midday,
    Afternoon,
    Dusk,
    Night,
    SmallHours,
}

impl Watch {
    pub fn is_dark(self) -> bool {
        self >= Self::Night
    }
}

impl Clock {
    /// A GM cannot set the clock past this day.
    pub const LAST_DAY: u32 = 100_000;

    /// An hour before dawn belongs to the end of its day.
    pub fn at(day: u32, hour: u32) -> Self {
        Self((day.clamp(1, Self::LAST_DAY) - 1) * DAY + (hour % 24 + 24 - DAWN_HOUR) % 24 * HOUR)
    }

    pub fn day(self) -> u32 {
        self.0 / DAY + 1
    }

    /// Weeks are counted from 0.
    pub fn week(self) -> u32 {
        self.0 / (7 * DAY)
    }

    pub fn dawn_in(self, days: u32) -> Self {
        Self((self.0 - self.0 % DAY).saturating_add(days * DAY))
    }

    pub fn hour(self) -> u32 {
        (DAWN_HOUR + self.0 / HOUR) % 24
    }

    pub fn watch(self) -> Watch {
        Watch::VARIANTS[(self.0 % DAY / TURN) as usize]
    }

    pub fn hours_to_dawn(self) -> u32 {
        (DAY - self.0 % DAY).div_ceil(HOUR)
    }

    pub fn since_dawn(self) -> Minutes {
        Minutes(self.0 % DAY)
    }

    pub fn is_night_under(self, procedure: &Procedure) -> bool {
        self.since_dawn().0 >= procedure.minutes_of_daylight()
    }

    pub fn after_a_turn(self) -> Self {
        Self(self.0.saturating_add(TURN))
    }

    pub fn after(self, Minutes(minutes): Minutes) -> Self {
        Self(self.0.saturating_add(minutes))
    }

    pub fn after_hours(self, hours: u32) -> Self {
        self.after(Minutes::hours(hours))
    }

    /// Gives how many watches have begun before this moment, since the first dawn.
    pub fn watches_begun(self, procedure: &Procedure) -> u32 {
        self.0.div_ceil(procedure.minutes_a_watch())
    }

    /// Gives the time of day, after the watch's name if it has one.
    pub fn time_under(self, procedure: &Procedure) -> String {
        let watch = self.since_dawn().0 / procedure.minutes_a_watch();
        procedure.name_of_watch(watch as usize).map_or_else(|| self.to_string(), |name| format!("{name}, {self}"))
    }

    pub fn start_of_watch(self, procedure: &Procedure) -> Self {
        Self(self.0 - self.0 % procedure.minutes_a_watch())
    }

    /// Gives how far some minutes would run into the next watch, if they reach it.
    pub fn overrun(self, Minutes(minutes): Minutes, procedure: &Procedure) -> Option<Minutes> {
        let watch = procedure.minutes_a_watch();
        (self.0 % watch).saturating_add(minutes).checked_sub(watch).map(Minutes)
    }

    /// Gives the start of each of this day's two night watches.
    pub fn night(self) -> [Self; 2] {
        [Watch::Night, Watch::SmallHours].map(|watch| Self((self.0 - self.0 % DAY).saturating_add(watch as u32 * TURN)))
    }

    /// Gives a number that differs for each hour of the campaign, to seed fixed dice with.
    pub fn hour_stamp(self) -> u32 {
        self.day() * 24 + self.hour()
    }
}

/// A clock prints as the time of day, such as `14:00`.
impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.hour(), self.0 % HOUR)
    }
}
