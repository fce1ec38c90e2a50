//! What turns up, surprise, reactions, and all that avoids a fight.

use super::scene::*;
use crate::{
    content::{Gold, Nature, Rations},
    dice::{Edge, Goal},
    game::{
        Event, Mode, Mood, Purpose, Refusal,
        steps::{Step, Steps},
        wilderness::Journey,
    },
};

const HOSTILE: [u32; 2] = [2, 3];
const UNSURE: [u32; 2] = [4, 4];

fn mood(scene: &Scene) -> Option<Mood> {
    scene.view().met().unwrap().mood
}

#[test]
fn danger_is_two_higher_by_day() {
    let mut scene = Scene::of('f', "");
    let events = scene.play("camp", &[6, 5, 6, 5, 6, 5, 6, 5, 6, 3, 6, 3]);
    let goals: Vec<_> = rolls(&events, Purpose::Encounter).iter().map(|roll| roll.goal.unwrap()).collect();
    assert_eq!(goals, [4, 4, 4, 4, 2, 2].map(Goal::AtMost));
}

#[test]
fn a_third_of_encounters_are_only_signs_and_a_lair_sends_out_its_own() {
    let mut scene = Scene::of('.', r#"hexes: {"0604": (sites: [(kind: "den", lair: "ox")])}"#);
    let events = scene.play("navigate", &[6, 3, 2, 3, 1]);
    assert!(events.contains(&Event::Signs("ox".into())));
    assert_eq!(scene.view().mode(), Mode::Wilderness);
}

#[test]
fn groups_keep_to_the_strength_of_the_place_and_suit_terrain_and_hour() {
    for (at, most_half_dice) in [("0606", 13), ("0601", 23), ("0101", 27)] {
        let mut scene = Scene::of('f', "");
        scene.party(|journey: &mut Journey| journey.at = hex(at));
        let (mut natures, calm) = (Vec::new(), scene.0.snapshot());
        for seed in 0..300 {
            scene.0.restore(calm.clone());
            scene.0.world.insert_resource(crate::dice::Dice::new(seed, crate::dice::Stream::Play));
            scene.0.world.resource_mut::<Steps>().push(Step::Wander);
            scene.0.run_steps();
            let Some(met) = scene.view().met() else { continue };
            let view = scene.view();
            let threat: u32 =
                view.company.iter().filter_map(|foe| foe.kind(view.content())).map(|kind| kind.threat()).sum();
            assert!(threat <= most_half_dice || met.kind.nature == Nature::Harmless, "{} {}", met.count, met.kind.name);
            assert!(met.kind.terrains.contains(&"forest".into()) && met.kind.hours != crate::content::Hours::Night);
            natures.push(met.kind.nature);
        }
        assert!([Nature::People, Nature::Harmless, Nature::Predator].iter().all(|nature| natures.contains(nature)));
    }
}

#[test]
fn a_paralysing_creature_counts_double_and_a_giant_gives_warning_first() {
    let mut scene = Scene::of('.', r#"hexes: {"0602": (sites: [(kind: "den", lair: "titan")])}"#);
    let creatures = &scene.view().content().creatures;
    assert_eq!(creatures["chiller"].threat(), 2 * creatures["hound"].threat());
    scene.party(|journey: &mut Journey| journey.at = hex("0601"));
    assert_eq!(kinds(&scene.run(Step::Wander, &[6, 1, 1])), ["signs", "warned", "ventured"]);
    let events = scene.run(Step::Wander, &[&[6, 1, 1][..], &[8; 12], &[10; 5], &[3; 4], &UNSURE].concat());
    assert_eq!(kinds(&events), ["met", "reacted"]);
}

#[test]
fn surprise_is_individual_and_costs_the_first_round() {
    let mut scene = Scene::of('.', "");
    // Aldith's helmet makes a 5 a 4, and Wren's dexterity makes a 3 a 5.
    scene.meet("ox", 2, &[5, 4, 4, 3, 4, 5, 3, 3, 3, 3, 4, 4]);
    assert_eq!(
        ["1", "2", "3", "4", "a", "b"].map(|id| scene.actor(id, |actor| actor.surprised)),
        [true, true, false, false, true, false]
    );
    scene.play("fight", &[]);
    let start = scene.actor("a", |ox| ox.at());
    scene.play("ready", &FOES_FIRST);
    assert_eq!(scene.actor("a", |ox| ox.at()), start);
    assert_eq!(scene.refusal("select 1"), Refusal::CannotAct("Aldith".into()));
    scene.pass_the_rest(&[]);
    assert!(scene.actor("1", |aldith| aldith.is_ready()));
}

#[test]
fn watches_are_kept_in_turn_and_sleepers_are_easier_to_surprise() {
    let mut watchers = Vec::new();
    for quiet_turns in [4, 5] {
        let mut scene = Scene::of('.', r#"hexes: {"0604": (sites: [(kind: "den", lair: "ox")])}"#);
        let events = scene.play(
            "camp",
            &[&QUIET.repeat(quiet_turns)[..], &[6, 1, 6, 1, 1], &[8; 3], &[10; 10], &[3; 4], &UNSURE].concat(),
        );
        assert_eq!(rolls(&events, Purpose::Surprise).iter().filter(|roll| roll.edge == Edge::DISADVANTAGE).count(), 3);
        watchers.extend(events.into_iter().filter(|event| matches!(event, Event::OnWatch { .. })));
    }
    assert_ne!(watchers[0], watchers[1]);
}

#[test]
fn an_unnoticed_party_is_close_and_always_gets_away() {
    let mut scene = Scene::of('.', "");
    scene.meet("hound", 1, &[10, 10, 10, 10, 1, 3]);
    assert_eq!((mood(&scene), scene.view().met().unwrap().yards), (None, 30));
    scene.play("evade", &[]);
    assert_eq!(scene.view().mode(), Mode::Wilderness);
}

#[test]
fn the_reaction_table_and_the_worse_temper_of_predators() {
    use Mood::*;
    let moods = |creature| {
        [[1, 1], [1, 2], [2, 3], [3, 3], [4, 4], [4, 5], [5, 6], [6, 6]]
            .map(|dice| mood(&Scene::meeting(creature, 1, dice)).unwrap())
    };
    assert_eq!(moods("thug"), [Attacking, Hostile, Hostile, Unsure, Unsure, Willing, Willing, Friendly]);
    assert_eq!(moods("hound"), [Attacking, Attacking, Hostile, Hostile, Unsure, Unsure, Willing, Willing]);
    assert_eq!(moods("chiller"), moods("hound"));
}

#[test]
fn talk_mends_or_sours_a_mood_once() {
    let mut scene = Scene::meeting("thug", 1, UNSURE);
    assert!(kinds(&scene.play("talk", &[4, 4])).contains(&"said"));
    assert_eq!((mood(&scene), scene.refusal("talk")), (Some(Mood::Willing), Refusal::TalkedOut));

    let mut scene = Scene::meeting("thug", 1, UNSURE);
    scene.play("talk", &[2, 2]);
    assert_eq!((mood(&scene), scene.refusal("leave")), (Some(Mood::Hostile), Refusal::NotLetGo));
    assert_eq!(Scene::meeting("ox", 1, UNSURE).refusal("talk"), Refusal::Speechless);
}

#[test]
fn traders_sell_food_unless_hostile() {
    let mut scene = Scene::meeting("thug", 1, UNSURE);
    scene.play("buy food", &[]);
    assert_eq!((scene.view().supplies.food, scene.view().supplies.gold), (Rations(56), Gold(32)));
    assert_eq!(Scene::meeting("thug", 1, HOSTILE).refusal("buy food"), Refusal::NotForSale);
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
            let mut scene = Scene::meeting(creature, 2, HOSTILE);
            scene.play(line, faces);
            let view = scene.view();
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
        [1, 2, 4].map(|count| Scene::meeting("thug", count, HOSTILE).figure("evade", "Success")),
        ["50%", "70%", "90%"]
    );
    let mut scene = Scene::of('F', "");
    scene.meet("thug", 1, &[10, 10, 10, 10, 10, 3, 3, 3, 3, 2, 3]);
    assert_eq!(scene.figure("evade", "Success"), "75%");
    scene.party(|supplies: &mut crate::game::character::Supplies| supplies.gold = Gold(5000));
    assert_eq!(scene.figure("evade", "Success"), "50%", "laden, at a third of their speed");
    scene.play("evade", &[51]);
    assert_eq!(scene.view().mode(), Mode::Combat);
}

#[test]
fn a_lair_that_is_beaten_gives_up_its_hoard_once() {
    let mut scene = Scene::of('.', r#"hexes: {"0606": (sites: [(kind: "bridge", lair: "titan", gold: 120)])}"#);
    scene.play("raid", &[&[6][..], &[1; 12], &[10], &[3; 4], &UNSURE].concat());
    scene.play("fight", &[]);
    scene.field().tiles.clear();
    scene.set_hp("a", 1);
    scene.play("declare magic-missile", &[]);
    scene.play("ready", &PARTY_FIRST);
    scene.play("select 3", &[]);
    scene.play("cast magic-missile a", &[1]);
    assert_eq!((scene.view().supplies.gold, scene.refusal("raid")), (Gold(180), Refusal::NoLair));
}

#[test]
fn a_leader_brings_followers_and_the_undead_and_poison_are_both_near_home() {
    let mut scene = Scene::of(',', "");
    scene.meet("grave-warden", 3, &[&[8][..], &[10; 7], &[3; 4], &UNSURE].concat());
    let view = scene.view();
    let kinds: Vec<_> = view.company.iter().filter_map(|foe| foe.monster).map(|foe| foe.kind.as_str()).collect();
    assert_eq!(kinds, ["grave-warden", "skeleton", "skeleton"]);
    for kind in ["grave-warden", "adder"].map(|id| &view.content().creatures[id]) {
        let rules = &view.content().rules;
        assert!(kind.terrains.contains(&"farmland".into()));
        assert!(!kind.is_too_strong(rules.band(crate::content::Danger::Home).wandering, rules));
    }
}
