//! When a character may advance, join or leave, and the steps that follow.

use super::Plan;
use crate::game::{ActorId, Command, Mode, Prompt, Refusal, Successor, View, refusal::require, steps::Step};

impl View<'_> {
    pub(super) fn plan_advancement(&self, command: &Command) -> Result<Plan, Refusal> {
        let (content, not_now) = (self.content(), Refusal::NotNow(Mode::Advancement));
        let (who, sheet) = self.advancing().map(|(actor, sheet)| (actor.id, sheet)).ok_or(not_now.clone())?;
        let step = match (self.prompt(), command) {
            (Some(Prompt::Level(_)), &Command::Advance(raise)) => {
                let raisable = sheet.career.raisable();
                require(
                    raise.map_or(raisable.is_empty(), |ability| raisable.contains(&ability)),
                    Refusal::CannotRaise,
                )?;
                Step::Advance(who, raise)
            }
            (Some(Prompt::Point(_)), &Command::Improve(skill)) => {
                require(sheet.career.improvable(content).contains(&skill), Refusal::CannotImprove)?;
                Step::Improve(who, skill)
            }
            (Some(Prompt::Learn(_)), &Command::Learn(skill)) => {
                require(sheet.learnable(content).contains(&skill), Refusal::NothingToLearn)?;
                Step::Learn(who, skill)
            }
            (Some(Prompt::Swap(_)), &Command::Swap(ability)) => {
                require(sheet.swappable(content).contains(&ability), Refusal::CannotSwap)?;
                Step::Swap(who, ability)
            }
            (Some(Prompt::Swap(_)), Command::Done) => return Ok(Plan { answers: 1, ..Plan::default() }),
            _ => return Err(not_now),
        };
        Ok(Plan::answer(step))
    }

    pub(super) fn plan_succession(&self, seat: ActorId, successor: &Successor) -> Result<Plan, Refusal> {
        let dead =
            self.company.seats().find(|actor| actor.id == seat && actor.is_replaceable()).ok_or(Refusal::NotVacant)?;
        match successor {
            Successor::Heir(_) if !self.can_send_for_an_heir() => return Err(Refusal::NoHeirHere),
            Successor::Heir(newcomer) | Successor::Stranger(newcomer) => {
                drop(newcomer.character(dead, &self.company, self.setting(), self.ledger)?)
            }
            &Successor::Retainer(who) => {
                let retainer = self.company.retainers().find(|actor| actor.id == who).ok_or(Refusal::NoSuchTarget)?;
                let pool = self.estate(dead, successor).xp;
                require(retainer.is_able(), Refusal::CannotAct(retainer.name.clone()))?;
                require(retainer.sheet.is_some_and(|sheet| sheet.career.xp <= pool), Refusal::TooSeasoned)?;
            }
        }
        let legacy = self.legacy().cloned();
        Ok(Plan { answers: legacy.is_some().into(), ..Plan::free(Step::Succeed(seat, successor.clone(), legacy)) })
    }

    pub(super) fn plan_dismissal(&self, who: ActorId) -> Result<Plan, Refusal> {
        require(self.company.retainers().any(|actor| actor.id == who), Refusal::NoSuchTarget)?;
        require(self.company.able_party().any(|actor| actor.id != who), Refusal::LastStanding)?;
        Ok(Plan::free(Step::Dismiss { who, willingly: true }))
    }
}
