//! A treasure type as the things that one throw of it gives.

use std::collections::BTreeMap;

use crate::{
    content::{Content, Gold, Id, Item, Treasure},
    dice::Dice,
    game::{model::Loot, rules::items::treasure::add_written},
};

/// Gives its gold, and each other kind of thing with how many there are.
pub fn treasure_rolled(id: &Id<Treasure>, content: &Content, dice: &mut Dice) -> (Gold, Vec<(Id<Item>, u32)>) {
    let mut loot = Loot::default();
    add_written(&mut loot, &[], Some(id), content, dice);
    let mut things = BTreeMap::<_, u32>::new();
    for (kind, state) in loot.0 {
        *things.entry(kind).or_default() += state.coins().map_or(1, |coins| coins.0);
    }
    (Gold(things.remove(&content.rules.finds.gold).unwrap_or(0)), things.into_iter().collect())
}
