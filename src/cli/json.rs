//! This module builds the objects that `play --json` prints. Scripts rely on the fields, so a field may be added but
//! never removed.

use serde_json::{Value, json};

use super::{play::Reply, terminal::META_COMMANDS};
use crate::game::{FREE_FORMS, KnownActor, KnownDoor, SeenItem, Side, SpellSlot, View, describe, describe::LeadText};

pub fn reply(view: &View, reply: &Reply) -> String {
    let (events, error) = match reply {
        Reply::Played(told) | Reply::Began(told) => (json!(told), None),
        Reply::Refused(cause) => (json!([]), Some(cause)),
        Reply::Shown(text) | Reply::GoneBack(text) => (json!([{"kind": "info", "text": text}]), None),
    };
    let choices = view
        .choices()
        .into_iter()
        .map(|command| json!({"command": command.to_string(), "label": describe::preview(view, &command).label()}));
    let others = FREE_FORMS.iter().chain(&META_COMMANDS).map(|(usage, label)| json!({"usage": usage, "label": label}));
    let reply = json!({
        "events": events,
        "error": error,
        "state": state_json(view),
        "choices": choices.collect::<Value>(),
        "other_commands": others.collect::<Value>(),
    });
    reply.to_string()
}

fn conditions(actor: &KnownActor) -> Vec<String> {
    actor.conditions.iter().map(|condition| condition.to_string()).collect()
}

fn things(view: &View, things: impl Iterator<Item = SeenItem>) -> Value {
    let each = things.map(|thing| {
        let errands = view.item_commands(thing.id).into_iter().filter(|errand| view.check(errand).is_ok());
        json!({
            "id": thing.id,
            "name": describe::item_name(view, thing.id),
            "known": view.known_item(thing.id).is_some(),
            "equipped": thing.slot.is_some(),
            "commands": errands.map(|errand| errand.to_string()).collect::<Value>(),
        })
    });
    each.collect()
}

fn slot(slot: &SpellSlot) -> Value {
    json!({"spell": slot.spell, "spent": slot.spent, "next": slot.next})
}

fn character(view: &View, actor: &KnownActor) -> Value {
    json!({ "id": actor.id,
        "name": actor.name,
        "person": view.persona(actor.id).map(|person| json!({
            "pronouns": person.pronouns.to_string(),
            "background": person.background.name(view.content()),
            "traits": person.traits.each_ref().map(|held| held.name(view.content())),
            "want": person.want.as_ref().map(|want| &view.content().qualities[want].name),
            "marks": person.marks.iter().map(|mark| person.fill(&mark.kind, &view.content().qualities[&mark.kind].name)).collect::<Value>(),
            "ties": describe::ties(view, person).into_iter().map(|tie| tie.name).collect::<Value>(),
        })),
        "hp": actor.health.hit_points.now,
        "max_hp": actor.health.hit_points.most,
        "status": actor.status().to_string(),
        "retainer": actor.id.is_retainer(), "ac": actor.armour_class(), "shield": actor.has_shield(),
        "class": actor.sheet.map(|sheet| &sheet.career.class),
        "level": actor.sheet.map(|sheet| sheet.career.level),
        "xp": actor.sheet.map(|sheet| sheet.career.xp),
        "spells": actor.sheet.iter().flat_map(|sheet| sheet.slots.ready()).collect::<Vec<_>>(),
        "slots": actor.sheet.iter().flat_map(|sheet| sheet.slots.iter()).map(slot).collect::<Value>(),
        "conditions": conditions(actor),
        "gear": things(view, actor.items()),
        "at": actor.state.position,
    })
}

fn battlefield(view: &View) -> Option<Value> {
    let battle = view.fight()?;
    let foes = view.actors.side(Side::Foes).map(|foe| {
        json!({"id": foe.id, "name": foe.name, "status": foe.status().to_string(), "ac": foe.armour_class(), "at": foe.state.position, "conditions": conditions(foe), "intent": battle.intent_of(foe.id).map(|intent| describe::staging::intent(view, &intent).1)})
    });
    let tiles = battle.field().tiles.iter().map(|(at, tile)| json!({"at": at, "kind": tile.to_string(), "fitting": battle.field().fittings.get(at).map(ToString::to_string)}));
    let moves = view.acting().map(|actor| battle.moves(actor.id)).unwrap_or_default();
    let reachable = moves.iter().filter(|&(_, steps)| steps > 0);
    Some(json!({
        "round": battle.round(),
        "acting": view.acting().map(|actor| actor.id),
        "foes": foes.collect::<Value>(),
        "tiles": tiles.collect::<Value>(),
        "layout": battle.field().layout,
        "stake": battle.stake().map(|stake| json!({"at": stake.at, "state": stake.state.to_string(), "text": describe::staging::stake(view, &battle)})),
        "hiding_places": battle.hiding_places(),
        "reachable": reachable.map(|(at, _)| at).collect::<Vec<_>>(),
    }))
}

fn dungeon(view: &View) -> Option<Value> {
    let depths = view.dungeon()?;
    let door = |door: &KnownDoor| json!({"to": door.to, "kind": door.kind.to_string(), "heading": door.heading.to_string(), "open": door.passable, "wedged": door.wedge.map(|wedge| wedge.to_string()), "explored": door.explored});
    let rooms = depths.rooms.iter().map(|room| {
        json!({"number": room.number, "level": room.level, "name": room.name, "mapped": room.mapped, "exit": room.exit.is_some(), "doors": room.doors.iter().map(door).collect::<Value>()})
    });
    let retreat = view.retreat_odds()?;
    let conditions = retreat.precautions.iter().map(|(precaution, shortfall)| {
        json!({"name": precaution.to_string(), "met": shortfall.is_none(), "advice": shortfall.as_ref().map(ToString::to_string)})
    });
    Some(json!({
        "name": describe::dungeon_name(view),
        "room": depths.here,
        "level": depths.level,
        "lit": depths.light.is_ok(),
        "rooms": rooms.collect::<Value>(),
        "retreat": {"in_six": retreat.odds(), "route": retreat.route, "conditions": conditions.collect::<Value>()},
    }))
}

fn lead_json(view: &View, lead: &LeadText) -> Value {
    json!({
        "hex": lead.to,
        "radius": lead.area.as_ref().map_or(0, |area| area.radius),
        "where": describe::whereabouts(view, lead),
        "possible": lead.area.as_ref().map_or(vec![lead.to], |area| view.possible_hexes(area).collect()),
        "text": lead.text,
        "kind": lead.kind.to_string(),
        "direction": (lead.to != view.at()).then(|| view.layout().bearing(view.at(), lead.to).short()),
        "distance": view.layout().distance(view.at(), lead.to),
        "danger": lead.danger.to_string(),
    })
}

fn threat(view: &View) -> Option<Value> {
    let (name, _) = describe::clues(view)?;
    let next = view.coming_stage().map(|stage| json!({"stage": stage.number, "of": stage.out_of, "title": stage.title, "days": stage.days_left, "hex": stage.at}));
    let last_fight = describe::last_fight(view).zip(view.last_fight_odds()).map(|((whole, strands), odds)| {
        let strands =
            strands.iter().map(|(strand, is_done)| json!({"name": strand.name, "done": is_done, "text": strand.why}));
        json!({"prospects": whole.value, "strength_percent": odds.total, "strands": strands.collect::<Value>()})
    });
    let outposts: Vec<_> = view.outposts().map(|(hex, _)| hex).collect();
    Some(json!({"name": name, "next": next, "last_fight": last_fight, "outposts": outposts}))
}

pub fn state_json(view: &View) -> Value {
    let at = view.at();
    let supplies = view.supplies;
    let neighbours = view.layout().neighbours(at).into_iter().filter(|&hex| view.is_on_map(hex)).map(|hex| {
        let known = view.hex(hex);
        json!({
            "direction": view.layout().bearing(at, hex).short(),
            "hex": hex,
            "terrain": known.as_ref().map(|known| known.terrain),
            "name": known.and_then(|known| known.name),
        })
    });
    json!({
        "mode": view.mode().to_string(),
        "day": view.clock().day(),
        "hour": view.clock().hour(),
        "time": view.clock().to_string(),
        "hex": at,
        "terrain": view.known_terrain(at).map(|(_, terrain)| terrain),
        "name": view.hex(at).and_then(|here| here.name),
        "lost": view.is_lost(),
        "over": view.is_over(),
        "exhausted": view.fatigue().exhausted,
        "weather": view.weather().name,
        "miles_left": view.miles_left(),
        "supplies": {"rations": supplies.food, "gold": supplies.gold, "kit_uses": supplies.dressings,  "arrows": supplies.arrows, "torches": supplies.torches, "oil": supplies.oil, "spikes": supplies.spikes, "mules": supplies.mules, "mounts": supplies.mounts},
        "party": view.actors.party().map(|actor| character(view, actor)).collect::<Value>(),
        "marching_order": view.actors.in_marching_order().iter().map(|actor| actor.id).collect::<Vec<_>>(),
        "ground": things(view, view.ground()),
        "market": view.stalls().iter().map(ToString::to_string).collect::<Value>(),
        "neighbours": neighbours.collect::<Value>(),
        "leads": describe::leads(view).iter().map(|lead| lead_json(view, lead)).collect::<Value>(),
        "threat": threat(view),
        "works": view.works().map(|(hex, work)| json!({"hex": hex, "work": work.to_string()})).collect::<Value>(),
        "closing": view.closing().map(|closing| closing.to_string()),
        "danger": view.danger(at).to_string(),
        "in_settlement": view.is_in_town(),
        "services": view.services().into_iter().chain(view.actors.able_party().flat_map(|pupil| view.training_for(pupil.id))).filter(|service| view.check(service).is_ok()).map(|service| service.to_string()).collect::<Value>(), "scene": describe::scene(view).map(|open| json!({"title": open.title, "text": open.text, "pressing": open.pressing, "follows": open.follows})),
        "key": view.opened_key(),
        "notes": view.notes().map(|(hex, text)| json!({"hex": hex, "text": text})).collect::<Value>(),
        "boat": view.boat(),
        "encounter": view.encounter().map(|met| {
            json!({"creature": met.kind.name, "count": met.count, "group": met.group, "yards": met.distance / if view.is_below() { 3 } else { 1 }, "mood": met.mood.map(|mood| mood.to_string())})
        }),
        "dungeon": dungeon(view), "battlefield": battlefield(view),
    })
}
