//! Who would take a scene's choice, and what they would roll.

use crate::{
    content::{Choice, ClassSkill, Content, Id, Need, Options, Skill, Spell, Test},
    dice::{Chance, Check, InSix},
    english::indefinite,
    game::{
        Actor, Purpose, Refusal,
        character::{Company, Supplies},
        magic::turning_check,
        wilderness::Fatigue,
    },
};
use bevy::ecs::prelude::*;

/// The odds that are shown are these.
pub struct Attempt<'a> {
    pub leader: &'a Actor<'a>,
    pub casting: Option<(&'a Actor<'a>, &'a Id<Spell>)>,
    /// One success is enough.
    pub rolls: Vec<(&'a Actor<'a>, Check)>,
    pub(super) purpose: Purpose,
}

impl<'a> Attempt<'a> {
    pub fn of(
        choice: &'a Choice,
        company: &'a Company<'a>,
        supplies: &Supplies,
        fatigue: &Fatigue,
        options: Options,
        content: &Content,
    ) -> Result<Self, Refusal> {
        let able = || {
            company
                .in_file()
                .into_iter()
                .filter(|actor| actor.is_able())
                .filter_map(|actor| Some((actor, actor.sheet?)))
        };
        let first = |what: &str, will_do: &dyn Fn(&Actor) -> bool| {
            able().map(|(actor, _)| actor).find(|actor| will_do(actor)).ok_or_else(|| Refusal::Lacks(what.into()))
        };
        let either = |names: Vec<String>| names.join(" or ");
        let mut casting = None;
        let leader = match &choice.needs {
            None => first("someone standing", &|_| true),
            &Some(Need::Gold(gold)) => first("", &|_| supplies.gold >= gold).or(Err(Refusal::TooPoor(gold))),
            &Some(Need::Food(food)) => first(&food.to_string(), &|_| supplies.food >= food),
            Some(Need::Dressing) => first("a use of the healer's kit", &|_| supplies.dressings > 0),
            Some(Need::Missile) => first("a missile weapon", &|actor| actor.missile().is_some()),
            Some(Need::Priest) => first("a priest", &|actor| {
                actor.class(content).is_some_and(|class| class.tradition == Some(crate::content::Tradition::Divine))
            }),
            Some(Need::Item(items)) => {
                first(&either(items.iter().map(|item| indefinite(&content.items[item].name)).collect()), &|actor| {
                    actor.things().iter().any(|thing| items.contains(&thing.kind))
                })
            }
            Some(Need::Spell(spells)) => {
                casting = able().find_map(|(actor, sheet)| {
                    Some((actor, spells.iter().find(|&spell| sheet.slots.ready().any(|ready| ready == spell))?))
                });
                casting.map(|(caster, _)| caster).ok_or_else(|| {
                    Refusal::Lacks(format!(
                        "the spell {}",
                        either(spells.iter().map(|spell| content.spells[spell].name.clone()).collect())
                    ))
                })
            }
        }?;
        let tired = |(actor, check): (&'a Actor<'a>, Check)| (actor, check.with(fatigue.edge()));
        let likeliest = |rolls: Vec<(&'a Actor<'a>, Check)>| {
            rolls.into_iter().rev().max_by_key(|(_, check)| check.chance()).into_iter().collect()
        };
        let (purpose, rolls): (_, Vec<_>) = match choice.test {
            None => (Purpose::Secret, Vec::new()),
            Some(Test::Luck(odds)) => (Purpose::Luck, vec![(leader, Check::in_six(odds))]),
            Some(Test::Skill(skill)) => (
                Purpose::Skill(skill),
                able().map(|(actor, sheet)| (actor, Check::in_six(sheet.skill(skill, content)))).map(tired).collect(),
            ),
            Some(Test::Check(ability, difficulty)) => (
                Purpose::Check(ability),
                likeliest(
                    able()
                        .map(|(actor, sheet)| (actor, sheet.check(ability, difficulty, &content.rules)))
                        .map(tired)
                        .collect(),
                ),
            ),
            Some(Test::Save(kind)) => {
                (Purpose::Save(kind), likeliest(able().map(|(actor, _)| (actor, actor.save(kind))).collect()))
            }
            // Anyone may try these, and the class skill is a second chance.
            Some(Test::ClassSkill(
                skill @ (ClassSkill::Climb
                | ClassSkill::Hear
                | ClassSkill::Sneak
                | ClassSkill::Hide
                | ClassSkill::Tightrope),
            )) => {
                let ordinary = able().map(|(actor, sheet)| {
                    (
                        actor,
                        Check::in_six(match skill {
                            ClassSkill::Hear => sheet.skill(Skill::Listening, content),
                            _ => InSix(1).adjusted((actor.prowess.dexterity.0 > 0).into()),
                        }),
                    )
                });
                let first_try: Vec<_> = likeliest(ordinary.collect());
                let second_chances = able().filter_map(|(actor, _)| Some((actor, actor.class_check(skill, content)?)));
                (Purpose::ClassSkill(skill), first_try.into_iter().chain(second_chances).map(tired).collect())
            }
            // An acolyte has it as a class skill, and a cleric or a paladin as a gift.
            Some(Test::ClassSkill(skill @ ClassSkill::TurnUndead)) => {
                let check = |actor: &Actor| {
                    actor.class_check(skill, content).or_else(|| turning_check(actor, options, content))
                };
                first("someone who can turn undead", &|actor| check(actor).is_some())?;
                (
                    Purpose::ClassSkill(skill),
                    able().filter_map(|(actor, _)| Some((actor, check(actor)?))).map(tired).collect(),
                )
            }
            Some(Test::ClassSkill(skill)) => {
                first(&format!("the class skill {}", skill.to_string().to_lowercase()), &|actor| {
                    actor.class_check(skill, content).is_some()
                })?;
                (
                    Purpose::ClassSkill(skill),
                    able()
                        .filter_map(|(actor, _)| Some((actor, actor.class_check(skill, content)?)))
                        .map(tired)
                        .collect(),
                )
            }
        };
        let leader = rolls.iter().rev().max_by_key(|(_, check)| check.chance()).map_or(leader, |best| best.0);
        Ok(Self { leader, casting, rolls, purpose })
    }

    pub fn chance(&self) -> Chance {
        if self.rolls.is_empty() {
            Chance::CERTAIN
        } else {
            Chance::any(self.rolls.iter().map(|(_, check)| check.chance()))
        }
    }
}
