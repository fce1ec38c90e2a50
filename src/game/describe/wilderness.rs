//! The miles, the odds and the dangers of a turn or a journey in the wilderness.

use std::fmt::Display;

use super::{
    places::place,
    preview::{Preview, terms, who_rolls},
};
use crate::{
    content::{Miles, Terrain, WayKind},
    dice::Chance,
    english::{capitalised, counted, listed},
    game::{
        model::{Command, Task, TurnAction},
        rules::{
            country::outposts,
            wilderness::{
                actions, encounter_checks,
                fresh_food::HEALED_A_LEVEL_BY_FRESH_FOOD,
                gathering, getting_lost,
                getting_lost::{LostRisk, Safeguard},
                hazards, miles, moving, raiding, tasks,
                travel_context::TravelContext,
            },
        },
        view::View,
    },
    region::{HexNumber, TaskCost, TravelRules, TravelUnit, TurnLength},
};

fn span<T: Ord + Display>(values: impl Iterator<Item = T> + Clone) -> String {
    match (values.clone().min(), values.max()) {
        (Some(least), Some(most)) if least < most => format!("{least} to {most}"),
        (least, _) => least.map(|least| least.to_string()).unwrap_or_default(),
    }
}

fn about_task(task: Task, view: &View) -> String {
    let rules = &view.content().rules.wilderness;
    if let Some(own) = gathering::of(task, view.procedure()) {
        return format!("One roll for the party, which finds {} rations.", own.rations);
    }
    match task {
        Task::Navigate if view.procedure().veers && !view.is_lost() => "A party that is astray finds out, unless it strays again.".into(),
        Task::Navigate if view.is_lost() => "One try at finding the way.".into(),
        Task::Navigate => "Take bearings. The party cannot be lost until fog, snow, a storm or heavy rain sets in. In a lead's area they take a ring off it, once.".into(),
        Task::Scout => {
            "Learn the terrain of the six hexes round about, and see their hazards, smoke and any lead. Nothing surprises the party there by day.".into()
        }
        Task::Search => "Find whatever is hidden here, or prove that nothing is.".into(),
        Task::Forage => format!("Each who succeeds finds {} rations, and two find herbs as well.", rules.forage),
        Task::Hunt => format!(
            "A kill gives {} rations, but a hunt rolls twice for encounters, and empties the hex for a time.",
            rules.hunt
        ),
        Task::Track => "Follow tracks to what made them, or a hex nearer its lair, and learn their number and when a third are out.".into(),
    }
}

/// Says what a task would be for in this hex, at this moment.
fn use_of_task(task: Task, view: &View) -> Option<String> {
    let travel = view.travel();
    let food = || format!("food, with {} left", counted(view.days_of_food(), "day", "days"));
    Some(match task {
        Task::Navigate if !view.is_lost() && view.leads_to_plot() > 0 => {
            format!("narrowing {}", counted(view.leads_to_plot() as u32, "lead", "leads"))
        }
        Task::Navigate if view.is_lost() || travel.journey.bearings => return None,
        Task::Navigate => format!("moves that risk up to {} of getting lost", view.worst_chance_of_getting_lost()),
        Task::Scout if view.has_a_stronghold_to_scout() => "taking the threat's people by surprise".into(),
        Task::Scout if view.has_a_camp_to_scout() => {
            "an ambush: nearly all are surprised, and the party places itself".into()
        }
        Task::Forage | Task::Hunt if view.wants_fresh_food() => {
            format!("fresh food, which heals {HEALED_A_LEVEL_BY_FRESH_FOOD} HP a level")
        }
        Task::Scout => match view.hexes_to_rule_out() as u32 {
            0 => {
                let around = view.layout().neighbours(view.at()).into_iter();
                let unmapped = around.filter(|&hex| view.is_on_map(hex) && view.known_terrain(hex).is_none()).count();
                match unmapped {
                    0 => "smoke and hazards round about".into(),
                    _ => counted(unmapped as u32, "unmapped hex", "unmapped hexes"),
                }
            }
            hexes => format!("{} where a lead may be", counted(hexes, "hex", "hexes")),
        },
        Task::Search if view.is_task_called_for(task) => "the signs of something hidden".into(),
        Task::Search => "whatever is hidden, though there is no sign of anything".into(),
        Task::Forage => {
            format!("{}, and herbs, with {} of the kit", food(), counted(view.supplies.dressings, "use", "uses"))
        }
        Task::Hunt => food(),
        Task::Track if view.has_tracks_to_a_lead() => "tracks that make for a lead".into(),
        Task::Track => {
            format!("tracks of {}", view.content().creatures[&travel.journey.tracks.as_ref()?.creature].plural)
        }
    })
}

pub fn turn(view: &View, command: &Command) -> Preview {
    let content = view.content();
    let preview = match *command {
        Command::Move(toward) => {
            let to = view.layout().neighbour(view.at(), toward).unwrap_or(view.at());
            Preview::new(format!("{toward} to {}", place(view, to)), "", "")
        }
        Command::Task(task) => {
            let mut preview = Preview::new(task, "", about_task(task, view));
            preview.figures.extend(use_of_task(task, view).map(|reason| ("For", reason)));
            preview
        }
        Command::FindWay => Preview::new("Find the way", "", "One try, for a turn and the hex's miles."),
        Command::Cross => match view.hazard_met(view.at()).map(|id| &content.hazards[id]) {
            Some(hazard) => Preview::new(
                format!("Pass the {}", hazard.name),
                "",
                format!("A failure {}, and may be tried again.", hazard.harm.in_words()),
            ),
            None => Preview::new("Cross", "", ""),
        },
        Command::Raid => {
            let lair =
                raiding::lair_here(view.state.scenario, view.state.map, view.at()).and_then(|site| site.lair.as_ref());
            let about = lair.map(|id| &content.creatures[id]).map(|kind| {
                format!(
                    "Only a leader's unscouted sentries can surprise the party. Beat the {} and the hoard is free. {}",
                    kind.plural, kind.about
                )
            });
            Preview::new("Enter the lair", "", about.unwrap_or_default())
        }
        Command::Camp => {
            // A party that dawn would find unslept lies in for a turn more.
            let fatigue = view.fatigue();
            let is_unslept =
                view.procedure().needs_sleep && (!fatigue.slept_today || fatigue.exhausted) && !fatigue.half_rested;
            let hours = view.clock().hours_to_dawn().max(if is_unslept { 8 } else { 0 });
            Preview::new(
                "Camp",
                format!("{hours} hours"),
                "Rest until dawn. Eight unbroken hours heal a hit die and restore spells, once a day.",
            )
        }
        _ => Preview::new(
            "Rest",
            "8 hours",
            "Sleep now. Eight unbroken hours heal a hit die and restore spells, once a day.",
        ),
    };
    match actions::action_of(&view.state, command) {
        Ok(action) => with_costs_and_odds(preview, view, action),
        Err(_) => preview,
    }
}

pub fn forced_march(view: &View) -> Preview {
    let more = format!("+{} {}", miles::forced_march_bonus(view.pace()).0, view.procedure().travel.unit.short());
    let after = if view.procedure().travel.rests_after_a_march { ", and no travel at all tomorrow" } else { "" };
    Preview::new("Forced march", more, format!("Half as far again today{after}."))
}

/// Gives what a hex could be, as far as the party knows.
fn possible_terrains<'a>(view: &View<'a>, at: HexNumber) -> Vec<&'a Terrain> {
    match view.known_terrain(at) {
        Some((_, terrain)) => vec![&view.content().terrains[terrain]],
        None => view.content().terrains.values().filter(|terrain| !terrain.water).collect(),
    }
}

/// Gives each cost that an action could have, as far as the party knows.
fn possible_costs(view: &View, action: TurnAction) -> Vec<Miles> {
    let travel = view.travel();
    let TurnAction::Move(to) = action else { return vec![miles::cost(&travel, action)] };
    let way = travel.known_way(view.at(), to);
    possible_terrains(view, to).into_iter().map(|terrain| moving::miles_to_enter(&travel, to, terrain, way)).collect()
}

fn with_costs_and_odds(mut preview: Preview, view: &View, action: TurnAction) -> Preview {
    let travel = view.travel();
    let paid = travel.journey.paid_toward(action);
    let costs = possible_costs(view, action);
    let TravelRules { unit, takes, .. } = view.procedure().travel;
    let (units, short) = (unit.to_string().to_lowercase(), unit.short());
    let owing = span(costs.iter().map(|&cost| (cost - paid).0));
    match action {
        TurnAction::Rest => preview.figure("Time", preview.brief.clone()),
        TurnAction::Raid => preview.figure("Cost", "1 turn"),
        _ if gathering::cost_of(action, view.procedure()) == Some(TaskCost::Watch) => {
            preview.figure("Cost", "a watch, and no travel")
        }
        _ if unit == TravelUnit::Watches || takes == TurnLength::Share => {
            preview.figure("Cost", format!("{owing} {units}"))
        }
        _ => preview.figure("Cost", format!("1 turn, {owing} {units}")),
    }
    if paid.0 > 0 {
        preview.reasons.push(format!("Already paid toward it: {}.", view.in_travel_units(paid)));
    } else if travel.journey.progress.is_some() && action != TurnAction::Rest {
        preview.reasons.push("This gives up what was paid toward what was left unfinished.".into());
    }
    let left = view.miles_left();
    let dearest = costs.iter().copied().max().unwrap_or_default();
    let may_fall_short = dearest - paid > left && left.0 > 0;
    if may_fall_short {
        let finish = if costs.len() == 1 { "will" } else { "may" };
        preview.reasons.push(format!(
            "With {} left it {finish} take until tomorrow, and its own rolls wait for the last mile.",
            view.in_travel_units(left)
        ));
    }
    if travel.delay_by_weather().0 > 0 && dearest > Miles(0) {
        preview.reasons.push(format!(
            "{} adds {}.",
            capitalised(&travel.weather.name),
            view.in_travel_units(travel.delay_by_weather())
        ));
    }
    let risk = getting_lost::risk(&travel, action);
    match action {
        TurnAction::Task(_) | TurnAction::CrossHazard => {
            let success = explain_success(&mut preview, &travel, action).and(risk.chance().opposite());
            preview.figure("Success", success);
            preview.brief = match gathering::cost_of(action, view.procedure()) {
                Some(TaskCost::Nothing) => success.to_string(),
                Some(TaskCost::Watch) => format!("0 {} · {success}", view.procedure().travel.unit.short()),
                _ => format!("{owing} {short} · {success}"),
            };
        }
        TurnAction::Raid => preview.brief = "1 turn".into(),
        TurnAction::Move(_) => preview.brief = format!("{owing} {short}"),
        TurnAction::Rest | TurnAction::SmallJobs(_) => {}
    }
    explain_getting_lost(&mut preview, &travel, &risk);
    let ends_in = match action {
        TurnAction::Move(to) if !may_fall_short || costs.len() > 1 => to,
        _ => view.at(),
    };
    explain_encounters(&mut preview, view, action, ends_in);
    preview
}

/// Gives the chance of a task or a crossing, apart from getting lost.
fn explain_success(preview: &mut Preview, travel: &TravelContext, action: TurnAction) -> Chance {
    if let TurnAction::Task(task) = action {
        let Some(group) = (tasks::rule(task).roll)(travel) else { return Chance::CERTAIN };
        preview.reasons.push(format!("{}: {}. One success is enough.", task.skill(), who_rolls(&group)));
        return group.chance();
    }
    let odds = hazards::odds(travel);
    preview.reasons.push(format!("It fails {}, the difficulty of this ground.", terms(odds.mishap)));
    if !odds.rescuers.is_empty() {
        preview.reasons.push(format!("{}, a class skill, is a second chance: {}.", odds.skill, odds.rescuers.chance()));
    }
    odds.chance()
}

fn explain_getting_lost(preview: &mut Preview, travel: &TravelContext, risk: &LostRisk) {
    preview.reasons.push(match risk {
        LostRisk::None => return,
        LostRisk::Safe(Safeguard::Way(WayKind::Road)) => {
            format!(
                "The road cannot be lost, and takes {}% of the miles.",
                travel.procedure().road_percent(travel.content)
            )
        }
        LostRisk::Safe(Safeguard::Way(way)) => format!("The {way} cannot be lost."),
        LostRisk::Safe(Safeguard::Landmark) => "A landmark in sight shows the way.".into(),
        LostRisk::Safe(Safeguard::Guide) => "The guide knows this country.".into(),
        LostRisk::Safe(Safeguard::Spell) => "A spell keeps the way.".into(),
        LostRisk::Safe(Safeguard::Bearings) => "The party has its bearings.".into(),
        LostRisk::Safe(Safeguard::Settlement) => "Nobody gets lost so near a settlement.".into(),
        LostRisk::Risky { stray, navigators } if navigators.is_empty() => {
            format!("Lost: {}.", terms(*stray))
        }
        LostRisk::Risky { stray, navigators } => {
            let weather = if travel.weather.blinding { format!(" in {}", travel.weather.name) } else { String::new() };
            format!(
                "Lost: {}{weather} {}, unless a navigator saves it ({}).",
                travel.terrain().name,
                terms(*stray),
                who_rolls(navigators)
            )
        }
    });
    if !travel.journey.lost {
        preview.figure("Lost", risk.chance());
    }
}

fn explain_encounters(preview: &mut Preview, view: &View, action: TurnAction, at: HexNumber) {
    let travel = view.travel();
    let rolls = encounter_checks::number_of_rolls(&travel, action, at != view.at());
    if rolls == 0 {
        return;
    }
    if travel.is_known_settlement(at) {
        return preview.figure("Encounter", Chance::NEVER);
    }
    let terrains = possible_terrains(view, at);
    let odds = |terrain| encounter_checks::odds(&travel, terrain, at);
    let chances = span(terrains.iter().map(|terrain| Chance::any((0..rolls).map(|_| odds(terrain).chance()))));
    preview.figure("Encounter", if action == TurnAction::Rest { format!("{chances} a turn") } else { chances });
    if outposts::haunting(at, travel.map, travel.scenario).is_some() {
        preview.reasons.push("The threat's creatures come here from an outpost.".into());
    }
    if travel.map.pacified.contains(&at) {
        preview.reasons.push("It is safer here since a lair was cleared.".into());
    }
    if let [terrain] = terrains[..] {
        let light = if view.is_night() { "night" } else { "day" };
        preview.reasons.push(format!("Encounter: {} by {light}, {}.", terrain.name, terms(odds(terrain))));
    }
}

pub fn journey(view: &View, to: HexNumber) -> Preview {
    let about = "The party camps when it must, and stops for anything that needs a decision.";
    let mut preview = Preview::new(format!("On to {}", place(view, to)), "", about);
    let Ok(route) = view.route(to) else { return preview };
    if view.needs_rest() {
        preview.reasons.push("The party camps before it sets out.".into());
    } else if let [_, next] = route[..] {
        return with_costs_and_odds(preview, view, TurnAction::Move(next));
    }
    let travel = view.travel();
    let [mut least, mut most, mut unknown, mut unguided] = [0; 4];
    for leg in route.windows(2) {
        let terrains = possible_terrains(view, leg[1]);
        let way = travel.known_way(leg[0], leg[1]);
        let costs = terrains.iter().map(|terrain| moving::miles_to_enter(&travel, leg[1], terrain, way).0);
        least += costs.clone().min().unwrap_or(0);
        most += costs.max().unwrap_or(0);
        unknown += u32::from(terrains.len() > 1);
        unguided += u32::from(way.is_none());
    }
    preview.brief = counted(route.len() as u32 - 1, "hex", "hexes");
    preview.figure(
        "Route",
        format!(
            "{}, {} {}",
            preview.brief,
            span([least, most].into_iter()),
            view.procedure().travel.unit.to_string().to_lowercase()
        ),
    );
    let hazard = route[1..].iter().find_map(|&hex| view.hazard_met(hex));
    let cautions = [
        (unknown > 0).then(|| format!("{} unmapped", counted(unknown, "hex is", "hexes are"))),
        (unguided > 0).then(|| format!("{} no road or river to follow", counted(unguided, "step has", "steps have"))),
        hazard.map(|id| format!("the {} lies across it", view.content().hazards[id].name)),
    ];
    let cautions: Vec<_> = cautions.into_iter().flatten().collect();
    preview.reasons.push(match cautions.is_empty() {
        true => "There is a way to follow throughout.".into(),
        false => format!("{}.", capitalised(&listed(&cautions))),
    });
    preview
}
