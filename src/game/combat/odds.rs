//! The rolls of one attack, and all that bears on them.

use super::{Battle, Field, Murk, Tile};
use crate::{
    content::{Attack, Condition, Gift, Make},
    dice::{Chance, Check, DiceExpr, Edge, Goal, Modifier, Rungs},
    game::{Actor, Side},
};

const BACKSTAB: Modifier = Modifier(4);
const AIMED: Modifier = Modifier(2);
/// To hit and to damage, when the mighty deed die succeeds.
pub const MIGHTY: Modifier = Modifier(1);

pub struct Odds {
    armour_class: i32,
    modifier: Modifier,
    edge: Edge,
    /// A fighter's, thrown with every attack.
    pub deed_die: Option<Check>,
    /// One for each weapon that can harm the target. The highest counts.
    pub damage: Vec<(DiceExpr, Edge)>,
    pub damage_bonus: Modifier,
    pub backstab: bool,
    pub reasons: Vec<&'static str>,
}

impl Odds {
    /// A natural 20 always hits.
    pub fn to_hit(&self, mighty: bool) -> Check {
        let modifier = self.modifier + if mighty { MIGHTY } else { Modifier(0) };
        Check::new(DiceExpr::D20, Goal::AtLeast(self.armour_class.min(20 + modifier.0))).plus(modifier).with(self.edge)
    }

    pub fn chance(&self) -> Chance {
        let plain = self.to_hit(false).chance();
        self.deed_die.map_or(plain, |die| die.chance().leads_to(self.to_hit(true).chance(), plain))
    }
}

impl Battle<'_> {
    /// The weapons of an attack that can do the target any harm.
    pub fn biting<'w>(
        &self,
        attacker: &Actor<'w>,
        attack: &'w Attack,
        target: &Actor,
    ) -> impl Iterator<Item = &'w Attack> + use<'w> {
        let needed = target.kind(self.content).map_or(Make::Ordinary, |kind| kind.harmed_by);
        let least = if attacker.is(Condition::Empowered) { Make::Ordinary } else { needed };
        let off_hand = attacker.prowess.off_hand.as_ref().filter(|_| attack.range.is_none() && !attacker.has_shield());
        [attack].into_iter().chain(off_hand).filter(move |weapon| weapon.make >= least)
    }

    pub fn odds(&self, attacker: &Actor, attack: &Attack, target: &Actor, aimed: bool) -> Odds {
        let (prowess, shot) = (attacker.prowess, attack.range.is_some());
        let (skill, damage_bonus) =
            if shot { (prowess.aim, Modifier(0)) } else { (prowess.strength, prowess.strength) };
        let bane = attack.bane.is_some() && attack.bane == target.kind(self.content).map(|kind| kind.nature);
        let covered = shot && self.field().has(Tile::Cover, target.at());
        let long_range =
            attack.range.is_some_and(|range| Field::distance(attacker.at(), target.at()) * 2 > range.into());
        let at_mercy = !shot && !target.is_able();
        let unaware = !shot && (target.surprised || at_mercy || attacker.is(Condition::Invisible));
        let backstab = unaware && attacker.has(Gift::Backstab, self.content);
        let dark = self.fight.murk == Some(Murk::Night) && !self.company.enjoys(Condition::Lit);
        let groping = self.fight.murk == Some(Murk::Dark)
            && !self.company.enjoys(Condition::Lit)
            && attacker.id.side() == Side::Party;
        let weary = self.fatigue.exhausted && attacker.id.side() == Side::Party;
        let (better, worse, none) = (Edge::ADVANTAGE, Edge::DISADVANTAGE, Edge::NONE);
        let circumstances = [
            (at_mercy, better, Rungs::ENHANCED, "The target is helpless: advantage, and enhanced damage."),
            (long_range, none, Rungs::IMPAIRED, "Long range: impaired damage."),
            (backstab, none, Rungs(0), "Backstab: +4 to hit, and double damage."),
            (bane, none, Rungs(2), "The weapon was made for this: damage enhanced twice."),
            (covered, none, Rungs(0), "The target is in cover."),
            (weary, worse, Rungs(0), "Exhausted: disadvantage."),
            (groping, worse, Rungs(0), "No light: disadvantage."),
            (shot && dark, worse, Rungs(0), "Shooting in the dark: disadvantage."),
            (
                shot && self.fight.murk == Some(Murk::Weather),
                worse,
                Rungs(0),
                "Shooting in thick weather: disadvantage.",
            ),
            (attacker.is(Condition::Blinded), worse, Rungs(0), "Blinded: disadvantage."),
            (target.is(Condition::Blinded), better, Rungs(0), "The target is blinded: advantage."),
            (attacker.is(Condition::Invisible), better, Rungs(0), "Invisible: advantage."),
            (target.is(Condition::Invisible), worse, Rungs(0), "The target is invisible: disadvantage."),
            (attacker.is(Condition::Disarmed), none, Rungs(-2), "Disarmed: damage impaired twice."),
            (attacker.is(Condition::Slowed), none, Rungs::IMPAIRED, "Slowed: impaired damage."),
            (attacker.is(Condition::Empowered), none, Rungs::ENHANCED, "Empowered: enhanced damage."),
        ];
        let holding = || circumstances.iter().filter(|circumstance| circumstance.0);
        let rungs = holding().fold(Rungs(0), |rungs, circumstance| rungs + circumstance.2);
        Odds {
            armour_class: target.armour_class()
                + if covered { self.content.rules.fights.cover_bonus.into() } else { 0 },
            modifier: prowess.attack_bonus
                + skill
                + attack.plus
                + attacker.luck()
                + if backstab { BACKSTAB } else { Modifier(0) }
                + if aimed { AIMED } else { Modifier(0) },
            edge: holding().fold(none, |edge, circumstance| edge + circumstance.1),
            deed_die: prowess.deeds_from.map(|least| Check::new(DiceExpr::D6, Goal::AtLeast(least))),
            damage: self.biting(attacker, attack, target).map(|weapon| weapon.damage.shifted(rungs)).collect(),
            damage_bonus: damage_bonus + attack.plus,
            backstab,
            reasons: holding().map(|circumstance| circumstance.3).collect(),
        }
    }
}
