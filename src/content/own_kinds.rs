//! Terrains and kinds of site that a GM makes for one region.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{ArtPart, Content, EncodedImage, Feature, Id, Miles, Terrain, TextVariants};
use crate::english::indefinite;

pub const MOST_OWN_KINDS: usize = 100;
/// A picture for the map is stored at no more than this many pixels a side.
pub const OWN_PICTURE_PIXELS: u32 = 192;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnTerrain {
    pub name: String,
    /// It has this one's rules, creatures and sites.
    pub like: Id<Terrain>,
    pub miles: Miles,
    pub colour: (u8, u8, u8),
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<EncodedImage>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
pub enum SiteSort {
    #[default]
    Place,
    Landmark,
    /// It has what a village has.
    Settlement,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnSite {
    pub name: String,
    #[serde(default)]
    pub sort: SiteSort,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<EncodedImage>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct OwnKinds {
    pub terrains: BTreeMap<Id<Terrain>, OwnTerrain>,
    pub sites: BTreeMap<Id<Feature>, OwnSite>,
}

fn as_a_part(picture: &EncodedImage) -> ArtPart {
    let size = picture.size() * 96.0 / picture.size().max_elem();
    let (x, y, width, height) = (-size.x / 2.0, -size.y, size.x, size.y);
    ArtPart::of_own(format!(
        r#"<svg viewBox="{x} {y} {width} {height}"><image x="{x}" y="{y}" width="{width}" height="{height}" href="{}"/></svg>"#,
        picture.address()
    ))
}

impl OwnKinds {
    pub fn is_empty(&self) -> bool {
        self.terrains.is_empty() && self.sites.is_empty()
    }

    pub fn check(&self, content: &Content) -> Result<(), String> {
        if self.terrains.len().max(self.sites.len()) > MOST_OWN_KINDS {
            return Err(format!(
                "a region has at most {MOST_OWN_KINDS} terrains and {MOST_OWN_KINDS} kinds of site of its own"
            ));
        }
        content.terrains.check(self.terrains.values().map(|own| &own.like)).map_err(|unknown| unknown.to_string())?;
        let is_plain =
            |id: &&str| id.starts_with("own-") && id.chars().all(|letter| letter.is_alphanumeric() || letter == '-');
        match self.terrains.keys().map(Id::as_str).chain(self.sites.keys().map(Id::as_str)).find(|id| !is_plain(id)) {
            Some(id) => Err(format!("the id {id:?} must begin with \"own-\", and be letters, digits and hyphens")),
            None if self.terrains.values().any(|own| !(1..=48).contains(&own.miles.0)) => {
                Err("a terrain takes 1 to 48 miles".into())
            }
            None => Ok(()),
        }
    }

    /// Gives those that are in use.
    pub fn only(&self, has_terrain: impl Fn(&Id<Terrain>) -> bool, has_site: impl Fn(&Id<Feature>) -> bool) -> Self {
        let mut kept = self.clone();
        kept.terrains.retain(|id, _| has_terrain(id));
        kept.sites.retain(|id, _| has_site(id));
        kept
    }

    pub fn add_to(&self, content: &mut Content) {
        for ((id, own), letter) in self.terrains.iter().zip('Ā'..) {
            let picture = own.picture.as_ref().map(as_a_part);
            let like = content.terrains[&own.like].clone();
            let terrain = Terrain {
                name: own.name.clone(),
                letter,
                miles: own.miles,
                colour: own.colour,
                going: None,
                picture,
                ..like
            };
            content.terrains.overlay([(id.clone(), terrain)].into_iter().collect());
            let lists =
                (content.creatures.values_mut().filter(|kind| !kind.is_homebrew).map(|kind| &mut kind.terrains))
                    .chain(content.features.values_mut().map(|kind| &mut kind.terrains))
                    .chain(content.hazards.values_mut().map(|kind| &mut kind.terrains))
                    .chain(content.happenings.values_mut().map(|kind| &mut kind.terrains))
                    .chain(content.battlefields.values_mut().map(|kind| &mut kind.terrains));
            lists.filter(|list| list.contains(&own.like) && !list.contains(id)).for_each(|list| list.push(id.clone()));
            let stems = content.gazetteer.stems.get(&own.like).cloned();
            content.gazetteer.stems.extend(stems.map(|stems| (id.clone(), stems)));
        }
        let village = &content.features[&content.generation.home];
        let sites = self.sites.iter().map(|(id, own)| {
            let settlement = own.sort == SiteSort::Settlement;
            let kind = Feature {
                name: own.name.clone(),
                icon: if settlement { village.icon.clone() } else { "flying-flag".parse().expect("it is shipped") },
                picture: own.picture.as_ref().map(as_a_part),
                settlement,
                size: if settlement { 2 } else { 0 },
                notable: !settlement,
                landmark: own.sort == SiteSort::Landmark,
                hidden: false,
                names: Vec::new(),
                rumour: Some(indefinite(&own.name)),
                scene: None,
                terrains: Vec::new(),
                dwellers: Vec::new(),
                boons: Vec::new(),
                sign: "There is more here than can be seen.".into(),
                found: TextVariants::only(format!("It is {}.", indefinite(&own.name))),
            };
            (id.clone(), kind)
        });
        let sites = sites.collect();
        content.features.overlay(sites);
    }
}
