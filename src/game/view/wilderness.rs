//! What each task would be for, in this hex and at this moment.

use super::party_view::View;
use crate::{
    dice::Chance,
    game::{
        model::{Task, TurnAction},
        rules::{
            country::areas,
            wilderness::{getting_lost, scouting},
        },
    },
    region::HexNumber,
};

/// Food is short under this many days of it.
const SHORT_OF_FOOD: u32 = 3;

impl View<'_> {
    /// Counts the hexes where a lead could be, which a successful scout from here would settle.
    pub fn hexes_to_rule_out(&self) -> usize {
        let travel = self.travel();
        let is_possible = |&hex: &HexNumber| {
            travel.map.areas.values().any(|area| areas::could_be(hex, area, travel.map, travel.scenario))
        };
        self.layout().within(self.at(), scouting::signs_seen_within(&travel)).filter(is_possible).count()
    }

    /// There are tracks here that go toward a place which the party is seeking.
    pub fn has_tracks_to_a_lead(&self) -> bool {
        let lair = self.state.journey.tracks.as_ref().and_then(|tracks| tracks.lair.as_ref());
        lair.is_some_and(|lair| self.state.map.areas.contains_key(&lair.0))
    }

    pub fn chance_of_getting_lost(&self, to: HexNumber) -> Chance {
        getting_lost::risk(&self.travel(), TurnAction::Move(to)).chance()
    }

    /// Gives the worst chance of getting lost on a move from here.
    pub fn worst_chance_of_getting_lost(&self) -> Chance {
        self.layout()
            .neighbours(self.at())
            .into_iter()
            .map(|to| self.chance_of_getting_lost(to))
            .max()
            .unwrap_or(Chance::NEVER)
    }

    /// The task has a plain use just now.
    pub fn is_task_called_for(&self, task: Task) -> bool {
        match task {
            Task::Navigate => {
                !self.is_lost() && self.weather().clear && self.worst_chance_of_getting_lost().percent() >= 15
            }
            Task::Scout => self.hexes_to_rule_out() >= 2,
            Task::Search => self.hex(self.at()).is_some_and(|hex| hex.hinted),
            Task::Forage => self.days_of_food() < SHORT_OF_FOOD || self.supplies.dressings == 0 && !self.is_in_town(),
            Task::Hunt => self.days_of_food() < SHORT_OF_FOOD,
            Task::Track => self.has_tracks_to_a_lead(),
        }
    }
}
