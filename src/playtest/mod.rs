//! In a play-test, a bot plays a region many times, with the same commands and view as a player.

mod bot;
mod estimate;
#[cfg(test)]
mod journal_tests;
mod report;
mod run;
mod tally;
#[cfg(test)]
mod tests;
mod warnings;

use std::sync::{
    Mutex, MutexGuard, OnceLock, PoisonError,
    atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
};

#[cfg(any(test, feature = "internals"))]
pub use bot::Bot;
pub use bot::{Style, TaskSet};
pub use estimate::Estimate;
pub use report::{Measure, Report};
pub use run::Mark;
use run::RunRecord;
pub use tally::Tally;

use crate::{
    content::Options,
    game::{Campaign, Event, Scenario, Snapshot},
    journal::{Journal, JournalForm},
    region::HexNumber,
};

pub const MOST_RUNS: u32 = 1_000_000;
pub const MOST_DAYS: u32 = 3650;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PlaytestSettings {
    pub runs: u32,
    pub days: u32,
    pub style: Style,
    /// If this is set, the bot travels to this hex and back instead of following leads.
    pub to: Option<HexNumber>,
    pub seed: u64,
    /// The bot never takes these tasks.
    pub without: TaskSet,
    /// The bot leaves every fight to "fight on".
    pub just_closes: bool,
}

pub enum StartingParty {
    Premade(Options),
    Saved(Box<Snapshot>),
}

pub struct Playtest {
    pub brief: PlaytestSettings,
    pub scenario: Scenario,
    departure: StartingParty,
    begun: AtomicU32,
    stopped: AtomicBool,
    tally: Mutex<Tally>,
    /// This caches the warnings about the map itself, and the hexes that have only prose.
    of_the_map: OnceLock<(Vec<warnings::Warning>, Vec<HexNumber>)>,
}

impl Playtest {
    pub fn new(brief: PlaytestSettings, scenario: Scenario, departure: StartingParty) -> Result<Self, String> {
        if let Some(to) = brief.to.filter(|&to| scenario.region.ground.get(to).is_none()) {
            return Err(format!("hex {to} is not on the map"));
        }
        Ok(Self {
            brief,
            scenario,
            departure,
            begun: AtomicU32::new(0),
            stopped: AtomicBool::new(false),
            tally: Mutex::default(),
            of_the_map: OnceLock::new(),
        })
    }

    /// Plays on every core until all the runs are finished or the play-test is stopped.
    pub fn run(&self, after_each: impl Fn() + Sync) {
        rayon::broadcast(|_| {
            let mut campaign = self.campaign();
            let numbers = std::iter::repeat_with(|| self.begun.fetch_add(1, Relaxed) + 1);
            for number in numbers.take_while(|&number| number <= self.brief.runs && !self.stopped.load(Relaxed)) {
                let record = self.play(&mut campaign, number, |_, _| {});
                self.tally().add(number, record);
                after_each();
            }
        });
    }

    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    pub fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Replays one run and returns its journal. Runs are numbered from 1.
    pub fn journal_of(&self, number: u32) -> Journal {
        let mut journal = Journal::default();
        self.play(&mut self.campaign(), number, |events, scenario| {
            drop(journal.record(events, scenario, JournalForm::Account))
        });
        journal
    }

    fn campaign(&self) -> Campaign {
        match &self.departure {
            &StartingParty::Premade(options) => Campaign::begin(self.scenario.clone(), options).0,
            StartingParty::Saved(moment) => Campaign::resume(self.scenario.clone(), (**moment).clone()),
        }
    }

    fn play(&self, campaign: &mut Campaign, number: u32, mut on_events: impl FnMut(&[Event], &Scenario)) -> RunRecord {
        // The seed is multiplied so that play-tests with consecutive seeds share no runs.
        let seed = self.brief.seed.wrapping_mul(MOST_RUNS.into()).wrapping_add(number.into());
        match &self.departure {
            &StartingParty::Premade(options) => on_events(&campaign.begin_again(seed, options), campaign.scenario()),
            StartingParty::Saved(moment) => campaign.restore((**moment).clone().with_dice_from(seed)),
        }
        run::play(campaign, &self.brief, seed, on_events)
    }
}
