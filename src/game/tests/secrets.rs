//! Two worlds that differ only in what the party does not know must look the same to it.

use super::scene::*;
use crate::{
    cli::state_json,
    content::Content,
    dice::{Dice, Stream},
    game::{Campaign, Command, Event, Purpose, Setting, Sight, View, gear::Place},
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
    let previews =
        commands.map(|command| format!("{command}: {:?} {:?}", view.preview(&command), view.check(&command)));
    let hexes = view.known_hexes().filter_map(|at| view.hex(at)).map(|hex| {
        let sites: Vec<_> = hex.sites.iter().map(|site| (site.id, site.name, site.text, site.has_a_way_down)).collect();
        let ways: Vec<_> = view.ways(hex.at).collect();
        let rest = (hex.hinted, hex.hazard.is_some(), view.label(hex.at), view.is_a_haven(hex.at));
        format!("{} {:?} {sites:?} {ways:?} {rest:?}", hex.at, hex.name)
    });
    let facts = view.factions().into_iter().map(|faction| faction.1).chain(view.people());
    let facts = facts.map(|fact| format!("{} {} {}", fact.name, fact.value, fact.why));
    let rest = [state_json(view).to_string(), format!("{:?}", view.leads()), format!("{:?}", view.clues())];
    previews.chain(hexes).chain(facts).chain(rest).collect()
}

fn all_that_shows(scene: &Scene) -> Vec<String> {
    all_in(&scene.view())
}

/// What a party has seen or been told, taken from its chart and its story and not from its view.
struct Learnt<'a>(View<'a>);

impl Knowledge for Learnt<'_> {
    fn knows_terrain(&self, at: HexNumber) -> bool {
        self.0.survey.chart.sight(at).is_some()
    }

    fn knows_of_site(&self, at: HexNumber, site: &Site) -> bool {
        self.0.survey.chart.lore(at, site).is_some()
    }

    fn knows_name(&self, at: HexNumber, key: &Key) -> bool {
        self.0.survey.chart.sight(at) == Some(Sight::Familiar)
            && key.sites.iter().any(|site| self.knows_of_site(at, site) && site.name.is_none())
    }

    fn has_learnt_of(&self, at: HexNumber) -> bool {
        let (saga, region) = (self.0.saga, &self.0.setting().region);
        let trail = region.threat.iter().flat_map(|threat| threat.trail()).take(saga.trail_known.into());
        let quests = saga.quests.iter().flat_map(|quest| [quest.from, quest.to]);
        let holdings = saga.fortunes.iter().flat_map(|fortunes| fortunes.holdings_heard_of.iter().copied());
        self.0.survey.chart.sight(at) == Some(Sight::Visited)
            || trail.chain(quests).chain(holdings).any(|hex| hex == at)
    }

    fn knows_person(&self, _: HexNumber, person: &Person) -> bool {
        self.0.saga.people.iter().any(|known| known.name == person.name)
    }

    fn knows_faction(&self, place: usize) -> bool {
        !self.0.saga.fortunes[place].is_unheard_of
    }

    fn is_in_a_campaign(&self) -> bool {
        true
    }
}

/// The same moment, in a region where all that the party has not learnt is different.
pub fn twin_with_other_secrets(campaign: &Campaign, seed: u64) -> Campaign {
    let (setting, content) = (campaign.setting(), Content::built_in());
    let region =
        with_other_secrets(&setting.region, &Learnt(campaign.view()), &content, &mut Dice::new(seed, Stream::Play));
    Campaign::resume(Setting::new(region.into(), &content, setting.seed), campaign.snapshot())
}

#[test]
fn at_any_moment_of_a_campaign_other_secrets_give_the_same_view() {
    let content = Content::built_in();
    for seed in 1..=6 {
        let region =
            worldgen::generate(seed, "16x12".parse().unwrap(), content.generation.usual(), &content, &mut |_| {});
        let mut campaign = Campaign::begin(Setting::new(region.into(), &content, seed), content.rules.options).0;
        let mut bot = Bot::new(Style::Explorer, None, seed, &campaign.view());
        for step in 0..150 {
            if step % 10 == 0 {
                let twin = twin_with_other_secrets(&campaign, seed + step);
                let (ours, theirs) = (all_in(&campaign.view()), all_in(&twin.view()));
                assert_eq!(ours.iter().zip(&theirs).find(|(a, b)| a != b), None, "seed {seed}, step {step}");
                assert_eq!(ours.len(), theirs.len());
            }
            let Some(command) = bot.decide(&campaign.view()) else { break };
            for event in campaign.submit(&command).unwrap() {
                bot.hear(&event, &campaign.view());
            }
        }
    }
}

#[test]
fn a_name_that_belongs_to_a_hidden_site_is_learnt_with_the_site() {
    let mut scene =
        Scene::of('.', r#"hexes: {"0605": (name: "Smugglers' Hole", sites: [(kind: "cave", hidden: true)])}"#);
    let events = scene.rigged("move n", &[]);
    assert!(!format!("{events:?} {:?}", all_that_shows(&scene)).contains("Smugglers"));
    let events = scene.rigged("search", &[6, 6, 1]);
    assert!(format!("{events:?}").contains("Smugglers"));
    assert_eq!(scene.view().place(hex("0605")), "Smugglers' Hole");
}

#[test]
fn an_unfound_trap_shows_on_no_card_and_is_told_after_the_retreat_that_it_spoils() {
    let [mut safe, mut trapped] = ["", r#"trap: "stake-pit""#].map(|trap| {
        let mut scene = Scene::below(&format!("1: (doors: {{2: Passage}}), 2: ({trap})"));
        scene.rigged("walk 2", &[]);
        scene
    });
    assert_eq!(all_that_shows(&safe), all_that_shows(&trapped));

    // Secret doors are searched for with success, and traps without.
    for scene in [&mut safe, &mut trapped] {
        scene.rigged("search", &[1]);
    }
    assert_eq!(all_that_shows(&safe), all_that_shows(&trapped));

    for scene in [&mut safe, &mut trapped] {
        scene.rigged("douse", &[]);
    }
    assert_eq!(trapped.view().depths().unwrap().prospect.odds().0, 5);
    let [safe, trapped] = [safe, trapped].map(|mut scene| scene.rigged("retreat", &[5, 8, 1, 8, 1, 8, 1, 8, 1]));
    assert!(rolls(&safe, Purpose::Retreat)[0].succeeded());
    assert!(!rolls(&trapped, Purpose::Retreat)[0].succeeded());
    let missed = |events: &[Event]| kinds(events).contains(&"overlooked");
    assert_eq!([missed(&safe), missed(&trapped)], [false, true]);
}

#[test]
fn knowing_one_etched_sword_tells_nothing_of_the_next() {
    let mut scene = Scene::of('.', "");
    let tried = scene.give("1", "sword-1");
    scene.obey(&format!("equip {tried}"));
    assert_eq!(scene.view().known_item(tried).unwrap().name, "sword +1");
    for kind in ["sword-1", "widdershins-sword"] {
        let next = scene.give("1", kind);
        assert!(scene.view().known_item(next).is_none(), "{kind}");
    }
    assert!(scene.actor("1", |aldith| aldith.wearing(Place::Hand).is_some_and(|sword| sword.id == tried)));
}

#[test]
fn no_faction_is_listed_until_the_party_has_heard_of_it() {
    let content = Content::built_in();
    let region = crate::files::shipped_map(&content).unwrap().region;
    let mut scene = Scene(Campaign::begin(Setting::new(region, &content, 1), content.rules.options).0);
    assert_eq!(scene.view().factions().len(), 0);
    scene.obey("rule gold +1000");
    scene.obey("stay 15");
    let known: String = scene.view().factions().into_iter().map(|(_, fact)| fact.why).collect();
    assert!(known.contains("leads them"), "{known}");
    assert!(!known.contains("Pennyhole"), "{known}");
}

#[test]
fn a_gms_own_creature_cannot_be_looked_up_in_the_rules() {
    let scene = Scene::of(
        '.',
        r#"creatures: {"qzx": (name: "qzx", plural: "qzxes", icon: "rat", nature: Beast, hit_dice: "1d8", armour_class: 12,
        speed: 90, morale: 8, attacks: 1, damage: "1d4", most: 6)}"#,
    );
    let reference = Reference::of(scene.view().content());
    assert_eq!([reference.search("qzx").is_empty(), reference.search("basilisk").is_empty()], [true, false]);
}

fn two_hexes_north(rows: &[String], more: &str) -> Scene {
    let mut scene = Scene::on(rows, &format!(r#"start: "0606", {more}"#), 1);
    scene.play("move n", &SAFE);
    scene.play("move n", &SAFE);
    scene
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
    let keyed = r#"hexes: {"0603": (name: "Secret", hazard: "scarp", sites: [(kind: "village", landmark: false), (kind: "den", lair: "ox")])},
        ways: [(kind: Road, hexes: ["0603", "0602"])]"#;
    let [bare, keyed] = ["", keyed].map(|more| {
        let mut scene = two_hexes_north(&vec![".".repeat(11); 11], more);
        scene.play("scout", &[6, 6, 1, 6, 6, 6, 20]);
        all_that_shows(&scene)
    });
    assert_eq!(bare, keyed);
}

#[test]
fn a_withheld_hex_near_home_is_unknown_until_it_is_scouted() {
    let town = r#"(name: "Cult Town", known: false, sites: [(kind: "town", landmark: true)])"#;
    let mut scene = Scene::of('.', &format!(r#"hexes: {{"0604": {town}}}"#));
    assert!(scene.view().hex(hex("0604")).is_none() && scene.view().hex(hex("0608")).is_some());
    scene.play("move n", &SAFE);
    assert!(scene.view().hex(hex("0604")).is_none());
    scene.rigged("scout", &[6, 6, 1]);
    assert!(scene.view().hex(hex("0604")).is_some());
}
