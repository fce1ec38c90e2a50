//! The fighting numbers that characters and creatures have in common.

use bevy::ecs::component::Component;

use super::Character;
use crate::{
    content::{Attack, Content, Creature, Saves},
    dice::Modifier,
};

const UNARMOURED: u8 = 10;

/// Derived, so never saved.
#[derive(Component, Debug, Clone)]
pub struct Prowess {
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
}

impl Prowess {
    pub fn of_character(character: &Character, content: &Content) -> Self {
        let Character { career, abilities, equipment, .. } = character;
        let band = content.classes[&career.class].band(career.level(content));
        let dexterity = content.rules.modifier(abilities.dexterity);
        let armour = equipment.armour.as_ref().map_or(UNARMOURED, |armour| content.armours[armour].armour_class);
        let first_weapon = |missile: bool| {
            equipment
                .weapons
                .iter()
                .map(|weapon| &content.weapons[weapon])
                .find(|weapon| weapon.range.is_some() == missile)
        };
        Self {
            attack_bonus: band.attack,
            strength: content.rules.modifier(abilities.strength),
            aim: dexterity,
            dexterity,
            armour_class: i32::from(armour) + dexterity.0,
            saves: band.saves,
            attacks: [false, true].into_iter().filter_map(first_weapon).cloned().collect(),
        }
    }

    pub fn of_creature(kind: &Creature, content: &Content) -> Self {
        let level = u8::try_from(kind.level()).unwrap_or(u8::MAX);
        Self {
            attack_bonus: kind.attack_bonus(),
            strength: Modifier(0),
            aim: Modifier(0),
            dexterity: kind.dexterity,
            armour_class: kind.armour_class.into(),
            saves: content.classes[&content.rules.fights.monsters_save_as].band(level).saves,
            attacks: kind.attacks.clone(),
        }
    }
}
