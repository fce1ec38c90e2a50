//! A character's numbers, each with where it comes from.

use std::fmt::Display;

use strum::VariantArray;

use super::preview::Fact;
use crate::{
    content::{Ability, Attack, ClassAbility, Condition, Content, SaveKind, Skill, Tradition},
    dice::{Check, Modifier},
    english::{capitalised, counted, indefinite, listed},
    game::{
        model::{EquipSlot, HitPoints, SpellSlot},
        rules::{
            character::{combat_stats, experience, skills},
            common::class_skills,
            encounter::surprise,
        },
        view::{KnownActor, Sheet, View},
    },
};

fn fact(name: impl Display, value: impl Display, why: impl Display) -> Fact {
    Fact { name: capitalised(&name.to_string()), value: value.to_string(), why: why.to_string() }
}

/// Gives words such as "+2 strength, +1 the weapon", and leaves out what adds nothing.
fn sum(parts: &[(i32, &str)]) -> String {
    let parts: Vec<_> = parts.iter().filter(|part| part.0 != 0).map(|(by, from)| format!("{by:+} {from}")).collect();
    if parts.is_empty() { "nothing is added".into() } else { parts.join(", ").replace('-', "−") }
}

/// Gives the facts under their headings. A monster has none.
pub fn sheet(view: &View, actor: &KnownActor) -> Vec<(&'static str, Vec<Fact>)> {
    let Some(sheet) = actor.sheet else { return Vec::new() };
    let content = view.content();
    vec![
        ("Abilities", abilities(sheet, content)),
        ("In a fight", in_a_fight(actor, sheet, content)),
        ("Saves", saves(actor, sheet, content)),
        ("On the trail", on_the_trail(view, actor, sheet)),
        ("Class", class(sheet, content).into_iter().chain(spells(sheet, content)).collect()),
    ]
}

fn abilities(sheet: Sheet, content: &Content) -> Vec<Fact> {
    let each = Ability::VARIANTS.iter().map(|&ability| {
        let bears_on = match ability {
            Ability::Strength => "to hit and to damage in melee",
            Ability::Intelligence => {
                "to learning spells. It also sets the first skill points, and at 13, 16 and 18 adds an arcane spell"
            }
            Ability::Wisdom => "to wisdom checks. At 13, 16 and 18 it also adds a divine spell",
            Ability::Dexterity => "to armour class, missiles, surprise and initiative",
            Ability::Constitution => "to each hit die, and to a night's healing",
            Ability::Charisma => "to reactions, talk and bribes",
        };
        let score = sheet.abilities.score(ability);
        let modifier = content.rules.modifier(score);
        let drained = sheet.drain.points.iter().filter(|&&point| point == ability).count();
        let drained = (drained > 0).then(|| format!(" Drained by {drained}; a point returns each dawn."));
        fact(ability, format!("{score} ({modifier})"), format!("{modifier} {bears_on}.{}", drained.unwrap_or_default()))
    });
    each.collect()
}

fn armour_class(actor: &KnownActor, sheet: Sheet, content: &Content) -> Fact {
    let armour = actor.worn(EquipSlot::Body).map(|armour| armour.data(content));
    let worn = armour.and_then(|armour| Some((combat_stats::of_armour(armour)?, &*armour.name)));
    let (base, from) = worn.unwrap_or((combat_stats::UNARMOURED, "no armour"));
    let added = sum(&[
        (actor.worn(EquipSlot::Shield).map_or(0, |shield| 1 + i32::from(shield.plus())), "shield"),
        (actor.stats.dexterity.0, "dexterity"),
        (2 * i32::from(sheet.career.has(ClassAbility::MageArmour, content)), "a mage's gift"),
        (actor.conditions.ward(), "ward"),
        (-2 * i32::from(actor.has_condition(Condition::Exposed)), "after an aimed shot"),
    ]);
    fact("Armour class", actor.armour_class(), format!("{base} for {from}; {added}."))
}

fn weapon(actor: &KnownActor, attack: &Attack) -> Fact {
    let stats = actor.stats;
    let (skill, name, force) = match attack.range {
        Some(_) => (stats.aim, "aim", Modifier(0)),
        None => (stats.strength, "strength", stats.strength),
    };
    let to_hit = [
        (stats.attack_bonus.0, "level"),
        (skill.0, name),
        (attack.plus.0, "the weapon"),
        (actor.conditions.luck().0, "luck"),
    ];
    let bonus = Some(force + attack.plus).filter(|bonus| bonus.0 != 0).map(|bonus| bonus.to_string());
    let value =
        format!("{:+}, {}{}", to_hit.iter().map(|part| part.0).sum::<i32>(), attack.damage, bonus.unwrap_or_default());
    let to_damage = [(force.0, "strength"), (attack.plus.0, "the weapon")];
    fact(&attack.name, value, format!("To hit: {}. To damage: {}.", sum(&to_hit), sum(&to_damage)))
}

fn in_a_fight(actor: &KnownActor, sheet: Sheet, content: &Content) -> Vec<Fact> {
    let class = sheet.career.class(content);
    let HitPoints { now, most } = actor.health.hit_points;
    let health = format!(
        "A full {} at level 1, and a roll of it at each level to 9, each {} for constitution; then {} a level. Dying from 0, and dead at −10.",
        class.hit_die.short(),
        content.rules.modifier(sheet.abilities.constitution),
        class.hit_points_after_nine
    );
    let mut facts = vec![fact("Hit points", format!("{now} of {most}"), health), armour_class(actor, sheet, content)];
    facts.extend(actor.stats.attacks.iter().map(|attack| weapon(actor, attack)));
    if let Some(weapon) = &actor.stats.off_hand {
        facts.push(fact(
            &weapon.name,
            weapon.damage,
            "In the off hand. With no shield up, the higher damage die counts.",
        ));
    }
    if let Some(least) = actor.stats.deeds_from {
        let why = "Thrown with every attack, and better at levels 4, 7 and 10. It gives +1 to hit and damage, and a deed on a hit.";
        facts.push(fact("Mighty deed", format!("{least}+ on d6"), why));
    }
    let dexterity = actor.stats.dexterity.0;
    let helmet = actor.worn(EquipSlot::Head).map_or(0, |_| surprise::HELMET_PENALTY.0);
    let why = format!("Surprised on 4 or less; {}.", sum(&[(dexterity, "dexterity"), (helmet, "helmet")]));
    facts.push(fact("Surprise", format!("d10{:+}", dexterity + helmet), why));
    let why = format!("In a round: a third of a speed of {}, at five yards to the hex.", actor.speed.0);
    facts.push(fact("Move", counted(actor.hexes_a_round(), "hex", "hexes"), why));
    facts.extend(actor.conditions.iter().map(|condition| fact(condition, "", capitalised(&condition.in_full()))));
    facts
}

fn saves(actor: &KnownActor, sheet: Sheet, content: &Content) -> Vec<Fact> {
    let luck = actor.conditions.luck();
    let class = indefinite(&sheet.career.class(content).name.to_lowercase());
    let why = format!("The least d20 for {class} of level {}; {}.", sheet.career.level, sum(&[(luck.0, "luck")]));
    let each = SaveKind::VARIANTS.iter().map(|&kind| {
        let target = actor.stats.saves.target(kind);
        fact(kind, format!("{target} ({})", Check::d20(luck, target).chance()), &why)
    });
    each.collect()
}

fn on_the_trail(view: &View, actor: &KnownActor, sheet: Sheet) -> Vec<Fact> {
    let content = view.content();
    let rules = &content.rules.characters;
    let load = view.loads().into_iter().find(|load| load.bearer == actor.id).map(|load| {
        let why = format!(
            "In coins' weight: {} worn, {} in the pack, and {} of the purse. Over {} in pack and purse slows a step.",
            load.worn.0,
            load.pack.0,
            load.purse.0,
            (rules.significant_load + load.panniers).0
        );
        fact("Load", format!("{} of {}", load.total().0, (rules.greatest_load + load.panniers).0), why)
    });
    let why = "By armour: a step slower when laden, and a step faster if the armour is magical. The slowest sets the party's pace.";
    let pace = rules
        .speed_steps
        .iter()
        .find(|step| step.speed == actor.speed)
        .map(|step| fact("Pace", step.miles(view.options.pace), why));
    let each_skill = Skill::VARIANTS.iter().rev().map(|&skill| {
        let parts = sum(&[
            (skills::points(sheet.skills, skill), "skill points"),
            (
                if skill == Skill::StuckDoors { content.rules.modifier(sheet.abilities.strength).0 } else { 0 },
                "strength",
            ),
            (sheet.career.has(ClassAbility::Talent(skill), content).into(), "a knack of the class"),
        ]);
        let odds = skills::odds_from(sheet.career, sheet.abilities, sheet.skills, skill, content);
        fact(skill, odds, format!("Everyone starts at 1-in-6; {parts}. It never passes 5-in-6."))
    });
    load.into_iter().chain(pace).chain(each_skill).collect()
}

fn class(sheet: Sheet, content: &Content) -> Vec<Fact> {
    let career = sheet.career;
    let class = career.class(content);
    let goal = (career.level < class.last_level).then(|| class.experience_for(career.level + 1));
    let next = goal.map_or("There is no higher.".into(), |goal| format!("The next is at {goal} XP."));
    let primes: Vec<_> =
        [class.prime].into_iter().chain(class.second_prime).map(|prime| prime.to_string().to_lowercase()).collect();
    let bonus = experience::bonus_percent(career, sheet.abilities, content);
    let mut facts = vec![
        fact("Level", career.level, format!("{} {next}", class.about)),
        fact(
            "Experience",
            goal.map_or(career.xp.to_string(), |goal| format!("{} of {goal}", career.xp)),
            format!("{next} What is earned is {bonus:+}%, for {}.", listed(&primes)),
        ),
    ];
    if let Some(loyalty) = career.loyalty {
        let why = "A retainer holds on 2d6 at or under this, when friends fall or wages fail. Each good week adds 1, up to 10.";
        facts.push(fact("Loyalty", loyalty.score, why));
    }
    if sheet.drain.deficit > 0 {
        facts.push(fact("Drained XP", sheet.drain.deficit, "To be earned back before any more counts."));
    }
    facts.extend(
        class
            .skills
            .iter()
            .filter_map(|&skill| Some(fact(skill, class_skills::odds(career, skill, content)?, skill.use_in_play()))),
    );
    facts
}

fn spells(sheet: Sheet, content: &Content) -> Vec<Fact> {
    let class = sheet.career.class(content);
    let count_ready = |slots: &[SpellSlot]| slots.iter().filter(|slot| !slot.spent).count();
    let mut facts = Vec::new();
    for slots in sheet.slots.chunk_by(|a, b| content.spells[&a.spell].level == content.spells[&b.spell].level) {
        let level = content.spells[&slots[0].spell].level;
        let name = |slot: &SpellSlot| {
            format!("{}{}", content.spells[&slot.spell].name, if slot.spent { " (spent)" } else { "" })
        };
        let base = class
            .slots_at(sheet.career.level)
            .get(usize::from(level).wrapping_sub(1))
            .map_or(slots.len(), |&base| base.into());
        let bonus = if slots.len() > base { ", and one for a high ability" } else { "" };
        let why = format!(
            "{base} by level{bonus}: {}. They return with sleep.",
            listed(&slots.iter().map(name).collect::<Vec<_>>())
        );
        let heading = if level == 0 { "Knacks".into() } else { format!("Level {level} spells") };
        facts.push(fact(heading, format!("{} of {}", count_ready(slots), slots.len()), why));
    }
    for alike in sheet.slots.chunk_by(|a, b| a.spell == b.spell) {
        let spell = &content.spells[&alike[0].spell];
        let ready = count_ready(alike);
        facts.push(fact(&spell.name, if ready == 0 { "spent".into() } else { format!("{ready} ready") }, &spell.about));
    }
    if class.tradition == Some(Tradition::Arcane) {
        let book: Vec<_> = sheet.book.0.iter().map(|spell| &content.spells[spell].name).collect();
        facts.push(fact("Spell book", book.len(), format!("{}.", capitalised(&listed(&book)))));
    }
    facts
}
