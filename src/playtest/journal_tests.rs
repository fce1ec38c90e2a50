//! These tests read the journals of whole campaigns that the bot has played.

use std::collections::BTreeSet;

use super::*;
use crate::{
    content::Content,
    english::split_sentences,
    journal::Line,
    worldgen::{Size, generate},
};

fn a_month(seed: u64) -> Journal {
    let content = Content::built_in();
    let region = generate(seed, Size::USUAL, content.generation.usual(), &content, &mut |_| {});
    let settings = PlaytestSettings {
        runs: 1,
        days: 30,
        style: Style::Cautious,
        to: None,
        seed,
        without: TaskSet::NONE,
        just_closes: false,
    };
    let party = StartingParty::Premade(content.rules.options);
    Playtest::new(settings, Scenario::new(region.into(), &content, seed), party).unwrap().journal_of(1)
}

#[test]
fn a_month_is_one_entry_a_day_in_under_nine_thousand_words_with_no_long_sentence_twice() {
    for seed in 1..=3 {
        let journal = a_month(seed);
        let text = journal.to_text(false);
        assert!((2000..9000).contains(&text.split_whitespace().count()), "seed {seed}");
        assert!(!text.contains(['{', '[']) && !text.contains(", needing "), "{text}");
        assert!(journal.to_text(true).contains(", needing "));
        let headings: BTreeSet<_> = journal.entries.iter().map(|entry| &entry.heading).collect();
        assert_eq!(headings.len(), journal.entries.len());
        let mut said = BTreeSet::new();
        for sentence in
            text.lines().flat_map(split_sentences).filter(|sentence| sentence.split_whitespace().count() >= 8)
        {
            assert!(said.insert(sentence), "seed {seed}: {sentence}");
        }
    }
}

#[test]
fn a_fight_keeps_its_blows_under_the_fold() {
    let journal = a_month(1);
    let fights = journal.entries.iter().filter_map(|entry| entry.lines.split(|line| *line == Line::FightBegins).nth(1));
    let blows: Vec<_> =
        fights.flatten().filter(|line| matches!(line, Line::Dice(text) if text.starts_with("Attack"))).collect();
    assert!(blows.len() > 20);
    assert!(!journal.to_text(false).contains("Round 1"));
}
