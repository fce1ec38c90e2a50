//! This module stocks a dungeon's rooms. Deeper levels have more treasure and stronger monsters.

use std::collections::BTreeMap;

use super::{lay_out_rooms::lay_out_rooms, stocker::may_lair};
use crate::{
    content::{Content, Creature, Danger, DoorKind, DungeonKind, Gold, Id, WeaponMaterial},
    dice::{Advantage, Dice, Modifier, Stream},
    region::{Dungeon, HexNumber, Hoard, Region, Room, RoomNumber, Site},
};

/// These are the facts that decide which creatures are met in a dungeon.
#[derive(Clone, Copy)]
pub struct Habitat<'c> {
    pub at: HexNumber,
    pub kind: &'c DungeonKind,
    /// This is the creature that lairs in the site.
    pub masters: Option<&'c Id<Creature>>,
    pub danger: Danger,
    pub content: &'c Content,
}

impl<'c> Habitat<'c> {
    pub fn of(at: HexNumber, site: &'c Site, region: &Region, content: &'c Content) -> Option<Self> {
        // There is only one of the threat, so the rest of its lair has its minions.
        let threat = region.threat.as_ref().filter(|threat| threat.lair == at);
        let minions = threat.and_then(|threat| content.threats.get(&threat.kind)?.minions.as_ref());
        Some(Self {
            at,
            kind: &content.dungeons[&site.dungeon.as_ref()?.kind],
            masters: minions.or(site.lair.as_ref()),
            danger: region.danger(at, content),
            content,
        })
    }

    /// Rolls a group of creatures for a level. Half of all groups are the lair's creatures or their followers, if those
    /// suit the level. Each level down counts as one more danger band.
    pub fn group(self, level: u8, die: &mut dyn FnMut(u32) -> u32) -> Option<(Id<Creature>, u8)> {
        let content = self.content;
        let rules = &self.content.rules;
        let danger = self.danger.shifted(isize::from(level) - 1);
        let strength = rules.band(danger).wandering;
        let fits = |id: &&Id<Creature>| {
            let creature = &content.creatures[*id];
            !creature.is_too_strong(strength, rules)
                && may_lair(creature, danger, rules)
                && (creature.harmed_by == WeaponMaterial::Ordinary || level > 1)
        };
        let is_worthy = |id: &&Id<Creature>| {
            3 * content.creatures[*id].max_group_threat(content) >= 2 * rules.half_hit_dice(strength.0.into())
        };
        let kin = self
            .masters
            .map(|masters| content.creatures[masters].follower.as_ref().unwrap_or(masters))
            .filter(fits)
            .filter(|_| die(2) == 1);
        let tickets: Vec<_> = self
            .kind
            .dwellers
            .iter()
            .filter(fits)
            .flat_map(|id| std::iter::repeat_n(id, if is_worthy(&id) { 5 } else { 1 }))
            .collect();
        let id = kin.or_else(|| tickets.get(die(tickets.len().max(1) as u32) as usize - 1).copied())?;
        Some((id.clone(), content.creatures[id].group_size(strength, content, die)))
    }

    fn hoard(self, room: &Room, dice: &mut Dice) -> Hoard {
        let rules = &self.content.rules.dungeons;
        let riches = self.content.rules.band(self.danger).riches;
        let gold = Gold(dice.roll(rules.hoard_gold, Modifier(0), Advantage::NONE).total().max(0).cast_unsigned())
            * u32::from(room.level)
            * riches.into();
        let treasure = if room.heart || room.level >= 3 { &rules.deep_hoard } else { &rules.hoard };
        let hidden = !room.heart && room.dwellers.is_none() && dice.die(2) == 1;
        Hoard {
            coffer: dice.pick(&self.kind.coffers).cloned(),
            hidden,
            gold,
            treasure: Some(treasure.clone()),
            items: Vec::new(),
        }
    }
}

/// Cycles through the items in a shuffled order, so that none repeats until all have been used.
fn deck<T: Clone>(cards: impl IntoIterator<Item = T>, dice: &mut Dice) -> std::iter::Cycle<std::vec::IntoIter<T>> {
    let mut cards: Vec<_> = cards.into_iter().collect();
    dice.shuffle(&mut cards);
    cards.into_iter().cycle()
}

/// Numbers the secret rooms last, because a gap in the numbers of the rooms that the party has seen would reveal one.
fn number_secret_rooms_last(mut plan: Dungeon) -> Dungeon {
    let Some(entrance) = plan.entrance() else { return plan };
    let open = plan.spread(entrance, |from, to| plan.rooms[&from].doors[&to] != DoorKind::Secret);
    let mut order: Vec<_> = plan.rooms.keys().copied().collect();
    order.sort_by_key(|&number| open.iter().all(|step| step.0 != number));
    let numbers: BTreeMap<_, _> = order.into_iter().zip((1..).map(RoomNumber)).collect();
    let renumbered = std::mem::take(&mut plan.rooms).into_iter().map(|(number, mut room)| {
        room.doors = room.doors.into_iter().map(|(to, door)| (numbers[&to], door)).collect();
        (numbers[&number], room)
    });
    Dungeon { rooms: renumbered.collect(), ..plan }
}

/// Returns the complete dungeon. Written rooms are used if there are any. Otherwise the rooms are generated from the
/// dungeon's seed, or from its hex number if it has no seed.
pub fn build_dungeon(dungeon: &Dungeon, habitat: Habitat) -> Dungeon {
    if !dungeon.rooms.is_empty() {
        return dungeon.clone().completed();
    }
    let Habitat { kind, content, .. } = habitat;
    let dice = &mut Dice::new(dungeon.seed.map_or(habitat.at.as_seed(), u64::from), Stream::Generation(0));
    let rooms = lay_out_rooms(kind, dungeon.levels.unwrap_or(1), dungeon.size.unwrap_or(kind.most_rooms.min(8)), dice);
    let about = dungeon.about.clone().or(dice.pick(&kind.histories).cloned());
    let mut plan = Dungeon { rooms, about, ..dungeon.clone() }.completed();
    let suits = |kinds: &[Id<DungeonKind>]| kinds.is_empty() || kinds.contains(&dungeon.kind);
    let [mut entrances, mut hearts, mut looks] =
        [&kind.entrances, &kind.hearts, &kind.rooms].map(|looks| deck(looks, dice));
    let mut dressing = deck(kind.dressing.iter(), dice);
    let mut traps = deck(content.traps.iter().filter(|(_, trap)| suits(&trap.kinds)), dice);
    let chambers: Vec<_> = content.chambers.iter().filter(|(_, chamber)| suits(&chamber.kinds)).collect();
    let mut chambers = deck(chambers.iter(), dice).take(chambers.len());
    for room in plan.rooms.values_mut() {
        let look = if room.heart {
            hearts.next()
        } else if room.exit {
            entrances.next()
        } else {
            looks.next()
        };
        (room.name, room.text) = look.cloned().unwrap_or_default();
        let is_a_vault = room.doors.values().all(|&door| door == DoorKind::Secret);
        let roll = if room.exit || room.heart { 0 } else { dice.die(12) };
        let level = room.level;
        let mut trap = |on_treasure| {
            traps
                .by_ref()
                .take(content.traps.len())
                .find(|(_, trap)| trap.on_treasure == on_treasure && trap.from_level <= level)
                .map(|(id, _)| id.clone())
        };
        match roll {
            0 if room.heart && habitat.masters.is_none() => {
                room.dwellers = habitat.group(level + 1, &mut |sides| dice.die(sides))
            }
            1..=4 if !is_a_vault => room.dwellers = habitat.group(level, &mut |sides| dice.die(sides)),
            5 | 6 => room.trap = trap(false),
            7 | 8 if let Some((id, chamber)) = chambers.next() => {
                (room.chamber, room.name, room.text) = (Some((*id).clone()), chamber.name.clone(), String::new())
            }
            _ => {}
        }
        let odds = match () {
            () if room.heart => 6 * u32::from(habitat.masters.is_none()),
            () if is_a_vault => 6,
            () if room.exit => 0,
            () if room.dwellers.is_some() => 3,
            () => 2,
        };
        if dice.die(6) <= odds {
            room.hoard = Some(habitat.hoard(room, dice));
            room.trap = room
                .trap
                .take()
                .or_else(|| (dice.die(3) == 1 && room.hoard.iter().all(|hoard| !hoard.hidden)).then(|| trap(true))?);
        }
        if room.chamber.is_none() && dice.die(6) <= if room.trap.is_some() { 1 } else { 4 } {
            room.text = [room.text.as_str()]
                .into_iter()
                .chain(dressing.next().map(String::as_str))
                .collect::<Vec<_>>()
                .join(" ");
        }
    }
    number_secret_rooms_last(plan)
}
