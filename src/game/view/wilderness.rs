//! What each task would be for, in this hex and at this moment.

use super::{actors::KnownActor, party_view::View};
use crate::{
    dice::Chance,
    game::{
        model::{Strand, Task, TurnAction},
        rules::{
            common::game_state::GameState,
            country::{areas, last_fight},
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

    /// Counts the leads that bearings taken here would narrow.
    pub fn leads_to_plot(&self) -> usize {
        areas::to_plot_from(self.at(), self.state.map, self.state.scenario).len()
    }

    /// There are tracks here that go toward a place which the party is seeking.
    pub fn has_tracks_to_a_lead(&self) -> bool {
        let lair = self.state.journey.tracks.as_ref().and_then(|tracks| tracks.lair.as_ref());
        let map = self.state.map;
        let is_a_stronghold = |at| self.strongholds().any(|place| place == at) && !map.tracked.contains(&at);
        lair.is_some_and(|lair| map.areas.contains_key(&lair.0) || is_a_stronghold(lair.0))
    }

    /// Gives the places that the threat or a lieutenant holds, of those that the party can point to.
    fn strongholds(&self) -> impl Iterator<Item = HexNumber> {
        let GameState { scenario, map, .. } = self.state;
        let trail = scenario.region.threat.as_ref().map(|threat| threat.trail());
        let strands = last_fight::strands(self.threat_state(), map, scenario).into_iter();
        let held = strands.filter_map(move |(strand, is_cut)| match strand {
            Strand::Lieutenant(clue) if !is_cut => Some(trail?[clue]),
            Strand::Relic if !self.threat_state().is_ended => Some(trail?[3]),
            _ => None,
        });
        held.filter(|at| !map.areas.contains_key(at))
    }

    /// A successful scout from here would let the party surprise the threat or a lieutenant.
    pub fn has_a_stronghold_to_scout(&self) -> bool {
        let is_near = |at| self.layout().distance(self.at(), at) <= 1;
        let is_in_the_offing =
            self.state.scenario.region.threat.iter().any(|threat| threat.trail().into_iter().any(is_near));
        is_in_the_offing && self.strongholds().any(|at| is_near(at) && !self.state.map.surveyed.contains(&at))
    }

    /// A successful scout would let the party surprise those who hold this hex.
    pub fn has_a_camp_to_scout(&self) -> bool {
        scouting::has_a_camp_to_look_over(&self.travel()) && !self.threat_state().on_guard.contains(&self.at())
    }

    /// Someone is hurt, and fresh food would help.
    pub fn wants_fresh_food(&self) -> bool {
        let is_badly_hurt = |member: &KnownActor| 4 * member.health.hit_points.now < 3 * member.health.hit_points.most;
        !self.fatigue().has_fresh_food && !self.is_in_town() && self.actors.living_party().any(is_badly_hurt)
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
                !self.is_lost()
                    && !self.weather().hides_the_country()
                    && (self.leads_to_plot() > 0 || self.worst_chance_of_getting_lost().percent() >= 10)
            }
            Task::Scout => {
                self.hexes_to_rule_out() >= 2 || self.has_a_stronghold_to_scout() || self.has_a_camp_to_scout()
            }
            Task::Search => self.hex(self.at()).is_some_and(|hex| hex.hinted),
            Task::Forage | Task::Hunt if self.wants_fresh_food() => true,
            Task::Forage => self.days_of_food() < SHORT_OF_FOOD || self.supplies.dressings == 0 && !self.is_in_town(),
            Task::Hunt => self.days_of_food() < SHORT_OF_FOOD,
            Task::Track => self.has_tracks_to_a_lead(),
        }
    }
}
