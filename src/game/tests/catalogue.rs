//! Every shipped spell is cast, every item used and every creature fought, and each does what it declares.

use std::collections::BTreeSet;

use super::test_game::*;
use crate::{
    content::{
        Aim, Condition, Content, CreatureType, Effect, Form, HitEffect, Id, Item, Power, Spell, Tradition,
        WeaponMaterial,
    },
    dice::{Dice, Stream},
    game::model::{
        CharacterEvent, CombatEvent, Command, EncounterStep, EquipSlot, Event, HitPoints, ItemAction, ItemEvent,
        Journey, Life, MagicEvent, Meeting, Mode, Remains, SpellSlots, Step, StoryEvent, Until, WildernessEvent,
    },
};

/// Submits a command with the seed's own dice.
fn submit(game: &mut TestGame, line: &str) -> Vec<Event> {
    game.0.submit(&Command::parse(line, |_| None).unwrap()).unwrap_or_else(|refusal| panic!("{line}: {refusal}"))
}

fn shows(effect: &Effect, event: &Event) -> bool {
    match (effect, event) {
        (Effect::Give(given, _), Event::Character(CharacterEvent::ConditionGained { condition, .. }))
        | (Effect::Cure(given), Event::Character(CharacterEvent::ConditionEnded { condition, .. })) => {
            given == condition
        }
        (Effect::Weather(called), Event::Wilderness(WildernessEvent::WeatherChanged(weather))) => called == weather,
        (Effect::Damage(..) | Effect::DamageALevel(..), Event::Combat(CombatEvent::Hurt { .. }))
        | (Effect::Heal(_) | Effect::HealALevel(_), Event::Combat(CombatEvent::Healed { .. }))
        | (Effect::Slay, Event::Combat(CombatEvent::FoeFell { .. }) | Event::Combat(CombatEvent::Died { .. }))
        | (Effect::LiftCurse, Event::Item(ItemEvent::Uncursed(_)))
        | (Effect::ReadMagic, Event::Item(ItemEvent::Identified { .. }))
        | (Effect::Raise, Event::Magic(MagicEvent::Raised(_)))
        | (Effect::Restore, Event::Magic(MagicEvent::Restored(_)))
        | (Effect::FindTheWay, Event::Wilderness(WildernessEvent::FoundWay { .. }))
        | (Effect::Gain(_), Event::Item(ItemEvent::Gained(_)) | Event::Story(StoryEvent::RumourHeard { .. })) => true,
        _ => false,
    }
}

/// Gives a patient every affliction that the power claims to cure.
fn afflict(game: &mut TestGame, patient: &str, power: &Power) {
    game.set_hp(patient, 1);
    game.change(patient, |patient| patient.drain.deficit = 1);
    for effect in &power.effects {
        match *effect {
            Effect::Cure(condition) => game.give_condition(patient, condition, Until::FightEnds),
            Effect::LiftCurse => game.wear(patient, "widdershins-sword", EquipSlot::Hand),
            Effect::ReadMagic => drop(game.give(patient, "treatise-on-sleep")),
            Effect::Raise => game.set_life(patient, Life::Dead(Remains::Carried)),
            _ => {}
        }
    }
}

/// Returns a scene in which a power that Ilvane uses can take effect, and the target to aim it at.
fn stage(power: &Power) -> (TestGame, &'static str) {
    let on_the_trail = power.works_outside_combat();
    let victim = if power.only == [CreatureType::Undead] {
        "chiller"
    } else if power.only.is_empty() || power.only.contains(&CreatureType::People) {
        "thug"
    } else {
        "ox"
    };
    let mut game = if on_the_trail {
        TestGame::of('.', r#"hexes: {"0101": (name: "Far")}"#)
    } else {
        TestGame::fight(victim, 2, &[("3", "0906"), ("4", "0806"), ("a", "1006")])
    };
    game.party(|journey: &mut Journey| (journey.lost, journey.at) = (true, hex("0604")));
    game.change("2", |osk| osk.slots.0.iter_mut().for_each(|slot| slot.spent = true));
    let target = match power.aim {
        Aim::Caster | Aim::Friends => "3",
        Aim::Friend => "4",
        _ => "a",
    };
    if !power.aim.is_hostile() {
        afflict(&mut game, if power.aim == Aim::Caster { "3" } else { "4" }, power);
    }
    (game, target)
}

fn cast(id: &Id<Spell>, power: &Power, seed: u64) -> Vec<Event> {
    let (mut game, target) = stage(power);
    game.change("3", |ilvane| {
        ilvane.slots = SpellSlots(ilvane.slots[..1].to_vec());
        ilvane.slots.0[0].spell = id.clone();
    });
    if !power.works_outside_combat() {
        game.play(&format!("declare {id}"), &[]);
        game.play("ready", &PARTY_FIRST);
        game.play("select 3", &[]);
    }
    game.0.runner.world.insert_resource(Dice::new(seed, Stream::Play));
    submit(&mut game, &format!("cast {id} {target}"))
}

#[test]
fn every_spell_has_each_effect_that_it_declares() {
    let content = Content::built_in();
    assert!(content.spells.len() >= 50);
    for (id, spell) in content.spells.iter() {
        // A saving throw may negate the spell, so it is cast with several seeds.
        let events: Vec<_> = (0..3).flat_map(|seed| cast(id, &spell.power, seed)).collect();
        for effect in &spell.power.effects {
            assert!(events.iter().any(|event| shows(effect, event)), "{id} never showed {effect:?}");
        }
    }
}

fn use_up(id: &Id<Item>, power: &Power, seed: u64) -> Vec<Event> {
    let (mut game, target) = stage(power);
    let content = game.0.scenario().content.clone();
    let is_a_prayer =
        content.items[id].written_spell().is_some_and(|spell| content.spells[spell].traditions == [Tradition::Divine]);
    if is_a_prayer {
        game.change("3", |ilvane| ilvane.career.class = "cleric".into());
    }
    let thing = game.give_known("3", id.as_str());
    if !power.works_outside_combat() {
        game.play("ready", &PARTY_FIRST);
        game.play("select 3", &[]);
    }
    game.0.runner.world.insert_resource(Dice::new(seed, Stream::Play));
    let before = game.view().state.carriers().holding(thing).map(|(_, thing)| thing.state);
    let events = submit(&mut game, &format!("use {thing} {target}"));
    assert_ne!(game.view().state.carriers().holding(thing).map(|(_, thing)| thing.state), before, "{id} cost nothing");
    events
}

fn wear(id: &Id<Item>, item: &Item, place: EquipSlot) {
    let mut game = TestGame::of('.', "");
    game.change("1", |aldith| aldith.equipment.items.clear());
    let thing = game.give("1", id.as_str());
    game.play(&format!("equip {thing}"), &[]);
    assert_eq!(game.view().check(&Command::Item(thing, ItemAction::Stow)).is_err(), item.cursed, "{id}");
    game.actor("1", |aldith| {
        let protection = aldith.armour_class() - aldith.conditions.ward() - i32::from(item.plus);
        let works = match item.form {
            Form::Weapon { damage, .. } => aldith.stats.attacks.iter().any(|attack| {
                (attack.damage, attack.plus.0, attack.make == WeaponMaterial::Magic)
                    == (damage, item.plus.into(), item.magical)
            }),
            Form::Armour(class, _) => protection == i32::from(class),
            Form::Shield => protection == 11,
            Form::Helmet => aldith.wearing(place).is_some(),
            _ => !item.magical || !item.grants.is_empty() || item.power.is_some(),
        };
        assert!(works && item.grants.iter().all(|&charm| aldith.has_condition(charm)), "{id}");
    });
}

#[test]
fn every_item_has_each_effect_that_it_declares() {
    let content = Content::built_in();
    assert!(content.items.values().filter(|item| item.magical && item.written_spell().is_none()).count() >= 50);
    for (id, item) in content.items.iter() {
        if let Some(place) = EquipSlot::of(item) {
            wear(id, item, place);
        }
        let Some(power) = &item.power else {
            assert!(
                !item.magical || EquipSlot::of(item).is_some() || item.written_spell().is_some(),
                "{id} does nothing"
            );
            continue;
        };
        let events: Vec<_> = (0..3).flat_map(|seed| use_up(id, power, seed)).collect();
        for effect in &power.effects {
            assert!(events.iter().any(|event| shows(effect, event)), "{id} never showed {effect:?}");
        }
    }
}

/// The creature attacks for several rounds a party that has too many hit points to fall.
fn endure(creature: &str, seed: u64) -> Vec<Event> {
    let mut game = TestGame::of('.', "");
    for id in ["1", "2", "3", "4"] {
        game.set_hit_points(id, HitPoints::full(2000));
    }
    game.play("shields never", &[]);
    game.play("helmets never", &[]);
    game.0.runner.world.insert_resource(Dice::new(seed, Stream::Play));
    game.0.runner.push(Step::Encounter(EncounterStep::Meet(Meeting {
        creature: creature.into(),
        count: 1,
        lair: None,
        party_aware: true,
    })));
    game.0.run_steps();
    let mut events = submit(&mut game, "fight");
    while game.view().fight().is_some_and(|battle| battle.round() < 12) && game.view().mode() == Mode::Combat {
        game.set_hit_points("a", HitPoints { now: 1, most: 50 });
        let line = if game.view().acting().is_some() { "pass" } else { "ready" };
        events.extend(submit(&mut game, line));
    }
    events
}

fn rider_shows(rider: HitEffect, event: &Event) -> bool {
    match (rider, event) {
        (
            HitEffect::Paralysis,
            Event::Character(CharacterEvent::ConditionGained { condition: Condition::Paralysed, .. }),
        )
        | (
            HitEffect::Poison,
            Event::Character(CharacterEvent::ConditionGained { condition: Condition::Poisoned, .. }),
        )
        | (
            HitEffect::Petrifaction,
            Event::Character(CharacterEvent::ConditionGained { condition: Condition::Petrified, .. }),
        )
        | (HitEffect::Venom(_), Event::Combat(CombatEvent::Envenomed { damage: Some(_), .. }))
        | (HitEffect::DeadlyPoison, Event::Combat(CombatEvent::Envenomed { damage: None, .. })) => true,
        (HitEffect::Drain(_, taken), Event::Combat(CombatEvent::Drained { ability, .. })) => *ability == Some(taken),
        _ => false,
    }
}

#[test]
fn every_creature_fights_and_has_each_ability_that_it_declares() {
    let content = Content::built_in();
    assert!(content.creatures.len() >= 80);
    for (id, kind) in content.creatures.iter() {
        let mut seen = BTreeSet::new();
        let effects: Vec<_> = kind.powers.iter().flat_map(|known| &known.power.effects).collect();
        let riders: Vec<_> = kind.attacks.iter().filter_map(|attack| attack.rider).collect();
        let proofs = |events: &[Event]| {
            let any = |holds: &dyn Fn(&Event) -> bool| events.iter().any(holds);
            let plain = [
                any(&|event| {
                    matches!(event, Event::Combat(CombatEvent::Hit { .. }))
                        || kind.nature == CreatureType::Harmless
                            && matches!(event, Event::Combat(CombatEvent::FightEnded { .. }))
                }),
                kind.regenerates == 0
                    || any(
                        &|event| matches!(event, Event::Combat(CombatEvent::Healed { by, .. }) if *by == u32::from(kind.regenerates)),
                    ),
            ];
            let powers = effects.iter().map(|effect| any(&|event| shows(effect, event)));
            powers
                .chain(riders.iter().map(|&rider| any(&|event| rider_shows(rider, event))))
                .chain(plain)
                .collect::<Vec<_>>()
        };
        let wanted = effects.len() + riders.len() + 2;
        let all_seen = (0..12).any(|seed| {
            seen.extend(
                proofs(&endure(id.as_str(), seed)).into_iter().enumerate().filter(|proof| proof.1).map(|proof| proof.0),
            );
            seen.len() == wanted
        });
        assert!(all_seen, "{id} showed only {seen:?} of {wanted}");
    }
}

#[test]
fn immunity_and_resistance_tell_against_an_element() {
    let mut game = TestGame::fight("ox", 2, &[("a", "1006"), ("b", "1005"), ("3", "0606"), ("1", "0906")]);
    game.turn_into("b", "red-dragon");
    game.give_condition("1", Condition::Resistant(crate::content::Element::Fire), Until::FightEnds);
    game.change("3", |ilvane| ilvane.slots.0[0].spell = "fireball".into());
    for line in ["shields never", "declare fireball"] {
        game.play(line, &[]);
    }
    game.play("ready", &PARTY_FIRST);
    game.play("select 3", &[]);
    assert_eq!(game.figure("cast fireball a", "Catches"), "3");
    // The ox makes its saving throw and takes half. Aldith fails the saving throw, but takes half by resistance.
    game.play("cast fireball a", &[20, 1, 1, 6, 6]);
    assert_eq!(["a", "b", "1"].map(|id| game.hp(id)), [2, 8, 9]);
}
