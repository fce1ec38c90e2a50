//! Two worlds that differ only in what the party does not know must look the same to it.

use super::test_game::*;
use crate::{
    cli::state_json,
    content::Content,
    dice::{Dice, Stream},
    game::{
        describe,
        engine::Campaign,
        model::{
            Acquaintances, Command, EquipSlot, Event, Factions, HexKnowledge, RollPurpose, Scenario, SiteKnowledge,
        },
        view::View,
    },
    guide::Reference,
    playtest::{Bot, Style},
    region::{
        HexNumber, Key, Person, Site,
        secrets::{Knowledge, with_other_secrets},
    },
    worldgen,
};

fn all_in(view: &View) -> Vec<String> {
    let journeys = view.layout().within(view.at(), 5).step_by(7).map(Command::Travel);
    let commands = view.offers().into_iter().map(|offer| offer.command).chain(journeys);
    let previews = commands
        .map(|command| format!("{command}: {:?} {:?}", describe::preview(view, &command), view.check(&command)));
    let hexes = view.known_hexes().filter_map(|at| view.hex(at)).map(|hex| {
        let sites: Vec<_> = hex.sites.iter().map(|site| (site.id, site.name, site.text, site.has_a_way_down)).collect();
        let ways: Vec<_> = view.ways(hex.at).collect();
        let rest = (hex.hinted, hex.hazard.is_some(), view.label(hex.at), view.is_known_settlement(hex.at));
        format!("{} {:?} {sites:?} {ways:?} {rest:?}", hex.at, hex.name)
    });
    let facts = describe::factions(view).into_iter().map(|faction| faction.1).chain(describe::people(view));
    let facts = facts.map(|fact| format!("{} {} {}", fact.name, fact.value, fact.why));
    let rest =
        [state_json(view).to_string(), format!("{:?}", describe::leads(view)), format!("{:?}", describe::clues(view))];
    previews.chain(hexes).chain(facts).chain(rest).collect()
}

fn all_that_shows(game: &TestGame) -> Vec<String> {
    all_in(&game.view())
}

/// This holds what a party has seen or been told. It reads the party's map and story directly, and not through the
/// view's own queries.
struct Learnt<'a>(View<'a>);

impl Knowledge for Learnt<'_> {
    fn knows_terrain(&self, at: HexNumber) -> bool {
        self.0.state.map.hex(at).is_some()
    }

    fn knows_of_site(&self, at: HexNumber, site: &Site) -> bool {
        self.0.state.map.site(at, site).is_some()
    }

    fn knows_name(&self, at: HexNumber, key: &Key) -> bool {
        self.0.state.map.hex(at) == Some(HexKnowledge::Familiar)
            && key.sites.iter().any(|site| self.knows_of_site(at, site) && site.name.is_none())
    }

    fn has_learnt_of(&self, at: HexNumber) -> bool {
        let story = self.0.state.story;
        let region = &self.0.state.scenario.region;
        let trail = region.threat.iter().flat_map(|threat| threat.trail());
        let quests = story.quests.iter().flat_map(|quest| [quest.from, quest.to]);
        let named = self.0.state.map.outposts.keys().copied().chain(story.rumours.iter().map(|rumour| rumour.to));
        let threat = self.0.threat_state();
        let ally = if let crate::game::Ally::WaitingAt(at) = threat.ally { Some(at) } else { None };
        let sequels = self.0.state.scenes.sequels.iter().filter_map(|sequel| sequel.place(self.0.content()));
        let named = named.chain(sequels).chain(ally).chain(self.0.coming_stage().and_then(|stage| stage.at));
        let holdings = self
            .0
            .state
            .resource::<Factions>()
            .states
            .iter()
            .flat_map(|faction| faction.holdings_heard_of.iter().copied());
        self.0.state.map.hex(at) == Some(HexKnowledge::Visited)
            || self.0.state.map.sites.iter().any(|(site, &known)| site.0 == at && known >= SiteKnowledge::Found)
            || trail.chain(named).chain(quests).chain(holdings).any(|hex| hex == at)
    }

    fn knows_person(&self, _: HexNumber, person: &Person) -> bool {
        self.0.state.resource::<Acquaintances>().0.iter().any(|known| known.name == person.name)
    }

    fn knows_faction(&self, place: usize) -> bool {
        self.0.state.resource::<Factions>().states[place].is_heard_of
    }

    fn is_in_a_campaign(&self) -> bool {
        true
    }
}

/// Returns the same campaign in a region where everything that the party has not learnt is different.
pub fn twin_with_other_secrets(campaign: &Campaign, seed: u64) -> Campaign {
    let scenario = campaign.scenario();
    let content = Content::built_in();
    let region =
        with_other_secrets(&scenario.region, &Learnt(campaign.view()), &content, &mut Dice::new(seed, Stream::Play));
    Campaign::resume(Scenario::new(region.into(), &content, scenario.seed), campaign.snapshot())
}

#[test]
fn at_any_moment_of_a_campaign_other_secrets_give_the_same_view() {
    let content = Content::built_in();
    for seed in 1..=6 {
        let region =
            worldgen::generate(seed, "16x12".parse().unwrap(), content.generation.usual(), &content, &mut |_| {});
        let mut campaign = Campaign::begin(Scenario::new(region.into(), &content, seed), content.rules.options).0;
        let mut bot = Bot::new(Style::Explorer, None, seed, &campaign.view());
        for step in 0..150 {
            if step % 10 == 0 {
                let twin = twin_with_other_secrets(&campaign, seed + step);
                let ours = all_in(&campaign.view());
                let theirs = all_in(&twin.view());
                assert_eq!(ours.iter().zip(&theirs).find(|(a, b)| a != b), None, "seed {seed}, step {step}");
                assert_eq!(ours.len(), theirs.len());
            }
            let Some(command) = bot.decide(&campaign.view()) else { break };
            for event in campaign.submit(&command).unwrap() {
                bot.observe(&event, &campaign.view());
            }
        }
    }
}

#[test]
fn a_name_that_belongs_to_a_hidden_site_is_learnt_with_the_site() {
    let mut game =
        TestGame::of('.', r#"hexes: {"0605": (name: "Smugglers' Hole", sites: [(kind: "cave", hidden: true)])}"#);
    let events = game.rigged("move n", &[]);
    assert!(!format!("{events:?} {:?}", all_that_shows(&game)).contains("Smugglers"));
    let events = game.rigged("search", &[6, 6, 1]);
    assert!(format!("{events:?}").contains("Smugglers"));
    assert_eq!(describe::place(&game.view(), hex("0605")), "Smugglers' Hole");
}

#[test]
fn an_unfound_trap_shows_on_no_card_and_is_told_after_the_retreat_that_it_spoils() {
    let [mut safe, mut trapped] = ["", r#"trap: "stake-pit""#].map(|trap| {
        let mut game = TestGame::below(&format!("1: (doors: {{2: Passage}}), 2: ({trap})"));
        game.rigged("walk 2", &[]);
        game
    });
    assert_eq!(all_that_shows(&safe), all_that_shows(&trapped));

    // A roll of 1 succeeds in a search for secret doors, but fails to find a trap.
    for game in [&mut safe, &mut trapped] {
        game.rigged("search", &[1]);
    }
    assert_eq!(all_that_shows(&safe), all_that_shows(&trapped));

    for game in [&mut safe, &mut trapped] {
        game.rigged("douse", &[]);
    }
    assert_eq!(trapped.view().retreat_odds().unwrap().odds().0, 5);
    let [safe, trapped] = [safe, trapped].map(|mut game| game.rigged("retreat", &[5, 8, 1, 8, 1, 8, 1, 8, 1]));
    assert!(rolls(&safe, RollPurpose::Retreat)[0].succeeded());
    assert!(!rolls(&trapped, RollPurpose::Retreat)[0].succeeded());
    let missed = |events: &[Event]| kinds(events).contains(&"overlooked");
    assert_eq!([missed(&safe), missed(&trapped)], [false, true]);
}

#[test]
fn knowing_one_etched_sword_tells_nothing_of_the_next() {
    let mut game = TestGame::of('.', "");
    let tried = game.give("1", "sword-1");
    game.obey(&format!("equip {tried}"));
    assert_eq!(game.view().known_item(tried).unwrap().name, "sword +1");
    for kind in ["sword-1", "widdershins-sword"] {
        let next = game.give("1", kind);
        assert!(game.view().known_item(next).is_none(), "{kind}");
    }
    assert!(game.actor("1", |aldith| aldith.wearing(EquipSlot::Hand).is_some_and(|sword| sword.id == tried)));
}

#[test]
fn no_faction_is_listed_until_the_party_has_heard_of_it() {
    let content = Content::built_in();
    let region = crate::files::shipped_map(&content).unwrap().region;
    let mut game = TestGame(Campaign::begin(Scenario::new(region, &content, 1), content.rules.options).0);
    assert_eq!(describe::factions(&game.view()).len(), 0);
    game.obey("rule gold +1000");
    game.obey("stay 15");
    let known: String = describe::factions(&game.view()).into_iter().map(|(_, fact)| fact.why).collect();
    assert!(known.contains("leads them"), "{known}");
    assert!(!known.contains("Pennyhole"), "{known}");
}

#[test]
fn a_gms_own_creature_cannot_be_looked_up_in_the_rules() {
    let game = TestGame::of(
        '.',
        r#"creatures: {"qzx": (name: "qzx", plural: "qzxes", icon: "rat", nature: Beast, hit_dice: "1d8", armour_class: 12,
        speed: 90, morale: 8, attacks: 1, damage: "1d4", most: 6)}"#,
    );
    let reference = Reference::of(game.view().content());
    assert_eq!([reference.search("qzx").is_empty(), reference.search("basilisk").is_empty()], [true, false]);
}

fn two_hexes_north(rows: &[String], more: &str) -> TestGame {
    let mut game = TestGame::on(rows, &format!(r#"start: "0606", {more}"#), 1);
    game.play("move n", &SAFE);
    game.play("move n", &SAFE);
    game
}

#[test]
fn an_unknown_hex_gives_away_nothing() {
    let plain = vec![".".repeat(11); 11];
    let mut swampy = plain.clone();
    swampy[..3].fill("s".repeat(11));
    swampy[2].replace_range(5..6, "M");
    assert_eq!(all_that_shows(&two_hexes_north(&plain, "")), all_that_shows(&two_hexes_north(&swampy, "")));
}

#[test]
fn a_scouted_hex_gives_away_its_terrain_and_nothing_that_it_hides() {
    let keyed = r#"hexes: {"0603": (name: "Secret", sites: [(kind: "well", landmark: false), (kind: "den", lair: "ox", hidden: true)])},
        ways: [(kind: Road, hexes: ["0603", "0602"])]"#;
    let [bare, keyed] = ["", keyed].map(|more| {
        let mut game = two_hexes_north(&vec![".".repeat(11); 11], more);
        game.play("scout", &[6, 6, 1, 6, 6, 6, 20]);
        all_that_shows(&game)
    });
    assert_eq!(bare, keyed);
}

#[test]
fn a_withheld_hex_near_home_is_unknown_until_it_is_scouted() {
    let town = r#"(name: "Cult Town", known: false, sites: [(kind: "town", landmark: true)])"#;
    let mut game = TestGame::of('.', &format!(r#"hexes: {{"0604": {town}}}"#));
    assert!(game.view().hex(hex("0604")).is_none() && game.view().hex(hex("0608")).is_some());
    game.play("move n", &SAFE);
    assert!(game.view().hex(hex("0604")).is_none());
    game.rigged("scout", &[6, 6, 1]);
    assert!(game.view().hex(hex("0604")).is_some());
}
