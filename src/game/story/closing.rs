//! How a campaign closes, and how it goes on.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Rumour, Saga};
use crate::{
    content::Gold,
    game::{
        Clock, Event, Prompt, Setting,
        character::{Actors, Supplies, bury_the_party},
        gear::Caches,
        orders::Standing,
        steps::{Step, Steps, take_step},
        table::Table,
        wilderness::{Fatigue, Journey},
    },
};

const DAYS_OF_MOURNING: u32 = 7;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Closing {
    Won,
    Retired,
    Lost,
}

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Sequel {
    Retire,
    CarryOn,
    NewParty,
}

impl Sequel {
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Retire => "Close the campaign with its map and chronicle. It can be taken up again.",
            Self::CarryOn => "Go on in this region, with this party.",
            Self::NewParty => {
                "Heirs or strangers set out from home a week later, with four fifths of the old party's experience, and can find what it left."
            }
        }
    }
}

pub fn turn_the_page(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    (mut saga, mut clock, mut caches, mut standing): (ResMut<Saga>, ResMut<Clock>, ResMut<Caches>, ResMut<Standing>),
    actors: Actors,
    party: Single<(&mut Journey, &mut Fatigue, &mut Supplies)>,
    mut commands: Commands,
) {
    take_step!(steps, Step::Close(sequel));
    saga.closed = (sequel == Sequel::Retire).then_some(Closing::Retired);
    match sequel {
        Sequel::Retire => return table.tell(Event::Retired),
        Sequel::CarryOn => return table.tell(Event::CarriedOn),
        Sequel::NewParty => {}
    }
    let ((mut journey, mut fatigue, mut supplies), company, home) =
        (party.into_inner(), actors.company(), setting.region.start);
    let legacies =
        bury_the_party(&company, (journey.spot(), &mut supplies), &mut caches, &setting.content, &mut commands);
    let leader = company.seats().next().map_or("the last party".into(), |leader| format!("{}'s company", leader.name));
    saga.rumours.push(Rumour::of_remains(format!("what is left of {leader}"), journey.at, &setting));
    saga.scenes.happening = None;
    // With no gold, or each new party would make money from nothing.
    *supplies = Supplies { gold: Gold(0), ..Supplies::ready_made(&setting.content.party) };
    (*journey, *fatigue, *clock) = (Journey::from_home(home), Fatigue::default(), clock.dawn_in(DAYS_OF_MOURNING));
    (standing.order, standing.destination) = (None, None);
    table.tell(Event::NewParty(*clock));
    steps.next(legacies.into_iter().map(|(seat, legacy)| Step::Ask(Prompt::Successor(seat, legacy))));
}
