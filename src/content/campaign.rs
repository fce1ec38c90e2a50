//! The numbers of a whole campaign, from `campaign.ron`: the threat's clock, its last fight, leads, and building.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Creature, Gold, Id, Rations, leader::Leader};
use crate::{content::feature::Feature, dice::InSix};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CampaignRules {
    pub clock: ClockRules,
    pub last_fight: LastFightRules,
    pub reliances: Reliances,
    pub leads: LeadRules,
    /// This percentage of a feat's worth is added for each band of country beyond the first.
    pub feat_percent_a_band: u16,
    /// A hex cannot be hunted again for this many days after a kill.
    pub hunted_out_days: u16,
    /// A hamlet, a village, a town and a city each sell so much in a week, and half of it in winter or a scarcity.
    pub food_for_sale: [Rations; 4],
    /// Building earns this percentage of its price as experience.
    pub works_xp_percent: u8,
    /// This is the chance of a scene when the party leaves an encounter without a fight.
    pub parting_scenes: InSix,
    /// Something turns up on entering a hex whose key has only words: the first time, and any later time.
    pub written_hexes: (InSix, InSix),
    /// A creature that a key names is given a site of this kind.
    pub plain_lair: Id<Feature>,
    pub fights: StagingRules,
    pub people: PeopleRules,
    pub works: BTreeMap<Work, WorkCost>,
    pub cache_holds: Rations,
    /// A threat that has no stages, minions or lieutenants of its own has these.
    pub usual_stages: Vec<ThreatStage>,
    pub usual_minions: Id<Creature>,
    pub usual_lieutenants: Vec<Id<Leader>>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StagingRules {
    /// This is the chance that a fight in the open has one of the layouts, and not only scattered scenery.
    pub laid_out: InSix,
    /// This is the chance of a stake, in a fight that could have one.
    pub stakes: InSix,
    /// A chest or a captive is worth so much for each of the foes' hit dice, multiplied by the country's riches.
    pub prize_a_hit_die: Gold,
    /// Each beast at the packs eats so much in a round.
    pub eaten_a_round: Rations,
    pub smashes: InSix,
    /// The party is pressed when the foes have this percentage of its strength.
    pub pressed_percent: u32,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClockRules {
    /// The days between stages are `least_days`, and this percentage of the hexes from home to the farthest clue or lair.
    pub least_days: u16,
    pub days_percent_of_hexes: u16,
    /// The classic pace is slower, so it has this percentage of those days.
    pub classic_percent: u16,
    /// Undoing a stage, or beating one off with a garrison, puts the next back by this percentage of those days.
    pub setback_percent: u16,
    /// An outpost's creatures roam so many hexes, and a watch on the roads reaches twice as far.
    pub reach: u8,
    pub added_danger: u8,
    pub scarcity_percent: u8,
    /// The first outpost has minions with so many hit dice, and each later one so many more.
    pub first_garrison: u8,
    pub more_a_stage: u8,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LastFightRules {
    /// A threat that is not one of `leaders.ron` has these hit points, and this bonus to its attacks and saves.
    pub hit_points: u16,
    pub bonus: u8,
    /// In reckoning the odds, it counts as a creature of so many hit dice.
    pub counts_as_hit_dice: u8,
    /// Minions with this many hit dice are with it, until the party has followed their tracks.
    pub retinue_hit_dice: u8,
    /// Until the party has an ally, a guard of minions with this many hit dice joins the fight.
    pub guard_hit_dice: u8,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LeadRules {
    /// A rumour's area has a radius of 1 for each so many hexes of distance, up to `widest`.
    pub hexes_a_radius: std::num::NonZeroU8,
    pub widest: u8,
    pub clue_radius: u8,
    pub lair_radius: u8,
    /// People know of the places within so many hexes of them.
    pub known_within: u8,
    /// This is the chance of crossing its dwellers' tracks, in each new hex of a lair's area.
    pub tracks: InSix,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PeopleRules {
    /// Without this, nobody gains a mark, there is no rival company, and no scene opens in camp or in a settlement.
    pub stories: bool,
    /// These are the chances of a scene each night in the wilds, and on each visit to a settlement.
    pub camp_scenes: InSix,
    pub town_scenes: InSix,
    /// This is the chance that a settlement has a trouble.
    pub troubles: InSix,
    /// A settlement's prices are these percentages once its trouble is solved, and once it is left.
    pub fortune_percents: [u8; 2],
    /// The rival company takes at least so many days over a lead, and then rests for as many.
    pub rivals_days: u8,
    pub feminine_names: Vec<String>,
    pub masculine_names: Vec<String>,
}

/// One step of a threat's plan. Its texts may use `{threat}` and `{place}`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ThreatStage {
    pub act: ThreatAct,
    /// These few words say what is coming, as in "The dead take {place}".
    pub title: String,
    /// This is told when it comes.
    pub text: String,
}

impl ThreatStage {
    pub const MOST: usize = 12;

    /// The error is written to follow "stages".
    pub fn check_order(stages: &[Self]) -> Result<(), &'static str> {
        let is_in_place =
            |(index, stage): (usize, &Self)| (stage.act == ThreatAct::TakeHome) == (index + 1 == stages.len());
        match stages.iter().enumerate().all(is_in_place) {
            _ if stages.len() > Self::MOST => Err("must number 12 at most"),
            true => Ok(()),
            false => Err("must end with TakeHome, and have it nowhere else"),
        }
    }
}

/// What a stage does. All but the last leave an outpost on the map, and last until it is taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
pub enum ThreatAct {
    /// Its minions roam the country round the outpost.
    Prowl,
    /// Its minions waylay those who use the roads near the outpost.
    WatchRoads,
    /// Prices rise in every market.
    Scarcity,
    /// A settlement falls, and has no market or shelter.
    TakeSettlement,
    /// Home falls, which ends the campaign.
    TakeHome,
}

impl ThreatAct {
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Prowl => "Its creatures roam the country round about",
            Self::WatchRoads => "The roads nearby are watched",
            Self::Scarcity => "Prices rise in every market",
            Self::TakeSettlement => "The settlement falls, and has no market or shelter",
            Self::TakeHome => "Home falls, and the campaign is lost",
        }
    }
}

/// Something that the party can pay to have built.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Work {
    Base,
    Store,
    Lodge,
    Watchtower,
    Shrine,
    Palisade,
    Trail,
    Bridge,
    Cache,
    Garrison,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WorkCost {
    pub gold: Gold,
    pub hours: u8,
}

/// What a threat draws most of its strength from. It decides what is best done first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reliance {
    #[default]
    Ward,
    Guard,
    Lieutenants,
    Outposts,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reliances {
    ward: Strengths,
    guard: Strengths,
    lieutenants: Strengths,
    outposts: Strengths,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Strengths {
    /// Until the party has the relic, the threat has this much more armour class.
    pub ward: u8,
    /// These percentages are added to its hit points: until the relic is found, until the ally is won, for each living
    /// lieutenant, and for each outpost.
    pub relic: u8,
    pub ally: u8,
    pub lieutenant: u8,
    pub outpost: u8,
    /// Its first stage comes after this percentage of the days between stages.
    pub first_stage_percent: u8,
}

impl Reliances {
    pub fn of(&self, reliance: Reliance) -> Strengths {
        match reliance {
            Reliance::Ward => self.ward,
            Reliance::Guard => self.guard,
            Reliance::Lieutenants => self.lieutenants,
            Reliance::Outposts => self.outposts,
        }
    }
}
