//! The story of an encounter, a fight, and the wounds that they leave.

use std::cmp::Ordering;

use super::{
    Line::{self, Alarm, Note, Story, Title},
    narrator::Narrator,
};
use crate::{
    content::Topic,
    english::{capitalised, fill, following, indefinite, listed},
    game::{DEATH, Ending, Event, Mood, Name},
};

pub(super) fn is_or_are<T>(subjects: &[T]) -> &'static str {
    if subjects.len() == 1 { "is" } else { "are" }
}

/// "Wren, Wolf A, B and C".
pub(super) fn roll_call(names: &[Name]) -> String {
    let previous = [""].into_iter().chain(names.iter().map(|name| &**name));
    capitalised(&listed(
        &names.iter().zip(previous).map(|(name, previous)| following(name, previous)).collect::<Vec<_>>(),
    ))
}

impl Narrator<'_> {
    pub(super) fn tell_of_fighting(&mut self, event: &Event) -> Vec<Line> {
        let content = self.content();
        let either = |went_well: &bool, well, badly| if *went_well { well } else { badly };
        vec![match event {
            Event::Signs(id) => {
                let kind = &content.creatures[id];
                let signs = self.next_of(format_args!("signs of {id}"), &kind.signs);
                let makers = if kind.follower.is_some() {
                    format!("{}'s band", indefinite(&kind.name))
                } else {
                    kind.plural.clone()
                };
                return vec![Story(signs.into()), Note(format!("Signs of {makers}, fresh enough to track."))];
            }
            Event::Warned => Alarm(self.on(Topic::Warning, &[])),
            Event::OnWatch { who } => Story(self.on(Topic::OnWatch, &[who])),
            Event::Met { creature, count, yards, below } => {
                let kind = &content.creatures[creature];
                let group = capitalised(&kind.group_of(*count, content));
                // What is written of a creature is of the open air.
                let sighting = if *below {
                    self.on(Topic::MetBelow, &[])
                } else {
                    self.next_of(format_args!("sight of {creature}"), &kind.sightings).into()
                };
                return vec![
                    Title(format!("{group}, {yards} {} off", if *below { "feet" } else { "yards" })),
                    Story(sighting),
                ];
            }
            Event::Surprised(who) => Note(format!("Surprised: {}.", roll_call(who))),
            Event::Unnoticed { them } => Story(self.on(Topic::Unnoticed, &[them])),
            Event::Reacted { them, mood } => match mood {
                Mood::Attacking => Alarm(self.on(Topic::Attacking, &[them])),
                Mood::Hostile => Story(self.on(Topic::Hostile, &[them])),
                Mood::Unsure => Story(self.on(Topic::Unsure, &[them])),
                Mood::Willing => Story(self.on(Topic::Willing, &[them])),
                Mood::Friendly => Story(self.on(Topic::Friendly, &[them])),
            },
            Event::Talked { who, them, shift } => Story(self.on(
                match shift {
                    Ordering::Greater => Topic::TalkedWell,
                    Ordering::Equal => Topic::TalkedInVain,
                    Ordering::Less => Topic::TalkedBadly,
                },
                &[who, them],
            )),
            Event::Said(id) => {
                Story(self.next_of(format_args!("sayings of {id}"), &content.creatures[id].sayings).into())
            }
            Event::Bribed { them, taken } => {
                Story(self.on(either(taken, Topic::BribeTaken, Topic::BribeScorned), &[them]))
            }
            Event::Distracted { them, stopped: true } => Story(self.on(Topic::Distracted, &[them])),
            Event::Distracted { them, .. } => Story(format!("What the party drops is not enough to stop {them}.")),
            Event::Hid { them, unseen } => Story(self.on(either(unseen, Topic::Hid, Topic::Discovered), &[them])),
            Event::Evaded { them, escaped } => Story(self.on(either(escaped, Topic::Evaded, Topic::Caught), &[them])),
            Event::Parted { them } => Story(self.on(Topic::Parted, &[them])),

            Event::Declared { who, spell } => Story(format!("{who} begins {}.", content.spells[spell].name)),
            Event::Initiative { first } => {
                Note(format!("The first move falls to {}.", first.as_deref().unwrap_or("the party")))
            }
            Event::Stepped { who, toward: Some(foe) } => Story(format!("{} closes on {foe}.", capitalised(who))),

            Event::Missed { who, whom, helpless: true, .. } => {
                Story(format!("{} does {whom} no harm.", capitalised(who)))
            }
            Event::Missed { who, whom, shot, .. } => {
                Story(self.on(either(shot, Topic::ShotMissed, Topic::Missed), &[who, whom]))
            }
            Event::Hit { who, whom, verb, critical, damage } => {
                let blow = format!("{} {verb} {whom} for {damage}.", capitalised(who));
                Story(if *critical { format!("{blow} {}", self.on(Topic::Critical, &[])) } else { blow })
            }
            Event::Hurt { who, damage } => Note(format!("{} takes {damage} damage.", capitalised(who))),
            Event::Splintered { who } => Story(self.on(Topic::Splintered, &[who])),
            Event::ShieldReadied { who } => Note(format!("{who} takes up a spare shield.")),
            Event::Ordered(reaction, order) => Note(format!("The standing order for {reaction}: {}.", order.meaning())),
            Event::Cast { who, whom, spell } => {
                let line = self.next_of(format_args!("casting {spell}"), &content.spells[spell].prose);
                Story(if who == whom && line.contains("{whom}") {
                    format!("{who} casts {} with no need to reach far.", content.spells[spell].name)
                } else {
                    fill(line, &["who", "whom"], &[who, whom])
                })
            }
            Event::SpellLost { who, spell } => Alarm(self.on(Topic::SpellLost, &[who, &content.spells[spell].name])),
            Event::Fell { who } => Alarm(self.on(Topic::Fell, &[who])),
            Event::FoeFell { who } => Story(self.on(Topic::FoeFell, &[who])),
            Event::Bled { who, hit_points } => {
                Alarm(format!("{who} bleeds to −{}, and is dead at −{}.", hit_points.abs(), DEATH.abs()))
            }
            Event::Died { who } => Alarm(self.on(Topic::Died, &[who])),
            Event::Aided { who, whom, stopped: true } => Story(self.on(Topic::Aided, &[who, whom])),
            Event::Aided { who, whom, .. } => Story(format!("{who} works on {whom}, but cannot stop the bleeding.")),
            Event::Bound { who } => Story(self.on(Topic::Bound, &[who])),
            Event::Healed { who, by } => Note(format!("{} regains {by} HP.", capitalised(who))),
            Event::Woke { who } => Story(self.on(Topic::Woke, &[who])),
            Event::Terms { them, price, in_a_fight: false } => Note(format!("The toll asked by {them} is {price}.")),
            Event::Terms { them, price, .. } => {
                Alarm(format!("There is a shout from {them}: for {price}, nobody else need be hurt."))
            }
            Event::GaveChase => Story("The party goes after them.".into()),
            Event::HeldFirm { them } => Story(format!("There is no sign of {them} giving ground.")),
            Event::LeftBehind { who } => Alarm(format!("There is nobody to carry {who}, who is never seen again.")),
            Event::FightEnded { them, ending } => Story(match ending {
                Ending::Victory => self.on(Topic::Victory, &[]),
                Ending::Routed => self.on(Topic::Routed, &[them]),
                Ending::Surrendered => self.on(Topic::Surrendered, &[them]),
                Ending::Fled => self.on(Topic::Fled, &[them]),
                Ending::Robbed => self.on(Topic::Robbed, &[them]),
                Ending::BoughtOff => format!("The money is counted twice, and that is the last of {them}."),
                Ending::Defeat => format!("The field is left to {them}."),
            }),
            Event::TheEnd => Alarm(self.on(Topic::TheEnd, &[])),
            _ => return self.tell_of_powers(event).into_iter().collect(),
        }]
    }
}
