//! The region, and its history. A step holds only what it changed, and is undone or redone by trading that back.

use std::{
    collections::BTreeMap,
    mem::{swap, take},
    sync::Arc,
};

use super::mend::mend;
use crate::{
    content::{Content, Id, Terrain},
    region::{HexNumber, Key, Region, Standing},
};

#[derive(Default)]
struct Step {
    name: &'static str,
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
        match self
            .done
            .last_mut()
            .filter(|last| self.is_open && last.name == step.name && last.ground.is_empty() == step.ground.is_empty())
        {
            Some(last) => {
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
        self.undone.clear();
        (self.is_open, self.revision) = (true, self.revision + 1);
    }

    /// It takes as long as the hexes that it is given, on any size of map. With no terrain, it makes holes.
    pub fn paint(&mut self, hexes: impl IntoIterator<Item = HexNumber>, terrain: Option<&Id<Terrain>>) {
        let (region, is_land) =
            (Arc::make_mut(&mut self.region), terrain.is_some_and(|terrain| !self.content.terrains[terrain].water));
        let mut ground = BTreeMap::new();
        for at in hexes {
            let is_needed =
                !is_land && at == region.start || terrain.is_none() && super::mend::is_spoken_of(region, at);
            if !is_needed && region.ground.index(at).is_some() && region.ground.get(at) != terrain {
                ground.insert(at, lay(region, at, terrain));
            }
        }
        self.record(Step { name: "painting", ground, ..Step::default() });
    }

    /// What the GM changes is no longer the dice's to roll again.
    pub fn edit_hex(&mut self, at: HexNumber, change: impl FnOnce(&mut Key)) {
        let before = self.region.keys.get(&at).cloned();
        let mut key = before.clone().unwrap_or_default();
        change(&mut key);
        if key == before.clone().unwrap_or_default() || self.region.ground.get(at).is_none() {
            return;
        }
        if key.standing == Standing::Rolled && before.is_some_and(|before| before.standing == Standing::Rolled) {
            key.standing = Standing::Written;
        }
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
        self.record(Step { name, rest, ..Step::default() });
    }

    /// For anything at all.
    pub fn edit(&mut self, name: &'static str, change: impl FnOnce(&mut Region)) {
        let mut before = self.region.keys.clone();
        self.edit_lore(name, |region| {
            change(region);
            region.keys.retain(|&at, key| *key != Key::default() && region.ground.get(at).is_some());
        });
        let after = self.region.keys.iter().map(|(&at, key)| (at, before.remove(&at), key));
        let mut keys: BTreeMap<_, _> =
            after.filter(|(_, old, key)| old.as_ref() != Some(key)).map(|(at, old, _)| (at, old)).collect();
        keys.extend(before.into_iter().map(|(at, key)| (at, Some(key))));
        self.record(Step { name, keys, ..Step::default() });
    }
}
