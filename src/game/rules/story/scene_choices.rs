//! Who would take a scene's choice, what it costs, and what they would roll.

use bevy::ecs::prelude::*;

use super::{scene_conditions::Circumstances, scenes};
use crate::{
    content::{
        ArmourWeight, Choice, ClassSkill, Content, Form, Id, Options, Requirement, Skill, Spell, StoryEffect, Test,
        Tradition,
    },
    dice::{Chance, Check, InSix, Modifier},
    english::{counted, indefinite},
    game::{
        model::{
            ActorId, Cast, CombatStep, Command, Company, Dungeons, Fatigue, ItemInstance, Journey, Refusal,
            RollPurpose, Scenario, Scenes, SpellSlots, Steps, StoryRefusal, StoryStep, Supplies,
        },
        rules::{
            character::skills,
            combat::turn_undead,
            common::{
                actor_queries::{Adventurer, AdventurerData, Carrier, CarrierData, Caster, CasterData},
                class_skills,
                dice_roller::DiceRoller,
                edits::Edits,
                game_state::GameState,
                plan::Plan,
                roster::Roster,
            },
            items::{encumbrance, equipping, stores::Stores},
            people::marks,
            wilderness::actions,
        },
    },
};

/// The button's odds and the system both use this.
pub struct Attempt<'c> {
    /// A failure falls on this character.
    pub leader: ActorId,
    pub casting: Option<(ActorId, &'c Id<Spell>)>,
    /// One success is enough.
    pub rolls: Vec<(ActorId, Check)>,
    /// These say what has been added to the rolls, and why.
    pub edges: Vec<(Modifier, String)>,
    purpose: RollPurpose,
}

impl Attempt<'_> {
    pub fn chance(&self) -> Chance {
        if self.rolls.is_empty() {
            Chance::CERTAIN
        } else {
            Chance::any(self.rolls.iter().map(|(_, check)| check.chance()))
        }
    }
}

struct SceneParty<'a> {
    adventurers: Roster<Adventurer<'a>>,
    carriers: Roster<Carrier<'a>>,
    casters: Roster<Caster<'a>>,
    supplies: Supplies,
    fatigue: Fatigue,
    options: Options,
    content: &'a Content,
    company: &'a Company,
    cast: &'a Cast,
}

fn likeliest(rolls: impl DoubleEndedIterator<Item = (ActorId, Check)>) -> Option<(ActorId, Check)> {
    rolls.rev().max_by_key(|(_, check)| check.chance())
}

impl<'a> SceneParty<'a> {
    fn able(&self) -> impl DoubleEndedIterator<Item = &Adventurer<'a>> {
        self.adventurers.in_marching_order().into_iter().filter(|member| member.is_able())
    }

    fn ready_spell<'c>(&self, spells: &'c [Id<Spell>], member: ActorId) -> Option<&'c Id<Spell>> {
        let caster = self.casters.get(member)?;
        spells.iter().find(|&spell| caster.slots.ready().any(|ready| ready == spell))
    }

    /// Gives the foremost character who meets the choice's need.
    fn leader(&self, need: Option<&Requirement>) -> Result<ActorId, Refusal> {
        let content = self.content;
        let meets_it = |member: &&Adventurer| match need {
            None => true,
            Some(&Requirement::Gold(gold)) => self.supplies.gold >= gold,
            Some(&Requirement::Food(food)) => self.supplies.food >= food,
            Some(Requirement::Dressing) => self.supplies.dressings > 0,
            Some(&Requirement::Torches(torches)) => self.supplies.torches >= torches,
            Some(&Requirement::Spikes(spikes)) => self.supplies.spikes >= spikes,
            Some(Requirement::Missile) => member.stats.missile().is_some(),
            Some(Requirement::Someone(any)) => {
                self.company.seated(member.id()).is_some_and(|person| person.one_of(any).is_some())
            }
            Some(Requirement::Priest) => member.career.class(content).tradition == Some(Tradition::Divine),
            Some(Requirement::Item(kinds)) => self
                .carriers
                .get(member.id())
                .is_some_and(|carrier| carrier.items().iter().any(|item| kinds.contains(&item.kind))),
            Some(Requirement::Spell(spells)) => self.ready_spell(spells, member.id()).is_some(),
        };
        if let Some(leader) = self.able().find(meets_it) {
            return Ok(leader.id());
        }
        let either = |names: &mut dyn Iterator<Item = String>| names.collect::<Vec<_>>().join(" or ");
        let lack = match need {
            None => "someone standing".into(),
            Some(&Requirement::Gold(gold)) => return Err(Refusal::TooPoor(gold)),
            Some(Requirement::Food(food)) => food.to_string(),
            Some(Requirement::Dressing) => "a use of the healer's kit".into(),
            Some(&Requirement::Torches(torches)) => counted(torches, "torch", "torches"),
            Some(&Requirement::Spikes(spikes)) => counted(spikes, "spike", "spikes"),
            Some(Requirement::Missile) => "a missile weapon".into(),
            Some(Requirement::Priest) => "a priest".into(),
            Some(Requirement::Someone(_)) => "someone who is not fit to act".into(),
            Some(Requirement::Item(kinds)) => {
                either(&mut kinds.iter().map(|kind| indefinite(&content.items[kind].name)))
            }
            Some(Requirement::Spell(spells)) => {
                format!("the spell {}", either(&mut spells.iter().map(|spell| content.spells[spell].name.clone())))
            }
        };
        Err(StoryRefusal::Lacks(lack).into())
    }

    /// Creeping is easier when lightly loaded and out of metal armour.
    fn can_creep(&self, who: ActorId) -> bool {
        let is_metal =
            |item: &ItemInstance| matches!(item.data(self.content).form, Form::Armour(_, ArmourWeight::Heavy));
        let mut loads = encumbrance::loads(&self.carriers, &self.supplies, self.content).into_iter();
        self.carriers.get(who).is_some_and(|member| !member.equipment.worn().any(is_metal))
            && !loads.any(|load| load.bearer == who && load.is_significant(self.content))
    }

    /// Anyone may try to climb, hear, sneak, hide or balance, and the class skill is then a second chance.
    fn class_skill_rolls(&self, skill: ClassSkill) -> Result<Vec<(ActorId, Check)>, Refusal> {
        let content = self.content;
        let ordinary = |member: &Adventurer| match skill {
            ClassSkill::Hear => Some(skills::odds(member, Skill::Listening, content)),
            ClassSkill::Sneak if self.can_creep(member.id()) => Some(skills::nimble_odds(member, InSix(3))),
            ClassSkill::Climb | ClassSkill::Sneak | ClassSkill::Hide | ClassSkill::Tightrope => {
                Some(skills::nimble_odds(member, InSix(1)))
            }
            _ => None,
        };
        // An acolyte turns undead by a class skill, and a cleric or a paladin by a gift.
        let skilled = |member: &Adventurer| {
            let by_gift = || {
                turn_undead::odds_in_a_scene(member.career, self.options, content)
                    .filter(|_| skill == ClassSkill::TurnUndead)
            };
            class_skills::check(member.career, skill, content).or_else(by_gift)
        };
        let ordinary = |member: &Adventurer| Some((member.id(), Check::in_six(ordinary(member)?)));
        let first_try = likeliest(self.able().filter_map(ordinary));
        let with_second_chance = self.able().filter_map(|member| {
            let own_try = ordinary(member).filter(|own| first_try.is_none_or(|first| first.0 != own.0));
            Some(own_try.into_iter().chain([(member.id(), skilled(member)?)]))
        });
        let rolls = first_try.into_iter().chain(with_second_chance.flatten());
        let rolls: Vec<_> = rolls.map(|(who, check)| (who, check.with(self.fatigue.edge()))).collect();
        match skill {
            _ if !rolls.is_empty() => Ok(rolls),
            ClassSkill::TurnUndead => Err(StoryRefusal::Lacks("someone who can turn undead".into()).into()),
            _ => Err(StoryRefusal::Lacks(format!("the class skill {}", skill.to_string().to_lowercase())).into()),
        }
    }

    /// Everyone rolls a skill. An ability check or a save is made by the likeliest alone.
    fn attempt<'c>(&self, choice: &'c Choice) -> Result<Attempt<'c>, Refusal> {
        let meets_the_need = self.leader(choice.needs.as_ref())?;
        let is_for_someone = matches!(choice.needs, Some(Requirement::Someone(_)));
        let is_able = |&who: &ActorId| self.able().any(|member| member.id() == who);
        let alone = choice
            .by
            .as_ref()
            .and_then(|role| self.cast.character(role))
            .filter(is_able)
            .or(is_for_someone.then_some(meets_the_need));
        let leader = alone.unwrap_or(meets_the_need);
        let rollers = || self.able().filter(|member| alone.is_none_or(|who| who == member.id()));
        let edges_of = |who| {
            choice.test.map(|test| marks::edges(who, test, self.cast, self.company, self.content)).unwrap_or_default()
        };
        let added = |who| edges_of(who).iter().map(|(by, _)| by.0).sum::<i32>();
        let casting = if let Some(Requirement::Spell(spells)) = &choice.needs {
            self.ready_spell(spells, meets_the_need)
        } else {
            None
        };
        let fatigue = self.fatigue.edge();
        let (purpose, rolls) = match choice.test {
            None => (RollPurpose::Secret, Vec::new()),
            Some(Test::Luck(odds)) => (RollPurpose::Luck, vec![(leader, Check::in_six(odds))]),
            Some(Test::Skill(skill)) => {
                let check = |member: &Adventurer| {
                    let InSix(odds) = skills::odds(member, skill, self.content);
                    Check::in_six(InSix(odds.saturating_add_signed(added(member.id()) as i8).min(odds.max(5))))
                        .with(fatigue)
                };
                (RollPurpose::Skill(skill), rollers().map(|member| (member.id(), check(member))).collect())
            }
            Some(Test::Check(ability, difficulty)) => {
                let check = |member: &Adventurer| {
                    member.ability_check(ability, difficulty, self.content).plus(Modifier(added(member.id())))
                };
                let each = rollers().map(|member| (member.id(), check(member).with(fatigue)));
                (RollPurpose::Check(ability), Vec::from_iter(likeliest(each)))
            }
            Some(Test::Save(kind)) => (
                RollPurpose::Save(kind),
                Vec::from_iter(likeliest(rollers().map(|member| (member.id(), member.save(kind))))),
            ),
            Some(Test::ClassSkill(skill)) => (RollPurpose::ClassSkill(skill), self.class_skill_rolls(skill)?),
        };
        let casting = casting.map(|spell| (meets_the_need, spell));
        Ok(Attempt {
            leader: likeliest(rolls.iter().copied()).map_or(leader, |(best, _)| best),
            casting,
            edges: rolls.iter().flat_map(|&(who, _)| edges_of(who)).collect(),
            rolls,
            purpose,
        })
    }
}

/// Gives each choice that the open scene shows, with its number. Choices are numbered from 1.
pub fn shown<'a>(state: &GameState<'a>) -> Vec<(u8, &'a Choice)> {
    let Some((source, scene)) =
        scenes::playable(state).and_then(|source| Some((source.clone(), source.scene(state.content)?)))
    else {
        return Vec::new();
    };
    let choices = Circumstances::of(state).shown_choices(&source, scene, state.scenes.cast_of(&source));
    choices.into_iter().map(|(index, choice)| (index as u8 + 1, choice)).collect()
}

/// Gives the plain command whose turn a choice goes on to take, if it does.
pub fn turn_taken_by(choice: &Choice) -> Option<Command> {
    choice.outcomes().flat_map(|outcome| outcome.story_effects()).find_map(|effect| match effect {
        StoryEffect::FindWay => Some(Command::FindWay),
        StoryEffect::Cross(_) => Some(Command::Cross),
        StoryEffect::Raid(_) => Some(Command::Raid),
        _ => None,
    })
}

pub fn choice<'a>(state: &GameState<'a>, number: u8) -> Option<&'a Choice> {
    shown(state).into_iter().find(|&(shown, _)| shown == number).map(|(_, choice)| choice)
}

pub fn attempt<'a>(state: &GameState<'a>, choice: &'a Choice) -> Result<Attempt<'a>, Refusal> {
    let party = SceneParty {
        adventurers: state.adventurers(),
        carriers: state.carriers(),
        casters: state.casters(),
        supplies: *state.supplies,
        fatigue: *state.fatigue,
        options: state.options,
        content: state.content,
        company: state.company,
        cast: scenes::playable(state).map_or(Cast::nobody(), |source| state.scenes.cast_of(&source)),
    };
    party.attempt(choice)
}

pub fn check(state: &GameState, number: u8) -> Result<Plan, Refusal> {
    let choice = choice(state, number).ok_or(StoryRefusal::NoSuchChoice)?;
    attempt(state, choice)?;
    turn_taken_by(choice).map(|command| actions::check(state, &command)).transpose()?;
    Ok(Plan::step(StoryStep::Choose(usize::from(number) - 1)))
}

pub fn choose(
    In(index): In<usize>,
    (adventurers, carriers, casters): (Query<AdventurerData>, Query<CarrierData>, Query<CasterData>),
    (scenario, options, fatigue, company): (Res<Scenario>, Res<Options>, Res<Fatigue>, Res<Company>),
    (all_scenes, journey, dungeons): (Res<Scenes>, Res<Journey>, Res<Dungeons>),
    (mut stores, mut slots): (Stores, Edits<SpellSlots>),
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
) {
    let Some(source) = scenes::open_scene(&all_scenes, &journey, &dungeons, &scenario) else { return };
    let Some(choice) = source.scene(&scenario.content).and_then(|scene| scene.choices.get(index)) else { return };
    let party = SceneParty {
        adventurers: Roster::of(&adventurers),
        carriers: Roster::of(&carriers),
        casters: Roster::of(&casters),
        supplies: *stores,
        fatigue: *fatigue,
        options: *options,
        content: &scenario.content,
        company: &company,
        cast: all_scenes.cast_of(&source),
    };
    let Ok(attempt) = party.attempt(choice) else { return };
    let name_of = |who| party.carriers.get(who).map(|member| member.name);
    let mut passed = Vec::new();
    for &(who, check) in &attempt.rolls {
        // A class skill is rolled only after a failure.
        if !passed.contains(&who) && dice.passes(attempt.purpose, name_of(who), check) {
            passed.push(who);
        }
    }
    let who = passed.first().copied().unwrap_or(attempt.leader);
    let went_well = attempt.rolls.is_empty() || !passed.is_empty();
    match choice.needs {
        Some(Requirement::Gold(gold)) => stores.pay(gold),
        Some(Requirement::Food(food)) => stores.lose_food(food),
        Some(Requirement::Dressing) => stores.dressings -= 1,
        Some(Requirement::Torches(torches)) => stores.torches -= torches,
        Some(Requirement::Spikes(spikes)) => stores.spikes -= spikes,
        _ => {}
    }
    if let Some((caster, spell)) =
        attempt.casting.and_then(|(caster, spell)| Some((party.casters.get(caster)?, spell.clone())))
    {
        slots.change(caster, move |slots| slots.spend(&spell));
    }
    let has_a_plus =
        party.carriers.get(who).is_some_and(|member| equipping::magic_shield(member, Some(member.equipment)).is_some());
    let failed_against_magic = !went_well && matches!(choice.test, Some(Test::Save(kind)) if kind.is_against_magic());
    let offer = (failed_against_magic && has_a_plus).then_some(CombatStep::OfferPlus(who));
    steps.push_all_next(offer).then(StoryStep::ConcludeScene { choice: index, who, went_well });
}
