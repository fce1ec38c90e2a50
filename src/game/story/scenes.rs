//! Small decisions: at a place, or on the way. Most can be left by simply doing something else.

use crate::{
    content::{ClassSkill, Skill},
    dice::InSix,
};
use std::collections::{BTreeMap, BTreeSet};

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Saga;
use crate::{
    content::{Chamber, Choice, Content, Feature, Happening, Hours, Id, Need, Scene, Spell, Test, Upshot, WayKind},
    dice::{Chance, Check},
    english::indefinite,
    game::{
        Actor, Clock, Event, Purpose, Refusal, Setting,
        character::{Actors, Company, Supplies},
        dungeon::{Hidden, Seen, Underworld},
        steps::{Step, Steps, take_step},
        table::Table,
        wilderness::{Chart, Fatigue, Journey, Lore},
    },
    region::{HexNumber, Room, SiteRef},
};

/// A common kind of place does not ask the same question again so soon.
const DAYS_BETWEEN_REPEATS: u32 = 60;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Scenes {
    /// It lasts until the next turn begins.
    pub happening: Option<Id<Happening>>,
    posed: bool,
    seen: BTreeSet<Id<Happening>>,
    /// Each site whose scene has come up, and whether it is still open.
    sites: BTreeMap<SiteRef, bool>,
    /// The day on which each kind's scene last came up.
    kinds: BTreeMap<Id<Feature>, u32>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Stage {
    Happening(Id<Happening>),
    Site(SiteRef, Id<Feature>),
    Chamber(Id<Chamber>),
}

impl Stage {
    pub fn scene<'c>(&self, content: &'c Content) -> Option<&'c Scene> {
        match self {
            Self::Happening(id) => Some(&content.happenings[id].scene),
            Self::Chamber(id) => Some(&content.chambers[id].scene),
            Self::Site(_, kind) => content.features[kind].scene.as_ref(),
        }
    }
}

impl Scenes {
    /// Those not yet seen. Once a place has none left, it has only creatures.
    pub fn happenings_for<'s>(
        &self,
        at: HexNumber,
        dark: bool,
        camped: bool,
        setting: &'s Setting,
    ) -> Vec<&'s Id<Happening>> {
        let (ways, terrain) = (&setting.region.ways, setting.terrain_id(at));
        let fits = |happening: &Happening| {
            let suits_the_hour = match happening.hours {
                Hours::Night => dark && camped,
                Hours::Day => !dark && !camped,
                _ => !camped,
            };
            suits_the_hour
                && if happening.terrains.is_empty() {
                    !setting.terrain(at).water
                } else {
                    happening.terrains.contains(terrain)
                }
                && (!happening.on_a_way || ways.is_trodden(at))
                && (!happening.by_a_river || ways.has(at, WayKind::River))
        };
        setting
            .content
            .happenings
            .iter()
            .filter(|&(id, happening)| self.happening.is_none() && fits(happening) && !self.seen.contains(id))
            .map(|(id, _)| id)
            .collect()
    }

    pub fn begin(&mut self, happening: &Id<Happening>) {
        (self.happening, self.posed) = (Some(happening.clone()), false);
        self.seen.insert(happening.clone());
    }

    pub fn open(&self, journey: &Journey, underworld: &Underworld, setting: &Setting) -> Option<Stage> {
        if let Some(delve) = &journey.below {
            let (room, state) = underworld.dungeons[&delve.site].room(delve.room);
            return room
                .chamber
                .clone()
                .filter(|_| state.scene == Hidden::Found && state.dwellers.is_none())
                .map(Stage::Chamber);
        }
        let at = journey.at;
        let site = || setting.region.sites(at).iter().find(|site| self.sites.get(&site.reference(at)) == Some(&true));
        self.happening
            .clone()
            .map(Stage::Happening)
            .or_else(|| site().map(|site| Stage::Site(site.reference(at), site.kind.clone())))
    }
}

pub fn let_the_moment_pass(mut saga: ResMut<Saga>) {
    saga.scenes.happening = None;
}

/// A place that its region describes has its own story, and no scene from its kind.
pub fn pose(
    steps: Res<Steps>,
    mut table: Table,
    (setting, clock, chart): (Res<Setting>, Res<Clock>, Res<Chart>),
    mut saga: ResMut<Saga>,
    journey: Single<&Journey>,
) {
    let (scenes, at, content) = (&mut saga.scenes, journey.at, &*setting.content);
    if steps.top().is_some() || journey.below.is_some() {
        return;
    }
    if let Some(happening) = &scenes.happening {
        if !std::mem::replace(&mut scenes.posed, true) {
            table.tell(Event::Posed(Stage::Happening(happening.clone())));
        }
        return;
    }
    for site in setting
        .region
        .sites(at)
        .iter()
        .filter(|site| site.text.is_none() && content.features[&site.kind].scene.is_some())
    {
        let is_safe = chart.lore(at, site) >= Some(if site.lair.is_some() { Lore::Cleared } else { Lore::Found });
        if is_safe && !scenes.sites.contains_key(&site.reference(at)) {
            let is_fresh = site.is_notable(content)
                || scenes
                    .kinds
                    .get(&site.kind)
                    .is_none_or(|&day| clock.day() >= day.saturating_add(DAYS_BETWEEN_REPEATS));
            scenes.sites.insert(site.reference(at), is_fresh);
            if is_fresh {
                scenes.kinds.insert(site.kind.clone(), clock.day());
                table.tell(Event::Posed(Stage::Site(site.reference(at), site.kind.clone())));
            }
        }
    }
}

pub fn pose_below(steps: Res<Steps>, mut table: Table, mut underworld: ResMut<Underworld>, journey: Single<&Journey>) {
    let Some(delve) = journey.below.as_ref().filter(|_| steps.top().is_none()) else { return };
    let works = underworld.works(delve);
    if let (Room { chamber: Some(chamber), .. }, state) = works.room(delve.room)
        && state.scene == Hidden::Yes
        && state.seen == Seen::Yes
        && state.dwellers.is_none()
    {
        table.tell(Event::Posed(Stage::Chamber(chamber.clone())));
        works.state(delve.room).scene = Hidden::Found;
    }
}

/// Who would take a choice, and what they would roll. The odds that are shown are these.
pub struct Attempt<'a> {
    pub leader: &'a Actor<'a>,
    pub casting: Option<(&'a Actor<'a>, &'a Id<Spell>)>,
    /// One success is enough.
    pub rolls: Vec<(&'a Actor<'a>, Check)>,
    purpose: Purpose,
}

impl<'a> Attempt<'a> {
    pub fn of(
        choice: &'a Choice,
        company: &'a Company<'a>,
        supplies: &Supplies,
        fatigue: &Fatigue,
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

pub fn choose(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    (mut saga, mut underworld): (ResMut<Saga>, ResMut<Underworld>),
    actors: Actors,
    party: Single<(&Journey, &Fatigue, &mut Supplies)>,
    mut commands: Commands,
) {
    take_step!(steps, Step::Choose(index));
    let ((journey, fatigue, mut supplies), company, content) =
        (party.into_inner(), actors.company(), &*setting.content);
    let Some(stage) = saga.scenes.open(journey, &underworld, &setting) else { return };
    let Some(choice) = stage.scene(content).and_then(|scene| scene.choices.get(index)) else { return };
    let Ok(attempt) = Attempt::of(choice, &company, &supplies, fatigue, content) else { return };
    let passed: Vec<_> =
        attempt.rolls.iter().filter(|(actor, check)| table.passes(attempt.purpose, Some(actor.name), *check)).collect();
    let (who, went_well) =
        (passed.first().map_or(attempt.leader, |first| first.0), attempt.rolls.is_empty() || !passed.is_empty());
    let outcome = choice.bad.as_ref().filter(|_| !went_well).unwrap_or(&choice.good);
    table.tell(Event::Chose { stage: stage.clone(), choice: index, who: who.name.clone(), went_well });
    match (&choice.needs, attempt.casting) {
        (&Some(Need::Gold(gold)), _) => supplies.pay(gold, &mut table),
        (&Some(Need::Food(food)), _) => supplies.lose_food(food, &mut table),
        (Some(Need::Dressing), _) => supplies.dressings -= 1,
        (_, Some((caster, spell))) if let Some(sheet) = caster.sheet => {
            commands.entity(caster.entity).insert(sheet.slots.without(spell));
        }
        _ => {}
    }
    match stage {
        Stage::Happening(_) => saga.scenes.happening = None,
        Stage::Chamber(_) => {
            journey.below.iter().for_each(|delve| underworld.works(delve).state(delve.room).scene = Hidden::Gone)
        }
        Stage::Site(site, _) => drop(saga.scenes.sites.insert(site, false)),
    }
    // Nothing may wait beneath an encounter, so that comes last.
    let (meetings, rest): (Vec<_>, Vec<_>) =
        outcome.1.iter().cloned().partition(|upshot| matches!(upshot, Upshot::Meet(..)));
    let suffer = |upshot| Step::Suffer(who.id, upshot);
    steps.next(rest.into_iter().map(suffer).chain([Step::Tend]).chain(meetings.into_iter().map(suffer)));
}
