//! Classes, from `classes.ron`.

use serde::{Deserialize, Serialize};

use super::{Abilities, Ability, ArmourWeight, Form, Icon, Id, Item, Saves, Skill, Spell, Tradition};
use crate::{
    content::Rules,
    dice::{DiceExpr, Modifier},
};
use strum::VariantArray;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub name: String,
    pub about: String,
    pub human: bool,
    /// The least scores that it admits.
    #[serde(default)]
    pub needs: Vec<(Ability, u8)>,
    pub hit_die: DiceExpr,
    pub hit_points_after_nine: u8,
    pub prime: Ability,
    /// With two, their modifiers are averaged.
    #[serde(default)]
    pub second_prime: Option<Ability>,
    /// The XP for level 2 and on. The last step repeats.
    pub experience: Vec<u32>,
    pub last_level: u8,
    pub bands: Vec<Band>,
    /// For each level, the slots of each spell level. The last row holds.
    #[serde(default)]
    pub slots: Vec<Vec<u8>>,
    #[serde(default)]
    pub tradition: Option<Tradition>,
    #[serde(default)]
    pub gifts: Vec<Gift>,
    #[serde(default)]
    pub knacks: Vec<Knack>,
    #[serde(default)]
    pub skills: Vec<ClassSkill>,
    /// The class skill points gained at each level.
    #[serde(default)]
    pub skill_points: Vec<u8>,
    #[serde(default)]
    pub bans: Vec<Ban>,
    /// The sets of gear that a new character chooses from.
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
pub enum Gift {
    /// Mighty deeds and deathblows.
    Deeds,
    TurnsUndead,
    /// Under the campaign's option, it turns undead as if two levels lower.
    LesserTurning,
    /// +4 to hit and double damage in melee, against the surprised or the helpless.
    Backstab,
    /// Double damage in melee, after moving three hexes or more to attack.
    Tumbling,
    /// +2 to armour class.
    MageArmour,
    /// +1 to hit with missiles.
    SureShot,
    /// No sickness from a hazard harms it.
    ProofAgainstDisease,
    /// No touch paralyses it.
    ProofAgainstParalysis,
    /// Tells by touch whether a thing is magical.
    SensesMagic,
    /// Gives a tenth of its share of treasure to the faith.
    Tithes,
    /// Saves against the poison of its weapons are at −2.
    Poisoner,
    /// Casts scrolls of a tradition in which it has no spells.
    Scrolls(Tradition),
    /// A free point in a skill.
    Talent(Skill),
}

/// A spell of level 0 that the class has so many times a day, with no slot or price.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Knack {
    pub spell: Id<Spell>,
    #[serde(default)]
    pub from_level: u8,
    /// With none, as many as the character's level.
    #[serde(default)]
    pub uses: Option<u8>,
    /// Rolled as it is cast.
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

/// What a class's training or faith forbids.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, strum::Display)]
pub enum Ban {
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

    /// "intelligence 9 and dexterity 9".
    pub fn needs_in_words(&self) -> String {
        crate::english::listed(
            &self
                .needs
                .iter()
                .map(|(ability, least)| format!("{} {least}", ability.to_string().to_lowercase()))
                .collect::<Vec<_>>(),
        )
    }

    /// The abilities that could lose a point for a human's swap, short of barring the class.
    pub fn could_pay_for(&self, raised: Ability, abilities: &Abilities) -> Vec<Ability> {
        let can_spare = |&other: &Ability| other != raised && self.admits(&abilities.changed(other, -1));
        let may_swap = self.human && abilities.score(raised) < 18;
        Ability::VARIANTS.iter().copied().filter(|other| may_swap && can_spare(other)).collect()
    }

    pub fn first_hit_points(&self, abilities: &Abilities, rules: &Rules) -> i32 {
        (self.hit_die.greatest() + rules.modifier(abilities.constitution).0).max(1)
    }

    pub fn ban_on(&self, item: &Item) -> Option<Ban> {
        self.bans.iter().copied().find(|ban| match ban {
            Ban::Edges => matches!(item.form, Form::Weapon { blunt: false, .. }),
            Ban::Shields => item.form == Form::Shield,
            Ban::HeavyArmour => matches!(item.form, Form::Armour(_, ArmourWeight::Heavy) | Form::Helmet),
            Ban::Armour => matches!(item.form, Form::Armour(..) | Form::Helmet),
        })
    }

    pub fn has(&self, gift: Gift) -> bool {
        self.gifts.contains(&gift)
    }

    /// The skills that could take the next point due at a level, the weakest first.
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

    /// Just the points that are due at a level, with any that are lacking added evenly.
    pub fn spread_points(&self, mut points: Vec<ClassSkill>, level: u8) -> Vec<ClassSkill> {
        points.truncate(self.points_due(level));
        while let Some(&weakest) = self.open_skills(&points, level).first() {
            points.push(weakest);
        }
        points
    }

    pub fn casts_scrolls_of(&self, spell: &Spell) -> bool {
        spell.traditions.iter().any(|&kind| self.tradition == Some(kind) || self.has(Gift::Scrolls(kind)))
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
