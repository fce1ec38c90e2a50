//! Earning experience: by feats of exploration, by bringing treasure home, and by building.

use bevy::ecs::{prelude::*, system::SystemParam};

use crate::{
    content::{Abilities, ClassAbility, Content, Gold},
    dice::Modifier,
    game::{
        model::{
            ActorId, Career, CharacterEvent, CharacterStep, Drain, Equipment, Feat, FeatCounts, FeatRecord, Health,
            Journey, LandId, Name, Scenario, Steps, Supplies, XpSource,
        },
        rules::common::{
            event_log::EventLog,
            roster::{ActorLookup, Actors},
        },
    },
    region::{HexNumber, Region},
};

/// Ending the threat is worth so many extraordinary feats.
const FEATS_IN_A_VICTORY: u8 = 6;

/// Gives the experience from the start of this level to the start of the next.
pub fn level_span(career: &Career, content: &Content) -> u32 {
    let class = career.class(content);
    class.experience_for(career.level + 1).saturating_sub(class.experience_for(career.level))
}

/// Gives what the prime abilities add to experience earned, in percent.
pub fn bonus_percent(career: &Career, abilities: &Abilities, content: &Content) -> i32 {
    let class = career.class(content);
    let primes = class.second_prime.into_iter().chain([class.prime]);
    let modifier = Modifier::average(primes.map(|prime| content.rules.modifier(abilities.score(prime))));
    modifier.0 * i32::from(content.rules.characters.xp_percent_a_point)
}

pub fn earned_by_building(price: Gold, content: &Content) -> u32 {
    (price * u32::from(content.campaign.works_xp_percent)).0 / 100
}

/// A retainer has half a share.
fn share_of(id: ActorId, share: u32) -> u32 {
    share >> u32::from(id.is_retainer())
}

#[derive(SystemParam)]
pub struct Earners<'w, 's>(
    Actors<'w, 's, (&'static Name, &'static Health, &'static Abilities, &'static mut Career, &'static mut Drain)>,
);

impl Earners<'_, '_> {
    /// Shares it among the living, and gives the size of a whole share.
    pub fn share_out(&mut self, total: u32, content: &Content) -> u32 {
        let living = self.0.iter().filter(|(_, (_, health, ..))| !health.is_gone());
        let halves: u32 = living.map(|(&id, _)| share_of(id, 2)).sum();
        let share = (2 * u64::from(total) / u64::from(halves.max(2))) as u32;
        for (&id, (_, health, abilities, mut career, mut drain)) in &mut self.0 {
            if health.is_gone() {
                continue;
            }
            let share = i64::from(share_of(id, share));
            let bonus = share * i64::from(bonus_percent(&career, abilities, content)) / 100;
            let earned = (share + bonus).clamp(0, u32::MAX.into()) as u32;
            let repaid = earned.min(drain.deficit);
            drain.deficit -= repaid;
            career.xp = career.xp.saturating_add(earned - repaid);
        }
        share
    }

    /// Retainers add nothing to a feat's worth, or hiring would make experience.
    fn worth(&self, feat: Feat, content: &Content) -> u32 {
        let [minor, major, extraordinary] = content.rules.story.feat_thousandths;
        let thousandths = match feat {
            Feat::Rumour | Feat::Secret | Feat::Hazard | Feat::Scene | Feat::Trap | Feat::Rooms => minor,
            Feat::Place | Feat::Lair | Feat::Clue => major,
            Feat::Quest | Feat::Outpost => extraordinary,
            Feat::Threat => extraordinary.saturating_mul(FEATS_IN_A_VICTORY),
        };
        let seats = self.0.iter().filter(|(id, (_, health, ..))| !id.is_retainer() && !health.is_gone());
        let spans: u64 = seats.map(|(_, (.., career, _))| u64::from(level_span(career, content))).sum();
        (spans * u64::from(thousandths) / 1000).try_into().unwrap_or(u32::MAX)
    }
}

/// Notes a feat, and gives whether it pays.
fn record_feat(record: &mut FeatRecord, feat: Feat, at: HexNumber) -> bool {
    let done = record.this_visit.entry((at, feat)).or_default();
    *done = done.saturating_add(1);
    record.paid_here.get(&(at, feat)).is_none_or(|paid| *done > *paid)
}

fn land_id(region: &Region) -> LandId {
    let mut sum = flate2::Crc::new();
    for (at, terrain) in region.ground.hexes() {
        sum.update(&at.as_seed().to_le_bytes());
        sum.update(terrain.as_str().as_bytes());
    }
    LandId(sum.sum())
}

/// Gives the record for a party that leaves one region for another.
pub fn record_after_moving(mut record: FeatRecord, from: &Region, to: &Region) -> FeatRecord {
    for (feat, done) in record.this_visit {
        let paid = record.paid_here.entry(feat).or_default();
        *paid = done.max(*paid);
    }
    record.paid_elsewhere.insert(land_id(from), record.paid_here);
    let paid_here = record.paid_elsewhere.remove(&land_id(to)).unwrap_or_default();
    FeatRecord { this_visit: FeatCounts::new(), paid_here, paid_elsewhere: record.paid_elsewhere }
}

pub fn earn(
    In(source): In<XpSource>,
    mut earners: Earners,
    scenario: Res<Scenario>,
    journey: Res<Journey>,
    mut record: ResMut<FeatRecord>,
    mut supplies: ResMut<Supplies>,
    events: EventLog,
) {
    let content = &scenario.content;
    let total = match source {
        XpSource::Feat(feat) if !record_feat(&mut record, feat, journey.at) => {
            return events.push(CharacterEvent::FeatRepeated(feat));
        }
        XpSource::Feat(feat) => {
            let percent = 100 + scenario.danger(journey.at) as u32 * u32::from(content.campaign.feat_percent_a_band);
            earners.worth(feat, content).saturating_mul(percent) / 100
        }
        XpSource::Treasure(gold) => gold.0,
        XpSource::Works(price) => earned_by_building(price, content),
    };
    let share = earners.share_out(total, content);
    if share > 0 {
        events.push(CharacterEvent::Earned { source, share });
    }
    if let XpSource::Treasure(_) = source {
        for (id, (name, health, _, career, _)) in earners.0.in_order_mut() {
            let tithe = Gold(share_of(id, share) / 10).min(supplies.gold);
            if tithe.0 > 0 && !health.is_gone() && career.has(ClassAbility::Tithes, content) {
                supplies.spend(tithe);
                events.push(CharacterEvent::Tithed { who: name.clone(), tithe });
            }
        }
    }
}

/// Treasure earns its experience when it reaches a settlement or a base.
pub fn count_treasure(
    mut bearers: Query<(&Health, &mut Equipment)>,
    mut supplies: ResMut<Supplies>,
    mut steps: ResMut<Steps>,
) {
    let mut total = std::mem::take(&mut supplies.found);
    for (health, mut equipment) in &mut bearers {
        if health.is_with_the_party() && equipment.items.iter().any(|item| item.found.0 > 0) {
            for item in &mut equipment.items {
                total += std::mem::take(&mut item.found);
            }
        }
    }
    if total.0 > 0 {
        steps.push_last(CharacterStep::Earn(XpSource::Treasure(total)));
    }
}
