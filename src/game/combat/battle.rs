//! Who can reach whom, and with what chance. Read alike by the rules, the view and the tactics.

use std::collections::BTreeMap;

use bevy::ecs::{prelude::*, system::SystemParam};

use super::{Deed, Field, Fight, Tile, field::HexSet};
use crate::{
    content::{Attack, Content, Creature, Options, Spell},
    dice::{Check, DiceExpr, Edge, Goal, Modifier, Rungs},
    game::{
        Actor, ActorId, Refusal, Setting, Side,
        character::{Company, aid_check},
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
}

#[derive(SystemParam)]
pub struct Battlefield<'w, 's> {
    setting: Res<'w, Setting>,
    options: Res<'w, Options>,
    fight: Option<Res<'w, Fight>>,
    encounter: Option<Res<'w, Encounter>>,
    fatigue: Single<'w, 's, &'static Fatigue>,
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
            fatigue: *self.fatigue,
        })
    }
}

/// The rolls of one attack.
pub struct Odds {
    pub to_hit: Check,
    pub damage: DiceExpr,
    pub damage_bonus: Modifier,
    pub damage_edge: Edge,
    pub covered: bool,
    pub long_range: bool,
}

impl<'a> Battle<'a> {
    pub fn round(&self) -> u32 {
        self.fight.round
    }

    pub fn field(&self) -> &'a Field {
        &self.fight.field
    }

    pub fn kind(&self) -> &'a Creature {
        &self.content.creatures[&self.encounter.creature]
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
    pub fn reach(&self, actor: &Actor, steps: u32) -> BTreeMap<HexNumber, u32> {
        let (mut barred, mut halting, mut held) = (HexSet::default(), HexSet::default(), HexSet::default());
        for other in self.company.iter().filter(|other| other.position.is_some() && Self::takes_up_room(other)) {
            held.insert(other.at());
            if other.id.side() != actor.id.side() && other.is_able() {
                barred.insert(other.at());
                Field::LAYOUT.neighbours(other.at()).into_iter().for_each(|beside| halting.insert(beside));
            }
        }
        self.field().tiles.iter().filter(|tile| *tile.1 == Tile::Obstacle).for_each(|(&at, _)| barred.insert(at));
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
        reached.into_iter().filter(|&(at, taken)| taken == 0 || !held.contains(at)).collect()
    }

    /// Where it can still get to this round.
    pub fn moves(&self, actor: &Actor) -> BTreeMap<HexNumber, u32> {
        let steps = actor.readiness.filter(|_| actor.casting.is_none()).map_or(0, |readiness| readiness.steps);
        self.reach(actor, steps)
    }

    /// The nearest of `moves` from which a target can be touched.
    pub fn beside(moves: &BTreeMap<HexNumber, u32>, target: &Actor) -> Option<HexNumber> {
        let touching = Field::LAYOUT.neighbours(target.at()).into_iter().chain([target.at()]);
        touching.filter_map(|at| Some((moves.get(&at)?, at))).min().map(|(_, at)| at)
    }

    /// Where a deed takes its doer, or why it cannot be done.
    pub fn check(&self, actor: &Actor, deed: Deed) -> Result<HexNumber, Refusal> {
        let name = || actor.name.clone();
        let find = |id: ActorId, side| {
            let target =
                self.company.get(id).filter(|target| id.side() == side && !target.dead && target.position.is_some());
            target.filter(|target| target.is_up() || side == Side::Party).ok_or(Refusal::NoSuchTarget)
        };
        let enemy = |id| find(id, actor.id.side().other());
        match deed {
            Deed::Pass => Ok(actor.at()),
            _ if actor.casting.is_some() => Err(Refusal::Casting(name())),
            Deed::Step(to) => {
                (to != actor.at() && self.moves(actor).contains_key(&to)).then_some(to).ok_or(Refusal::OutOfReach)
            }
            Deed::Close(foe) => {
                let goal = enemy(foe)?.at();
                let nearest =
                    self.moves(actor).into_iter().min_by_key(|&(at, steps)| (Field::distance(at, goal), steps));
                nearest.map(|(at, _)| at).filter(|&at| at != actor.at()).ok_or_else(|| Refusal::NoCloser(name()))
            }
            Deed::Attack(foe) => Self::beside(&self.moves(actor), enemy(foe)?).ok_or(Refusal::OutOfReach),
            Deed::Shoot(foe) => {
                let range =
                    actor.missile().and_then(|missile| missile.range).ok_or_else(|| Refusal::NoMissile(name()))?;
                if self.is_engaged(actor, actor.at()) || actor.readiness.is_some_and(|readiness| readiness.disengaged) {
                    return Err(Refusal::InMelee(name()));
                }
                self.check_line(actor, enemy(foe)?, range).map(|()| actor.at())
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
        } else if !self.field().has_sight(actor.at(), target.at()) {
            Err(Refusal::NoSight)
        } else {
            Ok(())
        }
    }

    /// A caster stands still, except to reach the target of a touch.
    pub(in crate::game) fn check_spell(
        &self,
        caster: &Actor,
        spell: &Spell,
        target: &Actor,
    ) -> Result<Option<Step>, Refusal> {
        magic::check_target(spell, target)?;
        if spell.range > 1 {
            return self.check_line(caster, target, spell.range).map(|()| None);
        }
        let moves = self.reach(caster, caster.readiness.map_or(0, |readiness| readiness.steps));
        let to = Self::beside(&moves, target).ok_or(Refusal::OutOfReach)?;
        Ok(Some(Step::Act(caster.id, Deed::Step(to))).filter(|_| to != caster.at()))
    }

    pub fn aid_check(&self) -> Option<Check> {
        aid_check(self.options, self.fatigue)
    }

    /// A helpless target is struck with advantage and an enhanced die. A shot past half its range is impaired.
    pub fn odds(&self, attacker: &Actor, attack: &Attack, target: &Actor) -> Odds {
        let prowess = attacker.prowess;
        let (skill, damage_bonus) =
            if attack.range.is_some() { (prowess.aim, Modifier(0)) } else { (prowess.strength, prowess.strength) };
        let covered = attack.range.is_some() && self.field().has(Tile::Cover, target.at());
        let long_range =
            attack.range.is_some_and(|range| Field::distance(attacker.at(), target.at()) * 2 > range.into());
        let at_mercy = attack.range.is_none() && !target.is_able();
        let modifier = prowess.attack_bonus + skill;
        let armour_class =
            target.armour_class() + if covered { self.content.rules.fights.cover_bonus.into() } else { 0 };
        let weariness = self.fatigue.edge().when(attacker.id.side() == Side::Party);
        // A natural 20 always hits.
        let to_hit = Check::new(DiceExpr::D20, Goal::AtLeast(armour_class.min(20 + modifier.0)));
        let rungs = match (at_mercy, long_range) {
            (true, _) => Rungs::ENHANCED,
            (_, true) => Rungs::IMPAIRED,
            _ => Rungs(0),
        };
        let (damage, damage_edge) = attack.damage.shifted(rungs);
        Odds {
            to_hit: to_hit.plus(modifier).with(weariness + Edge::ADVANTAGE.when(at_mercy)),
            damage,
            damage_bonus,
            damage_edge,
            covered,
            long_range,
        }
    }
}
