//! Room by room below ground, and getting out again.

use super::{Bot, allowed, first_allowed};
use crate::{
    dice::InSix,
    game::{Command, Depths, KnownRoom, Task, View, Work},
    region::RoomNumber,
};

const TRIES_AT_A_DOOR: usize = 4;
/// With a friend to carry, it wagers on a retreat at these odds sooner than walk out.
const FAIR_RETREAT: InSix = InSix(5);

impl Bot {
    pub(super) fn delve(&mut self, view: &View) -> Option<Command> {
        let depths = view.depths()?;
        let here = depths.room(depths.here)?;
        let is_spent = self.is_worn(view)
            || view.company.seats().any(|seat| seat.dead)
            || view.fatigue().exhausted
            || view.supplies.torches == 0
            || self.shuns(view.at(), view);
        let onward =
            (!is_spent).then(|| self.work_the_room(view, here).or_else(|| self.go_deeper(view, &depths))).flatten();
        onward.or_else(|| self.get_out(view, &depths))
    }

    fn work_the_room(&mut self, view: &View, here: &KnownRoom) -> Option<Command> {
        let searches = usize::from(self.temper.is_thorough || here.coffer.is_some());
        let jobs = [
            (Command::Raid, 1),
            (Command::Task(Task::Search), searches),
            (Command::Delve(Work::Disarm), 2),
            (Command::Delve(Work::Loot), 2),
        ];
        jobs.into_iter().find_map(|(job, most)| self.attempt(view, job, most))
    }

    fn has_given_up_on(&self, room: RoomNumber, command: &Command, most: usize) -> bool {
        self.tried.iter().filter(|earlier| earlier.0 == Some(room) && earlier.1 == *command).count() >= most
    }

    fn go_deeper(&mut self, view: &View, depths: &Depths) -> Option<Command> {
        let has_more = |room: &&KnownRoom| {
            room.dwellers.is_some() && !self.has_given_up_on(room.number, &Command::Raid, 1)
                || room.doors.iter().any(|door| {
                    !door.explored
                        && !self.has_given_up_on(
                            room.number,
                            &Command::Delve(if door.passable { Work::Go(door.to) } else { Work::Force(door.to) }),
                            TRIES_AT_A_DOOR,
                        )
                })
        };
        let ways = depths.rooms.iter().filter(has_more).filter_map(|room| view.way_to_room(room.number));
        match ways.min_by_key(Vec::len).as_deref() {
            Some(&[_, next, ..]) => self.attempt(view, Command::Delve(Work::Go(next)), 8 * TRIES_AT_A_DOOR),
            Some(_) => depths.room(depths.here)?.doors.iter().filter(|door| !door.explored).find_map(|door| {
                [Work::Go(door.to), Work::Pick(door.to), Work::Force(door.to)]
                    .into_iter()
                    .find_map(|work| self.attempt(view, Command::Delve(work), TRIES_AT_A_DOOR))
            }),
            // The way on may be secret.
            None if view.hex(view.at())?.sites.iter().any(|site| site.lair.is_some()) => {
                self.attempt(view, Command::Task(Task::Search), TRIES_AT_A_DOOR).or_else(|| {
                    let unsearched = depths.rooms.iter().filter(|room| {
                        room.number != depths.here
                            && !room.searched
                            && !self.has_given_up_on(room.number, &Command::Task(Task::Search), TRIES_AT_A_DOOR)
                    });
                    let next =
                        *unsearched.filter_map(|room| view.way_to_room(room.number)).min_by_key(Vec::len)?.get(1)?;
                    self.attempt(view, Command::Delve(Work::Go(next)), 8 * TRIES_AT_A_DOOR)
                })
            }
            None => None,
        }
    }

    fn get_out(&mut self, view: &View, depths: &Depths) -> Option<Command> {
        let (route, is_carrying) = (&depths.prospect.route, view.company.fallen().next().is_some());
        let is_barred =
            route.iter().skip(1).filter_map(|&number| depths.room(number)).any(|room| room.dwellers.is_some());
        let would_wager = is_carrying && (is_barred || route.len() > 3 && depths.prospect.odds() >= FAIR_RETREAT);
        let walk = route
            .get(1)
            .filter(|_| !would_wager)
            .and_then(|&next| self.attempt(view, Command::Delve(Work::Go(next)), 12 * TRIES_AT_A_DOOR));
        allowed(view, Command::Delve(Work::Exit))
            .or(walk)
            .or_else(|| first_allowed(view, [Command::Retreat, Command::Rest]))
    }
}
