//! Turning a character as written into one that can play.

use bevy::ecs::query::QueryData;

use super::{advancement, spell_slots};
use crate::{
    content::{Abilities, ArmourWeight, Content, Form, PremadeCharacter},
    dice::Dice,
    game::{
        model::{
            Career, Character, Drain, Equipment, GroundItems, Health, Hunger, ItemInstance, MarchingPlace, Skills,
            SpellBook, SpellSlots,
        },
        rules::items::equipping,
    },
};

/// A whole character sheet, for when it is moved to another seat or is saved.
#[derive(QueryData)]
pub struct SheetData {
    pub career: &'static Career,
    pub abilities: &'static Abilities,
    pub skills: &'static Skills,
    pub equipment: &'static Equipment,
    pub slots: &'static SpellSlots,
    pub book: &'static SpellBook,
    pub hunger: &'static Hunger,
    pub drain: &'static Drain,
    pub place: &'static MarchingPlace,
}

impl SheetDataItem<'_, '_> {
    pub fn to_character(&self) -> Character {
        Character {
            career: self.career.clone(),
            abilities: *self.abilities,
            skills: self.skills.clone(),
            equipment: self.equipment.clone(),
            slots: self.slots.clone(),
            book: self.book.clone(),
            hunger: *self.hunger,
            drain: self.drain.clone(),
            place: *self.place,
        }
    }
}

/// Those in heavy armour start in the front rank.
fn at_first_level(written: &PremadeCharacter, equipment: Equipment, content: &Content) -> Character {
    let is_heavy = |item: &ItemInstance| matches!(item.data(content).form, Form::Armour(_, ArmourWeight::Heavy));
    let rank = (!equipment.worn().any(is_heavy)).into();
    Character {
        career: Career {
            class: written.class.clone(),
            level: 1,
            xp: 0,
            raised: Vec::new(),
            skills: written.class_skills.clone(),
            failed_spells: Vec::new(),
            lessons: Vec::new(),
            loyalty: None,
            portrait: written.portrait.clone(),
            looks: written.looks,
        },
        abilities: written.abilities,
        skills: Skills(written.skills.clone()),
        place: MarchingPlace { rank, keeps_watch: true },
        equipment,
        slots: SpellSlots::default(),
        book: SpellBook(written.spells.clone()),
        drain: Drain::default(),
        hunger: Hunger(0),
    }
}

/// Makes the character at its own level, or at the one asked for.
pub fn create(
    written: &PremadeCharacter,
    level: Option<u8>,
    content: &Content,
    ground: &mut GroundItems,
    dice: &mut Dice,
) -> (Health, Character) {
    let class = &content.classes[&written.class];
    let written_level = class.level_for(written.xp);
    let goal = level.map_or(written_level, |level| level.clamp(1, class.last_level));
    let mut character =
        at_first_level(written, equipping::from_kit(&written.gear, class, content, ground, dice), content);
    let Character { career, abilities, drain, slots, book, .. } = &mut character;
    career.skills = class.spread_points(written.class_skills.clone(), goal);
    career.xp = if level.is_some() { class.experience_for(goal) } else { written.xp };
    let mut most = class.first_hit_points(&written.abilities, &content.rules);
    while career.level < goal {
        // The scores as written already hold the raises of the levels as written.
        let raisable = advancement::raisable(career).into_iter().filter(|_| career.level >= written_level);
        let raise = raisable.min_by_key(|&ability| written.raise_priority(ability, class));
        let face = written.hit_die_rolls.get(usize::from(career.level) - 1);
        let hit_die = || face.map_or_else(|| dice.die(class.hit_die.sides()), |&face| face.into()).cast_signed();
        most += advancement::advance((career, abilities), drain, raise, content, hit_die);
    }
    spell_slots::fill(slots, book, (career, abilities), content, |sides| dice.die(sides));
    (Health::full(most), character)
}

/// A newcomer or a retainer has a kit that no market will pay for.
pub fn enlist(
    written: &PremadeCharacter,
    content: &Content,
    ground: &mut GroundItems,
    dice: &mut Dice,
) -> (Health, Character) {
    let (health, mut character) = create(written, None, content, ground, dice);
    for item in &mut character.equipment.items {
        item.issued = true;
    }
    (health, character)
}
