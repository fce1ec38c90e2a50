//! What a fighter does after a hit: a mighty deed, or a deathblow.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Battle, Battlefield, Field, Position, Strike, Tile};
use crate::{
    content::{Condition, Nature, Prop, SaveKind},
    game::{
        Actor, Event, Policy, Prompt, Purpose, Side,
        character::{Actors, Affect, Blow, Until},
        orders::Standing,
        steps::{Step, Steps, take_step},
        table::Table,
    },
    region::HexNumber,
};

/// In the order that a fighter left to choose prefers them, after a push off a ledge.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum MightyDeed {
    Rally,
    Blind,
    Stunt,
    Disarm,
    CalledShot,
    Push,
}

impl MightyDeed {
    pub fn save(self) -> Option<SaveKind> {
        match self {
            Self::Blind => Some(SaveKind::Breath),
            Self::Disarm | Self::Push => Some(SaveKind::Paralysis),
            Self::Rally | Self::Stunt | Self::CalledShot => None,
        }
    }
}

impl<'a> Battle<'a> {
    fn behind(fighter: &Actor, target: &Actor) -> HexNumber {
        Field::LAYOUT.number(Field::LAYOUT.axial(target.at()) * 2 - Field::LAYOUT.axial(fighter.at()))
    }

    pub fn has_a_drop_behind(&self, fighter: &Actor, target: &Actor) -> bool {
        self.field().has(Tile::Prop(Prop::Ledge), Self::behind(fighter, target))
    }

    /// Only those that the field and the foe allow.
    pub fn deeds(&self, fighter: &Actor, target: &Actor) -> Vec<MightyDeed> {
        let at_hand = |prop| Field::LAYOUT.within(fighter.at(), 1).any(|at| self.field().has(Tile::Prop(prop), at));
        let nature = target.kind(self.content).map(|kind| kind.nature);
        let (behind, drop) = (Self::behind(fighter, target), self.has_a_drop_behind(fighter, target));
        let allowed = |deed: &MightyDeed| match deed {
            MightyDeed::CalledShot => true,
            MightyDeed::Rally => {
                self.company.retainers().any(|retainer| retainer.is_able() && retainer.is(Condition::Fleeing))
            }
            _ if Field::distance(fighter.at(), target.at()) != 1 => false,
            MightyDeed::Blind => {
                at_hand(Prop::Sand) && nature != Some(Nature::Undead) && !target.is(Condition::Blinded)
            }
            MightyDeed::Stunt => at_hand(Prop::Branch),
            MightyDeed::Disarm => nature == Some(Nature::People) && !target.is(Condition::Disarmed),
            MightyDeed::Push => drop || self.field().is_open(behind) && self.occupant(behind).is_none(),
        };
        let mut deeds: Vec<_> = MightyDeed::VARIANTS.iter().copied().filter(allowed).collect();
        deeds.sort_by_key(|&deed| !(drop && deed == MightyDeed::Push));
        deeds
    }

    /// Those that a deathblow could go on to, the most hurt first.
    pub fn next_victims(&self, fighter: &Actor) -> Vec<&'a Actor<'a>> {
        let mut beside: Vec<_> = self
            .company
            .side(Side::Foes)
            .filter(|foe| {
                foe.is_up()
                    && foe.is_flesh()
                    && Field::distance(foe.at(), fighter.at()) == 1
                    && self.can_harm(fighter, foe, false)
            })
            .collect();
        beside.sort_by_key(|foe| (!foe.is_able(), foe.hit_points.now - foe.hit_points.most));
        beside
    }
}

pub fn follow_through(mut steps: ResMut<Steps>, standing: Res<Standing>, actors: Actors, battlefield: Battlefield) {
    take_step!(steps, Step::FollowThrough { strike, mighty });
    let company = actors.company();
    let (Some(battle), Some(fighter), Some(target)) =
        (battlefield.battle(&company), company.get(strike.attacker), company.get(strike.target))
    else {
        return;
    };
    let ask = standing.deeds == Policy::Ask && standing.order.is_none();
    let in_melee = fighter.prowess.attacks.get(strike.attack).is_some_and(|attack| attack.range.is_none());
    let next = match target.is_up() {
        _ if standing.deeds == Policy::Never => None,
        true if !mighty => None,
        true if ask => Some(Step::Ask(Prompt::Deed(strike))),
        true => battle.deeds(fighter, target).first().map(|&deed| Step::MightyDeed(strike, deed)),
        false => battle.next_victims(fighter).first().filter(|_| in_melee).map(|victim| {
            if ask {
                Step::Ask(Prompt::Deathblow(strike))
            } else {
                Step::Deathblow(Strike { target: victim.id, ..strike })
            }
        }),
    };
    steps.next(next);
}

pub fn deal_deathblow(mut steps: ResMut<Steps>, mut table: Table, actors: Actors) {
    take_step!(steps, Step::Deathblow(strike));
    if let Some(fighter) = actors.get(strike.attacker) {
        table.tell(Event::Deathblow { who: fighter.name.clone() });
    }
    steps.push(Step::Strike(strike));
}

pub fn do_mighty_deed(
    mut steps: ResMut<Steps>,
    mut table: Table,
    actors: Actors,
    battlefield: Battlefield,
    mut commands: Commands,
) {
    take_step!(steps, Step::MightyDeed(strike, deed));
    let company = actors.company();
    let (Some(battle), Some(fighter), Some(target)) =
        (battlefield.battle(&company), company.get(strike.attacker), company.get(strike.target))
    else {
        return;
    };
    let resisted =
        deed.save().is_some_and(|kind| table.passes(Purpose::Save(kind), Some(target.name), target.save(kind)));
    let over_the_edge = deed == MightyDeed::Push && battle.has_a_drop_behind(fighter, target);
    table.tell(Event::MightyDeed {
        who: fighter.name.clone(),
        whom: target.name.clone(),
        deed,
        resisted,
        over_the_edge,
    });
    for retainer in company.retainers().filter(|_| deed == MightyDeed::Rally) {
        commands.entity(retainer.entity).cure(Condition::Fleeing);
    }
    let (mut body, rounds) = (commands.entity(target.entity), |more| Until::Round(battle.round() + more));
    match deed {
        _ if resisted => {}
        MightyDeed::Rally => {}
        MightyDeed::Blind => body.give(Condition::Blinded, rounds(2)),
        MightyDeed::Disarm => body.give(Condition::Disarmed, Until::FightEnds),
        MightyDeed::CalledShot => body.give(Condition::Slowed, rounds(1)),
        MightyDeed::Stunt => {
            body.give(Condition::Entangled, rounds(1));
            body.give(Condition::Cursed(2), rounds(1));
        }
        MightyDeed::Push => {
            body.insert(Position(Battle::behind(fighter, target)));
            steps.next(over_the_edge.then(|| Step::Wound(Blow::fatal(target))));
        }
    }
}
