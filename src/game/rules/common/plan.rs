//! What a check makes of a command that it allows.

use crate::game::model::Spendable;
use crate::game::model::Thrift;
use crate::game::model::{Event, Order, Policy, PolicyTopic, Refusal, StandingOrders, Step};

/// How a command changes the work in progress.
#[derive(Default)]
pub struct Plan {
    pub settles: Settles,
    /// These come next, in this order.
    pub steps: Vec<Step>,
    pub order: Option<OrderChange>,
    pub event: Option<Event>,
}

/// Each has the number of waiting steps that it drops.
#[derive(Debug, Clone, Copy, Default)]
pub enum Settles {
    #[default]
    Nothing = 0,
    Prompt = 1,
    /// The step that would ask again is dropped too.
    PromptForGood = 2,
}

pub enum OrderChange {
    Begin(Order),
    Finish,
    /// A journey cannot go on, and is not offered again.
    GiveUpJourney,
    SetPolicy(PolicyTopic, Policy),
    SetThrift(Spendable, Thrift),
}

impl Plan {
    /// Any prompt is left standing.
    pub fn step(step: impl Into<Step>) -> Self {
        Self::default().then(step)
    }

    pub fn answer(step: impl Into<Step>) -> Self {
        Self::step(step).settling(Settles::Prompt)
    }

    /// Answers the prompt by doing nothing.
    pub fn decline() -> Self {
        Self::default().settling(Settles::Prompt)
    }

    /// Ends a prompt that repeats.
    pub fn move_on() -> Self {
        Self::default().settling(Settles::PromptForGood)
    }

    pub fn order(order: Order) -> Self {
        Self::default().changing(OrderChange::Begin(order))
    }

    pub fn then(self, step: impl Into<Step>) -> Self {
        self.then_all([step])
    }

    pub fn then_all(mut self, steps: impl IntoIterator<Item: Into<Step>>) -> Self {
        self.steps.extend(steps.into_iter().map(Into::into));
        self
    }

    pub fn settling(self, settles: Settles) -> Self {
        Self { settles, ..self }
    }

    pub fn changing(self, change: OrderChange) -> Self {
        Self { order: Some(change), ..self }
    }

    pub fn telling(self, event: impl Into<Event>) -> Self {
        Self { event: Some(event.into()), ..self }
    }
}

pub fn require(holds: bool, refusal: impl Into<Refusal>) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal.into()) }
}

impl OrderChange {
    pub fn apply(self, orders: &mut StandingOrders) {
        match self {
            Self::Begin(order) => {
                if let Order::Travel(route) = &order {
                    orders.destination = route.last().copied();
                }
                orders.order = Some(order);
            }
            Self::Finish => orders.order = None,
            Self::GiveUpJourney => {
                orders.order = None;
                orders.destination = None;
            }
            Self::SetThrift(Spendable::Spells, thrift) => orders.spells = thrift,
            Self::SetThrift(Spendable::Items, thrift) => orders.items = thrift,
            Self::SetPolicy(topic, policy) => *orders.policy_mut(topic) = policy,
        }
    }
}
