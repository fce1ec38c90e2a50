//! This module adds up the results of all runs. Its memory use grows with the map and the days, but not with the number
//! of runs.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{Mark, estimate::Ratio, run::RunRecord};
use crate::{game::Closing, region::HexNumber};

/// This counts, for each day, the runs in which something happened on that day.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct ByDay(BTreeMap<u32, u32>);

impl ByDay {
    fn add(&mut self, day: Option<u32>) {
        if let Some(day) = day {
            *self.0.entry(day).or_default() += 1;
        }
    }

    pub fn counts(&self) -> impl Iterator<Item = (u32, u32)> + Clone {
        self.0.iter().map(|(&day, &runs)| (day, runs))
    }

    pub fn by(&self, day: u32) -> u32 {
        self.0.range(..=day).map(|(_, runs)| runs).sum()
    }

    pub fn total(&self) -> u32 {
        self.by(u32::MAX)
    }
}

/// The worst run sorts first. Runs are compared by whether they stalled, whether the party was lost, the most deaths,
/// the earliest end and the least experience, in that order.
type Severity = (Reverse<(bool, bool, usize)>, u32, u32);

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Tally {
    pub runs: u32,
    pub stalled: u32,
    pub came_back: u32,
    pub party_lost: ByDay,
    pub threat_ended: ByDay,
    pub first_death: ByDay,
    pub first_level: ByDay,
    pub arrived: ByDay,
    pub days: Ratio,
    pub days_to_arrive: Ratio,
    pub deaths: Ratio,
    pub turns_lost: Ratio,
    pub days_hungry: Ratio,
    pub dull_days: Ratio,
    pub fights: Ratio,
    pub rounds: Ratio,
    pub fights_with_a_stake: Ratio,
    pub treasure: Ratio,
    pub xp: Ratio,
    pub xp_from_feats: Ratio,
    pub gold_spent: Ratio,
    pub home_fell: ByDay,
    /// These count only the runs that were won.
    pub day_won: Ratio,
    pub levels_gained: Ratio,
    pub longest_wait_for_a_level: Ratio,
    /// This counts the runs that left each mark on each hex.
    pub marks: BTreeMap<(HexNumber, Mark), u32>,
    pub deaths_by_place_and_cause: BTreeMap<(HexNumber, String), u32>,
    worst: Option<(Severity, u32)>,
}

impl Tally {
    pub fn add(&mut self, number: u32, run: RunRecord) {
        let is_lost = run.closing == Some(Closing::Lost);
        let severity = ((Reverse((run.stalled, is_lost, run.deaths.len())), run.days, run.xp), number);
        self.worst = Some(self.worst.map_or(severity, |worst| worst.min(severity)));
        self.runs += 1;
        self.stalled += u32::from(run.stalled);
        self.came_back += u32::from(run.came_back);
        self.party_lost.add(is_lost.then_some(run.days));
        self.threat_ended.add((run.closing == Some(Closing::Won)).then_some(run.days));
        self.first_death.add(run.first_death);
        self.first_level.add(run.first_level);
        self.arrived.add(run.arrived);
        self.days.add(run.days, 1);
        self.days_to_arrive.add(run.arrived.unwrap_or(0), run.arrived.is_some().into());
        self.deaths.add(run.deaths.len() as u32, 1);
        self.turns_lost.add(run.turns_lost, run.turns_awake);
        self.days_hungry.add(run.days_hungry, 1);
        self.dull_days.add(run.dull_days, run.days_of_travel);
        self.fights.add(run.fights, 1);
        self.rounds.add(run.rounds, run.fights);
        self.fights_with_a_stake.add(run.stakes, run.fights);
        self.treasure.add(run.treasure.0, 1);
        self.xp.add(run.xp, 1);
        self.xp_from_feats.add(run.xp_from_feats, run.xp);
        self.gold_spent.add(run.gold_spent.min(run.gold_won).0, run.gold_won.0);
        self.home_fell.add((run.closing == Some(Closing::Fallen)).then_some(run.days));
        let won = u32::from(run.closing == Some(Closing::Won));
        self.day_won.add(won * run.days, won);
        self.levels_gained.add(won * run.levels_gained, won * 100);
        self.longest_wait_for_a_level.add(won * run.longest_wait_for_a_level, won);
        for mark in run.marks {
            *self.marks.entry(mark).or_default() += 1;
        }
        for death in run.deaths {
            *self.deaths_by_place_and_cause.entry(death).or_default() += 1;
        }
    }

    pub fn worst_run(&self) -> Option<u32> {
        self.worst.map(|worst| worst.1)
    }

    /// Returns the hexes that have this mark, with the most often marked first.
    pub fn hexes_by(&self, mark: Mark) -> Vec<(HexNumber, u32)> {
        let mut hexes: Vec<_> =
            self.marks.iter().filter(|entry| entry.0.1 == mark).map(|(&(at, _), &runs)| (at, runs)).collect();
        hexes.sort_by_key(|&(_, runs)| Reverse(runs));
        hexes
    }

    /// Returns the causes of death in one hex, or in all hexes, with the deadliest first.
    pub fn causes(&self, only: Option<HexNumber>) -> Vec<(&str, u32)> {
        let mut causes = BTreeMap::<&str, u32>::new();
        for ((_, cause), dead) in
            self.deaths_by_place_and_cause.iter().filter(|death| only.is_none_or(|at| death.0.0 == at))
        {
            *causes.entry(cause).or_default() += dead;
        }
        let mut causes: Vec<_> = causes.into_iter().collect();
        causes.sort_by_key(|&(_, dead)| Reverse(dead));
        causes
    }
}
