//! This module defines the gear, valuables and magic items in `items.ron`.

use serde::Deserialize;

use super::{
    Attack, Catalog, Coins, Condition, CreatureType, Gold, HitEffect, Icon, Id, Power, Spell, Tradition, WeaponMaterial,
};
use crate::dice::{DiceExpr, Modifier};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    /// The name is in lower case, so that it can follow "a" or "the".
    pub name: String,
    pub icon: Icon,
    pub form: Form,
    pub weight: Coins,
    /// For a coin, this is the value of a hundred coins.
    pub price: Gold,
    #[serde(default)]
    pub about: String,
    /// The item is called this until it is identified or tried. If this is `None`, the item is known on sight.
    #[serde(default)]
    pub looks: Option<String>,
    #[serde(default)]
    pub magical: bool,
    /// A cursed item cannot be taken off.
    #[serde(default)]
    pub cursed: bool,
    /// This bonus applies to attack and damage rolls for a weapon, and otherwise to armour class.
    #[serde(default)]
    pub plus: i8,
    /// These conditions apply while the item is worn or wielded.
    #[serde(default)]
    pub grants: Vec<Condition>,
    #[serde(default)]
    pub power: Option<Power>,
    #[serde(default)]
    pub uses: Uses,
    /// This is how often the item is chosen as treasure, relative to others of its kind.
    #[serde(default)]
    pub frequency: u8,
    /// Markets sell this item.
    #[serde(default)]
    pub sold: bool,
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Form {
    Weapon {
        verb: String,
        damage: DiceExpr,
        #[serde(default)]
        range: Option<u8>,
        #[serde(default)]
        arrows: bool,
        #[serde(default)]
        reach: bool,
        #[serde(default)]
        two_handed: bool,
        #[serde(default)]
        blunt: bool,
        #[serde(default)]
        silver: bool,
        #[serde(default)]
        rider: Option<HitEffect>,
        #[serde(default)]
        bane: Option<CreatureType>,
    },
    /// The number is the armour class that the armour gives.
    Armour(u8, ArmourWeight),
    Shield,
    Helmet,
    Potion,
    Ring,
    Wand,
    /// A garment is something like a cloak, a pair of boots or an amulet.
    Garment,
    /// A wonder is used from the pack, without being worn or wielded.
    Wonder,
    /// A tool, such as a rope or a spade, is used in scenes that require one.
    Tool,
    /// A writing kit is needed to copy a spell.
    WritingKit,
    Scroll(Id<Spell>),
    Book(Id<Spell>),
    Gem,
    Jewellery,
    Coin,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum ArmourWeight {
    Light,
    Heavy,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
pub enum Uses {
    #[default]
    Once,
    Charges(DiceExpr),
    Daily,
}

impl Item {
    pub fn attack(&self) -> Option<Attack> {
        let Form::Weapon { ref verb, damage, range, arrows, reach, silver, rider, bane, .. } = self.form else {
            return None;
        };
        let mundane = if silver { WeaponMaterial::Silver } else { WeaponMaterial::Ordinary };
        let make = if self.magical { WeaponMaterial::Magic } else { mundane };
        let name = self.name.clone();
        let verb = verb.clone();
        let plus = Modifier(self.plus.into());
        Some(Attack { name, verb, damage, range, rider, make, arrows, reach, plus, bane })
    }

    pub fn is_melee_weapon(&self) -> bool {
        matches!(self.form, Form::Weapon { range: None, .. })
    }

    /// Returns whether this is a silver or magic weapon, which can harm creatures that ordinary weapons cannot.
    pub fn is_silver_or_magic_weapon(&self) -> bool {
        matches!(self.form, Form::Weapon { silver, .. } if silver || self.magical)
    }

    pub fn is_two_handed(&self) -> bool {
        matches!(self.form, Form::Weapon { range: None, two_handed: true, .. })
    }

    /// Returns whether the item counts as money.
    pub fn is_valuable(&self) -> bool {
        matches!(self.form, Form::Gem | Form::Jewellery | Form::Coin)
    }

    pub fn written_spell(&self) -> Option<&Id<Spell>> {
        match &self.form {
            Form::Scroll(spell) | Form::Book(spell) => Some(spell),
            _ => None,
        }
    }

    /// Generates a scroll for each spell of level 1 to 6, and a book for each of those that is arcane, so that
    /// `items.ron` need not list them.
    pub(super) fn writings(spells: &Catalog<Spell>) -> impl Iterator<Item = (Id<Item>, Item)> {
        let writable = spells.iter().filter(|(_, spell)| (1..=6).contains(&spell.level));
        writable.flat_map(|(id, spell)| {
            let arcane = spell.traditions.contains(&Tradition::Arcane);
            let scroll = Self {
                name: format!("scroll of {}", spell.name),
                icon: "tied-scroll".parse().expect("the icon is shipped"),
                form: Form::Scroll(id.clone()),
                weight: Coins(1),
                price: Gold(100) * spell.level.into(),
                about: spell.about.clone(),
                looks: Some(if arcane { "scroll in cipher" } else { "prayer scroll" }.into()),
                magical: true,
                cursed: false,
                plus: 0,
                grants: Vec::new(),
                power: Some(spell.power.clone()),
                uses: Uses::Once,
                frequency: (8 - spell.level) / 2,
                sold: false,
            };
            let book = arcane.then(|| Self {
                name: format!("treatise on {}", spell.name),
                icon: "spell-book".parse().expect("the icon is shipped"),
                form: Form::Book(id.clone()),
                weight: Coins(30),
                looks: Some("book in cipher".into()),
                power: None,
                frequency: 1,
                ..scroll.clone()
            });
            let named = |prefix: &str, item| (Id::from(format!("{prefix}-{id}").as_str()), item);
            [named("scroll-of", scroll)].into_iter().chain(book.map(|book| named("treatise-on", book)))
        })
    }
}
