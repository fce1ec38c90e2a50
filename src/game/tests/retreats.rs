//! The retreat from a dungeon, and the fates of a party whose retreat fails.

use super::test_game::{TestGame, kinds, rolls};
use crate::{
    content::Gold,
    game::{
        describe,
        model::{Clock, DungeonEvent, Event, Fate, FightEnding, Life, Mode, Refusal, Remains, RollPurpose, Supplies},
        view::LeadKind,
    },
};

const CORRIDOR: &str =
    r#"1: (doors: {2: Door}), 2: (doors: {3: Door, 4: Door}), 3: (dwellers: ("thug", 1)), 4: (hoard: (gold: 2500))"#;

/// Returns a mark for each of the six precautions, with `x` for one that is met, and the chance in 6 of success.
fn ticks(game: &TestGame) -> (String, u8) {
    let prospect = game.view().retreat_odds().unwrap();
    (prospect.precautions.iter().map(|each| if each.1.is_none() { 'x' } else { '-' }).collect(), prospect.odds().0)
}

fn in_the_second_room() -> TestGame {
    let mut game = TestGame::below(CORRIDOR);
    game.party(|supplies: &mut Supplies| (supplies.spikes, supplies.torches) = (9, 9));
    game.rigged("walk 2", &[]);
    game
}

#[test]
fn each_precaution_is_turned_on_and_off_by_play_and_five_in_six_is_the_most() {
    let mut game = in_the_second_room();
    assert_eq!(ticks(&game), ("x---xx".into(), 4));
    let course = [
        ("wedge 1 open", "xx--xx", 5),
        ("wedge 1 shut", "x---xx", 4),
        ("wedge all", "xxx-xx", 5),
        ("draw-map", "xxxxxx", 5),
        ("douse", "xxxxx-", 5),
        ("light", "xxxxxx", 5),
        ("wedge 3 open", "xx-xxx", 5),
        ("walk 4", "x---xx", 4),
        ("loot", "x----x", 3),
        ("drop 2400 gp", "x---xx", 4),
        ("walk 2", "xx-xxx", 5),
    ];
    for (line, held, odds) in course {
        game.rigged(line, &[]);
        assert_eq!(ticks(&game), (held.into(), odds), "after {line}");
    }
    game.rigged("walk 3", &[]);
    assert!(ticks(&game).0.starts_with('-'));
    game.win(FightEnding::Victory);
    assert!(ticks(&game).0.starts_with('x'));
}

#[test]
fn with_all_six_a_five_gets_out_clean_and_a_six_does_not() {
    for (face, clean) in [(5, true), (6, false)] {
        let mut game = in_the_second_room();
        for line in ["wedge all", "draw-map"] {
            game.rigged(line, &[]);
        }
        let events = game.rigged("retreat", &[face, 7, 7, 7, 7]);
        assert!(
            events.contains(&Event::Dungeon(DungeonEvent::Retreated { clean }))
                && game.view().mode() == Mode::Wilderness
        );
        assert_eq!(rolls(&events, RollPurpose::Fate).len(), if clean { 0 } else { 4 });
    }
}

/// The first character's dice are `faces`. The others lose supplies.
fn fail(game: &mut TestGame, faces: &[u32]) -> Fate {
    let events = game.rigged("retreat", &[&[6], faces, &[7; 3]].concat());
    events
        .into_iter()
        .find_map(
            |event| if let Event::Dungeon(DungeonEvent::FateRolled { fate, .. }) = event { Some(fate) } else { None },
        )
        .unwrap()
}

fn go_back_to(game: &mut TestGame, room: &str) -> Vec<Event> {
    game.party(|supplies: &mut Supplies| supplies.torches = 9);
    game.rigged("enter", &[]);
    game.rigged(&format!("walk {room}"), &[])
}

#[test]
fn the_dead_lie_below_with_their_gear_until_they_are_fetched() {
    let mut game = in_the_second_room();
    assert_eq!((fail(&mut game, &[1]), game.status("1")), (Fate::Dead, "dead".into()));
    assert!(
        game.actor("1", |actor| actor.carried().is_empty())
            && describe::leads(&game.view())[0].kind == LeadKind::Companion
    );
    assert!(kinds(&go_back_to(&mut game, "2")).contains(&"body_found"));
    assert!(
        game.actor("1", |actor| actor.health.life) == Life::Dead(Remains::Carried)
            && game.view().on_the_ground().iter().any(|thing| thing.kind.as_str() == "shield")
    );
}

#[test]
fn a_captive_is_rescued_from_the_captors_or_ransomed() {
    for by_force in [true, false] {
        let mut game = in_the_second_room();
        assert!(matches!(fail(&mut game, &[2]), Fate::Captured(..)) && game.status("1") == "captive");
        if by_force {
            go_back_to(&mut game, "3");
            assert!(
                kinds(&game.win(FightEnding::Victory)).contains(&"rescued") && !game.view().on_the_ground().is_empty()
            );
        } else {
            assert_eq!(game.refusal("ransom 1"), Refusal::TooPoor(Gold(200)));
            game.party(|supplies: &mut Supplies| supplies.gold = Gold(250));
            game.play("ransom 1", &[]);
            assert_eq!(game.gold(), 50);
        }
        assert_eq!(game.status("1"), "well");
    }
}

#[test]
fn the_lost_turn_up_days_later_with_one_hit_point() {
    let mut game = in_the_second_room();
    assert_eq!(fail(&mut game, &[3, 4]), Fate::Lost(4));
    for (days, status) in [(3, "missing"), (5, "hurt")] {
        game.0.runner.world.insert_resource(Clock::default().dawn_in(days));
        game.0.run_steps();
        assert_eq!((game.status("1").as_str(), game.hp("1")), (status, 1));
    }
}

#[test]
fn the_lesser_fates_take_a_point_the_treasure_a_weapon_supplies_or_hit_points() {
    let measure = |game: &TestGame| {
        game.actor("1", |actor| {
            [
                actor.sheet.unwrap().abilities.score(crate::content::Ability::Strength).into(),
                game.gold(),
                actor.carried().len() as u32,
                game.view().supplies.food.0,
                actor.health.hit_points.now.cast_unsigned(),
            ]
        })
    };
    let mut spared = in_the_second_room();
    spared.rigged("retreat", &[6, 4, 6, 7, 7, 7]);
    for (row, faces) in [&[4, 1][..], &[5], &[6, 1], &[7], &[8, 3]].into_iter().enumerate() {
        let mut game = in_the_second_room();
        game.play("shields never", &[]);
        fail(&mut game, faces);
        let less: Vec<_> = (0..5).filter(|&each| measure(&game)[each] < measure(&spared)[each]).collect();
        assert_eq!(less, [row]);
    }
}

#[test]
fn a_fate_that_cannot_apply_is_rolled_again_and_harm_grows_with_depth() {
    let mut game = TestGame::below("1: (doors: {2: Stairs}), 2: (level: 3)");
    game.rigged("walk 2", &[]);
    game.party(|supplies: &mut Supplies| supplies.gold = Gold(0));
    // The first two fates are rolled again, because there are no captors and there is no treasure.
    assert_eq!(fail(&mut game, &[2, 5, 8, 1, 1, 2]), Fate::Hurt(4));
}

#[test]
fn typing_flee_between_turns_does_not_start_a_retreat() {
    assert_eq!(in_the_second_room().refusal("flee"), Refusal::NotNow(Mode::Dungeon));
}

#[test]
fn a_shield_can_take_the_damage_of_a_failed_retreat() {
    let mut game = in_the_second_room();
    let before = game.hp("1");
    fail(&mut game, &[8, 3]);
    assert!(game.0.snapshot().check(game.0.scenario()).is_ok());
    game.rigged("splinter", &[7; 3]);
    assert_eq!((game.hp("1"), game.room()), (before, None));
}
