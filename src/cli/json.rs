//! The objects of `play --json`. Scripts rely on these fields: add to them, and never take away.

use serde_json::{Value, json};

use super::{play::Reply, terminal::META_COMMANDS};
use crate::game::{Actor, FREE_FORMS, KnownDoor, KnownLead, Side, Thing, View};

pub fn reply(view: &View, reply: &Reply) -> String {
    let (events, error) = match reply {
        Reply::Played(told) | Reply::Began(told) => (json!(told), None),
        Reply::Refused(cause) => (json!([]), Some(cause)),
        Reply::Shown(text) | Reply::GoneBack(text) => (json!([{"kind": "info", "text": text}]), None),
    };
    let choices = view
        .choices()
        .into_iter()
        .map(|command| json!({"command": command.to_string(), "label": view.preview(&command).label()}));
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

fn conditions(actor: &Actor) -> Vec<String> {
    actor.influences().map(|condition| condition.to_string()).collect()
}

fn things(view: &View, things: &[Thing]) -> Value {
    let each = things.iter().map(|thing| {
        let errands = view.errands_for(thing).into_iter().filter(|errand| view.check(errand).is_ok());
        json!({
            "id": thing.id,
            "name": view.thing_name(thing),
            "known": view.known_item(thing.id).is_some(),
            "equipped": thing.place.is_some(),
            "commands": errands.map(|errand| errand.to_string()).collect::<Value>(),
        })
    });
    each.collect()
}

fn character(view: &View, actor: &Actor) -> Value {
    json!({ "id": actor.id,
        "name": actor.name,
        "hp": actor.hit_points.now,
        "max_hp": actor.hit_points.most,
        "status": actor.status().to_string(),
        "retainer": actor.loyalty().is_some(), "ac": actor.armour_class(), "shield": actor.has_shield(),
        "class": actor.sheet.map(|sheet| &sheet.career.class),
        "level": actor.sheet.map(|sheet| sheet.career.level),
        "xp": actor.sheet.map(|sheet| sheet.career.xp),
        "spells": actor.sheet.iter().flat_map(|sheet| sheet.slots.ready()).collect::<Vec<_>>(),
        "slots": actor.sheet.iter().flat_map(|sheet| sheet.slots.iter()).collect::<Vec<_>>(),
        "conditions": conditions(actor),
        "gear": things(view, actor.things()),
        "at": actor.position,
    })
}

fn battlefield(view: &View) -> Option<Value> {
    let battle = view.battle()?;
    let foes = view.company.side(Side::Foes).map(|foe| {
        json!({"id": foe.id, "name": foe.name, "status": foe.status().to_string(), "ac": foe.armour_class(), "at": foe.position, "conditions": conditions(foe)})
    });
    let tiles = battle.field().tiles.iter().map(|(at, tile)| json!({"at": at, "kind": tile.to_string(), "fitting": battle.field().fittings.get(at).map(ToString::to_string)}));
    let moves = view.acting().map(|actor| battle.moves(actor)).unwrap_or_default();
    let reachable = moves.iter().filter(|&(_, steps)| steps > 0);
    Some(json!({
        "round": battle.round(),
        "acting": view.acting().map(|actor| actor.id),
        "foes": foes.collect::<Value>(),
        "tiles": tiles.collect::<Value>(),
        "reachable": reachable.map(|(at, _)| at).collect::<Vec<_>>(),
    }))
}

fn dungeon(view: &View) -> Option<Value> {
    let depths = view.depths()?;
    let door = |door: &KnownDoor| json!({"to": door.to, "kind": door.kind.to_string(), "heading": door.heading.to_string(), "open": door.passable, "wedged": door.wedge.map(|wedge| wedge.to_string()), "explored": door.explored});
    let rooms = depths.rooms.iter().map(|room| {
        json!({"number": room.number, "level": room.level, "name": room.name, "mapped": room.mapped, "exit": room.exit.is_some(), "doors": room.doors.iter().map(door).collect::<Value>()})
    });
    let conditions = depths
        .prospect
        .precautions
        .iter()
        .map(|each| json!({"name": each.name, "met": each.wanting.is_none(), "advice": each.wanting}));
    Some(json!({
        "name": depths.name,
        "room": depths.here,
        "level": depths.level,
        "lit": depths.light.is_ok(),
        "rooms": rooms.collect::<Value>(),
        "retreat": {"in_six": depths.prospect.odds(), "route": depths.prospect.route, "conditions": conditions.collect::<Value>()},
    }))
}

fn lead_json(view: &View, lead: &KnownLead) -> Value {
    json!({
        "hex": lead.to,
        "text": lead.text,
        "kind": lead.kind.to_string(),
        "direction": (lead.to != view.at()).then(|| view.layout().bearing(view.at(), lead.to).short()),
        "distance": view.layout().distance(view.at(), lead.to),
        "danger": lead.danger.to_string(),
    })
}

pub fn state_json(view: &View) -> Value {
    let (at, supplies) = (view.at(), view.supplies);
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
        "lost": view.journey().lost,
        "over": view.is_over(),
        "exhausted": view.fatigue().exhausted,
        "weather": view.weather().name,
        "miles_left": view.miles_left(),
        "supplies": {"rations": supplies.food, "gold": supplies.gold, "kit_uses": supplies.dressings,  "arrows": supplies.arrows, "torches": supplies.torches, "oil": supplies.oil, "spikes": supplies.spikes, "mules": supplies.mules, "mounts": supplies.mounts},
        "party": view.company.party().map(|actor| character(view, actor)).collect::<Value>(),
        "marching_order": view.company.in_file().iter().map(|actor| actor.id).collect::<Vec<_>>(),
        "ground": things(view, view.ground()),
        "market": view.stalls().iter().map(ToString::to_string).collect::<Value>(),
        "neighbours": neighbours.collect::<Value>(),
        "leads": view.leads().iter().map(|lead| lead_json(view, lead)).collect::<Value>(),
        "closing": view.closing().map(|closing| closing.to_string()),
        "danger": view.danger(at).to_string(),
        "in_settlement": view.is_in_town(),
        "services": view.services().into_iter().chain(view.company.able_party().flat_map(|pupil| view.lessons_for(pupil.id))).filter(|service| view.check(service).is_ok()).map(|service| service.to_string()).collect::<Value>(), "scene": view.scene().map(|open| json!({"title": open.title, "text": open.scene.text, "pressing": open.pressing})),
        "notes": view.notes().map(|(hex, text)| json!({"hex": hex, "text": text})).collect::<Value>(),
        "boat": view.journey().boat,
        "encounter": view.met().map(|met| {
            json!({"creature": met.kind.name, "count": met.count, "yards": met.yards / if view.is_below() { 3 } else { 1 }, "mood": met.mood.map(|mood| mood.to_string())})
        }),
        "dungeon": dungeon(view), "battlefield": battlefield(view),
    })
}
