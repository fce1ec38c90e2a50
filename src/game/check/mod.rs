//! The one check that every command passes, which turns it into steps.

mod dungeon;
mod gear;
mod regret;
mod story;

use super::{
    Action, Actor, ActorId, Approach, Command, Event, Fiat, Incantation, Mode, Prompt, Reaction, Refusal, Task, View,
    Work,
    character::Post,
    combat::Strike,
    magic,
    orders::{Order, ROUNDS_UNATTENDED, Standing},
    steps::Step,
    wilderness::Turn,
};
use crate::content::{Condition, Id, Spell};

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
            &Command::Close(turning) => return self.plan_turning(turning),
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
            (Some(&Prompt::Point(who)), &Command::Improve(skill)) => {
                let open = self
                    .company
                    .get(who)
                    .and_then(|actor| actor.sheet)
                    .is_some_and(|sheet| sheet.career.improvable(self.content()).contains(&skill));
                open.then(|| Plan::answer(Step::Improve(who, skill))).ok_or(Refusal::CannotImprove)
            }
            (Some(Prompt::Point(_)), _) => Err(Refusal::NotNow(Mode::Advancement)),
            (Some(&Prompt::Level(who)), _) => self.plan_level(who, command),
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
            Command::FindWay => self.ordered(Order::FindWay),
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

    fn plan_trail_spell(&self, wanted: &Incantation, target: ActorId) -> Result<Plan, Refusal> {
        let caster = self.caster_of(wanted, Some(target))?;
        let power = &self.content().spells[&wanted.spell].power;
        if !power.works_on_the_trail() || self.prompt().is_some() && !power.works_in_a_fight() {
            return Err(Refusal::WrongTime(self.mode()));
        }
        magic::check_target(power, caster, self.company.get(target).ok_or(Refusal::NoSuchTarget)?, &self.company)?;
        // With nothing to interrupt it, the spell goes off even if its price fells the caster.
        let cast = Step::Cast { caster: caster.id, spell: wanted.spell.clone(), target };
        let price = wanted.price.clone().map(|price| Step::Pay(caster.id, price));
        Ok(Plan { steps: [cast].into_iter().chain(price).chain([Step::Tend]).collect(), ..Plan::default() })
    }

    /// Of several who could cast it, the one asked for, or else the first.
    pub(super) fn caster_of(&self, wanted: &Incantation, preferred: Option<ActorId>) -> Result<&Actor<'_>, Refusal> {
        let casters = magic::castable(&self.company, self.content()).into_iter().filter(|(caster, ready)| {
            (&ready.spell, &ready.price) == (&wanted.spell, &wanted.price) && wanted.by.is_none_or(|by| by == caster.id)
        });
        casters.map(|(caster, _)| caster).min_by_key(|caster| Some(caster.id) != preferred).ok_or(Refusal::NoSuchSpell)
    }

    fn plan_preparing(&self, caster: ActorId, slot: usize, spell: &Id<Spell>) -> Result<Plan, Refusal> {
        let slot = slot.wrapping_sub(1);
        let known = self.company.get(caster).is_some_and(|caster| self.choices_for_slot(caster, slot).contains(&spell));
        known.then(|| Plan::free(Step::Prepare { caster, slot, spell: spell.clone() })).ok_or(Refusal::CannotPrepare)
    }

    fn plan_treatment(&self, who: ActorId) -> Result<Step, Refusal> {
        match self.company.party().find(|patient| patient.id == who).ok_or(Refusal::NoSuchTarget)? {
            patient if !patient.is(Condition::Poisoned) => Err(Refusal::NoNeed(patient.name.clone())),
            _ if self.supplies.dressings == 0 => Err(Refusal::NoDressings),
            _ => Ok(Step::Treat(who)),
        }
    }

    fn plan_level(&self, who: ActorId, command: &Command) -> Result<Plan, Refusal> {
        let &Command::Advance(raise) = command else { return Err(Refusal::NotNow(Mode::Advancement)) };
        let raisable = self
            .company
            .get(who)
            .and_then(|actor| actor.sheet)
            .map(|sheet| sheet.career.raisable())
            .unwrap_or_default();
        let fits = raise.map_or(raisable.is_empty(), |ability| raisable.contains(&ability));
        fits.then(|| Plan::answer(Step::Advance(who, raise))).ok_or(Refusal::CannotRaise)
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
            Command::Cast(spell, target) => Ok(Plan { answers: 1, ..self.plan_trail_spell(spell, *target)? }),
            &Command::Treat(who) => self.plan_treatment(who).map(Plan::answer),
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
            (&Prompt::Deed(strike), &Command::MightyDeed(deed)) => {
                let allowed = battle.deeds(find(strike.attacker)?, find(strike.target)?).contains(&deed);
                allowed.then(|| Plan::answer(Step::MightyDeed(strike, deed))).ok_or(Refusal::NoSuchDeed)
            }
            (&Prompt::Deathblow(strike), &Command::Deathblow(target)) => {
                let beside = battle.next_victims(find(strike.attacker)?).iter().any(|victim| victim.id == target);
                beside.then(|| Plan::answer(Step::Deathblow(Strike { target, ..strike }))).ok_or(Refusal::OutOfReach)
            }
            (Prompt::Deed(_) | Prompt::Deathblow(_), Command::Done) => Ok(Plan { answers: 1, ..Plan::default() }),
            (Prompt::Deed(_) | Prompt::Deathblow(_), _) => Err(not_now),
            (_, Command::Fight) if !battle.can_be_won() => Err(Refusal::CannotHarm),
            (_, Command::Fight) => Ok(self.ordered(Order::FightOn { until_round: battle.round() + ROUNDS_UNATTENDED })),
            (Prompt::Act(_), Command::Retreat) => {
                battle.party_has_yet_to_act().then(|| Plan::answer(Step::Flee)).ok_or(Refusal::AlreadyActed)
            }
            (_, Command::Approach(Approach::Bribe)) => match battle.terms().ok_or(Refusal::NoTerms)? {
                price if price > self.supplies.gold => Err(Refusal::TooPoor(price)),
                _ => Ok(Plan::answer(Step::AcceptTerms)),
            },
            (Prompt::Declare, Command::Ready) => Ok(Plan::move_on()),
            (Prompt::Declare, Command::Declare(spell)) => {
                let caster = self.caster_of(spell, None)?.id;
                if !self.content().spells[&spell.spell].power.works_in_a_fight() {
                    return Err(Refusal::WrongTime(Mode::Combat));
                }
                let price = spell.price.clone().map(|price| Step::Pay(caster, price));
                Ok(Plan {
                    answers: 1,
                    steps: price.into_iter().chain([Step::Declare(caster, spell.spell.clone())]).collect(),
                    ..Plan::default()
                })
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
            (&Prompt::Act(caster), Command::Cast(Incantation { spell, .. }, target)) => {
                if find(caster)?.casting != Some(spell) {
                    return Err(Refusal::NotDeclared);
                }
                let approach =
                    battle.check_power(find(caster)?, &self.content().spells[spell].power, find(*target)?)?;
                let cast = Step::Cast { caster, spell: spell.clone(), target: *target };
                Ok(Plan { answers: 1, steps: approach.into_iter().chain([cast]).collect(), ..Plan::default() })
            }
            _ => Err(not_now),
        }
    }
}
