//! The form for a creature of the GM's own.

use std::collections::BTreeMap;

use bevy_egui::egui::Ui;
use strum::VariantArray;

use super::encounter_tables::terrain_list;
use crate::{
    content::{Content, Creature, CreatureType, HitDice, Homebrew, Id, Speed},
    dice::DiceExpr,
    english::listed,
    files::creatures::stat_line,
    gui::widgets::{
        button::Button,
        fields::{buttons, number_field, parsed_field, search_menu, text_area, text_line, toggle},
        forms::{caption, choice_buttons},
        report,
        text::remark,
    },
    region::Region,
    report::Report,
    workshop::Draft,
};

fn form(ui: &mut Ui, own: &mut Homebrew, content: &Content) {
    let follows = own.plural == format!("{}s", own.name);
    if text_line(ui, &mut own.name, "One: bog hound").changed() && follows {
        own.plural = format!("{}s", own.name);
    }
    text_line(ui, &mut own.plural, "Several: bog hounds");
    let icons: BTreeMap<_, _> = content.creatures.values().map(|kind| (&*kind.icon, kind.icon.clone())).collect();
    if let Some(icon) = search_menu(
        ui,
        Button { icon: Some(&own.icon.clone()), ..Button::new("Its picture…") },
        icons.into_iter().map(|(name, icon)| (icon, name, Some(name))),
    ) {
        own.icon = icon;
    }
    choice_buttons(
        ui,
        3,
        28.0,
        &mut own.nature,
        CreatureType::VARIANTS.iter().map(|&nature| (nature, nature.to_string())),
    );
    let mut hit_dice = HitDice(own.hit_dice);
    parsed_field(ui, "Hit dice", &mut hit_dice);
    own.hit_dice = hit_dice.0;
    number_field(ui, "Armour class, ascending", &mut own.armour_class, 0..=30);
    number_field(ui, "Speed", &mut own.speed.0, 10..=600);
    number_field(ui, "Morale", &mut own.morale, 2..=12);
    number_field(ui, "Attacks in a round", &mut own.attacks, own.damage.attacks()..=8);
    parsed_field(ui, "Damage of each", &mut own.damage);
    own.attacks = own.attacks.max(own.damage.attacks());
    number_field(ui, "Largest group", &mut own.most, 1..=26);
    toggle(ui, "It can be talked to", &mut own.speaks, ui.available_width());
    text_area(ui, &mut own.about, "What the party sees");
    caption(ui, "It wanders in");
    terrain_list(ui, &mut own.terrains, content);
}

/// This also removes the creature from every lair, room and encounter table.
fn remove(region: &mut Region, id: &Id<Creature>) {
    region.creatures.remove(id);
    for site in region.keys.values_mut().flat_map(|key| &mut key.sites) {
        site.lair.take_if(|lair| lair == id);
        for room in site.dungeon.iter_mut().flat_map(|dungeon| dungeon.rooms.values_mut()) {
            room.dwellers.take_if(|group| group.0 == *id);
        }
    }
    for entry in region.tables.iter_mut().flat_map(|table| &mut table.entries) {
        entry.creature.take_if(|creature| creature == id);
    }
}

#[derive(Default)]
pub struct StatLines {
    typed: String,
    report: Report,
}

fn stat_lines(ui: &mut Ui, draft: &mut Draft, StatLines { typed, report }: &mut StatLines) {
    text_area(ui, typed, "Paste stat lines:\nBog hound: AC 7 [12], HD 2+1, Att 1 × bite (1d6), MV 150’, ML 8");
    if buttons(
        ui,
        [Button { highlighted: true, disabled: typed.trim().is_empty(), ..Button::new("Make them creatures") }],
    )[0]
    {
        let added;
        (added, *report) = draft.add_stat_lines(typed);
        if !added.is_empty() {
            *typed = stat_line::unread(typed, draft.base()).join("\n");
        }
        if !typed.is_empty() {
            report.leave_out("What is still in the box. A stat line needs a name, an armour class and hit dice.");
        }
    }
    report::show(ui, report);
}

pub fn show(ui: &mut Ui, draft: &mut Draft, open: &mut Option<Id<Creature>>, pasted: &mut StatLines) {
    let region = draft.region();
    let content = draft.content().clone();
    if let Some((id, mut own)) = open.clone().and_then(|id| Some((id.clone(), region.creatures.get(&id)?.clone()))) {
        let [done, removed] =
            buttons(ui, [Button { highlighted: true, ..Button::new("Done") }, Button::new("Remove it")]);
        ui.push_id(id.as_str(), |ui| form(ui, &mut own, &content));
        remark(ui, &content.creatures[&id].stat_line());
        if !own.unrun.is_empty() {
            remark(ui, &format!("Kept as text, and left to you in a fight: {}.", listed(&own.unrun)));
        }
        open.take_if(|_| done);
        if removed {
            draft.edit("removing a creature", |region| remove(region, &id));
        } else if own != region.creatures[&id] {
            draft.edit_except_keys("a creature", |region| _ = region.creatures.insert(id, own));
        }
        return;
    }
    remark(ui, "They are saved with the region, and can then lair, wander, and be named in a table.");
    stat_lines(ui, draft, pasted);
    *open = draft
        .region()
        .creatures
        .iter()
        .filter(|(_, own)| buttons(ui, [Button { icon: Some(&own.icon), ..Button::new(&own.name) }])[0])
        .map(|own| own.0.clone())
        .last();
    let id =
        (1..).map(|number| Id::from(format!("own-{number}").as_str())).find(|id| !content.creatures.contains_key(id));
    if let (true, Some(id), Ok(icon)) =
        (buttons(ui, [Button { highlighted: true, ..Button::new("Add a creature") }])[0], id, "wolf-head".parse())
    {
        let own = Homebrew {
            attack_bonus: None,
            name: "new creature".into(),
            plural: "new creatures".into(),
            icon,
            nature: CreatureType::Beast,
            hit_dice: DiceExpr::new(2, 8),
            armour_class: 13,
            speed: Speed(120),
            morale: 8,
            attacks: 1,
            damage: DiceExpr::D6.into(),
            most: 6,
            speaks: false,
            terrains: Vec::new(),
            about: String::new(),
            blows: Vec::new(),
            unrun: Vec::new(),
            as_written: String::new(),
        };
        draft.edit_except_keys("adding a creature", |region| _ = region.creatures.insert(id.clone(), own));
        *open = Some(id);
    }
}
