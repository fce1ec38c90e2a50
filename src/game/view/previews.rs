//! A command's cost, its odds, and where they come from.

use std::fmt::Display;

use super::View;
use crate::{
    dice::{Check, Edge, Goal},
    english::capitalised,
    game::{Command, Task, table::Trial},
};

#[derive(Debug, Clone, Default)]
pub struct Preview {
    /// "Forage".
    pub title: String,
    /// "9 mi · 52%".
    pub brief: String,
    pub about: String,
    pub figures: Vec<(&'static str, String)>,
    /// Where the figures come from.
    pub reasons: Vec<String>,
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

    /// All on one line, for a terminal.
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

/// "2-in-6", "d20+2 for 13 or more".
pub(super) fn terms(check: Check) -> String {
    let modifier = if check.modifier.0 == 0 { String::new() } else { check.modifier.to_string() };
    let dice = check.dice.short();
    let edge = match check.edge {
        Edge::NONE => "",
        Edge(1..) => " with advantage",
        _ => " with disadvantage",
    };
    match check.goal {
        Goal::AtMost(most) if dice == "d6" => format!("{most}-in-6{edge}"),
        Goal::AtMost(most) => format!("{dice}{modifier} for {most} or less{edge}"),
        Goal::AtLeast(least) => format!("{dice}{modifier} for {least} or more{edge}"),
    }
}

/// "Wren 2-in-6, the rest 1-in-6".
pub(super) fn who_rolls(trial: &Trial) -> String {
    let Some(worst) = trial.0.iter().map(|(_, check)| *check).min_by_key(|check| check.chance()) else {
        return String::new();
    };
    let better = trial.0.iter().filter(|(_, check)| *check != worst);
    let mut parts: Vec<_> = better.map(|(who, check)| format!("{who} {}", terms(*check))).collect();
    parts.push(format!("{} {}", if parts.is_empty() { "each" } else { "the rest" }, terms(worst)));
    parts.join(", ")
}

impl View<'_> {
    pub fn preview(&self, command: &Command) -> Preview {
        if let Some(preview) = self.preview_advancement(command).or_else(|| self.preview_below(command)) {
            return preview;
        }
        let rules = &self.content().rules;
        let preview = match *command {
            Command::Move(toward) => {
                let to = self.layout().neighbour(self.at(), toward).unwrap_or(self.at());
                Preview::new(format!("{toward} to {}", self.place(to)), "", "")
            }
            Command::Travel(to) => return self.preview_journey(to),
            Command::Task(Task::Navigate) if self.journey().lost => {
                Preview::new("Navigate", "", "One try at finding the way.")
            }
            Command::Task(task) => Preview::new(
                task,
                "",
                match task {
                    Task::Navigate => "Take bearings, so that the next move cannot go astray.".into(),
                    Task::Scout => "Learn the terrain of the six hexes round about.".into(),
                    Task::Search => "Find whatever is hidden here, or prove that nothing is.".into(),
                    Task::Forage => format!("Each who succeeds finds {} rations.", rules.wilderness.forage),
                    Task::Hunt => format!(
                        "A kill gives {} rations, but a hunt rolls twice for encounters.",
                        rules.wilderness.hunt
                    ),
                    Task::Track => "Follow tracks to what made them, or a hex nearer its lair.".into(),
                },
            ),
            Command::FindWay => Preview::new("Find the way", "", "One try, for a turn and the hex's miles."),
            Command::Cross => self.preview_hazard(),
            Command::Decree(crate::game::Fiat::Settle { cleared: true }) => {
                Preview::new("The lair is cleared", "", "Its dwellers no longer roam.")
            }
            Command::Decree(_) => Preview::new("It is settled", "", "The turn goes on."),
            Command::Raid => {
                let dwellers =
                    self.survey.lair().and_then(|site| site.lair.as_ref()).map(|id| &self.content().creatures[id]);
                let about = dwellers.map(|kind| {
                    format!(
                        "The party cannot be surprised. Beat the {} and the hoard is free. {}",
                        kind.plural, kind.about
                    )
                });
                Preview::new("Enter the lair", "", about.unwrap_or_default())
            }
            Command::Camp => {
                // A party that dawn would find unslept lies in for a turn more.
                let (to_dawn, fatigue) = (self.clock().hours_to_dawn(), self.fatigue());
                let unslept = (!fatigue.slept_today || fatigue.exhausted) && !fatigue.half_rested;
                let hours = format!("{} hours", if unslept { to_dawn.max(8) } else { to_dawn });
                Preview::new(
                    "Camp",
                    hours,
                    "Rest until dawn. Eight unbroken hours heal a hit die and restore spells, once a day.",
                )
            }
            Command::Rest => Preview::new(
                "Rest",
                "8 hours",
                "Sleep now. Eight unbroken hours heal a hit die and restore spells, once a day.",
            ),
            Command::March => {
                let more = format!("+{} mi", self.pace().miles.0 / 2);
                return Preview::new("Forced march", more, "Half as many miles again today, and none at all tomorrow.");
            }
            Command::Buy(ref wares) => return self.preview_purchase(wares),
            Command::Handle(thing, handling) => return self.preview_errand(thing, handling),
            Command::Name(..) => return Preview::new("Name it", "", "A thing with a name goes to an heir."),
            Command::Study(ref spell) => return self.preview_study(spell),
            Command::LeaveGold(gold) => {
                return Preview::new(format!("Leave {gold}"), "", "It stays here until it is fetched.");
            }
            Command::Rank(_, rank) => {
                return Preview::new(
                    format!("To place {rank}"),
                    "",
                    "The first two start a fight in front, and the rest behind them in pairs.",
                );
            }
            Command::KeepWatch(_, keeps) => {
                let about = "Watches go round in marching order. Sleepers roll for surprise at a disadvantage.";
                return Preview::new(if keeps { "Keep watch" } else { "Excuse from watch" }, "", about);
            }
            Command::Choose(choice) => return self.preview_choice(choice),
            Command::Accept(quest) => return self.preview_quest(quest),
            Command::Service(ref service) => return self.preview_service(service),
            Command::Succeed(seat, ref successor) => return self.preview_succession(seat, successor),
            Command::Dismiss(who) => return self.preview_dismissal(who),
            Command::Close(sequel) => {
                return Preview::new(sequel.to_string().replace('-', " "), "", sequel.meaning());
            }
            Command::Aside(ref aside) => return Preview::new(aside, "", ""),
            _ => return self.preview_in_encounter(command),
        };
        self.action_of(command).map_or(preview.clone(), |action| self.with_forecast(preview, action))
    }
}
