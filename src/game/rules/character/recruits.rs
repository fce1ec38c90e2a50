//! Rolling a character: the dice, and the choices that follow them.

use std::sync::Arc;

use crate::{
    content::{
        Abilities, Ability, Class, Content, Gold, Id, PremadeCharacter, PremadeParty, Rations, Skill, Tradition,
    },
    dice::{Advantage, Dice, DiceExpr, Modifier},
    source::{FileError, Source},
};

const SPELLS_IN_A_NEW_BOOK: usize = 4;
/// A character who is given no choice spends its points on these.
const TRAIL_SKILLS: [Skill; 6] =
    [Skill::Navigating, Skill::Searching, Skill::Scouting, Skill::Foraging, Skill::Hunting, Skill::Tracking];

#[derive(Debug, Clone)]
pub struct Recruit {
    pub character: PremadeCharacter,
    pub kit: usize,
    /// A human's swap has the ability raised, and the one that the dice lowered.
    pub swap: Option<(Ability, Ability)>,
    rolled: Abilities,
}

fn roll_abilities(dice: &mut Dice) -> Abilities {
    let [strength, intelligence, wisdom, dexterity, constitution, charisma] =
        [(); 6].map(|()| dice.roll(DiceExpr::new(3, 6), Modifier(0), Advantage::NONE).total() as u8);
    Abilities { strength, intelligence, wisdom, dexterity, constitution, charisma }
}

impl Recruit {
    /// Rolls three dice for each ability in order, and takes a class that suits them.
    pub fn roll(taken: &[Recruit], content: &Content, dice: &mut Dice) -> Self {
        let rolled = roll_abilities(dice);
        let mut classes: Vec<_> = content.classes.iter().filter(|(_, class)| class.admits(&rolled)).collect();
        dice.shuffle(&mut classes);
        let suits = |&(id, class): &(&Id<Class>, &Class)| {
            (taken.iter().all(|other| other.character.class != *id), rolled.score(class.prime))
        };
        let template = &content.party.members[0];
        let class = classes.into_iter().max_by_key(suits).map_or(&template.class, |(id, _)| id);
        let unused = content.names.iter().filter(|name| taken.iter().all(|other| other.character.name != **name));
        let name = dice.pick(&unused.collect::<Vec<_>>()).map_or(template.name.clone(), |name| (*name).clone());
        let character = PremadeCharacter {
            name,
            looks: None,
            xp: 0,
            hit_die_rolls: Vec::new(),
            skills: Vec::new(),
            ..template.clone()
        };
        let mut recruit = Self { character, kit: 0, swap: None, rolled };
        recruit.take_class(class, content, dice);
        recruit
    }

    /// Rolls new abilities, under the same name, and in the same class if they allow it.
    pub fn reroll(&mut self, content: &Content, dice: &mut Dice) {
        let before = std::mem::replace(self, Self::roll(&[], content, dice)).character;
        self.character.name = before.name;
        if self.may_take(&content.classes[&before.class]) {
            self.take_class(&before.class, content, dice);
        }
    }

    /// Takes the scores of a character whom the player already has.
    pub fn type_in(&mut self, abilities: Abilities, content: &Content, dice: &mut Dice) {
        (self.rolled, self.swap, self.character.abilities) = (abilities, None, abilities);
        self.fit_skills(content, dice);
    }

    pub fn may_take(&self, class: &Class) -> bool {
        class.admits(&if class.human { self.swapped() } else { self.rolled })
    }

    fn swapped(&self) -> Abilities {
        self.swap.map_or(self.rolled, |(up, down)| self.rolled.changed(up, 1).changed(down, -1))
    }

    pub fn take_class(&mut self, id: &Id<Class>, content: &Content, dice: &mut Dice) {
        let class = &content.classes[id];
        self.character.abilities = if class.human { self.swapped() } else { self.rolled };
        self.character.class = id.clone();
        self.character.portrait = dice.pick(&class.portraits).unwrap_or(&self.character.portrait).clone();
        let first_spells = |tradition| {
            content.spells.iter().filter(move |(_, spell)| spell.level == 1 && spell.traditions.contains(&tradition))
        };
        let mut book: Vec<_> = class.tradition.into_iter().flat_map(first_spells).map(|(id, _)| id.clone()).collect();
        let reading = &content.rules.characters.in_every_book;
        book.retain(|spell| spell != reading);
        dice.shuffle(&mut book);
        if class.tradition == Some(Tradition::Divine) {
            book.retain(|spell| content.spells[spell].power.heals());
        }
        book.truncate(SPELLS_IN_A_NEW_BOOK);
        book.extend((class.tradition == Some(Tradition::Arcane)).then(|| reading.clone()));
        self.character.spells = book;
        self.character.class_skills = class.spread_points(Vec::new(), 1);
        self.take_kit(0, content);
        self.fit_skills(content, dice);
    }

    pub fn take_kit(&mut self, index: usize, content: &Content) {
        let Some(kit) = content.classes[&self.character.class].kits.get(index).cloned() else { return };
        (self.character.gear, self.kit) = (kit, index);
    }

    /// Adds 1 to an ability, and takes 1 from another at random, short of barring the class.
    pub fn swap(&mut self, raised: Ability, content: &Content, dice: &mut Dice) {
        let others = content.classes[&self.character.class].abilities_to_lower_for(raised, &self.rolled);
        if self.swap.is_none() && !others.is_empty() {
            self.swap = dice.pick(&others).map(|&lowered| (raised, lowered));
            self.character.abilities = self.swapped();
            self.fit_skills(content, dice);
        }
    }

    /// Gives it the class skill points of the level that it will start at.
    pub fn fit_to_level(&mut self, level: Option<u8>, content: &Content) {
        let class = &content.classes[&self.character.class];
        let points = std::mem::take(&mut self.character.class_skills);
        self.character.class_skills = class.spread_points(points, level.unwrap_or(class.level_for(self.character.xp)));
    }

    fn fit_skills(&mut self, content: &Content, dice: &mut Dice) {
        let points = content.rules.skill_points(self.character.abilities.intelligence);
        self.character.skills.resize_with(points, || TRAIL_SKILLS[dice.die(6) as usize - 1]);
    }
}

/// Puts a point on a skill, taking it from the one that has longest had one.
pub fn move_point<T: PartialEq + Copy>(points: &mut Vec<T>, to: T) {
    let full = points.iter().filter(|&&skill| skill == to).count() >= 4;
    if let Some(oldest) = points.iter().position(|&skill| skill != to).filter(|_| !full) {
        points.remove(oldest);
        points.push(to);
    }
}

/// Gives the same data with another party, which a save carries as it does any custom file.
pub fn content_with_party(content: &Content, recruits: &[Recruit]) -> Result<Arc<Content>, FileError> {
    let members: Vec<_> = recruits.iter().map(|recruit| recruit.character.clone()).collect();
    let share = |stock: u32| stock.saturating_mul(members.len() as u32) / content.party.members.len() as u32;
    let food = Rations(share(content.party.food.0));
    let gold = Gold(share(content.party.gold.0));
    let party = PremadeParty { members, food, gold, ..content.party.clone() };
    let text = crate::source::ron_dialect().to_string(&party).expect("a party nests well within RON's limit");
    Content::with_custom(content.custom.iter().cloned().chain([Source::new("party.ron", text)]).collect())
}
