//! Whatever can be met, from `creatures.ron`.

use serde::{Deserialize, Serialize};

use super::{Ability, Content, Element, Icon, Id, Lines, PercentRange, Power, Rules, Speed, Terrain, Treasure};
use crate::dice::{DiceExpr, InSix, Modifier};
use crate::english::indefinite;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Creature {
    /// Lower case and singular: "wolf".
    pub name: String,
    pub plural: String,
    pub icon: Icon,
    pub nature: Nature,
    /// Rolled for hit points. Each d8 is a hit die; a smaller die counts as half of one.
    pub hit_dice: DiceExpr,
    pub armour_class: u8,
    pub speed: Speed,
    /// Applies to surprise and initiative.
    #[serde(default)]
    pub dexterity: Modifier,
    /// It breaks when 2d6 is over this; 12 never tests.
    pub morale: u8,
    /// Added to its reaction roll, beside what its nature adds.
    #[serde(default)]
    pub temper: Modifier,
    /// It makes all of its melee attacks in a round, or else one missile attack.
    pub attacks: Vec<Attack>,
    /// The largest group.
    pub most: u8,
    pub terrains: Vec<Id<Terrain>>,
    #[serde(default)]
    pub hours: Hours,
    /// How often it is drawn, against the others of its terrain.
    pub weight: u8,
    /// Gold pieces that each one carries.
    #[serde(default)]
    pub purse: Option<DiceExpr>,
    /// What a group carries beside its purses.
    #[serde(default)]
    pub carries: Option<Id<Treasure>>,
    /// What is in its lair, if it is too strong for a first one.
    #[serde(default)]
    pub hoard: Option<Id<Treasure>>,
    /// Names a toll and honours it, and offers terms once blood is shed.
    #[serde(default)]
    pub bargains: bool,
    /// Rations that each one yields.
    #[serde(default)]
    pub meat: Option<DiceExpr>,
    /// Sells food to a party it does not dislike.
    #[serde(default)]
    pub trades: bool,
    /// What kind of thing it is, for the encounter card.
    pub about: String,
    /// The GM made it for one region, so the players cannot look it up.
    #[serde(skip)]
    pub is_homebrew: bool,
    /// First sight of it. The lines hold for one or for many.
    pub sightings: Lines,
    /// Tracks and leavings.
    pub signs: Lines,
    /// What it says when talk goes well. One with nothing to say cannot be talked to or bribed.
    #[serde(default)]
    pub sayings: Vec<String>,
    #[serde(default)]
    pub tactics: Tactics,
    /// With this, a group is one of these, leading as many followers as the place allows.
    #[serde(default)]
    pub follower: Option<Id<Creature>>,
    /// Each is used in place of its attacks.
    #[serde(default)]
    pub powers: Vec<CreaturePower>,
    /// Hit points regained at the end of each round while it stands, unless fire or acid has hurt it.
    #[serde(default)]
    pub regenerates: u8,
    #[serde(default)]
    pub harmed_by: Make,
    /// Elements that do it no harm.
    #[serde(default)]
    pub immune: Vec<Element>,
    /// Its column of the turning table, from 1 for a skeleton to 9 for a ghost. By default, its hit dice.
    #[serde(default)]
    pub turned_as: Option<u8>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
pub enum Tactics {
    /// Goes for the nearest.
    #[default]
    Direct,
    /// Goes round the front for whoever stands farthest from their friends.
    Pack,
    /// Shoots, and backs away to keep its distance.
    Skirmish,
}

/// A breath, a gaze or a spell.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CreaturePower {
    /// "fiery breath".
    pub name: String,
    /// Goes between user and target: "breathes fire at".
    pub verb: String,
    /// The chance in each round that it chooses to.
    pub chance: InSix,
    /// In one fight.
    pub uses: u8,
    pub power: Power,
}

/// What a weapon is made of, or the least that can harm a creature. Spells harm anything.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Make {
    #[default]
    Ordinary,
    Silver,
    Magic,
}

/// What a hit does beside its damage.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Rider {
    /// A save against paralysis, or helpless until the fight is over.
    Paralysis,
    /// A save against death, or unconscious until treated.
    Poison,
    /// A poison with its own effect: a save against death, or this damage.
    Venom(DiceExpr),
    /// An exceptionally strong poison: a save against death, or die.
    DeadlyPoison,
    /// A save against paralysis, or stone for a week.
    Petrifaction,
    /// Energy drain, with no save. By the campaign's option it takes an ability, or experience.
    Drain(DiceExpr, Ability),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
pub enum Nature {
    /// Rob the fallen rather than kill them, and may surrender.
    People,
    /// Fights when provoked, and leaves the fallen alone.
    Beast,
    /// Reacts worse, and keeps at a victim it has felled.
    Predator,
    /// As a predator, and never sleeps or eats.
    Undead,
    /// Never starts a fight, and bolts from one.
    Harmless,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
pub enum Hours {
    #[default]
    Any,
    Day,
    Night,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    /// "bite", "short bow".
    pub name: String,
    /// Goes between attacker and target: "bites", "puts an arrow in".
    pub verb: String,
    pub damage: DiceExpr,
    /// In battlefield hexes of five yards. A melee attack has none.
    #[serde(default)]
    pub range: Option<u8>,
    #[serde(default)]
    pub rider: Option<Rider>,
    #[serde(default)]
    pub make: Make,
    /// Each shot spends one of the party's arrows.
    #[serde(default)]
    pub arrows: bool,
    /// In melee, it strikes from two hexes away.
    #[serde(default)]
    pub reach: bool,
    /// To hit and to damage.
    #[serde(default)]
    pub plus: Modifier,
    /// Its damage is enhanced twice against this nature.
    #[serde(default)]
    pub bane: Option<Nature>,
}

impl Nature {
    pub fn plural(self) -> &'static str {
        match self {
            Self::People => "people",
            Self::Beast => "beasts",
            Self::Predator => "predators",
            Self::Undead => "the undead",
            Self::Harmless => "harmless things",
        }
    }
}

impl Creature {
    /// Hit dice in halves, so that the smallest creatures count too.
    pub fn half_hit_dice(&self) -> u32 {
        let halves_a_die = if self.hit_dice.sides() < 8 { 1 } else { 2 };
        (self.hit_dice.count() * halves_a_die).max(1)
    }

    /// Whole hit dice, at least one.
    pub fn level(&self) -> u32 {
        self.half_hit_dice().div_ceil(2)
    }

    /// What one of these weighs in a group, in half hit dice.
    pub fn threat(&self) -> u32 {
        let disabling = |attack: &Attack| !matches!(attack.rider, None | Some(Rider::Venom(_)));
        let dire = self.attacks.iter().any(disabling)
            || self.regenerates > 0
            || !self.powers.is_empty()
            || self.harmed_by > Make::Ordinary;
        self.half_hit_dice() * if dire { 2 } else { 1 }
    }

    /// Even one of them is more than such a place should hold.
    pub fn is_too_strong(&self, PercentRange(_, most): PercentRange, rules: &Rules) -> bool {
        self.nature != Nature::Harmless && self.threat() > rules.half_hit_dice(most.into())
    }

    /// What its largest group weighs, in half hit dice.
    pub fn greatest_threat(&self, content: &Content) -> u32 {
        let rank_and_file = self.follower.as_ref().map_or(self, |follower| &content.creatures[follower]);
        self.threat() + rank_and_file.threat() * u32::from(rank_and_file.most - u8::from(self.follower.is_none()))
    }

    pub fn experience(&self) -> u32 {
        /// By hit dice: the base and the bonus for each special ability, then the same for hit dice with a plus.
        const TABLE: [(u32, [u32; 4]); 13] = [
            (1, [10, 3, 15, 4]),
            (2, [20, 5, 25, 10]),
            (3, [35, 15, 50, 25]),
            (4, [75, 50, 125, 75]),
            (5, [175, 125, 225, 175]),
            (6, [275, 225, 350, 300]),
            (7, [450, 400, 450, 400]),
            (8, [650, 550, 650, 550]),
            (9, [900, 700, 900, 700]),
            (11, [1100, 800, 1100, 800]),
            (13, [1350, 950, 1350, 950]),
            (17, [2000, 1150, 2000, 1150]),
            (21, [2500, 2000, 2500, 2000]),
        ];
        let row = TABLE.iter().rfind(|row| row.0 * 2 <= self.half_hit_dice()).map_or([5, 1, 5, 1], |row| row.1);
        let plus = usize::from(self.hit_dice.has_a_plus()) * 2;
        let gifts = [
            self.attacks.iter().any(|attack| attack.rider.is_some()),
            self.regenerates > 0,
            self.harmed_by > Make::Ordinary,
        ];
        let specials = gifts.into_iter().filter(|&has| has).count() + self.powers.len();
        row[plus] + row[plus + 1] * specials as u32
    }

    pub fn attack_bonus(&self) -> Modifier {
        Modifier(match self.level() as i32 {
            level @ ..=7 => level - 1,
            8 | 9 => 7,
            level => 7 + (level - 8) / 2,
        })
    }

    /// "a bear", "3 wolves", "a wight and 2 zombies".
    pub fn group_of(&self, count: u8, content: &Content) -> String {
        match &self.follower {
            Some(follower) if count > 1 => {
                format!("{} and {}", self.counted(1), content.creatures[follower].counted(count - 1))
            }
            _ => self.counted(count),
        }
    }

    /// "an ogre", "3 wolves".
    pub fn counted(&self, count: u8) -> String {
        if count == 1 { indefinite(&self.name) } else { format!("{count} {}", self.plural) }
    }

    pub fn group_size(
        &self,
        PercentRange(least, most): PercentRange,
        content: &Content,
        die: impl FnOnce(u32) -> u32,
    ) -> u8 {
        let percent = u32::from(least) + die(u32::from(most.saturating_sub(least)) + 1) - 1;
        let budget = content.rules.half_hit_dice(percent);
        match self.follower.as_ref().map(|follower| &content.creatures[follower]) {
            Some(follower) => {
                1 + (budget.saturating_sub(self.threat()) / follower.threat()).min(follower.most.min(25).into()) as u8
            }
            None => (budget / self.threat()).clamp(1, self.most.into()) as u8,
        }
    }

    /// Its attacks, and then all that is special about it.
    pub fn arms(&self) -> impl Iterator<Item = String> {
        let attacks = self.attacks.chunk_by(|a, b| (&a.name, a.damage) == (&b.name, b.damage)).map(|alike| {
            let (times, Attack { name, damage, rider, .. }) =
                (if alike.len() > 1 { format!("{} × ", alike.len()) } else { String::new() }, &alike[0]);
            let rider = match rider {
                None => "",
                Some(Rider::Paralysis) => " and paralysis",
                Some(Rider::Petrifaction) => " and stone",
                Some(Rider::Drain(..)) => " and energy drain",
                Some(Rider::DeadlyPoison) => " and deadly poison",
                Some(Rider::Poison | Rider::Venom(_)) => " and poison",
            };
            format!("{times}{name} {damage}{rider}")
        });
        let gifts = self
            .powers
            .iter()
            .map(|power| power.name.as_str())
            .chain(self.harmed_by.needed())
            .chain((self.regenerates > 0).then_some("regenerates"));
        attacks.chain(gifts.map(String::from))
    }

    pub fn stat_line(&self) -> String {
        let Self { hit_dice, armour_class, speed, morale, .. } = self;
        format!(
            "HP {hit_dice}, AC {armour_class}, speed {}, morale {morale}, attack {}: {}. {} XP.",
            speed.0,
            self.attack_bonus(),
            self.arms().collect::<Vec<_>>().join(", "),
            self.experience()
        )
    }

    pub fn speaks(&self) -> bool {
        !self.sayings.is_empty()
    }

    pub fn kills_the_fallen(&self) -> bool {
        matches!(self.nature, Nature::Predator | Nature::Undead)
    }

    pub fn eats(&self) -> bool {
        matches!(self.nature, Nature::Predator | Nature::Beast)
    }
}

impl Make {
    /// What it takes to harm a creature that needs this, if that is worth saying.
    pub fn needed(self) -> Option<&'static str> {
        match self {
            Self::Ordinary => None,
            Self::Silver => Some("harmed only by silver or magic"),
            Self::Magic => Some("harmed only by magic"),
        }
    }
}
