//! What a settlement sells and does, and at what price.

use super::{
    characters, items,
    preview::{Preview, name_of, terms},
};
use crate::{
    content::{Gold, Id, Item, Rations, Skill, Spell},
    english::{counted, indefinite, listed},
    game::{
        model::{ActorId, DAYS_A_WEEK, Factions, Service, TownRecords, Wares},
        rules::{
            character::{retainers, skills},
            country::factions,
            items::inventory::KnownItems,
            town::{buying, hiring, market::Market, provisions, sage, services, training, training::TrainingWeek},
        },
        view::View,
    },
};

/// Says who holds the settlement, what that does to prices, and what is at the smith's.
pub fn town_talk(view: &View) -> String {
    let scenario = view.state.scenario;
    let all: &Factions = view.state.resource();
    let holder = factions::holder_of(all, view.at(), scenario).map(|holder| {
        format!("Held by {}, who are {}.", scenario.faction(holder).name, factions::regard(&all.states[holder.0]))
    });
    let unusual = Market::here(&view.state).ok().filter(|market| market.percent != 100);
    let prices = unusual.map(|market| format!("Wares cost {}% of the usual.", market.percent));
    let work = view.state.resource::<TownRecords>().at_the_smith.iter().filter(|work| work.at == view.at());
    let work = work.map(|work| {
        format!("The {} will be ready on day {}.", KnownItems::of(&view.state).name(&work.weapon), work.ready.day())
    });
    holder.into_iter().chain(prices).chain(work).collect::<Vec<_>>().join(" ")
}

pub fn purchase(view: &View, wares: &Wares) -> Preview {
    let content = view.content();
    let supplies = view.supplies;
    let price = buying::price(&view.state, wares);
    let (what, about) = match wares {
        Wares::Food => ("food", food_on_offer(view, provisions::usual_purchase(&view.state))),
        Wares::Kit => ("a healer's kit", "It binds ten wounds.".into()),
        Wares::Torches => (
            "torches",
            format!(
                "Six, each good for {} turns below ground. The party has {}.",
                content.rules.dungeons.torch_turns, supplies.torches
            ),
        ),
        Wares::Oil => (
            "oil",
            format!(
                "A flask burns for {} turns, in a lantern. The party has {}.",
                content.rules.dungeons.lantern_turns, supplies.oil
            ),
        ),
        Wares::Spikes => ("spikes", format!("Twelve, for wedging doors. The party has {}.", supplies.spikes)),
        Wares::Arrows => ("arrows", format!("A quiver of twenty. The party has {}.", supplies.arrows)),
        Wares::Item(kind) if let Some(data) = content.items.get(kind) => return item_for_sale(view, data, price),
        Wares::Item(_) => ("", String::new()),
    };
    Preview::new(format!("Buy {what}"), price, about)
}

fn food_on_offer(view: &View, wanted: Rations) -> String {
    let spare = provisions::for_sale(&view.state);
    format!("Buys {}, of the {} that can be spared here this week.", wanted.min(spare), spare.0)
}

fn item_for_sale(view: &View, data: &Item, price: Gold) -> Preview {
    let mut preview = Preview::new(format!("Buy {}", indefinite(&data.name)), price, &data.about);
    items::add_known_figures(&mut preview, view, data, data.plus);
    preview.figure("Weight", data.weight);
    preview.figure("Price", price);
    preview.reasons.extend(buying::taker(&view.state.carriers(), data, view.supplies, view.content()).map(
        |(taker, slot)| match slot {
            Some(_) => format!("{} will use it.", taker.name),
            None => format!("It goes in the pack of {}.", taker.name),
        },
    ));
    preview
}

pub fn study(view: &View, id: &Id<Spell>) -> Preview {
    let content = view.content();
    let Some(spell) = content.spells.get(id) else { return Preview::default() };
    let cost = format!("{}, {}", sage::study_fee(spell, content), counted(spell.level.into(), "day", "days"));
    let mut preview = Preview::new(format!("Study {}", spell.name), &cost, &spell.about);
    preview.figure("Cost", cost);
    if let Some(student) = sage::student_of(&view.state, id).ok().and_then(|student| view.actors.get(student))
        && let Some(sheet) = student.sheet
    {
        let check = sage::study_odds(sheet.abilities, view.fatigue(), content);
        preview.figure("Success", check.chance());
        preview.reasons.push(format!(
            "{} rolls {}. After a failure there is no new try until the next level.",
            student.name,
            terms(check)
        ));
    }
    preview
}

pub fn service(view: &View, service: &Service) -> Preview {
    let Ok(market) = Market::here(&view.state) else { return Preview::new(service, "", "") };
    let content = view.content();
    let rules = &content.rules.towns;
    let days = |days: u16| counted(days.into(), "day", "days");
    let mut preview = match *service {
        Service::Restock(wanted) => {
            let food = provisions::wanted_for(&view.state, wanted);
            let spare = provisions::for_sale(&view.state);
            let brief = if (1..food.0).contains(&spare.0) { format!("only {spare} to be had") } else { String::new() };
            Preview::new(format!("Restock for {}", days(wanted)), brief, food_on_offer(view, food))
        }
        Service::Round => Preview::new(
            "Stand a round",
            "for a rumour",
            "Someone will know of a place nearby. Not all that is said is exact.",
        ),
        Service::Stay(wanted) => {
            let weeks =
                wanted.is_multiple_of(DAYS_A_WEEK).then(|| counted((wanted / DAYS_A_WEEK).into(), "week", "weeks"));
            let about = "The time passes in one step. Wounds heal, and the country goes on without the party.";
            Preview::new(format!("Stay {}", weeks.unwrap_or_else(|| days(wanted))), "for meals", about)
        }
        Service::Pray(ref spell, who) => {
            let spell = content.spells.get(spell);
            let brief = format!("for {}", name_of(view, who));
            Preview::new(spell.map_or("Pray", |spell| &spell.name), brief, spell.map_or("", |spell| &spell.about))
        }
        Service::Silver(id) => {
            let carried = view.bearer_of(id).map(|owner| (format!("{}'s", owner.name), items::item_name(view, id)));
            let (owner, name) = carried.unwrap_or_default();
            Preview::new(
                format!("Silver the {name}"),
                owner,
                "The smith keeps it for a week. It will then bite what only silver can.",
            )
        }
        Service::Train(who, skill) => week_of_training(view, who, skill),
        Service::Guide => Preview::new(
            "Hire a guide",
            "for a week",
            format!(
                "The party cannot be lost with a guide, who goes up to {} hexes from here and does not fight.",
                rules.guide_knows
            ),
        ),
        Service::Mule => Preview::new(
            "Buy a mule",
            "for treasure",
            format!("It carries {} coins' weight, which then slows nobody.", rules.mule_carries.0),
        ),
        Service::Mounts => Preview::new(
            "Buy mounts",
            "for all",
            format!(
                "While all ride, the pace is {} a day, whatever they wear, and the fallen need no bearers.",
                rules.mounted[view.options.pace as usize]
            ),
        ),
        Service::Boat => Preview::new(
            "Buy a boat",
            "",
            "It crosses lakes and seas, comes along by river, and otherwise waits where it was left.",
        ),
        Service::Hire(number) => applicant(view, number),
    };
    if let Ok(price) = services::quote(&view.state, market, service) {
        preview.figures.insert(0, ("Price", price.to_string()));
        preview.brief =
            if preview.brief.is_empty() { price.to_string() } else { format!("{price} · {}", preview.brief) };
    }
    preview
}

fn week_of_training(view: &View, who: ActorId, skill: Skill) -> Preview {
    let about = format!("A week with a trainer for {}.", name_of(view, who));
    let mut preview = Preview::new(skill, "", about);
    if let Some(pupil) = view.state.adventurers().get(who) {
        let TrainingWeek { toward, done, check } =
            training::next_week(pupil.career, skills::odds(pupil, skill, view.content()), skill);
        preview.brief = format!("good week {} of {toward}", done + 1);
        preview.figure("Success", check.chance());
        preview.reasons.push(format!("{toward}-in-6 takes {toward} good weeks, of which there have been {done}."));
    }
    preview
}

fn applicant(view: &View, number: u8) -> Preview {
    let content = view.content();
    let member = hiring::applicant(view.state.scenario, view.at(), view.clock(), number);
    let loyalty = retainers::first_loyalty(&view.state.adventurers(), content).score;
    let pay = [format!("{} a week", content.rules.towns.wage), "food".into(), "half a share of experience".into()];
    let about = format!("A retainer of level 1, for {}. Loyalty {loyalty} is tested when friends fall.", listed(&pay));
    let mut preview = Preview::new(format!("Hire {}", member.name), &content.classes[&member.class].name, about);
    preview.figure("Class", &content.classes[&member.class].name);
    characters::introduce(&mut preview, &member, content);
    if view.supplies.mounts as usize == view.state.adventurers().living_party().count() {
        preview.brief += " · has no mount";
        preview.reasons.push("Until one more mount is bought, the whole party goes at a walking pace.".into());
    }
    preview
}
