//! What may be done in an encounter, a fight and its aftermath, and the steps that follow.

use super::Plan;
use crate::game::{
    Approach, Command, Incantation, Mode, Prompt, Refusal, View,
    combat::Strike,
    orders::{Order, ROUNDS_UNATTENDED},
    steps::Step,
};

impl View<'_> {
    pub(super) fn plan_parley(&self, command: &Command) -> Result<Plan, Refusal> {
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

    pub(super) fn plan_aftermath(&self, command: &Command) -> Result<Plan, Refusal> {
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

    pub(super) fn plan_in_battle(&self, prompt: &Prompt, command: &Command) -> Result<Plan, Refusal> {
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
            (Prompt::Chase, Command::Fight) => Ok(Plan::answer(Step::GiveChase)),
            (_, Command::Done) if *prompt == Prompt::Chase || battle.is_a_chase() => Ok(Plan::answer(Step::LetGo)),
            (Prompt::Chase, _) => Err(not_now),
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
