//! A command's cost, its odds, and where they come from.

use std::fmt::Display;

use crate::{
    dice::{Advantage, Chance, Check, Goal},
    english::capitalised,
    game::{
        model::{ActorId, GroupCheck},
        view::View,
    },
};

#[derive(Debug, Clone, Default)]
pub struct Preview {
    /// It is a button's title, such as "Forage".
    pub title: String,
    /// It is a button's small print, such as "9 mi · 52%".
    pub brief: String,
    pub about: String,
    pub figures: Vec<(&'static str, String)>,
    /// These say where the figures come from.
    pub reasons: Vec<String>,
}

/// A number on a sheet, or something else that is known, with its explanation.
pub struct Fact {
    pub name: String,
    pub value: String,
    pub why: String,
}

impl Preview {
    pub(super) fn new(title: impl Display, brief: impl Display, about: impl Display) -> Self {
        Self {
            title: capitalised(&title.to_string()),
            brief: brief.to_string(),
            about: about.to_string(),
            ..Self::default()
        }
    }

    pub(super) fn figure(&mut self, name: &'static str, value: impl Display) {
        self.figures.push((name, value.to_string()));
    }

    /// Adds a chance both as a figure and to the end of the brief.
    pub(super) fn add_chance(&mut self, name: &'static str, chance: Chance) {
        self.figure(name, chance);
        self.brief = if self.brief.is_empty() { chance.to_string() } else { format!("{} · {chance}", self.brief) };
    }

    pub(super) fn with_roll(mut self, name: &'static str, check: Check) -> Self {
        self.add_chance(name, check.chance());
        self.reasons.push(format!("Roll {}.", terms(check)));
        self
    }

    /// Gives it all on one line, for a terminal.
    pub fn label(&self) -> String {
        let figures: Vec<_> =
            self.figures.iter().map(|(name, value)| format!("{} {value}", name.to_lowercase())).collect();
        match (figures.is_empty(), self.brief.is_empty()) {
            (true, true) => self.title.clone(),
            (true, false) => format!("{}: {}", self.title, self.brief),
            _ => format!("{}: {}", self.title, figures.join("; ")),
        }
    }
}

/// Gives a roll in words, such as "2-in-6" or "d20+2 for 13 or more".
pub(super) fn terms(check: Check) -> String {
    let modifier = if check.modifier.0 == 0 { String::new() } else { check.modifier.to_string() };
    let dice = check.dice.short();
    let edge = match check.edge {
        Advantage::NONE => "",
        Advantage(1..) => " with advantage",
        _ => " with disadvantage",
    };
    match check.goal {
        Goal::AtMost(most) if dice == "d6" => format!("{most}-in-6{edge}"),
        Goal::AtMost(most) => format!("{dice}{modifier} for {most} or less{edge}"),
        Goal::AtLeast(least) => format!("{dice}{modifier} for {least} or more{edge}"),
    }
}

/// Gives a group's rolls in words, such as "Wren 2-in-6, the rest 1-in-6".
pub(super) fn who_rolls(group: &GroupCheck) -> String {
    let Some(worst) = group.0.iter().map(|(_, check)| *check).min_by_key(|check| check.chance()) else {
        return String::new();
    };
    let better = group.0.iter().filter(|(_, check)| *check != worst);
    let mut parts: Vec<_> = better.map(|(who, check)| format!("{who} {}", terms(*check))).collect();
    parts.push(format!("{} {}", if parts.is_empty() { "each" } else { "the rest" }, terms(worst)));
    parts.join(", ")
}

pub(super) fn name_of<'a>(view: &View<'a>, who: ActorId) -> &'a str {
    view.actors.get(who).map_or("nobody", |actor| actor.name)
}
