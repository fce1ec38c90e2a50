//! Reads the built-in data, then the user's files over it.

use std::{
    collections::BTreeMap,
    path::Path,
    sync::{Arc, LazyLock},
};

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;

use super::{Catalog, Content, Item, Lines, Topic};
use crate::source::{FileError, Source, nearest};

static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/data");

static BUILT_IN: LazyLock<Arc<Content>> =
    LazyLock::new(|| Arc::new(Content::assemble(Vec::new()).unwrap_or_else(|error| panic!("built-in data: {error}"))));

impl Content {
    pub fn built_in() -> Arc<Self> {
        BUILT_IN.clone()
    }

    pub fn with_custom(custom: Vec<Source>) -> Result<Arc<Self>, FileError> {
        if custom.is_empty() { Ok(Self::built_in()) } else { Self::assemble(custom).map(Arc::new) }
    }

    /// The built-in data under the `.ron` files of a folder.
    pub fn with_folder(folder: &Path) -> Result<Arc<Self>, FileError> {
        let fail = |error| FileError::at(folder, format!("cannot be read as a data folder: {error}"));
        let mut paths = Vec::new();
        for entry in folder.read_dir().map_err(fail)? {
            let entry = entry.map_err(fail)?;
            let name = entry.file_name().to_string_lossy().to_lowercase();
            // Systems leave hidden twins of files, such as `._creatures.ron`.
            if name.ends_with(".ron") && !name.starts_with('.') {
                paths.push(entry.path());
            }
        }
        if paths.is_empty() {
            return Err(FileError::at(folder, "this data folder has no .ron file in it"));
        }
        paths.sort();
        Self::with_custom(paths.iter().map(|path| Source::read(path)).collect::<Result<_, _>>()?)
    }

    fn assemble(custom: Vec<Source>) -> Result<Self, FileError> {
        let layers = Layers::new(&custom)?;
        let mut prose = BTreeMap::<Topic, Lines>::new();
        for source in layers.of("prose.ron") {
            prose.extend(source.parse_ron::<BTreeMap<_, _>>()?);
        }
        let spells = layers.catalog("spells.ron")?;
        let mut items: Catalog<Item> = Item::writings(&spells).collect();
        items.overlay(layers.catalog("items.ron")?);
        let content = Self {
            rules: layers.top("rules.ron").parse_ron()?,
            names: layers.top("names.ron").parse_ron()?,
            party: layers.top("party.ron").parse_ron()?,
            terrains: layers.catalog("terrain.ron")?,
            weathers: layers.catalog("weather.ron")?,
            classes: layers.catalog("classes.ron")?,
            items,
            treasures: layers.catalog("treasure.ron")?,
            spells,
            creatures: layers.catalog("creatures.ron")?,
            hazards: layers.catalog("hazards.ron")?,
            features: layers.catalog("features.ron")?,
            happenings: layers.catalog("scenes.ron")?,
            factions: layers.catalog("factions.ron")?,
            threats: layers.catalog("threats.ron")?,
            quests: layers.catalog("quests.ron")?,
            dungeons: layers.catalog("dungeons.ron")?,
            traps: layers.catalog("traps.ron")?,
            chambers: layers.catalog("chambers.ron")?,
            gazetteer: layers.top("gazetteer.ron").parse_ron()?,
            generation: layers.top("generation.ron").parse_ron()?,
            vocabulary: layers.catalog("vocabulary.ron")?,
            prose,
            custom,
        };
        content.cross_check().map_err(|flaw| {
            let cause = format!("in {}: {}", flaw.entry, flaw.cause);
            layers
                .of(flaw.file)
                .iter()
                .rfind(|source| source.text.contains(&flaw.entry))
                .unwrap_or(layers.top(flaw.file))
                .error_along(&[&flaw.entry, &flaw.culprit], cause)
        })?;
        Ok(content)
    }
}

/// `features-wilds.ron` is one more `features.ron`.
fn family(name: &str) -> String {
    name.split_once('-').map_or(name.into(), |(family, _)| format!("{family}.ron")).to_lowercase()
}

/// Every data file under its plain name, the built-in one first.
struct Layers(BTreeMap<String, Vec<Source>>);

impl Layers {
    fn new(custom: &[Source]) -> Result<Self, FileError> {
        let mut layers = BTreeMap::<_, Vec<_>>::new();
        for file in DATA.files() {
            let name = file.path().display().to_string();
            layers.entry(family(&name)).or_default().push(Source::new(name, file.contents_utf8().unwrap_or_default()));
        }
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
            layer.push(source.clone());
        }
        Ok(Self(layers))
    }

    fn of(&self, name: &str) -> &[Source] {
        &self.0[name]
    }

    fn top(&self, name: &str) -> &Source {
        let layers = self.of(name);
        &layers[layers.len() - 1]
    }

    fn catalog<T: DeserializeOwned>(&self, name: &str) -> Result<Catalog<T>, FileError> {
        let layers = self.of(name);
        let mut catalog: Catalog<T> = layers[0].parse_ron()?;
        for source in &layers[1..] {
            catalog.overlay(source.parse_ron()?);
        }
        Ok(catalog)
    }
}
