use super::*;

fn fixed(faces: &[u32]) -> Dice {
    let mut dice = Dice::new(0, Stream::Play);
    dice.queue(faces);
    dice
}

#[test]
fn advantage_keeps_the_die_that_is_better_for_the_roll() {
    let attack = Check::d20(Modifier(0), 11);
    assert_eq!(fixed(&[4, 15]).test(attack.with(Advantage::ADVANTAGE)).total(), 15);
    assert_eq!(fixed(&[4, 15]).test(attack.with(Advantage::DISADVANTAGE)).total(), 4);
    let skill = Check::in_six(InSix(1));
    assert_eq!(fixed(&[5, 1]).test(skill.with(Advantage::ADVANTAGE)).total(), 1);
    assert_eq!(fixed(&[5, 1]).test(skill.with(Advantage::DISADVANTAGE)).total(), 5);
}

#[test]
fn advantages_stack_and_cancel_one_for_one() {
    let twice = Check::d20(Modifier(0), 11).with(Advantage::ADVANTAGE).with(Advantage::ADVANTAGE);
    assert_eq!(fixed(&[2, 3, 19]).test(twice).total(), 19);
    assert_eq!(twice.chance(), Chance::new(7, 8));
    assert_eq!(fixed(&[2, 3, 19]).test(twice.with(Advantage::DISADVANTAGE)).faces[..], [2, 3]);
}

#[test]
fn the_ladder_turns_into_advantage_past_its_ends() {
    let shifted = |sides, rungs| {
        let (dice, edge) = DiceExpr::new(1, sides).shifted(DieSteps(rungs));
        (dice.sides(), edge.0)
    };
    assert_eq!(shifted(6, 1), (8, 0));
    assert_eq!(shifted(10, -2), (6, 0));
    assert_eq!(shifted(10, 3), (12, 2));
    assert_eq!(shifted(4, -1), (4, -1));
}

#[test]
fn a_party_average_rounds_to_nearest_with_halves_toward_zero() {
    let average = |each: &[i32]| Modifier::average(each.iter().copied().map(Modifier)).0;
    assert_eq!(average(&[1, 0]), 0);
    assert_eq!(average(&[-1, -2]), -1);
    assert_eq!(average(&[1, 1, 1, 0]), 1);
    assert_eq!(average(&[-3, -2, 0]), -2);
}

#[test]
fn odds_are_exact() {
    assert_eq!(Check::new(DiceExpr::TWO_D6, Goal::AtLeast(9)).chance(), Chance::new(10, 36));
    assert_eq!(Check::d20(Modifier(2), 14).chance(), Chance::new(9, 20));
    assert_eq!(Check::in_six(InSix(2)).with(Advantage::DISADVANTAGE).chance(), Chance::new(1, 9));
    assert_eq!(Chance::new(1, 1000).percent(), 1);
}

#[test]
fn notation_reads_back_and_has_limits() {
    for text in ["2d6", "1d4+1", "1d8-1", "4d6×10"] {
        assert_eq!(text.parse::<DiceExpr>().unwrap().to_string(), text);
    }
    assert_eq!(" D6 x 10".parse::<DiceExpr>().unwrap().greatest(), 60);
    for text in ["", "d", "2d", "0d6", "1d0", "101d6", "1d6+", "99999999999d6"] {
        assert!(text.parse::<DiceExpr>().is_err(), "{text}");
    }
}

/// If these numbers change, every seeded game changes too.
#[test]
fn a_seed_gives_the_same_dice_everywhere() {
    let mut dice = Dice::new(1, Stream::Play);
    assert_eq!([(); 8].map(|()| dice.die(20)), [18, 13, 10, 17, 7, 8, 11, 7]);
    let mut cards = [1, 2, 3, 4, 5];
    dice.shuffle(&mut cards);
    assert_eq!(cards, [1, 4, 2, 3, 5]);
}
