//! Random encounters, surprise, reactions, and the ways to avoid a fight.

use super::test_game::*;
use crate::{
    content::{CreatureType, Gold, Rations},
    dice::{Advantage, Goal},
    game::model::{
        EncounterEvent, EncounterRefusal, EncounterStep, Event, Journey, Mode, Mood, Refusal, RollPurpose, Step,
        Supplies, TownRefusal, WildernessRefusal,
    },
};

const HOSTILE: [u32; 2] = [2, 3];
const UNSURE: [u32; 2] = [4, 4];

fn mood(game: &TestGame) -> Option<Mood> {
    game.view().encounter().unwrap().mood
}

#[test]
fn danger_is_two_higher_by_day() {
    let mut game = TestGame::of('f', "");
    let events = game.play("camp", &[6, 5, 6, 5, 6, 5, 6, 5, 6, 3, 6, 3]);
    let goals: Vec<_> = rolls(&events, RollPurpose::Encounter).iter().map(|roll| roll.goal.unwrap()).collect();
    assert_eq!(goals, [4, 4, 4, 4, 2, 2].map(Goal::AtMost));
}

#[test]
fn a_third_of_encounters_are_only_signs_and_a_lair_sends_out_its_own() {
    let mut game = TestGame::of('.', r#"hexes: {"0604": (sites: [(kind: "den", lair: "ox")])}"#);
    let events = game.play("navigate", &[6, 3, 2, 3, 1]);
    assert!(events.contains(&Event::Encounter(EncounterEvent::Signs("ox".into()))));
    assert_eq!(game.view().mode(), Mode::Wilderness);
}

#[test]
fn groups_keep_to_the_strength_of_the_place_and_suit_terrain_and_hour() {
    for (at, most_half_dice) in [("0606", 17), ("0601", 23), ("0101", 27)] {
        let mut game = TestGame::of('f', "");
        game.party(|journey: &mut Journey| journey.at = hex(at));
        let mut natures = Vec::new();
        let calm = game.0.snapshot();
        for seed in 0..300 {
            game.0.restore(calm.clone());
            game.0.runner.world.insert_resource(crate::dice::Dice::new(seed, crate::dice::Stream::Play));
            game.0.runner.push(Step::Encounter(EncounterStep::Wander));
            game.0.run_steps();
            let Some(met) = game.view().encounter() else { continue };
            let view = game.view();
            let threat: u32 =
                view.actors.iter().filter_map(|foe| foe.kind(view.content())).map(|kind| kind.threat()).sum();
            assert!(
                threat <= most_half_dice || met.kind.nature == CreatureType::Harmless,
                "{} {}",
                met.count,
                met.kind.name
            );
            assert!(met.kind.terrains.contains(&"forest".into()) && met.kind.hours != crate::content::Hours::Night);
            natures.push(met.kind.nature);
        }
        assert!(
            [CreatureType::People, CreatureType::Harmless, CreatureType::Predator]
                .iter()
                .all(|nature| natures.contains(nature))
        );
    }
}

#[test]
fn a_paralysing_creature_counts_double_and_a_giant_gives_warning_first() {
    let mut game = TestGame::of('.', r#"hexes: {"0602": (sites: [(kind: "den", lair: "titan")])}"#);
    let creatures = &game.view().content().creatures;
    assert_eq!(creatures["chiller"].threat(), 2 * creatures["hound"].threat());
    game.party(|journey: &mut Journey| journey.at = hex("0601"));
    assert_eq!(kinds(&game.run(EncounterStep::Wander, &[6, 1, 1])), ["signs", "warned", "ventured"]);
    let events = game
        .run(Step::Encounter(EncounterStep::Wander), &[&[6, 1, 1][..], &[8; 12], &[10; 5], &[3; 4], &UNSURE].concat());
    assert_eq!(kinds(&events), ["met", "reacted"]);
}

#[test]
fn surprise_is_individual_and_costs_the_first_round() {
    let mut game = TestGame::of('.', "");
    // Aldith's helmet makes a 5 a 4, and Wren's dexterity makes a 3 a 5.
    game.meet("ox", 2, &[5, 4, 4, 3, 4, 5, 3, 3, 3, 3, 4, 4]);
    assert_eq!(
        ["1", "2", "3", "4", "a", "b"].map(|id| game.actor(id, |actor| actor.state.surprised)),
        [true, true, false, false, true, false]
    );
    game.play("fight", &[]);
    let start = game.actor("a", |ox| ox.at());
    game.play("ready", &FOES_FIRST);
    assert_eq!(game.actor("a", |ox| ox.at()), start);
    assert_eq!(game.refusal("select 1"), Refusal::CannotAct("Aldith".into()));
    game.pass_the_rest(&[]);
    assert!(game.actor("1", |aldith| aldith.is_ready()));
}

#[test]
fn watches_are_kept_in_turn_and_sleepers_are_easier_to_surprise() {
    let mut watchers = Vec::new();
    for quiet_turns in [4, 5] {
        let mut game = TestGame::of('.', r#"hexes: {"0604": (sites: [(kind: "den", lair: "ox")])}"#);
        let events = game.play(
            "camp",
            &[&QUIET.repeat(quiet_turns)[..], &[6, 1, 6, 1, 1], &[8; 3], &[10; 10], &[3; 4], &UNSURE].concat(),
        );
        assert_eq!(
            rolls(&events, RollPurpose::Surprise).iter().filter(|roll| roll.edge == Advantage::DISADVANTAGE).count(),
            3
        );
        watchers.extend(
            events.into_iter().filter(|event| matches!(event, Event::Encounter(EncounterEvent::OnWatch { .. }))),
        );
    }
    assert_ne!(watchers[0], watchers[1]);
}

#[test]
fn an_unnoticed_party_is_close_and_always_gets_away() {
    let mut game = TestGame::of('.', "");
    game.meet("hound", 1, &[10, 10, 10, 10, 1, 3]);
    assert_eq!((mood(&game), game.view().encounter().unwrap().distance), (None, 30));
    game.play("evade", &[]);
    assert_eq!(game.view().mode(), Mode::Wilderness);
}

#[test]
fn the_reaction_table_and_the_worse_temper_of_predators() {
    use Mood::*;
    let moods = |creature| {
        [[1, 1], [1, 2], [2, 3], [3, 3], [4, 4], [4, 5], [5, 6], [6, 6]]
            .map(|dice| mood(&TestGame::meeting(creature, 1, dice)).unwrap())
    };
    assert_eq!(moods("thug"), [Attacking, Hostile, Hostile, Unsure, Unsure, Willing, Willing, Friendly]);
    assert_eq!(moods("hound"), [Attacking, Attacking, Hostile, Hostile, Unsure, Unsure, Willing, Willing]);
    assert_eq!(moods("chiller"), moods("hound"));
}

#[test]
fn talk_mends_or_sours_a_mood_once() {
    let mut game = TestGame::meeting("thug", 1, UNSURE);
    assert!(kinds(&game.play("talk", &[4, 4])).contains(&"said"));
    assert_eq!(
        (mood(&game), game.refusal("talk")),
        (Some(Mood::Willing), Refusal::Encounter(EncounterRefusal::TalkedOut))
    );

    let mut game = TestGame::meeting("thug", 1, UNSURE);
    game.play("talk", &[2, 2]);
    assert_eq!(
        (mood(&game), game.refusal("leave")),
        (Some(Mood::Hostile), Refusal::Encounter(EncounterRefusal::NotLetGo))
    );
    assert_eq!(TestGame::meeting("ox", 1, UNSURE).refusal("talk"), Refusal::Encounter(EncounterRefusal::Speechless));
}

#[test]
fn traders_sell_food_unless_hostile() {
    let mut game = TestGame::meeting("thug", 1, UNSURE);
    game.play("buy food", &[]);
    assert_eq!((game.view().supplies.food, game.view().supplies.gold), (Rations(38), Gold(50)), "they can spare ten");
    assert_eq!(TestGame::meeting("thug", 1, HOSTILE).refusal("buy food"), Refusal::Town(TownRefusal::NotForSale));
}

#[test]
fn bribing_hiding_and_dropping_each_end_it_or_fail() {
    let cases: [(&str, &str, &[u32], &[u32], Mode); 4] = [
        ("thug", "bribe", &[2, 3], &[2, 2], Mode::Combat),
        ("thug", "hide", &[1], &[2], Mode::Encounter),
        ("thug", "drop coin", &[3], &[4], Mode::Encounter),
        ("ox", "drop food", &[3], &[4], Mode::Encounter),
    ];
    for (creature, line, good, bad, on_failure) in cases {
        for (faces, mode) in [(good, Mode::Wilderness), (bad, on_failure)] {
            let mut game = TestGame::meeting(creature, 2, HOSTILE);
            game.play(line, faces);
            let view = game.view();
            let paid = (60 - view.supplies.gold.0, 28 - view.supplies.food.0);
            assert_eq!(
                (view.mode(), paid),
                (
                    mode,
                    match line {
                        "hide" => (0, 0),
                        "drop food" => (0, 2),
                        _ => (10, 0),
                    }
                ),
                "{line}"
            );
        }
    }
}

#[test]
fn evading_goes_by_numbers_speed_and_cover() {
    assert_eq!(
        [1, 2, 4].map(|count| TestGame::meeting("thug", count, HOSTILE).figure("evade", "Success")),
        ["50%", "70%", "90%"]
    );
    let mut game = TestGame::of('F', "");
    game.meet("thug", 1, &[10, 10, 10, 10, 10, 3, 3, 3, 3, 2, 3]);
    assert_eq!(game.figure("evade", "Success"), "75%");
    game.party(|supplies: &mut Supplies| supplies.gold = Gold(5000));
    assert_eq!(game.figure("evade", "Success"), "50%", "laden, at a third of their speed");
    game.play("evade", &[51]);
    assert_eq!(game.view().mode(), Mode::Combat);
}

#[test]
fn a_lair_that_is_beaten_gives_up_its_hoard_once() {
    let mut game = TestGame::of('.', r#"hexes: {"0606": (sites: [(kind: "bridge", lair: "titan", gold: 120)])}"#);
    game.play("raid", &[&[6][..], &[1; 12], &[10], &[3; 4], &UNSURE].concat());
    game.play("fight", &[]);
    game.field().tiles.clear();
    game.set_hp("a", 1);
    game.play("declare magic-missile", &[]);
    game.play("ready", &PARTY_FIRST);
    game.play("select 3", &[]);
    game.play("cast magic-missile a", &[1]);
    assert_eq!(
        (game.view().supplies.gold, game.refusal("raid")),
        (Gold(180), Refusal::Wilderness(WildernessRefusal::NoLair))
    );
}

#[test]
fn a_leader_brings_followers_and_the_undead_and_poison_are_both_near_home() {
    let mut game = TestGame::of(',', "");
    game.meet("grave-warden", 3, &[&[8][..], &[10; 7], &[3; 4], &UNSURE].concat());
    let view = game.view();
    let kinds: Vec<_> =
        view.actors.iter().filter_map(|foe| foe.kind(view.content())).map(|kind| kind.name.as_str()).collect();
    assert_eq!(kinds, ["grave warden", "skeleton", "skeleton"]);
    for kind in ["grave-warden", "adder"].map(|id| &view.content().creatures[id]) {
        let rules = &view.content().rules;
        assert!(kind.terrains.contains(&"farmland".into()));
        assert!(!kind.is_too_strong(rules.band(crate::content::Danger::Home).wandering, rules));
    }
}
