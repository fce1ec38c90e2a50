//! When a thing may be handled, bought or studied from, and the steps that follow.

use super::Plan;
use crate::{
    content::{Form, Id, Item, Spell},
    game::{
        Actor, ActorId, Event, Handling, LONGEST_NAME, Name, Place, Prompt, Refusal, ThingId, View, Wares,
        gear::Errand, magic, orders::Order, refusal::require, steps::Step, town::Trade,
    },
};

impl View<'_> {
    pub(super) fn plan_purchase(&self, wares: &Wares) -> Result<Plan, Refusal> {
        let (stores, market) = (self.stores(), self.prompt().is_none() && self.is_in_town());
        if let Wares::Item(kind) = wares {
            let item = self
                .content()
                .items
                .get(kind)
                .filter(|item| market && self.town().is_some_and(|town| town.market.stocks(item, self.content())));
            let item = item.ok_or(Refusal::NotForSale)?;
            stores.taker(item).ok_or(Refusal::TooHeavy)?;
        } else if !market && !self.parley().is_some_and(|parley| *wares == Wares::Food && parley.will_trade()) {
            return Err(Refusal::NotForSale);
        }
        let price = stores.price(wares);
        (self.supplies.gold >= price).then(|| Plan::free(Step::Buy(wares.clone()))).ok_or(Refusal::TooPoor(price))
    }

    pub(super) fn plan_errand(&self, thing: ThingId, handling: Handling) -> Result<Plan, Refusal> {
        if let (Some(taker), Handling::Take) = (self.acting(), handling) {
            return self.plan_taking_up(thing, taker);
        }
        let stores = self.stores();
        let is_weapon =
            stores.find(thing).is_some_and(|thing| matches!(thing.item(self.content()).form, Form::Weapon { .. }));
        let in_time = match (self.prompt(), handling) {
            (None, _) | (Some(Prompt::Act(_) | Prompt::Aftermath | Prompt::Parley), Handling::Use(_)) => true,
            // Drawing a weapon takes no time.
            (Some(Prompt::Act(_) | Prompt::Parley), Handling::Equip | Handling::OffHand) => is_weapon,
            _ => false,
        };
        let errand = in_time.then(|| stores.errand(thing, handling)).ok_or(Refusal::NotNow(self.mode()))??;
        match handling {
            Handling::Use(target) => self.plan_use(errand, target.unwrap_or(errand.by)),
            Handling::Copy if let Some(below) = self.below() => {
                require(below.is_lit(), below.why_dark())?;
                let spell = self.known_item(thing).and_then(Item::written_spell).ok_or(Refusal::Pointless)?;
                let until = self.clock().after_hours(self.content().spells[spell].level.into());
                Ok(Plan { event: Some(Event::BeganCopying), ..self.ordered(Order::Copy { thing, until }) })
            }
            _ => Ok(Plan::free(Step::Handle(errand))),
        }
    }

    /// In a fight, the weapon of a friend who is down.
    fn plan_taking_up(&self, id: ThingId, taker: &Actor) -> Result<Plan, Refusal> {
        let (content, not_now) = (self.content(), Refusal::NotNow(self.mode()));
        let (friend, weapon) = self.company.holding(id).ok_or(not_now.clone())?;
        let item =
            self.known_item(id).filter(|item| matches!(item.form, Form::Weapon { .. })).ok_or(not_now.clone())?;
        require(!friend.is_able() && friend.position.is_some(), not_now.clone())?;
        require(taker.casting.is_none(), Refusal::Casting(taker.name.clone()))?;
        let (sheet, class) = taker.sheet.zip(taker.class(content)).ok_or(not_now.clone())?;
        class.ban_on(item).map_or(Ok(()), |ban| Err(Refusal::Banned(taker.name.clone(), ban)))?;
        let place = Place::of(item).ok_or(Refusal::Pointless)?;
        let mut held =
            sheet.equipment.in_the_way(item, place, content).into_iter().chain((!friend.dead).then_some(weapon));
        if let Some(stuck) = held.find(|thing| thing.place.is_some() && thing.item(content).cursed) {
            return Err(Refusal::Cursed(self.thing_name(stuck)));
        }
        let approach = self.battle().ok_or(not_now)?.step_beside(taker, friend)?;
        let errands =
            [Handling::Give(taker.id), Handling::Equip].map(|handling| Errand { thing: id, handling, by: taker.id });
        // A move ends the question, and the round asks it again.
        Ok(Plan {
            answers: approach.is_some().into(),
            steps: approach.into_iter().chain(errands.map(Step::Handle)).collect(),
            ..Plan::default()
        })
    }

    pub(super) fn plan_naming(&self, id: ThingId, name: &Name) -> Result<Plan, Refusal> {
        let (_, thing) = self.company.holding(id).ok_or(Refusal::NoSuchThing)?;
        require(Place::of(thing.item(self.content())).is_some(), Refusal::Pointless)?;
        require((1..=LONGEST_NAME).contains(&name.chars().count()), Refusal::UnfitName)?;
        Ok(Plan::free(Step::Name(id, name.clone())))
    }

    fn plan_use(&self, errand: Errand, target: ActorId) -> Result<Plan, Refusal> {
        let find = |who| self.company.get(who).ok_or(Refusal::NoSuchTarget);
        let (user, target) = (find(errand.by)?, find(target)?);
        let (_, thing) = self.company.holding(errand.thing).ok_or(Refusal::NoSuchThing)?;
        let (item, battle) = (thing.item(self.content()), self.battle());
        let power = item.power.as_ref().ok_or(Refusal::Pointless)?;
        if user.casting.is_some() {
            return Err(Refusal::Casting(user.name.clone()));
        }
        // Refusing what is unknown would give away what it does.
        if self.stores().appraiser.knows(thing) {
            let timely = match self.prompt() {
                Some(Prompt::Act(_)) => power.works_in_a_fight(),
                Some(Prompt::Parley) => power.works_in_a_fight() && !power.aim.is_hostile(),
                _ => power.works_on_the_trail(),
            };
            timely.then_some(()).ok_or(Refusal::WrongTime(self.mode()))?;
            magic::check_target(power, user, target, &self.company)?;
        } else if target.sheet.is_none() || target.dead || item.form != Form::Potion && target.id != user.id {
            return Err(Refusal::NoSuchTarget);
        }
        let approach = battle.as_ref().map(|battle| battle.check_range(user, power, target)).transpose()?.flatten();
        let answers = usize::from(matches!(self.prompt(), Some(Prompt::Act(_) | Prompt::Aftermath)));
        let tend = battle.is_none().then_some(Step::Tend);
        Ok(Plan {
            answers,
            steps: approach.into_iter().chain([Step::Handle(errand)]).chain(tend).collect(),
            ..Plan::default()
        })
    }

    pub(in crate::game) fn student_of(&self, spell: &Id<Spell>) -> Result<&Actor<'_>, Refusal> {
        magic::scholar(&self.company, spell, ActorId::Seat(1), self.content(), |student| {
            let failed = student.sheet.is_some_and(|sheet| sheet.career.beyond_them.contains(spell));
            if failed { Err(Refusal::FailedToLearn(student.name.clone())) } else { Ok(()) }
        })
    }

    pub(super) fn plan_study(&self, spell: &Id<Spell>) -> Result<Plan, Refusal> {
        let student = self.student_of(spell)?;
        let (level, fee) =
            (self.content().spells[spell].level, magic::study_fee(&self.content().spells[spell], self.content()));
        self.town().ok_or(Refusal::NoMarket)?.market.has(Trade::Sage, self.content())?;
        let days = self.ordered(Order::Rest { until: self.clock().after_hours(24 * u32::from(level)) });
        let plan = Plan { steps: vec![Step::Study(student.id, spell.clone())], ..days };
        (self.supplies.gold >= fee).then_some(plan).ok_or(Refusal::TooPoor(fee))
    }
}
