//! Who a character is, in words.

use super::preview::Fact;
use crate::{
    content::{Content, Creature, Id, Quality, TieKind},
    english::{capitalised, indefinite, listed},
    game::{
        model::{Company, Described, Persona, ThreatForm, Tie},
        rules::country::last_fight,
        view::View,
    },
};

fn says(person: &Persona, described: &Described, own: &str, content: &Content) -> String {
    match described {
        Described::Listed(id) => person.fill(id, &content.qualities[id].says),
        Described::OwnWords(words) => format!("{own} {words}"),
    }
}

/// Gives sentences such as "Wren, a thief, was a poacher. She is wary and talks too much."
pub fn introduction(person: &Persona, content: &Content) -> String {
    let class = content.classes[&person.class].name.to_lowercase();
    let [first, second] = person.traits.each_ref().map(|held| says(person, held, "is", content));
    let second = second.strip_prefix("is ").filter(|_| first.starts_with("is ")).unwrap_or(&second);
    let want = person
        .want
        .as_ref()
        .map(|want| format!("{} {}.", person.name, person.fill(want, &content.qualities[want].says)));
    let past = says(person, &person.background, "has a past:", content);
    let who =
        [format!("{}, {}, {past}.", person.name, indefinite(&class)), format!("{} {first} and {second}.", person.name)];
    person.tell(who.into_iter().chain(want))
}

fn tie_in_words(person: &Persona, tie: &Tie, company: &Company) -> Option<String> {
    let [one, other] = tie.between;
    let partner = company.person(if one == person.id { other } else { Some(one).filter(|_| other == person.id)? })?;
    Some(match tie.kind {
        TieKind::Friend => format!("{}'s friend", partner.name),
        TieKind::Rival => format!("{}'s rival", partner.name),
        TieKind::Debt if one == person.id => format!("owes {}", partner.name),
        TieKind::Debt => format!("is owed by {}", partner.name),
    })
}

pub fn ties(view: &View, person: &Persona) -> Vec<Fact> {
    let company = view.state.company;
    let each = company.ties.iter().filter_map(|tie| {
        let value = match tie.kind {
            TieKind::Friend => "+1 to checks in scenes together",
            TieKind::Rival => "−1 to checks in scenes together",
            TieKind::Debt => "",
        };
        Some(Fact {
            name: capitalised(&tie_in_words(person, tie, company)?),
            value: value.into(),
            why: format!("It follows from {}.", tie.since),
        })
    });
    each.collect()
}

/// Gives a sentence for each tie between those who were not retainers.
pub fn ties_of_the_company(view: &View) -> Vec<String> {
    let company = view.state.company;
    let each = company.ties.iter().filter_map(|tie| {
        let [one, other] = tie.between.map(|id| company.person(id).filter(|person| !person.was_a_retainer));
        let is_past = one?.death.is_some() || other?.death.is_some();
        let (one, other) = (&one?.name, &other?.name);
        Some(match tie.kind {
            TieKind::Friend if is_past => format!("{one} and {other} were friends to the end."),
            TieKind::Rival if is_past => {
                format!("{one} and {other} had quarrelled, and there was no time to make it up.")
            }
            TieKind::Debt if is_past => format!("{one} never repaid {other}."),
            TieKind::Friend => format!("{one} and {other} are friends, since {}.", tie.since),
            TieKind::Rival => format!("{one} and {other} are rivals, since {}.", tie.since),
            TieKind::Debt => format!("{one} is in {other}'s debt, since {}.", tie.since),
        })
    });
    each.collect()
}

/// Gives the background, the traits, the want and the marks.
pub fn qualities(person: &Persona, content: &Content) -> Vec<Fact> {
    let fact = |id: &Id<Quality>| {
        let quality = &content.qualities[id];
        let knack = quality.knack.map(|knack| format!(", +1 {} in scenes", knack.to_string().to_lowercase()));
        let since = person.mark(id).map(|mark| format!(" It follows from {}.", mark.since));
        Fact {
            name: capitalised(&person.fill(id, &quality.name)),
            value: format!("{}{}", quality.kind, knack.unwrap_or_default()),
            why: person.fill(id, &quality.about) + &since.unwrap_or_default(),
        }
    };
    let given = [&person.background].into_iter().chain(&person.traits).map(|described| match described {
        Described::Listed(id) => fact(id),
        Described::OwnWords(words) => {
            Fact { name: capitalised(words), value: "in your own words".into(), why: String::new() }
        }
    });
    given.chain(person.want.iter().chain(person.marks.iter().map(|mark| &mark.kind)).map(fact)).collect()
}

/// Gives a line for a card, such as "poacher · scarred · owes Wren". It has what is latest of each kind.
pub fn in_brief(view: &View, person: &Persona) -> String {
    let content = view.content();
    let company = view.state.company;
    let mark = person.marks.last().map(|mark| person.fill(&mark.kind, &content.qualities[&mark.kind].name));
    let tie = company.ties.iter().rev().find_map(|tie| tie_in_words(person, tie, company));
    let [first, second] = person.traits.each_ref().map(|held| held.name(content).to_owned());
    [person.background.name(content).to_owned(), mark.unwrap_or(first), tie.unwrap_or(second)].join(" · ")
}

pub fn rival_company(view: &View) -> Option<Fact> {
    let rivals = view.state.company.rivals.as_ref()?;
    let value = match rivals.regard {
        1.. => "friendly rivals",
        0 => "rivals",
        _ => "bitter rivals",
    };
    let why = format!(
        "{} leads them, and they go after leads that the party leaves. Races won: {}. Races lost: {}.",
        rivals.captain, rivals.leads_taken, rivals.races_lost
    );
    Some(Fact { name: rivals.name(), value: value.into(), why })
}

/// Gives the threat's numbers, and what is known of it once it has been felt.
pub fn villain<'a>(view: &View<'a>) -> Option<(&'a Creature, Fact)> {
    let scenario = view.state.scenario;
    let state = view.threat_state();
    let kind = &view.content().leaders_as_creatures
        [&last_fight::villain(scenario).filter(|_| state.form == ThreatForm::Web)?.reused()];
    let mut why = vec![kind.about.clone()];
    why.extend(
        (state.times_felt >= 2).then(|| format!("It fights with {}.", listed(&kind.arms().collect::<Vec<_>>()))),
    );
    why.extend(match state.weakened {
        0 => None,
        by => Some(format!(
            "The party's dealings with it have left it {}% {}.",
            by.abs(),
            if by > 0 { "weaker" } else { "stronger" }
        )),
    });
    let name = capitalised(&scenario.region.threat.as_ref()?.name);
    (state.times_felt > 0 || state.is_ended)
        .then(|| (kind, Fact { name, value: indefinite(&kind.name), why: why.join(" ") }))
}
