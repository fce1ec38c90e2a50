//! A fight stays in the journal as a few sentences about what mattered in it.

use super::{Weight, subject};
use crate::{
    content::{Content, Topic},
    english::{in_words, listed},
    game::{
        CharacterEvent, CombatEvent, Event, FightEnding, ItemEvent, MagicEvent, PeopleEvent, StakeState, StoryEvent,
        WildernessEvent,
    },
    journal::{
        entry::Line,
        memory::{Felled, FightNotes, Routine},
        narration::{Narrator, is_or_are},
    },
};

/// A fight of more rounds than this is a long one.
const USUAL_ROUNDS: u32 = 5;
/// So many easy fights below ground are told in a day, and the rest are counted.
const EASY_FIGHTS_TOLD: usize = 1;

impl Narrator<'_> {
    /// What is said of people waits until the fight has been told.
    pub(super) fn in_a_fight(&mut self, event: &Event, mut lines: Vec<Line>) -> Vec<Line> {
        let is_for_afterwards = matches!(event, Event::People(event) if self.is_of_principals(event))
            || matches!(event, Event::Combat(CombatEvent::Rose { .. }));
        let is_in_the_open = self.memory.room.is_none();
        let Some(notes) = &mut self.memory.fight else { return lines };
        notes.note(event, &self.scenario.content);
        let mut prose =
            || lines.extract_if(.., |line| line.is_prose()).map(|line| line.text().to_owned()).collect::<Vec<_>>();
        match event {
            Event::People(PeopleEvent::LastWords { who, words }) => {
                notes.last_words.push((who.to_string(), words.clone()))
            }
            Event::Story(StoryEvent::LeaderFell { .. }) => notes.leaders_ends.extend(prose()),
            Event::Combat(CombatEvent::StakeChanged { state: StakeState::Won | StakeState::Lost, .. })
                if is_in_the_open =>
            {
                notes.afterwards.extend(prose())
            }
            _ if is_for_afterwards => notes.afterwards.extend(prose()),
            _ => {}
        }
        let as_a_detail = |line| if let Line::Note(text) = line { Line::Detail(text) } else { line.folded() };
        lines.into_iter().map(as_a_detail).collect()
    }

    pub(super) fn fights_passed_over(&mut self) -> Option<Line> {
        let count = self.memory.told_today.extract_if(.., |told| *told == Routine::UntoldFight).count() as u32;
        (count > 1).then(|| Line::Story(self.on(Topic::MoreFights, &[&in_words(count)])))
    }
}

impl FightNotes {
    pub(super) fn note(&mut self, event: &Event, content: &Content) {
        match event {
            Event::Combat(CombatEvent::Hit { who, .. }) | Event::Item(ItemEvent::Used { who, .. }) => {
                self.acting = Some((who.to_string(), None))
            }
            Event::Magic(MagicEvent::Cast { who, spell, .. }) => {
                self.acting = Some((who.to_string(), Some(format!("{} spell", content.spells[spell].name))))
            }
            Event::Magic(MagicEvent::CreaturePowerUsed { .. }) => self.acting = None,
            Event::Combat(CombatEvent::FoeFell { who }) => self.credit(who),
            Event::Combat(CombatEvent::Turned { who, whom, .. }) => {
                self.acting = Some((who.to_string(), Some("holy sign".into())));
                whom.iter().for_each(|foe| self.credit(foe));
            }
            Event::Character(CharacterEvent::ConditionGained { who, condition })
                if condition.is_helpless() && matches!(self.acting, Some((_, Some(_)))) =>
            {
                who.iter().for_each(|foe| self.credit(foe));
            }
            Event::Combat(CombatEvent::Fell { who }) if !self.fallen.contains(&who.to_string()) => {
                self.fallen.push(who.to_string())
            }
            Event::Combat(CombatEvent::Died { who } | CombatEvent::Rose { who, .. })
                if !self.dead.contains(&who.to_string()) =>
            {
                self.dead.push(who.to_string());
                // What was to be said of them no longer holds.
                self.afterwards.retain(|line| !line.starts_with(&**who));
            }
            _ => {}
        }
    }

    fn credit(&mut self, foe: &str) {
        if let Some((by, spell)) = self.acting.clone().filter(|_| self.felled.iter().all(|felled| felled.foe != foe)) {
            self.felled.push(Felled { foe: foe.into(), by, spell });
        }
    }

    /// Gives whoever accounted for most foes in one way, and how many that was.
    fn best(&self) -> Option<(&Felled, u32)> {
        let count = |one: &Felled| {
            self.felled.iter().filter(|other| (&other.by, &other.spell) == (&one.by, &one.spell)).count() as u32
        };
        self.felled.iter().map(|felled| (felled, count(felled))).max_by_key(|&(_, count)| count)
    }

    /// Retainers are named together. Each character has a paragraph, with last words that may be yet to come.
    fn deaths(&self, to_come: &[Event], narrator: &mut Narrator) -> Vec<Line> {
        let (principals, retainers): (Vec<_>, Vec<_>) =
            self.dead.iter().partition(|who| narrator.memory.is_a_principal(who));
        let verb = is_or_are(&retainers);
        let mut lines = Vec::from_iter(
            (!retainers.is_empty()).then(|| Line::Alarm(format!("{} {verb} killed.", listed(&retainers)))),
        );
        lines.extend(
            (!principals.is_empty()).then(|| subject(Weight::Death, format!("the death of {}", listed(&principals)))),
        );
        let later = to_come.iter().filter_map(|event| match event {
            Event::People(PeopleEvent::LastWords { who, words }) => Some((&**who, words)),
            _ => None,
        });
        let last_words: Vec<_> =
            self.last_words.iter().map(|(who, words)| (who.as_str(), words)).chain(later).collect();
        for who in principals {
            lines.extend([Line::NewParagraph, narrator.afresh_on(Topic::Killed, &[who])]);
            lines.extend(
                last_words.iter().filter(|(said_by, _)| said_by == who).map(|(_, words)| Line::Story((*words).clone())),
            );
            lines.push(Line::Alarm(format!("{who} is dead.")));
        }
        lines
    }

    /// `ending` is how the narrator has told the end, which is kept unless the fight was simply won.
    pub(super) fn summary(
        self,
        them: &str,
        ending: FightEnding,
        told: Vec<Line>,
        to_come: &[Event],
        narrator: &mut Narrator,
    ) -> Vec<Line> {
        let was_hard =
            self.rounds > USUAL_ROUNDS || !self.fallen.is_empty() || !self.dead.is_empty() || !ending.is_won();
        let best = self.best();
        let doer = |felled: &Felled| {
            felled.spell.as_ref().map_or(felled.by.clone(), |spell| format!("{}'s {spell}", felled.by))
        };
        let untold = narrator.memory.not_yet_told_of.take();
        let foes = untold.clone().unwrap_or(them.to_owned());
        let takes_a_lair =
            to_come.iter().any(|event| matches!(event, Event::Wilderness(WildernessEvent::LairCleared(_))));
        let is_told = was_hard
            || takes_a_lair
            || narrator.memory.room.is_none()
            || narrator.memory.may_tell(Routine::EasyFight, EASY_FIGHTS_TOLD);
        narrator.memory.told_today.extend((!is_told).then_some(Routine::UntoldFight));
        let untold = untold.filter(|_| is_told);
        let mut sentences = Vec::new();
        match best {
            Some((felled, _)) if !was_hard => sentences.push(narrator.on(Topic::EasyFight, &[&doer(felled), &foes])),
            _ if was_hard => sentences.push(narrator.on(Topic::LongFight, &[&foes])),
            _ => {}
        }
        let survivors: Vec<_> = self.fallen.iter().filter(|who| !self.dead.contains(who)).collect();
        if !survivors.is_empty() && ending != FightEnding::Defeat {
            sentences.push(narrator.on(Topic::StruckDown, &[&listed(&survivors)]));
        }
        let leader = self.felled.iter().find(|felled| felled.foe == them);
        sentences.extend(match (leader, best) {
            _ if !was_hard => None,
            (Some(felled), _) => Some(format!("{} brings {them} down.", doer(felled))),
            (None, Some((felled, count @ 2..))) => Some(format!("{} accounts for {}.", doer(felled), in_words(count))),
            _ => None,
        });
        let mut lines =
            Vec::from_iter(untold.into_iter().flat_map(|group| [Line::NewParagraph, subject(Weight::Meeting, group)]));
        lines.extend(
            sentences.into_iter().map(|sentence| if is_told { Line::Story(sentence) } else { Line::Detail(sentence) }),
        );
        lines.extend(self.leaders_ends.iter().cloned().map(Line::Story));
        lines.extend(self.deaths(to_come, narrator));
        lines.extend(self.afterwards.into_iter().map(Line::Story));
        let is_plain = ending == FightEnding::Victory || ending == FightEnding::Routed || !is_told;
        let has_run_before = ending == FightEnding::Fled && told.iter().any(|line| narrator.has_said(line));
        lines.extend(has_run_before.then(|| Line::Story("They run.".into())));
        lines.extend(told.into_iter().map(|line| if is_plain { line.folded() } else { line }));
        lines
    }
}
