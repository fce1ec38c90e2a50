//! Gaining a level.

use bevy::ecs::prelude::*;
use strum::VariantArray;

use super::{ActorId, Actors, Career, Character, HitPoints, Name};
use crate::{
    content::{Ability, ClassSkill, Content, ReadyCharacter, Tradition},
    dice::Dice,
    game::{
        Event, Prompt, Purpose, Setting,
        gear::{Caches, Equipment},
        steps::{Step, Steps, take_step},
        table::Table,
    },
};

/// After this level a class gains a fixed number of hit points, and none for constitution.
const LAST_HIT_DIE: u8 = 9;
const LAST_RAISE: u8 = 18;

impl Career {
    pub fn may_advance(&self, content: &Content) -> bool {
        content.classes[&self.class].level_for(self.xp) > self.level
    }

    /// The class skills that could take a point that is due.
    pub fn improvable(&self, content: &Content) -> Vec<ClassSkill> {
        content.classes[&self.class].open_skills(&self.skills, self.level)
    }

    /// The abilities of which the next level raises one. Each is raised only once.
    pub fn raisable(&self) -> Vec<Ability> {
        let due = (self.level + 1).is_multiple_of(3) && self.level < LAST_RAISE;
        Ability::VARIANTS.iter().copied().filter(|ability| due && !self.raised.contains(ability)).collect()
    }
}

impl Character {
    /// Gives the hit points gained. `hit_die` is thrown only at a level that has one.
    fn advance(&mut self, raise: Option<Ability>, content: &Content, hit_die: impl FnOnce() -> i32) -> i32 {
        self.career.level += 1;
        self.career.beyond_them.clear();
        if let Some(ability) = raise {
            self.abilities = self.abilities.changed(ability, 1);
            self.career.raised.push(ability);
        }
        if self.career.level > LAST_HIT_DIE {
            return content.classes[&self.career.class].hit_points_after_nine.into();
        }
        (hit_die() + content.rules.modifier(self.drain.undone(self.abilities).constitution).0).max(1)
    }

    /// A member of the ready-made party, at its own level or at the one asked for.
    pub fn ready_made(
        member: &ReadyCharacter,
        level: Option<u8>,
        content: &Content,
        caches: &mut Caches,
        dice: &mut Dice,
    ) -> (Self, HitPoints) {
        let class = &content.classes[&member.class];
        let written = class.level_for(member.xp);
        let goal = level.map_or(written, |level| level.clamp(1, class.last_level));
        let mut character =
            Self::at_first_level(member, Equipment::from_kit(&member.gear, class, content, caches, dice), content);
        character.career.skills = class.spread_points(member.class_skills.clone(), goal);
        character.career.xp = if level.is_some() { class.experience_for(goal) } else { member.xp };
        let mut most = class.first_hit_points(&member.abilities, &content.rules);
        while character.career.level < goal {
            // The scores as written already hold the raises of the levels as written.
            let raisable = character.career.raisable().into_iter().filter(|_| character.career.level >= written);
            let raise = raisable.min_by_key(|&ability| member.place_in_line(ability, class));
            let face = member.hit_die_rolls.get(usize::from(character.career.level) - 1);
            most += character.advance(raise, content, || {
                face.map_or_else(|| dice.die(class.hit_die.sides()), |&face| face.into()).cast_signed()
            });
        }
        character.fill_slots(content, |sides| dice.die(sides));
        (character, HitPoints::full(most))
    }
}

pub fn offer_level(mut steps: ResMut<Steps>, setting: Res<Setting>, actors: Actors) {
    take_step!(steps, Step::Advancing);
    let due = actors.company().living_party().find_map(|actor| match actor.sheet?.career {
        career if !career.improvable(&setting.content).is_empty() => Some(Prompt::Point(actor.id)),
        career => career.may_advance(&setting.content).then_some(Prompt::Level(actor.id)),
    });
    steps.next(due.into_iter().flat_map(|due| [Step::Ask(due), Step::Advancing]));
}

pub fn improve_skill(mut steps: ResMut<Steps>, mut table: Table, mut careers: Query<(&ActorId, &Name, &mut Career)>) {
    take_step!(steps, Step::Improve(who, skill));
    if let Some((_, name, mut career)) = careers.iter_mut().find(|(id, ..)| **id == who) {
        career.skills.push(skill);
        table.tell(Event::Improved { who: name.clone(), skill });
    }
}

pub fn gain_level(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    actors: Actors,
    mut commands: Commands,
) {
    take_step!(steps, Step::Advance(who, raise));
    let Some((actor, sheet)) = actors.get(who).and_then(|actor| Some((actor, actor.sheet?))) else { return };
    let (content, mut character) = (&*setting.content, Character::from(sheet));
    let hit_die = content.classes[&sheet.career.class].hit_die;
    let gained = character.advance(raise, content, || table.amount(Purpose::HitDice, hit_die).cast_signed());
    character.fill_slots(content, |sides| table.pick(1..=sides).unwrap_or(1));
    let from_a_book = content.classes[&sheet.career.class].tradition == Some(Tradition::Arcane);
    let learnt = character.book.0[sheet.book.0.len()..].iter().filter(|_| from_a_book).cloned().collect();
    table.tell(Event::Advanced {
        who: actor.name.clone(),
        level: character.career.level,
        hit_points: gained,
        raise,
        learnt,
    });
    // The fallen must still be healed awake.
    let now = actor.hit_points.now + if actor.is_up() { gained } else { 0 };
    commands.entity(actor.entity).insert((character, HitPoints { now, most: actor.hit_points.most + gained }));
}

/// Levels that are earned outside a fight are taken once all else is settled.
pub fn call_for_levels(mut steps: ResMut<Steps>, setting: Res<Setting>, careers: Query<&Career, Without<super::Dead>>) {
    if steps.top().is_none() && careers.iter().any(|career| career.may_advance(&setting.content)) {
        steps.push(Step::Advancing);
    }
}
