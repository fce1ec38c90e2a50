//! At the table: the wilderness turn for a party whose characters are on paper. The world then has no actors,
//! and whatever would befall one is left to the players.

mod fiat;
mod sighting;

use bevy::ecs::{prelude::*, schedule::ScheduleLabel};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub use fiat::Fiat;
pub use sighting::Sighting;

use super::{
    Clock, Event, Name, Watch,
    campaign::{install, strict_schedule},
    character::{Pace, PartySkills, Supplies},
    steps::{Step, Steps},
    table::Table,
};
use crate::{
    content::{Miles, Rations, Skill},
    dice::InSix,
};

#[derive(Resource, Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Paper {
    pub party: PaperParty,
    /// Until it is settled.
    pub met: Option<Sighting>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PaperParty {
    /// A day.
    pub miles: Miles,
    /// Each eats, and rolls every skill.
    pub members: Vec<(Name, [InSix; Skill::VARIANTS.len()])>,
}

impl PaperParty {
    pub const MOST: usize = 12;

    pub fn unskilled(place: usize) -> (Name, [InSix; Skill::VARIANTS.len()]) {
        (format!("Player {}", place + 1).as_str().into(), [InSix(1); Skill::VARIANTS.len()])
    }

    pub fn is_possible(&self) -> bool {
        (1..=200).contains(&self.miles.0)
            && (1..=Self::MOST).contains(&self.members.len())
            && self.members.iter().flat_map(|member| member.1).all(|odds| (1..=5).contains(&odds.0))
    }
}

impl Default for PaperParty {
    fn default() -> Self {
        Self { miles: Miles(24), members: (0..4).map(Self::unskilled).collect() }
    }
}

#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct AtTheTable;

pub fn plugin(world: &mut World) {
    let mut at_the_table = strict_schedule(AtTheTable);
    let systems = (
        sighting::sight,
        sighting::settle,
        fiat::roll_the_retreat,
        fiat::chart_the_map,
        fiat::decree,
        leave_to_the_players,
    );
    at_the_table.add_systems(systems.chain().run_if(resource_exists::<Paper>));
    install(world, at_the_table);
}

impl Step {
    /// What characters would earn, find or suffer.
    fn is_the_players(&self) -> bool {
        matches!(self, Self::Earn(_) | Self::Gain(_) | Self::Gather(_) | Self::Tend)
    }

    pub(super) fn differs_on_paper(&self) -> bool {
        self.is_the_players() || matches!(self, Self::Meet(_))
    }
}

fn leave_to_the_players(mut steps: ResMut<Steps>) {
    while steps.top().is_some_and(Step::is_the_players) {
        steps.pop();
    }
}

pub fn muster_on_paper(paper: If<Res<Paper>>, party: Single<(&mut Pace, &mut PartySkills)>) {
    let (mut pace, mut skills) = party.into_inner();
    *pace = Pace { miles: paper.party.miles, ..Pace::default() };
    *skills = PartySkills { members: paper.party.members.clone(), has_missile: true, ..PartySkills::default() };
}

pub fn eat_on_paper(paper: If<Res<Paper>>, mut table: Table, clock: Res<Clock>, mut supplies: Single<&mut Supplies>) {
    let meal = Rations(paper.party.members.len() as u32);
    if clock.watch() == Watch::Dawn {
        if supplies.food < meal {
            table.tell(Event::Hungry);
        }
        supplies.food -= meal;
    }
}
