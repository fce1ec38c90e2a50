//! Each service, what it costs, and why it might not be had.

use serde::{Deserialize, Serialize};

use super::{Ledger, Market, Trade};
use crate::{
    content::{Aim, Content, Gold, Id, Make, Rations, ReadyCharacter, Skill, Spell, Tradition, WayKind},
    dice::{Check, DiceExpr, Goal},
    game::{
        Actor, ActorId, Clock, Measure, Recruit, Refusal, Setting, ThingId,
        character::{Company, Sheet, Supplies},
        magic,
        refusal::require,
        story::Saga,
        wilderness::Survey,
    },
    region::HexNumber,
    worldgen::person_name,
};

pub const WEEK: u16 = 7;
pub const LONGEST_STAY: u16 = 364;
const A_SPELL_LEVEL: Gold = Gold(100);
const A_LESSON: Gold = Gold(500);
const SILVER_A_COIN: Gold = Gold(3);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Service {
    /// Food, up to so many days' worth.
    Restock(u16),
    /// Of drinks, for a rumour.
    Round,
    /// For so many days, with meals.
    Stay(u16),
    Pray(Id<Spell>, ActorId),
    Silver(ThingId),
    Train(ActorId, Skill),
    Guide,
    Mule,
    /// For each who has none.
    Mounts,
    Boat,
    /// One of this week's applicants, from 1.
    Hire(u8),
}

impl Service {
    /// For which the party stays put.
    pub fn days(&self) -> u16 {
        match *self {
            Self::Stay(days) => days,
            Self::Train(..) => WEEK,
            _ => 0,
        }
    }
}

/// A week's training toward odds of N-in-6, which takes N good weeks.
pub struct Lesson {
    pub toward: u8,
    pub done: u8,
    pub check: Check,
}

impl Lesson {
    pub fn next(sheet: Sheet, skill: Skill, content: &Content) -> Self {
        let (toward, done) = (
            sheet.skill(skill, content).0 + 1,
            sheet.career.lessons.iter().filter(|&&lesson| lesson == skill).count().min(5) as u8,
        );
        Self { toward, done, check: Check::new(DiceExpr::new(1, 10), Goal::AtLeast(i32::from(toward) + 1)) }
    }
}

impl Setting {
    /// The same all week, so that looking costs no dice.
    pub(super) fn applicant(&self, at: HexNumber, clock: Clock, number: u8) -> ReadyCharacter {
        let mut dice = self.dice_of(at, !(clock.week() << 4 | u32::from(number)));
        ReadyCharacter {
            name: person_name(&self.content, &mut dice),
            ..Recruit::roll(&[], &self.content, &mut dice).character
        }
    }
}

pub struct Town<'a> {
    pub market: Market,
    pub survey: &'a Survey<'a>,
    pub company: &'a Company<'a>,
    pub supplies: &'a Supplies,
    pub saga: &'a Saga,
    pub ledger: &'a Ledger,
}

impl<'a> Town<'a> {
    fn heads(&self) -> u32 {
        self.company.living_party().count() as u32
    }

    pub fn food_wanted(&self, days: u16) -> Rations {
        Rations(self.heads() * u32::from(days)) - self.supplies.food
    }

    pub fn board(&self, days: u16) -> Gold {
        self.market.charge(self.survey.content().rules.prices.ration * self.heads() * days.into())
    }

    /// The numbers of those who have yet to be hired.
    pub fn applicants(&self) -> impl Iterator<Item = u8> + use<> {
        let hired = self.ledger.custom(self.survey.journey.at, self.survey.clock).hired;
        (1..=self.market.size).filter(move |number| !hired.contains(number))
    }

    pub fn applicant(&self, number: u8) -> ReadyCharacter {
        self.survey.setting.applicant(self.survey.journey.at, self.survey.clock, number)
    }

    pub fn has_a_landing(&self) -> bool {
        let (setting, at) = (self.survey.setting, self.survey.journey.at);
        setting.region.ways.has(at, WayKind::River)
            || setting.region.layout.within(at, 1).any(|hex| setting.terrain(hex).water)
    }

    fn member(&self, who: ActorId) -> Result<(&'a Actor<'a>, Sheet<'a>), Refusal> {
        self.company.get(who).and_then(|actor| Some((actor, actor.sheet?))).ok_or(Refusal::NoSuchTarget)
    }

    /// Whether or not the party has so much.
    pub fn quote(&self, service: &Service) -> Result<Gold, Refusal> {
        let (Survey { setting, journey, clock, chart, .. }, content) = (*self.survey, self.survey.content());
        let (rules, has) = (&content.rules.towns, |trade| self.market.has(trade, content));

        Ok(match *service {
            Service::Restock(days) | Service::Stay(days) if !(1..=LONGEST_STAY).contains(&days) => {
                return Err(Refusal::TooLong(LONGEST_STAY));
            }
            Service::Restock(days) => {
                require(self.food_wanted(days).0 > 0, Refusal::Stocked)?;
                self.market.charge(content.rules.prices.ration * self.food_wanted(days).0)
            }
            Service::Stay(days) => self.board(days),
            Service::Round => {
                let more_to_tell = self.ledger.custom(journey.at, clock).rounds < self.market.size
                    && self.saga.next_rumour(journey, chart, setting).is_some();
                require(more_to_tell, Refusal::NoMoreTalk).map(|()| rules.round)?
            }
            Service::Pray(ref spell, who) => {
                let is_a_prayer = |spell: &&Spell| {
                    spell.level > 0
                        && spell.traditions.contains(&Tradition::Divine)
                        && spell.power.aim == Aim::Friend
                        && spell.power.works_on_the_trail()
                };
                let (spell, (patient, _)) =
                    (content.spells.get(spell).filter(is_a_prayer).ok_or(Refusal::NotForSale)?, self.member(who)?);
                has(Trade::Temple)?;
                magic::check_target(&spell.power, patient, patient, self.company)?;
                require(spell.level <= self.market.temple_level(content), Refusal::BeyondTheTemple)?;
                A_SPELL_LEVEL * spell.level.into()
            }
            Service::Silver(thing) => {
                let (_, weapon) = self.company.holding(thing).ok_or(Refusal::NoSuchThing)?;
                let item = weapon.item(content);
                let is_plain = item.looks.is_none()
                    && weapon.measure == Measure::Whole
                    && item.attack().is_some_and(|attack| attack.make == Make::Ordinary);
                require(is_plain, Refusal::Pointless).and(has(Trade::Smith))?;
                SILVER_A_COIN * item.weight.0
            }
            Service::Train(who, skill) => {
                let (pupil, sheet) = has(Trade::Trainer).and(self.member(who))?;
                require(pupil.is_able(), Refusal::CannotAct(pupil.name.clone()))?;
                require(Lesson::next(sheet, skill, content).toward <= 5, Refusal::NothingToLearn)?;
                A_LESSON + self.board(WEEK)
            }
            Service::Guide => {
                require(journey.guide.as_ref().is_none_or(|guide| guide.home != journey.at), Refusal::HasOne)
                    .map(|()| rules.guide)?
            }
            Service::Mule => has(Trade::Stables).map(|()| self.market.charge(rules.mule))?,
            Service::Mounts => {
                has(Trade::Stables).and(require(self.supplies.mounts < self.heads(), Refusal::HasOne))?;
                self.market.charge(rules.mount * (self.heads() - self.supplies.mounts))
            }
            Service::Boat => {
                require(self.has_a_landing(), Refusal::NoLanding)
                    .and(require(journey.boat != Some(journey.at), Refusal::HasOne))?;
                self.market.charge(rules.boat)
            }
            Service::Hire(number) => {
                require(self.applicants().any(|open| open == number), Refusal::NoSuchTarget)?;
                let most = self.company.most_retainers(content);
                require(self.company.retainers().count() < most, Refusal::TooManyRetainers(most))?;
                self.applicant(number).gear.iter().fold(rules.hiring_fee, |fee, kind| fee + content.items[kind].price)
            }
        })
    }
}
