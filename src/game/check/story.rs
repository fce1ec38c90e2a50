//! When a quest, a service, a successor, an ending or an aside may be had, and the steps that follow.

use super::Plan;
use crate::game::{
    ActorId, Aside, Closing, LONGEST_WRITING, Refusal, Ruling, Service, Successor, Turning, View,
    aside::LARGEST_RULING, character::Estate, orders::Order, steps::Step,
};

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    holds.then_some(()).ok_or(refusal)
}

impl View<'_> {
    pub(super) fn plan_quest(&self, number: u16) -> Result<Plan, Refusal> {
        require(self.quests_on_offer().any(|(offered, _)| offered == number), Refusal::NoSuchQuest)?;
        Ok(Plan::free(Step::Accept(usize::from(number) - 1)))
    }

    pub(super) fn plan_service(&self, service: &Service) -> Result<Plan, Refusal> {
        let price = self.town().ok_or(Refusal::NoMarket)?.quote(service)?;
        require(price <= self.supplies.gold, Refusal::TooPoor(price))?;
        let stay = match service.days() {
            0 => Plan::default(),
            days => self.ordered(Order::Rest { until: self.clock().after_hours(24 * u32::from(days)) }),
        };
        Ok(Plan { steps: vec![Step::Commission(service.clone(), price)], ..stay })
    }

    pub(super) fn plan_succession(&self, seat: ActorId, successor: &Successor) -> Result<Plan, Refusal> {
        let dead =
            self.company.seats().find(|actor| actor.id == seat && actor.is_replaceable()).ok_or(Refusal::NotVacant)?;
        match successor {
            Successor::Heir(_) if self.town().is_none() => return Err(Refusal::NoHeirHere),
            Successor::Heir(newcomer) | Successor::Stranger(newcomer) => {
                drop(newcomer.character(dead, &self.company, self.setting(), self.ledger)?)
            }
            &Successor::Retainer(who) => {
                let retainer = self.company.retainers().find(|actor| actor.id == who).ok_or(Refusal::NoSuchTarget)?;
                let pool = Estate::of(dead, successor, &self.company, self.supplies, self.ledger).xp;
                require(retainer.is_able(), Refusal::CannotAct(retainer.name.clone()))?;
                require(retainer.sheet.is_some_and(|sheet| sheet.career.xp <= pool), Refusal::TooSeasoned)?;
            }
        }
        Ok(Plan::free(Step::Succeed(seat, successor.clone())))
    }

    pub(super) fn plan_dismissal(&self, who: ActorId) -> Result<Plan, Refusal> {
        require(self.company.retainers().any(|actor| actor.id == who), Refusal::NoSuchTarget)?;
        require(self.company.able_party().any(|actor| actor.id != who), Refusal::LastStanding)?;
        Ok(Plan::free(Step::Dismiss { who, willingly: true }))
    }

    pub(super) fn plan_turning(&self, turning: Turning) -> Result<Plan, Refusal> {
        match (turning, self.closing()) {
            (Turning::Retire, None) if self.prompt().is_some() => Err(Refusal::NotNow(self.mode())),
            (Turning::Retire, None) => require(self.town().is_some(), Refusal::NoMarket),
            (Turning::Retire, _) => Err(Refusal::Over),
            (Turning::CarryOn, Some(Closing::Won | Closing::Retired)) | (Turning::NewParty, Some(Closing::Lost)) => {
                Ok(())
            }
            _ => Err(Refusal::NotClosed),
        }
        .map(|()| Plan::free(Step::Close(turning)))
    }

    pub(super) fn plan_aside(&self, aside: &Aside) -> Result<Plan, Refusal> {
        let fits =
            |text: &str, least| require((least..=LONGEST_WRITING).contains(&text.chars().count()), Refusal::TooWordy);
        match aside {
            Aside::Write(text) => fits(text, 1),
            Aside::Pin(at, text) => require(self.is_on_map(*at), Refusal::OffTheMap).and(fits(text, 0)),
            Aside::Ask(_, question) => fits(question, 0),
            Aside::Roll(_) => Ok(()),
            Aside::Rule(_) if self.is_over() => Err(Refusal::Over),
            Aside::Rule(_) if self.prompt().is_some() => Err(Refusal::NotNow(self.mode())),
            Aside::Rule(ruling) => {
                let in_bounds =
                    ruling.amount().is_none_or(|by| by != 0 && (-LARGEST_RULING..=LARGEST_RULING).contains(&by));
                let is_known = !matches!(ruling, Ruling::Gear(_, kind) if !self.content().items.contains_key(kind));
                let is_alive =
                    ruling.subject().is_none_or(|who| self.company.living_party().any(|actor| actor.id == who));
                require(in_bounds && is_known && is_alive, Refusal::BadRuling)
            }
        }
        .map(|()| Plan::free(Step::Aside(aside.clone())))
    }
}
