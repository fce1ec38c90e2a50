//! What became of each person and place, and the campaign's score.

use super::preview::Fact;
use crate::{
    content::{Fortune, Id, Quality, StoryEffect, Work},
    dice::{Dice, Stream},
    english::{capitalised, counted, listed},
    game::{
        model::{Closing, Persona},
        rules::common::game_state::GameState,
        view::View,
    },
};

pub struct Ending {
    pub title: &'static str,
    /// This says how the threat's story came out.
    pub outcome: Option<String>,
    pub people: Vec<Fact>,
    pub places: Vec<String>,
    /// Each part has its points.
    pub score: Vec<(String, i32)>,
}

impl Ending {
    pub fn score_in_words(&self) -> String {
        let parts: Vec<_> =
            self.score.iter().map(|(what, points)| format!("{what}, {points:+}").replace(" -", " −")).collect();
        format!("Score: {} ({}).", self.total(), parts.join("; "))
    }

    pub fn total(&self) -> i32 {
        self.score.iter().fold(0, |sum, (_, points)| sum.saturating_add(*points))
    }
}

/// The living have an epilogue only once the campaign has closed, and no two have the same.
fn fate<'a>(view: &View<'a>, person: &Persona, used: &mut Vec<&'a String>) -> Option<Fact> {
    let scenario = view.state.scenario;
    let content = view.content();
    let company = view.state.company;
    let name = &person.name;
    let (value, why) = match (&person.death, person.seat.and_then(|seat| view.actors.get(seat))) {
        (Some(death), _) => {
            let killer = death.killer.as_ref().map(|killer| format!(" fighting {killer}")).unwrap_or_default();
            let grave = match death.cairn {
                Some(at) => format!("The cairn is at {}.", scenario.called_vaguely(at)),
                None if death.is_carried => "The body has not been buried.".into(),
                None => "There is no grave.".into(),
            };
            let when = if death.day > 0 { format!("died on day {}", death.day) } else { "dead".into() };
            (when, person.tell([format!("{name} falls{killer}."), death.last_words.clone(), grave]))
        }
        (None, Some(actor)) if view.is_over() => {
            let mut dice = Dice::new(scenario.seed, Stream::Decoration(person.id.0.into()));
            let mut one_of = |id: Option<&Id<Quality>>| {
                let unused: Vec<_> =
                    content.qualities[id?].epilogues.iter().filter(|epilogue| !used.contains(epilogue)).collect();
                let epilogue = *dice.pick(&unused)?;
                used.push(epilogue);
                Some(person.fill(id?, epilogue))
            };
            let future = company.remembered.get(&**name).cloned().or_else(|| one_of(person.background.listed()));
            let manner = one_of(
                person
                    .marks
                    .last()
                    .map(|mark| &mark.kind)
                    .or(person.traits[0].listed())
                    .filter(|_| !person.was_a_retainer),
            );
            let parts = if actor.health.is_gone() {
                [Some(format!("{name} never comes back.")), None]
            } else {
                [future, manner]
            };
            (format!("level {}", actor.stats.level), person.tell(parts.into_iter().flatten()))
        }
        _ => return None,
    };
    Some(Fact {
        name: name.to_string(),
        value: format!("{}, {value}", content.classes[&person.class].name.to_lowercase()),
        why,
    })
}

fn score(view: &View) -> Vec<(String, i32)> {
    let company = view.state.company;
    let count =
        |many: usize, one, more, points: i32| (counted(many as u32, one, more), points.saturating_mul(many as i32));
    let fortunes = |wanted| view.fortunes().filter(|&(_, fortune, _)| fortune == wanted).count();
    let levels = view.actors.seats().filter(|seat| !seat.health.is_gone()).map(|seat| seat.stats.level as usize).sum();
    let is_won = view.threat_state().is_ended;
    let parts = [
        ("the threat ended".to_owned(), if is_won { 1000 } else { 0 }),
        count(levels, "level among the living", "levels among the living", 25),
        count(view.known_hexes().count(), "hex mapped", "hexes mapped", 1),
        count(
            company.people.iter().filter(|person| company.remembered.contains_key(&*person.name)).count(),
            "life settled",
            "lives settled",
            100,
        ),
        count(fortunes(Fortune::Better), "trouble ended", "troubles ended", 75),
        count(view.works().count(), "thing built", "things built", 10),
        count(fortunes(Fortune::Worse), "trouble left", "troubles left", -40),
        count(company.people.iter().filter(|person| person.death.is_some()).count(), "death", "deaths", -60),
        count(if is_won { view.clock().day() as usize } else { 0 }, "day taken", "days taken", -3),
    ];
    parts.into_iter().filter(|&(_, points)| points != 0).collect()
}

pub fn ending(view: &View) -> Ending {
    let GameState { scenario, company, scenes, .. } = view.state;
    let is_of_the_party = |name: &str| company.people.iter().any(|person| *person.name == *name);
    let others = company.remembered.iter().filter(|(name, _)| !is_of_the_party(name));
    let others = others.map(|(name, said)| Fact { name: name.clone(), value: String::new(), why: said.clone() });
    let mut epilogues_used = Vec::new();
    let mut people: Vec<_> = company.people.iter().collect();
    people.sort_by_key(|person| person.was_a_retainer);

    // A trouble that was left has had its way, though the party never went back to see.
    let overdue = scenes.sequels.iter().filter(|sequel| view.is_over() && sequel.from_day <= view.clock().day());
    let unseen = overdue.flat_map(|sequel| {
        let begins = view.content().happenings[&sequel.scene].scene.begins.iter();
        begins.filter_map(|effect| {
            if let StoryEffect::Change(_, _, text) = effect { Some(sequel.cast.fill(text, "")) } else { None }
        })
    });
    let held = view
        .state
        .map
        .outposts
        .values()
        .map(|outpost| format!("{} is still in the enemy's hands.", capitalised(&outpost.place)));
    let at_large = scenario.region.threat.as_ref().filter(|_| view.is_over() && !view.threat_state().is_ended);
    let held = at_large
        .map(|threat| format!("{} is still there, for some other company to deal with.", capitalised(&threat.name)))
        .into_iter()
        .chain(held);
    let bases: Vec<_> =
        view.works().filter(|&(_, work)| work == Work::Base).map(|(at, _)| scenario.called_vaguely(at)).collect();
    let bases = (!bases.is_empty()).then(|| format!("The company's flag flies over {}.", listed(&bases)));
    Ending {
        title: match view.closing() {
            Some(Closing::Won) => "The threat is ended",
            Some(Closing::Retired) => "The party retires",
            Some(Closing::Fallen) => "Home has fallen",
            Some(Closing::Lost) => "Nobody came back",
            None => "The story so far",
        },
        outcome: view
            .threat_state()
            .is_ended
            .then(|| view.threat_state().peace.clone().or_else(|| super::story::clue(scenario, 4)))
            .flatten(),
        people: people.into_iter().filter_map(|person| fate(view, person, &mut epilogues_used)).chain(others).collect(),
        places: view.fortunes().map(|(.., text)| text.to_owned()).chain(unseen).chain(held).chain(bases).collect(),
        score: score(view),
    }
}
