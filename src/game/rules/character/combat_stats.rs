//! Deriving the fighting numbers that characters and monsters have in common.

use bevy::ecs::prelude::*;

use crate::{
    content::{Abilities, Attack, ClassAbility, Condition, Content, Creature, Form, Item, WeaponMaterial},
    dice::Modifier,
    game::model::{
        ActorId, Career, Character, CombatState, CombatStats, Conditions, EquipSlot, Equipment, Health, ItemState,
        Monster, Movement, Name, Scenario,
    },
};

pub const UNARMOURED: u8 = 10;

/// Gives the armour class that body armour gives by itself.
pub fn of_armour(armour: &Item) -> Option<u8> {
    if let Form::Armour(class, _) = armour.form { Some(class.saturating_add_signed(armour.plus)) } else { None }
}

fn of_character(career: &Career, abilities: &Abilities, equipment: &Equipment, content: &Content) -> CombatStats {
    let class = career.class(content);
    let band = class.band(career.level);
    let dexterity = content.rules.modifier(abilities.dexterity);
    let armour = equipment.in_slot(EquipSlot::Body).and_then(|armour| of_armour(armour.data(content)));
    let weapon = |slot| {
        let weapon = equipment.in_slot(slot)?;
        let attack = weapon.data(content).attack()?;
        Some(if weapon.state == ItemState::Silvered {
            Attack { make: WeaponMaterial::Silver, ..attack }
        } else {
            attack
        })
    };
    let melee = weapon(EquipSlot::Hand).unwrap_or_else(|| content.rules.fights.unarmed.clone());
    CombatStats {
        level: career.level.into(),
        deeds_from: class.has(ClassAbility::Deeds).then(|| (5 - (i32::from(career.level) - 1) / 3).max(2)),
        off_hand: weapon(EquipSlot::OffHand),
        attack_bonus: band.attack,
        strength: content.rules.modifier(abilities.strength),
        aim: dexterity + Modifier(class.has(ClassAbility::SureShot).into()),
        dexterity,
        armour_class: i32::from(armour.unwrap_or(UNARMOURED))
            + dexterity.0
            + 2 * i32::from(class.has(ClassAbility::MageArmour)),
        saves: band.saves,
        attacks: [melee].into_iter().chain(weapon(EquipSlot::Missile)).collect(),
        bears_a_curse: equipment.worn().any(|item| item.data(content).cursed),
    }
}

fn of_creature(kind: &Creature, content: &Content) -> CombatStats {
    let level = u8::try_from(kind.level()).unwrap_or(u8::MAX);
    CombatStats {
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
        bears_a_curse: false,
    }
}

fn conditions_from_gear(equipment: &Equipment, content: &Content) -> Vec<Condition> {
    equipment.worn().flat_map(|item| item.data(content).grants.iter().copied()).collect()
}

/// Gives every component of a character. Its speed is set when the party's pace is next worked out.
pub fn character_bundle(
    id: ActorId,
    name: Name,
    health: Health,
    character: Character,
    content: &Content,
) -> impl Bundle + use<> {
    let stats = of_character(&character.career, &character.abilities, &character.equipment, content);
    let conditions = Conditions { timed: Vec::new(), from_gear: conditions_from_gear(&character.equipment, content) };
    let movement = Movement(content.rules.characters.speed_steps[0].speed);
    (id, name, health, conditions, stats, movement, CombatState::default(), character)
}

pub fn monster_bundle(
    id: ActorId,
    name: Name,
    health: Health,
    monster: Monster,
    content: &Content,
) -> impl Bundle + use<> {
    let creature = monster.creature(content);
    let stats = of_creature(creature, content);
    (id, name, health, Conditions::default(), stats, Movement(creature.speed), CombatState::default(), monster)
}

pub fn refresh(
    mut changed: Query<
        (&Career, &Abilities, &Equipment, &mut CombatStats, &mut Conditions),
        Or<(Changed<Career>, Changed<Abilities>, Changed<Equipment>)>,
    >,
    scenario: Res<Scenario>,
) {
    for (career, abilities, equipment, mut stats, mut conditions) in &mut changed {
        *stats = of_character(career, abilities, equipment, &scenario.content);
        let from_gear = conditions_from_gear(equipment, &scenario.content);
        conditions.reborrow().map_unchanged(|conditions| &mut conditions.from_gear).set_if_neq(from_gear);
    }
}
