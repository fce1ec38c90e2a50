//! The day's account. Each event has already been put into words; this chooses which of those stay in the story, folds
//! the rest away, and writes the sentences that join them.

mod fights;
mod meetings;
mod scenes;
mod travel;

use super::{
    entry::Line::{self, NewParagraph, Story, Subject},
    memory::Routine,
    narration::Narrator,
};
use crate::{
    content::{Gold, TieKind, Topic, Work},
    english::{indefinite, with_thousands},
    game::{
        CharacterEvent, CombatEvent, DungeonEvent, Event, Fate, Goods, ItemEvent, MagicEvent, PeopleEvent, TownEvent,
    },
    region::HexNumber,
};

/// A day is named for the weightiest of these that it has.
#[derive(Clone, Copy)]
enum Weight {
    Rest,
    Travel,
    Meeting,
    Place,
    Scene,
    Dungeon,
    Threat,
    Death,
    Ending,
}

/// A find of so much gold is told.
const GOLD_WORTH_TELLING: Gold = Gold(1000);

fn subject(weight: Weight, words: impl Into<String>) -> Line {
    Subject(weight as u8, words.into())
}

fn folded(lines: Vec<Line>) -> Vec<Line> {
    lines.into_iter().map(Line::folded).collect()
}

fn kept_if(is_kept: bool, lines: Vec<Line>) -> Vec<Line> {
    if is_kept { lines } else { folded(lines) }
}

fn after(first: impl IntoIterator<Item = Line>, lines: Vec<Line>) -> Vec<Line> {
    first.into_iter().chain(lines).collect()
}

impl Narrator<'_> {
    /// `to_come` has the rest of the command's events.
    pub(super) fn weave(&mut self, event: &Event, lines: Vec<Line>, to_come: &[Event]) -> Vec<Line> {
        match event {
            Event::Combat(CombatEvent::RoundBegan(round)) => {
                let opens = self.memory.fight.is_none().then_some(Line::FightBegins);
                self.memory.fight.get_or_insert_default().rounds = *round;
                opens.into_iter().chain([Line::round(*round)]).collect()
            }
            Event::Combat(CombatEvent::FightEnded { them, ending }) => {
                let notes = self.memory.fight.take().unwrap_or_default();
                notes.summary(them, *ending, lines, to_come, self)
            }
            Event::Solo(_) => after([NewParagraph], lines),
            _ if self.memory.fight.is_some() => self.in_a_fight(event, lines),
            Event::People(PeopleEvent::LastWords { words, .. }) => {
                kept_if(!self.todays_lines().iter().any(|line| line.is_prose() && line.text() == words), lines)
            }
            Event::People(event) if !self.is_of_principals(event) => folded(lines),
            Event::Wilderness(event) => self.of_the_wilderness(event, lines, to_come),
            Event::Encounter(event) => self.of_a_meeting(event, lines),
            Event::Story(event) => self.of_the_story(event, lines),
            Event::Dungeon(DungeonEvent::WentBelow { place, about, .. }) => {
                self.memory.open_scene = None;
                let is_first = self.memory.may_tell(Routine::Dungeon, 1) || about.is_some();
                let going_down = kept_if(is_first, vec![Story(format!("They go down into {place}."))]);
                [NewParagraph, subject(Weight::Dungeon, format!("under {place}"))]
                    .into_iter()
                    .chain(going_down)
                    .chain(about.clone().map(Story))
                    .collect()
            }
            Event::Dungeon(DungeonEvent::FateRolled { who, fate: Fate::Dead })
            | Event::Combat(CombatEvent::Died { who } | CombatEvent::LeftBehind { who }) => after(
                self.memory.is_a_principal(who).then(|| subject(Weight::Death, format!("the death of {who}"))),
                lines,
            ),
            Event::Dungeon(DungeonEvent::CameOut(_)) => after(
                [NewParagraph].into_iter().chain(self.fights_passed_over()),
                kept_if(self.memory.may_tell(Routine::ComingOut, 1), lines),
            ),
            &Event::Item(ItemEvent::Gained(Goods::Gold(gold)))
                if gold >= GOLD_WORTH_TELLING && self.memory.may_tell(Routine::Gold, 1) =>
            {
                vec![Story(format!("They are richer by {} gp.", with_thousands(gold.0)))]
            }
            &Event::Town(TownEvent::Built { work, at }) => after(self.of_building(work, at), folded(lines)),
            Event::Character(CharacterEvent::Hired { .. }) => {
                after([NewParagraph], kept_if(self.memory.may_tell(Routine::Hiring, 1), lines))
            }
            Event::People(PeopleEvent::Tied { kind: None, .. }) => folded(lines),
            Event::People(
                PeopleEvent::Introduced(_) | PeopleEvent::RivalsSetOut { .. } | PeopleEvent::RivalsWon { .. },
            ) => after([NewParagraph], lines),
            Event::Town(TownEvent::Stayed { at, .. }) => after(
                [NewParagraph, subject(Weight::Place, format!("at {}", self.scenario.called_vaguely(*at)))],
                lines,
            ),
            Event::People(_)
            | Event::Gm(_)
            | Event::Dungeon(
                DungeonEvent::TrapSprung { dodged: false, .. }
                | DungeonEvent::LightRanOut
                | DungeonEvent::Retreated { .. }
                | DungeonEvent::FateRolled { .. }
                | DungeonEvent::Ransomed { .. }
                | DungeonEvent::Rescued { .. }
                | DungeonEvent::BodyFound { .. }
                | DungeonEvent::TurnedUp { .. },
            )
            | Event::Combat(CombatEvent::Fell { .. } | CombatEvent::PartyLost)
            | Event::Magic(MagicEvent::Raised(_))
            | Event::Item(ItemEvent::Cursed { .. })
            | Event::Character(CharacterEvent::SeatFilled { .. } | CharacterEvent::Deserted { .. }) => lines,
            _ => folded(lines),
        }
    }

    /// A retainer's marks, and debts that have only a retainer on one side, are not part of the account.
    fn is_of_principals(&self, event: &PeopleEvent) -> bool {
        match event {
            PeopleEvent::Marked { who, .. } => !who.was_a_retainer,
            PeopleEvent::Tied { between, kind: Some(TieKind::Debt) } => {
                between.iter().all(|who| self.memory.is_a_principal(who))
            }
            _ => true,
        }
    }

    /// Only the first thing that is added to a base is told.
    fn of_building(&mut self, work: Work, at: HexNumber) -> Vec<Line> {
        let (what, place) = (indefinite(&work.to_string()), self.scenario.called_vaguely(at));
        let told = match work {
            Work::Base => format!("They take {place} for a base."),
            Work::Bridge => "They have a bridge built.".into(),
            Work::Trail => "They cut a trail behind them.".into(),
            Work::Cache => "They bury some food for later.".into(),
            _ if work == Work::Garrison || self.one_time_in(u32::MAX, format_args!("building at {at}")) => {
                self.on(Topic::Building, &[&what, &place])
            }
            _ => return Vec::new(),
        };
        vec![NewParagraph, subject(Weight::Meeting, format!("building at {place}")), Story(told)]
    }

    /// Whatever else happens while a scene is open is told after it.
    pub(super) fn hold_back(&mut self, lines: Vec<Line>) -> Vec<Line> {
        let is_of_the_account = |line: &&Line| line.is_prose() || matches!(line, Subject(..) | NewParagraph);
        self.memory.held_back.extend(lines.iter().filter(is_of_the_account).cloned());
        folded(lines.into_iter().filter(|line| !line.text().is_empty()).collect())
    }
}
