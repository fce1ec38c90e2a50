//! Leads, quests, clues, and what is known of factions and people.

use super::{
    places::{directions_to, place},
    preview::{Fact, Preview},
};
use crate::{
    content::{Danger, Goal},
    english::{capitalised, counted, fill, in_a_sentence, indefinite, listed},
    game::{
        model::{Acquaintances, Area, DealingKind, FactionState, Factions, HexKnowledge, Quest, Scenario, ThreatForm},
        rules::country::{factions, lairs, last_fight},
        view::{KnownLead, LeadKind, LeadSubject, View},
    },
    region::HexNumber,
};

/// A faction is said to remember no more of its dealings with the party than this.
const DEALINGS_TOLD: usize = 4;

#[derive(Debug, Clone)]
pub struct LeadText {
    pub kind: LeadKind,
    pub to: HexNumber,
    pub area: Option<Area>,
    pub danger: Danger,
    pub text: String,
    /// The map shows this.
    pub label: String,
}

pub fn leads(view: &View) -> Vec<LeadText> {
    let scenario = view.state.scenario;
    let in_words = |KnownLead { kind, to, area, danger, subject }| {
        let label = match subject {
            LeadSubject::Rumour { label, .. } => label.into(),
            LeadSubject::Country => place(view, to),
            LeadSubject::Clue(_, place) | LeadSubject::ThreatsLair(_, place) if area.is_some() => {
                scenario.called_vaguely(place)
            }
            LeadSubject::Quest(quest) => scenario.called(quest.to),
            LeadSubject::Outpost(outpost) => outpost.place.clone(),
            _ => scenario.called(to),
        };
        let text = match subject {
            LeadSubject::Captive(who) => format!("Rescue or ransom {who}, under {label}"),
            LeadSubject::Body(who) => format!("Recover the body of {who}, under {label}"),
            LeadSubject::Clue(clue, _) => {
                let is_a_web = view.threat_state().form == ThreatForm::Web;
                let what = if clue == last_fight::RELIC_CLUE && is_a_web { "what harms the threat" } else { "a clue" };
                let holder = last_fight::lieutenant_at(clue, scenario)
                    .filter(|_| is_a_web)
                    .map(|lieutenant| format!(", held by {}", view.content().leaders[lieutenant].name));
                format!("Seek {what} at {label}{}", holder.unwrap_or_default())
            }
            LeadSubject::Ally => format!("Win an ally at {label}"),
            LeadSubject::Outpost(outpost) if scenario.is_settled(to) => format!("Free {}", outpost.place),
            LeadSubject::Outpost(_) => format!("Take the outpost at {label}"),
            LeadSubject::Threatened => format!("Raise a garrison at {label}"),
            LeadSubject::ThreatsLair(threat, _) => format!("End {threat}, at {label}"),
            LeadSubject::Quest(quest) => quest_line(quest, &scenario.content.quests[&quest.kind].title, scenario),
            LeadSubject::Reward(quest) => format!("Claim {} from {}, at {label}", quest.reward, quest.patron),
            LeadSubject::Rumour { text, rivals: Some(rivals), .. } => {
                format!("{}; {} will be there on day {}", text.trim_end_matches('.'), rivals.name(), rivals.until_day)
            }
            LeadSubject::Rumour { text, .. } => text.into(),
            LeadSubject::Sequel(sequel) => {
                let words = view.content().happenings[&sequel.scene].lead.as_deref().unwrap_or_default();
                let wait = Some(sequel.from_day)
                    .filter(|&day| day > view.clock().day())
                    .map(|day| format!(", from day {day}"));
                format!("{}, at {label}{}", sequel.cast.fill(words, ""), wait.unwrap_or_default())
            }
            LeadSubject::Lair(site) => {
                format!("{} at {label}", lairs::dwellers_in_words(scenario, to, site).unwrap_or_default())
            }
            LeadSubject::Country => format!("Explore {label}"),
        };
        LeadText { kind, to, area: area.cloned(), danger, text: capitalised(&text), label }
    };
    let mut all: Vec<_> = view.leads().into_iter().map(in_words).collect();
    // A player reads only the first few. What the party has taken on comes first, and for a new party, what is safest.
    let is_new = view.clock().week() == 0;
    all.sort_by_key(|lead| {
        let is_taken_on = matches!(lead.kind, LeadKind::Companion | LeadKind::Reward | LeadKind::Quest);
        (!is_taken_on, lead.kind == LeadKind::Country, is_new.then_some(lead.danger))
    });
    all
}

/// Gives a phrase such as "3 hexes north" or "about 5 hexes east, in the hills, on a river; 7 hexes to try".
pub fn whereabouts(view: &View, lead: &LeadText) -> String {
    let Some(area) = &lead.area else { return directions_to(view, lead.to) };
    let roughly =
        if lead.to == view.at() { "hereabouts".into() } else { format!("about {}", directions_to(view, lead.to)) };
    let beside = area.beside.map(|waymark| format!(", {waymark}")).unwrap_or_default();
    let left = counted(view.possible_hexes(area).count() as u32, "hex", "hexes");
    format!("{roughly}, in the {}{beside}; {left} to try", view.content().terrains[&area.terrain].name)
}

/// Fills the slots in one of the lines of a quest's kind.
pub fn quest_line(quest: &Quest, line: &str, scenario: &Scenario) -> String {
    let what = scenario.sites(quest.to).first().map(|site| {
        lairs::dwellers_in_words(scenario, quest.to, site)
            .unwrap_or_else(|| indefinite(&scenario.content.features[&site.kind].name))
    });
    fill(line, &["patron", "place", "what"], &[&quest.patron, &scenario.called(quest.to), &what.unwrap_or_default()])
}

/// Gives how dangerous a quest sounds.
pub fn danger_of_quest(quest: &Quest, scenario: &Scenario) -> Danger {
    lairs::danger_of_hex(scenario, quest.to, scenario.content.quests[&quest.kind].goal == Goal::Clear)
}

pub fn quest_offer(view: &View, number: u16) -> Preview {
    let Some((_, quest)) = view.quests_on_offer().find(|offer| offer.0 == number) else {
        return Preview::new("Accept", "", "");
    };
    let scenario = view.state.scenario;
    let kind = &view.content().quests[&quest.kind];
    let way = directions_to(view, quest.to);
    let danger = danger_of_quest(quest, scenario);
    let brief = format!("{} · {way} · sounds {danger}", quest.reward);
    let mut preview =
        Preview::new(quest_line(quest, &kind.title, scenario), brief, quest_line(quest, &kind.asked, scenario));
    preview.figure("Reward", quest.reward);
    preview.figure("Where", way);
    preview.figure("Sounds", danger);
    preview
}

/// The opening is clue number 0, and the ending is number 4.
pub fn clue(scenario: &Scenario, number: u8) -> Option<String> {
    let threat = scenario.region.threat.as_ref()?;
    let line = [threat.opening(&scenario.content)]
        .into_iter()
        .chain(threat.clue_texts(&scenario.content))
        .chain([threat.ending(&scenario.content)])
        .nth(number.into())?;
    let next_place = threat.trail().get(usize::from(number)).map(|&at| scenario.called_vaguely(at));
    Some(fill(line, &["threat", "place"], &[&threat.name, &next_place.unwrap_or_default()]))
}

/// Gives the threat's name, and each clue that has been found, the opening first.
pub fn clues<'a>(view: &View<'a>) -> Option<(&'a str, Vec<String>)> {
    let scenario = view.state.scenario;
    let state = view.threat_state();
    let known = [state.is_announced].into_iter().chain(state.clues_found).chain([state.is_ended]);
    Some((
        &scenario.region.threat.as_ref()?.name,
        (0..)
            .zip(known)
            .filter(|&(_, is_known)| is_known)
            .filter_map(|(number, _)| state.peace.clone().filter(|_| number == 4).or_else(|| clue(scenario, number)))
            .collect(),
    ))
}

fn latest_dealings(view: &View, state: &FactionState) -> Vec<String> {
    let mut told = Vec::new();
    for dealing in state.dealings.iter().rev() {
        let what = match dealing.kind {
            DealingKind::Served => "service done for",
            DealingKind::Pleased => "a good turn at",
            DealingKind::Offended => "an offence at",
            DealingKind::Fought => "a beating at",
            DealingKind::Sacked => "the sack of",
            DealingKind::HarmedRival => "a blow to their rival at",
        };
        let words = format!("{what} {}", place(view, dealing.at));
        if told.len() < DEALINGS_TOLD && !told.contains(&words) {
            told.push(words);
        }
    }
    told
}

/// Gives each faction that the party has heard of, with its icon: its name, its regard, and all else that is known.
pub fn factions<'a>(view: &View<'a>) -> Vec<(&'a str, Fact)> {
    let scenario = view.state.scenario;
    let all = scenario.region.factions.iter().zip(&view.state.resource::<Factions>().states);
    let heard_of = all.filter(|(_, state)| state.is_heard_of);
    let each = heard_of.clone().map(|(faction, state)| {
        let holdings: Vec<_> = state.holdings_heard_of.iter().map(|&at| scenario.called(at)).collect();
        let dealings = latest_dealings(view, state);
        let seat =
            view.hex(faction.seat).filter(|hex| hex.knowledge >= HexKnowledge::Familiar && !hex.sites.is_empty());
        let seat =
            seat.map(|hex| format!(" from {}, {}", in_a_sentence(&place(view, hex.at)), directions_to(view, hex.at)));
        let knows_their_rival = heard_of.clone().any(|(other, _)| other.name == faction.rival);
        let about = [
            Some(format!(
                "{} leads them{}. They mean to {}.",
                faction.leader,
                seat.unwrap_or_default(),
                faction.aim(view.content())
            )),
            knows_their_rival.then(|| format!("Their rivals are {}.", faction.rival)),
            (!holdings.is_empty()).then(|| format!("They hold {}.", listed(&holdings))),
            (!dealings.is_empty()).then(|| format!("They remember {}.", listed(&dealings))),
        ];
        let value = if factions::is_broken(state) { "broken".into() } else { factions::regard(state).to_string() };
        let why = about.into_iter().flatten().collect::<Vec<_>>().join(" ");
        (&*view.content().factions[&faction.kind].icon, Fact { name: capitalised(&faction.name), value, why })
    });
    each.collect()
}

/// Gives each acquaintance's name, where they were met, and what is remembered of them.
pub fn people(view: &View) -> Vec<Fact> {
    let each = view.state.resource::<Acquaintances>().0.iter().map(|known| {
        let why = match (&known.among, view.people_met_in(known.met_at).find(|person| person.name == known.name)) {
            (Some(creature), _) => format!(
                "Goes about with {}, and will speak up for the party.",
                view.content().creatures[creature].plural
            ),
            (None, Some(person)) => {
                format!(
                    "The {}{}.",
                    person.trade,
                    person.manner.as_ref().map(|manner| format!(", who {manner}")).unwrap_or_default()
                )
            }
            (None, None) => String::new(),
        };
        Fact { name: known.name.clone(), value: place(view, known.met_at), why }
    });
    each.collect()
}
