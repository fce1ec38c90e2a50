//! The story of deeds, spells, afflictions and advancement.

use super::{
    Line::{self, Alarm, Note, Story},
    fighting::{is_or_are, roll_call},
    narrator::Narrator,
};
use crate::{
    content::{ClassSkill, Condition, Rider, Topic},
    english::{capitalised, indefinite, listed},
    game::{Event, MightyDeed},
};

impl Narrator<'_> {
    pub(super) fn tell_of_powers(&mut self, event: &Event) -> Option<Line> {
        let content = self.content();
        Some(match event {
            Event::HelmetSplit { who } => {
                Story(format!("The helmet takes it all, and will take no more. {who} is only deafened."))
            }
            Event::Aimed { who } => Story(format!("{who} stands still for an aimed shot.")),
            Event::Withdrew { who } => {
                Story(format!("{} breaks from the melee, and invites a parting blow.", capitalised(who)))
            }
            Event::Deathblow { who } => Story(format!("Deathblow: {}", self.on(Topic::CarriedOn, &[who]))),
            Event::MightyDeed { who, whom, deed, resisted, over_the_edge } => Story(format!(
                "A mighty deed: {who} {}.",
                match (deed, resisted) {
                    (MightyDeed::Rally, _) => "roars at the retainers, who turn and stand".into(),
                    (MightyDeed::Blind, false) => format!("kicks up sand, and blinds {whom}"),
                    (MightyDeed::Blind, true) => format!("kicks up sand, but {whom} ducks it"),
                    (MightyDeed::Disarm, false) => format!("twists the weapon away from {whom}"),
                    (MightyDeed::Disarm, true) => format!("binds the weapon, but {whom} holds on"),
                    (MightyDeed::Push, true) => format!("puts a shoulder in, but {whom} stands firm"),
                    (MightyDeed::Push, false) if *over_the_edge => format!("pushes {whom} off the ledge"),
                    (MightyDeed::Push, false) => format!("pushes {whom} back a hex"),
                    (MightyDeed::CalledShot, _) => format!("calls the shot, and lames {whom}"),
                    (MightyDeed::Stunt, _) => format!("swings from a low branch, and knocks {whom} flat"),
                }
            )),
            Event::Turned { who, whom, .. } if whom.is_empty() => {
                Alarm(format!("{who} tries turning undead, and they do not flinch."))
            }
            Event::Turned { who, whom, away_for, failed } => {
                let rest = if *failed { " The rest are too strong." } else { "" };
                Story(format!(
                    "{who} holds up the holy sign, turning undead. {} {} driven off for {} minutes at the least.{rest}",
                    roll_call(whom),
                    is_or_are(whom),
                    away_for * 10
                ))
            }
            Event::Unleashed { who, whom, verb } => Alarm(format!("{} {verb} {whom}.", capitalised(who))),
            Event::Affected { who, condition } => {
                let text = format!("{} {} {condition}.", roll_call(who), is_or_are(who));
                if condition.is_helpless() && *condition != Condition::Asleep { Alarm(text) } else { Note(text) }
            }
            Event::Freed { who, condition } if condition.is_for_the_trail() => {
                Note(format!("The charm on {} wears off.", listed(who)))
            }
            Event::Freed { who, condition } => {
                Note(format!("{} {} no longer {condition}.", roll_call(who), is_or_are(who)))
            }
            Event::Skilled { who, skill: ClassSkill::ReadLanguages } => Story(self.on(Topic::Deciphered, &[who])),
            Event::Skilled { who, skill: ClassSkill::Hear } => Story(self.on(Topic::HeardInTime, &[who])),
            Event::Skilled { who, skill } => {
                Note(format!("A class skill of {who}'s tells: {}.", skill.to_string().to_lowercase()))
            }
            Event::CaughtStealing { them } => {
                Alarm(format!("A hand is found in the wrong purse, and that is enough for {them}."))
            }
            Event::Doubled { who, tumbling } => Story(format!(
                "{who} {}, for double damage.",
                if *tumbling { "comes in with a tumbling attack" } else { "gets in a backstab" }
            )),
            Event::NoEffect => Note("It has no effect.".into()),
            Event::ShookOff { who, rider } => Story(format!(
                "{} shakes off the {}.",
                capitalised(who),
                match rider {
                    Rider::Paralysis | Rider::Petrifaction | Rider::Drain(..) => "stiffness",
                    Rider::Poison | Rider::Venom(_) | Rider::DeadlyPoison => "poison",
                }
            )),
            Event::Envenomed { who, damage: Some(damage) } => Alarm(format!("The poison burns {who} for {damage}.")),
            Event::Envenomed { who, damage: None } => Alarm(format!("The poison reaches the heart of {who}.")),
            Event::Treated { who } => Story(format!("The poison is drawn, and {who} is the better for it.")),
            Event::Drained { who, ability: Some(ability), by } => {
                Alarm(format!("Energy drain: {who} loses {by} {}.", ability.to_string().to_lowercase()))
            }
            Event::Drained { who, by, .. } => Alarm(format!("Energy drain: {who} has {by} XP to earn back.")),
            Event::Regained { who, ability } => {
                Note(format!("{who} regains a point of {}.", ability.to_string().to_lowercase()))
            }
            Event::Rose { who, creature } => Alarm(format!(
                "Nothing is left of {who}, and what gets up is {}.",
                indefinite(&content.creatures[creature].name)
            )),
            Event::Raised(who) => Story(format!("{} {} alive again, and barely.", roll_call(who), is_or_are(who))),
            Event::Restored(who) => Note(format!("All that was drained comes back to {}.", listed(who))),
            Event::Experience(share) => Note(format!("Each earns {share} XP, before any bonus.")),
            Event::Advanced { who, level, hit_points, raise, learnt } => {
                let raise = raise.map(|ability| format!("a point of {}", ability.to_string().to_lowercase()));
                let spells: Vec<_> = learnt.iter().map(|spell| &content.spells[spell].name).collect();
                let spells = (!spells.is_empty()).then(|| format!(" New in the spell book: {}.", listed(&spells)));
                let gains: Vec<_> = [format!("{hit_points} HP")].into_iter().chain(raise).collect();
                Note(format!(
                    "{who} reaches level {level}, and gains {}.{}",
                    listed(&gains),
                    spells.unwrap_or_default()
                ))
            }
            Event::Improved { who, skill } => Note(format!("{who} improves at {}.", skill.to_string().to_lowercase())),
            Event::Prepared { who, spell, at_once } => {
                let spell = &content.spells[spell].name;
                Note(if *at_once {
                    format!("{who} prepares {spell}.")
                } else {
                    format!("{who} will prepare {spell} after the next sleep.")
                })
            }
            Event::GaveUp { who, spell } => Story(format!("{who} gives up {} for it.", content.spells[spell].name)),
            Event::PaidInBlood { who, damage } => Story(format!("{who} pays in blood, and loses {damage} HP.")),
            _ => return None,
        })
    }
}
