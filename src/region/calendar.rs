//! A GM's own calendar. With no months, the days are only counted.

use serde::{Deserialize, Serialize};

use crate::content::Season;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Calendar {
    pub months: Vec<Month>,
    /// The first of these is the campaign's first day.
    pub weekdays: Vec<String>,
    pub moons: Vec<Moon>,
    pub events: Vec<DatedEvent>,
    pub first_day: Date,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Month {
    pub name: String,
    pub days: u16,
    pub season: Season,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Moon {
    pub name: String,
    pub days: u16,
    /// It is full on this day of the campaign.
    pub full_on: u16,
}

/// Only the GM is told of it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DatedEvent {
    pub text: String,
    pub month: u8,
    pub day: u16,
    /// Without one, it comes every year.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub year: Option<i32>,
}

/// Months and days are counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Date {
    pub year: i32,
    pub month: u8,
    pub day: u16,
}

impl Default for Date {
    fn default() -> Self {
        Self { year: 1, month: 1, day: 1 }
    }
}

impl Moon {
    /// It is full and new for one day each.
    pub fn phase(&self, day: u32) -> &'static str {
        let cycle = i64::from(self.days);
        match (i64::from(day) - i64::from(self.full_on)).rem_euclid(cycle) {
            0 => "full",
            age if age == cycle / 2 => "new",
            age if age < cycle / 2 => "waning",
            _ => "waxing",
        }
    }
}

impl Calendar {
    pub const MOST_OF_EACH: usize = 100;

    pub fn is_unused(&self) -> bool {
        *self == Self::default()
    }

    /// Gives the date of a day of the campaign, whose first is day 1.
    pub fn date(&self, day: u32) -> Option<Date> {
        let length = |months: &[Month]| months.iter().map(|month| u32::from(month.days)).sum::<u32>();
        let before =
            length(self.months.get(..usize::from(self.first_day.month) - 1)?) + u32::from(self.first_day.day) - 1;
        let passed = before + day - 1;
        let year = self.first_day.year.saturating_add_unsigned(passed.checked_div(length(&self.months))?);
        let mut left = passed % length(&self.months);
        self.months.iter().zip(1..).find_map(|(month, number)| match left.checked_sub(month.days.into()) {
            Some(rest) => {
                left = rest;
                None
            }
            None => Some(Date { year, month: number, day: left as u16 + 1 }),
        })
    }

    fn month_of(&self, date: Date) -> &Month {
        &self.months[usize::from(date.month) - 1]
    }

    pub fn season(&self, day: u32) -> Option<Season> {
        self.date(day).map(|date| self.month_of(date).season)
    }

    /// Gives such as "Market, 3 Frost 412", or "Day 3".
    pub fn name_of(&self, day: u32) -> String {
        let date = self.date(day).map(|date| format!("{} {} {}", date.day, self.month_of(date).name, date.year));
        let date = date.unwrap_or_else(|| format!("Day {day}"));
        match (day as usize - 1).checked_rem(self.weekdays.len()) {
            Some(weekday) => format!("{}, {date}", self.weekdays[weekday]),
            None => date,
        }
    }

    pub fn moons_on(&self, day: u32) -> impl Iterator<Item = String> {
        self.moons.iter().map(move |moon| format!("{} {}", moon.name, moon.phase(day)))
    }

    pub fn events_on(&self, day: u32) -> impl Iterator<Item = &str> {
        let today = self.date(day);
        let is_today = move |event: &&DatedEvent| {
            today.is_some_and(|today| {
                (event.month, event.day, event.year.unwrap_or(today.year)) == (today.month, today.day, today.year)
            })
        };
        self.events.iter().filter(is_today).map(|event| event.text.as_str())
    }

    fn has(&self, month: u8, day: u16) -> bool {
        let month = usize::from(month).checked_sub(1).and_then(|place| self.months.get(place));
        month.is_some_and(|month| (1..=month.days).contains(&day))
    }

    pub fn check(&self) -> Result<(), String> {
        if [self.months.len(), self.weekdays.len(), self.moons.len()]
            .into_iter()
            .any(|count| count > Self::MOST_OF_EACH)
        {
            return Err(format!("a calendar may have at most {} months, weekdays and moons", Self::MOST_OF_EACH));
        }
        if self.months.iter().any(|month| month.days == 0) || self.moons.iter().any(|moon| moon.days < 2) {
            return Err("a month needs a day, and a moon two".into());
        }
        let Date { month, day, .. } = self.first_day;
        if !self.has(month, day) && (!self.months.is_empty() || (month, day) != (1, 1)) {
            return Err(format!("play begins on day {day} of month {month}, which the calendar does not have"));
        }
        match self.events.iter().find(|event| !self.has(event.month, event.day)) {
            Some(DatedEvent { text, month, day, .. }) => {
                Err(format!("“{text}” is on day {day} of month {month}, which the calendar does not have"))
            }
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_run_through_months_and_years_from_the_first_day() {
        let calendar: Calendar = ron::from_str(
            r#"(months: [(name: "Thaw", days: 10, season: Spring), (name: "Rime", days: 5, season: Winter)],
            weekdays: ["Work", "Rest"], moons: [(name: "Pale", days: 8, full_on: 3)], first_day: (year: 40, month: 2, day: 4),
            events: [(text: "Fair", month: 1, day: 1), (text: "Comet", month: 1, day: 1, year: Some(42))])"#,
        )
        .unwrap();
        assert_eq!(calendar.check(), Ok(()));
        assert_eq!(
            [1, 2, 3].map(|day| calendar.name_of(day)),
            ["Work, 4 Rime 40", "Rest, 5 Rime 40", "Work, 1 Thaw 41"]
        );
        assert_eq!([2, 3].map(|day| calendar.season(day)), [Some(Season::Winter), Some(Season::Spring)]);
        assert_eq!(
            [3, 18].map(|day| calendar.events_on(day).collect::<Vec<_>>()),
            [vec!["Fair"], vec!["Fair", "Comet"]]
        );
        assert_eq!(
            [1, 3, 4, 7, 11].map(|day| calendar.moons[0].phase(day)),
            ["waxing", "full", "waning", "new", "full"]
        );
    }
}
