//! The bot explores a dungeon room by room, and finds its way out again.

use super::{Bot, allowed, first_allowed};
use crate::{
    dice::InSix,
    game::{Command, DungeonAction, KnownDungeon, KnownRoom, Task, View},
    region::RoomNumber,
};

const TRIES_AT_A_DOOR: usize = 4;
/// When the party is carrying someone, the bot prefers a retreat at these odds or better to a long walk out.
const FAIR_RETREAT: InSix = InSix(5);

impl Bot {
    pub(super) fn choose_in_dungeon(&mut self, view: &View) -> Option<Command> {
        let dungeon = view.dungeon()?;
        let here = dungeon.room(dungeon.here)?;
        let is_spent = self.is_unfit_for_a_dungeon(view) || self.avoids(view.at(), view);
        let onward =
            (!is_spent).then(|| self.search_and_loot(view, here).or_else(|| self.go_deeper(view, &dungeon))).flatten();
        onward.or_else(|| self.leave_dungeon(view, &dungeon))
    }

    pub(super) fn is_unfit_for_a_dungeon(&self, view: &View) -> bool {
        self.needs_healing(view)
            || view.actors.seats().any(|seat| seat.health.is_gone())
            || view.fatigue().exhausted
            || view.supplies.torches == 0
    }

    fn search_and_loot(&mut self, view: &View, here: &KnownRoom) -> Option<Command> {
        let searches = usize::from(self.limits.is_thorough || here.coffer.is_some());
        let jobs = [
            (Command::Raid, 1),
            (Command::Task(Task::Search), searches),
            (Command::Dungeon(DungeonAction::Disarm), 2),
            (Command::Dungeon(DungeonAction::Loot), 2),
        ];
        jobs.into_iter().find_map(|(job, most)| self.attempt(view, job, most))
    }

    fn has_given_up_on(&self, room: RoomNumber, command: &Command, most: usize) -> bool {
        self.tried.iter().filter(|earlier| earlier.0 == Some(room) && earlier.1 == *command).count() >= most
    }

    fn go_deeper(&mut self, view: &View, dungeon: &KnownDungeon) -> Option<Command> {
        let has_more = |room: &&KnownRoom| {
            room.dwellers.is_some() && !self.has_given_up_on(room.number, &Command::Raid, 1)
                || room.doors.iter().any(|door| {
                    !door.explored
                        && !self.has_given_up_on(
                            room.number,
                            &Command::Dungeon(if door.passable {
                                DungeonAction::Go(door.to)
                            } else {
                                DungeonAction::Force(door.to)
                            }),
                            TRIES_AT_A_DOOR,
                        )
                })
        };
        let ways = dungeon.rooms.iter().filter(has_more).filter_map(|room| view.way_to_room(room.number));
        match ways.min_by_key(Vec::len).as_deref() {
            Some(&[_, next, ..]) => self.attempt(view, Command::Dungeon(DungeonAction::Go(next)), 8 * TRIES_AT_A_DOOR),
            Some(_) => dungeon.room(dungeon.here)?.doors.iter().filter(|door| !door.explored).find_map(|door| {
                [DungeonAction::Go(door.to), DungeonAction::Pick(door.to), DungeonAction::Force(door.to)]
                    .into_iter()
                    .find_map(|work| self.attempt(view, Command::Dungeon(work), TRIES_AT_A_DOOR))
            }),
            // The hex still has a lair, so the bot searches for a secret door that leads to it.
            None if view.hex(view.at())?.sites.iter().any(|site| site.lair.is_some()) => {
                self.attempt(view, Command::Task(Task::Search), TRIES_AT_A_DOOR).or_else(|| {
                    let unsearched = dungeon.rooms.iter().filter(|room| {
                        room.number != dungeon.here
                            && !room.searched
                            && !self.has_given_up_on(room.number, &Command::Task(Task::Search), TRIES_AT_A_DOOR)
                    });
                    let next =
                        *unsearched.filter_map(|room| view.way_to_room(room.number)).min_by_key(Vec::len)?.get(1)?;
                    self.attempt(view, Command::Dungeon(DungeonAction::Go(next)), 8 * TRIES_AT_A_DOOR)
                })
            }
            None => None,
        }
    }

    fn leave_dungeon(&mut self, view: &View, dungeon: &KnownDungeon) -> Option<Command> {
        let retreat = view.retreat_odds()?;
        let route = &retreat.route;
        let is_carrying = view.actors.fallen().next().is_some();
        let is_barred =
            route.iter().skip(1).filter_map(|&number| dungeon.room(number)).any(|room| room.dwellers.is_some());
        let would_retreat = is_carrying && (is_barred || route.len() > 3 && retreat.odds() >= FAIR_RETREAT);
        let walk = route
            .get(1)
            .filter(|_| !would_retreat)
            .and_then(|&next| self.attempt(view, Command::Dungeon(DungeonAction::Go(next)), 12 * TRIES_AT_A_DOOR));
        allowed(view, Command::Dungeon(DungeonAction::Exit))
            .or(walk)
            .or_else(|| first_allowed(view, [Command::Retreat, Command::Rest]))
    }
}
