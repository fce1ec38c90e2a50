//! This module loads the built-in data files, and then applies the user's files on top of them.

use std::{
    collections::BTreeMap,
    ops::{Deref, DerefMut},
    path::Path,
    sync::{Arc, LazyLock, OnceLock},
};

use include_dir::{Dir, include_dir};
use rayon::prelude::*;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_with::{Map, Same, de::DeserializeAsWrap};

use super::{Catalog, Content, Item, TextVariants, Topic, creature::Creature, leader::Leader};
use crate::{
    report::Report,
    source::{FileError, Source, nearest},
};

static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/data");

const SYSTEM_FILES: [&str; 2] = ["thumbs.db", "desktop.ini"];
/// These files are not merged entry by entry, so only the last file of each name is read.
const WHOLE_FILES: [&str; 7] =
    ["rules.ron", "campaign.ron", "names.ron", "party.ron", "gazetteer.ron", "generation.ron", "particulars.ron"];

static BUILT_IN: LazyLock<Arc<Content>> = LazyLock::new(|| {
    Arc::new(Content::assemble(Vec::new(), Report::default()).unwrap_or_else(|error| panic!("built-in data: {error}")))
});

/// A map has no use for more than half of the data. So such a catalog, if it is all built in, is read on first use.
#[derive(Debug, Clone)]
pub struct Deferred<T> {
    family: &'static str,
    catalog: Arc<OnceLock<Catalog<T>>>,
}

impl<T: DeserializeOwned> Deref for Deferred<T> {
    type Target = Catalog<T>;

    fn deref(&self) -> &Self::Target {
        // Rayon must not be used here: while it waited, it could take up other work that needs this catalog.
        self.catalog.get_or_init(|| {
            overlaid(built_in_files(self.family).map(|source| source.parse_ron()))
                .unwrap_or_else(|error| panic!("built-in data: {error}"))
        })
    }
}

impl<T: DeserializeOwned + Clone> DerefMut for Deferred<T> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        // This reads it, if nothing has yet.
        _ = Deref::deref(self);
        Arc::make_mut(&mut self.catalog).get_mut().expect("it has just been read")
    }
}

#[cfg(test)]
impl<T> FromIterator<(super::Id<T>, T)> for Deferred<T> {
    fn from_iter<I: IntoIterator<Item = (super::Id<T>, T)>>(entries: I) -> Self {
        Self { family: "", catalog: Arc::new(Catalog::from_iter(entries).into()) }
    }
}

fn overlaid<T>(layers: impl IntoIterator<Item = Result<Catalog<T>, FileError>>) -> Result<Catalog<T>, FileError> {
    layers.into_iter().try_fold(Catalog::from_iter([]), |mut catalog, layer| {
        catalog.overlay(layer?);
        Ok(catalog)
    })
}

impl Content {
    pub fn built_in() -> Arc<Self> {
        BUILT_IN.clone()
    }

    pub fn with_custom(custom: Vec<Source>) -> Result<Arc<Self>, FileError> {
        if custom.is_empty() { Ok(Self::built_in()) } else { Self::assemble(custom, Report::default()).map(Arc::new) }
    }

    /// Loads the built-in data, and applies the `.ron` files in `folder` on top of it.
    pub fn with_folder(folder: &Path) -> Result<Arc<Self>, FileError> {
        let fail = |error| FileError::at(folder, format!("cannot be read as a data folder: {error}"));
        let mut paths = Vec::new();
        let mut ignored = Vec::new();
        for entry in folder.read_dir().map_err(fail)? {
            let entry = entry.map_err(fail)?;
            let name = entry.file_name().to_string_lossy().to_lowercase();
            // Operating systems leave hidden copies such as `._creatures.ron`, and files of their own, in a folder.
            if name.starts_with('.') || SYSTEM_FILES.contains(&&*name) {
                continue;
            }
            if name.ends_with(".ron") && !entry.path().is_dir() { &mut paths } else { &mut ignored }.push(entry.path());
        }
        paths.sort();
        ignored.sort();
        let mut report = Report::default();
        for path in &ignored {
            let cause = if path.is_dir() { "folders are not looked into" } else { "its name does not end in .ron" };
            report.leave_out(format!("{}: {cause}.", path.display()));
        }
        if paths.is_empty() {
            let others: String = report.omissions().map(|omission| format!("\n{omission}")).collect();
            return Err(FileError::at(folder, format!("this data folder has no .ron file in it{others}")));
        }
        let custom = paths.iter().map(|path| Source::read(path)).collect::<Result<_, _>>()?;
        Self::assemble(custom, report).map(Arc::new)
    }

    fn assemble(custom: Vec<Source>, mut report: Report) -> Result<Self, FileError> {
        let layers = Layers::new(&custom)?;
        layers.report_what_is_overridden(&mut report);
        let mut prose = BTreeMap::<Topic, TextVariants>::new();
        for source in layers.of("prose.ron") {
            prose.extend(source.parse_ron::<BTreeMap<_, _>>()?);
        }
        let spells = layers.catalog("spells.ron")?;
        let mut items: Catalog<Item> = Item::writings(&spells).collect();
        items.overlay(layers.catalog("items.ron")?);
        let (creatures, dungeons) = rayon::join(|| layers.catalog("creatures.ron"), || layers.catalog("dungeons.ron"));
        let creatures: Catalog<Creature> = creatures?;
        let leaders: Catalog<Leader> = layers.catalog("leaders.ron")?;
        let leaders_as_creatures = leaders
            .iter()
            .filter_map(|(id, leader)| Some((id.reused(), leader.as_a_creature(creatures.get(&leader.like)?))));
        let content = Self {
            leaders_as_creatures: leaders_as_creatures.collect(),
            leaders,
            rules: layers.top("rules.ron").parse_ron()?,
            campaign: layers.top("campaign.ron").parse_ron()?,
            names: layers.top("names.ron").parse_ron()?,
            party: layers.top("party.ron").parse_ron()?,
            terrains: layers.catalog("terrain.ron")?,
            weathers: layers.catalog("weather.ron")?,
            classes: layers.catalog("classes.ron")?,
            items,
            treasures: layers.catalog("treasure.ron")?,
            spells,
            creatures,
            battlefields: layers.deferred("battlefields.ron")?,
            scenery: layers.catalog("scenery.ron")?,
            hazards: layers.catalog("hazards.ron")?,
            features: layers.catalog("features.ron")?,
            happenings: layers.deferred("scenes.ron")?,
            factions: layers.catalog("factions.ron")?,
            threats: layers.catalog("threats.ron")?,
            quests: layers.deferred("quests.ron")?,
            qualities: layers.deferred("people.ron")?,
            dungeons: dungeons?,
            traps: layers.deferred("traps.ron")?,
            chambers: layers.deferred("chambers.ron")?,
            gazetteer: layers.top("gazetteer.ron").parse_ron()?,
            generation: layers.top("generation.ron").parse_ron()?,
            threads: layers.deferred("threads.ron")?,
            situations: layers.deferred("situations.ron")?,
            habits: layers.deferred("habits.ron")?,
            particulars: layers.top("particulars.ron").parse_ron()?,
            vocabulary: layers.catalog("vocabulary.ron")?,
            prose,
            report,
            custom: custom.clone(),
        };
        // A test checks the built-in data, which spares every start the time.
        if content.custom.is_empty() {
            return Ok(content);
        }
        content.cross_check().map_err(|flaw| {
            let cause = format!("in {}: {}", flaw.entry, flaw.cause);
            layers
                .of(flaw.file)
                .into_iter()
                .rfind(|source| source.text.contains(&flaw.entry))
                .unwrap_or_else(|| layers.top(flaw.file))
                .error_after_needles(&[&flaw.entry, &flaw.culprit], cause)
        })?;
        Ok(content)
    }
}

/// Returns the name of the data file that a file adds to. For example, `features-wilds.ron` adds to `features.ron`.
fn family(name: &str) -> String {
    name.split_once('-').map_or(name.into(), |(family, _)| format!("{family}.ron")).to_lowercase()
}

fn built_in_files(wanted: &str) -> impl Iterator<Item = Source> {
    DATA.files().filter_map(move |file| {
        let name = file.path().to_str()?;
        (family(name) == wanted).then(|| Source::new(name, file.contents_utf8().unwrap_or_default()))
    })
}

/// This groups the user's data files by the name that `family` gives each. They lie over the built-in files.
struct Layers<'a>(BTreeMap<String, Vec<&'a Source>>);

/// Returns the keys of a file's top-level map in order, including any duplicates.
fn keys_of<K: DeserializeOwned>(source: &Source) -> Vec<K> {
    let pairs = source.parse_ron::<DeserializeAsWrap<Vec<(K, IgnoredAny)>, Map<Same, Same>>>();
    pairs.map(|pairs| pairs.into_inner().into_iter().map(|pair| pair.0).collect()).unwrap_or_default()
}

impl<'a> Layers<'a> {
    fn new(custom: &'a [Source]) -> Result<Self, FileError> {
        let families = DATA.files().map(|file| (family(&file.path().display().to_string()), Vec::new()));
        let mut layers: BTreeMap<_, _> = families.collect();
        for source in custom {
            let name = family(source.name.rsplit(['/', '\\']).next().unwrap_or_default());
            let Some(layer) = layers.get_mut(&name) else {
                let names = || layers.keys().map(String::as_str);
                let advice = match nearest(&name, names()) {
                    Some(meant) => format!("did you mean {meant}?"),
                    None => format!("they are {}", names().collect::<Vec<_>>().join(", ")),
                };
                return Err(source.error(format!("this is not one of the data files; {advice}")));
            };
            layer.push(source);
        }
        Ok(Self(layers))
    }

    /// Reports each entry or whole file of the user's that a later file of the user's replaces.
    fn report_what_is_overridden(&self, report: &mut Report) {
        for (name, own) in &self.0 {
            if WHOLE_FILES.contains(&&**name) {
                for source in own.iter().rev().skip(1) {
                    report.leave_out(format!("{}: {} takes its place.", source.name, self.top(name).name));
                }
                continue;
            }
            let mut first_in = BTreeMap::new();
            for source in own {
                let keys = match &**name {
                    "prose.ron" => keys_of::<Topic>(source).iter().map(|topic| format!("{topic:?}")).collect(),
                    _ => keys_of::<String>(source),
                };
                for key in keys {
                    if let Some(earlier) = first_in.insert(key.clone(), &source.name) {
                        report.leave_out(format!("{earlier}: “{key}” is given again later, in {}.", source.name));
                    }
                }
            }
        }
    }

    fn of(&self, name: &str) -> Vec<Source> {
        built_in_files(name).chain(self.0[name].iter().copied().cloned()).collect()
    }

    fn top(&self, name: &str) -> Source {
        self.of(name).pop().expect("each family has a built-in file")
    }

    fn catalog<T: DeserializeOwned + Send + Sync>(&self, name: &str) -> Result<Catalog<T>, FileError> {
        overlaid(self.of(name).par_iter().map(Source::parse_ron::<Catalog<T>>).collect::<Vec<_>>())
    }

    fn deferred<T: DeserializeOwned + Send + Sync>(&self, family: &'static str) -> Result<Deferred<T>, FileError> {
        let catalog = if self.0[family].is_empty() { OnceLock::new() } else { self.catalog(family)?.into() };
        Ok(Deferred { family, catalog: Arc::new(catalog) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_data_has_no_flaw() {
        assert_eq!(Content::built_in().cross_check().map_err(|flaw| (flaw.entry, flaw.cause)), Ok(()));
    }
}
