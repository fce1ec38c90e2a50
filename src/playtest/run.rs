//! This module plays one run with the bot, and records what happens in it.

use crate::game::StakeState;
use std::collections::BTreeSet;

use super::{PlaytestSettings, bot::Bot};
use crate::{
    content::Gold,
    game::{
        Campaign, CharacterEvent, Closing, CombatEvent, DungeonEvent, EncounterEvent, Event, ItemEvent, Life, Scenario,
        StoryEvent, TurnAction, View, WildernessEvent, XpSource,
    },
    region::HexNumber,
};

/// A run has stalled if this many commands pass without the clock moving.
const LONGEST_STANDSTILL: u32 = 2000;
/// This many days of travel in a row with nothing met or found count as a dull stretch.
pub const DULL_STRETCH_DAYS: u32 = 3;

/// A mark is something that happened in a hex, and that a heat map can show.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Visited,
    Died,
    Lost,
    Hungry,
    /// A dull stretch of travel ended in the hex.
    Dull,
}

#[derive(Debug, Clone, Default)]
pub struct RunRecord {
    pub days: u32,
    pub closing: Option<Closing>,
    pub stalled: bool,
    /// This field and the next two give the day on which each thing first happened, counted from the start of the run.
    pub first_death: Option<u32>,
    pub first_level: Option<u32>,
    pub arrived: Option<u32>,
    pub came_back: bool,
    /// Each death is recorded with its hex and its cause.
    pub deaths: Vec<(HexNumber, String)>,
    pub marks: BTreeSet<(HexNumber, Mark)>,
    pub turns_awake: u32,
    pub turns_lost: u32,
    pub days_hungry: u32,
    pub days_of_travel: u32,
    pub dull_days: u32,
    pub fights: u32,
    pub rounds: u32,
    pub stakes: u32,
    pub treasure: Gold,
    /// This is the experience that one character earned.
    pub xp: u32,
    /// This much of it came from feats.
    pub xp_from_feats: u32,
    /// This is the rise in the characters' mean level, in hundredths.
    pub levels_gained: u32,
    pub longest_wait_for_a_level: u32,
    pub gold_won: Gold,
    pub gold_spent: Gold,
}

/// This builds a run's record from its events.
#[derive(Default)]
struct RunRecorder {
    record: RunRecord,
    /// A death at this moment would be attributed to this cause.
    cause_of_death: String,
    dead: usize,
    was_lost: bool,
    has_travelled: bool,
    day_was_eventful: bool,
    dull_in_a_row: u32,
    gold: Gold,
    first_levels: u32,
    day_of_last_level: u32,
}

/// Gives the characters' mean level, in hundredths.
fn mean_level(view: &View) -> u32 {
    100 * view.actors.seats().map(|seat| seat.stats.level).sum::<u32>() / view.actors.seats().count().max(1) as u32
}

fn count_the_dead(view: &View) -> usize {
    view.actors.seats().filter(|seat| matches!(seat.health.life, Life::Dead(_))).count()
}

fn is_eventful(event: &Event) -> bool {
    matches!(
        event,
        Event::Encounter(EncounterEvent::Met { .. })
            | Event::Encounter(EncounterEvent::Signs(_))
            | Event::Wilderness(WildernessEvent::SiteFound { .. })
            | Event::Wilderness(WildernessEvent::Described { text: Some(_), .. })
            | Event::Wilderness(WildernessEvent::SiteHinted(_))
            | Event::Wilderness(WildernessEvent::LairFound { .. })
            | Event::Wilderness(WildernessEvent::HazardMet(_))
            | Event::Story(StoryEvent::SceneOpened(..))
            | Event::Encounter(EncounterEvent::TableEntry(_))
            | Event::Dungeon(DungeonEvent::WentBelow { .. })
            | Event::Story(StoryEvent::Clue { .. })
            | Event::Story(StoryEvent::RumourHeard { .. })
            | Event::Story(StoryEvent::RumourAstray { .. })
            | Event::Story(StoryEvent::QuestAchieved(_))
    )
}

fn cause_of_death_in(event: &Event, view: &View) -> Option<String> {
    let content = view.content();
    Some(match event {
        Event::Encounter(EncounterEvent::Met { creature, .. }) => content.creatures[creature].plural.clone(),
        Event::Wilderness(WildernessEvent::HazardFailed(hazard)) => content.hazards[hazard].name.clone(),
        Event::Dungeon(DungeonEvent::TrapSprung { trap, .. }) => content.traps[trap].name.clone(),
        Event::Wilderness(WildernessEvent::Starving { .. }) => "hunger".into(),
        Event::Dungeon(DungeonEvent::Retreated { clean: false }) => "a failed retreat".into(),
        Event::Dungeon(DungeonEvent::Slipped { .. }) => "a fall".into(),
        Event::Story(StoryEvent::Chose { .. }) => "a risk taken".into(),
        _ => return None,
    })
}

impl RunRecorder {
    fn end_day(&mut self, at: HexNumber) {
        let has_travelled = std::mem::take(&mut self.has_travelled);
        let is_dull = !std::mem::take(&mut self.day_was_eventful);
        self.dull_in_a_row = if is_dull { self.dull_in_a_row + u32::from(has_travelled) } else { 0 };
        self.record.days_of_travel += u32::from(has_travelled);
        self.record.dull_days += u32::from(has_travelled && is_dull);
        self.record.marks.extend((self.dull_in_a_row >= DULL_STRETCH_DAYS).then_some((at, Mark::Dull)));
    }

    fn note(&mut self, event: &Event, view: &View, day: u32) {
        self.day_was_eventful |= is_eventful(event);
        if let Some(cause_of_death) = cause_of_death_in(event, view) {
            self.cause_of_death = cause_of_death;
        }
        let record = &mut self.record;
        let at = view.at();
        match *event {
            Event::Wilderness(WildernessEvent::TurnBegan { action, .. })
                if !matches!(action, TurnAction::Rest | TurnAction::SmallJobs(_)) =>
            {
                record.turns_awake += 1;
                record.turns_lost += u32::from(self.was_lost);
                self.has_travelled |= matches!(action, TurnAction::Move(_));
            }
            Event::Wilderness(WildernessEvent::BecameLost(_)) => {
                record.turns_lost += 1;
                record.marks.insert((at, Mark::Lost));
            }
            Event::Wilderness(WildernessEvent::Moved { .. }) => {
                self.day_was_eventful |= view.is_in_town();
                record.marks.insert((at, Mark::Visited));
            }
            Event::Wilderness(WildernessEvent::Hungry) => {
                record.days_hungry += 1;
                record.marks.insert((at, Mark::Hungry));
            }
            Event::Wilderness(WildernessEvent::DayBegan(_)) => self.end_day(at),
            Event::Combat(CombatEvent::StakeChanged { state: StakeState::Open, .. }) => record.stakes += 1,
            Event::Combat(CombatEvent::RoundBegan(round)) => {
                (record.fights, record.rounds) = (record.fights + u32::from(round == 1), record.rounds + 1)
            }
            Event::Character(CharacterEvent::FightExperience(share)) => record.xp = record.xp.saturating_add(share),
            Event::Character(CharacterEvent::Earned { source, share }) => {
                record.xp = record.xp.saturating_add(share);
                match source {
                    XpSource::Treasure(gold) => record.treasure += gold,
                    XpSource::Works(_) => {}
                    XpSource::Feat(_) => record.xp_from_feats = record.xp_from_feats.saturating_add(share),
                }
            }
            Event::Character(CharacterEvent::Advanced { .. }) => {
                record.first_level = record.first_level.or(Some(day));
                self.day_of_last_level = day;
            }
            Event::Item(ItemEvent::Paid(price)) | Event::Wilderness(WildernessEvent::BoughtMeals(price)) => {
                record.gold_spent += price
            }
            _ => {}
        }
    }

    fn record_state(&mut self, view: &View, day: u32) {
        let dead = count_the_dead(view);
        let gold = view.supplies.gold;
        self.record.gold_won += gold - std::mem::replace(&mut self.gold, gold);
        self.record.levels_gained = mean_level(view).saturating_sub(self.first_levels);
        self.record.longest_wait_for_a_level =
            self.record.longest_wait_for_a_level.max(day.saturating_sub(self.day_of_last_level));
        let record = &mut self.record;
        for _ in std::mem::replace(&mut self.dead, dead)..dead {
            record.deaths.push((view.at(), self.cause_of_death.clone()));
            record.marks.insert((view.at(), Mark::Died));
            record.first_death = record.first_death.or(Some(day));
        }
        (self.was_lost, record.closing, record.days) = (view.is_lost(), view.closing(), day);
    }
}

pub fn play(
    campaign: &mut Campaign,
    brief: &PlaytestSettings,
    seed: u64,
    mut on_events: impl FnMut(&[Event], &Scenario),
) -> RunRecord {
    let (mut bot, mut recorder, start, mut clock) = {
        let view = campaign.view();
        let mut recorder = RunRecorder {
            dead: count_the_dead(&view),
            cause_of_death: "old wounds".into(),
            gold: view.supplies.gold,
            first_levels: mean_level(&view),
            ..RunRecorder::default()
        };
        recorder.record.marks.insert((view.at(), Mark::Visited));
        (
            Bot::new(brief.style, brief.to, seed, &view).without(brief.without).just_closing(brief.just_closes),
            recorder,
            (view.at(), view.clock().day()),
            view.clock(),
        )
    };
    let mut events = Vec::new();
    let mut standstill = 0;
    loop {
        let view = campaign.view();
        let day = view.clock().day() - start.1 + 1;
        for event in &events {
            recorder.note(event, &view, day);
            bot.observe(event, &view);
        }
        recorder.record_state(&view, day.min(brief.days));
        let record = &mut recorder.record;
        let is_free = view.question().is_none();
        record.arrived = record.arrived.or((is_free && !view.is_over() && brief.to == Some(view.at())).then_some(day));
        record.came_back = record.arrived.is_some() && view.at() == start.0 && !view.is_over();
        if view.is_over() || is_free && (record.came_back || day > brief.days) {
            return recorder.record;
        }
        standstill = if std::mem::replace(&mut clock, view.clock()) == view.clock() { standstill + 1 } else { 0 };
        let command = bot.decide(&view).filter(|_| standstill < LONGEST_STANDSTILL);
        let Some(happened) = command.and_then(|command| campaign.submit(&command).ok()) else {
            return RunRecord { stalled: true, ..recorder.record };
        };
        on_events(&happened, campaign.scenario());
        events = happened;
    }
}
