//! When a line is true. A line in a list may begin with tags, as in "[summer autumn] Brambles are in fruit."

use serde::Deserialize;
use strum::VariantArray;

use super::weather::Season;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Climate {
    #[default]
    Mild,
    Hot,
    Cold,
}

/// Where and when a line would be said.
#[derive(Debug, Clone, Copy)]
pub struct Surroundings {
    pub is_dark: bool,
    pub season: Season,
    pub climate: Climate,
    pub is_wet: bool,
}

/// In each list any will do, and an empty list asks nothing.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Truth {
    is_dark: Vec<bool>,
    seasons: Vec<Season>,
    climates: Vec<Climate>,
    is_wet: Vec<bool>,
}

impl Truth {
    /// Brackets that hold anything but tags are part of the line.
    pub(super) fn split_from(line: String) -> (String, Self) {
        let tagged = line.strip_prefix('[').and_then(|rest| rest.split_once("] "));
        let parsed = tagged.and_then(|(tags, text)| Some((text.to_owned(), Self::of_tags(tags)?)));
        parsed.unwrap_or((line, Self::default()))
    }

    fn of_tags(tags: &str) -> Option<Self> {
        let mut truth = Self::default();
        for tag in tags.split(' ') {
            match (tag, Season::VARIANTS.iter().find(|season| season.to_string() == tag)) {
                ("day" | "night", _) => truth.is_dark.push(tag == "night"),
                ("dry" | "wet", _) => truth.is_wet.push(tag == "wet"),
                (_, Some(&season)) => truth.seasons.push(season),
                _ => truth.climates.push(*Climate::VARIANTS.iter().find(|climate| climate.to_string() == tag)?),
            }
        }
        Some(truth)
    }

    pub fn holds_in(&self, now: Surroundings) -> bool {
        fn allows<T: PartialEq>(any: &[T], actual: T) -> bool {
            any.is_empty() || any.contains(&actual)
        }
        allows(&self.is_dark, now.is_dark)
            && allows(&self.seasons, now.season)
            && allows(&self.climates, now.climate)
            && allows(&self.is_wet, now.is_wet)
    }
}
