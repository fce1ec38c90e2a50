//! The bot chooses where to go next, and plays each turn of the journey.

use super::{Bot, Stakes, allowed, first_allowed};
use crate::{
    game::{Command, DungeonAction, HexKnowledge, LeadKind, Refusal, Service, Task, View, Wares, WildernessRefusal},
    region::HexNumber,
};

/// The bot expects to cover this many hexes in a day. It looks for unvisited country up to `HORIZON` hexes away.
const HEXES_A_DAY: u32 = 2;
const HORIZON: u32 = 10;
/// A hurt party walks to a settlement that is within this many hexes, and otherwise camps.
const NEARBY: u32 = 1;
/// It takes bearings before a step that is this likely to lose the way.
const RISKY_STEP_PERCENT: u8 = 10;
/// Farther than this from a settlement, a stranger takes an empty seat.
const FARTHEST_FOR_AN_HEIR: u32 = 3;
const SEARCHES: usize = 3;
const DESCENTS: usize = 4;

impl Bot {
    pub(super) fn choose_in_wilderness(&mut self, view: &View) -> Option<Command> {
        let at = view.at();
        self.itinerary.pop_if(|stop| *stop == at);
        if view.needs_rest() || view.pace().stranded {
            return Some(Command::Camp);
        }
        let days = view.days_of_food();
        let is_hungry = days < 4 && !self.may(Task::Forage);
        let (settlement, steps) = self
            .settlements
            .iter()
            .filter(|&&settlement| !is_hungry || view.has_food_to_spare(settlement))
            .map(|&settlement| (settlement, view.layout().distance(at, settlement)))
            .min_by_key(|settlement| settlement.1)
            .unwrap_or((at, 0));
        let needs_healing = self.needs_healing(view);
        let can_buy_food = view.supplies.gold.0 >= 12 && steps > 0;
        if days < 2 {
            let restock = first_allowed(view, [Command::Buy(Wares::Food)]);
            let tasks = [Task::Hunt, Task::Forage].into_iter().filter(|&task| self.may(task));
            if let Some(command) = restock.or_else(|| first_allowed(view, tasks.map(Command::Task))) {
                return Some(command);
            }
        }
        if days < 10
            && !view.is_in_town()
            && let Some(buy) = allowed(view, Command::Buy(Wares::Food))
        {
            return Some(buy);
        }
        if view.supplies.torches < 12
            && !view.is_in_town()
            && let Some(buy) = allowed(view, Command::Buy(Wares::Torches))
        {
            return Some(buy);
        }
        if view.is_lost() {
            return Some(if needs_healing { Command::Camp } else { Command::Task(Task::Navigate) });
        }
        let has_a_seat_to_fill = view.actors.seats().any(|seat| seat.health.is_replaceable());
        if has_a_seat_to_fill
            && steps > FARTHEST_FOR_AN_HEIR
            && let Some(stranger) = first_allowed(view, view.successions())
        {
            return Some(stranger);
        }
        let is_short = can_buy_food && days <= 1 + steps / HEXES_A_DAY && !self.may(Task::Forage);
        let is_out_of_light =
            view.supplies.torches < 4 && view.supplies.gold.0 >= 12 && self.stakes != Stakes::Ordinary;
        let wants_a_settlement = steps > 0
            && (needs_healing && steps <= NEARBY
                || self.itinerary.is_empty() && (has_a_seat_to_fill || is_short || is_out_of_light));
        if needs_healing && !(wants_a_settlement && (steps <= NEARBY || is_short)) {
            let has_time = view.wants_fresh_food() && view.clock().hours_to_dawn() > 16 && !view.fatigue().slept_today;
            let forage = (has_time && self.may(Task::Forage)).then(|| allowed(view, Command::Task(Task::Forage)));
            return forage.flatten().or(Some(Command::Camp));
        }
        let homeward = wants_a_settlement.then(|| self.step_toward(settlement, view)).flatten();
        homeward.or_else(|| self.explore_hex(view)).or_else(|| self.travel_on(view)).or(Some(Command::Camp))
    }

    pub(super) fn scout_before_attacking(&mut self, view: &View) -> Option<Command> {
        let is_about_to =
            self.destination == Some(view.at()) && !self.avoids(view.at(), view) && !self.needs_healing(view);
        (is_about_to && view.has_a_camp_to_scout()).then(|| self.attempt(view, Command::Task(Task::Scout), 2))?
    }

    /// Returns the next thing to do in this hex before moving on, if there is one.
    fn explore_hex(&mut self, view: &View) -> Option<Command> {
        let at = view.at();
        let hex = view.hex(view.at())?;
        let is_the_goal = self.destination == Some(at);
        let searches =
            if is_the_goal { SEARCHES } else { (self.limits.is_thorough && self.itinerary.is_empty()).into() };
        if self.stakes != Stakes::Ordinary {
            let spying = [
                (Task::Track, view.has_tracks_to_a_lead()),
                (Task::Scout, is_the_goal && view.has_a_stronghold_to_scout()),
            ];
            let mut wanted = spying.into_iter().filter(|&(_, is_wanted)| is_wanted);
            if let Some(command) = wanted.find_map(|(task, _)| self.attempt(view, Command::Task(task), 3)) {
                return Some(command);
            }
        }
        if hex.hinted
            && let Some(search) = self.attempt(view, Command::Task(Task::Search), searches)
        {
            return Some(search);
        }
        if is_the_goal && !self.avoids(at, view) {
            let has_a_lair = hex.sites.iter().any(|site| site.lair.is_some());
            let is_ready = view.supplies.torches > 1 && !self.is_unfit_for_a_dungeon(view);
            let descents = if !is_ready {
                0
            } else if has_a_lair {
                DESCENTS
            } else {
                1
            };
            if let Some(raid) = self
                .attempt(view, Command::Raid, 2)
                .or_else(|| self.attempt(view, Command::Dungeon(DungeonAction::Enter), descents))
            {
                self.is_raiding = true;
                return Some(raid);
            }
        }
        self.is_raiding = false;
        if is_the_goal {
            self.avoid(at, view);
        }
        for task in [Task::Navigate, Task::Track, Task::Scout] {
            let is_worth_a_turn = view.is_task_called_for(task)
                && (task != Task::Scout || view.hexes_to_rule_out() >= 3)
                && (task != Task::Navigate || view.leads_to_plot() > 0);
            if self.is_seeking
                && is_worth_a_turn
                && let Some(command) = self.attempt(view, Command::Task(task), 2)
            {
                return Some(command);
            }
        }
        self.attempt(view, Command::Task(Task::Scout), (self.limits.roams && self.itinerary.is_empty()).into())
    }

    fn travel_on(&mut self, view: &View) -> Option<Command> {
        if let Some(&stop) = self.itinerary.last() {
            return self.step_toward(stop, view).or_else(|| self.hire_boat(stop, view));
        }
        // Each pass that fails marks its destination as avoided. If all of them fail, the bot counts an idle day.
        for _ in 0..4 {
            let Some(destination) = self.destination.or_else(|| self.choose_destination(view)) else { break };
            self.destination = Some(destination);
            match if destination == view.at() {
                self.explore_hex(view)
            } else {
                self.step_toward(destination, view).or_else(|| self.hire_boat(destination, view))
            } {
                None => self.avoid(destination, view),
                command => return command,
            }
        }
        self.idle_days += 1;
        self.avoided.retain(|_, _| !self.idle_days.is_multiple_of(5));
        allowed(view, Command::Service(Service::Round))
    }

    fn hire_boat(&mut self, to: HexNumber, view: &View) -> Option<Command> {
        matches!(
            view.route(to),
            Err(Refusal::Wilderness(WildernessRefusal::Water) | Refusal::Wilderness(WildernessRefusal::NoRoute))
        )
        .then(|| self.attempt(view, Command::Service(Service::Boat), 1))?
    }

    /// Chooses the nearest lead that is safe enough, or else unvisited country. More important leads count as nearer.
    fn choose_destination(&mut self, view: &View) -> Option<HexNumber> {
        let greatest_danger_accepted = self.greatest_danger_accepted(view);
        let at = view.at();
        let layout = view.layout();
        let detour = |kind| match (kind, self.limits.roams) {
            (LeadKind::Threat | LeadKind::Ally, _) if self.limits.rushes => 0,
            _ if self.limits.rushes => 100,
            (LeadKind::Rumour | LeadKind::Country, true) => 0,
            (_, true) => 6,
            (LeadKind::Companion | LeadKind::Threat | LeadKind::Ally | LeadKind::Outpost, _) => 0,
            (LeadKind::Reward | LeadKind::Quest | LeadKind::Story, _) => 4,
            (LeadKind::Country, _) => 10,
            _ => 6,
        };
        let mut candidates = Vec::new();
        for lead in view.leads() {
            let is_open = |hex: &HexNumber| {
                lead.kind == LeadKind::Reward || lead.kind == LeadKind::Ally && *hex != at || !self.avoids(*hex, view)
            };
            let to = match lead.area {
                _ if !self.would_follow(&lead, view) => None,
                Some(area) => view
                    .possible_hexes(area)
                    .filter(is_open)
                    .min_by_key(|&hex| 2 * layout.distance(at, hex) + layout.distance(area.centre, hex)),
                None => Some(lead.to).filter(is_open),
            };
            let stakes = match lead.kind {
                LeadKind::Threat if lead.is_the_threats_lair() => Stakes::LastFight,
                LeadKind::Threat | LeadKind::Outpost => Stakes::OfTheThreat,
                _ => Stakes::Ordinary,
            };
            let is_urgent = stakes == Stakes::LastFight && !self.limits.rushes;
            candidates.extend(to.map(|to| {
                (
                    if is_urgent { 0 } else { layout.distance(at, to) + detour(lead.kind) },
                    to,
                    lead.area.is_some(),
                    stakes,
                )
            }));
        }
        let lead = candidates
            .into_iter()
            .map(|(cost, to, is_an_area, stakes)| (cost + self.tie_breaks.die(3), to, is_an_area, stakes))
            .min_by_key(|lead| (lead.0, lead.1));
        let is_new = |hex: &HexNumber| {
            let known = view.known_terrain(*hex);
            view.is_on_map(*hex)
                && known.is_none_or(|(sight, terrain)| {
                    sight != HexKnowledge::Visited && !view.content().terrains[terrain].water
                })
                && view.danger(*hex) <= greatest_danger_accepted
                && !self.avoids(*hex, view)
        };
        let reach = if lead.is_none() || self.limits.roams { HORIZON } else { 0 };
        let country: Vec<_> = layout.within(at, reach).filter(is_new).take(4).collect();
        let country =
            self.tie_breaks.pick(&country).map(|&hex| (layout.distance(at, hex) + 4, hex, false, Stakes::Ordinary));
        let (_, to, is_an_area, stakes) = lead.into_iter().chain(country).min_by_key(|choice| (choice.0, choice.1))?;
        self.is_seeking = is_an_area;
        self.stakes = stakes;
        Some(to)
    }

    /// Returns `None` if the bot knows no way there.
    fn step_toward(&mut self, to: HexNumber, view: &View) -> Option<Command> {
        let at = view.at();
        let layout = view.layout();
        self.route.pop_if(|next| *next == at);
        let may_navigate = self.may(Task::Navigate);
        let step = |route: &[HexNumber]| {
            let next = *route.last().filter(|&&next| route[0] == to && layout.distance(at, next) == 1)?;
            let step = Command::Move(layout.bearing(at, next));
            if may_navigate
                && route.len() > 1
                && view.chance_of_getting_lost(next).percent() >= RISKY_STEP_PERCENT
                && let Some(bearings) = allowed(view, Command::Task(Task::Navigate))
            {
                return Some(bearings);
            }
            match view.check(&step) {
                Err(Refusal::Wilderness(WildernessRefusal::Barred(_))) => allowed(view, Command::Cross),
                verdict => verdict.ok().map(|()| step),
            }
        };
        step(&self.route).or_else(|| {
            self.route = view.route(to).ok()?.into_iter().skip(1).rev().collect();
            step(&self.route)
        })
    }
}
