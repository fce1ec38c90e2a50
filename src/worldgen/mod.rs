//! What turns up in a hex that its region leaves blank.

use crate::{
    content::{Content, Id, Terrain},
    dice::{Check, Dice, Stream},
    region::{HexNumber, Key, Region, Site},
};

/// The same for one seed and hex, whenever the party gets there.
pub fn chance_find(seed: u64, region: &Region, at: HexNumber, content: &Content) -> Option<Key> {
    let blank = region.keys.get(&at).is_none_or(Key::is_blank);
    if !region.chance_finds || !blank || at == region.start {
        return None;
    }
    let terrain = region.ground.get(at)?;
    let rules = &content.rules.finds;
    let mut dice = Dice::new(seed, Stream::Generation(at.as_seed()));
    let mut key = Key::default();
    if dice.die(100) <= rules.feature_percent.into() {
        key.sites.extend(feature(&mut dice, terrain, content));
    }
    // Whoever made a road or trail has already found the way through.
    if dice.die(100) <= rules.hazard_percent.into() && region.ways.leaving(at).is_empty() {
        let fitting = content.hazards.iter().filter(|(_, hazard)| hazard.terrains.contains(terrain));
        key.hazard = dice.pick(&fitting.collect::<Vec<_>>()).map(|(id, _)| (*id).clone());
    }
    (!key.is_blank()).then_some(key)
}

fn feature(dice: &mut Dice, terrain: &Id<Terrain>, content: &Content) -> Option<Site> {
    let fitting: Vec<_> = content.features.iter().filter(|(_, kind)| kind.terrains.contains(terrain)).collect();
    let &(id, kind) = dice.pick(&fitting)?;
    let dwelt_in = dice.test(Check::in_six(content.rules.finds.dwelt_in)).succeeded();
    let dweller = dice.pick(&kind.dwellers).filter(|_| dwelt_in);
    Some(Site::new(id.clone(), dweller.cloned()))
}
