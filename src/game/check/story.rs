//! When a quest, a service, a successor, an ending or an aside may be had, and the steps that follow.

use super::Plan;
use crate::game::{
    Aside, Closing, LONGEST_WRITING, Refusal, Ruling, Sequel, Service, View, aside::LARGEST_RULING, orders::Order,
    refusal::require, steps::Step,
};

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
        Ok(Plan { steps: vec![Step::PayFor(service.clone(), price)], ..stay })
    }

    pub(super) fn plan_sequel(&self, sequel: Sequel) -> Result<Plan, Refusal> {
        match (sequel, self.closing()) {
            (Sequel::Retire, None) if self.prompt().is_some() => Err(Refusal::NotNow(self.mode())),
            (Sequel::Retire, None) => require(self.town().is_some(), Refusal::NoMarket),
            (Sequel::Retire, _) => Err(Refusal::Over),
            (Sequel::CarryOn, Some(Closing::Won | Closing::Retired)) | (Sequel::NewParty, Some(Closing::Lost)) => {
                Ok(())
            }
            _ => Err(Refusal::NotClosed),
        }
        .map(|()| Plan::free(Step::Close(sequel)))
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
