//! Where to go next, and each turn of getting there.

use super::{Bot, allowed, first_allowed};
use crate::{
    game::{Command, LeadKind, Refusal, Service, Sight, Task, View, Work, needs_rest},
    region::HexNumber,
};

/// In hexes: what it reckons on covering in a day, and how far it looks for country that it has not seen.
const A_DAYS_WALK: u32 = 2;
const HORIZON: u32 = 10;
/// It walks this far to be nursed in a settlement, and otherwise camps.
const NEARBY: u32 = 1;
const SEARCHES: usize = 3;
const DESCENTS: usize = 4;

fn find_food(view: &View) -> Option<Command> {
    first_allowed(view, [Task::Hunt, Task::Forage].map(Command::Task))
}

impl Bot {
    pub(super) fn take_the_trail(&mut self, view: &View) -> Option<Command> {
        let at = view.at();
        self.itinerary.pop_if(|stop| *stop == at);
        if needs_rest(view) || view.pace().stranded {
            return Some(Command::Camp);
        }
        let (haven, steps) = self
            .havens
            .iter()
            .map(|&haven| (haven, view.layout().distance(at, haven)))
            .min_by_key(|haven| haven.1)
            .unwrap_or((at, 0));
        let (days, is_worn) = (view.days_of_food(), self.is_worn(view));
        let can_buy_food = view.supplies.gold.0 >= 12 && steps > 0;
        if days < 2 && !(can_buy_food && steps <= A_DAYS_WALK) {
            return find_food(view).or(Some(Command::Camp));
        }
        if view.journey().lost {
            return Some(if is_worn { Command::Camp } else { Command::Task(Task::Navigate) });
        }
        let has_a_seat_to_fill = view.company.seats().any(|seat| seat.is_replaceable());
        let is_short = can_buy_food && days <= 1 + steps / A_DAYS_WALK;
        let wants_a_haven =
            steps > 0 && (is_worn && steps <= NEARBY || self.itinerary.is_empty() && (has_a_seat_to_fill || is_short));
        if is_worn && !(wants_a_haven && (steps <= NEARBY || is_short)) {
            return Some(Command::Camp);
        }
        let homeward = wants_a_haven.then(|| self.step_toward(haven, view)).flatten();
        homeward.or_else(|| self.look_about(view)).or_else(|| self.press_on(view)).or(Some(Command::Camp))
    }

    /// What there is to do in this hex, before going on.
    fn look_about(&mut self, view: &View) -> Option<Command> {
        let (at, hex) = (view.at(), view.hex(view.at())?);
        let is_the_goal = self.errand == Some(at);
        let searches =
            if is_the_goal { SEARCHES } else { (self.temper.is_thorough && self.itinerary.is_empty()).into() };
        if hex.hinted
            && let Some(search) = self.attempt(view, Command::Task(Task::Search), searches)
        {
            return Some(search);
        }
        if is_the_goal && !self.shuns(at, view) {
            let (has_a_lair, has_light) = (hex.sites.iter().any(|site| site.lair.is_some()), view.supplies.torches > 1);
            let descents = if !has_light {
                0
            } else if has_a_lair {
                DESCENTS
            } else {
                1
            };
            if let Some(raid) = self
                .attempt(view, Command::Raid, 2)
                .or_else(|| self.attempt(view, Command::Delve(Work::Enter), descents))
            {
                self.is_raiding = true;
                return Some(raid);
            }
        }
        self.is_raiding = false;
        if is_the_goal {
            self.shun(at, view);
        }
        self.attempt(view, Command::Task(Task::Scout), (self.temper.roams && self.itinerary.is_empty()).into())
    }

    fn press_on(&mut self, view: &View) -> Option<Command> {
        if let Some(&stop) = self.itinerary.last() {
            return self.step_toward(stop, view).or_else(|| self.take_ship(stop, view));
        }
        // Each pass that fails shuns a place, and the days go by between passes.
        for _ in 0..4 {
            let Some(errand) = self.errand.or_else(|| self.choose_an_errand(view)) else { break };
            self.errand = Some(errand);
            match if errand == view.at() {
                self.look_about(view)
            } else {
                self.step_toward(errand, view).or_else(|| self.take_ship(errand, view))
            } {
                None => self.shun(errand, view),
                command => return command,
            }
        }
        self.restlessness += 1;
        self.shunned.retain(|_, _| !self.restlessness.is_multiple_of(5));
        allowed(view, Command::Service(Service::Round))
    }

    fn take_ship(&mut self, to: HexNumber, view: &View) -> Option<Command> {
        matches!(view.route(to), Err(Refusal::Water | Refusal::NoRoute))
            .then(|| self.attempt(view, Command::Service(Service::Boat), 1))?
    }

    /// The nearest lead that it dares, with the weightier counted nearer; or else new country.
    fn choose_an_errand(&mut self, view: &View) -> Option<HexNumber> {
        let (dares, at, layout) = (self.dares(view), view.at(), view.layout());
        let leads: Vec<_> = view
            .leads()
            .into_iter()
            .filter(|lead| lead.danger <= dares && (lead.kind == LeadKind::Reward || !self.shuns(lead.to, view)))
            .collect();
        let detour = |kind| match (kind, self.temper.roams) {
            (LeadKind::Rumour | LeadKind::Country, true) => 0,
            (_, true) => 6,
            (LeadKind::Companion | LeadKind::Threat, _) => 0,
            (LeadKind::Reward | LeadKind::Quest, _) => 2,
            (LeadKind::Country, _) => 8,
            _ => 4,
        };
        let lead = leads
            .iter()
            .map(|lead| (layout.distance(at, lead.to) + detour(lead.kind) + self.whims.die(3), lead.to))
            .min();
        let is_new = |hex: &HexNumber| {
            let known = view.known_terrain(*hex);
            view.is_on_map(*hex)
                && known
                    .is_none_or(|(sight, terrain)| sight != Sight::Visited && !view.content().terrains[terrain].water)
                && view.danger(*hex) <= dares
                && !self.shuns(*hex, view)
        };
        let reach = if lead.is_none() || self.temper.roams { HORIZON } else { 0 };
        let country: Vec<_> = layout.within(at, reach).filter(is_new).take(4).collect();
        let country = self.whims.pick(&country).map(|&hex| (layout.distance(at, hex) + 4, hex));
        lead.into_iter().chain(country).min().map(|(_, to)| to)
    }

    /// None if there is no way that it knows of.
    fn step_toward(&mut self, to: HexNumber, view: &View) -> Option<Command> {
        let (at, layout) = (view.at(), view.layout());
        self.route.pop_if(|next| *next == at);
        let step = |route: &[HexNumber]| {
            let next = *route.last().filter(|&&next| route[0] == to && layout.distance(at, next) == 1)?;
            let step = Command::Move(layout.bearing(at, next));
            match view.check(&step) {
                Err(Refusal::Barred(_)) => allowed(view, Command::Cross),
                verdict => verdict.ok().map(|()| step),
            }
        };
        step(&self.route).or_else(|| {
            self.route = view.route(to).ok()?.into_iter().skip(1).rev().collect();
            step(&self.route)
        })
    }
}
