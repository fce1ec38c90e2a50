//! The measures of the journal and the scenes that are in `docs/figures.md`.

use std::collections::BTreeSet;

use rayon::prelude::*;

use crate::{
    content::{Content, Happening, Id, Pronouns},
    english::split_sentences,
    game::{Campaign, Event, Legacy, Scenario, SceneSource, StoryEvent},
    journal::{Journal, JournalForm},
    playtest::{Bot, Style},
    worldgen::{Size, generate},
};

const MOST_DAYS: u32 = 250;
const MOST_COMMANDS: u32 = 100_000;
const DAYS_A_MONTH: u32 = 30;
const LATE_FROM_DAY: u32 = 21;
const LONG_SENTENCE_WORDS: usize = 8;

/// What one campaign of the bot's had to tell.
#[derive(Default)]
pub struct Story {
    /// It has the prose of each month.
    months: Vec<String>,
    scenes_seen: BTreeSet<Id<Happening>>,
    /// These count the scenes after day 20: all of them, those that are not a place's own, and those that follow from something.
    pub late_scenes: u32,
    pub late_happenings: u32,
    pub late_recalls: u32,
}

fn long_sentences(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(split_sentences).filter(|sentence| sentence.split_whitespace().count() >= LONG_SENTENCE_WORDS)
}

fn generated(seed: u64, preset: &str) -> Scenario {
    let content = Content::built_in();
    let recipe = &content.generation.presets[&Id::from(preset)];
    Scenario::new(generate(seed, Size::USUAL, recipe, &content, &mut |_| {}).into(), &content, seed)
}

impl Story {
    fn play(scenario: Scenario, style: Style, legacy: Legacy, is_narrated: bool) -> Self {
        let (seed, options) = (scenario.seed, scenario.content.rules.options);
        let (mut campaign, mut events) = Campaign::begin(scenario, options);
        campaign.inherit(legacy);
        let mut bot = Bot::new(style, None, seed, &campaign.view());
        let (mut story, mut journal) = (Self::default(), Journal::default());
        for _ in 0..MOST_COMMANDS {
            if is_narrated {
                journal.record(&events, campaign.scenario(), JournalForm::Account);
            }
            let view = campaign.view();
            let day = view.clock().day();
            for event in &events {
                bot.observe(event, &view);
                if let Event::Story(StoryEvent::SceneOpened(source, cast)) = event {
                    story.note(source, cast.follows().is_some(), day);
                }
            }
            story.scenes_seen.extend(view.open_happening().cloned());
            let command = bot.decide(&view).filter(|_| !view.is_over() && day <= MOST_DAYS);
            let Some(happened) = command.and_then(|command| campaign.submit(&command).ok()) else { break };
            events = happened;
        }
        let month_of = |heading: &str| {
            heading.strip_prefix("Day ").and_then(|day| day.parse().ok()).map(|day: u32| (day - 1) / DAYS_A_MONTH)
        };
        let months = journal.entries.chunk_by(|one, other| month_of(&one.heading) == month_of(&other.heading));
        story.months =
            months.map(|entries| Journal { entries: entries.into(), ..Journal::default() }.to_text(false)).collect();
        story
    }

    fn note(&mut self, source: &SceneSource, recalls: bool, day: u32) {
        let happening = if let SceneSource::Happening(id) = source { Some(id.clone()) } else { None };
        if day >= LATE_FROM_DAY {
            self.late_scenes += 1;
            self.late_happenings += u32::from(happening.is_some());
            self.late_recalls += u32::from(recalls);
        }
        self.scenes_seen.extend(happening);
    }

    /// The cautious bot plays a new region, knowing of any `earlier` campaign as a player who gives no seed would.
    pub fn told(seed: u64, preset: &str, earlier: Option<&Self>) -> Self {
        let scenes_seen = earlier.map(|story| story.scenes_seen.clone()).unwrap_or_default();
        Self::play(generated(seed, preset), Style::Cautious, Legacy { scenes_seen, veterans: Vec::new() }, true)
    }

    pub fn words_in_each_month(&self) -> impl Iterator<Item = usize> {
        self.months.iter().map(|month| month.split_whitespace().count())
    }

    /// Gives the long sentences that come twice in one month.
    pub fn repeats(&self) -> impl Iterator<Item = &str> {
        self.months.iter().flat_map(|month| {
            let mut said = BTreeSet::new();
            long_sentences(month).filter(move |&sentence| !said.insert(sentence))
        })
    }

    fn sentences(&self) -> BTreeSet<&str> {
        self.months.iter().flat_map(|month| long_sentences(month)).collect()
    }

    /// Gives the long sentences that the other has too, and how many there are in all.
    pub fn shared_with<'a>(&'a self, other: &Self) -> (Vec<&'a str>, usize) {
        let (own, others) = (self.sentences(), other.sentences());
        (own.iter().copied().filter(|sentence| others.contains(sentence)).collect(), own.len())
    }
}

/// Gives the scenes that none of so many campaigns reaches, and how many scenes there are. One in ten is on a shipped region and
/// the rest on new ones. One in four has an earlier company's survivor to meet.
pub fn unreached_scenes(campaigns: u64, presets: &[&str]) -> (Vec<String>, usize) {
    let content = Content::built_in();
    let shipped = crate::files::shipped_maps(&content).expect("the shipped maps are sound");
    let each = (0..campaigns).into_par_iter().flat_map_iter(|seed| {
        let veterans = Vec::from_iter((seed % 4 == 0).then(|| ("Maud".to_owned(), Pronouns::She)));
        let style =
            [Style::Cautious, Style::Cautious, Style::Bold, Style::Explorer, Style::Cautious][seed as usize % 5];
        let scenario = match shipped.get(seed as usize % 31) {
            Some(map) => Scenario::new(map.region.clone(), &content, seed).stocked(),
            None => generated(seed, presets[seed as usize % presets.len()]),
        };
        Story::play(scenario, style, Legacy { veterans, ..Legacy::default() }, false).scenes_seen
    });
    let reached: BTreeSet<_> = each.collect();
    let all: Vec<_> = content.happenings.iter().map(|(id, _)| id).collect();
    (all.iter().filter(|id| !reached.contains(**id)).map(ToString::to_string).collect(), all.len())
}
