//! The cost and the rolls of an action. The odds that are shown are these checks' own.

use super::{Action, Guide, Lore, Survey, Task};
use crate::{
    content::{ClassSkill, Condition, Harm, Miles, Skill, Terrain, WayKind},
    dice::{Chance, Check, DiceExpr, Edge, Goal, InSix},
    game::table::Trial,
    region::HexNumber,
};

const FLIGHT: Miles = Miles(6);

pub struct Forecast {
    pub miles: Miles,
    pub footing: Footing,
    pub task: Option<Trial>,
    /// Success on this is a failure to pass the hazard.
    pub mishap: Option<Check>,
    pub encounter_rolls: u8,
}

/// The risk of becoming lost, or of staying so.
pub enum Footing {
    Safe(Safeguard),
    /// Lost if `stray` comes up and all the navigators then fail.
    Risky {
        stray: Check,
        navigators: Trial,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Safeguard {
    Way(WayKind),
    Landmark,
    Bearings,
    Settlement,
    Spell,
    Guide,
    /// The action is not one that can lose the way.
    NoRisk,
}

impl Footing {
    pub fn chance_lost(&self) -> Chance {
        match self {
            Self::Safe(_) => Chance::NEVER,
            Self::Risky { stray, navigators } => stray.chance().and(navigators.chance().opposite()),
        }
    }
}

impl Survey<'_> {
    pub fn forecast(&self, action: Action) -> Forecast {
        let (at, lost) = (self.journey.at, self.journey.lost);
        let here = self.setting.terrain(at);
        let miles = match action {
            Action::Move(to) => self.miles_to_enter(self.setting.terrain(to), self.way(at, to)),
            Action::Task(_) => here.miles + self.weather.extra_miles,
            Action::Cross => {
                let grade = self.hazard(at).map(|hazard| self.content().hazards[hazard].grade);
                grade.map_or(Miles(0), |grade| self.content().rules.hazard_miles(grade)) + self.weather.extra_miles
            }
            Action::Raid | Action::Rest | Action::Linger(_) => Miles(0),
        };
        let safeguard = match action {
            Action::Move(to) => self.guide_to(to),
            Action::Task(Task::Navigate) if lost => self.is_sheltered(at).then_some(Safeguard::Settlement),
            Action::Task(_) if lost => Some(Safeguard::NoRisk),
            Action::Task(Task::Navigate) | Action::Cross | Action::Raid | Action::Rest | Action::Linger(_) => {
                Some(Safeguard::NoRisk)
            }
            Action::Task(_) => self.is_sheltered(at).then_some(Safeguard::Settlement),
        };
        let guided = self.enjoys(Condition::Guided) || self.enjoys(Condition::Flying);
        let safeguard = safeguard.or(guided.then_some(Safeguard::Spell));
        let knows = |guide: &&Guide| {
            self.setting.region.layout.distance(guide.home, at) <= self.content().rules.towns.guide_knows.into()
        };
        let safeguard = safeguard.or(self.journey.guide.as_ref().filter(knows).map(|_| Safeguard::Guide));
        let risky = || Footing::Risky {
            stray: Check::in_six(self.difficulty()),
            navigators: self.trial(Skill::Navigating, Edge::NONE),
        };
        let task = match action {
            Action::Task(Task::Navigate) => None,
            Action::Task(Task::Scout) if here.vantage && self.weather.clear => None,
            Action::Task(task @ (Task::Forage | Task::Hunt)) => {
                Some(self.trial(task.skill(), Edge::DISADVANTAGE.when(here.barren)))
            }
            Action::Task(task) => Some(self.trial(task.skill(), Edge::NONE)),
            _ => None,
        };
        Forecast {
            miles,
            footing: safeguard.map_or_else(risky, Footing::Safe),
            task,
            mishap: (action == Action::Cross).then(|| Check::in_six(self.difficulty())),
            encounter_rolls: match action {
                Action::Raid | Action::Linger(_) => 0,
                Action::Rest if self.enjoys(Condition::Sheltered) => 0,
                Action::Task(Task::Hunt) => 2,
                _ => 1,
            },
        }
    }

    pub fn miles_to_enter(&self, terrain: &Terrain, way: Option<WayKind>) -> Miles {
        if self.enjoys(Condition::Flying) {
            return FLIGHT.min(terrain.miles) + self.weather.extra_miles;
        }
        self.content().rules.miles_to_enter(terrain, way) + self.weather.extra_miles
    }

    /// The class skill that gives a second chance at the hazard here, with who rolls it.
    pub fn hazard_rescue(&self) -> (ClassSkill, &Trial) {
        match self.hazard(self.journey.at).map(|hazard| &self.content().hazards[hazard].harm) {
            Some(Harm::Injury { .. }) => (ClassSkill::Climb, &self.skills.climbers),
            _ => (ClassSkill::Tightrope, &self.skills.rope_walkers),
        }
    }

    /// That of the hex the party is in.
    pub fn difficulty(&self) -> InSix {
        InSix((self.setting.terrain(self.journey.at).difficulty.0 + u8::from(self.weather.blinding)).min(5))
    }

    pub fn encounter_check(&self, terrain: &Terrain, at: HexNumber) -> Check {
        let by_day = if self.clock.watch().is_dark() { 0 } else { self.content().rules.encounters.danger_by_day };
        let peace = if self.chart.pacified.contains(&at) { self.content().rules.encounters.pacified } else { 0 };
        Check::new(DiceExpr::D20, Goal::AtMost(terrain.danger.saturating_add(by_day).saturating_sub(peace).into()))
    }

    /// The roll for something to break in on quiet work, where anything could.
    pub fn interruption(&self) -> Option<Check> {
        let safe = self.is_sheltered(self.journey.at) || self.enjoys(Condition::Sheltered);
        (!safe).then(|| self.encounter_check(self.setting.terrain(self.journey.at), self.journey.at))
    }

    fn trial(&self, skill: Skill, edge: Edge) -> Trial {
        let check = |odds| {
            Check::in_six(odds)
                .with(edge + self.fatigue.edge() + Edge::ADVANTAGE.when(self.enjoys(Condition::Keen(skill))))
        };
        Trial(self.skills.members.iter().map(|(who, odds)| (who.clone(), check(odds[skill as usize]))).collect())
    }

    fn guide_to(&self, to: HexNumber) -> Option<Safeguard> {
        let layout = self.setting.region.layout;
        let nearer = |landmark| layout.distance(to, landmark) < layout.distance(self.journey.at, landmark);
        let way = self.way(self.journey.at, to).map(Safeguard::Way);
        way.or_else(|| self.landmarks_in_sight().any(nearer).then_some(Safeguard::Landmark))
            .or(self.journey.bearings.then_some(Safeguard::Bearings))
    }

    fn landmarks_in_sight(&self) -> impl Iterator<Item = HexNumber> {
        let range = if self.weather.blinding { 0 } else { self.content().rules.wilderness.landmarks_seen_within };
        self.setting.region.layout.within(self.journey.at, range.into()).filter(|&hex| {
            let mut sites = self.setting.region.sites(hex).iter();
            sites.any(|site| site.is_landmark(self.content()) && self.chart.lore(hex, site) >= Some(Lore::Sighted))
        })
    }
}
