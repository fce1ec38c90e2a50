//! A GM's own procedure for travel, in the words and the table that open the booklet.

use crate::{
    content::{Content, Miles, Terrain},
    english::counted,
    region::{Checks, EventKind, Gathering, Often, Procedure, TaskCost, TravelUnit, TurnLength},
};

/// Gives the columns of the table of terrains, each with its heading.
pub fn columns<'a>(procedure: &'a Procedure, content: &'a Content) -> Vec<(String, Box<dyn Fn(&Terrain) -> u32 + 'a>)> {
    let mut columns: Vec<(String, Box<dyn Fn(&Terrain) -> u32>)> = vec![(
        procedure.travel.unit.to_string(),
        Box::new(|terrain| procedure.cost_to_enter(terrain, None, content).0),
    )];
    let by_day = content.rules.encounters.danger_by_day;
    match &procedure.lost.odds {
        Some(own) => columns
            .push((format!("Lost, {}", own.dice.short()), Box::new(|terrain| own.at_most.of(terrain, content).into()))),
        None => columns.push(("Lost, d6".into(), Box::new(|terrain| terrain.difficulty.0.into()))),
    }
    match &procedure.encounters.odds {
        _ if procedure.encounters.when == Often::Never => {}
        Some(own) => columns.push((
            format!("Encounter, {}", own.dice.short()),
            Box::new(|terrain| own.at_most.of(terrain, content).into()),
        )),
        None => {
            columns.push(("Day, d20".into(), Box::new(move |terrain| terrain.danger.saturating_add(by_day).into())));
            columns.push(("Night, d20".into(), Box::new(|terrain| terrain.danger.into())));
        }
    }
    columns
}

fn how_often(checks: &Checks) -> Option<String> {
    (checks.when != Often::Never).then(|| checks.when.to_string())
}

fn in_words(cost: TaskCost) -> &'static str {
    match cost {
        TaskCost::Nothing => "is done on the move",
        TaskCost::Watch => "takes a watch, and no travel",
        TaskCost::TravelWatch => "costs a watch of travel on any ground",
        TaskCost::Hex => "costs as much as the hex",
        TaskCost::Day => "takes the day",
    }
}

fn gathering(what: &str, own: &Gathering) -> String {
    let (at_most, dice) = (&own.odds.at_most, own.odds.dice.short());
    let cost = in_words(own.costs);
    format!(
        " {what} {cost}, and finds {} rations on a {dice} at or under {} on easy ground, {} on rough and {} on hard.",
        own.rations, at_most.easy, at_most.rough, at_most.hard
    )
}

/// Gives the steps that take the place of the house rules' own, by their labels.
pub fn steps(procedure: &Procedure, content: &Content) -> Vec<(&'static str, String)> {
    let Procedure { watches, dark_watches, travel, lost, encounters, weather, .. } = procedure;
    let turn = match (travel.unit, travel.takes) {
        (TravelUnit::Watches, _) => "It takes that many watches.",
        (_, TurnLength::Watch) => "It takes a watch.",
        (_, TurnLength::Share) => "It takes its share of the daylight.",
    };
    let straying = if procedure.veers {
        "It veers one hex side, left on 1 to 3 and else right, and does not know until it comes on a settlement, a road or a place that it knows."
    } else {
        "It stays in its hex until a later roll goes its way."
    };
    let faces: Vec<_> = procedure
        .event_die
        .iter()
        .zip(1..)
        .map(|(face, number)| {
            let rations = face.rations.filter(|_| face.brings == EventKind::Spoilage);
            let rations = rations.map(|dice| format!(", {}", dice.counted("ration", "rations"))).unwrap_or_default();
            let hours = if face.only_by_day { ", only by day" } else { "" };
            match (face.brings, face.text.trim()) {
                (EventKind::Words, _) if hours.is_empty() => format!("[{number}] {}", face.in_words()),
                (kind, "") => format!("[{number}] {kind}{rations}{hours}."),
                (kind, text) => format!("[{number}] {kind}{rations}{hours}: {text}"),
            }
        })
        .collect();
    let gathered = [("Foraging", &procedure.foraging), ("Hunting", &procedure.hunting)];
    let gathered: String =
        gathered.into_iter().filter_map(|(what, own)| Some(gathering(what, own.as_ref()?))).collect();
    let weathers = procedure.weather_table.as_ref().map_or("d6: 1 fog, 2 storm, 3 rain, 4 to 6 fair".into(), |name| {
        let others = procedure.weather_tables_by_season.iter();
        format!("on {name}{}", others.map(|(season, name)| format!(", or in {season} on {name}")).collect::<String>())
    });
    let effects = procedure.weather_effects.iter().map(|(row, effect)| match effect.stops_travel {
        true => format!(" {row}: no travel."),
        false => format!(" {row}: +{} to a hex's cost, +{} to getting lost.", effect.cost, effect.lost),
    });
    let effects: String = effects.filter(|_| procedure.weather_table.is_some()).collect();
    let stores = procedure.stores.iter().filter(|store| store.a_head > 0 || store.for_all > 0);
    let stores: String = stores
        .map(|store| format!(" {}: {} a head and {} for all.", store.name, store.a_head, store.for_all))
        .collect();
    let yards = procedure.yards.map(|dice| format!(" It is {dice} yards off.")).unwrap_or_default();
    let change =
        weather.odds.as_ref().map(|own| format!(", on a {} at or under {},", own.dice.short(), own.at_most.easy));
    let names: Vec<_> = (0..usize::from(*watches)).filter_map(|watch| procedure.name_of_watch(watch)).collect();
    let names = if names.is_empty() { String::new() } else { format!(": {}", names.join(", ")) };
    let ford = (travel.river_cost > 0).then(|| travel.unit.counted(Miles(travel.river_cost.into())));
    let steps = [
        (
            "The day",
            Some(format!(
                "{} of {} hours from 06:00, with {dark_watches} in the night{names}. A party has {} to spend.",
                counted((*watches).into(), "watch", "watches"),
                24 / watches,
                travel.unit.counted(Miles(travel.a_day.into()))
            )),
        ),
        (
            "Each turn",
            Some(format!(
                "The party moves one hex, and pays for the hex entered. {turn} A task {}.",
                in_words(travel.tasks_cost)
            )),
        ),
        (
            "The event die",
            (!faces.is_empty()).then(|| format!("Roll d{} in each turn. {}", faces.len(), faces.join(" "))),
        ),
        (
            "Roads",
            Some(format!(
                "A road costs {}%, and at least 1. Nobody gets lost along a road or a trail{}.",
                procedure.road_percent(content),
                if procedure.has_natural_guides { ", along a river, or toward a landmark" } else { "" }
            )),
        ),
        (
            "Rivers",
            ford.map(|cost| {
                format!("A hex with a river costs {cost} more, except by road, by trail or along the river.")
            }),
        ),
        (
            "Weather",
            how_often(weather).map(|when| format!("{when}{} roll {weathers}.{effects}", change.unwrap_or(",".into()))),
        ),
        (
            "Getting lost",
            Some(match how_often(lost) {
                Some(when) => format!("{when}, a party strays at or under the table's number. {straying}"),
                None => format!("A party strays only when something says so. {straying}"),
            }),
        ),
        (
            "Meeting something",
            how_often(encounters)
                .map(|when| format!("{when}, outside settlements, at or under the table's number.{yards}")),
        ),
        (
            "Food",
            Some(format!(
                "Each eats {} a day.{stores}{gathered}",
                counted(procedure.rations_a_day.into(), "ration", "rations")
            )),
        ),
    ];
    steps.into_iter().filter_map(|(label, text)| Some((label, text?))).collect()
}
