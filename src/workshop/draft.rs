//! The region, and its history. A step holds only what it changed, and is undone or redone by trading that back.

use std::{
    collections::BTreeMap,
    mem::{swap, take},
    sync::Arc,
};

use super::{
    losses::Losses,
    mend::{Flooding, flooding, mend},
};
use crate::{
    content::{Content, Id, Terrain},
    region::{HexNumber, Key, Region, Standing},
};

#[derive(Default)]
struct Step {
    name: &'static str,
    is_typed: bool,
    /// The revision that it brought about when it was first done.
    result: u64,
    /// All but the key.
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
    /// A drag or some typing is under way, and more of the same joins the last step.
    is_open: bool,
    revision: u64,
    /// What is changed meanwhile is changed on purpose, letter by letter, and so is no loss.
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

    /// With the region's own creatures.
    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn base(&self) -> &Arc<Content> {
        &self.base
    }

    /// Goes up with every change, and with every undoing.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Unlike the revision, it comes back to an earlier value when edits are undone.
    pub fn state(&self) -> u64 {
        self.done.last().map_or(0, |step| step.result)
    }

    /// The next change is a step of its own.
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

    pub(super) fn forget_what_was_undone(&mut self) {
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
        if (&before.creatures, &before.quests) != (&self.region.creatures, &self.region.quests) {
            self.content = self.region.content(&self.base);
        }
    }

    /// A step has either some ground or all the rest, since the rest has the ground in it.
    fn record(&mut self, mut step: Step) {
        if step.rest.is_none() && step.ground.is_empty() && step.keys.is_empty() {
            return;
        }
        let keys = step.keys.iter().map(|(at, old)| (old.as_ref(), self.region.keys.get(at)));
        let is_a_loss =
            !self.is_typing && !self.is_rewording && self.losses.count(step.rest.as_ref(), keys, &self.region);
        // Typing is kept apart, so that holding a loss back never undoes it.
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

    /// It takes as long as the hexes that it is given, on any size of map. With no terrain, it makes holes.
    /// Gives the hexes that were spared, since what stands in them cannot stand in water or in nothing.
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
            match flooding(region, at, terrain, &self.content) {
                Flooding::Refused => {
                    spared.push(at);
                    continue;
                }
                Flooding::WashesAway => _ = step.keys.insert(at, write(region, at, None)),
                Flooding::Harmless => {}
            }
            step.ground.insert(at, lay(region, at, terrain));
        }
        self.record(step);
        spared
    }

    /// What the GM changes is no longer the dice's to roll again.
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
            self.edit_lore(name, |_| {});
        }
    }

    /// For anything but the key, which it does not copy.
    pub fn edit_lore(&mut self, name: &'static str, change: impl FnOnce(&mut Region)) {
        let rest = self.change_and_mend(change);
        self.record(Step { name, rest, ..Step::default() });
    }

    /// Gives all but the key as it was, if any of that changed.
    fn change_and_mend(&mut self, change: impl FnOnce(&mut Region)) -> Option<Region> {
        let region = Arc::make_mut(&mut self.region);
        let keys = take(&mut region.keys);
        let before = region.clone();
        region.keys = keys;
        change(region);
        mend(region, &self.content);
        let keys = take(&mut region.keys);
        let rest = Some(before).filter(|before| before != region);
        region.keys = keys;
        if let Some(before) = &rest {
            self.refresh(before);
        }
        rest
    }

    /// For a change that alters words in passing and throws none away, such as following a new name.
    pub(super) fn reword(&mut self, name: &'static str, change: impl FnOnce(&mut Region)) {
        self.is_rewording = true;
        self.edit(name, change);
        self.is_rewording = false;
    }

    /// For anything at all.
    pub fn edit(&mut self, name: &'static str, change: impl FnOnce(&mut Region)) {
        let mut before = self.region.keys.clone();
        let rest = self.change_and_mend(|region| {
            change(region);
            region.keys.retain(|&at, key| *key != Key::default() && region.ground.get(at).is_some());
        });
        let after = self.region.keys.iter().map(|(&at, key)| (at, before.remove(&at), key));
        let mut keys: BTreeMap<_, _> =
            after.filter(|(_, old, key)| old.as_ref() != Some(key)).map(|(at, old, _)| (at, old)).collect();
        keys.extend(before.into_iter().map(|(at, key)| (at, Some(key))));
        self.record(Step { name, rest, keys, ..Step::default() });
    }
}
