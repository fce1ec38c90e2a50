//! A campaign as a book: the company, the account in chapters, and the ending. It reads only the party's `View` and journal.

use std::{collections::BTreeSet, sync::Arc};

use super::key::Block;
use crate::{
    english::{capitalised, in_a_sentence, sentences, shortened},
    game::{View, describe},
    journal::{Entry, Journal, Line, Passage},
    region::HexNumber,
};

/// A chapter has about so many days that have something to tell, and a book has no more than so many chapters.
const DAYS_A_CHAPTER: usize = 10;
const MOST_CHAPTERS: usize = 16;

#[derive(Clone)]
pub struct Book {
    pub title: String,
    pub route: Vec<HexNumber>,
    pub blocks: Vec<Block>,
}

fn fact(label: &str, text: String) -> Block {
    Block::Fact { label: label.into(), text, see: None }
}

fn company(view: &View) -> impl Iterator<Item = Block> {
    let content = view.content();
    view.whole_company().iter().filter(|person| !person.was_a_retainer).map(move |person| {
        let qualities = describe::qualities(person, content).into_iter().take(3 + usize::from(person.want.is_some()));
        let joined = (person.joined_on > 1).then(|| format!("{} joins on day {}.", person.name, person.joined_on));
        let label = format!("{}, {}", person.name, content.classes[&person.class].name.to_lowercase());
        let about =
            qualities.map(|quality| if quality.why.is_empty() { format!("{}.", quality.name) } else { quality.why });
        fact(&label, person.tell(about.chain(joined)))
    })
}

fn day(entry: &Entry) -> impl Iterator<Item = Block> {
    let passages = Passage::all_in(&entry.lines).into_iter().flat_map(|passage| {
        let (own, told): (Vec<_>, Vec<_>) = passage.prose().cloned().partition(|line| matches!(line, Line::Own(_)));
        let (title, text) = Passage(&told).in_words();
        let told = (!told.is_empty()).then(|| title.map_or(Block::Plain(text.clone()), |title| fact(title, text)));
        own.into_iter().map(|line| Block::Aloud(line.text().into())).chain(told)
    });
    [Block::Subheading(entry.title())].into_iter().chain(passages)
}

/// Each is named for the weightiest thing in it.
fn chapters(journal: &Journal) -> Vec<Block> {
    let days: Vec<&Arc<Entry>> =
        journal.entries().iter().filter(|entry| entry.lines.iter().any(Line::is_prose)).collect();
    let length = DAYS_A_CHAPTER.max(days.len().div_ceil(MOST_CHAPTERS));
    let each = days.chunks(length).zip(1..).flat_map(|(days, number)| {
        let subject = days.iter().filter_map(|day| day.subject()).max_by_key(|&(weight, _)| weight);
        let title = subject.map_or(format!("Chapter {number}"), |(_, subject)| {
            format!("{number}. {}", shortened(&capitalised(subject), 32))
        });
        [Block::Chapter(title)].into_iter().chain(days.iter().flat_map(|entry| day(entry)))
    });
    each.collect()
}

fn ending(view: &View) -> Vec<Block> {
    let ending = describe::ending(view);
    let ties = Some(sentences(describe::ties_of_the_company(view)))
        .filter(|ties| !ties.is_empty())
        .map(|ties| fact("Between them", ties));
    let villain = describe::villain(view).map(|(kind, villain)| describe::Fact { why: kind.about.clone(), ..villain });
    let others = villain.into_iter().chain(describe::rival_company(view));
    let people =
        ending.people.iter().filter(|person| !person.why.is_empty()).map(|person| Block::Plain(person.why.clone()));
    let mut seen = BTreeSet::new();
    let stops: Vec<_> =
        view.route_so_far().iter().filter_map(|&at| view.hex(at)?.name).filter(|&name| seen.insert(name)).collect();
    let route = (stops.len() > 1).then(|| fact("The route", format!("{}.", stops.join(", "))));
    let blocks = [Block::Chapter(ending.title.into())]
        .into_iter()
        .chain(people)
        .chain(ties)
        .chain(others.map(|other| fact(&other.name, other.why)));
    blocks
        .chain(ending.places.iter().cloned().map(Block::Plain))
        .chain(route)
        .chain([Block::Plain(ending.score_in_words())])
        .collect()
}

impl Book {
    pub fn of(view: &View, journal: &Journal) -> Self {
        let company = [Block::Chapter("The company".into())].into_iter().chain(company(view));
        Self {
            title: format!("{} in {}", view.company_name(), in_a_sentence(view.region_name())),
            route: view.route_so_far().into(),
            blocks: company.chain(chapters(journal)).chain(ending(view)).collect(),
        }
    }
}
