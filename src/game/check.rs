//! The one check that every command passes, which turns it into steps.

use super::{
    Action, ActorId, Approach, Command, Event, Mode, Prompt, Refusal, Task, View, Wares, magic,
    orders::{Order, ROUNDS_UNATTENDED, Standing},
    steps::Step,
    wilderness::Turn,
};
use crate::content::{Id, Spell};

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
        if self.is_over() {
            return Err(Refusal::Over);
        }
        match (self.prompt(), command) {
            (prompt, &Command::Shields(shields)) => {
                let plan = match prompt {
                    Some(Prompt::Shield(blow)) => Plan::answer(Step::Threaten(blow.clone())),
                    _ => Plan::default(),
                };
                let standing = Some(Standing { shields, ..self.standing.clone() });
                Ok(Plan { standing, event: Some(Event::ShieldOrdered(shields)), ..plan })
            }
            (Some(Prompt::Shield(blow)), Command::Splinter) => Ok(Plan::answer(Step::Splinter(blow.target))),
            (Some(Prompt::Shield(blow)), Command::Endure) => Ok(Plan::answer(Step::Wound(blow.clone()))),
            (Some(Prompt::Shield(_)), _) => Err(Refusal::BlowLanding),
            (None | Some(Prompt::Parley), &Command::Buy(wares)) => self.plan_purchase(wares),
            (None, Command::Cast(spell, target)) => self.plan_healing(spell, *target).map(Plan::free),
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
            Command::FindWay => self.ordered(Order::FindWay),
            Command::Camp => self.ordered(Order::Camp { from_day: self.clock().day() }),
            Command::Rest => self.ordered(Order::Rest { until: self.clock().after_a_turn().after_a_turn() }),
            _ => Plan::default(),
        };
        let action = self.action_of(command)?;
        survey.check(action)?;
        Ok(Plan { standing: order.standing, ..Plan::turn(action) })
    }

    fn plan_purchase(&self, wares: Wares) -> Result<Plan, Refusal> {
        let on_sale = match self.parley() {
            Some(parley) => wares == Wares::Food && parley.will_trade(),
            None => self.survey.is_sheltered(self.at()),
        };
        let price = wares.price(&self.company, self.content());
        if !on_sale {
            Err(Refusal::NotForSale)
        } else if self.supplies.gold < price {
            Err(Refusal::TooPoor(price))
        } else {
            Ok(Plan::free(Step::Buy(wares)))
        }
    }

    fn plan_healing(&self, spell: &Id<Spell>, target: ActorId) -> Result<Step, Refusal> {
        let caster = magic::caster_of(&self.company, spell).ok_or(Refusal::NoSuchSpell)?;
        let patient = self.company.get(target).filter(|patient| patient.sheet.is_some());
        magic::check_target(&self.content().spells[spell], patient.ok_or(Refusal::NoSuchTarget)?)?;
        Ok(Step::Cast { caster: caster.id, spell: spell.clone(), target })
    }

    fn plan_parley(&self, command: &Command) -> Result<Plan, Refusal> {
        let not_now = Refusal::NotNow(Mode::Encounter);
        let approach = match *command {
            Command::Fight => return Ok(Plan::answer(Step::BeginFight)),
            Command::Approach(approach) => approach,
            Command::Retreat => Approach::Evade,
            _ => return Err(not_now),
        };
        self.parley().ok_or(not_now)?.check(approach)?;
        Ok(Plan::answer(Step::Approach(approach)))
    }

    fn plan_aftermath(&self, command: &Command) -> Result<Plan, Refusal> {
        match command {
            Command::Done => Ok(Plan::move_on()),
            Command::Cast(spell, target) => self.plan_healing(spell, *target).map(Plan::answer),
            &Command::Bind(who) => {
                let patient = self.company.party().find(|patient| patient.id == who).ok_or(Refusal::NoSuchTarget)?;
                if self.supplies.dressings == 0 {
                    Err(Refusal::NoDressings)
                } else if !patient.needs_binding() {
                    Err(Refusal::NothingToBind(patient.name.clone()))
                } else {
                    Ok(Plan::answer(Step::Bind(who)))
                }
            }
            _ => Err(Refusal::NotNow(Mode::Aftermath)),
        }
    }

    fn plan_in_battle(&self, prompt: &Prompt, command: &Command) -> Result<Plan, Refusal> {
        let not_now = Refusal::NotNow(Mode::Combat);
        let battle = self.battle().ok_or(not_now.clone())?;
        let find = |who| self.company.get(who).ok_or(Refusal::NoSuchTarget);
        match (prompt, command) {
            (_, Command::Fight) => Ok(self.ordered(Order::FightOn { until_round: battle.round() + ROUNDS_UNATTENDED })),
            (Prompt::Act(_), Command::Retreat) => {
                let together = self.company.able_party().all(|actor| actor.is_ready() || actor.surprised);
                if together { Ok(Plan::answer(Step::Flee)) } else { Err(Refusal::AlreadyActed) }
            }
            (Prompt::Declare, Command::Ready) => Ok(Plan::move_on()),
            (Prompt::Declare, Command::Declare(spell)) => {
                let caster = magic::caster_of(&self.company, spell).ok_or(Refusal::NoSuchSpell)?;
                Ok(Plan::answer(Step::Declare(caster.id, spell.clone())))
            }
            (Prompt::Declare, Command::Deed(_) | Command::Cast(..) | Command::Select(_) | Command::Retreat) => {
                Err(Refusal::StillDeclaring)
            }
            (Prompt::Act(_), Command::Declare(_)) => Err(Refusal::NotDeclared),
            (Prompt::Act(_), &Command::Select(who)) => match find(who)? {
                chosen if chosen.sheet.is_some() && chosen.is_ready() => Ok(Plan::answer(Step::Ask(Prompt::Act(who)))),
                chosen => Err(Refusal::CannotAct(chosen.name.clone())),
            },
            (&Prompt::Act(who), &Command::Deed(deed)) => {
                battle.check(find(who)?, deed)?;
                Ok(Plan::answer(Step::Act(who, deed)))
            }
            (&Prompt::Act(caster), Command::Cast(spell, target)) => {
                if find(caster)?.casting != Some(spell) {
                    return Err(Refusal::NotDeclared);
                }
                let approach = battle.check_spell(find(caster)?, &self.content().spells[spell], find(*target)?)?;
                let cast = Step::Cast { caster, spell: spell.clone(), target: *target };
                Ok(Plan { answers: 1, steps: approach.into_iter().chain([cast]).collect(), ..Plan::default() })
            }
            _ => Err(not_now),
        }
    }
}
