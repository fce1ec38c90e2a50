//! Entering a hex, and finding what is in it.

use bevy::ecs::prelude::*;

use super::{Chart, Journey, Lore, Sight, Sky};
use crate::{
    content::{Boon, ClassSkill, Gold, Rations},
    game::{
        Clock, Event, Goods, Purpose, Setting,
        character::{Actors, Feat, Merit, Supplies},
        gear::{Haul, roll_treasure},
        orders::Standing,
        steps::{Step, Steps, take_step},
        table::Table,
    },
    region::{HexNumber, Site},
};

pub fn arrive(
    mut steps: ResMut<Steps>,
    mut table: Table,
    (setting, sky): (Res<Setting>, Res<Sky>),
    journey: Single<&Journey>,
    mut chart: ResMut<Chart>,
    mut standing: ResMut<Standing>,
) {
    take_step!(steps, Step::Arrive(at));
    let (region, content) = (&setting.region, &setting.content);

    let (setting_out, key) = (chart.hexes.is_empty(), setting.key(at));
    let first_visit = chart.reveal(at, Sight::Visited, &setting);
    standing.destination.take_if(|destination| *destination == at);
    // A shore is plain to see, and the party must know not to walk into the water.
    for beside in region.layout.neighbours(at).into_iter().filter(|&beside| setting.terrain(beside).water) {
        chart.reveal(beside, Sight::Scouted, &setting);
    }

    match setting.name(at).map(String::from) {
        name if setting_out => {
            learn_home(&setting, &mut chart);
            table.tell(Event::SetOut { place: name.unwrap_or(format!("hex {at}")) });
        }
        Some(place) if !first_visit => table.tell(Event::Returned { place }),
        _ => table.tell(Event::Entered { at, terrain: journey.ground(&setting).clone() }),
    }
    sight_landmarks(&setting, &sky, at, &mut chart, &mut table);
    let Some(key) = key else { return };
    let has_site_to_name = key.sites.iter().any(|site| site.name.is_none() && !site.is_hidden(content));
    let name = key.name_in_plain_sight(content).filter(|_| !has_site_to_name);
    if first_visit && (key.read_aloud().is_some() || name.is_some()) {
        table.tell(Event::Described { name: name.map(String::from), text: key.read_aloud() });
    }
    let unfound = || key.sites.iter().filter(|site| chart.lore(at, site) < Some(Lore::Found));
    // The party knows where to look for one that it has been told the way to.
    let is_lost_to_sight = |site: &&Site| site.is_hidden(content) && chart.lore(at, site).is_none();
    for hidden in unfound().filter(|site| is_lost_to_sight(site) && first_visit) {
        table.tell(Event::Hinted(hidden.kind.clone()));
    }
    steps.next(unfound().filter(|site| !is_lost_to_sight(site)).map(|site| Step::Discover(site.reference(at))));
    let barring = key.hazard.as_ref().filter(|_| !chart.hazards_passed.contains(&at));
    if let Some(hazard) = barring {
        table.tell(Event::HazardMet(hazard.clone()));
    }
    if barring.is_some() || first_visit && !key.is_blank() {
        standing.order = None;
    }
}

fn learn_home(setting: &Setting, chart: &mut Chart) {
    let Setting { region, content, .. } = setting;

    chart.hazards_passed.insert(region.start);
    for hex in region.layout.within(region.start, content.rules.wilderness.home_known_within.into()).skip(1) {
        if region.is_withheld(hex) {
            continue;
        }
        chart.reveal(hex, Sight::Familiar, setting);
        let known = setting.region.sites(hex).iter().filter(|site| site.is_common_knowledge(content));
        chart.sites.extend(known.map(|site| (site.reference(hex), Lore::Sighted)));
    }
}

pub fn sight_landmarks(setting: &Setting, sky: &Sky, from: HexNumber, chart: &mut Chart, table: &mut Table) {
    let Setting { region, content, .. } = setting;
    if content.weathers[&sky.0].blinding {
        return;
    }
    for hex in region.layout.within(from, content.rules.wilderness.landmarks_seen_within.into()).skip(1) {
        if region.is_withheld(hex) {
            continue;
        }
        for site in setting.region.sites(hex).iter().filter(|site| site.is_landmark(content)) {
            if chart.lore(hex, site).is_none() {
                chart.sites.insert(site.reference(hex), Lore::Sighted);
                chart.reveal(hex, Sight::Scouted, setting);
                table.tell(Event::Sighted { kind: site.kind.clone(), toward: region.layout.bearing(from, hex) });
            }
        }
    }
}

pub fn discover(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    mut chart: ResMut<Chart>,
    actors: Actors,
) {
    take_step!(steps, Step::Discover(found));
    let (Some(site), content) = (setting.site(&found), &setting.content) else { return };
    // A hidden site has the hex's name only if nothing in the open has had it.
    let key = setting.key(found.0).filter(|key| !site.is_hidden(content) || key.name_in_plain_sight(content).is_none());
    let hex_name = key.and_then(|key| key.name.as_ref());
    table.tell(Event::Found {
        kind: site.kind.clone(),
        name: site.name.as_ref().or(hex_name).cloned(),
        text: site.text.clone(),
    });
    let is_home = found.0 == setting.region.start && !site.is_hidden(content);
    let found_in = found.0;
    chart.sites.insert(found, Lore::Found);
    let feats = [(site.is_notable(content) && !is_home, Feat::Place), (site.is_hidden(content), Feat::Secret)];
    steps.next(feats.into_iter().filter(|feat| feat.0).map(|feat| Step::Earn(Merit::Feat(feat.1))));
    if site.is_notable(content)
        && !is_home
        && table.rescue(ClassSkill::ReadLanguages, &actors.company().class_trial(ClassSkill::ReadLanguages, content))
    {
        steps.push(Step::Overhear);
    }
    if site.dungeon.is_some() {
        table.tell(Event::WayDown);
    }
    if let Some(dweller) = &site.lair {
        table.tell(Event::LairFound {
            creature: dweller.clone(),
            dwellers: setting.dwellers_of(found_in, site).unwrap_or_default(),
        });
        if content.creatures[dweller].is_too_strong(setting.band(found_in).lair, &content.rules) {
            table.tell(Event::Warned);
        }
    } else {
        let boons = content.features[&site.kind].boons.iter().filter(|_| !is_home || setting.region.leads.is_empty());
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
        Boon::Gold(dice) => {
            Goods::Gold(Gold(table.amount(Purpose::Gold, dice)) * setting.band(journey.at).riches.into())
        }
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
        Boon::Lead => return steps.push(Step::Hear),
    };
    supplies.gain(goods, &mut table);
}
