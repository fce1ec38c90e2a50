//! Earning experience: by fighting, by feats of exploration, and by bringing treasure home.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Actors, Career, Company, Drain, FeatRecord, Supplies};
use crate::{
    content::{Content, Gift, Gold, Nature},
    game::{
        Event, Setting, Side,
        dungeon::Underworld,
        gear::Equipment,
        steps::{Step, Steps, take_step},
        table::Table,
        wilderness::Journey,
    },
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Merit {
    Feat(Feat),
    Treasure(Gold),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display)]
pub enum Feat {
    #[strum(to_string = "a rumour confirmed")]
    Rumour,
    #[strum(to_string = "a secret found")]
    Secret,
    #[strum(to_string = "a hazard passed")]
    Hazard,
    #[strum(to_string = "a small feat")]
    Scene,
    #[strum(to_string = "a trap beaten")]
    Trap,
    #[strum(to_string = "five rooms explored")]
    Rooms,
    #[strum(to_string = "a notable place found")]
    Place,
    #[strum(to_string = "a lair cleared")]
    Lair,
    #[strum(to_string = "a clue found")]
    Clue,
    #[strum(to_string = "a quest finished")]
    Quest,
    #[strum(to_string = "the threat ended")]
    Threat,
}

impl Feat {
    /// Retainers add nothing to it, or hiring would make experience.
    fn worth(self, company: &Company, content: &Content) -> u32 {
        let [minor, major, extraordinary] = content.rules.story.feat_thousandths;
        let thousandths = match self {
            Self::Rumour | Self::Secret | Self::Hazard | Self::Scene | Self::Trap | Self::Rooms => minor,
            Self::Place | Self::Lair | Self::Clue => major,
            Self::Quest | Self::Threat => extraordinary,
        };
        let spans = company
            .seats()
            .filter(|actor| !actor.dead)
            .filter_map(|actor| Some(u64::from(actor.sheet?.career.span(content))));
        (spans.sum::<u64>() * u64::from(thousandths) / 1000).try_into().unwrap_or(u32::MAX)
    }
}

impl Career {
    /// From the start of this level to the start of the next.
    pub fn span(&self, content: &Content) -> u32 {
        let class = &content.classes[&self.class];
        class.experience_for(self.level + 1).saturating_sub(class.experience_for(self.level))
    }
}

/// Gives a whole share, of which a retainer has half.
fn share_out(total: u32, company: &Company, content: &Content, commands: &mut Commands) -> u32 {
    let halves = 2 * company.living_party().count() - company.retainers().count();
    let share = (2 * u64::from(total) / halves.max(2) as u64) as u32;
    for (actor, sheet) in company.living_party().filter_map(|actor| Some((actor, actor.sheet?))) {
        let share = i64::from(share >> u32::from(actor.loyalty().is_some()));
        let earned = (share + share * i64::from(sheet.xp_bonus(content)) / 100).clamp(0, u32::MAX.into()) as u32;
        let repaid = earned.min(sheet.drain.deficit);
        let career = Career { xp: sheet.career.xp.saturating_add(earned - repaid), ..sheet.career.clone() };
        commands
            .entity(actor.entity)
            .insert((career, Drain { deficit: sheet.drain.deficit - repaid, ..sheet.drain.clone() }));
    }
    share
}

/// Foes that ran count as beaten, and earn nothing when they are beaten again. Leaves the step for the systems after it.
pub fn award_experience(
    steps: Res<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    underworld: Res<Underworld>,
    journey: Single<&Journey>,
    actors: Actors,
    mut commands: Commands,
) {
    if !matches!(steps.top(), Some(Step::EndFight(ending)) if ending.is_won()) {
        return;
    }
    let (content, company) = (&*setting.content, actors.company());
    let beaten_before = journey.below.as_ref().map_or(0, |delve| underworld.beaten_before(delve));
    let kinds = company
        .side(Side::Foes)
        .skip(beaten_before.into())
        .filter_map(|foe| foe.kind(content))
        .filter(|kind| kind.nature != Nature::Harmless);
    let share = share_out(kinds.map(|kind| kind.experience()).sum(), &company, content, &mut commands);
    if share > 0 {
        table.tell(Event::Experience(share));
    }
}

pub fn earn(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    mut record: ResMut<FeatRecord>,
    actors: Actors,
    party: Single<(&Journey, &mut Supplies)>,
    mut commands: Commands,
) {
    take_step!(steps, Step::Earn(merit));
    let (journey, mut supplies) = party.into_inner();
    if let Merit::Feat(feat) = merit
        && !record.add(feat, journey.at)
    {
        return table.tell(Event::Repeated(feat));
    }
    let (content, company) = (&*setting.content, actors.company());
    let total = match merit {
        Merit::Feat(feat) => feat.worth(&company, content).saturating_mul(setting.band(journey.at).riches.into()),
        Merit::Treasure(gold) => gold.0,
    };
    let share = share_out(total, &company, content, &mut commands);
    if share > 0 {
        table.tell(Event::Earned { merit, share });
    }
    if let Merit::Treasure(_) = merit {
        for giver in company.living_party().filter(|actor| actor.has(Gift::Tithes, content)) {
            let tithe = Gold((share >> u32::from(giver.loyalty().is_some())) / 10).min(supplies.gold);
            supplies.spend(tithe);
            if tithe.0 > 0 {
                table.tell(Event::Tithed { who: giver.name.clone(), tithe });
            }
        }
    }
}

pub fn count_treasure(
    mut steps: ResMut<Steps>,
    setting: Res<Setting>,
    party: Single<(&Journey, &mut Supplies)>,
    mut outfits: Query<(&mut Equipment, Option<&super::Dead>)>,
) {
    let (journey, mut supplies) = party.into_inner();
    if !setting.is_settled(journey.at) || journey.below.is_some() {
        return;
    }
    let mut total = std::mem::take(&mut supplies.found);
    for (mut gear, remains) in &mut outfits {
        if remains.is_none_or(|&remains| remains == super::Dead::Body)
            && gear.things.iter().any(|thing| thing.found.0 > 0)
        {
            for thing in &mut gear.things {
                total += std::mem::take(&mut thing.found);
            }
        }
    }
    if total.0 > 0 {
        steps.last(Step::Earn(Merit::Treasure(total)));
    }
}
