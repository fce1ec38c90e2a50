//! This module narrates gear, supplies and treasure.

use super::narrator::Narrator;
use crate::{
    content::Form,
    english::{counted, indefinite, listed},
    game::{Goods, ItemAction, ItemEvent, LeftLying},
    journal::entry::{
        Line,
        Line::{Alarm, Note, Story},
    },
};

fn goods(goods: Goods) -> String {
    match goods {
        Goods::Food(rations) => rations.to_string(),
        Goods::Gold(gold) => gold.to_string(),
        Goods::Dressings(uses) => counted(uses, "use of a healer's kit", "uses of a healer's kit"),

        Goods::Arrows(arrows) => counted(arrows, "arrow", "arrows"),

        Goods::Torches(torches) => counted(torches, "torch", "torches"),
        Goods::Oil(flasks) => counted(flasks, "flask of oil", "flasks of oil"),
        Goods::Spikes(spikes) => counted(spikes, "spike", "spikes"),
        Goods::Beasts(beasts) => counted(beasts, "animal", "animals"),
        Goods::Miles(miles) => format!("{miles} of the day"),
        Goods::Bearings => "its bearings".into(),
        Goods::Hexes(hexes) => counted(hexes as u32, "hex", "hexes"),
        Goods::Spells => "its spells".into(),
    }
}

/// Lists a hoard, and counts repeated items, as in "a garnet ×3".
fn inventory(names: &[String]) -> String {
    let firsts = names.iter().enumerate().filter(|&(place, name)| !names[..place].contains(name));
    let each = firsts.map(|(_, name)| match names.iter().filter(|other| *other == name).count() {
        1 => name.clone(),
        count => format!("{name} ×{count}"),
    });
    listed(&each.collect::<Vec<_>>())
}

impl Narrator<'_> {
    pub(super) fn narrate_items(&mut self, event: &ItemEvent) -> Vec<Line> {
        let content = self.content();
        vec![match event {
            ItemEvent::Gained(Goods::Bearings) => Note("The next move cannot go astray.".into()),
            &ItemEvent::Gained(Goods::Hexes(hexes)) => {
                Note(format!("The map grows by {}.", counted(hexes as u32, "hex", "hexes")))
            }
            ItemEvent::Gained(Goods::Spells) => Note("Spent spells return.".into()),
            ItemEvent::Gained(gained) => Note(format!("The party gains {}.", goods(*gained))),
            ItemEvent::Lost(lost) => Note(format!("The party loses {}.", goods(*lost))),

            ItemEvent::Paid(price) => Note(format!("The party pays {price}.")),
            ItemEvent::Sold { item, price } => Note(format!("The party sells {item} for {price}.")),
            ItemEvent::Looted(things) => Note(format!("The party finds {}.", inventory(things))),
            ItemEvent::LeftLying(LeftLying::Gold(gold)) => Note(format!("The party leaves {gold}.")),
            ItemEvent::LeftLying(LeftLying::ExcessGold(gold)) => {
                Note(format!("The party leaves {gold}, which is more than it can carry."))
            }
            ItemEvent::LeftLying(LeftLying::HeavyLoot(items)) => {
                Note(format!("The party leaves {}, to keep its load light.", inventory(items)))
            }
            ItemEvent::Handled { who, item, action } => Note(match action {
                ItemAction::Equip => format!("{who} equips the {item}."),
                ItemAction::OffHand => format!("{who} takes the {item} in the off hand."),
                ItemAction::Stow => format!("{who} stows the {item}."),
                ItemAction::Drop => format!("{who} leaves the {item} here."),
                _ => format!("{who} takes the {item}."),
            }),
            ItemEvent::Used { who, whom, item, kind, only_tried } => Story(match (&content.items[kind].form, whom) {
                _ if *only_tried => format!("{who} tries out the {item}, at arm's length."),
                (Form::Potion, None) => format!("{who} drinks the {item}."),
                (Form::Potion, Some(whom)) => format!("{who} tips the {item} into {whom}."),
                (Form::Scroll(_), None) => format!("{who} reads out the {item}, and the page goes blank."),
                (Form::Scroll(_), Some(whom)) => format!("{who} reads the {item} at {whom}, and the page goes blank."),
                (_, None) => format!("{who} uses the {item}."),
                (_, Some(whom)) => format!("{who} turns the {item} on {whom}."),
            }),
            ItemEvent::Named { who, item, name } => Note(format!("{who} calls the {item} “{name}”.")),
            ItemEvent::UsedUp(kind) => Note(format!("That is the last of the {}.", content.items[kind].name)),
            ItemEvent::Identified { looks, kind } => {
                let item = &content.items[kind];
                let about = Some(Story(item.about.clone())).filter(|_| !item.about.is_empty());
                return [Note(format!("The {looks} is {}.", indefinite(&item.name)))]
                    .into_iter()
                    .chain(about)
                    .collect();
            }
            ItemEvent::Sensed { who, item, magical: true } => {
                Story(format!("{who} sits with the {item} a while, and senses magic in it."))
            }
            ItemEvent::Sensed { who, item, .. } => {
                Story(format!("{who} sits with the {item} a while, and senses no magic in it."))
            }
            ItemEvent::ExaminationFailed { who, item } => {
                Story(format!("{who} can make nothing of the {item}, this time."))
            }
            ItemEvent::Cursed { who } => Alarm(format!("It is cursed, and {who} cannot be rid of it.")),
            ItemEvent::Uncursed(who) => Note(format!("What was cursed lets go of {}.", listed(who))),
        }]
    }
}
