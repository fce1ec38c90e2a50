//! The bot is a player that knows only what a `View` shows, and what it remembers of earlier views.

mod dungeon;
mod fight;
mod healing;
mod loot;
mod style;
mod tactics;
mod threat;
mod town;
mod wilderness;

use std::collections::BTreeMap;

use style::RiskLimits;
pub use style::{Style, TaskSet};

use crate::{
    dice::{Dice, Stream},
    game::{
        CharacterEvent, CombatEvent, Command, DungeonEvent, Event, FightEnding, ItemEvent, Mode, Policy, PolicyTopic,
        Question, StoryEvent, Task, TownEvent, View, WildernessEvent,
    },
    region::{HexNumber, RoomNumber},
};

/// It goes back to one of the threat's places after so many days, even if the party is no stronger.
const DAYS_BEFORE_ANOTHER_TRY: u32 = 4;

/// A place is avoided until either of these is reached.
struct Avoidance {
    until_levels: u32,
    until_day: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stakes {
    Ordinary,
    OfTheThreat,
    LastFight,
}

pub struct Bot {
    limits: RiskLimits,
    forbidden: TaskSet,
    /// It leaves every fight to "fight on".
    just_closes: bool,
    /// These dice decide between equally good choices. They are separate from the game's dice.
    tie_breaks: Dice,
    /// These are the remaining stops of a journey that the GM asked for, with the last stop first.
    itinerary: Vec<HexNumber>,
    /// These are the settlements that the bot knows of.
    settlements: Vec<HexNumber>,
    /// The bot is heading for this hex. `route` is the way there, with the next hex last.
    destination: Option<HexNumber>,
    route: Vec<HexNumber>,
    /// The destination is only one of the hexes where a lead could be.
    is_seeking: bool,
    /// It takes greater risks where more is at stake.
    stakes: Stakes,
    /// The bot has given up on these places. Each is stored with the party's total levels at that time.
    avoided: BTreeMap<HexNumber, Avoidance>,
    /// These are the commands that the bot has tried in this hex, each with the room that it was tried in.
    tried: Vec<(Option<RoomNumber>, Command)>,
    has_loot_to_sort: bool,
    has_shopped: bool,
    /// The party has been lost since it last had a guide.
    has_been_lost: bool,
    /// The party has come to a lair on purpose.
    is_raiding: bool,
    /// This counts the days on which the bot found nowhere to go. Each one makes it accept more danger.
    idle_days: u32,
}

/// Returns the first of the commands that the game would accept.
fn first_allowed(view: &View, commands: impl IntoIterator<Item = Command>) -> Option<Command> {
    commands.into_iter().find(|command| view.check(command).is_ok())
}

fn allowed(view: &View, command: Command) -> Option<Command> {
    first_allowed(view, [command])
}

fn standing_orders(view: &View) -> Option<Command> {
    let orders = [
        (PolicyTopic::Shields, Policy::ToStayStanding),
        (PolicyTopic::Helmets, Policy::ToStayStanding),
        (PolicyTopic::Pluses, Policy::Always),
        (PolicyTopic::Deeds, Policy::Always),
    ];
    orders
        .into_iter()
        .find(|&(topic, _)| view.policy(topic) == Policy::Ask)
        .map(|(topic, order)| Command::SetPolicy(topic, order))
}

impl Bot {
    pub fn new(style: Style, to: Option<HexNumber>, seed: u64, view: &View) -> Self {
        Self {
            limits: style.limits(),
            forbidden: TaskSet::NONE,
            just_closes: false,
            tie_breaks: Dice::new(seed, Stream::Decoration(u64::MAX)),
            itinerary: to.map(|to| vec![view.at(), to]).unwrap_or_default(),
            settlements: view.known_hexes().filter(|&at| view.is_known_settlement(at)).collect(),
            destination: None,
            route: Vec::new(),
            is_seeking: false,
            stakes: Stakes::Ordinary,
            avoided: BTreeMap::new(),
            tried: Vec::new(),
            has_loot_to_sort: true,
            has_shopped: false,
            has_been_lost: false,
            is_raiding: false,
            idle_days: 0,
        }
    }

    /// `view` shows the state after the command that caused the event.
    pub fn observe(&mut self, event: &Event, view: &View) {
        match event {
            Event::Wilderness(WildernessEvent::Moved { .. }) => {
                (self.has_shopped, self.is_raiding) = (false, false);
                self.tried.clear();
                self.settlements.extend(
                    Some(view.at()).filter(|at| view.is_known_settlement(*at) && !self.settlements.contains(at)),
                );
            }
            Event::Item(ItemEvent::Looted(_))
            | Event::Item(ItemEvent::LeftLying(_))
            | Event::Item(ItemEvent::Identified { .. })
            | Event::Character(CharacterEvent::SeatFilled { .. })
            | Event::Dungeon(DungeonEvent::RoomReached { .. })
            | Event::Story(StoryEvent::RemainsFound) => self.has_loot_to_sort = true,
            Event::Wilderness(WildernessEvent::BecameLost(_)) => self.has_been_lost = true,
            Event::Story(StoryEvent::LeadNarrowed { .. } | StoryEvent::RumourAstray { .. })
            | Event::Wilderness(WildernessEvent::Scouted(_))
                if self.is_seeking =>
            {
                self.destination = None
            }
            Event::Story(StoryEvent::StageCame { .. } | StoryEvent::AllyWon | StoryEvent::OutpostTaken { .. }) => {
                self.destination = None;
                self.settlements.retain(|&at| view.outposts().all(|(fallen, _)| fallen != at));
            }
            Event::Town(TownEvent::GuideHired { .. }) => self.has_been_lost = false,
            Event::Wilderness(WildernessEvent::DayBegan(_)) | Event::Story(StoryEvent::QuestFinished(_)) => {
                self.has_shopped = false
            }
            Event::Combat(CombatEvent::FightEnded {
                ending: FightEnding::Fled | FightEnding::BoughtOff | FightEnding::Robbed | FightEnding::Defeat,
                ..
            })
            | Event::Dungeon(DungeonEvent::Retreated { .. })
                if self.is_raiding =>
            {
                self.avoid(view.at(), view)
            }
            _ => {}
        }
    }

    /// Returns `None` only if the game allows no command.
    pub fn decide(&mut self, view: &View) -> Option<Command> {
        let considered = match view.question() {
            Some(Question::Encounter) => self.choose_approach(view),
            Some(Question::DeclareSpells) => self.declare(view),
            Some(Question::Act(_)) => self.act(view),
            Some(Question::Aftermath) => healing::after_a_fight(view),
            Some(_) => None,
            None => standing_orders(view)
                .or_else(|| healing::between_fights(view))
                .or_else(|| self.scout_before_attacking(view))
                .or_else(|| self.choose_in_scene(view))
                .or_else(|| self.manage_loot(view))
                .or_else(|| {
                    if view.is_below() {
                        self.choose_in_dungeon(view)
                    } else {
                        self.shop(view).or_else(|| self.build(view)).or_else(|| self.choose_in_wilderness(view))
                    }
                }),
        };
        considered.or_else(|| view.choices().into_iter().next())
    }

    /// The bot never takes these tasks in the wilderness. A lost party may still navigate.
    pub fn without(self, forbidden: TaskSet) -> Self {
        Self { forbidden, ..self }
    }

    pub fn just_closing(self, just_closes: bool) -> Self {
        Self { just_closes, ..self }
    }

    fn may(&self, task: Task) -> bool {
        !self.forbidden.contains(task)
    }

    fn avoid(&mut self, at: HexNumber, view: &View) {
        let is_pressing = self.stakes != Stakes::Ordinary && self.destination == Some(at) && !self.is_seeking;
        let until_day = if is_pressing { view.clock().day() + DAYS_BEFORE_ANOTHER_TRY } else { u32::MAX };
        self.avoided.insert(at, Avoidance { until_levels: style::levels(view) + 2, until_day });
        self.destination.take_if(|destination| *destination == at);
    }

    /// The bot avoids a place that it gave up on until the party has gained two levels in total.
    fn avoids(&self, at: HexNumber, view: &View) -> bool {
        self.avoided
            .get(&at)
            .is_some_and(|avoided| style::levels(view) < avoided.until_levels && view.clock().day() < avoided.until_day)
    }

    /// Returns the command if it is allowed and has been tried here fewer than `most` times.
    fn attempt(&mut self, view: &View, command: Command, most: usize) -> Option<Command> {
        if matches!(command, Command::Task(task) if !self.may(task) && !view.is_below()) {
            return None;
        }
        let attempt = (view.room(), command);
        let is_worth_it =
            self.tried.iter().filter(|&earlier| *earlier == attempt).count() < most && view.check(&attempt.1).is_ok();
        is_worth_it.then(|| {
            self.tried.push(attempt.clone());
            attempt.1
        })
    }

    /// Picks at random among the choices that are safe enough for the bot's style. If none is and a choice is required,
    /// it picks the safest.
    fn choose_in_scene(&mut self, view: &View) -> Option<Command> {
        if let Some(situation) = view.situation() {
            return self.choose_in_situation(situation, view);
        }
        let choices = view.scene_commands().into_iter().filter_map(|command| {
            let Command::Choose(number) = command else { return None };
            Some((number, view.chance_of_safety(number)?.percent()))
        });
        let choices = choices.collect::<Vec<_>>();
        let least = if self.needs_healing(view) { 100 } else { self.limits.least_chance };
        let fair: Vec<_> = choices.iter().filter(|choice| choice.1 >= least).collect();
        let chosen = self
            .tie_breaks
            .pick(&fair)
            .copied()
            .or(choices.iter().max_by_key(|choice| choice.1).filter(|_| view.mode() == Mode::Scene));
        chosen.map(|choice| Command::Choose(choice.0))
    }
}
