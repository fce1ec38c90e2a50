//! When the party may go below, what it may do there, and the steps that follow.

use super::Plan;
use crate::game::{
    ActorId, Command, Minutes, Mode, Refusal, Task, View, Work,
    dungeon::{Below, Plight, ransom_for},
    orders::Order,
    steps::Step,
};

impl Plan {
    /// `first`, and then so many turns' light, wanderers and time.
    pub fn turns_below(first: impl IntoIterator<Item = Step>, turns: u32) -> Self {
        let endings = (0..turns.max(1)).map(|_| if turns == 0 { Step::LookRound } else { Step::EndOfWork });
        let time = Step::Pass(Minutes::dungeon_turns(turns));
        Self { steps: first.into_iter().chain([Step::Tend]).chain(endings).chain([time]).collect(), ..Self::default() }
    }

    pub fn work(work: Work, below: &Below) -> Self {
        match work {
            Work::Light(_) | Work::Attack | Work::Retreat => Self::free(Step::Work(work)),
            Work::Go(_) => Self::turns_below([Step::Work(work)], below.walk(1).0),
            _ => Self::turns_below([Step::Work(work)], 1),
        }
    }
}

impl Command {
    /// Below ground, some commands of the open air mean their nearest equivalent.
    pub(in crate::game) fn as_work(&self) -> Option<Work> {
        Some(match *self {
            Self::Delve(work) => work,
            Self::Task(Task::Search) => Work::Search,
            Self::Rest => Work::Rest,
            Self::Raid => Work::Attack,
            Self::Retreat => Work::Retreat,
            _ => return None,
        })
    }
}

impl View<'_> {
    pub(super) fn plan_descent(&self) -> Result<Plan, Refusal> {
        self.survey.chart.way_down(self.at(), self.setting()).ok_or(Refusal::NoWayDown)?;
        if self.journey().is_recovering() {
            Err(Refusal::NoMiles)
        } else if self.journey().lost {
            Err(Refusal::Lost)
        } else {
            Ok(Plan::turns_below([Step::Work(Work::Enter)], 1))
        }
    }

    pub(super) fn plan_below(&self, below: &Below, command: &Command) -> Result<Plan, Refusal> {
        match command.as_work().ok_or(Refusal::NotNow(Mode::Dungeon))? {
            Work::Go(to) if to == below.delve.room => Err(Refusal::AlreadyThere),
            Work::Go(to)
                if below.check(Work::Go(to)).is_err()
                    && let Some(route) = below.works.route(below.delve.room, |room| room == to) =>
            {
                Ok(self.ordered(Order::Walk(route)))
            }
            work @ Work::Light(true) if below.here().1.seen < crate::game::Seen::Yes => below
                .check(work)
                .map(|()| Plan { steps: vec![Step::Work(work), Step::Reach(below.delve.room)], ..Plan::default() }),
            work => below.check(work).map(|()| Plan::work(work, below)),
        }
    }

    pub(super) fn plan_ransom(&self, who: ActorId) -> Result<Plan, Refusal> {
        let fate = self.underworld.fates.iter().find(|fate| fate.who == who && fate.plight == Plight::Captive);
        let (fate, captive) = fate.zip(self.company.get(who)).ok_or(Refusal::NoSuchTarget)?;
        match ransom_for(captive, self.content()) {
            _ if !self.is_in_town() && self.at() != fate.site.0 => Err(Refusal::NoRansom),
            price if price > self.supplies.gold => Err(Refusal::TooPoor(price)),
            _ => Ok(Plan::free(Step::Ransom(who))),
        }
    }
}
