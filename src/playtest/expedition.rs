//! One run: the bot plays, and what befalls it is counted.

use std::collections::BTreeSet;

use super::{Brief, bot::Bot};
use crate::{
    content::Gold,
    game::{Action, Campaign, Closing, Dead, Event, Merit, Setting, View},
    region::HexNumber,
};

/// So many commands with the clock standing still are a stall.
const LONGEST_STANDSTILL: u32 = 2000;
/// Days of travel in a row.
pub const A_DULL_STRETCH: u32 = 3;

/// What a heat map can show.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Visited,
    Died,
    Lost,
    Hungry,
    /// The end of a dull stretch.
    Dull,
}

#[derive(Debug, Clone, Default)]
pub struct Record {
    pub days: u32,
    pub closing: Option<Closing>,
    pub stalled: bool,
    /// The day on which each of these first came about, from the run's start.
    pub first_death: Option<u32>,
    pub first_level: Option<u32>,
    pub arrived: Option<u32>,
    pub came_back: bool,
    /// Where, and of what.
    pub deaths: Vec<(HexNumber, String)>,
    pub marks: BTreeSet<(HexNumber, Mark)>,
    pub turns_awake: u32,
    pub turns_lost: u32,
    pub days_hungry: u32,
    pub days_of_travel: u32,
    pub dull_days: u32,
    pub fights: u32,
    pub rounds: u32,
    pub treasure: Gold,
    /// One character's share.
    pub xp: u32,
}

/// Follows a run's events, and keeps its record.
#[derive(Default)]
struct Clerk {
    record: Record,
    /// What would be blamed for a death now.
    peril: String,
    dead: usize,
    was_lost: bool,
    has_travelled: bool,
    has_had_interest: bool,
    dull_in_a_row: u32,
}

fn count_the_dead(view: &View) -> usize {
    view.company
        .seats()
        .filter(|seat| seat.remains.is_some_and(|remains| !matches!(remains, Dead::Missing | Dead::Captive)))
        .count()
}

fn is_of_interest(event: &Event) -> bool {
    use Event::*;
    matches!(
        event,
        Met { .. }
            | Signs(_)
            | Found { .. }
            | Described { text: Some(_), .. }
            | Hinted(_)
            | LairFound { .. }
            | HazardMet(_)
            | Posed(_)
            | Happened(_)
            | WentBelow { .. }
            | Clue { .. }
            | Heard { .. }
            | RumourAstray { .. }
            | QuestAchieved(_)
    )
}

fn peril_in(event: &Event, view: &View) -> Option<String> {
    let content = view.content();
    Some(match event {
        Event::Met { creature, .. } => content.creatures[creature].plural.clone(),
        Event::HazardFailed(hazard) => content.hazards[hazard].name.clone(),
        Event::Sprung { trap, .. } => content.traps[trap].name.clone(),
        Event::Starving { .. } => "hunger".into(),
        Event::Retreated { clean: false } => "a failed retreat".into(),
        Event::Slipped { .. } => "a fall".into(),
        Event::Chose { .. } => "a risk taken".into(),
        _ => return None,
    })
}

impl Clerk {
    fn close_the_day(&mut self, at: HexNumber) {
        let (has_travelled, is_dull) =
            (std::mem::take(&mut self.has_travelled), !std::mem::take(&mut self.has_had_interest));
        self.dull_in_a_row = if is_dull { self.dull_in_a_row + u32::from(has_travelled) } else { 0 };
        self.record.days_of_travel += u32::from(has_travelled);
        self.record.dull_days += u32::from(has_travelled && is_dull);
        self.record.marks.extend((self.dull_in_a_row >= A_DULL_STRETCH).then_some((at, Mark::Dull)));
    }

    fn note(&mut self, event: &Event, view: &View, day: u32) {
        self.has_had_interest |= is_of_interest(event);
        if let Some(peril) = peril_in(event, view) {
            self.peril = peril;
        }
        let (record, at) = (&mut self.record, view.at());
        match *event {
            Event::TurnBegan { action, .. } if !matches!(action, Action::Rest | Action::Linger(_)) => {
                record.turns_awake += 1;
                record.turns_lost += u32::from(self.was_lost);
                self.has_travelled |= matches!(action, Action::Move(_));
            }
            Event::BecameLost(_) => {
                record.turns_lost += 1;
                record.marks.insert((at, Mark::Lost));
            }
            Event::Moved { .. } => {
                self.has_had_interest |= view.is_in_town();
                record.marks.insert((at, Mark::Visited));
            }
            Event::Hungry => {
                record.days_hungry += 1;
                record.marks.insert((at, Mark::Hungry));
            }
            Event::DayBegan(_) => self.close_the_day(at),
            Event::RoundBegan(round) => {
                (record.fights, record.rounds) = (record.fights + u32::from(round == 1), record.rounds + 1)
            }
            Event::Experience(share) => record.xp = record.xp.saturating_add(share),
            Event::Earned { merit, share } => {
                record.xp = record.xp.saturating_add(share);
                if let Merit::Treasure(gold) = merit {
                    record.treasure += gold;
                }
            }
            Event::Advanced { .. } => record.first_level = record.first_level.or(Some(day)),
            _ => {}
        }
    }

    fn take_stock(&mut self, view: &View, day: u32) {
        let (dead, record) = (count_the_dead(view), &mut self.record);
        for _ in std::mem::replace(&mut self.dead, dead)..dead {
            record.deaths.push((view.at(), self.peril.clone()));
            record.marks.insert((view.at(), Mark::Died));
            record.first_death = record.first_death.or(Some(day));
        }
        (self.was_lost, record.closing, record.days) = (view.journey().lost, view.closing(), day);
    }
}

pub fn play(campaign: &mut Campaign, brief: &Brief, seed: u64, mut witness: impl FnMut(&[Event], &Setting)) -> Record {
    let (mut bot, mut clerk, start, mut clock) = {
        let view = campaign.view();
        let mut clerk = Clerk { dead: count_the_dead(&view), peril: "old wounds".into(), ..Clerk::default() };
        clerk.record.marks.insert((view.at(), Mark::Visited));
        (Bot::new(brief.style, brief.to, seed, &view), clerk, (view.at(), view.clock().day()), view.clock())
    };
    let (mut events, mut standstill) = (Vec::new(), 0);
    loop {
        let view = campaign.view();
        let day = view.clock().day() - start.1 + 1;
        for event in &events {
            clerk.note(event, &view, day);
            bot.hear(event, &view);
        }
        clerk.take_stock(&view, day.min(brief.days));
        let (record, is_free) = (&mut clerk.record, view.prompt().is_none());
        record.arrived = record.arrived.or((is_free && !view.is_over() && brief.to == Some(view.at())).then_some(day));
        record.came_back = record.arrived.is_some() && view.at() == start.0 && !view.is_over();
        if view.is_over() || is_free && (record.came_back || day > brief.days) {
            return clerk.record;
        }
        standstill = if std::mem::replace(&mut clock, view.clock()) == view.clock() { standstill + 1 } else { 0 };
        let command = bot.decide(&view).filter(|_| standstill < LONGEST_STANDSTILL);
        let Some(happened) = command.and_then(|command| campaign.submit(&command).ok()) else {
            return Record { stalled: true, ..clerk.record };
        };
        witness(&happened, campaign.setting());
        events = happened;
    }
}
