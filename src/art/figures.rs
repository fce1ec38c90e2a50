//! People and creatures, as whole figures and as portraits.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::{
    drawing::{Drawable, Drawing, OUTLINE, Stamp, bounds_of, inside, numbers_of, pen},
    ink::INK,
    random::part,
    tones::{Tones, Wash, rgb},
};
use crate::{
    content::{ArtPart, Content, Creature, CreatureType, Form, Looks, LooksPart, PremadeCharacter, Pronouns},
    game::looks,
};

const SKINS: [[u32; 2]; 6] = [
    [0xf3d5b8, 0xdcb090],
    [0xe8b98f, 0xc9956b],
    [0xd9a273, 0xb87f53],
    [0xb57d50, 0x94603a],
    [0x9a6642, 0x7c4e31],
    [0x7d5337, 0x633f29],
];
const HAIR: [[u32; 2]; 6] = [
    [0x3b3330, 0x292321],
    [0x7a4a26, 0x5a3419],
    [0xb5562b, 0x8a3c1d],
    [0xdcb866, 0xb48f42],
    [0x9d9a94, 0x77746f],
    [0xebe6da, 0xc2bcae],
];
const CLOTH: [[u32; 2]; 6] = [
    [0x9b3b2a, 0x74291f],
    [0x4f6f96, 0x3c5575],
    [0x66845a, 0x4f6648],
    [0xc2953f, 0x9a722c],
    [0x7a5670, 0x5d4055],
    [0x7d8794, 0x5f6875],
];
const HATS: [&str; 8] = ["wizard", "hood", "circlet", "feathered-cap", "kerchief", "straw", "fur", "coif"];
/// A dwarf's or a halfling's head and hand are so much lower.
const SHORTER_BY: [f32; 2] = [12.0, 7.0];

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Person {
    pub looks: Looks,
    /// It is a class, or one of the townsfolk's.
    garb: String,
    pub weapon: Option<ArtPart>,
    pub armour: Option<ArtPart>,
    pub has_a_shield: bool,
    pub has_a_helmet: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Figure {
    Person(Person),
    Creature(ArtPart),
}

#[derive(Hash)]
pub struct Portrait(pub Figure);

/// A weapon is drawn as the shipped plain one that has the same icon, or else as a sword.
pub fn weapon_with_icon(icon: &str, content: &Content) -> ArtPart {
    let alike = content.items.iter().filter(|(_, item)| &*item.icon == icon);
    alike
        .into_iter()
        .find_map(|(id, _)| ArtPart::named(&format!("figures/weapon-{id}")))
        .unwrap_or(part("figures/weapon-sword"))
}

pub fn armour_with_icon(icon: &str) -> ArtPart {
    part(match icon {
        "breastplate" => "portraits/armour-plate",
        "chain-mail" => "portraits/armour-chain",
        _ => "portraits/armour-leather",
    })
}

impl Person {
    /// A class from a data folder is dressed as a fighter.
    pub fn of_class(class: &str, looks: Looks) -> Self {
        let garb = if ArtPart::named(&format!("figures/body-{class}")).is_some() { class } else { "fighter" };
        Self { looks, garb: garb.into(), weapon: None, armour: None, has_a_shield: false, has_a_helmet: false }
    }

    pub fn townsfolk(name: &str, pronouns: Pronouns, trade: Option<&str>) -> Self {
        let dice = &mut looks::dice_for(name);
        let looks = looks::rolled(pronouns, dice);
        let garb = match trade {
            Some("innkeeper" | "baker" | "brewer" | "butcher" | "cheesemaker") => 2,
            Some("moneylender" | "tailor" | "chandler" | "dyer") => 3,
            Some("reeve" | "clerk" | "gatekeeper") => 4,
            Some("sexton" | "bell-ringer") => 5,
            Some("smith" | "farrier" | "mason" | "tanner" | "cooper" | "wheelwright") => 6,
            _ => [1, 1, 3, 8][dice.die(4) as usize - 1],
        };
        Self::of_class(&format!("folk-{garb}"), looks)
    }

    pub fn as_written(character: &PremadeCharacter, content: &Content) -> Self {
        let PremadeCharacter { name, class, portrait, .. } = character;
        let looks =
            character.looks.unwrap_or_else(|| looks::of_adventurer(name, content.pronouns_for(name), class, portrait));
        let gear = || character.gear.iter().map(|id| &content.items[id]);
        Self {
            weapon: gear().find(|item| item.attack().is_some()).map(|item| weapon_with_icon(&item.icon, content)),
            armour: gear().find(|item| matches!(item.form, Form::Armour(..))).map(|item| armour_with_icon(&item.icon)),
            has_a_shield: gear().any(|item| item.form == Form::Shield),
            has_a_helmet: gear().any(|item| item.form == Form::Helmet),
            ..Self::of_class(class.as_str(), looks)
        }
    }

    fn tones(&self) -> Tones {
        let pair = |colours: &[[u32; 2]], part| colours[usize::from(self.looks.of(part))].map(rgb);
        Tones::default()
            .with(Wash::Skin, pair(&SKINS, LooksPart::Skin))
            .with(Wash::Hair, pair(&HAIR, LooksPart::HairColour))
            .with(Wash::Cloth, pair(&CLOTH, LooksPart::Clothes))
    }

    fn hat(&self) -> Option<&'static str> {
        if self.has_a_helmet {
            Some("helmet")
        } else {
            HATS.get(usize::from(self.looks.of(LooksPart::Hat)).checked_sub(1)?).copied()
        }
    }

    fn has_pointed_ears(&self) -> bool {
        matches!(&*self.garb, "elf" | "halfling")
    }

    /// Gives each layer of the figure, from the back, with how far down it goes.
    fn figure_layers(&self) -> Vec<(ArtPart, f32)> {
        let [head, hand] = if matches!(&*self.garb, "dwarf" | "halfling") { SHORTER_BY } else { [0.0; 2] };
        let named = |name: &str| ArtPart::named(&format!("figures/{name}"));
        let beard = match self.looks.of(LooksPart::Beard) {
            ..3 => None,
            3..5 => named("beard-short"),
            _ => named("beard-long"),
        };
        let shield = 1 + self.looks.of(LooksPart::Nose) % 3;
        let layers = [
            (named(&format!("body-{}", self.garb)), 0.0),
            (named("head"), head),
            (named("ears-pointed").filter(|_| self.has_pointed_ears()), head),
            (named(&format!("hair-{}", 1 + self.looks.of(LooksPart::Hair))), head),
            (beard, head),
            (self.hat().and_then(|hat| named(&format!("hat-{hat}"))), head),
            (self.weapon, hand),
            (named("hand"), hand),
            (named(&format!("shield-{shield}")).filter(|_| self.has_a_shield), hand),
        ];
        layers.into_iter().filter_map(|(part, drop)| Some((part?, drop))).collect()
    }

    fn portrait_layers(&self) -> Vec<ArtPart> {
        use LooksPart::*;
        let named = |name: &str| ArtPart::named(&format!("portraits/{name}"));
        let always = |name, part| named(&format!("{name}-{}", 1 + self.looks.of(part)));
        let perhaps = |name, part| named(&format!("{name}-{}", self.looks.of(part)));
        let layers = [
            always("hair-back", Hair),
            named(&format!("garb-{}", self.garb)),
            self.armour,
            named(if self.has_pointed_ears() { "ears-pointed" } else { "ears-round" }),
            always("face", Face),
            perhaps("detail", Marks),
            always("eyes", Eyes),
            always("brows", Brows),
            always("nose", Nose),
            perhaps("beard", Beard),
            always("mouth", Mouth),
            perhaps("scar", Scar),
            always("hair", Hair),
            self.hat().and_then(|hat| named(&format!("hat-{hat}"))),
        ];
        layers.into_iter().flatten().collect()
    }
}

/// A creature from a data folder or a GM is drawn as a shipped one that has the same icon, or else the same nature.
pub fn creature(kind: &Creature, content: &Content) -> ArtPart {
    let art_of = |is_alike: &dyn Fn(&Creature) -> bool| {
        content
            .creatures
            .iter()
            .filter(|(_, other)| is_alike(other))
            .find_map(|(id, _)| ArtPart::named(&format!("creatures/{id}")))
    };
    art_of(&|other| other.name == kind.name).or_else(|| art_of(&|other| other.icon == kind.icon)).unwrap_or_else(|| {
        part(match kind.nature {
            CreatureType::People => "creatures/bandit",
            CreatureType::Beast => "creatures/boar",
            CreatureType::Predator => "creatures/wolf",
            CreatureType::Undead => "creatures/zombie",
            CreatureType::Harmless => "creatures/deer",
        })
    })
}

impl Figure {
    /// Gives its box, about its feet.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Creature(part) => bounds_of(*part),
            Self::Person(person) => {
                let each =
                    person.figure_layers().into_iter().map(|(part, drop)| bounds_of(part).translate(vec2(0.0, drop)));
                each.fold(Rect::NOTHING, Rect::union)
            }
        }
    }

    /// Gives the figure as SVG, standing at a point. It faces right unless it is mirrored.
    pub fn shapes(&self, at: Pos2, scale: f32, is_mirrored: bool, haze: Option<(Color32, u8)>) -> String {
        let (layers, tones) = match self {
            Self::Creature(part) => (vec![(*part, 0.0)], Tones::default()),
            Self::Person(person) => (person.figure_layers(), person.tones()),
        };
        let tones = haze.map_or(tones, |(toward, percent)| tones.hazed(toward, percent));
        let each = layers.into_iter().map(|(part, drop)| {
            let stamp = Stamp::new(part, at + vec2(0.0, drop * scale), scale).mirrored_if(is_mirrored).toned(tones);
            format!(r#"<g transform="{}">{}</g>"#, stamp.transform(), stamp.shapes())
        });
        each.collect()
    }
}

impl Drawable for Figure {
    fn draw(&self) -> Drawing {
        let mut drawing = Drawing::new(self.bounds().expand(1.0));
        drawing.shapes(self.shapes(Pos2::ZERO, 1.0, false, None));
        drawing
    }
}

impl Portrait {
    pub const SIDE: f32 = 100.0;
}

impl Drawable for Portrait {
    fn draw(&self) -> Drawing {
        let mut drawing = Drawing::new(Rect::from_min_size(Pos2::ZERO, Vec2::splat(Self::SIDE)));
        let tint = match &self.0 {
            Figure::Person(person) => CLOTH[(usize::from(person.looks.of(LooksPart::Clothes)) + 1) % CLOTH.len()][0],
            Figure::Creature(_) => CLOTH[0][0],
        };
        drawing.fill_all(rgb(0xeadcb6).lerp_to_gamma(rgb(tint), 0.2), 1.0);
        match &self.0 {
            Figure::Person(person) => {
                let layers: String = person.portrait_layers().into_iter().map(|part| inside(part.svg())).collect();
                drawing.shapes(person.tones().applied_to(&format!("<g {}>{layers}</g>", pen(INK, OUTLINE))));
            }
            &Figure::Creature(part) => {
                let (face, radius) = match numbers_of(part, "data-face")[..] {
                    [x, y, radius] => (pos2(x, y), 1.15 * radius),
                    _ => (bounds_of(part).center(), bounds_of(part).size().max_elem() / 2.0),
                };
                let scale = Self::SIDE / 2.0 / radius;
                drawing.shapes(self.0.shapes(drawing.frame.center() - face.to_vec2() * scale, scale, false, None));
            }
        }
        drawing
    }
}
