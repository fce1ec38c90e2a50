//! What can be done with a thing, who does it, and why it might be refused.

use bevy::ecs::{prelude::*, system::SystemParam};
use serde::{Deserialize, Serialize};

use super::{Appraiser, Caches, Insight, Load, Measure, Place, Thing, ThingId, loads};
use crate::{
    content::{ClassSkill, Coins, Content, Form, Gift, Item},
    game::{
        Actor, ActorId, Refusal, Setting,
        character::{Actors, Company, Supplies},
        magic,
        refusal::refuse_if,
        story::Saga,
        town::{Market, Trade},
        wilderness::{Chart, Journey},
    },
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Handling {
    Equip,
    OffHand,
    Stow,
    #[strum(disabled)]
    Give(ActorId),
    Drop,
    Take,
    /// With no target, on its user. What is unknown, and is no potion, is only tried out.
    #[strum(disabled)]
    Use(Option<ActorId>),
    Sense,
    Read,
    Copy,
    Identify,
    Sell,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Errand {
    pub thing: ThingId,
    pub handling: Handling,
    pub by: ActorId,
}

/// The party's things, and where it stands with them.
pub struct Stores<'a> {
    pub company: &'a Company<'a>,
    pub appraiser: Appraiser<'a>,
    pub ground: &'a [Thing],
    pub supplies: Supplies,
    pub market: Option<Market>,
    /// In a fight, nobody else can do anything.
    pub acting: Option<&'a Actor<'a>>,
}

impl<'a> Stores<'a> {
    pub(super) fn content(&self) -> &'a Content {
        &self.appraiser.setting.content
    }

    pub fn loads(&self) -> Vec<Load> {
        loads(self.company, &self.supplies, self.content())
    }

    /// The one with most room, and the most that they could take on without the purse being left.
    pub fn roomiest(&self) -> Option<(ActorId, Coins)> {
        let (loads, content) = (self.loads(), self.content());
        let spare = loads.iter().fold(Coins(0), |spare, load| spare + load.room(content) - load.purse);
        loads.last().map(|load| (load.bearer, load.room(content).min(spare)))
    }

    pub fn find(&self, id: ThingId) -> Option<&'a Thing> {
        self.company.holding(id).map(|(_, thing)| thing).or(self.ground.iter().find(|thing| thing.id == id))
    }

    pub fn errand(&self, id: ThingId, handling: Handling) -> Result<Errand, Refusal> {
        let by = match self.company.holding(id) {
            Some((bearer, thing)) => self.check_carried(bearer, thing, handling)?.id,
            None => {
                let thing = self.find(id).ok_or(Refusal::NoSuchThing)?;
                refuse_if(handling != Handling::Take, Refusal::NotCarried)?;
                let least = if let Measure::Coins(_) = thing.measure { Coins(1) } else { thing.weight(self.content()) };
                self.roomiest().filter(|&(_, room)| room >= least).ok_or(Refusal::TooHeavy)?.0
            }
        };
        Ok(Errand { thing: id, handling, by })
    }

    /// Its bearer if they will do, and otherwise the first who will.
    fn someone(&self, bearer: &Actor, will_do: impl Fn(&Actor) -> bool) -> Option<&'a Actor<'a>> {
        let free = self.company.able_party().filter(|actor| self.acting.is_none_or(|acting| acting.id == actor.id));
        free.filter(|actor| will_do(actor)).min_by_key(|actor| actor.id != bearer.id)
    }

    fn check_carried(
        &self,
        bearer: &'a Actor<'a>,
        thing: &Thing,
        handling: Handling,
    ) -> Result<&'a Actor<'a>, Refusal> {
        let (content, insight) = (self.content(), self.appraiser.insight(thing));
        let (item, known) = (thing.item(content), insight == Insight::Known);
        refuse_if(self.acting.is_some_and(|acting| acting.id != bearer.id), Refusal::CannotAct(bearer.name.clone()))?;
        let stuck = |thing: &Thing| {
            refuse_if(
                thing.place.is_some() && thing.item(content).cursed && !bearer.dead,
                Refusal::Cursed(self.appraiser.name(thing)),
            )
        };
        let skilled = |skill| {
            self.company
                .able_party()
                .filter(|actor| actor.class_check(skill, content).is_some())
                .max_by_key(|actor| actor.class_check(skill, content).map(|check| check.chance()))
        };
        let reads = |actor: &Actor| {
            let spell = item.written_spell().map(|spell| &content.spells[spell]);
            spell.is_none_or(|spell| actor.class(content).is_some_and(|class| class.casts_scrolls_of(spell)))
        };
        match handling {
            Handling::Take => Err(Refusal::Pointless),
            Handling::Equip | Handling::OffHand => {
                let place =
                    handling.place_for(item).filter(|&place| thing.place != Some(place)).ok_or(Refusal::Pointless)?;
                let (sheet, class) =
                    bearer.sheet.zip(bearer.class(content)).filter(|_| !bearer.dead).ok_or(Refusal::Pointless)?;
                class.ban_on(item).map_or(Ok(()), |ban| Err(Refusal::Banned(bearer.name.clone(), ban)))?;
                sheet.equipment.in_the_way(item, place, content).into_iter().chain([thing]).try_for_each(stuck)
            }
            Handling::Stow => refuse_if(thing.place.is_none(), Refusal::Pointless).and(stuck(thing)),
            Handling::Drop => stuck(thing),
            Handling::Give(to) => {
                let load = self
                    .loads()
                    .into_iter()
                    .find(|load| load.bearer == to && to != bearer.id)
                    .ok_or(Refusal::NoSuchTarget)?;
                stuck(thing).and(refuse_if(load.room(content) < thing.weight(content), Refusal::TooHeavy))
            }
            Handling::Sell => {
                refuse_if(self.market.is_none(), Refusal::NoMarket)?;
                refuse_if(!known, Refusal::Unidentified).and(stuck(thing))
            }
            Handling::Identify => {
                refuse_if(known, Refusal::Pointless)?;
                self.market.ok_or(Refusal::NoMarket)?.has(Trade::Sage, content)?;
                refuse_if(self.supplies.gold < self.fee(thing), Refusal::TooPoor(self.fee(thing)))
            }
            Handling::Sense => {
                refuse_if(insight != Insight::Unknown || item.written_spell().is_some(), Refusal::Pointless)?;
                let gifted = self.someone(bearer, |actor| actor.has(Gift::SensesMagic, content));
                return gifted.or_else(|| skilled(ClassSkill::DetectMagic)).ok_or(Refusal::NoSenser);
            }
            Handling::Read => {
                refuse_if(known || item.written_spell().is_none(), Refusal::Pointless)?;
                return match self.appraiser.is_arcane_writing(thing) {
                    true => skilled(ClassSkill::ReadMagic).ok_or(Refusal::Unread),
                    false => self.someone(bearer, reads).ok_or(Refusal::WrongKindOfCaster),
                };
            }
            Handling::Copy => {
                let spell = item
                    .written_spell()
                    .filter(|_| self.appraiser.is_arcane_writing(thing))
                    .ok_or(Refusal::Pointless)?;
                refuse_if(!known, Refusal::Unread)?;
                let scribe = magic::scholar(self.company, spell, bearer.id, content, |_| Ok(()))?;
                let mut carried = self.company.party().flat_map(Actor::things);
                return carried
                    .any(|tool| tool.item(content).form == Form::WritingKit)
                    .then_some(scribe)
                    .ok_or(Refusal::NoWritingKit);
            }
            Handling::Use(_) => {
                let usable = matches!(item.form, Form::Potion | Form::Wand | Form::Wonder | Form::Scroll(_)) || known;
                refuse_if(!usable || item.power.is_none(), Refusal::Pointless)?;
                refuse_if(!known && item.written_spell().is_some(), Refusal::Unread)?;
                refuse_if(thing.measure == Measure::Charges(0), Refusal::SpentForToday)?;
                return self.someone(bearer, reads).ok_or(Refusal::WrongKindOfCaster);
            }
        }
        .map(|()| bearer)
    }
}

impl Handling {
    pub(super) fn place_for(self, item: &Item) -> Option<Place> {
        match self {
            Self::Equip => Place::of(item),
            Self::OffHand => Some(Place::OffHand).filter(|_| item.is_melee_weapon() && !item.is_two_handed()),
            _ => None,
        }
    }
}

/// What the systems that move things about have in common.
#[derive(SystemParam)]
pub struct Storeroom<'w, 's> {
    pub setting: Res<'w, Setting>,
    pub chart: ResMut<'w, Chart>,
    pub caches: ResMut<'w, Caches>,
    pub saga: Res<'w, Saga>,
    pub actors: Actors<'w, 's>,
    pub journey: Single<'w, 's, &'static Journey>,
    pub supplies: Single<'w, 's, &'static mut Supplies>,
}

impl Storeroom<'_, '_> {
    pub fn appraiser(&self) -> Appraiser<'_> {
        Appraiser { setting: &self.setting, chart: &self.chart }
    }

    /// For weights and prices. The command has passed its check already.
    pub fn stores<'a>(&'a self, company: &'a Company) -> Stores<'a> {
        let (ground, market) =
            (self.caches.at(self.journey.spot()), Market::at(self.journey.at, &self.setting, &self.saga));
        Stores { company, appraiser: self.appraiser(), ground, supplies: **self.supplies, market, acting: None }
    }
}
