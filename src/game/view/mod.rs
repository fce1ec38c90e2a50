//! What the party knows, what it may do, and at what odds. The window, the terminal and the
//! standing orders all see the game through this, so none of them can see a secret.

mod battle_previews;
mod map;
mod offers;
mod previews;
mod spell_previews;

pub use previews::Preview;

use super::{
    Actor, ActorId, Battle, Campaign, Clock, Mood, Prompt, Reaction, Setting, ShieldOrder, Side,
    character::{Blow, Company, Pace, Sheet, Supplies},
    combat::Fight,
    encounter::{Encounter, Parley},
    magic,
    orders::Standing,
    steps::Steps,
    wilderness::{Fatigue, Journey, Survey},
};
use crate::{
    content::{Content, Creature, Id, Miles, Options, Spell, Weather},
    region::{HexNumber, Layout},
};

pub struct View<'a> {
    pub company: Company<'a>,
    pub supplies: &'a Supplies,
    pub(super) survey: Survey<'a>,
    pub(super) standing: &'a Standing,
    options: Options,
    steps: &'a Steps,
    encounter: Option<&'a Encounter>,
    fight: Option<&'a Fight>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Wilderness,
    Encounter,
    Combat,
    Aftermath,
    Advancement,
}

impl Mode {
    pub fn when(self) -> &'static str {
        match self {
            Self::Wilderness => "outside an encounter",
            Self::Encounter => "during an encounter",
            Self::Combat => "in a fight",
            Self::Aftermath => "while wounds are being bound",
            Self::Advancement => "until the new level is taken",
        }
    }
}

/// What the party can see of those it has met.
pub struct Met<'a> {
    pub kind: &'a Creature,
    pub count: u8,
    pub yards: u32,
    /// None while the party is unnoticed.
    pub mood: Option<Mood>,
}

impl<'a> View<'a> {
    pub(super) fn new(Campaign { world, actors, party }: &'a Campaign) -> Self {
        Self {
            company: actors.iter_manual(world).map(Actor::from).collect(),
            supplies: world.entity(*party).components::<&Supplies>(),
            survey: Survey::of(world, *party),
            standing: world.resource(),
            options: *world.resource(),
            steps: world.resource(),
            encounter: world.get_resource(),
            fight: world.get_resource(),
        }
    }

    pub(super) fn setting(&self) -> &'a Setting {
        self.survey.setting
    }

    pub fn content(&self) -> &'a Content {
        self.survey.content()
    }

    pub fn layout(&self) -> Layout {
        self.setting().region.layout
    }

    pub fn mode(&self) -> Mode {
        match self.prompt() {
            _ if self.fight.is_some() => Mode::Combat,
            Some(Prompt::Parley) => Mode::Encounter,
            Some(Prompt::Aftermath) => Mode::Aftermath,
            Some(Prompt::Level(_)) => Mode::Advancement,
            _ => Mode::Wilderness,
        }
    }

    pub fn prompt(&self) -> Option<&'a Prompt> {
        self.steps.prompt()
    }

    pub fn is_over(&self) -> bool {
        self.company.living_party().next().is_none()
    }

    pub fn clock(&self) -> Clock {
        self.survey.clock
    }

    pub fn time_of_year(&self) -> String {
        self.clock().time_of_year(self.setting())
    }

    pub fn weather(&self) -> &'a Weather {
        self.survey.weather
    }

    pub fn at(&self) -> HexNumber {
        self.survey.journey.at
    }

    pub fn journey(&self) -> &'a Journey {
        self.survey.journey
    }

    pub fn fatigue(&self) -> &'a Fatigue {
        self.survey.fatigue
    }

    pub fn pace(&self) -> &'a Pace {
        self.survey.pace
    }

    pub fn miles_left(&self) -> Miles {
        self.survey.miles_left()
    }

    pub fn miles_a_day(&self) -> Miles {
        self.journey().allowance(self.pace().miles)
    }

    pub fn days_of_food(&self) -> u32 {
        self.supplies.food.0 / self.company.living_party().count().max(1) as u32
    }

    pub fn order_on(&self, reaction: Reaction) -> ShieldOrder {
        self.standing.on(reaction)
    }

    /// The spells that a caster could prepare in one of their slots.
    pub fn choices_for_slot(&self, caster: &Actor, slot: usize) -> Vec<&'a Id<Spell>> {
        let content = self.content();
        let known = |sheet: Sheet| {
            Some(magic::known_spells(
                &content.classes[&sheet.career.class],
                sheet.book,
                Some(content.spells[&sheet.slots.get(slot)?.spell].level).filter(|&level| level > 0)?,
                content,
            ))
        };
        caster.sheet.and_then(known).unwrap_or_default()
    }

    /// Whom the acting character's spell would catch.
    pub fn caught_by_spell(&self, target: &Actor) -> Vec<&Actor<'_>> {
        let caught = |caster: &Actor| {
            Some(magic::caught(
                &self.content().spells[caster.casting?].power,
                caster,
                target,
                &self.company,
                self.content(),
            ))
        };
        self.acting().and_then(caught).unwrap_or_default()
    }

    /// The blow that waits on a word about the shield.
    pub fn blow_landing(&self) -> Option<&'a Blow> {
        match self.prompt()? {
            Prompt::Shield(blow) => Some(blow),
            _ => None,
        }
    }

    /// The character whose turn it is in a fight.
    pub fn acting(&self) -> Option<&Actor<'a>> {
        match self.prompt()? {
            &Prompt::Act(who) => self.company.get(who),
            _ => None,
        }
    }

    /// A character by any word of their name, or a foe by its name.
    pub fn named(&self, typed: &str) -> Option<ActorId> {
        let matches = |actor: &&Actor| {
            let name = actor.name.to_lowercase();
            name == typed || name.split(' ').any(|word| word == typed)
        };
        self.company.party().chain(self.company.able(Side::Foes)).find(matches).map(|actor| actor.id)
    }

    pub fn met(&self) -> Option<Met<'a>> {
        let Encounter { creature, count, yards, mood, .. } = self.encounter?;
        Some(Met { kind: &self.content().creatures[creature], count: *count, yards: *yards, mood: *mood })
    }

    pub(super) fn parley(&self) -> Option<Parley<'_>> {
        Some(Parley {
            encounter: self.encounter?,
            company: &self.company,
            content: self.content(),
            supplies: *self.supplies,
            pace: self.pace(),
            cover: self.setting().terrain(self.at()).cover,
            dark: self.clock().watch().is_dark(),
        })
    }

    pub fn battle(&self) -> Option<Battle<'_>> {
        let (fight, encounter) = (self.fight?, self.encounter?);
        Some(Battle {
            company: &self.company,
            content: self.content(),
            fight,
            encounter,
            options: self.options,
            fatigue: self.fatigue(),
            arrows: self.supplies.arrows,
        })
    }
}
