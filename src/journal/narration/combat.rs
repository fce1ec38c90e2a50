//! This module narrates fights and wounds.

use super::narrator::{Narrator, either, is_or_are, list_of_names};
use crate::{
    content::{HitEffect, Topic},
    english::{capitalised, indefinite},
    game::{CombatEvent, DEATH, FightEnding, FightStart, MightyDeed, describe},
    journal::entry::{
        Line,
        Line::{Alarm, Note, Story},
    },
};

impl Narrator<'_> {
    pub(super) fn narrate_combat(&mut self, event: &CombatEvent) -> Vec<Line> {
        let content = self.content();
        vec![match event {
            // A round has a heading of its own, and the blow that made a wound has been told already.
            CombatEvent::RoundBegan(_) | CombatEvent::Wounded { .. } | CombatEvent::Shifted { .. } => {
                return Vec::new();
            }
            CombatEvent::FightBegan { place, start } => {
                let how = match start {
                    FightStart::FaceToFace => None,
                    FightStart::Ambush => Some("The party has time to place itself."),
                    FightStart::Surrounded => Some("They are on both sides."),
                    FightStart::InCamp => Some("They come in from both sides."),
                    FightStart::AfterTalk => Some("It begins at arm's length."),
                    FightStart::Overtaken => Some("The hindmost are caught first."),
                };
                let place = place.as_ref().map(|place| format!("The fight is at {place}."));
                return place.into_iter().chain(how.map(String::from)).map(Note).collect();
            }
            CombatEvent::Charged { who } => Story(format!("{} charges.", capitalised(who))),
            CombatEvent::WindUpSpoiled { who } => Note(format!("The wound spoils what {who} had begun.")),
            CombatEvent::WoundUp { who, power } => Alarm(format!(
                "{} readies {}.",
                capitalised(who),
                power.as_ref().map_or("a great blow".into(), |power| format!("its {power}"))
            )),
            CombatEvent::Smashed { who, whom } if whom.is_empty() => {
                Story(format!("{} smashes the empty ground.", capitalised(who)))
            }
            CombatEvent::Smashed { who, whom } => {
                Story(format!("{} brings the blow down on {}.", capitalised(who), crate::english::listed(whom)))
            }
            &CombatEvent::StakeChanged { kind, state } => Story(describe::staging::stake_settled(kind, state).into()),
            CombatEvent::Reinforced { group } => Alarm(format!("More come: {group}.")),
            CombatEvent::Stepped { toward: None, .. } => return Vec::new(),
            CombatEvent::ShieldHeld { who, plus_lost: false } => {
                Story(format!("{who} catches it on the magic shield, which rings and is none the worse."))
            }
            CombatEvent::ShieldHeld { who, .. } => {
                Story(format!("{who} catches it on the magic shield, which dims by a plus."))
            }
            CombatEvent::PlusSpent { who } => {
                Story(format!("{who} gets the magic shield up. It gives a plus, and the save is made."))
            }
            CombatEvent::Initiative { first } => {
                Note(format!("The first move falls to {}.", first.as_deref().unwrap_or("the party")))
            }
            CombatEvent::Stepped { who, toward: Some(foe) } => Story(format!("{} closes on {foe}.", capitalised(who))),

            CombatEvent::Missed { who, whom, helpless: true, .. } => {
                Story(format!("{} does {whom} no harm.", capitalised(who)))
            }
            CombatEvent::Missed { who, whom, shot, .. } => {
                Story(self.on(either(shot, Topic::ShotMissed, Topic::Missed), &[who, whom]))
            }
            CombatEvent::Hit { who, whom, verb, critical, damage } => {
                let blow = format!("{} {verb} {whom} for {damage}.", capitalised(who));
                Story(if *critical { format!("{blow} {}", self.on(Topic::Critical, &[])) } else { blow })
            }
            CombatEvent::Hurt { who, damage } => Note(format!("{} takes {damage} damage.", capitalised(who))),
            CombatEvent::Splintered { who } => Story(self.on(Topic::Splintered, &[who])),
            CombatEvent::ShieldReadied { who } => Note(format!("{who} takes up a spare shield.")),
            CombatEvent::Fell { who } => Alarm(self.on(Topic::Fell, &[who])),
            CombatEvent::FoeFell { who } => Story(self.on(Topic::FoeFell, &[who])),
            CombatEvent::Bled { who, hit_points } => {
                Alarm(format!("{who} bleeds to −{}, and is dead at −{}.", hit_points.abs(), DEATH.abs()))
            }
            CombatEvent::Died { who } => Alarm(self.on(Topic::Died, &[who])),
            CombatEvent::Aided { who, whom, stopped: true } => Story(self.on(Topic::Aided, &[who, whom])),
            CombatEvent::Aided { who, whom, .. } => {
                Story(format!("{who} works on {whom}, but cannot stop the bleeding."))
            }
            CombatEvent::Bound { who } => Story(self.on(Topic::Bound, &[who])),
            CombatEvent::Healed { who, by } => Note(format!("{} regains {by} HP.", capitalised(who))),
            CombatEvent::Woke { who } => Story(self.on(Topic::Woke, &[who])),
            CombatEvent::GaveChase => Story("The party goes after them.".into()),
            CombatEvent::HeldFirm { them } => Story(format!("There is no sign of {them} giving ground.")),
            CombatEvent::LeftBehind { who } => {
                Alarm(format!("There is nobody to carry {who}, who is never seen again."))
            }
            CombatEvent::FightEnded { them, ending } => Story(match ending {
                FightEnding::Victory => self.on(Topic::Victory, &[]),
                FightEnding::Routed => self.on(Topic::Routed, &[them]),
                FightEnding::Surrendered => self.on(Topic::Surrendered, &[them]),
                FightEnding::Fled => self.on(Topic::Fled, &[them]),
                FightEnding::Robbed => self.on(Topic::Robbed, &[them]),
                FightEnding::BoughtOff => format!("The money is counted twice, and they are let go by {them}."),
                FightEnding::Defeat => format!("The field is left to {them}."),
            }),
            CombatEvent::PartyLost => Alarm(self.on(Topic::TheEnd, &[])),
            CombatEvent::HelmetSplit { who } => {
                Story(format!("The helmet takes it all, and will take no more. {who} is only deafened."))
            }
            CombatEvent::Aimed { who } => Story(format!("{who} stands still for an aimed shot.")),
            CombatEvent::Withdrew { who } => {
                Story(format!("{} breaks from the melee, and invites a parting blow.", capitalised(who)))
            }
            CombatEvent::Deathblow { who } => Story(format!("Deathblow: {}", self.on(Topic::CarriedOn, &[who]))),
            CombatEvent::MightyDeed { who, whom, deed, resisted, over_the_edge } => Story(format!(
                "A mighty deed: {who} {}.",
                match (deed, resisted) {
                    (MightyDeed::Rally, _) => "roars at the retainers, who turn and stand".into(),
                    (MightyDeed::Blind, false) => format!("kicks up sand, and blinds {whom}"),
                    (MightyDeed::Blind, true) => format!("kicks up sand, but {whom} ducks it"),
                    (MightyDeed::Disarm, false) => format!("twists the weapon away from {whom}"),
                    (MightyDeed::Disarm, true) => format!("binds the weapon, but {whom} holds on"),
                    (MightyDeed::Push, true) => format!("puts a shoulder in, but {whom} stands firm"),
                    (MightyDeed::Push, false) if *over_the_edge => format!("pushes {whom} over the edge"),
                    (MightyDeed::Push, false) => format!("pushes {whom} back a hex"),
                    (MightyDeed::CalledShot, _) => format!("calls the shot, and lames {whom}"),
                    (MightyDeed::Stunt, _) => format!("comes flying in feet first, and knocks {whom} flat"),
                }
            )),
            CombatEvent::Turned { who, whom, .. } if whom.is_empty() => {
                Alarm(format!("{who} tries turning undead, and they do not flinch."))
            }
            CombatEvent::Turned { who, whom, away_for, failed } => {
                let rest = if *failed { " The rest are too strong." } else { "" };
                Story(format!(
                    "{who} holds up the holy sign, turning undead. {} {} driven off for {} minutes at the least.{rest}",
                    list_of_names(whom),
                    is_or_are(whom),
                    away_for * 10
                ))
            }
            CombatEvent::Doubled { who, tumbling } => Story(format!(
                "{who} {}, for double damage.",
                if *tumbling { "comes in with a tumbling attack" } else { "gets in a backstab" }
            )),
            CombatEvent::ShookOff { who, rider } => Story(format!(
                "{} shakes off the {}.",
                capitalised(who),
                match rider {
                    HitEffect::Paralysis | HitEffect::Petrifaction | HitEffect::Drain(..) => "stiffness",
                    HitEffect::Poison | HitEffect::Venom(_) | HitEffect::DeadlyPoison => "poison",
                }
            )),
            CombatEvent::Envenomed { who, damage: Some(damage) } => {
                Alarm(format!("The poison burns {who} for {damage}."))
            }
            CombatEvent::Envenomed { who, damage: None } => Alarm(format!("The poison reaches the heart of {who}.")),
            CombatEvent::Treated { who } => Story(format!("The poison is drawn, and {who} is the better for it.")),
            CombatEvent::Drained { who, ability: Some(ability), by } => {
                Alarm(format!("Energy drain: {who} loses {by} {}.", ability.to_string().to_lowercase()))
            }
            CombatEvent::Drained { who, by, .. } => Alarm(format!("Energy drain: {who} has {by} XP to earn back.")),
            CombatEvent::Rose { who, creature } => Alarm(format!(
                "Nothing is left of {who}, and what gets up is {}.",
                indefinite(&content.creatures[creature].name)
            )),
        }]
    }
}
