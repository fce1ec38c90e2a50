//! Layouts, how a fight starts, what is at stake, and what foes show that they will do.

use super::{fights::TOE_TO_TOE, test_game::*};
use crate::{
    content::{Content, Gold, Prop, Rations},
    dice::{Dice, Stream},
    game::{
        Intent,
        model::{
            ActorId, CombatRefusal, CombatStep, Field, Fight, FightStart, Mode, PartyMap, Refusal, Stake, StakeKind,
            StakeState, Tile, WindUp, WindUpKind,
        },
        rules::combat::{open_field, starting_places},
    },
};

fn with_a_stake(creature: &str, kind: StakeKind, at: &str, places: &[(&str, &str)]) -> TestGame {
    let mut game = TestGame::fight(creature, 2, places);
    game.party(|fight: &mut Fight| fight.stake = Some(Stake { kind, at: hex(at), state: StakeState::Open }));
    game
}

fn state_of_the_stake(game: &TestGame) -> StakeState {
    game.view().fight().unwrap().stake().unwrap().state
}

#[test]
fn on_every_layout_and_from_every_start_both_sides_have_room_and_can_reach_each_other() {
    use FightStart::*;
    let content = Content::built_in();
    assert!(content.battlefields.len() >= 30);
    for ((id, _), seed) in content.battlefields.iter().flat_map(|layout| (0..6).map(move |seed| (layout, seed))) {
        let dice = &mut Dice::new(seed, Stream::Decoration(0));
        let start = [FaceToFace, Ambush, Surrounded, InCamp, AfterTalk, Overtaken][seed as usize];
        let mut field = open_field::from_layout(id, &"plains".into(), &content, dice);
        let places = starting_places::in_the_open(&field, start, 120, 10, 20);
        open_field::scatter(&mut field, &places, &content, dice);
        let walks = field.walks_from(places[0]);
        assert_eq!(places.iter().collect::<std::collections::BTreeSet<_>>().len(), 30, "{id} {start:?}");
        assert!(places.iter().all(|&at| walks.steps_to(at).is_some()), "{id} {start:?}");
    }
}

#[test]
fn a_scouted_lair_is_ambushed_once_and_the_party_places_itself() {
    let mut game = TestGame::of('.', r#"hexes: {"0606": (sites: [(kind: "den", lair: "ox", text: "Rank.")])}"#);
    game.party(|map: &mut PartyMap| _ = map.surveyed.insert(hex("0606")));
    game.rigged("raid", &QUIET);
    game.obey("fight");
    let foe = game.actor("a", |ox| ox.at());
    let places = game.view().fight().unwrap().hiding_places();
    assert!(places.iter().all(|&at| Field::distance(at, foe) >= 3));
    game.obey(&format!("place 2 {}", places[0]));
    assert_eq!(game.actor("2", |osk| osk.at()), places[0]);
    assert_eq!(game.refusal(&format!("place 1 {}", places[0])), Refusal::Combat(CombatRefusal::NoPlaceThere));
    game.party(|threat: &mut crate::game::ThreatState| assert!(threat.on_guard.contains(&hex("0606"))));
    assert_eq!(TestGame::fight("ox", 1, &[]).refusal("place 1 0101"), Refusal::Combat(CombatRefusal::NotPlacing));
}

#[test]
fn high_ground_and_water_change_the_odds() {
    let odds = |tile: Option<(&str, Tile)>| {
        let mut game = TestGame::fight("ox", 1, &TOE_TO_TOE);
        game.field().tiles.extend(tile.map(|(at, tile)| (hex(at), tile)));
        game.play("ready", &PARTY_FIRST);
        crate::game::describe::preview(&game.view(), &crate::game::Command::parse("attack a", |_| None).unwrap()).brief
    };
    let (level, above) = (odds(None), odds(Some(("0906", Tile::HighGround))));
    assert!(above > level, "{above} against {level}");
    assert_eq!(odds(Some(("1006", Tile::Prop(Prop::Stream)))), above);
}

#[test]
fn a_chest_is_seized_from_beside_it_or_carried_off_when_it_is_due() {
    let mut game = with_a_stake("thug", StakeKind::Chest { due: 2 }, "0505", &[("1", "0506")]);
    let before = game.gold();
    game.play("ready", &PARTY_FIRST);
    game.play("seize", &[]);
    assert_eq!((state_of_the_stake(&game), Gold(game.gold() - before)), (StakeState::Won, Gold(20)));
    let mut game = with_a_stake("thug", StakeKind::Chest { due: 1 }, "0505", &[]);
    game.run(CombatStep::AdvanceStake, &[]);
    assert_eq!((state_of_the_stake(&game), game.gold()), (StakeState::Lost, before));
}

#[test]
fn a_runner_brings_more_unless_someone_stands_beside_it() {
    for (aldith, foes) in [("0101", 3), ("1605", 2)] {
        let runner = StakeKind::Runner { who: ActorId::Foe('b'), due: 1 };
        let mut game = with_a_stake("thug", runner, "1706", &[("b", "1606"), ("1", aldith)]);
        game.run(CombatStep::AdvanceStake, &[4][..foes - 2]);
        assert_eq!(game.view().actors.len(), 4 + foes);
    }
}

#[test]
fn three_rounds_on_a_crossing_turn_the_foes_back() {
    let mut game = with_a_stake("thug", StakeKind::Crossing { ours: 1, theirs: 0 }, "0906", &[("1", "0906")]);
    game.run(CombatStep::AdvanceStake, &[]);
    assert_eq!(game.view().mode(), Mode::Combat);
    game.0.runner.push(CombatStep::AdvanceStake);
    game.0.run_steps();
    assert!(!game.view().is_fighting());
}

#[test]
fn a_beast_that_is_left_at_the_packs_eats() {
    let mut game = with_a_stake("ox", StakeKind::Packs, "1706", &[("b", "1706"), ("a", "0101")]);
    game.run(CombatStep::AdvanceStake, &[]);
    assert_eq!(game.view().supplies.food, Rations(25));
}

#[test]
fn a_great_blow_is_shown_first_and_lands_on_whoever_is_still_there() {
    for (aldith, is_hurt) in [("0906", true), ("0806", false)] {
        let mut game = TestGame::fight("ox", 1, &TOE_TO_TOE);
        let hexes = [hex("0906"), hex("0907")];
        game.party(|fight: &mut Fight| {
            fight.wind_ups = vec![WindUp { who: ActorId::Foe('a'), kind: WindUpKind::Smash(hexes) }]
        });
        assert_eq!(game.view().fight().unwrap().intent_of(ActorId::Foe('a')), Some(Intent::Smash(hexes)));
        game.obey("shields never");
        game.place("1", aldith);
        let before = game.hp("1");
        game.0.runner.push(CombatStep::Release);
        game.0.run_steps();
        assert_eq!(game.hp("1") < before, is_hurt);
    }
}

#[test]
fn fighting_on_casts_spells_only_as_the_standing_orders_allow() {
    for (thrift, casts) in [("freely", true), ("never", false)] {
        let mut game = TestGame::fight("thug", 3, &[]);
        game.obey(&format!("spend spells {thrift}"));
        assert_eq!(kinds(&game.obey("fight")).contains(&"declared"), casts, "{thrift}");
    }
}
