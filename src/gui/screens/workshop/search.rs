//! This module searches the whole key, including its text and the kinds of its sites and creatures.

use std::collections::BTreeMap;

use crate::{
    content::Content,
    region::{HexNumber, Region},
};

const MAX_RESULTS: usize = 200;

/// Returns each hex with the words that were found in it.
pub fn find(query: &str, region: &Region, content: &Content) -> Vec<(HexNumber, String)> {
    let query = query.trim().to_lowercase();
    let kinds = region.keys.iter().flat_map(|(&at, key)| {
        let dwellers = key
            .sites
            .iter()
            .flat_map(|site| &site.lair)
            .flat_map(|kind| [&*content.creatures[kind].plural, &content.creatures[kind].name]);
        let places = key.sites.iter().flat_map(|site| {
            [&*content.features[&site.kind].name].into_iter().chain(site.dungeon.iter().map(|_| "dungeon"))
        });
        dwellers
            .chain(places)
            .chain(key.hazard.iter().map(|hazard| &*content.hazards[hazard].name))
            .map(move |words| (at, words))
    });
    let mut found: BTreeMap<_, _> = query.parse().ok().map(|at| (at, String::new())).into_iter().collect();
    for (at, words) in region
        .writings()
        .chain(kinds)
        .filter(|(at, words)| region.ground.get(*at).is_some() && words.to_lowercase().contains(&query))
        .take(MAX_RESULTS)
    {
        let sentence = words.split_inclusive(['.', '\n']).find(|sentence| sentence.to_lowercase().contains(&query));
        found.entry(at).or_insert_with(|| sentence.unwrap_or(words).trim().into());
    }
    found.into_iter().filter(|hex| region.ground.get(hex.0).is_some()).collect()
}
