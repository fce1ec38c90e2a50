//! This module narrates standing orders.

use super::narrator::Narrator;
use crate::{
    game::OrderEvent,
    journal::entry::{Line, Line::Note},
};

impl Narrator<'_> {
    pub(super) fn narrate_orders(&mut self, event: &OrderEvent) -> Vec<Line> {
        vec![match event {
            OrderEvent::JourneyBegan { .. } => return Vec::new(),
            OrderEvent::JourneyHalted(refusal) => Note(format!("The journey stops. {refusal}")),
            OrderEvent::ThriftSet(with, thrift) => Note(format!("Fighting on spends {with} {}.", thrift.meaning())),
            OrderEvent::PolicySet(topic, policy) => {
                Note(format!("The standing order for {topic}: {}.", policy.meaning()))
            }
        }]
    }
}
