//! This module defines the character classes in `classes.ron`.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Abilities, Ability, ArmourWeight, Form, Icon, Id, Item, Saves, Skill, Spell, Tradition};
use crate::{
    content::Rules,
    dice::{DiceExpr, Modifier},
};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub name: String,
    pub about: String,
    pub human: bool,
    /// A character needs at least these ability scores to take the class.
    #[serde(default)]
    pub needs: Vec<(Ability, u8)>,
    pub hit_die: DiceExpr,
    pub hit_points_after_nine: u8,
    pub prime: Ability,
    /// If a class has two prime requisites, their modifiers are averaged.
    #[serde(default)]
    pub second_prime: Option<Ability>,
    /// These are the XP totals for level 2 and up. Past the end of the list, each level costs as much as the last one
    /// listed.
    pub experience: Vec<u32>,
    pub last_level: u8,
    pub bands: Vec<Band>,
    /// Each row is one character level, and gives the number of slots for each spell level. Higher levels use the last
    /// row.
    #[serde(default)]
    pub slots: Vec<Vec<u8>>,
    #[serde(default)]
    pub tradition: Option<Tradition>,
    #[serde(default)]
    pub gifts: Vec<ClassAbility>,
    #[serde(default)]
    pub knacks: Vec<DailySpell>,
    #[serde(default)]
    pub skills: Vec<ClassSkill>,
    /// Each entry is the number of class skill points gained at one level.
    #[serde(default)]
    pub skill_points: Vec<u8>,
    #[serde(default)]
    pub bans: Vec<EquipmentBan>,
    /// A new character chooses one of these sets of gear.
    pub kits: Vec<Vec<Id<Item>>>,
    pub portraits: Vec<Icon>,
}

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Band {
    pub from: u8,
    pub attack: Modifier,
    pub saves: Saves,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum ClassAbility {
    /// The character can perform mighty deeds and deathblows.
    Deeds,
    TurnsUndead,
    /// If the campaign's `lesser_paladins` option is on, the character turns undead as if two levels lower.
    LesserTurning,
    /// The character has +4 to hit and deals double damage in melee against a surprised or helpless target.
    Backstab,
    /// The character deals double damage in melee after moving three hexes or more to attack.
    Tumbling,
    /// The character has +2 to armour class.
    MageArmour,
    /// The character has +1 to hit with missiles.
    SureShot,
    /// The character takes no sickness damage from hazards.
    ProofAgainstDisease,
    /// No creature's touch paralyses the character.
    ProofAgainstParalysis,
    /// The character can tell by touch whether an item is magical.
    SensesMagic,
    /// The character gives a tenth of their share of treasure to their faith.
    Tithes,
    /// Saves against the poison on the character's weapons are at −2.
    Poisoner,
    /// The character can cast from scrolls of this tradition without having its spells.
    Scrolls(Tradition),
    /// The character has a free point in this skill.
    Talent(Skill),
}

/// A knack is a level 0 spell that a class can cast a set number of times a day, with no slot or other cost.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailySpell {
    pub spell: Id<Spell>,
    #[serde(default)]
    pub from_level: u8,
    /// This is the number of uses a day. If it is `None`, the number is the character's level.
    #[serde(default)]
    pub uses: Option<u8>,
    /// This skill is rolled when the spell is cast.
    #[serde(default)]
    pub skill: Option<ClassSkill>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "title_case")]
pub enum ClassSkill {
    Climb,
    TreasureTraps,
    Hear,
    Hide,
    Sneak,
    Locks,
    PickPockets,
    ReadLanguages,
    Bless,
    DetectMagic,
    KnowAlignment,
    Purify,
    Rally,
    TurnUndead,
    Falling,
    Tightrope,
    Assassinate,
    OpenOrClose,
    RallyOrFear,
    ReadMagic,
    Suggestion,
}

impl ClassSkill {
    pub fn use_in_play(self) -> &'static str {
        match self {
            Self::Climb => "A second chance to pass a hazard that risks a fall or a blow.",
            Self::Tightrope => "A second chance to pass any other hazard.",
            Self::Falling => "A second chance to avoid a hazard's injury.",
            Self::Hear => "A second chance not to be surprised, and to hear through a door.",
            Self::Hide => "A second chance for the party to hide.",
            Self::Sneak => "A second chance for the party to evade.",
            Self::KnowAlignment | Self::Suggestion => "A second chance when talk or a bribe fails.",
            Self::PickPockets => "Lifts a purse from people who are met in peace.",
            Self::ReadLanguages => "Makes a lead of the old writing at a place that is found.",
            Self::Assassinate => "A surprised person who is hit in melee saves against death or drops.",
            Self::Bless | Self::Purify | Self::Rally | Self::TurnUndead | Self::RallyOrFear => {
                "Rolled to work one of the class's knacks."
            }
            Self::DetectMagic => "Tells whether a thing is magical.",
            Self::ReadMagic => "Reads a scroll or a book in cipher.",
            Self::TreasureTraps => "A second chance to find a trap by a coffer, and to disarm any trap.",
            Self::Locks => "Opens a locked door quietly.",
            Self::OpenOrClose => "A second chance to force a door.",
        }
    }
}

/// A ban is a kind of equipment that a class may not use.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, strum::Display)]
pub enum EquipmentBan {
    #[strum(to_string = "an edge or a point")]
    Edges,
    #[strum(to_string = "a shield")]
    Shields,
    #[strum(to_string = "heavy armour or a helmet")]
    HeavyArmour,
    #[strum(to_string = "armour")]
    Armour,
}

impl Class {
    pub fn admits(&self, abilities: &Abilities) -> bool {
        self.needs.iter().all(|&(ability, least)| abilities.score(ability) >= least)
    }

    /// Returns the minimum scores as a phrase, such as "intelligence 9 and dexterity 9".
    pub fn needs_in_words(&self) -> String {
        crate::english::listed(
            &self
                .needs
                .iter()
                .map(|(ability, least)| format!("{} {least}", ability.to_string().to_lowercase()))
                .collect::<Vec<_>>(),
        )
    }

    /// A human may raise one ability by a point and lower another. This returns the abilities that could be lowered
    /// while the character still qualifies for the class.
    pub fn abilities_to_lower_for(&self, raised: Ability, abilities: &Abilities) -> Vec<Ability> {
        let can_spare = |&other: &Ability| other != raised && self.admits(&abilities.changed(other, -1));
        let may_swap = self.human && abilities.score(raised) < 18;
        Ability::VARIANTS.iter().copied().filter(|other| may_swap && can_spare(other)).collect()
    }

    pub fn first_hit_points(&self, abilities: &Abilities, rules: &Rules) -> i32 {
        (self.hit_die.greatest() + rules.modifier(abilities.constitution).0).max(1)
    }

    pub fn ban_against(&self, item: &Item) -> Option<EquipmentBan> {
        self.bans.iter().copied().find(|ban| match ban {
            EquipmentBan::Edges => matches!(item.form, Form::Weapon { blunt: false, .. }),
            EquipmentBan::Shields => item.form == Form::Shield,
            EquipmentBan::HeavyArmour => matches!(item.form, Form::Armour(_, ArmourWeight::Heavy) | Form::Helmet),
            EquipmentBan::Armour => matches!(item.form, Form::Armour(..) | Form::Helmet),
        })
    }

    pub fn has(&self, gift: ClassAbility) -> bool {
        self.gifts.contains(&gift)
    }

    /// Returns the skills that could take the next point due at `level`, those with the fewest points first.
    pub fn open_skills(&self, points: &[ClassSkill], level: u8) -> Vec<ClassSkill> {
        let due = self.points_due(level);
        let held = |skill: &ClassSkill| points.iter().filter(|held| *held == skill).count();
        let open = |skill: &ClassSkill| points.len() < due && held(skill) < 4;
        let mut skills: Vec<_> = self.skills.iter().copied().filter(open).collect();
        skills.sort_by_key(held);
        skills
    }

    fn points_due(&self, level: u8) -> usize {
        self.skill_points.iter().take(level.into()).map(|&points| usize::from(points)).sum()
    }

    /// Returns exactly the number of points due at `level`. Extra points are dropped, and missing ones go to the
    /// weakest skills.
    pub fn spread_points(&self, mut points: Vec<ClassSkill>, level: u8) -> Vec<ClassSkill> {
        points.truncate(self.points_due(level));
        while let Some(&weakest) = self.open_skills(&points, level).first() {
            points.push(weakest);
        }
        points
    }

    pub fn casts_scrolls_of(&self, spell: &Spell) -> bool {
        spell.traditions.iter().any(|&kind| self.tradition == Some(kind) || self.has(ClassAbility::Scrolls(kind)))
    }

    pub fn level_for(&self, xp: u32) -> u8 {
        let reached = self.experience.iter().filter(|&&needed| xp >= needed).count() as u32;
        let beyond = match self.experience[..] {
            [.., before, last] => xp.saturating_sub(last) / last.saturating_sub(before).max(1),
            _ => 0,
        };
        (1 + reached).saturating_add(beyond).min(self.last_level.into()) as u8
    }

    pub fn experience_for(&self, level: u8) -> u32 {
        let steps = usize::from(level).saturating_sub(1);
        let beyond = match self.experience[..] {
            [.., before, last] => {
                last.saturating_sub(before).saturating_mul(steps.saturating_sub(self.experience.len()) as u32)
            }
            _ => 0,
        };
        self.experience.iter().take(steps).next_back().map_or(0, |needed| needed.saturating_add(beyond))
    }

    pub fn band(&self, level: u8) -> Band {
        self.bands.iter().rfind(|band| band.from <= level).copied().unwrap_or_default()
    }

    pub fn slots_at(&self, level: u8) -> &[u8] {
        self.slots.iter().take(level.into()).next_back().map_or(&[], Vec::as_slice)
    }
}
