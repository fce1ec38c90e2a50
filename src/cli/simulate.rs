//! This module implements `sixmile simulate`.

use std::{
    io::{self, Write},
    path::PathBuf,
    sync::Arc,
};

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
    value_parser,
};
use indicatif::ProgressBar;
use strum::VariantArray;

use super::{Failure, KeyArgs, fresh_seed, tell, terminal::printable};
use crate::{
    content::{Content, Options},
    files::{self, Opened},
    game::{Scenario, Task},
    playtest::{MOST_DAYS, MOST_RUNS, Playtest, PlaytestSettings, StartingParty, Style, TaskSet},
    region::HexNumber,
    source::FileError,
};

#[derive(Args)]
pub struct SimulateArgs {
    /// A map, or a save whose party goes on from where it is
    #[arg(value_name = "MAP or SAVE")]
    file: PathBuf,
    #[command(flatten)]
    keys: KeyArgs,
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..=i64::from(MOST_RUNS)))]
    runs: u32,
    /// The longest that a run lasts
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = value_parser!(u32).range(1..=i64::from(MOST_DAYS)))]
    days: u32,
    /// Start the ready-made party at this level
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=20))]
    level: Option<u8>,
    #[arg(long, default_value_t, value_parser = PossibleValuesParser::new(["cautious", "bold", "explorer", "rush"]).try_map(|style| style.parse::<Style>()))]
    style: Style,
    /// Forbid the bot a task; navigate forbids only taking bearings
    #[arg(long, value_name = "TASK", value_parser = PossibleValuesParser::new(Task::VARIANTS.iter().map(<&str>::from)).try_map(|task| task.parse::<Task>()))]
    without: Vec<Task>,
    /// Leave every fight to "fight on", in place of playing it well
    #[arg(long)]
    just_close: bool,
    /// The threat has no clock
    #[arg(long)]
    sandbox: bool,
    /// Go there and back, in place of following leads
    #[arg(long, value_name = "HEX", allow_hyphen_values = true)]
    to: Option<HexNumber>,
    /// The same seed gives the same report
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// Print the journal of this run, in place of the report
    #[arg(long, value_name = "RUN", requires = "seed", conflicts_with = "json", value_parser = value_parser!(u32).range(1..=i64::from(MOST_RUNS)))]
    journal: Option<u32>,
    /// With --journal, add the rolls and the details that the account passes over
    #[arg(long, requires = "journal")]
    dice: bool,
}

impl SimulateArgs {
    fn playtest(&self, content: &Arc<Content>) -> Result<Playtest, FileError> {
        let &Self { runs, days, style, to, level, .. } = self;
        let refusal = |cause: &str| FileError::at(&self.file, cause);
        let brief = PlaytestSettings {
            runs,
            days,
            style,
            to,
            without: TaskSet::of(&self.without),
            just_closes: self.just_close,
            seed: self.seed.unwrap_or_else(fresh_seed),
        };
        let (scenario, departure) = match files::open_with_keys(&self.file, &self.keys.paths, content)? {
            Opened::Map(map) => {
                tell(map.report.notes());
                let options = Options {
                    level: level.or(content.rules.options.level),
                    sandbox: self.sandbox || content.rules.options.sandbox,
                    ..content.rules.options
                };
                (Scenario::new(map.region, content, brief.seed).stocked(), StartingParty::Premade(options))
            }
            Opened::Save(_) if self.sandbox => {
                return Err(refusal("a save brings its own options, so --sandbox cannot apply"));
            }
            Opened::Save(_) if level.is_some() => {
                return Err(refusal("a save brings its own party, so --level cannot apply"));
            }
            Opened::Save(game) if game.campaign.view().gm_table().is_some() => {
                return Err(refusal("this party is on paper, so the bot cannot play it; give its region"));
            }
            Opened::Save(game) if game.campaign.view().is_over() => return Err(refusal("this campaign has ended")),
            Opened::Save(game) => {
                (game.campaign.scenario().clone(), StartingParty::Saved(game.campaign.snapshot().into()))
            }
        };
        Playtest::new(brief, scenario, departure).map_err(|cause| refusal(&cause))
    }

    pub fn run(&self, content: &Arc<Content>) -> Result<(), Failure> {
        let playtest = Arc::new(self.playtest(content)?);
        let text = if let Some(run) = self.journal {
            playtest.journal_of(run).to_text(self.dice)
        } else {
            let progress = ProgressBar::new(self.runs.into());
            let to_stop = playtest.clone();
            // If this fails, an interrupt ends the program as it usually would.
            _ = ctrlc::set_handler(move || to_stop.stop());
            playtest.run(|| progress.inc(1));
            progress.finish_and_clear();
            if self.json {
                serde_json::to_string(&playtest.report()).map_err(io::Error::from)?
            } else {
                playtest.report().to_string()
            }
        };
        Ok(writeln!(io::stdout(), "{}", printable(&text))?)
    }
}
