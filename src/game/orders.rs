//! Commands that run on for several turns or rounds, by giving the plain commands themselves.

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::{Action, Clock, Command, Event, Policy, Prompt, Reaction, View, Watch, Work, check::Plan, combat};
use crate::{
    game::{Handling, ThingId, steps::Step},
    region::{HexNumber, RoomNumber},
};

/// "Fight on" hands a fight back that drags past this.
pub const ROUNDS_UNATTENDED: u32 = 10;

/// What the player has told the party to keep doing.
#[derive(Resource, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// Whatever needs a decision clears this.
    pub order: Option<Order>,
    pub shields: Policy,
    pub helmets: Policy,
    pub pluses: Policy,
    pub deeds: Policy,
    /// Outlasts its order, so that a broken journey can be taken up again.
    pub destination: Option<HexNumber>,
}

impl Standing {
    pub fn on(&self, reaction: Reaction) -> Policy {
        match reaction {
            Reaction::Shields => self.shields,
            Reaction::Helmets => self.helmets,
            Reaction::Pluses => self.pluses,
            Reaction::Deeds => self.deeds,
        }
    }

    pub fn with(&self, reaction: Reaction, order: Policy) -> Self {
        let mut standing = self.clone();
        *match reaction {
            Reaction::Shields => &mut standing.shields,
            Reaction::Helmets => &mut standing.helmets,
            Reaction::Pluses => &mut standing.pluses,
            Reaction::Deeds => &mut standing.deeds,
        } = order;
        standing
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Order {
    Camp {
        from_day: u32,
    },
    Rest {
        until: Clock,
    },
    /// The hexes to go through, the party's own first.
    Travel(Vec<HexNumber>),
    FightOn {
        until_round: u32,
    },
    /// The rooms to go through, the party's own first.
    Walk(Vec<RoomNumber>),
    /// Below ground, where it takes many turns.
    Copy {
        thing: ThingId,
        until: Clock,
    },
}

/// What the standing order does next, if it goes on.
pub fn carry_on(view: &View) -> Option<Plan> {
    if view.is_over() {
        return None;
    }
    if view.prompt().is_none() && view.paper().is_none() && view.company.able_party().next().is_none() {
        return Some(Plan::turn(Action::Rest));
    }
    let survey = &view.survey;
    let rest = || Some(Plan::turn(Action::Rest));
    match (view.standing.order.as_ref()?, view.prompt()) {
        (&Order::Camp { from_day }, None) => (view.clock().day() == from_day || survey.fatigue.exhausted).then(rest)?,
        (&Order::Rest { until }, None) => (view.clock() < until).then(rest)?,
        (Order::Walk(route), None) => {
            let below = view.below()?;
            let work = Work::Go(*route.iter().skip_while(|&&room| room != below.delve.room).nth(1)?);
            below.check(work).ok().map(|()| Plan::work(work, &below))
        }
        (&Order::Copy { until, .. }, None) if view.clock() < until => Some(Plan::turns_below([], 1)),
        (&Order::Copy { thing, .. }, None) => Some(Plan {
            steps: vec![Step::Handle(view.stores().errand(thing, Handling::Copy).ok()?)],
            standing: Some(Standing { order: None, ..view.standing.clone() }),
            ..Plan::default()
        }),
        (Order::Travel(route), None) => {
            let next = *route.iter().skip_while(|&&hex| hex != view.at()).nth(1)?;
            match survey.check_step(next) {
                Ok(()) if needs_rest(view) => rest(),
                Ok(()) => Some(Plan::turn(Action::Move(next))),
                // The unknown has turned out to be water, or the like.
                Err(_) => Some(view.plan(&Command::Travel(*route.last()?)).unwrap_or_else(|refusal| Plan {
                    standing: Some(Standing { order: None, destination: None, ..view.standing.clone() }),
                    event: Some(Event::Halted(refusal)),
                    ..Plan::default()
                })),
            }
        }
        (&Order::FightOn { until_round }, Some(prompt @ (Prompt::Declare | Prompt::Act(_)))) => {
            let battle = view.battle().filter(|battle| battle.round() < until_round && battle.can_be_won())?;
            let command = match prompt {
                &Prompt::Act(who) => combat::choose(&battle, battle.company.get(who)?),
                _ => Command::Ready,
            };
            view.plan(&command).ok()
        }
        _ => None,
    }
}

/// Left to itself, the party neither walks at night nor goes without sleep.
pub fn needs_rest(view: &View) -> bool {
    view.survey.miles_left().0 == 0 || view.clock().watch() >= Watch::Night || view.survey.fatigue.exhausted
}
