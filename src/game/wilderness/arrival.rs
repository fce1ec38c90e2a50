//! Entering a hex, and finding what is in it.

use bevy::ecs::prelude::*;

use super::{Atlas, Chart, Journey, Lore, Overlay, Sight, Sky};
use crate::{
    content::{Boon, ClassSkill, Gold, Rations},
    english::indefinite,
    game::{
        Clock, Event, Goods, Purpose, Setting,
        character::{Actors, Supplies},
        encounter::is_too_strong,
        gear::{Haul, roll_treasure},
        orders::Standing,
        steps::{Step, Steps, take_step},
        table::Table,
    },
    region::{HexNumber, Lead},
    worldgen::chance_find,
};

pub fn arrive(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    sky: Res<Sky>,
    mut chart: ResMut<Chart>,
    mut overlay: ResMut<Overlay>,
    mut standing: ResMut<Standing>,
) {
    take_step!(steps, Step::Arrive(at));
    let (region, content) = (&setting.region, &setting.content);
    stock_surroundings(&setting, at, &chart, &mut overlay);
    let atlas = Atlas { setting: &setting, overlay: &overlay };
    let (setting_out, key) = (chart.hexes.is_empty(), atlas.key(at));
    let first_visit = chart.reveal(at, Sight::Visited, &setting);
    standing.destination.take_if(|destination| *destination == at);
    // A shore is plain to see, and the party must know not to walk into the water.
    for beside in region.layout.neighbours(at).into_iter().filter(|&beside| setting.terrain(beside).water) {
        chart.reveal(beside, Sight::Scouted, &setting);
    }

    match atlas.name(at).map(String::from) {
        name if setting_out => {
            learn_home(atlas, &mut chart);
            table.tell(Event::SetOut { place: name.unwrap_or(format!("hex {at}")) });
        }
        Some(place) if !first_visit => table.tell(Event::Returned { place }),
        _ => table.tell(Event::Entered { at, terrain: setting.terrain_id(at).clone() }),
    }
    sight_landmarks(atlas, &sky, at, &mut chart, &mut table);
    let Some(key) = key else { return };
    let has_site_to_name = key.sites.iter().any(|site| site.name.is_none() && !site.is_hidden(content));
    if first_visit && (key.text.is_some() || key.name.is_some() && !has_site_to_name) {
        table.tell(Event::Described { name: key.name.clone().filter(|_| !has_site_to_name), text: key.text.clone() });
    }
    let unfound = || key.sites.iter().filter(|site| chart.lore(at, site) < Some(Lore::Found));
    for hidden in unfound().filter(|site| site.is_hidden(content) && first_visit) {
        table.tell(Event::Hinted(hidden.kind.clone()));
    }
    steps.next(unfound().filter(|site| !site.is_hidden(content)).map(|site| Step::Discover(site.reference(at))));
    let barring = key.hazard.as_ref().filter(|_| !chart.hazards_passed.contains(&at));
    barring.iter().for_each(|&hazard| table.tell(Event::HazardMet(hazard.clone())));
    if barring.is_some() || first_visit && !key.is_blank() {
        standing.order = None;
    }
}

/// Rolls for the blank hexes near enough to be seen, or to send out wanderers.
fn stock_surroundings(setting: &Setting, at: HexNumber, chart: &Chart, overlay: &mut Overlay) {
    let rules = &setting.content.rules;
    let reach = rules.wilderness.landmarks_seen_within.max(rules.encounters.lairs_roam);
    for hex in setting.region.layout.within(at, reach.into()) {
        if chart.sight(hex) != Some(Sight::Visited) && !overlay.finds.contains_key(&hex) {
            overlay
                .finds
                .extend(chance_find(setting.seed, &setting.region, hex, &setting.content).map(|key| (hex, key)));
        }
    }
}

fn learn_home(atlas: Atlas, chart: &mut Chart) {
    let Setting { region, content, .. } = atlas.setting;
    chart.leads.clone_from(&region.leads);
    chart.hazards_passed.insert(region.start);
    for hex in region.layout.within(region.start, content.rules.wilderness.home_known_within.into()).skip(1) {
        chart.reveal(hex, Sight::Familiar, atlas.setting);
        let known = atlas.sites(hex).iter().filter(|site| site.is_settlement(content) || site.is_landmark(content));
        chart.sites.extend(known.map(|site| (site.reference(hex), Lore::Sighted)));
    }
}

pub fn sight_landmarks(atlas: Atlas, sky: &Sky, from: HexNumber, chart: &mut Chart, table: &mut Table) {
    let Setting { region, content, .. } = atlas.setting;
    if content.weathers[&sky.0].blinding {
        return;
    }
    for hex in region.layout.within(from, content.rules.wilderness.landmarks_seen_within.into()).skip(1) {
        for site in atlas.sites(hex).iter().filter(|site| site.is_landmark(content)) {
            if chart.lore(hex, site).is_none() {
                chart.sites.insert(site.reference(hex), Lore::Sighted);
                chart.reveal(hex, Sight::Scouted, atlas.setting);
                table.tell(Event::Sighted { kind: site.kind.clone(), toward: region.layout.bearing(from, hex) });
            }
        }
    }
}

pub fn discover(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    overlay: Res<Overlay>,
    mut chart: ResMut<Chart>,
    actors: Actors,
) {
    take_step!(steps, Step::Discover(found));
    let atlas = Atlas { setting: &setting, overlay: &overlay };
    let (Some(site), content) = (atlas.site(&found), &setting.content) else { return };
    let hex_name = atlas.key(found.0).and_then(|key| key.name.as_ref()).filter(|_| !site.is_hidden(content));
    table.tell(Event::Found {
        kind: site.kind.clone(),
        name: site.name.as_ref().or(hex_name).cloned(),
        text: site.text.clone(),
    });
    let is_home = found.0 == setting.region.start && !site.is_hidden(content);
    let found_in = found.0;
    chart.sites.insert(found, Lore::Found);
    if !site.is_settlement(content)
        && !is_home
        && table.rescue(ClassSkill::ReadLanguages, &actors.company().class_trial(ClassSkill::ReadLanguages, content))
    {
        steps.push(Step::Gain(Boon::Lead));
    }
    if let Some(dweller) = &site.lair {
        table.tell(Event::LairFound(dweller.clone()));
        if is_too_strong(&content.creatures[dweller], content.rules.encounters.strength_in_a_lair, &content.rules) {
            table.tell(Event::Warned);
        }
    } else {
        let boons = content.features[&site.kind].boons.iter().filter(|_| !is_home || chart.leads.is_empty());
        steps.next(boons.copied().map(Step::Gain));
        steps.push(Step::Gather(setting.stated_treasure(found_in, site)));
    }
}

pub fn gain_boon(
    mut steps: ResMut<Steps>,
    mut table: Table,
    (setting, clock): (Res<Setting>, Res<Clock>),
    mut chart: ResMut<Chart>,
    actors: Actors,
    party: Single<(&mut Journey, &mut Supplies)>,
) {
    take_step!(steps, Step::Gain(boon));
    let (mut journey, mut supplies) = party.into_inner();
    let goods = match boon {
        Boon::Food(dice) => Goods::Food(Rations(table.amount(Purpose::Rations, dice))),
        Boon::Gold(dice) => Goods::Gold(Gold(table.amount(Purpose::Gold, dice))),
        Boon::Dressings(dice) => Goods::Dressings(table.amount(Purpose::Dressings, dice)),
        Boon::Shield | Boon::Curio => {
            let (content, mut haul) = (&setting.content, Haul::default());
            let mut dice = setting.treasure_dice(journey.at, *clock);
            match boon {
                Boon::Shield => haul.add(&"shield".into(), content, &mut dice),
                _ => roll_treasure(&content.treasures[&content.rules.finds.curio], 1, content, &mut dice, &mut haul),
            }
            return steps.push(Step::Gather(haul));
        }
        Boon::Bearings => {
            journey.bearings = true;
            Goods::Bearings
        }
        Boon::Healing(dice) => {
            let company = actors.company();
            let hurt = company.party().filter(|actor| actor.is_hurt());
            return steps.next(hurt.map(|actor| Step::Heal(actor.id, table.amount(Purpose::Healing, dice))));
        }
        Boon::Vista(radius) => {
            let around = setting.region.layout.within(journey.at, radius.into());
            Goods::Hexes(around.filter(|&hex| chart.reveal(hex, Sight::Scouted, &setting)).count())
        }
        Boon::Lead => {
            if let Some(lead) = nearest_lead(&setting, &chart, journey.at) {
                table.tell(Event::Heard(lead.clone()));
                chart.leads.push(lead);
            }
            return;
        }
    };
    supplies.gain(goods, &mut table);
}

/// Word of the nearest keyed place that the party has neither seen nor heard of.
fn nearest_lead(setting: &Setting, chart: &Chart, from: HexNumber) -> Option<Lead> {
    let Setting { region, content, .. } = setting;
    let unheard = region.keys.iter().filter(|&(&at, key)| {
        (!key.sites.is_empty() || key.name.is_some())
            && !setting.terrain(at).water
            && chart.sight(at) != Some(Sight::Visited)
            && key.sites.iter().all(|site| chart.lore(at, site).is_none())
            && chart.leads.iter().all(|lead| lead.to != at)
    });
    let (&to, key) = unheard.min_by_key(|&(&at, _)| region.layout.distance(from, at))?;
    let site = key.sites.first();
    let name = key.name.as_ref().or(site.and_then(|site| site.name.as_ref()));
    let text = match (name, site.map(|site| indefinite(&content.features[&site.kind].name))) {
        (Some(name), Some(kind)) => format!("{name}, {kind}"),
        (name, kind) => name.cloned().or(kind)?,
    };
    Some(Lead { to, text })
}
