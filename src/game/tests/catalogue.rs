//! Every shipped spell is cast, every item used and every creature fought, and each does what it declares.

use std::collections::BTreeSet;

use super::scene::*;
use crate::{
    content::{Aim, Condition, Content, Effect, Form, Id, Item, Make, Nature, Power, Rider, Spell, Tradition},
    dice::{Dice, Stream},
    game::{
        Command, Event, Handling, Mode, Place,
        character::{Affect, Dead, HitPoints, Monster, Until},
        encounter::Meeting,
        magic::SpellSlots,
        steps::{Step, Steps},
        wilderness::Journey,
    },
};

/// With whatever dice the seed gives.
fn submit(scene: &mut Scene, line: &str) -> Vec<Event> {
    scene.0.submit(&Command::parse(line, |_| None).unwrap()).unwrap_or_else(|refusal| panic!("{line}: {refusal}"))
}

fn shows(effect: &Effect, event: &Event) -> bool {
    match (effect, event) {
        (Effect::Give(given, _), Event::Affected { condition, .. })
        | (Effect::Cure(given), Event::Freed { condition, .. }) => given == condition,
        (Effect::Weather(called), Event::WeatherChanged(weather)) => called == weather,
        (Effect::Damage(..) | Effect::DamageALevel(..), Event::Hurt { .. })
        | (Effect::Heal(_) | Effect::HealALevel(_), Event::Healed { .. })
        | (Effect::Slay, Event::FoeFell { .. } | Event::Died { .. })
        | (Effect::LiftCurse, Event::Uncursed(_))
        | (Effect::ReadMagic, Event::Identified { .. })
        | (Effect::Raise, Event::Raised(_))
        | (Effect::Restore, Event::Restored(_))
        | (Effect::FindTheWay, Event::FoundWay { .. })
        | (Effect::Gain(_), Event::Gained(_) | Event::Heard { .. }) => true,
        _ => false,
    }
}

/// Gives a patient every trouble that the power claims to mend.
fn afflict(scene: &mut Scene, patient: &str, power: &Power) {
    scene.set_hp(patient, 1);
    scene.change(patient, |patient| patient.drain.deficit = 1);
    let entity = scene.actor(patient, |patient| patient.entity);
    for effect in &power.effects {
        match *effect {
            Effect::Cure(condition) => scene.0.world.commands().entity(entity).give(condition, Until::FightEnds),
            Effect::LiftCurse => scene.wear(patient, "widdershins-sword", Place::Hand),
            Effect::ReadMagic => drop(scene.give(patient, "treatise-on-sleep")),
            Effect::Raise => scene.edit(patient, |patient| {
                patient.insert(Dead::Body);
            }),
            _ => {}
        }
    }
    scene.0.world.flush();
    scene.0.muster();
}

/// A scene in which a power of Ilvane's has work to do, and whom to aim it at.
fn stage(power: &Power) -> (Scene, &'static str) {
    let on_the_trail = power.works_on_the_trail();
    let victim = if power.only == [Nature::Undead] {
        "chiller"
    } else if power.only.is_empty() || power.only.contains(&Nature::People) {
        "thug"
    } else {
        "ox"
    };
    let mut scene = if on_the_trail {
        Scene::of('.', r#"hexes: {"0101": (name: "Far")}"#)
    } else {
        Scene::fight(victim, 2, &[("3", "0906"), ("4", "0806"), ("a", "1006")])
    };
    scene.party(|journey: &mut Journey| (journey.lost, journey.at) = (true, hex("0604")));
    scene.change("2", |osk| osk.slots.0.iter_mut().for_each(|slot| slot.spent = true));
    let target = match power.aim {
        Aim::Caster | Aim::Friends => "3",
        Aim::Friend => "4",
        _ => "a",
    };
    if !power.aim.is_hostile() {
        afflict(&mut scene, if power.aim == Aim::Caster { "3" } else { "4" }, power);
    }
    (scene, target)
}

fn cast(id: &Id<Spell>, power: &Power, seed: u64) -> Vec<Event> {
    let (mut scene, target) = stage(power);
    scene.change("3", |ilvane| {
        ilvane.slots = SpellSlots(ilvane.slots[..1].to_vec());
        ilvane.slots.0[0].spell = id.clone();
    });
    if !power.works_on_the_trail() {
        scene.play(&format!("declare {id}"), &[]);
        scene.play("ready", &PARTY_FIRST);
        scene.play("select 3", &[]);
    }
    scene.0.world.insert_resource(Dice::new(seed, Stream::Play));
    submit(&mut scene, &format!("cast {id} {target}"))
}

#[test]
fn every_spell_has_each_effect_that_it_declares() {
    let content = Content::built_in();
    assert!(content.spells.len() >= 50);
    for (id, spell) in content.spells.iter() {
        // A save may turn it aside, so it is cast a few times.
        let events: Vec<_> = (0..3).flat_map(|seed| cast(id, &spell.power, seed)).collect();
        for effect in &spell.power.effects {
            assert!(events.iter().any(|event| shows(effect, event)), "{id} never showed {effect:?}");
        }
    }
}

fn use_up(id: &Id<Item>, power: &Power, seed: u64) -> Vec<Event> {
    let (mut scene, target) = stage(power);
    let content = scene.0.setting().content.clone();
    let is_a_prayer =
        content.items[id].written_spell().is_some_and(|spell| content.spells[spell].traditions == [Tradition::Divine]);
    if is_a_prayer {
        scene.change("3", |ilvane| ilvane.career.class = "cleric".into());
    }
    let thing = scene.give_known("3", id.as_str());
    if !power.works_on_the_trail() {
        scene.play("ready", &PARTY_FIRST);
        scene.play("select 3", &[]);
    }
    scene.0.world.insert_resource(Dice::new(seed, Stream::Play));
    let before = scene.view().company.holding(thing).map(|(_, thing)| thing.measure);
    let events = submit(&mut scene, &format!("use {thing} {target}"));
    assert_ne!(scene.view().company.holding(thing).map(|(_, thing)| thing.measure), before, "{id} cost nothing");
    events
}

fn wear(id: &Id<Item>, item: &Item, place: Place) {
    let mut scene = Scene::of('.', "");
    scene.change("1", |aldith| aldith.equipment.things.clear());
    let thing = scene.give("1", id.as_str());
    scene.play(&format!("equip {thing}"), &[]);
    assert_eq!(scene.view().check(&Command::Handle(thing, Handling::Stow)).is_err(), item.cursed, "{id}");
    scene.actor("1", |aldith| {
        let protection = aldith.armour_class() - aldith.ward() - i32::from(item.plus);
        let works = match item.form {
            Form::Weapon { damage, .. } => aldith.prowess.attacks.iter().any(|attack| {
                (attack.damage, attack.plus.0, attack.make == Make::Magic) == (damage, item.plus.into(), item.magical)
            }),
            Form::Armour(class, _) => protection == i32::from(class),
            Form::Shield => protection == 11,
            Form::Helmet => aldith.wearing(place).is_some(),
            _ => !item.magical || !item.grants.is_empty() || item.power.is_some(),
        };
        assert!(works && item.grants.iter().all(|&charm| aldith.is(charm)), "{id}");
    });
}

#[test]
fn every_item_has_each_effect_that_it_declares() {
    let content = Content::built_in();
    assert!(content.items.values().filter(|item| item.magical && item.written_spell().is_none()).count() >= 50);
    for (id, item) in content.items.iter() {
        if let Some(place) = Place::of(item) {
            wear(id, item, place);
        }
        let Some(power) = &item.power else {
            assert!(!item.magical || Place::of(item).is_some() || item.written_spell().is_some(), "{id} does nothing");
            continue;
        };
        let events: Vec<_> = (0..3).flat_map(|seed| use_up(id, power, seed)).collect();
        for effect in &power.effects {
            assert!(events.iter().any(|event| shows(effect, event)), "{id} never showed {effect:?}");
        }
    }
}

/// The party stands and takes it for some rounds, too tough to fall.
fn endure(creature: &str, seed: u64) -> Vec<Event> {
    let mut scene = Scene::of('.', "");
    for id in ["1", "2", "3", "4"] {
        scene.edit(id, |hero| *hero.get_mut().unwrap() = HitPoints::full(2000));
    }
    scene.play("shields never", &[]);
    scene.play("helmets never", &[]);
    scene.0.world.insert_resource(Dice::new(seed, Stream::Play));
    scene.0.world.resource_mut::<Steps>().push(Step::Meet(Meeting {
        creature: creature.into(),
        count: 1,
        lair: None,
        party_aware: true,
    }));
    scene.0.run_steps();
    let mut events = submit(&mut scene, "fight");
    while scene.view().battle().is_some_and(|battle| battle.round() < 12) && scene.view().mode() == Mode::Combat {
        scene.edit("a", |foe| *foe.get_mut().unwrap() = HitPoints { now: 1, most: 50 });
        let line = if scene.view().acting().is_some() { "pass" } else { "ready" };
        events.extend(submit(&mut scene, line));
    }
    events
}

fn rider_shows(rider: Rider, event: &Event) -> bool {
    match (rider, event) {
        (Rider::Paralysis, Event::Affected { condition: Condition::Paralysed, .. })
        | (Rider::Poison, Event::Affected { condition: Condition::Poisoned, .. })
        | (Rider::Petrifaction, Event::Affected { condition: Condition::Petrified, .. })
        | (Rider::Venom(_), Event::Envenomed { damage: Some(_), .. })
        | (Rider::DeadlyPoison, Event::Envenomed { damage: None, .. }) => true,
        (Rider::Drain(_, taken), Event::Drained { ability, .. }) => *ability == Some(taken),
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
                    matches!(event, Event::Hit { .. })
                        || kind.nature == Nature::Harmless && matches!(event, Event::FightEnded { .. })
                }),
                kind.regenerates == 0
                    || any(&|event| matches!(event, Event::Healed { by, .. } if *by == u32::from(kind.regenerates))),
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
    let mut scene = Scene::fight("ox", 2, &[("a", "1006"), ("b", "1005"), ("3", "0606"), ("1", "0906")]);
    let content = scene.0.setting().content.clone();
    scene.edit("b", |foe| {
        foe.insert(Monster::new("red-dragon".into()).with_its_numbers(&content));
    });
    let aldith = scene.actor("1", |aldith| aldith.entity);
    scene.0.world.commands().entity(aldith).give(Condition::Resistant(crate::content::Element::Fire), Until::FightEnds);
    scene.0.world.flush();
    scene.change("3", |ilvane| ilvane.slots.0[0].spell = "fireball".into());
    for line in ["shields never", "declare fireball"] {
        scene.play(line, &[]);
    }
    scene.play("ready", &PARTY_FIRST);
    scene.play("select 3", &[]);
    assert_eq!(scene.figure("cast fireball a", "Catches"), "3");
    // The ox saves for half, and Aldith, who does not, resists half.
    scene.play("cast fireball a", &[20, 1, 1, 6, 6]);
    assert_eq!(["a", "b", "1"].map(|id| scene.hp(id)), [2, 8, 9]);
}
