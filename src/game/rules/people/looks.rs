//! A face for anyone whose looks have not been chosen. It goes by the name, so it is the same wherever they are met.

use strum::VariantArray;

use crate::{
    content::{Class, Id, Looks, LooksPart, Pronouns},
    dice::{Dice, Stream},
    game::model::Career,
};

const WIZARDS_HAT: u8 = 1;
const HOOD: u8 = 2;
const FEATHERED_CAP: u8 = 4;
const COIF: u8 = 8;
const BALDING: u8 = 13;

pub fn dice_for(name: &str) -> Dice {
    Dice::new(
        0,
        Stream::Decoration(name.bytes().fold(0, |sum: u64, letter| sum.wrapping_mul(131).wrapping_add(letter.into()))),
    )
}

/// Hair, beards and age go together as they commonly do.
pub fn rolled(pronouns: Pronouns, dice: &mut Dice) -> Looks {
    use LooksPart::*;
    let mut any = |choices: &[u8]| dice.pick(choices).copied().unwrap_or(0);
    let mut looks = LooksPart::VARIANTS
        .iter()
        .fold(Looks::default(), |looks, &part| looks.with(part, any(&Vec::from_iter(0..part.choices()))));
    let [faces, hair, beards]: [&[u8]; 3] = match pronouns {
        Pronouns::She => [&[0, 1, 2], &[0, 1, 2, 3, 4, 5, 6, 7], &[0]],
        Pronouns::He => [&[2, 3, 4, 5], &[6, 7, 8, 9, 10, 11, 12, 13], &[0, 0, 0, 1, 2, 3, 4, 5]],
        Pronouns::They => [&[0, 1, 2, 3], &[6, 7, 8], &[0]],
    };
    let is_old = any(&[0, 0, 0, 1]) == 1;
    let colours: &[u8] = if is_old {
        &[4, 5]
    } else if looks.of(Skin) >= 3 {
        &[0]
    } else {
        &[0, 1, 1, 2, 3]
    };
    let marks: &[u8] = if is_old { &[3, 4] } else { &[0, 0, 0, 1, 2, 5] };
    let hats: &[u8] = &[0, 0, 0, 0, 0, 2, 4, 5, 6, 7, 8];
    for (part, choices) in
        [(Face, faces), (Hair, hair), (Beard, beards), (HairColour, colours), (Marks, marks), (Hat, hats), (Scar, &[0])]
    {
        looks = looks.with(part, any(choices));
    }
    looks
}

/// `icon` is the data's `portrait`.
pub fn of_adventurer(name: &str, pronouns: Pronouns, class: &Id<Class>, icon: &str) -> Looks {
    let dice = &mut dice_for(name);
    let looks = rolled(pronouns, dice).with(LooksPart::Hat, 0);
    let looks = match icon {
        "wizard-face" | "witch-face" => looks.with(LooksPart::Hat, WIZARDS_HAT),
        "hooded-figure" | "cowled" | "cultist" | "ninja-head" => looks.with(LooksPart::Hat, HOOD),
        "archer" => looks.with(LooksPart::Hat, FEATHERED_CAP),
        "nun-face" => looks.with(LooksPart::Hat, COIF),
        "monk-face" if pronouns == Pronouns::He => looks.with(LooksPart::Hair, BALDING),
        _ => looks,
    };
    match class.as_str() {
        "dwarf" if pronouns == Pronouns::He => looks.with(LooksPart::Beard, 5 + dice.die(3) as u8),
        "elf" | "halfling" => looks.with(LooksPart::Beard, 0),
        _ => looks,
    }
}

pub fn of_character(name: &str, pronouns: Pronouns, career: &Career) -> Looks {
    career.looks.unwrap_or_else(|| of_adventurer(name, pronouns, &career.class, &career.portrait))
}
