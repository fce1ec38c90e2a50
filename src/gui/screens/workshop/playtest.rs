//! The play-test panel. The runs go on in the background, and the figures fill in.

use std::{
    sync::Arc,
    thread::{self, JoinHandle},
    time::Duration,
};

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Id, Modal, Sense, Ui, vec2};
use strum::VariantArray;

use super::survival_chart;
use crate::{
    content::Options,
    english::{capitalised, counted, listed},
    game::Scenario,
    gui::{
        panels::journal::{self, JournalView},
        session::region_editor::RegionEditor,
        theme::{self, ALERT, BLUE, Face, GOLD, MUTED, PARCHMENT},
        widgets::{
            button::Button,
            fields::{button, buttons, number_field, toggle},
            forms::{caption, choice_buttons},
            text::{heading, paint_line, remark},
        },
    },
    journal::Journal,
    playtest::{
        Estimate, MOST_DAYS, MOST_RUNS, Mark, Measure, Playtest, PlaytestSettings, Report, StartingParty, Style,
        TaskSet,
    },
    region::HexNumber,
};

const REFRESH: Duration = Duration::from_millis(250);
const MAX_UNTESTED_LISTED: usize = 30;

#[derive(Clone, Copy, PartialEq)]
struct TestSettings {
    brief: PlaytestSettings,
    level: u8,
}

struct RunningTest {
    settings: TestSettings,
    /// This is the revision of the draft that is being tested.
    revision: u64,
    was_stocked: bool,
    playtest: Arc<Playtest>,
    worker: JoinHandle<()>,
    report: Report,
}

impl Drop for RunningTest {
    fn drop(&mut self) {
        self.playtest.stop();
    }
}

#[derive(Resource)]
pub struct PlaytestTab {
    settings: TestSettings,
    is_setting_up: bool,
    heat: Mark,
    test: Option<RunningTest>,
    /// This is the report of a test with the same settings, from before the last edit.
    earlier: Option<Report>,
    open_run: Option<(u32, Journal, JournalView)>,
}

impl Default for PlaytestTab {
    fn default() -> Self {
        let settings = TestSettings {
            brief: PlaytestSettings {
                runs: 500,
                days: 30,
                style: Style::Cautious,
                to: None,
                seed: 1,
                without: TaskSet::NONE,
                just_closes: false,
            },
            level: 2,
        };
        Self { settings, is_setting_up: true, heat: Mark::Died, test: None, earlier: None, open_run: None }
    }
}

impl PlaytestTab {
    /// Returns a hex's colour on the heat map, and its share of the runs.
    pub fn shade(&self, at: HexNumber) -> Option<(Color32, String)> {
        let report = &self.test.as_ref()?.report;
        let marked = report.marked(self.heat)?;
        let runs = *marked.get(&at)? as f32;
        let most = *marked.values().max()? as f32;
        let percent = 100.0 * runs / report.runs as f32;
        let hot =
            if self.heat == Mark::Visited { Color32::from_rgb(20, 70, 170) } else { Color32::from_rgb(215, 25, 15) };
        let cool = if self.heat == Mark::Visited { BLUE } else { GOLD };
        Some((
            cool.lerp_to_gamma(hot, runs / most),
            if percent < 1.0 { "<1%".into() } else { format!("{percent:.0}%") },
        ))
    }
}

fn begin(editor: &RegionEditor, tab: &mut PlaytestTab) -> Result<(), String> {
    let draft = &editor.draft;
    let settings = tab.settings;
    let revision = draft.revision();
    let usual = draft.content().rules.options;
    // The ready-made party is already about level 2, so that setting leaves it unchanged.
    let departure =
        StartingParty::Premade(Options { level: Some(settings.level).filter(|&level| level != 2), ..usual });
    let playtest = Arc::new(Playtest::new(
        settings.brief,
        Scenario::new(draft.region().clone(), draft.base(), settings.brief.seed).stocked(),
        departure,
    )?);
    let running = playtest.clone();
    let report = playtest.report();
    match tab.test.replace(RunningTest {
        settings,
        revision,
        was_stocked: draft.region().stock,
        playtest,
        worker: thread::spawn(move || running.run(|| {})),
        report,
    }) {
        Some(last) if last.settings != settings => tab.earlier = None,
        Some(last) if last.revision != revision => tab.earlier = Some(last.report.clone()),
        _ => {}
    }
    tab.is_setting_up = false;
    Ok(())
}

fn set_up(ui: &mut Ui, TestSettings { brief, level }: &mut TestSettings, chosen: HexNumber) {
    remark(ui, "A bot plays the region many times over, by the full rules, knowing only what a player would.");
    choice_buttons(
        ui,
        3,
        30.0,
        &mut brief.style,
        Style::VARIANTS.iter().map(|&style| (style, capitalised(&style.to_string()))),
    );
    number_field(ui, "The party's level", level, 1..=14);
    number_field(ui, "Days, at most", &mut brief.days, 1..=MOST_DAYS);
    number_field(ui, "Runs", &mut brief.runs, 1..=MOST_RUNS);
    let mut is_a_journey = brief.to.is_some();
    toggle(ui, &format!("To the chosen hex, {chosen}"), &mut is_a_journey, ui.available_width());
    brief.to = is_a_journey.then_some(chosen);
}

fn figure(ui: &mut Ui, measure: Measure, now: Estimate, before: Option<Estimate>) {
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 17.0), Sense::hover());
    let at = |share: f32| row.left_center() + vec2(row.width() * share, 0.0);
    let (aside, has_moved) = match before {
        Some(before) => (format!("was {}", measure.written(before.value)), !before.overlaps(now)),
        None => (format!("{}–{}", measure.written(now.low).trim_end_matches('%'), measure.written(now.high)), false),
    };
    paint_line(
        ui.painter(),
        at(0.0),
        Align2::LEFT_CENTER,
        &measure.to_string(),
        (Face::Sans, 15.0, MUTED),
        row.width() * 0.5,
    );
    paint_line(
        ui.painter(),
        at(0.68),
        Align2::RIGHT_CENTER,
        &measure.written(now.value),
        (Face::SansBold, 16.0, if has_moved { GOLD } else { PARCHMENT }),
        row.width() * 0.2,
    );
    paint_line(
        ui.painter(),
        at(1.0),
        Align2::RIGHT_CENTER,
        &aside,
        (if has_moved { Face::SansBold } else { Face::Sans }, 13.0, if has_moved { GOLD } else { MUTED }),
        row.width() * 0.3,
    );
}

/// Returns a hex that the GM wants to see.
fn show_report(ui: &mut Ui, report: &Report, earlier: Option<&Report>) -> Option<HexNumber> {
    survival_chart::chart(ui, report, earlier);
    for (&measure, &now) in &report.figures {
        figure(ui, measure, now, earlier.and_then(|earlier| earlier.figures.get(&measure).copied()));
    }
    remark(
        ui,
        if earlier.is_some() {
            "Against the test before your last edit. A change in bold is more than chance."
        } else {
            "Each with its 95% interval."
        },
    );
    if let Some(causes) = report.chief_causes() {
        ui.label(Face::Prose.text(causes, 16.0, PARCHMENT));
    }
    let hex_to_show = report.warnings.iter().filter(|warning| {
        ui.label(Face::Prose.text(&warning.text, 16.0, ALERT));
        button(ui, &format!("Show {}", warning.hex))
    });
    let hex_to_show = hex_to_show.last().map(|warning| warning.hex);
    if !report.untested.is_empty() {
        let (some, rest) = report.untested.split_at(report.untested.len().min(MAX_UNTESTED_LISTED));
        let hexes: Vec<_> = some
            .iter()
            .map(ToString::to_string)
            .chain((!rest.is_empty()).then(|| format!("{} more", rest.len())))
            .collect();
        remark(ui, &format!("Only prose, and so not tested: {}.", listed(&hexes)));
    }
    hex_to_show
}

fn show_run_journal(ui: &Ui, tab: &mut PlaytestTab) -> Option<()> {
    let (mut number, mut journal, mut journal_view) = tab.open_run.take()?;
    let test = tab.test.as_ref()?;
    let modal = Modal::new(Id::new("run")).frame(theme::card().inner_margin(16)).show(ui.ctx(), |ui| {
        ui.set_width(620.0);
        ui.set_height(ui.ctx().viewport_rect().height() - 110.0);
        heading(ui, if test.report.worst_run == Some(number) { "The worst run" } else { "One of the runs" });
        if number_field(ui, "Run", &mut number, 1..=test.settings.brief.runs) {
            journal = test.playtest.journal_of(number);
            journal_view = JournalView::new(Default::default());
        }
        let is_done = button(ui, "Close");
        journal::show_pages(ui, &journal, &mut journal_view);
        is_done
    });
    tab.open_run = (!modal.inner && !modal.should_close()).then_some((number, journal, journal_view));
    Some(())
}

pub fn show(ui: &mut Ui, editor: &mut RegionEditor, tab: &mut PlaytestTab) {
    let revision = editor.draft.revision();
    let is_running = tab.test.as_ref().is_some_and(|test| !test.worker.is_finished());
    if is_running {
        ui.ctx().request_repaint_after(REFRESH);
    }
    for test in tab.test.iter_mut().filter(|test| test.playtest.tally().runs != test.report.runs) {
        test.report = test.playtest.report();
    }
    if tab.is_setting_up {
        set_up(ui, &mut tab.settings, editor.selected);
    }
    let (progress, is_stale) = tab.test.as_ref().map_or((String::new(), true), |test| match test.report.runs {
        runs if is_running => (format!("{runs} of {}", test.settings.brief.runs), false),
        _ if test.revision != revision => ("the map has changed".into(), true),
        runs => (counted(runs, "run", "runs"), false),
    });
    let main = Button {
        brief: &progress,
        highlighted: is_stale || tab.is_setting_up,
        ..Button::new(if is_running { "Stop" } else { "Play-test it" })
    };
    let settings = format!("{}, level {}", tab.settings.brief.style, tab.settings.level);
    let [go, change] = if tab.is_setting_up {
        [buttons(ui, [main])[0], false]
    } else {
        buttons(ui, [main, Button { brief: &settings, ..Button::new("Change…") }])
    };
    tab.is_setting_up |= change;
    let mut hex_to_show = None;
    if let Some(test) = tab.test.as_ref().filter(|test| test.report.runs > 0) {
        caption(ui, "On the map, the share of runs with");
        choice_buttons(
            ui,
            3,
            28.0,
            &mut tab.heat,
            [(Mark::Visited, "A visit"), (Mark::Died, "A death"), (Mark::Lost, "Way lost")]
                .map(|(mark, name)| (mark, name.into())),
        );
        if test.was_stocked {
            remark(
                ui,
                "Blank hexes were stocked for the test, as for a campaign. Stock them yourself to see what is in them.",
            );
        }
        hex_to_show = show_report(ui, &test.report, tab.earlier.as_ref());
        if let Some(worst) = test.report.worst_run.filter(|_| button(ui, "Read the worst run")) {
            tab.open_run = Some((worst, test.playtest.journal_of(worst), JournalView::new(Default::default())));
        }
    }
    show_run_journal(ui, tab);
    if go && is_running {
        if let Some(test) = &tab.test {
            test.playtest.stop();
        }
    } else if go {
        let outcome = begin(editor, tab);
        editor.report(outcome);
        ui.ctx().request_repaint();
    }
    if let Some(at) = hex_to_show {
        editor.go_to(at);
    }
}
