//! What each foe shows that it is about to do, and who could strike back at a hex.

use super::fight::KnownFight;
use crate::{
    content::{Condition, Tactics},
    dice::Chance,
    game::{
        model::{ActorId, Field, StakeKind, WindUpKind},
        rules::{
            combat::{attack, combat_actions::CHARGE_HEXES, movement, stakes, tactics, wind_ups},
            common::actor_queries::Fighter,
            magic::aiming,
        },
    },
    region::HexNumber,
};

/// It goes by where everyone stands now, and may change as they move.
#[derive(Debug, Clone, PartialEq)]
pub enum Intent<'a> {
    /// It lands on these hexes as the round ends.
    Smash([HexNumber; 2]),
    /// It is used as the round ends, and would now catch these.
    Power(&'a str, Vec<ActorId>),
    GoForTheStake(StakeKind),
    Lurk,
    Flee,
    Strike(ActorId),
    Charge(ActorId),
    Shoot(ActorId),
    Advance(ActorId),
}

impl Intent<'_> {
    /// It calls for an answer this round.
    pub fn is_urgent(&self) -> bool {
        matches!(
            self,
            Self::Smash(_) | Self::Power(..) | Self::Charge(_) | Self::GoForTheStake(StakeKind::Runner { .. })
        )
    }

    pub fn target(&self) -> Option<ActorId> {
        match *self {
            Self::Strike(whom) | Self::Charge(whom) | Self::Shoot(whom) | Self::Advance(whom) => Some(whom),
            _ => None,
        }
    }
}

impl<'a> KnownFight<'a> {
    pub fn intent_of(&self, who: ActorId) -> Option<Intent<'a>> {
        let battle = &self.0;
        let foe = battle.fighters.get(who).filter(|foe| foe.is_able() && !foe.state.surprised)?;
        let kind = foe.kind(battle.content)?;
        let is_engaged = battle.is_engaged(foe, foe.at());
        match battle.fight.wind_ups.iter().find(|wind_up| wind_up.who == who).map(|wind_up| wind_up.kind) {
            _ if foe.has_condition(Condition::Fleeing) => return Some(Intent::Flee),
            Some(WindUpKind::Smash(hexes)) => return Some(Intent::Smash(hexes)),
            Some(WindUpKind::Power(index)) => {
                let known = kind.powers.get(index)?;
                let target = wind_ups::target_of(battle, foe, &known.power).into_iter();
                let caught = target
                    .flat_map(|target| aiming::caught(&known.power, foe, target, &battle.fighters, battle.content));
                return Some(Intent::Power(&known.name, caught.map(|caught| caught.id()).collect()));
            }
            None if !is_engaged && stakes::goal_of(battle, foe).is_some() => {
                return Some(Intent::GoForTheStake(battle.fight.stake?.kind));
            }
            None => {}
        }
        let targets = tactics::targets(battle, foe);
        let moves = movement::whole_move(battle, foe);
        let blow =
            targets.iter().find_map(|target| Some((target.id(), attack::striking_place(battle, &moves, foe, target)?)));
        let can_shoot = foe.stats.missile().is_some() && !is_engaged;
        Some(match blow {
            _ if can_shoot && kind.tactics == Tactics::Skirmish => Intent::Shoot(targets.first()?.id()),
            Some((whom, from))
                if kind.tactics == Tactics::Charge && Field::distance(foe.at(), from) >= CHARGE_HEXES =>
            {
                Intent::Charge(whom)
            }
            Some((whom, _)) => Intent::Strike(whom),
            None if tactics::is_lurking(battle, foe) => Intent::Lurk,
            None if can_shoot => Intent::Shoot(targets.first()?.id()),
            None => Intent::Advance(targets.first()?.id()),
        })
    }

    /// Gives the hexes on which a great blow will land.
    pub fn hexes_under_a_blow(&self) -> Vec<HexNumber> {
        let live = self
            .0
            .fight
            .wind_ups
            .iter()
            .filter(|wind_up| self.0.fighters.get(wind_up.who).is_some_and(|foe| foe.is_able()));
        live.filter_map(|wind_up| if let WindUpKind::Smash(hexes) = wind_up.kind { Some(hexes) } else { None })
            .flatten()
            .collect()
    }

    /// Gives each foe that could strike a character in melee at that hex with its next move, and its chance there.
    pub fn who_could_strike(&self, who: ActorId, at: HexNumber) -> Vec<(ActorId, Chance)> {
        let battle = &self.0;
        let Some(member) = battle.fighters.get(who) else { return Vec::new() };
        let there = crate::game::model::CombatState { position: Some(at), ..member.state.clone() };
        let moved = member.with_state(&there);
        let blow = |foe: &Fighter| {
            let moves = movement::whole_move(battle, foe);
            Field::LAYOUT.within(at, foe.stats.reach()).find(|&from| from != at && moves.steps_to(from).is_some())?;
            let melee = foe.stats.attacks.iter().find(|attack| attack.range.is_none())?;
            Some((foe.id(), attack::odds(battle, foe, melee, &moved, false).chance()))
        };
        battle.enemies_of(member).filter(|foe| !foe.has_condition(Condition::Fleeing)).filter_map(blow).collect()
    }
}
