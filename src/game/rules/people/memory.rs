//! What people remember of play. It reads the events, so no house rule has to know of it.

use bevy::ecs::prelude::*;

use super::marks;
use crate::{
    content::{CreatureType, Gold, Id, Ordeal, Quality, Recent, TieKind},
    dice::Dice,
    game::{
        model::{
            CharacterEvent, Clock, CombatEvent, Company, Death, Described, DungeonEvent, EncounterEvent, Event, Fate,
            FightEnding, GainedMark, Goods, ItemEvent, Journey, LastMet, Name, Occasion, PeopleEvent, PersonId,
            Scenario, StoryEvent, WildernessEvent,
        },
        rules::common::event_log::EventLog,
    },
};

/// A find of so much gold is talked of in camp.
const RICH_FIND: Gold = Gold(1000);
/// The route on the ending's map has at most so many steps.
const LONGEST_ROUTE: usize = 20_000;

pub fn is_memorable(event: &Event) -> bool {
    match event {
        Event::Combat(event) => matches!(
            event,
            CombatEvent::Wounded { falls: true, .. }
                | CombatEvent::FoeFell { .. }
                | CombatEvent::Woke { .. }
                | CombatEvent::Died { .. }
                | CombatEvent::LeftBehind { .. }
                | CombatEvent::Rose { .. }
                | CombatEvent::Aided { .. }
                | CombatEvent::Splintered { .. }
                | CombatEvent::HelmetSplit { .. }
                | CombatEvent::Drained { .. }
                | CombatEvent::Envenomed { .. }
                | CombatEvent::Treated { .. }
                | CombatEvent::FightEnded { .. }
        ),
        Event::Wilderness(event) => matches!(
            event,
            WildernessEvent::SetOut { .. }
                | WildernessEvent::Moved { .. }
                | WildernessEvent::BecameLost(_)
                | WildernessEvent::FoundWay { .. }
                | WildernessEvent::Starving { .. }
                | WildernessEvent::HazardPassed(_)
                | WildernessEvent::HazardFailed(_)
        ),
        &Event::Item(ItemEvent::Gained(Goods::Gold(gold))) => gold >= RICH_FIND,
        Event::Dungeon(event) => {
            matches!(event, DungeonEvent::CameOut(_) | DungeonEvent::FateRolled { fate: Fate::Dead, .. })
        }
        Event::Story(event) => matches!(event, StoryEvent::StageCame { .. } | StoryEvent::LeaderFell { .. }),
        Event::Encounter(EncounterEvent::Met { .. }) | Event::Character(CharacterEvent::Advanced { .. }) => true,
        _ => false,
    }
}

struct Memory<'a, 'w> {
    company: &'a mut Company,
    scenario: &'a Scenario,
    events: &'a EventLog<'w>,
    dice: Dice,
    day: u32,
    has_run: bool,
}

impl Memory<'_, '_> {
    fn occasion(&self, what: impl Into<String>) -> Occasion {
        Occasion { what: what.into(), day: self.day }
    }

    fn note(&mut self, recent: Recent, what: impl Into<String>) {
        self.company.lately.insert(recent, self.occasion(what));
    }

    fn named(&self, name: &Name) -> Option<PersonId> {
        self.company.present().find(|person| person.name == *name).map(|person| person.id)
    }

    fn foes_today(&self) -> Option<LastMet> {
        self.company.last_met.clone().filter(|met| met.day == self.day)
    }

    fn characters(&self) -> Vec<PersonId> {
        self.company.present().filter(|person| !person.was_a_retainer).map(|person| person.id).collect()
    }

    /// Retainers gain no marks.
    fn mark(&mut self, who: Option<PersonId>, ordeal: Ordeal, about: &str, what: &str) {
        let content = &self.scenario.content;
        let kind = content
            .qualities
            .iter()
            .find(|(_, quality)| quality.gained_by == Some(ordeal))
            .filter(|_| content.campaign.people.stories);
        if let Some((who, (kind, _))) = who.filter(|who| self.characters().contains(who)).zip(kind) {
            let mark = GainedMark { kind: kind.clone(), about: about.into(), since: self.occasion(what) };
            marks::give(self.company, who, mark, self.events);
        }
    }

    fn mark_by_foes(&mut self, who: Option<PersonId>, ordeal: Ordeal) {
        if let Some(met) = self.foes_today() {
            self.mark(who, ordeal, &met.them, &format!("the fight with {}", met.them));
        }
    }

    /// Friends grieve, or else whoever was nearest, and another comes to fear the killers.
    fn note_a_death(&mut self, name: &Name) {
        let content = &*self.scenario.content;
        let foes = self.foes_today();
        let Some(person) = self.company.present().find(|person| person.name == *name) else { return };
        // Retainers have no last words, and nobody has another's.
        let were_said = |id: &Id<Quality>, words: &str| {
            self.company
                .people
                .iter()
                .any(|other| other.death.as_ref().is_some_and(|death| death.last_words == other.fill(id, words)))
        };
        let traits = person.traits.iter().filter_map(Described::listed).filter(|_| !person.was_a_retainer);
        let words = traits.flat_map(|id| content.qualities[id].last_words.iter().map(move |words| (id, words)));
        let words: Vec<_> =
            words.filter(|(id, words)| !were_said(id, words)).map(|(id, words)| person.fill(id, words)).collect();
        let last_words = self.dice.pick(&words).cloned().unwrap_or_default();
        let Some(person) = person.seat.and_then(|seat| self.company.seated_mut(seat)) else { return };
        let (id, was_a_retainer) = (person.id, person.was_a_retainer);
        let killer = foes.as_ref().map(|met| met.them.clone());
        person.death = Some(Death {
            day: self.day,
            killer,
            last_words: last_words.clone(),
            is_carried: true,
            cairn: None,
            is_mourned: false,
            looks: person.death.as_ref().and_then(|unseen| unseen.looks),
        });
        if content.campaign.people.stories && !last_words.is_empty() {
            self.events.push(PeopleEvent::LastWords { who: name.clone(), words: last_words });
        }
        let what = format!("the death of {name}");
        let mut living = self.characters();
        self.dice.shuffle(&mut living);
        let (mut close, mut others): (Vec<_>, Vec<_>) =
            living.into_iter().partition(|&other| self.company.tie(id, other).is_some());
        if !was_a_retainer {
            self.note(Recent::Death, &what);
            close.extend(others.pop_if(|_| close.is_empty()));
            if let Some(met) = foes.filter(|met| !met.has_a_leader) {
                self.mark(others.pop(), Ordeal::SawAFriendKilled, &met.their_kind, &what);
            }
        }
        for friend in close {
            self.mark(Some(friend), Ordeal::LostAFriend, name, &what);
        }
    }

    fn of_a_fight(&mut self, event: &CombatEvent, striker: &mut Option<PersonId>) {
        match event {
            CombatEvent::Wounded { from, .. } => {
                *striker = from.and_then(|seat| self.company.seated(seat)).map(|person| person.id)
            }
            CombatEvent::FoeFell { who }
                if self.foes_today().is_some_and(|met| met.has_a_leader && met.them == **who) =>
            {
                self.mark_by_foes(*striker, Ordeal::SlewALeader)
            }
            CombatEvent::Woke { who } => self.mark_by_foes(self.named(who), Ordeal::StruckDown),
            CombatEvent::Drained { who, .. } => self.mark_by_foes(self.named(who), Ordeal::Drained),
            CombatEvent::Envenomed { who, damage: Some(_) } | CombatEvent::Treated { who } => {
                self.mark_by_foes(self.named(who), Ordeal::Poisoned)
            }
            CombatEvent::Splintered { who } | CombatEvent::HelmetSplit { who } if self.dice.die(3) == 1 => {
                self.mark_by_foes(self.named(who), Ordeal::SavedByArmour)
            }
            CombatEvent::Died { who } | CombatEvent::LeftBehind { who } | CombatEvent::Rose { who, .. } => {
                self.note_a_death(who)
            }
            CombatEvent::Aided { who, whom, stopped: true } if self.scenario.content.campaign.people.stories => {
                let pair = self.named(whom).zip(self.named(who));
                if let Some((debtor, helper)) = pair.filter(|&(one, other)| self.company.tie(one, other).is_none()) {
                    let since = self.occasion(format!("{who} saving {whom}"));
                    marks::tie(self.company, [debtor, helper], Some(TieKind::Debt), since, self.events);
                }
            }
            CombatEvent::FightEnded { them, ending } => {
                let what = format!("the fight with {them}");
                self.note(if ending.is_won() { Recent::Fight } else { Recent::Defeat }, &what);
                if matches!(ending, FightEnding::Routed | FightEnding::Surrendered)
                    && self.foes_today().is_some_and(|met| met.are_people)
                {
                    self.note(Recent::Spared, what);
                } else if *ending == FightEnding::Fled {
                    self.has_run = true;
                }
            }
            _ => {}
        }
    }
}

pub fn remember(
    In(happened): In<Vec<Event>>,
    (scenario, clock, journey): (Res<Scenario>, Res<Clock>, Res<Journey>),
    mut company: ResMut<Company>,
    events: EventLog,
) {
    let content = &*scenario.content;
    if company.route.last() != Some(&journey.at) && company.route.len() < LONGEST_ROUTE {
        company.route.push(journey.at);
    }
    let dice = scenario.fixed_dice(journey.at, clock.hour_stamp().rotate_left(9));
    let mut memory =
        Memory { company: &mut company, scenario: &scenario, events: &events, dice, day: clock.day(), has_run: false };
    let mut striker = None;
    for event in &happened {
        match event {
            Event::Combat(event) => memory.of_a_fight(event, &mut striker),
            Event::Encounter(EncounterEvent::Met { creature, count, led, .. }) => {
                let kind = &content.creatures[creature];
                let them = led.as_ref().map_or_else(|| kind.called_as_a_group(*count), |led| led.name.to_string());
                memory.company.last_met = Some(LastMet {
                    them,
                    their_kind: kind.plural.clone(),
                    has_a_leader: led.is_some(),
                    are_people: kind.nature == CreatureType::People && kind.speaks(),
                    day: memory.day,
                });
            }
            Event::Wilderness(WildernessEvent::BecameLost(terrain)) => {
                memory.note(Recent::Lost, format!("being lost in the {}", content.terrains[terrain].name))
            }
            Event::Wilderness(WildernessEvent::FoundWay { who }) if memory.dice.die(2) == 1 => {
                memory.mark(memory.named(who), Ordeal::FoundTheWay, "", "finding the way")
            }
            Event::Wilderness(WildernessEvent::Starving { who }) => {
                memory.mark(memory.named(who), Ordeal::Starved, "", "going hungry")
            }
            Event::Wilderness(WildernessEvent::HazardPassed(id) | WildernessEvent::HazardFailed(id)) => {
                memory.note(Recent::Hazard, format!("the {}", content.hazards[id].name))
            }
            Event::Item(_) => {
                memory.note(Recent::Treasure, format!("the find at {}", scenario.called_vaguely(journey.at)))
            }
            Event::Dungeon(DungeonEvent::CameOut(_)) => {
                memory.note(Recent::Dungeon, format!("going under {}", scenario.called_vaguely(journey.at)))
            }
            Event::Dungeon(DungeonEvent::FateRolled { who, .. }) => memory.note_a_death(who),
            Event::Character(CharacterEvent::Advanced { who, level, .. }) => {
                memory.note(Recent::Level, format!("{who} reaching level {level}"))
            }
            Event::Story(StoryEvent::StageCame { place, .. }) => {
                memory.note(Recent::Stage, format!("the loss of {place}"))
            }
            Event::Story(StoryEvent::LeaderFell { name, .. }) => {
                memory.note(Recent::Leader, format!("the fall of {name}"))
            }
            _ => {}
        }
    }
    // This waits until those who were left behind are known.
    if memory.has_run {
        let first_to_run = memory.dice.pick(&memory.characters()).copied();
        memory.mark_by_foes(first_to_run, Ordeal::RanAway);
    }
}
