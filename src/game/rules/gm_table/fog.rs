//! The GM shows hexes to the players, and hides them again.

use bevy::ecs::prelude::*;

use crate::{
    game::model::{GmTable, HexKnowledge, Journey, PartyMap, Scenario, SiteKnowledge},
    region::HexNumber,
};

/// A party that is astray has the map that it believes, as well as the true one.
fn maps<'m>(map: &'m mut PartyMap, table: &'m mut GmTable) -> impl Iterator<Item = &'m mut PartyMap> {
    [map].into_iter().chain(table.record.astray.as_mut().map(|astray| &mut astray.map))
}

/// A revealed hex shows its ways, and each site that is not hidden.
pub fn reveal(
    In(hexes): In<Vec<HexNumber>>,
    scenario: Res<Scenario>,
    mut map: ResMut<PartyMap>,
    mut table: ResMut<GmTable>,
) {
    for map in maps(&mut map, &mut table) {
        for &at in &hexes {
            map.reveal(at, HexKnowledge::Familiar, &scenario);
            for site in scenario.sites(at).iter().filter(|site| !site.is_hidden(&scenario.content)) {
                map.sites.entry(site.reference(at)).or_insert(SiteKnowledge::Sighted);
            }
        }
    }
}

/// The party's own hex cannot be hidden, and a lair that was cleared stays so.
pub fn hide(
    In(hexes): In<Vec<HexNumber>>,
    journey: Res<Journey>,
    mut map: ResMut<PartyMap>,
    mut table: ResMut<GmTable>,
) {
    for map in maps(&mut map, &mut table) {
        for at in hexes.iter().filter(|&&at| at != journey.at) {
            map.hexes.remove(at);
        }
        let PartyMap { hexes, sites, .. } = map;
        sites.retain(|site, known| hexes.contains_key(&site.0) || *known == SiteKnowledge::Cleared);
    }
    if let Some(astray) = &mut table.record.astray {
        hexes.iter().for_each(|at| _ = astray.drawn.remove(at));
    }
}
