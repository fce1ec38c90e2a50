//! The roll of past companies. Each campaign that closes leaves one small file, which later ones may draw on.

use std::{collections::BTreeSet, path::Path};

use serde::{Deserialize, Serialize};

use super::{
    playthrough::Playthrough,
    write::{self, OldFile},
};
use crate::{
    content::{Happening, Id, Pronouns},
    english::{in_a_sentence, listed, sentences, slug},
    game::{Legacy, View, describe},
    source::{FileError, Source},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PastCompany {
    pub name: String,
    pub region: String,
    pub ending: String,
    pub days: u32,
    pub score: i32,
    pub survivors: Vec<(String, Pronouns)>,
    pub dead: Vec<String>,
    pub scenes_seen: BTreeSet<Id<Happening>>,
}

#[derive(Default)]
pub struct Roll {
    /// The best score comes first.
    pub companies: Vec<PastCompany>,
    pub unreadable: Vec<FileError>,
}

impl PastCompany {
    fn of(view: &View) -> Self {
        let ending = describe::ending(view);
        let characters = || view.whole_company().iter().filter(|person| !person.was_a_retainer);
        Self {
            name: view.company_name(),
            region: view.region_name().into(),
            ending: ending.title.into(),
            days: view.clock().day(),
            score: ending.total(),
            survivors: characters()
                .filter(|person| person.is_with_the_party())
                .map(|person| (person.name.to_string(), person.pronouns))
                .collect(),
            dead: characters().filter(|person| person.death.is_some()).map(|person| person.name.to_string()).collect(),
            scenes_seen: view.scenes_seen().cloned().collect(),
        }
    }

    pub fn title(&self) -> String {
        format!("{}, in {}", self.name, in_a_sentence(&self.region))
    }

    pub fn in_words(&self) -> String {
        let survivors: Vec<_> = self.survivors.iter().map(|(name, _)| name).collect();
        let parts = [
            Some(format!("{}, on day {}. Score: {}.", self.ending, self.days, self.score)),
            (!survivors.is_empty()).then(|| format!("Living: {}.", listed(&survivors))),
            (!self.dead.is_empty()).then(|| format!("Dead: {}.", listed(&self.dead))),
        ];
        sentences(parts.into_iter().flatten())
    }
}

impl Roll {
    pub fn read(folder: &Path) -> Self {
        let mut roll = Self::default();
        let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        for path in paths.filter(|path| path.extension().is_some_and(|extension| extension == "ron")) {
            match Source::read(&path).and_then(|source| source.parse_ron()) {
                Ok(company) => roll.companies.push(company),
                Err(error) => roll.unreadable.push(error),
            }
        }
        roll.companies.sort_by_cached_key(|company| (std::cmp::Reverse(company.score), company.title()));
        roll
    }

    pub fn legacy(self) -> Legacy {
        Legacy {
            veterans: self.companies.iter().flat_map(|company| company.survivors.clone()).collect(),
            scenes_seen: self.companies.into_iter().flat_map(|company| company.scenes_seen).collect(),
        }
    }
}

/// It does nothing unless the campaign has closed. A campaign that closes again has its entry renewed.
pub fn enter_on_the_roll(game: &Playthrough, folder: &Path) -> Result<(), FileError> {
    let view = game.campaign.view();
    if view.closing().is_none() {
        return Ok(());
    }
    let company = PastCompany::of(&view);
    let path = folder.join(format!("{}-{}.ron", slug(&company.title()), game.campaign.scenario().seed));
    let text = ron::ser::to_string_pretty(&company, ron::ser::PrettyConfig::default())
        .map_err(|error| FileError::at(&path, error))?;
    std::fs::create_dir_all(folder).map_err(|error| FileError::at(folder, error))?;
    let is_an_entry = |old: &[u8]| ron::de::from_bytes::<PastCompany>(old).is_ok();
    write::write(&path, text.as_bytes(), |old| {
        Ok(if is_an_entry(old) { OldFile::Replace } else { OldFile::KeepBeside })
    })
    .map(drop)
}
