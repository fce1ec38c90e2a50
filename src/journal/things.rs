//! The story of gear, treasure and spell books.

use super::{
    Line::{self, Alarm, Note, Story},
    narrator::Narrator,
};
use crate::{
    content::Form,
    english::{capitalised, indefinite, listed},
    game::{Event, Handling},
};

/// "a garnet ×3", for a hoard.
fn inventory(names: &[String]) -> String {
    let firsts = names.iter().enumerate().filter(|&(place, name)| !names[..place].contains(name));
    let counted = firsts.map(|(_, name)| match names.iter().filter(|other| *other == name).count() {
        1 => name.clone(),
        count => format!("{name} ×{count}"),
    });
    listed(&counted.collect::<Vec<_>>())
}

impl Narrator<'_> {
    pub(super) fn tell_of_things(&self, event: &Event) -> Option<Vec<Line>> {
        let content = self.content();
        Some(vec![match event {
            Event::Paid(price) => Note(format!("The party pays {price}.")),
            Event::Sold { thing, price } => Note(format!("The party sells {thing} for {price}.")),
            Event::Looted(things) => Note(format!("The party finds {}.", inventory(things))),
            Event::LeftLying(things) => Note(format!("The party leaves {}.", inventory(things))),
            Event::Handled { who, thing, handling } => Note(match handling {
                Handling::Equip => format!("{who} equips the {thing}."),
                Handling::OffHand => format!("{who} takes the {thing} in the off hand."),
                Handling::Stow => format!("{who} stows the {thing}."),
                Handling::Drop => format!("{who} leaves the {thing} here."),
                _ => format!("{who} takes the {thing}."),
            }),
            Event::Used { who, whom, thing, item, only_tried } => Story(match (&content.items[item].form, whom) {
                _ if *only_tried => format!("{who} tries out the {thing}, at arm's length."),
                (Form::Potion, None) => format!("{who} drinks the {thing}."),
                (Form::Potion, Some(whom)) => format!("{who} tips the {thing} into {whom}."),
                (Form::Scroll(_), None) => format!("{who} reads out the {thing}, and the page goes blank."),
                (Form::Scroll(_), Some(whom)) => format!("{who} reads the {thing} at {whom}, and the page goes blank."),
                (_, None) => format!("{who} uses the {thing}."),
                (_, Some(whom)) => format!("{who} turns the {thing} on {whom}."),
            }),
            Event::Named { who, thing, name } => Note(format!("{who} calls the {thing} “{name}”.")),
            Event::UsedUp(item) => Note(format!("That is the last of the {}.", content.items[item].name)),
            Event::Identified { looks, item } => {
                let item = &content.items[item];
                let about = Some(Story(item.about.clone())).filter(|_| !item.about.is_empty());
                return Some(
                    [Note(format!("The {looks} is {}.", indefinite(&item.name)))].into_iter().chain(about).collect(),
                );
            }
            Event::Sensed { who, thing, magical: true } => {
                Story(format!("{who} sits with the {thing} a while, and senses magic in it."))
            }
            Event::Sensed { who, thing, .. } => {
                Story(format!("{who} sits with the {thing} a while, and senses no magic in it."))
            }
            Event::Baffled { who, thing } => Story(format!("{who} can make nothing of the {thing}, this time.")),
            Event::Cursed { who } => Alarm(format!("It is cursed, and {who} cannot be rid of it.")),
            Event::Uncursed(who) => Note(format!("What was cursed lets go of {}.", listed(who))),
            Event::Learnt { who, spell } => {
                Note(format!("{who} adds {} to the spell book.", content.spells[spell].name))
            }
            Event::NotLearnt { who, spell } => {
                Alarm(format!("{} is beyond {who} until the next level.", capitalised(&content.spells[spell].name)))
            }
            Event::BeganCopying => {
                Note("The copying begins. If anything comes, or the light fails, it must be begun again.".into())
            }
            Event::Interrupted { who } => Alarm(format!("Something interrupts {who}, and the copy is spoilt.")),
            Event::ShieldHeld { who, plus_lost: false } => {
                Story(format!("{who} catches it on the magic shield, which rings and is none the worse."))
            }
            Event::ShieldHeld { who, .. } => {
                Story(format!("{who} catches it on the magic shield, which dims by a plus."))
            }
            Event::PlusSpent { who } => {
                Story(format!("{who} gets the magic shield up. It gives a plus, and the save is made."))
            }
            Event::Formed(file) => {
                let names: Vec<_> = file
                    .iter()
                    .map(|(who, watches)| format!("{who}{}", if *watches { "" } else { " (no watch)" }))
                    .collect();
                Note(format!("The marching order: {}.", listed(&names)))
            }
            _ => return None,
        }])
    }
}
