//! What each work costs, and what it does.

use super::preview::Preview;
use crate::{
    content::{Content, Work},
    game::{
        rules::{character::experience, town::building, wilderness::sleep},
        view::View,
    },
};

pub fn about_work(work: Work, content: &Content) -> String {
    match work {
        Work::Base => "Treasure earns its experience here, nobody gets lost coming here, and more can be built.".into(),
        Work::Store => "Food, torches and other supplies can be bought here.".into(),
        Work::Lodge => "Its healer mends every wound overnight.".into(),
        Work::Watchtower => {
            format!("It maps the country for {} hexes, shows any lead there, and makes it safer.", building::TOWER_SEES)
        }
        Work::Shrine => format!(
            "A night's sleep here blesses everyone, for +1 to attacks and saves over {} hours.",
            sleep::BLESSING_HOURS
        ),
        Work::Palisade => "Nothing wanders into this hex, and raiders burn it before anything that it shelters.".into(),
        Work::Trail => "The way back to the last hex can never be lost.".into(),
        Work::Bridge => "The hazard is passed for good, with no roll.".into(),
        Work::Cache => format!(
            "By next week carriers fill it with {}, which keep until the party is here and short of food.",
            content.campaign.cache_holds
        ),
        Work::Garrison => {
            "It beats off the threat's attack on this settlement once, which puts back that stage.".into()
        }
    }
}

pub fn build(view: &View, work: Work) -> Preview {
    let title = match work {
        Work::Base => "Claim a base".into(),
        Work::Trail => "Cut a trail".into(),
        Work::Cache => "Lay a cache".into(),
        Work::Garrison => "Raise a garrison".into(),
        _ => format!("Build a {work}"),
    };
    let cost = view.content().campaign.works[&work];
    let price = building::quote(&view.state, work).unwrap_or(cost.gold);
    let brief = if cost.hours == 0 { price.to_string() } else { format!("{price} · {} hours", cost.hours) };
    let mut preview = Preview::new(title, brief, about_work(work, view.content()));
    preview.figure("Earns", format!("{} XP, shared", experience::earned_by_building(price, view.content())));
    preview
}
