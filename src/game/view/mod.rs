//! What the party knows, what it may do, and at what odds. The window, the terminal and the
//! standing orders all see the game through this, so none of them can see a secret.

mod battle_previews;
mod careers;
mod dungeon;
mod dungeon_previews;
mod gear;
mod leads;
mod map;
mod offers;
mod previews;
mod sheet;
mod spell_previews;
mod story;
mod town;
mod trail_previews;

pub use dungeon::{Depths, KnownDoor, KnownRoom};
pub use leads::{KnownLead, LeadKind};
pub use map::KnownHex;
pub use previews::Preview;
pub use sheet::Fact;
pub use story::OpenScene;

use super::{
    Actor, ActorId, Battle, Campaign, Clock, Closing, Command, Handling, Mood, Paper, Policy, Prompt, Reaction,
    Setting, Side,
    character::{Blow, Company, Pace, Sheet, Supplies},
    combat::Fight,
    dungeon::Underworld,
    encounter::{Encounter, Parley},
    gear::{Appraiser, Caches, Stores},
    magic,
    orders::Standing,
    steps::Steps,
    story::Saga,
    town::Ledger,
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
    pub(super) caches: &'a Caches,
    pub(super) saga: &'a Saga,
    pub(super) ledger: &'a Ledger,
    pub(super) underworld: &'a Underworld,
    pub options: Options,
    steps: &'a Steps,
    encounter: Option<&'a Encounter>,
    fight: Option<&'a Fight>,
    paper: Option<&'a Paper>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Wilderness,
    Dungeon,
    Encounter,
    Combat,
    Aftermath,
    Advancement,
    /// A new party is being chosen.
    Succession,
    /// One that cannot be walked away from.
    Scene,
}

impl Mode {
    pub fn when(self) -> &'static str {
        match self {
            Self::Wilderness => "on the open trail",
            Self::Dungeon => "below ground",
            Self::Encounter => "during an encounter",
            Self::Combat => "in a fight",
            Self::Aftermath => "while wounds are being bound",
            Self::Advancement => "until the character's choices are made",
            Self::Succession => "until the new party is chosen",
            Self::Scene => "until a choice is made",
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
            caches: world.resource(),
            saga: world.resource(),
            ledger: world.resource(),
            underworld: world.resource(),
            options: *world.resource(),
            steps: world.resource(),
            encounter: world.get_resource(),
            fight: world.get_resource(),
            paper: world.get_resource(),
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
            Some(Prompt::Parley | Prompt::Settle) => Mode::Encounter,
            Some(Prompt::Aftermath) => Mode::Aftermath,
            Some(Prompt::Level(_) | Prompt::Point(_) | Prompt::Swap(_) | Prompt::Learn(_)) => Mode::Advancement,
            Some(Prompt::Successor(..)) => Mode::Succession,
            _ if self.scene().is_some_and(|scene| scene.pressing) => Mode::Scene,
            _ if self.journey().below.is_some() => Mode::Dungeon,
            _ => Mode::Wilderness,
        }
    }

    pub fn prompt(&self) -> Option<&'a Prompt> {
        self.steps.prompt()
    }

    pub fn paper(&self) -> Option<&'a Paper> {
        self.paper
    }

    pub fn closing(&self) -> Option<Closing> {
        if self.paper.is_none() && self.company.living_party().next().is_none() && self.legacy().is_none() {
            Some(Closing::Lost)
        } else {
            self.saga.closed
        }
    }

    pub fn is_over(&self) -> bool {
        self.closing().is_some()
    }

    pub fn clock(&self) -> Clock {
        self.survey.clock
    }

    pub fn season(&self) -> crate::content::Season {
        self.clock().season(self.setting())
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
        self.supplies.food.0
            / self.paper.map_or(self.company.living_party().count(), |paper| paper.party.members.len()).max(1) as u32
    }

    pub fn order_on(&self, reaction: Reaction) -> Policy {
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

    /// Whom the acting character's spell or item would catch.
    pub fn caught_by(&self, command: &Command) -> Vec<&Actor<'_>> {
        let (power, target) = match command {
            Command::Cast(wanted, target) => {
                (self.content().spells.get(&wanted.spell).map(|spell| &spell.power), *target)
            }
            &Command::Handle(thing, Handling::Use(Some(target))) => {
                (self.known_item(thing).and_then(|item| item.power.as_ref()), target)
            }
            _ => return Vec::new(),
        };
        let (Some(power), Some(user), Some(target)) = (power, self.acting(), self.company.get(target)) else {
            return Vec::new();
        };
        magic::caught(power, user, target, &self.company, self.content())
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
            cover: self.content().terrains[self.journey().ground(self.setting())].cover,
            dark: self.clock().watch().is_dark(),
        })
    }

    pub(super) fn stores(&self) -> Stores<'_> {
        Stores {
            company: &self.company,
            appraiser: Appraiser { setting: self.setting(), chart: self.survey.chart },
            ground: self.caches.at(self.journey().spot()),
            supplies: *self.supplies,
            market: self.town().map(|town| town.market),
            acting: self.acting(),
        }
    }

    /// "fiery breath, from the fire drake": what a magic shield could turn aside.
    pub fn power_landing(&self) -> Option<String> {
        let (impact, content) = (self.steps.impact()?, self.content());
        let user = self.company.get(impact.user)?;
        let name = match &impact.source {
            magic::Source::Spell(spell) => &content.spells.get(spell)?.name,
            magic::Source::Item(item) => &content.items.get(item)?.name,
            &magic::Source::Creature(index) => &user.kind(content)?.powers.get(index)?.name,
        };
        Some(format!("{name}, from {}", user.name))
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
