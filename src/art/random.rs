//! Chance in a drawing. The same subject always gets the same numbers.

use std::{
    collections::BTreeMap,
    hash::{BuildHasher, Hash},
    sync::LazyLock,
};

use emath::{Vec2, vec2};
use rustc_hash::FxBuildHasher;

use crate::{
    content::ArtPart,
    dice::{Dice, Stream},
};

pub struct Random(Dice);

/// Gives the numbered variants of a part, or the part alone. A name with no folder is in `scenery`.
pub fn variants(name: &str) -> &'static [ArtPart] {
    static BY_STEM: LazyLock<BTreeMap<&str, Vec<ArtPart>>> = LazyLock::new(|| {
        let mut all = BTreeMap::<_, Vec<_>>::new();
        for part in ArtPart::all() {
            let name = part.name().strip_prefix("scenery/").unwrap_or(part.name());
            let stem = name.rsplit_once('-').filter(|(_, number)| number.parse::<u8>().is_ok()).map(|(stem, _)| stem);
            stem.into_iter().chain([name]).for_each(|name| all.entry(name).or_default().push(part));
        }
        all
    });
    BY_STEM.get(name).unwrap_or_else(|| panic!("there is no art called {name}"))
}

/// The name must be of a part that the program ships with.
pub fn part(name: &str) -> ArtPart {
    variants(name)[0]
}

impl Random {
    pub fn of(subject: impl Hash) -> Self {
        Self(Dice::new(0, Stream::Decoration(FxBuildHasher.hash_one(subject))))
    }

    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.0.die(1000) as f32 / 1000.0
    }

    pub fn happens(&mut self, chance: f32) -> bool {
        self.between(0.0, 1.0) <= chance
    }

    pub fn offset(&mut self, most: f32) -> Vec2 {
        vec2(self.between(-most, most), self.between(-most, most))
    }

    /// There must be at least one.
    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.die(choices.len() as u32) as usize - 1]
    }

    /// Gives some variant of one of the named parts.
    pub fn part(&mut self, names: &[&str]) -> ArtPart {
        let name = self.one_of(names);
        self.one_of(variants(name))
    }
}
