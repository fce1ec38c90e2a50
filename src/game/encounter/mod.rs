//! Meeting something: what it is, who is surprised, how it reacts, and all that avoids a fight.

mod approach;
mod draw;
mod meet;
mod parley;

use bevy::ecs::{prelude::*, schedule::ScheduleLabel};
use serde::{Deserialize, Serialize};

pub use draw::lair_strength;
pub use meet::{ALERT_FROM, Meeting, Surprised, temper};
pub use parley::{Approach, Parley, evasion};

use super::{
    Name,
    campaign::{install, strict_schedule},
    dungeon,
    story::FactionId,
};
use crate::{
    content::{Content, Creature, Gold, Id},
    dice::Modifier,
    region::SiteRef,
};

#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Encountering;

pub fn plugin(world: &mut World) {
    let mut encountering = strict_schedule(Encountering);
    encountering.add_systems(
        (
            dungeon::draw_wanderers,
            draw::draw_wanderers,
            (meet::spawn_foes, meet::size_each_other_up).chain().run_if(not(resource_exists::<super::Paper>)),
            approach::try_approach,
            dungeon::settle_the_meeting,
            meet::part,
        )
            .chain(),
    );
    install(world, encountering);
}

/// Present from first sight until the two sides have parted.
#[derive(Resource, Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Encounter {
    pub creature: Id<Creature>,
    pub count: u8,
    /// Feet, below ground.
    pub yards: u32,
    /// None while the party is unnoticed.
    pub mood: Option<Mood>,
    pub tried: Vec<Approach>,
    /// The lair that is being raided.
    pub lair: Option<SiteRef>,
    /// Whose people they are.
    pub faction: Option<FactionId>,
    /// To reactions, for what they know of the party.
    pub regard: Modifier,
}

impl Encounter {
    /// A bribe, or enough coin to be worth stopping for.
    pub fn toll(&self, content: &Content) -> Gold {
        let half_hit_dice = content.creatures[&self.creature].half_hit_dice() * u32::from(self.count);
        content.rules.encounters.bribe_a_hit_die * half_hit_dice.div_ceil(2)
    }

    /// "the wolves", "the bear".
    pub fn them(&self, content: &Content) -> Name {
        let kind = &content.creatures[&self.creature];
        let them = match self.count {
            1 => kind.name.clone(),
            _ if kind.follower.is_some() => format!("{}'s band", kind.name),
            _ => kind.plural.clone(),
        };
        format!("the {them}").as_str().into()
    }
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Mood {
    Attacking,
    Hostile,
    Unsure,
    #[strum(to_string = "at ease")]
    Willing,
    Friendly,
}

impl Mood {
    /// The least reaction roll at which a creature will talk.
    pub const WILLING_FROM: i32 = 9;

    pub fn of_reaction(total: i32) -> Self {
        match total {
            ..=2 => Self::Attacking,
            3..=5 => Self::Hostile,
            6..Self::WILLING_FROM => Self::Unsure,
            Self::WILLING_FROM..=11 => Self::Willing,
            _ => Self::Friendly,
        }
    }

    pub fn shifted(self, by: std::cmp::Ordering) -> Self {
        let moods = <Self as strum::VariantArray>::VARIANTS;
        moods[(self as usize).saturating_add_signed(by as isize).min(moods.len() - 1)]
    }
}
