//! This module writes a booklet's chapter of dungeons.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    ExportOptions, Subject,
    key::{Block, KeyWriter, dungeon_anchor, fact, heading},
    plan::Level,
    powers, printed_plans,
};
use crate::{
    content::{Content, Creature, Gold, Id},
    english::{capitalised, fill},
    game::KnownRoom,
    region::{Dungeon, HexNumber, Room, RoomNumber, Site},
};

const PLAN_LEGEND: &str = "The crosses are ten feet apart, and a sun is a way out. A black door is stuck, a padlock is a \
    lock that can be picked or forced like a stuck door, and an S is secret. A black disc is an empty pit ten feet deep, in \
    plain sight, a blue one is a knee-deep pool, and a red one is a trap. Those who hear a fight in the next room come in \
    1d4 rounds. What a hex's own entry gives is above ground.";
const REWARD_A_LEVEL: Gold = Gold(100);

/// It deals out our lines, and never the same one twice.
#[derive(Default)]
struct Unsaid<'c>(BTreeSet<&'c str>);

impl<'c> Unsaid<'c> {
    fn is_new(&mut self, line: &'c str) -> bool {
        self.0.insert(line)
    }

    /// The seed decides where in the list it starts to look.
    fn line(&mut self, lines: &'c [String], seed: u64) -> Option<&'c str> {
        let skipped = seed as usize % lines.len().max(1);
        lines.iter().cycle().skip(skipped).take(lines.len()).map(String::as_str).find(|line| self.is_new(line))
    }
}

fn is_rolled(site: &Site) -> bool {
    site.dungeon.as_ref().is_some_and(|own| own.rooms.is_empty())
}

/// Gives who is in a room, and how many if that is fixed.
fn occupants<'a>(room: &'a Room, site: &'a Site, content: &Content) -> Option<(&'a Id<Creature>, u8)> {
    let masters = site.lair.as_ref().filter(|_| room.heart).map(|id| (id, content.creatures[id].most));
    masters.or(room.dwellers.as_ref().map(|(id, count)| (id, *count)))
}

/// Half of any room's dwellers may be met away from it.
fn wanderers(site: &Site, plan: &Dungeon, content: &Content) -> Option<Block> {
    let masters = site.lair.iter().map(|id| (content.creatures[id].follower.as_ref().unwrap_or(id), 4));
    let dwellers = plan.rooms.values().filter_map(|room| room.dwellers.as_ref()).map(|(id, count)| (id, *count));
    let groups: BTreeMap<_, _> = masters.chain(dwellers).collect();
    let groups: Vec<_> =
        groups.into_iter().map(|(id, count)| content.creatures[id].group_of(count.div_ceil(2), content)).collect();
    let rows: Vec<_> = groups.iter().zip(1..).map(|(group, face)| format!("[{face}] {group}")).collect();
    match &groups[..] {
        [] => None,
        [only] => Some(fact("Wanderers", capitalised(only) + ".")),
        _ => Some(fact(format!("Wanderers, d{}", rows.len()), rows.join(", ") + ".")),
    }
}

/// Sets two of a dungeon's groups against each other. One that can talk has something to offer the party.
fn going_on<'c>(
    at: HexNumber,
    site: &Site,
    plan: &Dungeon,
    content: &'c Content,
    unsaid: &mut Unsaid<'c>,
) -> Option<Block> {
    let groups = plan.rooms.iter().filter_map(|(&number, room)| Some((number, occupants(room, site, content)?)));
    let groups: Vec<_> = groups.map(|(number, (id, count))| (number, id, &content.creatures[id], count)).collect();
    let talkers = groups.iter().find(|&&(_, _, kind, count)| count > 2 && kind.speaks());
    let them = talkers.or(groups.first())?;
    let people_of = |id: &Id<Creature>| content.creatures[id].follower.clone().unwrap_or(id.clone());
    let others = groups.iter().find(|other| people_of(other.1) != people_of(them.1))?;
    let words = &content.particulars;
    let seed = at.as_seed() % 97;
    let line = talkers.and_then(|_| unsaid.line(&words.dealings, seed)).or_else(|| unsaid.line(&words.feuds, seed))?;
    let [them, others_named] = [them, others].map(|&(number, _, kind, count): &(RoomNumber, _, &Creature, u8)| {
        format!("{} (room {number})", kind.called_as_a_group(count))
    });
    let person = content.names.iter().cycle().nth(seed as usize)?;
    let gold = REWARD_A_LEVEL * u32::from(plan.rooms[&others.0].level);
    let text = fill(line, &["them", "others", "person", "gold"], &[&them, &others_named, person, &gold]);
    Some(fact("Going on", text))
}

/// Leaves a rolled room only the sentences and the puzzle that no other has had. If nothing is left, it has a new detail.
fn tell_afresh<'c>(room: &mut Room, site: &Site, content: &'c Content, unsaid: &mut Unsaid<'c>) {
    let (own, others): (Vec<_>, Vec<_>) = content.dungeons.values().partition(|kind| kind.sites.contains(&site.kind));
    let mut plain_rooms = own.iter().chain(&others).flat_map(|kind| &kind.rooms);
    if let Some(id) = &room.chamber {
        if !unsaid.is_new(&content.chambers[id].scene.text)
            && let Some((name, text)) = plain_rooms.find(|(_, text)| unsaid.is_new(text))
        {
            (room.chamber, room.name, room.text) = (None, name.clone(), text.clone());
        }
        return;
    }
    let looks = own.iter().flat_map(|kind| kind.entrances.iter().chain(&kind.hearts).chain(&kind.rooms));
    let mut details = own.iter().chain(&others).flat_map(|kind| kind.dressing.iter()).map(String::as_str);
    let Some(look) = looks.map(|(_, text)| text.as_str()).find(|text| room.text.starts_with(text)) else { return };
    let detail = details.clone().find(|detail| room.text.ends_with(detail));
    let mut parts: Vec<_> = [look].into_iter().chain(detail).filter(|text| unsaid.is_new(text)).collect();
    if parts.is_empty() {
        parts.extend(details.find(|text| unsaid.is_new(text)));
    }
    room.text = parts.join(" ");
}

fn room_heading(number: RoomNumber, plan: &Dungeon) -> Block {
    let room = &plan.rooms[&number];
    let size = plan.picture.is_none().then(|| format!("{} by {} feet.", room.size[0], room.size[1]));
    let stairs =
        room.doors.iter().filter(|(to, _)| plan.rooms[to].level != room.level).map(|(to, kind)| {
            format!("{} {} to {to}.", capitalised(&kind.to_string()), room.heading_to(&plan.rooms[to]))
        });
    fact(format!("{number}. {}", capitalised(&room.name)), size.into_iter().chain(stairs).collect::<Vec<_>>().join(" "))
}

pub fn blocks(subject: &Subject, edition: &ExportOptions) -> Vec<Block> {
    let Subject { region, content, .. } = subject;
    let writer = KeyWriter { region, content, for_players: false };
    let keys = region.keys.iter().filter(|&(&at, _)| edition.covers(at));
    let sites = keys.flat_map(|(&at, key)| key.sites.iter().map(move |site| (at, site)));
    let dungeons: Vec<_> = sites.filter_map(|(at, site)| Some((at, site, writer.plan_of(at, site)?))).collect();
    let (mut blocks, mut unsaid) = (Vec::new(), Unsaid::default());
    if dungeons.iter().any(|(.., plan)| plan.picture.is_none()) {
        blocks.push(fact("The plans", PLAN_LEGEND));
    }
    for (at, site, mut plan) in dungeons {
        blocks
            .push(heading(dungeon_anchor(at, site), format!("Under {}", region.site_display_name(at, site, content))));
        blocks.push(Block::Plain(format!("In {at}. {}", plan.about.as_deref().unwrap_or_default())));
        if is_rolled(site) {
            plan.rooms.values_mut().for_each(|room| tell_afresh(room, site, content, &mut unsaid));
            blocks.extend(going_on(at, site, &plan, content, &mut unsaid));
        }
        blocks.extend(wanderers(site, &plan, content));
        blocks.extend(printed_plans::of_picture(&plan, edition).map(|plan| Block::Plan(plan.into())));
        let rooms = KnownRoom::all(&plan, site.lair.as_ref().map(|id| &content.creatures[id]), content);
        for depth in rooms.iter().map(|room| room.level).collect::<BTreeSet<_>>() {
            if plan.picture.is_none() {
                let level = Level { rooms: rooms.iter().filter(|room| room.level == depth).collect(), content };
                blocks.push(Block::Plan(printed_plans::of_level(&level, edition).into()));
                blocks.push(Block::Plain(format!("Level {depth}.")));
            }
            for (&number, room) in plan.rooms.iter().filter(|(_, room)| room.level == depth) {
                let habits = occupants(room, site, content).and_then(|(id, _)| content.habits_of(id));
                let doing = habits.filter(|_| is_rolled(site)).and_then(|habits| unsaid.line(&habits.indoors, 0));
                blocks.push(room_heading(number, &plan));
                blocks.extend(writer.room(at, site, room, doing));
                blocks.extend(room.heart.then(|| powers::captain_at(at, subject)).into_iter().flatten());
            }
        }
    }
    blocks
}
