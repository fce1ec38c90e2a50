//! This module holds catalogs of entries keyed by string id, and the small types that many kinds of entry share.

use std::{
    borrow::Borrow,
    cmp::Ordering,
    collections::BTreeMap,
    fmt,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, Hasher},
    marker::PhantomData,
    ops::Index,
    sync::{Arc, LazyLock, Mutex, PoisonError},
};

use include_dir::{Dir, include_dir};
use indexmap::{IndexMap, map::RawEntryApiV1};
use internment::Intern;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize, de};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::{
    content::truth::{Surroundings, Truth},
    source::nearest,
};

static ICONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/icons");
static ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

/// An id names an entry of a `Catalog<T>`. A very large region holds a million ids, so each is one pointer to an
/// interned string.
#[derive(Deserialize)]
#[serde(from = "Box<str>", bound = "")]
pub struct Id<T> {
    spelling: Intern<InternedText>,
    kind: PhantomData<fn() -> T>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
struct InternedText {
    /// The first eight bytes of the text sort in the same order as the text, so most comparisons need read no further.
    head: u64,
    text: Box<str>,
    /// A catalog would give the text this hash.
    hash: u64,
}

impl<T> From<Box<str>> for Id<T> {
    fn from(text: Box<str>) -> Self {
        let head = u64::from_be_bytes(std::array::from_fn(|place| text.as_bytes().get(place).copied().unwrap_or(0)));
        Self {
            spelling: Intern::new(InternedText { head, hash: FxBuildHasher.hash_one(&*text), text }),
            kind: PhantomData,
        }
    }
}

impl<T> From<&str> for Id<T> {
    fn from(id: &str) -> Self {
        Box::<str>::from(id).into()
    }
}

impl<T> Id<T> {
    pub fn as_str(&self) -> &str {
        &self.spelling.text
    }

    /// Returns an id with the same text for another type of entry.
    pub fn reused<U>(&self) -> Id<U> {
        Id { spelling: self.spelling, kind: PhantomData }
    }
}

// These traits are implemented by hand, because deriving them would require `T` to implement them too.
impl<T> Serialize for Id<T> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.as_str())
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        self.reused()
    }
}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.spelling == other.spelling
    }
}

impl<T> Eq for Id<T> {}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        if self == other { Ordering::Equal } else { self.spelling.cmp(&other.spelling) }
    }
}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Hash for Id<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_str().hash(state);
    }
}

impl<T> Borrow<str> for Id<T> {
    fn borrow(&self) -> &str {
        self.as_str()
    }
}

impl<T> fmt::Display for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}", self.as_str())
    }
}

/// Its entries are always in the order of their ids.
#[derive(Debug, Clone, derive_more::Deref)]
pub struct Catalog<T>(IndexMap<Id<T>, T, FxBuildHasher>);

// This is implemented by hand so that a parse error names the entry that it is in.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for Catalog<T> {
    fn deserialize<D: de::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Self(IndexMap::default()))
    }
}

impl<'de, T: Deserialize<'de>> de::Visitor<'de> for Catalog<T> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("entries by id")
    }

    fn visit_map<A: de::MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some(id) = entries.next_key::<Id<T>>()? {
            let entry = entries.next_value().map_err(|error| de::Error::custom(format!("in {id:?}: {error}")))?;
            if self.0.insert(id.clone(), entry).is_some() {
                return Err(de::Error::custom(format!("{id:?} is a duplicate entry")));
            }
        }
        self.0.sort_unstable_keys();
        Ok(self)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("unknown {kind} \"{id}\"{}", nearest.as_ref().map(|id| format!("; did you mean \"{id}\"?")).unwrap_or_default())]
pub struct UnknownId {
    kind: String,
    pub id: String,
    nearest: Option<String>,
}

impl<T> FromIterator<(Id<T>, T)> for Catalog<T> {
    fn from_iter<I: IntoIterator<Item = (Id<T>, T)>>(entries: I) -> Self {
        let mut entries: IndexMap<_, _, _> = entries.into_iter().collect();
        entries.sort_unstable_keys();
        Self(entries)
    }
}

/// The rules look up ids all the time, so this spares hashing the text again.
impl<T> Index<&Id<T>> for Catalog<T> {
    type Output = T;

    fn index(&self, id: &Id<T>) -> &T {
        let entry = self.0.raw_entry_v1().from_hash(id.spelling.hash, |key| key == id);
        entry.unwrap_or_else(|| panic!("{id:?} was never checked against its catalog")).1
    }
}

impl<T> Index<&str> for Catalog<T> {
    type Output = T;

    fn index(&self, id: &str) -> &T {
        &self.0[id]
    }
}

impl<T> Catalog<T> {
    /// Adds the entries of `more`, which replace any that have the same id.
    pub fn overlay(&mut self, more: Self) {
        self.0.extend(more.0);
        self.0.sort_unstable_keys();
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.values_mut()
    }

    /// Fails on the first id that is not in the catalog. Every id read from a file is checked here, so indexing with it
    /// cannot panic later.
    pub fn check<'a>(&self, ids: impl IntoIterator<Item = &'a Id<T>>) -> Result<(), UnknownId>
    where
        T: 'a,
    {
        let Some(id) = ids.into_iter().find(|&id| !self.contains_key(id)) else { return Ok(()) };
        Err(UnknownId {
            kind: std::any::type_name::<T>().rsplit(':').next().unwrap_or("id").to_lowercase(),
            id: id.to_string(),
            nearest: nearest(id.as_str(), self.keys().map(Id::as_str)).map(String::from),
        })
    }
}

/// These are alternative texts, of which one is chosen at a time. The list is never empty.
#[derive(Debug, Clone, Deserialize, derive_more::Deref)]
#[serde(try_from = "Vec<String>")]
pub struct TextVariants(#[deref] Vec<String>, Vec<Truth>);

impl TextVariants {
    pub fn only(line: String) -> Self {
        Self(vec![line], vec![Truth::default()])
    }

    pub fn is_true(&self, place: usize, now: Surroundings) -> bool {
        self.1[place].holds_in(now)
    }
}

impl TryFrom<Vec<String>> for TextVariants {
    type Error = &'static str;

    fn try_from(lines: Vec<String>) -> Result<Self, Self::Error> {
        let (lines, truths): (Vec<_>, _) = lines.into_iter().map(Truth::split_from).unzip();
        if lines.is_empty() { Err("this list needs at least one line") } else { Ok(Self(lines, truths)) }
    }
}

/// An icon is the name of a file in `assets/icons`, without its extension.
#[derive(
    Debug, Clone, PartialEq, Eq, derive_more::Display, derive_more::Deref, SerializeDisplay, DeserializeFromStr,
)]
#[deref(forward)]
pub struct Icon(Arc<str>);

impl Icon {
    pub fn svg(name: &str) -> Option<&'static str> {
        // `get_file` would look through every icon.
        static BY_NAME: LazyLock<BTreeMap<&str, &include_dir::File>> = LazyLock::new(|| {
            ICONS.files().filter_map(|file| Some((file.path().file_stem()?.to_str()?, file))).collect()
        });
        BY_NAME.get(name)?.contents_utf8()
    }
}

impl std::str::FromStr for Icon {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::svg(name).map(|_| Self(name.into())).ok_or_else(|| {
            let nearest =
                nearest(name, ICONS.files().filter_map(|file| file.path().file_stem()?.to_str())).map(String::from);
            UnknownId { kind: "icon".into(), id: name.into(), nearest }.to_string()
        })
    }
}

static OWN_ART: Mutex<BTreeMap<&str, &str>> = Mutex::new(BTreeMap::new());

/// One of the drawings in `assets/art`, named by its path there without the extension.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, DeserializeFromStr)]
pub struct ArtPart(&'static str);

impl ArtPart {
    pub fn named(name: &str) -> Option<Self> {
        Self::index().get_key_value(name).map(|(name, _)| Self(name))
    }

    pub fn name(self) -> &'static str {
        self.0
    }

    pub fn svg(self) -> &'static str {
        let own = || OWN_ART.lock().unwrap_or_else(PoisonError::into_inner)[self.0];
        Self::index().get(self.0).copied().unwrap_or_else(own)
    }

    /// Makes a part of a GM's picture. Each different one is kept for as long as the program runs.
    pub(super) fn of_own(svg: String) -> Self {
        let name = format!("own/{:x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(&svg));
        let mut all = OWN_ART.lock().unwrap_or_else(PoisonError::into_inner);
        let known = all.get_key_value(&*name).map(|(&name, _)| name);
        Self(known.unwrap_or_else(|| {
            let name = &*name.leak();
            all.insert(name, svg.leak());
            name
        }))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::index().keys().map(|name| Self(name))
    }

    fn index() -> &'static BTreeMap<String, &'static str> {
        static INDEX: LazyLock<BTreeMap<String, &str>> = LazyLock::new(|| {
            let files = ART.files().chain(ART.dirs().flat_map(Dir::files));
            let name = |file: &include_dir::File| file.path().with_extension("").to_string_lossy().replace('\\', "/");
            files.filter_map(|file| Some((name(file), file.contents_utf8()?))).collect()
        });
        &INDEX
    }
}

impl std::str::FromStr for ArtPart {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::named(name).ok_or_else(|| {
            let nearest = nearest(name, Self::all().map(Self::name)).map(String::from);
            UnknownId { kind: "art".into(), id: name.into(), nearest }.to_string()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Id;

    #[test]
    fn ids_sort_as_their_text_does() {
        let texts = ["", "a", "a\0", "giant", "giant-ra", "giant-rat", "giant-ray", "giant-spider", "é", "z"];
        for (ours, theirs) in texts.iter().flat_map(|ours| texts.map(|theirs| (*ours, theirs))) {
            assert_eq!(Id::<()>::from(ours).cmp(&theirs.into()), ours.cmp(theirs));
        }
    }
}
