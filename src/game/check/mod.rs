//! The one check that every command passes, which turns it into steps.

mod careers;
mod dungeon;
mod encounter;
mod gear;
mod regret;
mod spells;
mod story;

use super::{
    Action, ActorId, Command, Event, Fiat, Mode, Prompt, Reaction, Refusal, Task, View, Work,
    character::Post,
    orders::{Order, Standing},
    steps::Step,
    wilderness::Turn,
};
use crate::content::Condition;

/// How a command changes the work in progress.
#[derive(Default)]
pub struct Plan {
    /// How many waiting steps it settles: the question, and perhaps the step that would ask again.
    pub answers: usize,
    pub steps: Vec<Step>,
    pub standing: Option<Standing>,
    pub event: Option<Event>,
}

impl Plan {
    pub fn turn(action: Action) -> Self {
        Self::free(Step::Turn(Turn::new(action)))
    }

    /// Leaves the question standing.
    fn free(step: Step) -> Self {
        Self { steps: vec![step], ..Self::default() }
    }

    fn answer(step: Step) -> Self {
        Self { answers: 1, ..Self::free(step) }
    }

    fn move_on() -> Self {
        Self { answers: 2, ..Self::default() }
    }
}

impl View<'_> {
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        self.plan(command).map(drop)
    }

    pub(super) fn plan(&self, command: &Command) -> Result<Plan, Refusal> {
        match command {
            Command::Aside(aside) => return self.plan_aside(aside),
            Command::Decree(fiat) => {
                return fiat.check(self).map(|()| Plan {
                    answers: matches!(fiat, Fiat::Settle { .. }).into(),
                    ..Plan::free(Step::Decree(fiat.clone()))
                });
            }
            _ if self.paper().is_some() && self.prompt().is_some() => return Err(Refusal::NotNow(self.mode())),
            _ if self.paper().is_some() => return self.plan_turn(command),
            &Command::Close(sequel) => return self.plan_sequel(sequel),
            _ if self.is_over() => return Err(Refusal::Over),
            Command::Choose(_) | Command::Standing(..) => {}
            _ if self.scene().is_some_and(|scene| scene.pressing) => return Err(Refusal::Pressing),
            _ => {}
        }
        match (self.prompt(), command) {
            (None, &Command::Choose(number)) => {
                self.attempt(number).map(|_| Plan::free(Step::Choose(usize::from(number) - 1)))
            }
            (None, &Command::Accept(number)) => self.plan_quest(number),
            (None, Command::Service(service)) => self.plan_service(service),
            (None, Command::Succeed(seat, successor)) => self.plan_succession(*seat, successor),
            (None, &Command::Dismiss(who)) => self.plan_dismissal(who),
            (prompt, &Command::Standing(reaction, order)) => {
                let plan = match prompt {
                    Some(Prompt::Shield(blow)) => Plan::answer(Step::Threaten(blow.clone())),
                    Some(&Prompt::Plus(who)) => Plan::answer(Step::OfferPlus(who)),
                    Some(&Prompt::Deed(strike) | &Prompt::Deathblow(strike)) => {
                        Plan::answer(Step::FollowThrough { strike, mighty: true })
                    }
                    _ => Plan::default(),
                };
                Ok(Plan {
                    standing: Some(self.standing.with(reaction, order)),
                    event: Some(Event::Ordered(reaction, order)),
                    ..plan
                })
            }
            (Some(Prompt::Shield(blow)), Command::Splinter | Command::Helmet) => {
                let (gear, step) = if *command == Command::Helmet {
                    (Reaction::Helmets, Step::SplitHelmet(blow.target))
                } else {
                    (Reaction::Shields, Step::Splinter(blow.target))
                };
                let bearer = self.company.get(blow.target).filter(|bearer| blow.could_be_taken_by(gear, bearer));
                bearer.map(|_| Plan::answer(step)).ok_or(Refusal::CannotAbsorb)
            }
            (Some(&Prompt::Plus(who)), Command::Splinter) => Ok(Plan::answer(Step::SpendPlus(who))),
            (Some(Prompt::Plus(_)), Command::Endure) => Ok(Plan { answers: 1, ..Plan::default() }),
            (Some(Prompt::Level(_) | Prompt::Point(_) | Prompt::Swap(_) | Prompt::Learn(_)), _) => {
                self.plan_advancement(command)
            }
            (Some(Prompt::Successor(seat, _)), Command::Succeed(vacant, successor)) if seat == vacant => {
                self.plan_succession(*seat, successor)
            }
            (Some(Prompt::Successor(..)), _) => Err(Refusal::NotNow(Mode::Succession)),
            (None, Command::Prepare(caster, slot, spell)) => self.plan_preparing(*caster, *slot, spell),
            (None, &Command::Treat(who)) => self.plan_treatment(who).map(Plan::free),
            (Some(Prompt::Shield(blow)), Command::Endure) => Ok(Plan::answer(Step::Wound(blow.clone()))),
            (Some(Prompt::Shield(_) | Prompt::Plus(_)), _) => Err(Refusal::BlowLanding),
            (None | Some(Prompt::Parley), Command::Buy(wares)) => self.plan_purchase(wares),
            (_, &Command::Handle(thing, handling)) => self.plan_errand(thing, handling),
            (None, &Command::LeaveGold(gold)) if gold > self.supplies.gold => Err(Refusal::TooPoor(gold)),
            (None, &Command::LeaveGold(gold)) => {
                (gold.0 > 0).then(|| Plan::free(Step::LeaveGold(gold))).ok_or(Refusal::Pointless)
            }
            (None, Command::Name(thing, name)) => self.plan_naming(*thing, name),
            (None, Command::Study(spell)) => self.plan_study(spell),
            (None, &Command::Rank(who, rank)) => {
                self.plan_post(who, |post| Post { rank: rank.saturating_sub(1), ..post })
            }
            (None, &Command::KeepWatch(who, keeps_watch)) => self.plan_post(who, |post| Post { keeps_watch, ..post }),
            (None, Command::Cast(spell, target)) => self.plan_trail_spell(spell, *target),
            (None, &Command::Ransom(who)) => self.plan_ransom(who),
            (None, _) if let Some(below) = self.below() => self.plan_below(&below, command),
            (None, Command::Delve(Work::Enter)) => self.plan_descent(),
            (None, _) => self.plan_turn(command),
            (Some(Prompt::Parley), _) => self.plan_parley(command),
            (Some(Prompt::Aftermath), _) => self.plan_aftermath(command),
            (Some(prompt), _) => self.plan_in_battle(prompt, command),
        }
    }

    fn ordered(&self, order: Order) -> Plan {
        Plan { standing: Some(Standing { order: Some(order), ..self.standing.clone() }), ..Plan::default() }
    }

    /// The action that a command spends one turn on.
    pub(super) fn action_of(&self, command: &Command) -> Result<Action, Refusal> {
        match *command {
            Command::Move(toward) => {
                self.layout().neighbour(self.at(), toward).map(Action::Move).ok_or(Refusal::NoSuchNeighbour)
            }
            Command::Task(task) => Ok(Action::Task(task)),
            Command::FindWay => Ok(Action::Task(Task::Navigate)),
            Command::Cross => Ok(Action::Cross),
            Command::Raid => Ok(Action::Raid),
            Command::Camp | Command::Rest => Ok(Action::Rest),
            _ => Err(Refusal::NotNow(self.mode())),
        }
    }

    fn plan_turn(&self, command: &Command) -> Result<Plan, Refusal> {
        let survey = &self.survey;
        let order = match *command {
            Command::March if survey.journey.may_force_march() => return Ok(Plan::free(Step::ForceMarch)),
            Command::March => return Err(Refusal::MarchForced),
            Command::Travel(to) => {
                let route = survey.route(to)?;
                survey.check_step(route[1])?;
                let standing =
                    Standing { order: Some(Order::Travel(route)), destination: Some(to), ..self.standing.clone() };
                return Ok(Plan {
                    standing: Some(standing),
                    event: Some(Event::JourneyBegan { to }),
                    ..Plan::default()
                });
            }
            Command::FindWay if !survey.journey.lost => return Err(Refusal::NotLost),
            Command::Camp => self.ordered(Order::Camp { from_day: self.clock().day() }),
            Command::Rest => self.ordered(Order::Rest { until: self.clock().after_a_turn().after_a_turn() }),
            _ => Plan::default(),
        };
        let action = self.action_of(command)?;
        survey.check(action)?;
        Ok(Plan { standing: order.standing, ..Plan::turn(action) })
    }

    fn plan_post(&self, who: ActorId, change: impl FnOnce(Post) -> Post) -> Result<Plan, Refusal> {
        let (actor, rank) = self
            .company
            .in_file()
            .into_iter()
            .zip(0..)
            .find(|(actor, _)| actor.id == who)
            .ok_or(Refusal::NoSuchTarget)?;
        let keeps_watch = actor.sheet.is_some_and(|sheet| sheet.post.keeps_watch);
        Ok(Plan::free(Step::TakePost(who, change(Post { rank, keeps_watch }))))
    }

    fn plan_treatment(&self, who: ActorId) -> Result<Step, Refusal> {
        match self.company.party().find(|patient| patient.id == who).ok_or(Refusal::NoSuchTarget)? {
            patient if !patient.is(Condition::Poisoned) => Err(Refusal::NoNeed(patient.name.clone())),
            _ if self.supplies.dressings == 0 => Err(Refusal::NoDressings),
            _ => Ok(Step::Treat(who)),
        }
    }
}
