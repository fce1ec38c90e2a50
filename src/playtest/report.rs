//! The figures of a play-test, as a table or as JSON.

use std::{collections::BTreeMap, fmt};

use serde::Serialize;
use strum::VariantArray;

use super::{
    Estimate, Mark, Playtest, PlaytestSettings, Style, Tally,
    warnings::{self, Warning},
};
use crate::{
    english::{capitalised, counted, listed},
    region::HexNumber,
};

const CAUSES_LISTED: usize = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    #[strum(to_string = "Gets there")]
    Arrived,
    #[strum(to_string = "Days to get there")]
    DaysToArrive,
    #[strum(to_string = "Gets there and back")]
    CameBack,
    #[strum(to_string = "The party survives")]
    Survived,
    #[strum(to_string = "Someone dies")]
    AnyDeath,
    Deaths,
    #[strum(to_string = "Days taken")]
    Days,
    #[strum(to_string = "Waking turns lost")]
    TurnsLost,
    #[strum(to_string = "Days hungry")]
    DaysHungry,
    #[strum(to_string = "Dull days of travel")]
    DullDays,
    Fights,
    #[strum(to_string = "Rounds in a fight")]
    Rounds,
    #[strum(to_string = "Fights with a stake")]
    FightsWithAStake,
    #[strum(to_string = "Treasure home, gp")]
    Treasure,
    #[strum(to_string = "XP each")]
    Xp,
    #[strum(to_string = "First new level, day")]
    FirstLevel,
    #[strum(to_string = "The threat is ended")]
    ThreatEnded,
    #[strum(to_string = "Ended on day")]
    DayWon,
    #[strum(to_string = "Home falls")]
    HomeFell,
    #[strum(to_string = "Levels in a win")]
    LevelsGained,
    #[strum(to_string = "Most days to a level")]
    LongestWaitForALevel,
    #[strum(to_string = "XP from feats")]
    XpFromFeats,
    #[strum(to_string = "Gold spent, of won")]
    GoldSpent,
}

impl Measure {
    pub fn of(self, tally: &Tally, brief: &PlaytestSettings) -> Option<Estimate> {
        let share = |hits| Estimate::share(hits, tally.runs);
        match self {
            Self::Arrived => brief.to.and(share(tally.arrived.total())),
            Self::DaysToArrive => tally.days_to_arrive.estimate(),
            Self::CameBack => brief.to.and(share(tally.came_back)),
            Self::Survived => share(tally.runs - tally.party_lost.total()),
            Self::AnyDeath => share(tally.first_death.total()),
            Self::Deaths => tally.deaths.estimate(),
            Self::Days => tally.days.estimate(),
            Self::TurnsLost => tally.turns_lost.estimate(),
            Self::DaysHungry => tally.days_hungry.estimate(),
            Self::DullDays => tally.dull_days.estimate(),
            Self::Fights => tally.fights.estimate(),
            Self::Rounds => tally.rounds.estimate(),
            Self::FightsWithAStake => tally.fights_with_a_stake.estimate(),
            Self::Treasure => tally.treasure.estimate(),
            Self::DayWon => tally.day_won.estimate(),
            Self::HomeFell => share(tally.home_fell.total()).filter(|_| brief.to.is_none()),
            Self::LevelsGained => tally.levels_gained.estimate(),
            Self::LongestWaitForALevel => tally.longest_wait_for_a_level.estimate(),
            Self::XpFromFeats => tally.xp_from_feats.estimate(),
            Self::GoldSpent => tally.gold_spent.estimate(),
            Self::Xp => tally.xp.estimate(),
            Self::FirstLevel => Estimate::median(tally.first_level.counts(), tally.runs),
            Self::ThreatEnded => share(tally.threat_ended.total()).filter(|_| brief.to.is_none()),
        }
    }

    pub fn written(self, value: f64) -> String {
        match self {
            Self::Arrived
            | Self::CameBack
            | Self::FightsWithAStake
            | Self::Survived
            | Self::AnyDeath
            | Self::TurnsLost
            | Self::DullDays
            | Self::HomeFell
            | Self::XpFromFeats
            | Self::GoldSpent
            | Self::ThreatEnded => format!("{:.1}%", 100.0 * value),
            Self::Treasure | Self::Xp | Self::FirstLevel => format!("{value:.0}"),
            Self::Deaths => format!("{value:.2}"),
            _ => format!("{value:.1}"),
        }
    }
}

#[derive(Debug, Clone, Serialize)]
pub struct Cause {
    pub cause: String,
    pub deaths: u32,
}

#[derive(Debug, Clone, Serialize)]
pub struct Report {
    region: String,
    style: Style,
    seed: u64,
    days: u32,
    to: Option<HexNumber>,
    pub runs: u32,
    runs_asked: u32,
    stalled: u32,
    pub figures: BTreeMap<Measure, Estimate>,
    /// For the end of each day, this gives the share of runs with anyone alive, and the share with nobody dead.
    pub survival_by_day: Vec<[f64; 2]>,
    pub causes_of_death: Vec<Cause>,
    pub warnings: Vec<Warning>,
    pub untested: Vec<HexNumber>,
    pub worst_run: Option<u32>,
    /// For each mark, this counts the runs that left it on each hex.
    hexes: BTreeMap<Mark, BTreeMap<HexNumber, u32>>,
}

impl Playtest {
    /// Returns a report on the runs played so far.
    pub fn report(&self) -> Report {
        let tally = self.tally().clone();
        let brief = &self.brief;
        let (faults, untested) = self
            .of_the_map
            .get_or_init(|| (warnings::of_the_map(&self.scenario), warnings::only_prose(&self.scenario)))
            .clone();
        let spared = |stricken: u32| 1.0 - f64::from(stricken) / f64::from(tally.runs.max(1));
        let mut hexes = BTreeMap::<_, BTreeMap<_, _>>::new();
        for (&(at, mark), &runs) in &tally.marks {
            hexes.entry(mark).or_default().insert(at, runs);
        }
        Report {
            region: self.scenario.region.name.clone(),
            style: brief.style,
            seed: brief.seed,
            days: brief.days,
            to: brief.to,
            runs: tally.runs,
            runs_asked: brief.runs,
            stalled: tally.stalled,
            figures: Measure::VARIANTS
                .iter()
                .filter_map(|&measure| Some((measure, measure.of(&tally, brief)?)))
                .collect(),
            survival_by_day: (1..=brief.days)
                .map(|day| [&tally.party_lost, &tally.first_death].map(|ends| spared(ends.by(day))))
                .collect(),
            causes_of_death: tally
                .causes(None)
                .into_iter()
                .map(|(cause, deaths)| Cause { cause: cause.into(), deaths })
                .collect(),
            warnings: warnings::of_the_runs(&tally, brief, &self.scenario).into_iter().chain(faults).collect(),
            untested,
            worst_run: tally.worst_run(),
            hexes,
        }
    }
}

impl Report {
    /// Returns a list such as "wolves 31%, …", or `None` if nobody died.
    pub fn chief_causes(&self) -> Option<String> {
        let all: u32 = self.causes_of_death.iter().map(|cause| cause.deaths).sum();
        let each = self
            .causes_of_death
            .iter()
            .take(CAUSES_LISTED)
            .map(|Cause { cause, deaths }| format!("{cause} {:.0}%", 100.0 * f64::from(*deaths) / f64::from(all)));
        (all > 0).then(|| format!("Causes of death: {}.", each.collect::<Vec<_>>().join(", ")))
    }

    pub fn marked(&self, mark: Mark) -> Option<&BTreeMap<HexNumber, u32>> {
        self.hexes.get(&mark)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { region, style, seed, runs, runs_asked, .. } = self;
        let journey = self.to.map(|to| format!(", to {to} and back")).unwrap_or_default();
        writeln!(
            f,
            "{}: {} of up to {}, {style}{journey}, seed {seed}",
            capitalised(region),
            counted(*runs, "run", "runs"),
            counted(self.days, "day", "days")
        )?;
        if runs < runs_asked {
            writeln!(f, "It was stopped short of the {runs_asked} that were asked for.")?;
        }
        writeln!(f, "\n{:32}  95% interval", "")?;
        for (measure, estimate) in &self.figures {
            let [value, low, high] =
                [estimate.value, estimate.low, estimate.high].map(|figure| measure.written(figure));
            writeln!(f, "{measure:22}{value:>10}  {low} to {high}")?;
        }
        let untested =
            (!self.untested.is_empty()).then(|| format!("Only prose, and so not tested: {}.", listed(&self.untested)));
        let worst = self
            .worst_run
            .map(|run| format!("The worst run was number {run}. To read it, add: --seed {seed} --journal {run}"));
        let warnings = self.warnings.iter().map(|warning| format!("Warning: {}", warning.text));
        self.chief_causes()
            .into_iter()
            .chain(warnings)
            .chain(untested)
            .chain(worst)
            .try_for_each(|line| write!(f, "\n{line}"))
    }
}
