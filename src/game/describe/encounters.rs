//! The cost and the odds of each approach to an encounter.

use super::preview::{Preview, terms};
use crate::{
    dice::{Chance, Check},
    game::{model::Approach, rules::encounter::approaches::EncounterContext, view::View},
};

pub fn approach(view: &View, approach: Approach) -> Preview {
    if let (Approach::Bribe, Some(price)) = (approach, view.state.fight.and_then(|fight| fight.terms)) {
        return Preview::new("Pay them off", price, "They keep their word, and the fight ends. It earns no XP.");
    }
    let Some(met) = EncounterContext::of(&view.state) else { return Preview::default() };
    let about = match approach {
        Approach::Leave => "Go on in peace.",
        Approach::Talk if met.encounter.mood.is_none() => "Step out, and see how they react.",
        Approach::Talk => &format!(
            "{} speaks. It may mend their mood or, on 5 or less, sour it. Those at ease pass on news.",
            met.speaker().map_or("Nobody", |(speaker, _)| speaker)
        ),
        Approach::Steal => "Lift a purse in passing. If it is noticed, they attack.",
        Approach::Bribe if met.kind().bargains => "They name their toll, and they honour it.",
        Approach::Bribe => "If it is not enough, they keep it and attack.",
        Approach::Hide => "Lie low, by the cover here and the dark. If found, the party can still run.",
        Approach::DropFood | Approach::DropCoin => {
            "Run, and leave them something better. If it fails, the party can still evade."
        }
        Approach::Evade => "Run for it, by numbers, speed and cover. If caught, the party must fight.",
    };
    let cost = match approach {
        Approach::Bribe | Approach::DropCoin => Some(met.price().to_string()),
        Approach::DropFood => Some(met.bait().to_string()),
        Approach::Leave | Approach::Talk | Approach::Steal | Approach::Hide | Approach::Evade => None,
    };
    let mut preview = Preview::new(approach, cost.clone().unwrap_or_default(), about);
    preview.figures.extend(cost.map(|cost| ("Cost", cost)));
    let roll = met.odds(approach);
    let second_chances = met.second_chances(approach);
    if roll.is_some() || !second_chances.is_empty() {
        let chances = roll.map(Check::chance).into_iter().chain(second_chances.iter().map(|(_, group)| group.chance()));
        preview.add_chance("Success", Chance::any(chances));
        preview.reasons.extend(roll.map(|check| format!("Roll {}.", terms(check))));
        preview
            .reasons
            .extend(second_chances.iter().map(|(skill, group)| format!("{skill}, a class skill: {}.", group.chance())));
    }
    preview
}
