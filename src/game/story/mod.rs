//! The reasons to go anywhere: rumours, quests, scenes, factions, people, and the larger threat.

mod attempt;
mod closing;
mod factions;
mod people;
mod quests;
mod rumours;
mod scenes;
mod threat;
mod upshots;

use bevy::ecs::{prelude::*, schedule::ScheduleLabel};
use serde::{Deserialize, Serialize};

pub use attempt::Attempt;
pub use closing::{Closing, Sequel};
pub use factions::{Dealing, FactionId, Fortunes, News, Regard, remember_the_fight};
pub use people::Acquaintance;
pub use quests::{Progress, Quest};
pub use rumours::{Rumour, Subject};
pub use scenes::{Scenes, Stage, let_the_moment_pass};

use super::{
    Clock, Setting,
    campaign::{install, strict_schedule},
    character::{self, Actors},
    dungeon,
    steps::Steps,
    town,
    wilderness::Journey,
};
use crate::{
    content::{Danger, UnknownId},
    dice::{Dice, Stream},
    region::{Commission, HexNumber},
};

#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Storytelling;

/// Runs whenever no step is left, and draws the consequences of where the party is and what it has done.
/// Running it twice changes nothing more.
#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Reckoning;

pub fn plugin(world: &mut World) {
    let mut telling = strict_schedule(Storytelling);
    telling.add_systems(
        (
            scenes::choose,
            scenes::conclude,
            upshots::suffer,
            rumours::hear,
            quests::accept,
            people::befriend,
            closing::turn_the_page,
        )
            .chain(),
    );
    install(world, telling);

    let mut reckoning = strict_schedule(Reckoning);
    let goes_on = |saga: Res<Saga>, actors: Actors| saga.closed.is_none() && actors.anyone_able();
    reckoning.add_systems(
        (
            town::part_with_the_hired,
            dungeon::settle_fates,
            threat::warn_of_danger,
            rumours::confirm,
            threat::follow_the_trail,
            quests::advance,
            character::count_treasure,
            factions::pass_the_weeks,
            town::collect_from_the_smith,
            (factions::catch_up_on_news, quests::post, rumours::gossip, note_the_visit)
                .chain()
                .run_if(is_newly_in_town),
            note_the_leaving,
            scenes::pose_below,
            scenes::pose,
            character::call_for_levels,
            threat::close_with_victory,
        )
            .chain()
            .run_if(goes_on),
    );
    install(world, reckoning);
}

#[derive(Resource, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saga {
    /// Those not yet followed to their end.
    pub rumours: Vec<Rumour>,
    pub quests: Vec<Quest>,
    /// How much of the threat's trail is known: 1 from the opening, 4 with the way to its lair, and 5 once it is ended.
    pub trail_known: u8,
    /// In the order of the region's factions.
    pub fortunes: Vec<Fortunes>,
    /// To be told in the next settlement.
    pub news: Vec<News>,
    pub people: Vec<Acquaintance>,
    pub scenes: Scenes,
    pub closed: Option<Closing>,
    /// The last that the factions have acted in.
    week: u32,
    farthest: Danger,
    /// The settlement that the party is in, and the week in which it last had its news.
    visit: Option<(HexNumber, u32)>,
}

impl Saga {
    pub fn opening(setting: &Setting) -> Self {
        let region = &setting.region;
        let leads = region.leads.iter().filter(|lead| lead.to != region.start);
        Self {
            rumours: leads.map(|lead| Rumour::written(lead, setting)).collect(),
            quests: region
                .quests
                .iter()
                .enumerate()
                .map(|(place, &Commission { ref patron, from, to, reward, .. })| Quest {
                    kind: Commission::id(place),
                    patron: patron.clone(),
                    from,
                    to,
                    reward,
                    progress: Progress::Offered,
                })
                .collect(),
            fortunes: vec![Fortunes { is_unheard_of: true, ..Fortunes::default() }; region.factions.len()],
            ..Self::default()
        }
    }

    /// For a save that may have been edited.
    pub fn fits(&self, setting: &Setting) -> Result<bool, UnknownId> {
        let Setting { region, content, .. } = setting;
        content.quests.check(self.quests.iter().map(|quest| &quest.kind))?;
        content.creatures.check(self.people.iter().flat_map(|person| &person.among))?;
        content.happenings.check(&self.scenes.happening)?;
        let is_known = |news: &News| match *news {
            News::Gain(faction, _) | News::Seizure(faction, _) => faction.0 < region.factions.len(),
            News::Omen(_) => region.threat.is_some(),
        };
        Ok(self.fortunes.len() == region.factions.len() && self.news.iter().all(is_known))
    }
}

impl Setting {
    /// What the country does of its own accord is fixed by the seed, and throws none of the dice of play.
    pub(super) fn dice_of(&self, at: HexNumber, occasion: u32) -> Dice {
        Dice::new(
            self.seed,
            Stream::Generation(at.as_seed().rotate_left(29) ^ u64::from(occasion).rotate_left(7) ^ 1 << 63),
        )
    }
}

/// Its talk waits until the party has had what it came for.
fn is_newly_in_town(
    steps: Res<Steps>,
    setting: Res<Setting>,
    saga: Res<Saga>,
    clock: Res<Clock>,
    journey: Single<&Journey>,
) -> bool {
    saga.visit != Some((journey.at, clock.week()))
        && steps.top().is_none()
        && journey.below.is_none()
        && setting.is_settled(journey.at)
}

fn note_the_visit(mut saga: ResMut<Saga>, clock: Res<Clock>, journey: Single<&Journey>) {
    saga.visit = Some((journey.at, clock.week()));
}

fn note_the_leaving(mut saga: ResMut<Saga>, journey: Single<&Journey>) {
    saga.visit.take_if(|(at, _)| *at != journey.at);
}
