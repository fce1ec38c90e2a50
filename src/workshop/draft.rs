//! This module holds the region being edited and its undo history. A step stores only what it changed, and is undone or
//! redone by swapping that with the region's current values.

use std::{
    collections::BTreeMap,
    mem::{swap, take},
    sync::Arc,
};

use super::{
    losses::Losses,
    repair::{RepaintEffect, repaint_effect, repair},
};
use crate::{
    content::{Content, Id, Terrain},
    region::{HexNumber, Key, Region, Standing},
};

#[derive(Default)]
struct Step {
    name: &'static str,
    is_typed: bool,
    /// This is the revision that the step produced when it was first done.
    result: u64,
    /// This is a copy of the whole region except for its hex keys.
    rest: Option<Region>,
    ground: BTreeMap<HexNumber, Option<Id<Terrain>>>,
    keys: BTreeMap<HexNumber, Option<Key>>,
}

pub struct Draft {
    region: Arc<Region>,
    base: Arc<Content>,
    content: Arc<Content>,
    done: Vec<Step>,
    undone: Vec<Step>,
    /// While this is true, a drag or some typing is in progress, and another edit of the same kind joins the last step.
    is_open: bool,
    revision: u64,
    /// While this is true, the GM is changing text on purpose, letter by letter, so edits do not count as losses.
    pub is_typing: bool,
    is_rewording: bool,
    pub(super) losses: Losses,
}

fn lay(region: &mut Region, at: HexNumber, terrain: Option<&Id<Terrain>>) -> Option<Id<Terrain>> {
    let before = region.ground.get(at).cloned();
    match terrain {
        Some(terrain) => _ = region.ground.set(at, terrain),
        None => region.ground.erase(at),
    }
    before
}

fn write(region: &mut Region, at: HexNumber, key: Option<Key>) -> Option<Key> {
    match key {
        Some(key) => region.keys.insert(at, key),
        None => region.keys.remove(&at),
    }
}

impl Step {
    fn trade(&mut self, region: &mut Region) {
        if let Some(rest) = &mut self.rest {
            swap(rest, region);
            swap(&mut rest.keys, &mut region.keys);
        }
        for (&at, terrain) in &mut self.ground {
            *terrain = lay(region, at, terrain.as_ref());
        }
        for (&at, key) in &mut self.keys {
            *key = write(region, at, key.take());
        }
    }
}

impl Draft {
    pub fn new(region: Arc<Region>, base: Arc<Content>) -> Self {
        Self {
            content: region.content(&base),
            region,
            base,
            done: Vec::new(),
            undone: Vec::new(),
            is_open: false,
            revision: 0,
            is_typing: false,
            is_rewording: false,
            losses: Losses::default(),
        }
    }

    pub fn region(&self) -> &Arc<Region> {
        &self.region
    }

    /// Returns the game data with the region's own creatures added.
    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn base(&self) -> &Arc<Content> {
        &self.base
    }

    /// The revision increases with every edit, undo and redo.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Unlike the revision, this value returns to what it was before when edits are undone.
    pub fn state(&self) -> u64 {
        self.done.last().map_or(0, |step| step.result)
    }

    /// Ends the current undo step, so that the next change starts a new one.
    pub fn settle(&mut self) {
        self.is_open = false;
    }

    pub fn to_undo(&self) -> Option<&'static str> {
        self.done.last().map(|step| step.name)
    }

    pub fn to_redo(&self) -> Option<&'static str> {
        self.undone.last().map(|step| step.name)
    }

    pub(super) fn steps_done(&self) -> usize {
        self.done.len()
    }

    pub(super) fn clear_redo(&mut self) {
        self.undone.clear();
    }

    pub fn undo(&mut self) {
        let step = self.done.pop().map(|step| self.traded(step));
        self.undone.extend(step);
    }

    pub fn redo(&mut self) {
        let step = self.undone.pop().map(|step| self.traded(step));
        self.done.extend(step);
    }

    fn traded(&mut self, mut step: Step) -> Step {
        step.trade(Arc::make_mut(&mut self.region));
        if let Some(other) = &step.rest {
            self.refresh(other);
        }
        (self.is_open, self.revision) = (false, self.revision + 1);
        step
    }

    fn refresh(&mut self, before: &Region) {
        if (&before.creatures, &before.quests, &before.own_kinds)
            != (&self.region.creatures, &self.region.quests, &self.region.own_kinds)
        {
            self.content = self.region.content(&self.base);
            // An undone terrain must not stay in the palette.
            if self.region.ground.palette().iter().any(|id| !self.content.terrains.contains_key(id)) {
                Arc::make_mut(&mut self.region).ground = self.region.ground.only(|_| true);
            }
        }
    }

    /// A step sets either `ground` or `rest` but not both, because `rest` includes the terrain.
    fn record(&mut self, mut step: Step) {
        if step.rest.is_none() && step.ground.is_empty() && step.keys.is_empty() {
            return;
        }
        let keys = step.keys.iter().map(|(at, old)| (old.as_ref(), self.region.keys.get(at)));
        let is_a_loss =
            !self.is_typing && !self.is_rewording && self.losses.count(step.rest.as_ref(), keys, &self.region);
        // Typing gets its own steps, so that holding back a destructive edit never undoes it.
        (step.is_typed, step.result) = (self.is_typing, self.revision + 1);
        let kind = |step: &Step| (step.name, step.is_typed, step.ground.is_empty());
        match self.done.last_mut().filter(|last| self.is_open && kind(last) == kind(&step)) {
            Some(last) => {
                last.result = step.result;
                last.rest = last.rest.take().or(step.rest);
                for (at, terrain) in take(&mut step.ground) {
                    last.ground.entry(at).or_insert(terrain);
                }
                for (at, key) in step.keys {
                    last.keys.entry(at).or_insert(key);
                }
            }
            None => self.done.push(step),
        }
        if is_a_loss {
            self.losses.since_step.get_or_insert(self.done.len() - 1);
        }
        self.undone.clear();
        (self.is_open, self.revision) = (true, self.revision + 1);
    }

    /// Sets the terrain of the hexes, or makes them holes if `terrain` is `None`. The time taken depends on the number
    /// of hexes, and not on the size of the map.
    ///
    /// It returns the hexes that were left unchanged because their contents cannot be in water or in a hole.
    pub fn paint(
        &mut self,
        hexes: impl IntoIterator<Item = HexNumber>,
        terrain: Option<&Id<Terrain>>,
    ) -> Vec<HexNumber> {
        let region = Arc::make_mut(&mut self.region);
        let mut step = Step { name: "painting", ..Step::default() };
        let mut spared = Vec::new();
        for at in hexes {
            if region.ground.index(at).is_none() || region.ground.get(at) == terrain {
                continue;
            }
            match repaint_effect(region, at, terrain, &self.content) {
                RepaintEffect::Refused => {
                    spared.push(at);
                    continue;
                }
                RepaintEffect::RemovesSites => _ = step.keys.insert(at, write(region, at, None)),
                RepaintEffect::Harmless => {}
            }
            step.ground.insert(at, lay(region, at, terrain));
        }
        self.record(step);
        spared
    }

    /// A rolled hex that the GM edits becomes a written one, so that stocking does not replace it.
    pub fn edit_hex(&mut self, at: HexNumber, change: impl FnOnce(&mut Key)) {
        let before = self.region.keys.get(&at).cloned();
        let mut key = before.clone().unwrap_or_default();
        change(&mut key);
        if key == before.clone().unwrap_or_default() || self.region.ground.get(at).is_none() {
            return;
        }
        if key.standing == Standing::Rolled && before.as_ref().is_some_and(|before| before.standing == Standing::Rolled)
        {
            key.standing = Standing::Written;
        }
        self.losses.note_as_rolled(before.iter().filter(|old| old.standing == Standing::Rolled).flat_map(Key::words));
        self.put("keying", at, key);
    }

    pub(super) fn put(&mut self, name: &'static str, at: HexNumber, key: Key) {
        let before = write(Arc::make_mut(&mut self.region), at, Some(key).filter(|key| *key != Key::default()));
        self.record(Step { name, keys: [(at, before)].into(), ..Step::default() });
        if self.region.threat.as_ref().is_some_and(|threat| threat.trail().contains(&at)) {
            self.edit_except_keys(name, |_| {});
        }
    }

    /// Use this to change anything except the hex keys. It is cheaper than `edit`, because it does not copy them.
    pub fn edit_except_keys(&mut self, name: &'static str, change: impl FnOnce(&mut Region)) {
        let rest = self.change_and_repair(change);
        self.record(Step { name, rest, ..Step::default() });
    }

    /// Applies a change and repairs the region. If anything except the hex keys changed, it returns the old region
    /// without its keys.
    fn change_and_repair(&mut self, change: impl FnOnce(&mut Region)) -> Option<Region> {
        let region = Arc::make_mut(&mut self.region);
        let keys = take(&mut region.keys);
        let before = region.clone();
        region.keys = keys;
        change(region);
        repair(region, &self.content);
        let keys = take(&mut region.keys);
        let rest = Some(before).filter(|before| before != region);
        region.keys = keys;
        if let Some(before) = &rest {
            self.refresh(before);
        }
        rest
    }

    /// Use this for an edit that rewrites text without discarding any, such as updating mentions of a new name. It
    /// never counts as a loss.
    pub(super) fn reword(&mut self, name: &'static str, change: impl FnOnce(&mut Region)) {
        self.is_rewording = true;
        self.edit(name, change);
        self.is_rewording = false;
    }

    /// Use this for an edit that may change any part of the region.
    pub fn edit(&mut self, name: &'static str, change: impl FnOnce(&mut Region)) {
        let mut before = self.region.keys.clone();
        let rest = self.change_and_repair(|region| {
            change(region);
            region.drop_broken_threads();
            region.keys.retain(|&at, key| *key != Key::default() && region.ground.get(at).is_some());
        });
        let after = self.region.keys.iter().map(|(&at, key)| (at, before.remove(&at), key));
        let mut keys: BTreeMap<_, _> =
            after.filter(|(_, old, key)| old.as_ref() != Some(key)).map(|(at, old, _)| (at, old)).collect();
        keys.extend(before.into_iter().map(|(at, key)| (at, Some(key))));
        self.record(Step { name, rest, keys, ..Step::default() });
    }
}
