//! A player that knows only what a `View` shows, and what it remembers of that.

mod care;
mod delve;
mod fight;
mod kit;
mod style;
mod town;
mod trail;

use std::collections::BTreeMap;

pub use style::Style;
use style::Temper;

use crate::{
    dice::{Dice, Stream},
    game::{Command, Ending, Event, Policy, Prompt, Reaction, View},
    region::{HexNumber, RoomNumber},
};

pub struct Bot {
    temper: Temper,
    /// For choices that are as good as each other. They are not the game's dice.
    whims: Dice,
    /// What is left of a journey that was asked for, the last stop first.
    itinerary: Vec<HexNumber>,
    /// The settlements that it knows of.
    havens: Vec<HexNumber>,
    /// Where it is making for, and the way there with the next hex last.
    errand: Option<HexNumber>,
    route: Vec<HexNumber>,
    /// Places that it has given up on, each with the party's levels at the time.
    shunned: BTreeMap<HexNumber, u32>,
    /// What it has tried in this hex, and in which room.
    tried: Vec<(Option<RoomNumber>, Command)>,
    has_loot_to_sort: bool,
    has_shopped: bool,
    /// Since it last had a guide.
    has_strayed: bool,
    /// It has come to a lair on purpose.
    is_raiding: bool,
    /// Days with nothing left that it dares, which make it dare more.
    restlessness: u32,
}

/// The first of them that the game would accept.
fn first_allowed(view: &View, commands: impl IntoIterator<Item = Command>) -> Option<Command> {
    commands.into_iter().find(|command| view.check(command).is_ok())
}

fn allowed(view: &View, command: Command) -> Option<Command> {
    first_allowed(view, [command])
}

fn standing_orders(view: &View) -> Option<Command> {
    let orders = [
        (Reaction::Shields, Policy::Standing),
        (Reaction::Helmets, Policy::Standing),
        (Reaction::Pluses, Policy::Always),
        (Reaction::Deeds, Policy::Always),
    ];
    orders
        .into_iter()
        .find(|&(reaction, _)| view.order_on(reaction) == Policy::Ask)
        .map(|(reaction, order)| Command::Standing(reaction, order))
}

impl Bot {
    pub fn new(style: Style, to: Option<HexNumber>, seed: u64, view: &View) -> Self {
        Self {
            temper: style.temper(),
            whims: Dice::new(seed, Stream::Decoration(u64::MAX)),
            itinerary: to.map(|to| vec![view.at(), to]).unwrap_or_default(),
            havens: view.known_hexes().filter(|&at| view.is_a_haven(at)).collect(),
            errand: None,
            route: Vec::new(),
            shunned: BTreeMap::new(),
            tried: Vec::new(),
            has_loot_to_sort: true,
            has_shopped: false,
            has_strayed: false,
            is_raiding: false,
            restlessness: 0,
        }
    }

    /// `view` is from after the command that the event came of.
    pub fn hear(&mut self, event: &Event, view: &View) {
        match event {
            Event::Moved { .. } => {
                (self.has_shopped, self.is_raiding) = (false, false);
                self.tried.clear();
                self.havens.extend(Some(view.at()).filter(|at| view.is_a_haven(*at) && !self.havens.contains(at)));
            }
            Event::Looted(_)
            | Event::LeftLying(_)
            | Event::Identified { .. }
            | Event::Succeeded { .. }
            | Event::Reached { .. }
            | Event::RemainsFound => self.has_loot_to_sort = true,
            Event::BecameLost(_) => self.has_strayed = true,
            Event::GuideHired { .. } => self.has_strayed = false,
            Event::DayBegan(_) | Event::QuestFinished(_) => self.has_shopped = false,
            Event::FightEnded {
                ending: Ending::Fled | Ending::BoughtOff | Ending::Robbed | Ending::Defeat, ..
            }
            | Event::Retreated { .. }
                if self.is_raiding =>
            {
                self.shun(view.at(), view)
            }
            _ => {}
        }
    }

    /// None only if the game allows nothing.
    pub fn decide(&mut self, view: &View) -> Option<Command> {
        let considered = match view.prompt() {
            Some(Prompt::Parley) => self.parley(view),
            Some(Prompt::Declare) => self.declare(view),
            Some(Prompt::Act(_)) => self.act(view),
            Some(Prompt::Aftermath) => care::after_a_fight(view),
            Some(_) => None,
            None => standing_orders(view)
                .or_else(|| care::between_fights(view))
                .or_else(|| self.play_the_scene(view))
                .or_else(|| self.sort_the_loot(view))
                .or_else(|| {
                    if view.is_below() {
                        self.delve(view)
                    } else {
                        self.shop(view).or_else(|| self.take_the_trail(view))
                    }
                }),
        };
        considered.or_else(|| view.choices().into_iter().next())
    }

    fn shun(&mut self, at: HexNumber, view: &View) {
        self.shunned.insert(at, style::levels(view));
        self.errand.take_if(|errand| *errand == at);
    }

    /// Until the party has grown.
    fn shuns(&self, at: HexNumber, view: &View) -> bool {
        self.shunned.get(&at).is_some_and(|&then| style::levels(view) < then + 2)
    }

    /// A command that may fail, if it has not been tried so many times here already.
    fn attempt(&mut self, view: &View, command: Command, most: usize) -> Option<Command> {
        let attempt = (view.room(), command);
        let is_worth_it =
            self.tried.iter().filter(|&earlier| *earlier == attempt).count() < most && view.check(&attempt.1).is_ok();
        is_worth_it.then(|| {
            self.tried.push(attempt.clone());
            attempt.1
        })
    }

    /// Any choice whose odds suit its temper. If it must choose and none does, the safest.
    fn play_the_scene(&mut self, view: &View) -> Option<Command> {
        let scene = view.scene()?;
        let choices = (1..=scene.scene.choices.len() as u8).filter_map(|number| {
            let (chance, is_perilous) = view.prospects_of(number)?;
            Some((number, chance.filter(|_| is_perilous).map_or(100, |chance| chance.percent())))
        });
        let (choices, least) =
            (choices.collect::<Vec<_>>(), if self.is_worn(view) { 100 } else { self.temper.least_chance });
        let fair: Vec<_> = choices.iter().filter(|choice| choice.1 >= least).collect();
        let chosen =
            self.whims.pick(&fair).copied().or(choices.iter().max_by_key(|choice| choice.1).filter(|_| scene.pressing));
        chosen.map(|choice| Command::Choose(choice.0))
    }
}
