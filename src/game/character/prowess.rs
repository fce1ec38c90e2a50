//! The fighting numbers that characters and creatures have in common.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Career, Character, Stride};
use crate::{
    content::{Abilities, Attack, Condition, Content, Creature, Form, Gift, Id, Make, Saves},
    dice::Modifier,
    game::{
        Setting,
        gear::{Equipment, Measure, Place},
    },
};

const UNARMOURED: u8 = 10;

/// Derived, so never saved.
#[derive(Component, Debug, Clone)]
pub struct Prowess {
    /// Or hit dice.
    pub level: u32,
    /// The least mighty deed die that succeeds.
    pub deeds_from: Option<i32>,
    pub off_hand: Option<Attack>,
    pub attack_bonus: Modifier,
    /// To hit and to damage in melee.
    pub strength: Modifier,
    /// To hit with missiles.
    pub aim: Modifier,
    /// To surprise and initiative.
    pub dexterity: Modifier,
    /// Without a shield.
    pub armour_class: i32,
    pub saves: Saves,
    /// All of the melee ones are made in a round, or else one missile.
    pub attacks: Vec<Attack>,
    /// What its gear grants.
    pub charms: Vec<Condition>,
    pub bears_a_curse: bool,
}

impl Prowess {
    fn of(career: &Career, abilities: &Abilities, equipment: &Equipment, content: &Content) -> Self {
        let class = &content.classes[&career.class];
        let band = class.band(career.level);
        let dexterity = content.rules.modifier(abilities.dexterity);
        let armour = equipment.at(Place::Body).map(|armour| armour.item(content)).map_or(UNARMOURED, |armour| {
            if let Form::Armour(class, _) = armour.form { class.saturating_add_signed(armour.plus) } else { UNARMOURED }
        });
        let weapon = |place| {
            let weapon = equipment.at(place)?;
            let attack = weapon.item(content).attack()?;
            Some(if weapon.measure == Measure::Silvered { Attack { make: Make::Silver, ..attack } } else { attack })
        };
        Self {
            level: career.level.into(),
            deeds_from: class.has(Gift::Deeds).then(|| (5 - (i32::from(career.level) - 1) / 3).max(2)),
            off_hand: weapon(Place::OffHand),
            attack_bonus: band.attack,
            strength: content.rules.modifier(abilities.strength),
            aim: dexterity + Modifier(class.has(Gift::SureShot).into()),
            dexterity,
            armour_class: i32::from(armour) + dexterity.0 + 2 * i32::from(class.has(Gift::MageArmour)),
            saves: band.saves,
            attacks: [weapon(Place::Hand).unwrap_or(content.rules.fights.unarmed.clone())]
                .into_iter()
                .chain(weapon(Place::Missile))
                .collect(),
            bears_a_curse: equipment.worn().any(|thing| thing.item(content).cursed),
            charms: equipment.worn().flat_map(|thing| thing.item(content).grants.iter().copied()).collect(),
        }
    }

    fn of_creature(kind: &Creature, content: &Content) -> Self {
        let level = u8::try_from(kind.level()).unwrap_or(u8::MAX);
        Self {
            level: kind.level(),
            deeds_from: None,
            off_hand: None,
            attack_bonus: kind.attack_bonus(),
            strength: Modifier(0),
            aim: Modifier(0),
            dexterity: kind.dexterity,
            armour_class: kind.armour_class.into(),
            saves: content.classes[&content.rules.fights.monsters_save_as].band(level).saves,
            attacks: kind.attacks.clone(),
            charms: Vec::new(),
            bears_a_curse: false,
        }
    }
}

#[derive(Component, Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Monster {
    pub kind: Id<Creature>,
    /// One entry for each use of a power in this fight.
    pub powers_used: Vec<usize>,
    /// Hurt by fire or acid, and so past regenerating.
    pub seared: bool,
}

impl Monster {
    pub fn new(kind: Id<Creature>) -> Self {
        Self { kind, powers_used: Vec::new(), seared: false }
    }

    pub fn with_its_numbers(self, content: &Content) -> (Prowess, Stride, Self) {
        let kind = &content.creatures[&self.kind];
        (Prowess::of_creature(kind, content), Stride(kind.speed), self)
    }
}

impl Character {
    pub fn with_its_numbers(self, content: &Content) -> (Prowess, Stride, Self) {
        let prowess = Prowess::of(&self.career, &self.abilities, &self.equipment, content);
        (prowess, Stride(content.rules.characters.speed_steps[0].speed), self)
    }
}

pub fn refresh_prowess(
    setting: Res<Setting>,
    mut changed: Query<
        (&Career, &Abilities, &Equipment, &mut Prowess),
        Or<(Changed<Career>, Changed<Abilities>, Changed<Equipment>)>,
    >,
) {
    for (career, abilities, equipment, mut prowess) in &mut changed {
        *prowess = Prowess::of(career, abilities, equipment, &setting.content);
    }
}
