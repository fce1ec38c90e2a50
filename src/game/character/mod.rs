//! Characters and creatures: their numbers, their wounds, and the party that they make up.

mod actor;
mod advancement;
mod afflictions;
mod company;
mod conditions;
mod experience;
mod feat_record;
mod first_aid;
mod formation;
mod identity;
mod legacy;
mod party;
mod prowess;
mod recruit;
mod retainers;
mod schooling;
mod sheet;
mod shield;
mod succession;
mod supplies;
mod wounds;

use bevy::ecs::{prelude::*, schedule::ScheduleLabel};

pub use actor::{Actor, ActorParts, Status};
pub use advancement::call_for_levels;
pub use afflictions::{Drain, recover_from_drain};
pub use company::{Actors, Company};
pub use conditions::{Affect, Conditions, Until, lift_conditions};
pub use experience::{Feat, Merit, award_experience, count_treasure};
pub use feat_record::FeatRecord;
pub use first_aid::{aid_check, give_aid};
pub use formation::Post;
pub use identity::{ActorId, Name, Side};
pub use legacy::{Legacy, bury_the_party};
pub use party::{Pace, Party, PartySkills, Stride, muster_party};
pub use prowess::{Monster, Prowess};
pub use recruit::{Recruit, move_point};
pub use retainers::{FIRST_RETAINER, Loyalty, test_loyalty};
pub use sheet::{Career, Character, Hunger, Sheet};
pub use shield::{KEEPS_ITS_PLUS, Policy, Reaction};
pub use succession::{CANDIDATES, Estate, LONGEST_NAME, Newcomer, Successor, enlist};
pub use supplies::Supplies;
pub use wounds::{Bloodied, Blow, DEATH, Dead, Dying, HitPoints, bleed};

use super::{
    campaign::{install, strict_schedule},
    gear, magic,
    steps::{Step, at_step},
};

/// What can befall a character anywhere: in a fight, at a hazard, or in camp.
#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Upkeep;

/// Experience earned, and who comes and goes.
#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Careers;

/// Derives the party's pace and skills from its members.
#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Muster;

pub fn plugin(world: &mut World) {
    let mut upkeep = strict_schedule(Upkeep);
    upkeep.add_systems(
        (
            (
                magic::prepare_spell,
                magic::pay_price,
                magic::cast_spell,
                magic::unleash,
                shield::offer_plus,
                shield::spend_plus,
                magic::take_effect,
            )
                .chain()
                .run_if(at_step!(
                    Step::Prepare { .. }
                        | Step::Pay(..)
                        | Step::Cast { .. }
                        | Step::Unleash { .. }
                        | Step::OfferPlus(_)
                        | Step::SpendPlus(_)
                        | Step::TakeEffect(_)
                )),
            (
                shield::offer_shield,
                shield::splinter_shield,
                shield::split_helmet,
                wounds::take_wound,
                afflictions::suffer_rider,
            )
                .chain()
                .run_if(at_step!(
                    Step::Threaten(_)
                        | Step::Splinter(_)
                        | Step::SplitHelmet(_)
                        | Step::Wound(_)
                        | Step::Afflict { .. }
                )),
            (
                afflictions::treat_poison,
                first_aid::tend_the_dying,
                first_aid::bind_wounds,
                first_aid::recover,
                wounds::heal,
            )
                .chain()
                .run_if(at_step!(Step::Treat(_) | Step::Tend | Step::Bind(_) | Step::Recover(_) | Step::Heal(..))),
            (formation::take_post, advancement::improve_skill, advancement::gain_level, advancement::offer_level)
                .chain()
                .run_if(at_step!(Step::TakePost(..) | Step::Improve(..) | Step::Advance(..) | Step::Advancing)),
        )
            .chain(),
    );
    install(world, upkeep);
    let mut careers = strict_schedule(Careers);
    careers.add_systems(
        (
            experience::earn,
            retainers::pay_wages,
            retainers::dismiss,
            succession::fill_seat,
            schooling::swap,
            schooling::learn,
            schooling::offer_a_skill,
        )
            .chain(),
    );
    install(world, careers);

    let mut muster = strict_schedule(Muster);
    muster.add_systems(
        (
            (shield::ready_spare_shields, supplies::feed_the_hungry).chain().run_if(party::is_anyone_wanting),
            (gear::shed_excess_gold, prowess::refresh_prowess, muster_party, party::take_the_census)
                .chain()
                .run_if(party::has_changed),
            super::paper::muster_on_paper,
        )
            .chain(),
    );
    install(world, muster);
}
