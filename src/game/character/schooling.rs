//! The choices that a newcomer makes on joining, as the first party did before it set out.

use super::sheet::Skills;
use crate::{
    content::{Ability, Content, Skill},
    game::{
        ActorId, Event, Name, Prompt, Setting,
        character::{Actors, Character, HitPoints, Sheet},
        steps::{Step, Steps, take_step},
        table::Table,
    },
};
use bevy::ecs::prelude::*;
use strum::VariantArray;

impl Sheet<'_> {
    /// Those that another could pay for.
    pub fn swappable(&self, content: &Content) -> Vec<Ability> {
        let class = &content.classes[&self.career.class];
        Ability::VARIANTS
            .iter()
            .copied()
            .filter(|&raised| !class.could_pay_for(raised, self.abilities).is_empty())
            .collect()
    }

    /// Those that could take one of its first points, the wilderness's first.
    pub fn learnable(&self, content: &Content) -> Vec<Skill> {
        let is_due = self.skills.0.len() < content.rules.skill_points(self.abilities.intelligence);
        Skill::VARIANTS.iter().rev().copied().filter(|&skill| is_due && self.skill(skill, content).0 < 5).collect()
    }
}

pub fn swap(mut steps: ResMut<Steps>, mut table: Table, setting: Res<Setting>, actors: Actors, mut commands: Commands) {
    take_step!(steps, Step::Swap(who, raised));
    let Some((actor, sheet)) = actors.get(who).and_then(|actor| Some((actor, actor.sheet?))) else { return };
    let (content, mut character) = (&*setting.content, Character::from(sheet));
    let class = &content.classes[&sheet.career.class];
    let Some(lowered) = table.pick(class.could_pay_for(raised, sheet.abilities)) else { return };
    character.abilities = sheet.abilities.changed(raised, 1).changed(lowered, -1);
    // A spell for a high ability may have come or gone.
    character.slots.0.clear();
    character.fill_slots(content, |sides| table.pick(1..=sides).unwrap_or(1));
    let hit_points = HitPoints::full(class.first_hit_points(&character.abilities, &content.rules));
    commands.entity(actor.entity).insert((character, hit_points));
    table.tell(Event::Swapped { who: actor.name.clone(), raised, lowered });
}

pub fn learn(mut steps: ResMut<Steps>, mut table: Table, mut pupils: Query<(&ActorId, &Name, &mut Skills)>) {
    take_step!(steps, Step::Learn(who, skill));
    if let Some((_, name, mut skills)) = pupils.iter_mut().find(|(id, ..)| **id == who) {
        skills.0.push(skill);
        table.tell(Event::Schooled { who: name.clone(), skill });
    }
}

pub fn offer_a_skill(mut steps: ResMut<Steps>, setting: Res<Setting>, actors: Actors) {
    take_step!(steps, Step::Schooling(who));
    if actors.get(who).and_then(|actor| actor.sheet).is_some_and(|sheet| !sheet.learnable(&setting.content).is_empty())
    {
        steps.next([Step::Ask(Prompt::Learn(who)), Step::Schooling(who)]);
    }
}
