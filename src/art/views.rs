//! The pictures of what the party can see now.

use super::{
    country::{Country, art_of_hazard, art_of_site},
    figures::{self, Figure, Person, armour_with_icon, weapon_with_icon},
    landscape::Ground,
    random::part,
    scene::{Daylight, ScenePicture, Setting},
    town::{Building, TownPlan},
};
use crate::{
    content::{ArtPart, Content, Id, Landscape, Leader, LooksPart, Pronouns, Shape, Trigger, WayKind},
    game::{Closing, EquipSlot, KnownActor, Persona, Side, Trade, View, Watch, looks},
    region::Region,
};

/// No more than this many of a side are in a picture.
const MOST_IN_A_PICTURE: usize = 5;

pub fn leader(id: &Id<Leader>, view: &View) -> Figure {
    let content = view.content();
    let alike = || figures::creature(&content.creatures[&content.leaders[id].like], content);
    Figure::Creature(ArtPart::named(&format!("leaders/{id}")).unwrap_or_else(alike))
}

/// A character shows what they wear and wield, and the scar of having been struck down.
pub fn figure<'a>(actor: &KnownActor<'a>, view: &View<'a>) -> Figure {
    let content = view.content();
    let Some(sheet) = actor.sheet else {
        return match actor.kind_ids() {
            Some((_, Some(id))) => leader(id, view),
            kind => Figure::Creature(
                kind.map_or(part("creatures/bandit"), |(kind, _)| figures::creature(&content.creatures[kind], content)),
            ),
        };
    };
    let persona = view.persona(actor.id);
    let looks = looks::of_character(
        actor.name,
        persona.map_or(content.pronouns_for(actor.name), |person| person.pronouns),
        sheet.career,
    );
    let is_scarred =
        looks.of(LooksPart::Scar) == 0 && persona.is_some_and(|person| person.mark(&"scarred".into()).is_some());
    let looks = if is_scarred {
        looks.with(LooksPart::Scar, [1, 2, 3, 5][usize::from(looks.of(LooksPart::Brows)) % 4])
    } else {
        looks
    };
    let icon = |slot| view.icon_worn(actor, slot);
    // One who has a bow and no shield is drawn with the bow.
    let bow = icon(EquipSlot::Missile).filter(|&icon| icon != "sling" && !actor.has_shield());
    let mut person = Person::of_class(sheet.career.class.as_str(), looks);
    person.weapon =
        bow.or(icon(EquipSlot::Hand)).or(icon(EquipSlot::Missile)).map(|icon| weapon_with_icon(icon, content));
    person.armour = icon(EquipSlot::Body).map(armour_with_icon);
    person.has_a_shield = actor.has_shield();
    person.has_a_helmet = icon(EquipSlot::Head).is_some();
    Figure::Person(person)
}

pub fn named_person(name: &str, pronouns: Option<Pronouns>, view: &View) -> Figure {
    let trade = view.townsfolk().iter().find(|local| local.name == name).map(|local| local.trade.as_str());
    Figure::Person(Person::townsfolk(name, pronouns.unwrap_or(view.content().pronouns_for(name)), trade))
}

pub fn daylight(view: &View) -> Daylight {
    match view.clock().watch() {
        Watch::Dawn => Daylight::Dawn,
        Watch::Midday | Watch::Afternoon => Daylight::Day,
        Watch::Dusk => Daylight::Dusk,
        Watch::Night | Watch::SmallHours => Daylight::Night,
    }
}

pub fn ground(view: &View) -> Ground {
    let terrains = &view.content().terrains;
    let terrain = view.known_terrain(view.at()).map_or(&view.content().rules.finds.plain_land, |(_, terrain)| terrain);
    Ground::of(&terrains[terrain], view.season())
}

pub fn is_in_a_cave(view: &View) -> bool {
    view.dungeon()
        .is_some_and(|dungeon| dungeon.room(dungeon.here).is_some_and(|room| room.outline.shape == Shape::Cave))
}

/// Gives where the party is, with the party in it.
pub fn surroundings(view: &View) -> ScenePicture {
    let content = view.content();
    let at = view.at();
    let hex = view.hex(at);
    let furniture = view
        .dungeon()
        .and_then(|dungeon| Some(dungeon.room(dungeon.here)?.furniture.iter().map(|&(piece, ..)| piece).collect()));
    let setting = match furniture {
        Some(furniture) => Setting::Below { is_a_cave: is_in_a_cave(view), furniture },
        None if view.is_in_town() => Setting::Street,
        None if view.clock().watch().is_dark() => Setting::Camp,
        None => Setting::Wilds,
    };
    let hazard = hex.as_ref().and_then(|hex| hex.hazard).map(|hazard| art_of_hazard(hazard, content));
    let site = || hex.as_ref()?.sites.first().map(|site| art_of_site(site.id, content));
    let outpost = view.outposts().any(|(held, _)| held == at).then(|| part("works/outpost"));
    let around = view.layout().neighbours(at).into_iter().filter_map(|hex| Country::ground(view, hex));
    let has = |wanted: &[WayKind]| view.ways(at).any(|(_, kind)| wanted.contains(&kind));
    let party = view.actors.in_marching_order().into_iter().filter(|member| member.is_up()).take(MOST_IN_A_PICTURE);
    ScenePicture {
        ground: ground(view),
        beyond: around
            .filter(|ground| !ground.scenery().relief.is_empty())
            .max_by_key(|ground| ground.landscape == Landscape::Mountains),
        light: daylight(view),
        weather: view.weather().veil,
        site: outpost.or(hazard).or_else(site).filter(|_| setting == Setting::Wilds),
        setting,
        has_a_road: has(&[WayKind::Road, WayKind::Trail]),
        has_a_river: has(&[WayKind::River]),
        party: party.map(|member| figure(member, view)).collect(),
        others: Vec::new(),
        looming: None,
        seed: at.as_seed() ^ view.room().map_or(0, |room| u64::from(room.0) << 20),
        shape_percent: 200,
    }
}

pub fn camp(view: &View) -> ScenePicture {
    let here = surroundings(view);
    let setting = if here.setting == Setting::Wilds { Setting::Camp } else { here.setting.clone() };
    ScenePicture { light: Daylight::Night, setting, site: None, ..here }
}

pub fn meeting(view: &View) -> ScenePicture {
    let mut foes: Vec<_> = view.actors.side(Side::Foes).filter(|foe| foe.is_up()).collect();
    foes.sort_by_key(|foe| foe.kind_ids().is_none_or(|(_, leader)| leader.is_none()));
    ScenePicture {
        others: foes.into_iter().take(MOST_IN_A_PICTURE).map(|foe| figure(foe, view)).collect(),
        ..surroundings(view)
    }
}

/// Gives the party at a grave.
pub fn burial(view: &View) -> ScenePicture {
    let here = surroundings(view);
    let setting = if matches!(here.setting, Setting::Below { .. }) { here.setting.clone() } else { Setting::Wilds };
    ScenePicture { site: Some(part("works/grave")), light: Daylight::Dusk, setting, ..here }
}

/// A scene between characters shows only those who are in it.
pub fn scene(view: &View) -> ScenePicture {
    let content = view.content();
    let Some(cast) = view.scene_cast() else { return surroundings(view) };
    let mut picture = match cast.occasion {
        Some(Trigger::Camp | Trigger::Want | Trigger::Villain | Trigger::Plot) => camp(view),
        Some(Trigger::Death) => burial(view),
        _ => surroundings(view),
    };
    if let Some(kind) = cast.site.filter(|_| picture.setting == Setting::Camp || picture.setting == Setting::Wilds) {
        (picture.site, picture.setting) = (Some(art_of_site(kind, content)), Setting::Wilds);
    }
    if cast.characters.len() >= 2 {
        picture.party =
            cast.characters.iter().filter_map(|&who| view.actors.get(who)).map(|member| figure(member, view)).collect();
    }
    let villain = view.villain().map(|id| leader(id, view));
    let creatures = cast.creatures.iter().flat_map(|&(kind, count)| {
        std::iter::repeat_n(Figure::Creature(figures::creature(&content.creatures[kind], content)), count.max(1).into())
    });
    let people = cast.others.iter().map(|&(name, pronouns)| named_person(name, Some(pronouns), view));
    let met = villain.clone().filter(|_| cast.occasion == Some(Trigger::Reckoning));
    picture.others = met.into_iter().chain(people).chain(creatures).take(MOST_IN_A_PICTURE).collect();
    picture.looming = villain.filter(|_| matches!(cast.occasion, Some(Trigger::Villain | Trigger::Plot)));
    picture.weather = if cast.occasion == Some(Trigger::Lost) {
        picture.weather.or(Some(crate::content::WeatherOverlay::Mist))
    } else {
        picture.weather
    };
    picture
}

/// Gives the plan of the settlement that the party is in, with the trades that it has now.
pub fn town_plan(view: &View) -> Option<TownPlan> {
    let hex = view.hex(view.at())?;
    let site = hex.sites.iter().filter(|site| site.kind.settlement).max_by_key(|site| site.kind.size)?;
    let mut plan = TownPlan::of(view, view.at(), site.id, view.content())?;
    let trades = [
        (Building::Temple, Trade::Temple),
        (Building::Smith, Trade::Smith),
        (Building::Sage, Trade::Sage),
        (Building::Trainer, Trade::Trainer),
    ];
    let open = trades.into_iter().filter(|&(_, trade)| view.has_trade(trade).is_ok()).map(|(building, _)| building);
    plan.buildings = [Building::Inn, Building::Market, Building::Stables].into_iter().chain(open).collect();
    plan.fortune = view.fortunes().find(|&(at, ..)| at == view.at()).map(|(_, fortune, _)| fortune);
    Some(plan)
}

/// Gives anyone who has been of the company, with their gear if they still are.
pub fn of_the_company(person: &Persona, view: &View) -> Figure {
    match person.seat.and_then(|seat| view.actors.get(seat)).filter(|member| *member.name == person.name) {
        Some(member) => figure(member, view),
        None => {
            let kept = person.death.as_ref().and_then(|death| death.looks);
            let looks = kept.unwrap_or_else(|| looks::of_adventurer(&person.name, person.pronouns, &person.class, ""));
            Figure::Person(Person::of_class(person.class.as_str(), looks))
        }
    }
}

/// Gives a party as it sets out from a region's home.
pub fn setting_out(region: &Region, party: Vec<Figure>, content: &Content) -> Option<ScenePicture> {
    let home = region.start;
    let ground_at = |at| Some(Ground::of(&content.terrains[region.ground.get(at)?], region.season));
    let around =
        region.layout.within(home, 4).filter_map(ground_at).filter(|ground| !ground.scenery().relief.is_empty());
    Some(ScenePicture {
        ground: ground_at(home)?,
        beyond: around.max_by_key(|ground| ground.landscape == Landscape::Mountains),
        light: Daylight::Dawn,
        weather: None,
        setting: Setting::Wilds,
        site: region.sites(home).first().map(|site| art_of_site(&site.kind, content)),
        has_a_road: true,
        has_a_river: region.ways.has(home, WayKind::River),
        party,
        others: Vec::new(),
        looming: None,
        seed: home.as_seed(),
        shape_percent: 200,
    })
}

/// Gives the picture of how a campaign has ended.
pub fn ending(closing: Closing, view: &View) -> ScenePicture {
    let here = ScenePicture { setting: Setting::Wilds, weather: None, ..surroundings(view) };
    let looming = view.villain().map(|id| leader(id, view));
    match closing {
        Closing::Won => ScenePicture { light: Daylight::Dawn, setting: Setting::Street, site: None, ..here },
        Closing::Retired => ScenePicture { light: Daylight::Dusk, setting: Setting::Street, site: None, ..here },
        Closing::Fallen => {
            ScenePicture { light: Daylight::Dusk, site: Some(part("buildings/burnt-house")), looming, ..here }
        }
        Closing::Lost => {
            ScenePicture { light: Daylight::Night, site: Some(part("works/grave")), party: Vec::new(), looming, ..here }
        }
    }
}
