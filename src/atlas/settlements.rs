//! What a settlement sells, and for how much.

use super::key::{Block, fact};
use crate::{
    content::{Content, Gold},
    english::capitalised,
    game::A_SPELL_LEVEL,
};

/// Of the wares that a settlement is large enough for, so many of the dearest are named.
const WARES_NAMED: usize = 6;

pub fn market(size: u8, content: &Content) -> [Block; 2] {
    let (towns, prices) = (&content.rules.towns, &content.rules.prices);
    let place = usize::from(size.clamp(1, 4)) - 1;
    let mut wares: Vec<_> =
        content.items.values().filter(|item| item.sold && item.price <= towns.dearest_ware[place]).collect();
    wares.sort_by_key(|item| std::cmp::Reverse(item.price));
    let named =
        wares.iter().step_by(wares.len().div_ceil(WARES_NAMED).max(1)).map(|item| (item.name.clone(), item.price));
    let supplies = [("a ration", prices.ration), ("six torches", prices.torches), ("oil", prices.oil)];
    let in_words = |all: Vec<(String, Gold)>| {
        capitalised(&all.iter().map(|(name, price)| format!("{name} {}", price.0)).collect::<Vec<_>>().join(", ")) + "."
    };
    let is_limited = content.items.values().any(|item| item.sold && item.price > towns.dearest_ware[place]);
    let limit = if is_limited { format!(" up to {}", towns.dearest_ware[place]) } else { String::new() };
    let temple = format!("a spell of up to level {}, by the level,", towns.temple_level[place]);
    let services = [
        (true, "a bed and meals for a day", prices.ration),
        (true, "a round of drinks", towns.round),
        (true, "a guide for a week", towns.guide),
        (true, "signing on a retainer", towns.hiring_fee),
        (size >= towns.stables_from, "a mule", towns.mule),
        (size >= towns.stables_from, "a horse", towns.mount),
        (size >= towns.sage_from, "identifying a potion", prices.identifying.potion),
        (towns.temple_level[place] > 0, &temple, A_SPELL_LEVEL),
    ];
    [
        fact(
            format!("Sells all on the price list{limit}"),
            in_words(named.chain(supplies.map(|(name, price)| (name.into(), price))).collect()),
        ),
        fact(
            "Services, in gp",
            in_words(services.into_iter().filter(|each| each.0).map(|(_, name, price)| (name.into(), price)).collect()),
        ),
    ]
}
