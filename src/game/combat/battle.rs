//! Who can reach whom, and with what chance. Read alike by the rules, the view and the tactics.

use bevy::ecs::{prelude::*, system::SystemParam};

use super::{Deed, Field, Fight, Moves, Tile, field::HexSet};
use crate::{
    content::{Condition, Content, Gift, Gold, Make, Nature, Options, Power, Prop},
    dice::Check,
    game::{
        Actor, ActorId, Refusal, Setting, Side,
        character::{Company, Supplies, aid_check},
        encounter::Encounter,
        magic,
        steps::Step,
        wilderness::Fatigue,
    },
    region::HexNumber,
};

pub struct Battle<'a> {
    pub company: &'a Company<'a>,
    pub content: &'a Content,
    pub(in crate::game) fight: &'a Fight,
    pub(in crate::game) encounter: &'a Encounter,
    pub(in crate::game) options: Options,
    pub(in crate::game) fatigue: &'a Fatigue,
    pub(in crate::game) arrows: u32,
}

#[derive(SystemParam)]
pub struct Battlefield<'w, 's> {
    setting: Res<'w, Setting>,
    options: Res<'w, Options>,
    fight: Option<Res<'w, Fight>>,
    encounter: Option<Res<'w, Encounter>>,
    party: Single<'w, 's, (&'static Fatigue, &'static Supplies)>,
}

impl Battlefield<'_, '_> {
    pub fn battle<'a>(&'a self, company: &'a Company) -> Option<Battle<'a>> {
        let (fight, encounter) = (self.fight.as_deref()?, self.encounter.as_deref()?);
        Some(Battle {
            company,
            content: &self.setting.content,
            fight,
            encounter,
            options: *self.options,
            fatigue: self.party.0,
            arrows: self.party.1.arrows,
        })
    }
}

impl<'a> Battle<'a> {
    pub fn round(&self) -> u32 {
        self.fight.round
    }

    pub fn field(&self) -> &'a Field {
        &self.fight.field
    }

    /// Fallen foes and the dead are stepped over.
    fn takes_up_room(actor: &Actor) -> bool {
        actor.is_up() || actor.id.side() == Side::Party && !actor.dead
    }

    pub fn occupant(&self, at: HexNumber) -> Option<&'a Actor<'a>> {
        self.company.iter().find(|actor| actor.position == Some(at) && Self::takes_up_room(actor))
    }

    pub fn is_engaged(&self, actor: &Actor, at: HexNumber) -> bool {
        self.company.able(actor.id.side().other()).any(|enemy| Field::distance(enemy.at(), at) == 1)
    }

    /// Where an actor can stop, and the steps to each. It may pass through friends, but a hex
    /// beside an enemy ends its move.
    pub fn reach(&self, actor: &Actor, steps: u32) -> Moves {
        let (mut barred, mut halting, mut held) = (HexSet::default(), HexSet::default(), HexSet::default());
        for other in self.company.iter().filter(|other| other.position.is_some() && Self::takes_up_room(other)) {
            held.insert(other.at());
            if other.id.side() != actor.id.side() && other.is_able() {
                barred.insert(other.at());
                for beside in Field::LAYOUT.neighbours(other.at()) {
                    halting.insert(beside);
                }
            }
        }
        for (&at, tile) in &self.field().tiles {
            match tile {
                Tile::Obstacle | Tile::Prop(Prop::Ledge) => barred.insert(at),
                Tile::Prop(Prop::Stream) => halting.insert(at),
                _ => {}
            }
        }
        barred.insert(actor.at());
        let (mut reached, mut next) = (vec![(actor.at(), 0)], 0);
        while let Some(&(from, taken)) = reached.get(next) {
            next += 1;
            if taken == steps || taken > 0 && halting.contains(from) {
                continue;
            }
            for to in Field::LAYOUT.neighbours(from) {
                if Field::contains(to) && !barred.contains(to) {
                    barred.insert(to);
                    reached.push((to, taken + 1));
                }
            }
        }
        let mut moves = Moves::default();
        for (at, taken) in reached.into_iter().filter(|&(at, taken)| taken == 0 || !held.contains(at)) {
            moves.set(at, taken);
        }
        moves
    }

    /// Where it can still get to this round.
    pub fn moves(&self, actor: &Actor) -> Moves {
        let steps = actor
            .readiness
            .filter(|_| actor.casting.is_none())
            .map_or(0, |readiness| readiness.steps.min(actor.steps_a_round()));
        self.reach(actor, steps)
    }

    /// The nearest of `moves` from which a target can be touched.
    pub fn beside(moves: &Moves, target: &Actor) -> Option<HexNumber> {
        let touching = Field::LAYOUT.neighbours(target.at()).into_iter().chain([target.at()]);
        touching.filter_map(|at| Some((moves.steps_to(at)?, at))).min().map(|(_, at)| at)
    }

    /// The nearest of `moves` from which a target can be struck, over a friend's shoulder if the weapon is long.
    pub fn striking_place(&self, moves: &Moves, attacker: &Actor, target: &Actor) -> Option<HexNumber> {
        if attacker.reach() == 1 {
            return Self::beside(moves, target);
        }
        let around =
            Field::LAYOUT.within(target.at(), attacker.reach()).filter_map(|at| Some((moves.steps_to(at)?, at)));
        around.filter(|&(_, at)| self.field().has_sight(at, target.at())).min().map(|(_, at)| at)
    }

    /// Whether the party may still run, which it does together.
    pub fn party_has_yet_to_act(&self) -> bool {
        self.company.able_party().all(|actor| actor.is_ready() || !self.fight.began_ready.contains(&actor.id))
    }

    /// The party is after the turned, and may let them go at any time.
    pub fn is_a_chase(&self) -> bool {
        self.fight.is_a_chase
    }

    pub fn terms(&self) -> Option<Gold> {
        self.fight.terms
    }

    /// Where a deed takes its doer, or why it cannot be done.
    pub fn check(&self, actor: &Actor, deed: Deed) -> Result<HexNumber, Refusal> {
        let name = || actor.name.clone();
        let find = |id: ActorId, side| {
            let target = self
                .company
                .get(id)
                .filter(|target| id.side() == side && target.is_flesh() && target.position.is_some());
            target.filter(|target| target.is_up() || side == Side::Party).ok_or(Refusal::NoSuchTarget)
        };
        let enemy = |id| find(id, actor.id.side().other());
        match deed {
            Deed::Pass => Ok(actor.at()),
            _ if actor.casting.is_some() => Err(Refusal::Casting(name())),
            Deed::Step(to) => {
                (to != actor.at() && self.moves(actor).steps_to(to).is_some()).then_some(to).ok_or(Refusal::OutOfReach)
            }
            Deed::Close(foe) => {
                let goal = enemy(foe)?.at();
                let nearest = self
                    .moves(actor)
                    .iter()
                    .min_by_key(|&(at, steps)| (Field::distance(at, goal), steps, at.row.abs_diff(goal.row)));
                nearest.map(|(at, _)| at).filter(|&at| at != actor.at()).ok_or_else(|| Refusal::NoCloser(name()))
            }
            Deed::Turn => self.check_turning(actor).map(|()| actor.at()),
            Deed::Aim(_) if actor.readiness.is_some_and(|readiness| readiness.moved) => Err(Refusal::HasMoved),
            Deed::Attack(foe)
                if Field::distance(actor.at(), self.check_weapon(actor, enemy(foe)?, false)?.at()) == 1 =>
            {
                Ok(actor.at())
            }
            Deed::Attack(foe) => self
                .striking_place(&self.moves(actor), actor, self.check_weapon(actor, enemy(foe)?, false)?)
                .ok_or(Refusal::OutOfReach),
            Deed::Shoot(foe) | Deed::Aim(foe) => {
                let range =
                    actor.missile().and_then(|missile| missile.range).ok_or_else(|| Refusal::NoMissile(name()))?;
                if self.is_engaged(actor, actor.at()) || actor.readiness.is_some_and(|readiness| readiness.disengaged) {
                    return Err(Refusal::InMelee(name()));
                }
                if self.arrows == 0 && actor.sheet.is_some() && actor.missile().is_some_and(|missile| missile.arrows) {
                    return Err(Refusal::NoArrows);
                }
                self.check_line(actor, self.check_weapon(actor, enemy(foe)?, true)?, range).map(|()| actor.at())
            }
            Deed::Aid(friend) => match find(friend, actor.id.side())? {
                patient if patient.is_bleeding() => {
                    Self::beside(&self.moves(actor), patient).ok_or(Refusal::OutOfReach)
                }
                patient => Err(Refusal::NotBleeding(patient.name.clone())),
            },
        }
    }

    fn check_line(&self, actor: &Actor, target: &Actor, range: u8) -> Result<(), Refusal> {
        if Field::distance(actor.at(), target.at()) > range.into() {
            Err(Refusal::OutOfRange)
        } else if actor.is(Condition::Blinded) || !self.field().has_sight(actor.at(), target.at()) {
            Err(Refusal::NoSight)
        } else {
            Ok(())
        }
    }

    /// A caster stands still, except to reach the target of a touch.
    pub(in crate::game) fn check_power(
        &self,
        caster: &Actor,
        power: &Power,
        target: &Actor,
    ) -> Result<Option<Step>, Refusal> {
        magic::check_target(power, caster, target, self.company)?;
        self.check_range(caster, power, target)
    }

    pub(in crate::game) fn check_range(
        &self,
        caster: &Actor,
        power: &Power,
        target: &Actor,
    ) -> Result<Option<Step>, Refusal> {
        if caster.id == target.id {
            return Ok(None);
        }
        if power.range > 1 {
            return self.check_line(caster, target, power.range).map(|()| None);
        }
        self.step_beside(caster, target)
    }

    /// The move that brings one within touch of another, if one is needed.
    pub(in crate::game) fn step_beside(&self, mover: &Actor, target: &Actor) -> Result<Option<Step>, Refusal> {
        let moves =
            self.reach(mover, mover.readiness.map_or(0, |readiness| readiness.steps.min(mover.steps_a_round())));
        let to = Self::beside(&moves, target).ok_or(Refusal::OutOfReach)?;
        Ok(Some(Step::Act(mover.id, Deed::Step(to))).filter(|_| to != mover.at()))
    }

    pub fn aid_check(&self, helper: &Actor) -> Option<Check> {
        aid_check(helper, self.options, self.fatigue, &self.content.rules)
    }

    pub fn can_harm(&self, attacker: &Actor, target: &Actor, shooting: bool) -> bool {
        let mut attacks = attacker.prowess.attacks.iter().filter(|attack| attack.range.is_some() == shooting);
        attacks.any(|attack| self.biting(attacker, attack, target).next().is_some())
    }

    pub fn is_a_tumble(&self, actor: &Actor, to: HexNumber) -> bool {
        actor.has(Gift::Tumbling, self.content) && Field::distance(actor.at(), to) >= 3
    }

    /// By weapons alone.
    pub fn can_be_won(&self) -> bool {
        self.company.able_party().any(|hero| {
            self.company.able(Side::Foes).any(|foe| self.can_harm(hero, foe, false) || self.can_harm(hero, foe, true))
        })
    }

    fn check_weapon<'t>(
        &self,
        attacker: &Actor,
        target: &'t Actor<'t>,
        shooting: bool,
    ) -> Result<&'t Actor<'t>, Refusal> {
        let needs_magic = target.kind(self.content).is_some_and(|kind| kind.harmed_by == Make::Magic);
        self.can_harm(attacker, target, shooting).then_some(target).ok_or(Refusal::NeedsBetter(if needs_magic {
            "magic"
        } else {
            "silver or magic"
        }))
    }

    fn check_turning(&self, priest: &Actor) -> Result<(), Refusal> {
        let undead = |foe: &Actor| {
            !foe.is(Condition::Fleeing) && foe.kind(self.content).is_some_and(|kind| kind.nature == Nature::Undead)
        };
        if !priest.has(Gift::TurnsUndead, self.content) {
            Err(Refusal::NoPriest(priest.name.clone()))
        } else if !self.company.able(Side::Foes).any(undead) {
            Err(Refusal::NoUndead)
        } else if self.fight.turning_barred.contains(&priest.id) {
            Err(Refusal::TurningFailed)
        } else {
            Ok(())
        }
    }

    /// Those who get a parting blow: a move of more than one hex out of melee turns the back.
    pub fn parting_blows(&self, actor: &Actor, to: HexNumber) -> impl Iterator<Item = &'a Actor<'a>> + use<'a> {
        let (from, rash) =
            (actor.at(), Field::distance(actor.at(), to) > 1 || actor.readiness.is_some_and(|ready| ready.disengaged));
        let left = move |enemy: &&Actor| Field::distance(enemy.at(), from) == 1 && Field::distance(enemy.at(), to) > 1;
        self.company
            .able(actor.id.side().other())
            .filter(move |enemy| rash && left(enemy) && !enemy.is(Condition::Fleeing) && !enemy.surprised)
    }
}
