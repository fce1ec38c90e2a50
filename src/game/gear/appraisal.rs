//! What the party knows of a thing, what it therefore calls it, and finding out more.

use crate::game::wilderness::Journey;
use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Errand, Handling, Measure, Thing};
use crate::{
    content::{ClassSkill, Content, Form, Gift, Id, Item, Tradition},
    dice::{Dice, Stream},
    english::indefinite,
    game::{
        Event, Minutes, Setting,
        character::Actors,
        steps::{Step, Steps, take_step},
        table::Table,
        wilderness::Chart,
    },
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Insight {
    Unknown,
    /// Whether it is magical, and no more.
    Sensed,
    Known,
}

#[derive(Clone, Copy)]
pub struct Appraiser<'a> {
    pub setting: &'a Setting,
    pub chart: &'a Chart,
}

impl<'a> Appraiser<'a> {
    pub fn insight(self, thing: &Thing) -> Insight {
        if thing.item(&self.setting.content).looks.is_none() {
            return Insight::Known;
        }
        let learnt = self.chart.insights.get(&thing.kind).max(self.chart.appraised.get(&thing.id));
        learnt.copied().unwrap_or(Insight::Unknown)
    }

    pub fn knows(self, thing: &Thing) -> bool {
        self.insight(thing) == Insight::Known
    }

    /// Potions, rings and wands trade looks by the seed, so that one campaign does not spoil the next.
    fn looks(self, kind: &Id<Item>) -> &'a str {
        let items = &self.setting.content.items;
        let mut shown = &items[kind];
        if matches!(shown.form, Form::Potion | Form::Ring | Form::Wand) {
            let mut fellows: Vec<_> =
                items.iter().filter(|(_, item)| item.form == shown.form && item.looks.is_some()).collect();
            let place = fellows.iter().position(|&(id, _)| id == kind);
            Dice::new(self.setting.seed, Stream::Decoration(0)).shuffle(&mut fellows);
            shown = place.map_or(shown, |place| fellows[place].1);
        }
        shown.looks.as_ref().unwrap_or(&shown.name)
    }

    /// "murky potion", "300 silver", "sword “Biter”".
    pub fn name(self, thing: &Thing) -> String {
        let kind = self.kind_of(thing);
        thing.name.as_ref().map_or(kind.clone(), |name| format!("{kind} “{name}”"))
    }

    fn kind_of(self, thing: &Thing) -> String {
        let item = thing.item(&self.setting.content);
        match thing.measure {
            _ if !self.knows(thing) => self.looks(&thing.kind).into(),
            Measure::Coins(coins) => format!("{} {}", coins.0, item.name),
            Measure::Plus(left) if left != item.plus => format!("{} (now {left:+})", item.name),
            Measure::Silvered => format!("silvered {}", item.name),
            _ => item.name.clone(),
        }
    }

    /// "a murky potion", "300 silver".
    pub fn a(self, thing: &Thing) -> String {
        if matches!(thing.measure, Measure::Coins(_)) { self.name(thing) } else { indefinite(&self.name(thing)) }
    }

    /// In cipher, which only read magic makes plain.
    pub fn is_arcane_writing(self, thing: &Thing) -> bool {
        let content = &self.setting.content;
        thing
            .item(content)
            .written_spell()
            .is_some_and(|spell| content.spells[spell].traditions.contains(&Tradition::Arcane))
    }
}

impl Chart {
    /// What is learnt holds for every thing of its kind, unless another kind looks just the same.
    pub fn learn(&mut self, thing: &Thing, insight: Insight, content: &Content) {
        let looks = &thing.item(content).looks;
        if looks.is_some() && content.items.values().filter(|other| other.looks == *looks).count() > 1 {
            self.appraised.insert(thing.id, insight);
        } else {
            self.insights.insert(thing.kind.clone(), insight);
        }
    }
}

pub fn identify(thing: &Thing, setting: &Setting, chart: &mut Chart, table: &mut Table) {
    let appraiser = Appraiser { setting, chart };
    if !appraiser.knows(thing) {
        table.tell(Event::Identified { looks: appraiser.name(thing), item: thing.kind.clone() });
        chart.learn(thing, Insight::Known, &setting.content);
    }
}

/// Sensing magic, or reading. Either takes ten minutes, and may be tried again.
pub fn examine(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    mut chart: ResMut<Chart>,
    actors: Actors,
    journey: Single<&Journey>,
) {
    take_step!(steps, Step::Handle(Errand { thing, by, handling: handling @ (Handling::Sense | Handling::Read) }));
    let (content, company) = (&*setting.content, actors.company());
    let (Some(examiner), Some((_, thing))) = (company.get(by), company.holding(thing)) else { return };
    let appraiser = Appraiser { setting: &setting, chart: &chart };
    let (skill, certain) = match handling {
        Handling::Sense => (ClassSkill::DetectMagic, examiner.has(Gift::SensesMagic, content)),
        _ => (ClassSkill::ReadMagic, !appraiser.is_arcane_writing(thing)),
    };
    let (who, name) = (examiner.name.clone(), appraiser.name(thing));
    if !certain && !table.second_chance(examiner, skill, content) {
        table.tell(Event::Baffled { who, thing: name });
    } else if handling == Handling::Sense {
        table.tell(Event::Sensed { who, thing: name, magical: thing.item(content).magical });
        chart.learn(thing, Insight::Sensed, content);
    } else {
        identify(thing, &setting, &mut chart, &mut table);
    }
    steps.next(journey.below.as_ref().map(|_| Step::EndOfWork).into_iter().chain([Step::Pass(Minutes::DUNGEON_TURN)]));
}

pub fn read_magic(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    mut chart: ResMut<Chart>,
    actors: Actors,
) {
    take_step!(steps, Step::ReadMagic);
    let company = actors.company();
    let appraiser = Appraiser { setting: &setting, chart: &chart };
    let carried = company.party().flat_map(|actor| actor.things());
    let unread: Vec<_> =
        carried.filter(|thing| appraiser.is_arcane_writing(thing) && !appraiser.knows(thing)).collect();
    if unread.is_empty() {
        table.tell(Event::NoEffect);
    }
    for writing in unread {
        identify(writing, &setting, &mut chart, &mut table);
    }
}
