//! A character's numbers, each with where it comes from.

use std::fmt::Display;

use strum::VariantArray;

use super::View;
use crate::{
    content::{Ability, Attack, Condition, Form, Gift, SaveKind, Skill, Tradition},
    dice::Modifier,
    english::{capitalised, counted, listed},
    game::{Actor, Place, character::Sheet},
};

pub struct Fact {
    pub name: String,
    pub value: String,
    pub why: String,
}

fn fact(name: impl Display, value: impl Display, why: impl Display) -> Fact {
    Fact { name: capitalised(&name.to_string()), value: value.to_string(), why: why.to_string() }
}

/// "+2 strength, +1 the weapon", leaving out what adds nothing.
fn sum(parts: &[(i32, &str)]) -> String {
    let parts: Vec<_> = parts.iter().filter(|part| part.0 != 0).map(|(by, from)| format!("{by:+} {from}")).collect();
    if parts.is_empty() { "nothing is added".into() } else { parts.join(", ").replace('-', "−") }
}

fn bears_on(ability: Ability) -> &'static str {
    match ability {
        Ability::Strength => "to hit and to damage in melee",
        Ability::Intelligence => {
            "to learning spells. It also sets the first skill points, and at 13, 16 and 18 adds an arcane spell"
        }
        Ability::Wisdom => "to wisdom checks. At 13, 16 and 18 it also adds a divine spell",
        Ability::Dexterity => "to armour class, missiles, surprise and initiative",
        Ability::Constitution => "to each hit die, and to a night's healing",
        Ability::Charisma => "to reactions, talk and bribes",
    }
}

impl View<'_> {
    /// Under headings. Empty for a creature.
    pub fn sheet_of(&self, actor: &Actor) -> Vec<(&'static str, Vec<Fact>)> {
        let Some(sheet) = actor.sheet else { return Vec::new() };
        vec![
            ("Abilities", self.abilities(sheet)),
            ("In a fight", self.fighting_numbers(actor, sheet)),
            ("Saves", self.saves(actor, sheet)),
            ("On the trail", self.trail_numbers(actor, sheet)),
            ("Class", self.class_numbers(sheet)),
        ]
    }

    fn abilities(&self, sheet: Sheet) -> Vec<Fact> {
        let each = Ability::VARIANTS.iter().map(|&ability| {
            let modifier = sheet.modifier(ability, &self.content().rules);
            let drained = sheet.drain.points.iter().filter(|&&point| point == ability).count() as u32;
            let drained = (drained > 0).then(|| format!(" Drained by {drained}; a point returns each dawn."));
            let why = format!("{modifier} {}.{}", bears_on(ability), drained.unwrap_or_default());
            fact(ability, format!("{} ({modifier})", sheet.abilities.score(ability)), why)
        });
        each.collect()
    }

    fn fighting_numbers(&self, actor: &Actor, sheet: Sheet) -> Vec<Fact> {
        let (content, prowess) = (self.content(), actor.prowess);
        let class = &content.classes[&sheet.career.class];
        let armour = actor.wearing(Place::Body).map(|armour| armour.item(content));
        let (base, from) = match armour {
            Some(armour) if let Form::Armour(class, _) = armour.form => {
                (class.saturating_add_signed(armour.plus), &*armour.name)
            }
            _ => (10, "no armour"),
        };
        let defence = sum(&[
            (actor.wearing(Place::Shield).map_or(0, |shield| 1 + i32::from(shield.plus())), "shield"),
            (prowess.dexterity.0, "dexterity"),
            (2 * i32::from(class.has(Gift::MageArmour)), "a mage's gift"),
            (actor.ward(), "ward"),
            (-2 * i32::from(actor.is(Condition::Exposed)), "after an aimed shot"),
        ]);
        let weapon = |attack: &Attack| {
            let (skill, name, force) = match attack.range {
                Some(_) => (prowess.aim, "aim", Modifier(0)),
                None => (prowess.strength, "strength", prowess.strength),
            };
            let to_hit = [
                (prowess.attack_bonus.0, "level"),
                (skill.0, name),
                (attack.plus.0, "the weapon"),
                (actor.luck().0, "luck"),
            ];
            let damage = Some(force + attack.plus).filter(|bonus| bonus.0 != 0).map(|bonus| bonus.to_string());
            let value = format!(
                "{:+}, {}{}",
                to_hit.iter().map(|part| part.0).sum::<i32>(),
                attack.damage,
                damage.unwrap_or_default()
            );
            fact(
                &attack.name,
                value,
                format!(
                    "To hit: {}. To damage: {}.",
                    sum(&to_hit),
                    sum(&[(force.0, "strength"), (attack.plus.0, "the weapon")])
                ),
            )
        };
        let constitution = sheet.modifier(Ability::Constitution, &content.rules);
        let health = format!(
            "A full {} at level 1, and a roll of it at each level to 9, each {constitution} for constitution; then {} a level. Dying from 0, and dead at −10.",
            class.hit_die.short(),
            class.hit_points_after_nine
        );
        let alertness =
            [(prowess.dexterity.0, "dexterity"), (-i32::from(actor.wearing(Place::Head).is_some()), "helmet")];
        let mut facts = vec![
            fact("Hit points", format!("{} of {}", actor.hit_points.now, actor.hit_points.most), health),
            fact("Armour class", actor.armour_class(), format!("{base} for {from}; {defence}.")),
        ];
        facts.extend(prowess.attacks.iter().map(weapon));
        facts.extend(prowess.off_hand.iter().map(|weapon| {
            fact(&weapon.name, weapon.damage, "In the off hand. With no shield up, the higher damage die counts.")
        }));
        facts.extend(prowess.deeds_from.map(|least| fact("Mighty deed", format!("{least}+ on d6"), "Thrown with every attack, and better at levels 4, 7 and 10. It gives +1 to hit and damage, and a deed on a hit.")));
        facts.push(fact(
            "Surprise",
            format!("d10{:+}", alertness[0].0 + alertness[1].0),
            format!("Surprised on 4 or less; {}.", sum(&alertness)),
        ));
        facts.push(fact(
            "Move",
            counted(actor.steps_a_round(), "hex", "hexes"),
            format!("In a round: a third of a speed of {}, at five yards to the hex.", actor.speed.0),
        ));
        facts.extend(actor.influences().map(|influence| fact(influence, "", capitalised(&influence.in_full()))));
        facts
    }

    fn saves(&self, actor: &Actor, sheet: Sheet) -> Vec<Fact> {
        let each = SaveKind::VARIANTS.iter().map(|&kind| {
            let (target, luck) = (actor.prowess.saves.target(kind), sum(&[(actor.luck().0, "luck")]));
            let class = self.content().classes[&sheet.career.class].name.to_lowercase();
            fact(
                kind,
                format!("{target} ({})", actor.save(kind).chance()),
                format!(
                    "The least d20 for {} of level {}; {luck}.",
                    crate::english::indefinite(&class),
                    sheet.career.level
                ),
            )
        });
        each.collect()
    }

    fn trail_numbers(&self, actor: &Actor, sheet: Sheet) -> Vec<Fact> {
        let (content, rules) = (self.content(), &self.content().rules.characters);
        let load = self.loads().into_iter().find(|load| load.bearer == actor.id).map(|load| {
            let why = format!(
                "In coins' weight: {} worn, {} in the pack, and {} of the purse. Over {} in pack and purse slows a step.",
                load.worn.0, load.pack.0, load.purse.0, (rules.significant_load + load.panniers).0
            );
            fact("Load", format!("{} of {}", load.total().0, (rules.greatest_load + load.panniers).0), why)
        });
        let step = rules.speed_steps.iter().find(|step| step.speed == actor.speed);
        let why = "By armour: a step slower when laden, and a step faster if the armour is magical. The slowest sets the party's pace.";
        let pace = step.map(|step| fact("Pace", step.miles(self.options.pace), why));
        let skills = Skill::VARIANTS.iter().rev().map(|&skill| {
            let points = sheet.skills.0.iter().filter(|&&trained| trained == skill).count() as i32;
            let parts = sum(&[
                (points, "skill points"),
                (
                    if skill == Skill::StuckDoors { sheet.modifier(Ability::Strength, &content.rules).0 } else { 0 },
                    "strength",
                ),
                (actor.has(Gift::Talent(skill), content).into(), "a knack of the class"),
            ]);
            fact(
                skill,
                sheet.skill(skill, content),
                format!("Everyone starts at 1-in-6; {parts}. It never passes 5-in-6."),
            )
        });
        load.into_iter().chain(pace).chain(skills).collect()
    }

    fn class_numbers(&self, sheet: Sheet) -> Vec<Fact> {
        let (content, career) = (self.content(), sheet.career);
        let class = &content.classes[&career.class];
        let next = if career.level < class.last_level {
            format!("The next is at {} XP.", class.experience_for(career.level + 1))
        } else {
            "There is no higher.".into()
        };
        let primes: Vec<_> =
            [class.prime].into_iter().chain(class.second_prime).map(|prime| prime.to_string().to_lowercase()).collect();
        let mut facts = vec![
            fact("Level", career.level, format!("{} {next}", class.about)),
            fact(
                "Experience",
                if career.level < class.last_level {
                    format!("{} of {}", career.xp, class.experience_for(career.level + 1))
                } else {
                    career.xp.to_string()
                },
                format!("{next} What is earned is {:+}%, for {}.", sheet.xp_bonus(content), listed(&primes)),
            ),
        ];
        facts.extend(career.loyalty.map(|loyalty| fact("Loyalty", loyalty.score, "A retainer holds on 2d6 at or under this, when friends fall or wages fail. Each good week adds 1, up to 10.")));
        facts.extend(
            (sheet.drain.deficit > 0)
                .then(|| fact("Drained XP", sheet.drain.deficit, "To be earned back before any more counts.")),
        );
        facts.extend(
            class
                .skills
                .iter()
                .filter_map(|&skill| Some(fact(skill, sheet.class_skill(skill, content)?, skill.use_in_play()))),
        );
        for slots in sheet.slots.chunk_by(|a, b| content.spells[&a.spell].level == content.spells[&b.spell].level) {
            let level = content.spells[&slots[0].spell].level;
            let names: Vec<_> = slots
                .iter()
                .map(|slot| format!("{}{}", content.spells[&slot.spell].name, if slot.spent { " (spent)" } else { "" }))
                .collect();
            let base = class
                .slots_at(career.level)
                .get(usize::from(level).wrapping_sub(1))
                .map_or(slots.len(), |&base| base.into());
            let bonus = if slots.len() > base { ", and one for a high ability" } else { "" };
            let why = format!("{base} by level{bonus}: {}. They return with sleep.", listed(&names));
            let name = if level == 0 { "Knacks".into() } else { format!("Level {level} spells") };
            facts.push(fact(
                name,
                format!("{} of {}", slots.iter().filter(|slot| !slot.spent).count(), slots.len()),
                why,
            ));
        }
        for alike in sheet.slots.chunk_by(|a, b| a.spell == b.spell) {
            let (spell, ready) = (&content.spells[&alike[0].spell], alike.iter().filter(|slot| !slot.spent).count());
            facts.push(fact(
                &spell.name,
                if ready == 0 { "spent".into() } else { format!("{ready} ready") },
                &spell.about,
            ));
        }
        if class.tradition == Some(Tradition::Arcane) {
            let book: Vec<_> = sheet.book.0.iter().map(|spell| &content.spells[spell].name).collect();
            facts.push(fact("Spell book", book.len(), format!("{}.", capitalised(&listed(&book)))));
        }
        facts
    }
}
