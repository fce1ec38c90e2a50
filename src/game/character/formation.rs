//! Who walks in front, and who keeps watch.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Actor, Actors, Company};
use crate::game::{
    Clock, Event,
    steps::{Step, Steps, take_step},
    table::Table,
};

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    /// The lowest leads.
    pub rank: u8,
    pub keeps_watch: bool,
}

impl<'a> Company<'a> {
    /// The living, from front to rear.
    pub fn in_file(&self) -> Vec<&Actor<'a>> {
        let mut file: Vec<_> = self.living_party().collect();
        file.sort_by_key(|actor| actor.sheet.map(|sheet| sheet.post.rank));
        file
    }

    /// Watches go round in marching order, two to a night.
    pub fn on_watch(&self, clock: Clock) -> Option<&Actor<'a>> {
        let mut rota = self.in_file();
        rota.retain(|actor| actor.is_able() && actor.sheet.is_some_and(|sheet| sheet.post.keeps_watch));
        rota.get((clock.day() as usize * 2 + clock.watch() as usize) % rota.len().max(1)).copied()
    }
}

pub fn take_post(mut steps: ResMut<Steps>, mut table: Table, actors: Actors, mut commands: Commands) {
    take_step!(steps, Step::TakePost(who, post));
    let company = actors.company();
    let mut file = company.in_file();
    let Some(mover) = file.iter().position(|actor| actor.id == who).map(|place| file.remove(place)) else { return };
    file.insert(usize::from(post.rank).min(file.len()), mover);
    let keeps_watch = |actor: &Actor| {
        if actor.id == who { post.keeps_watch } else { actor.sheet.is_some_and(|sheet| sheet.post.keeps_watch) }
    };
    for (actor, rank) in file.iter().zip(0..) {
        commands.entity(actor.entity).insert(Post { rank, keeps_watch: keeps_watch(actor) });
    }
    table.tell(Event::Formed(file.iter().map(|actor| (actor.name.clone(), keeps_watch(actor))).collect()));
}
