//! All that the players' own screens are given. It is read from the party's `View`, and never from the region.

use crate::{
    atlas::Subject,
    english::{capitalised, counted},
    game::{Campaign, Clock, Correction, Handout, PartyNumber, TurnAction},
    journal::Journal,
};

#[derive(Clone)]
pub struct PlayersTable {
    /// Its journal has only what the players have been told.
    pub map: Subject,
    pub party: PartyNumber,
    pub party_name: String,
    pub now: Clock,
    /// The players' notes follow these.
    pub corrections: Vec<Correction>,
    pub date: String,
    pub weather: String,
    pub stores: String,
    pub handouts: Vec<Handout>,
    /// It is Markdown.
    pub recap: String,
}

impl PlayersTable {
    /// For a solo campaign, it has the journal's account and none of its dice.
    pub fn of(campaign: &Campaign, journal: &Journal) -> Self {
        let view = campaign.view();
        let record = view.gm_table().map(|table| &table.record);
        let party = record.map(|record| record.number).unwrap_or_default();
        let journal = journal.for_the_players(party, |day| view.name_of_day(day), false);
        let sky = [capitalised(view.weather_in_words())].into_iter().chain(view.moons());
        let food = (view.procedure().rations_a_day > 0)
            .then(|| format!("{} ({})", view.supplies.food, counted(view.days_of_food(), "day", "days")));
        let under_way = match view.unfinished() {
            Some((TurnAction::Move(to), _)) => format!(" · on the way {}", view.layout().bearing(view.at(), to)),
            _ => String::new(),
        };
        let own = view.own_stores().map(|(name, held)| format!("{name} {held}"));
        Self {
            map: Subject::known_to(&view, &campaign.scenario().content, journal),
            party,
            party_name: record.map(|record| record.name.clone()).unwrap_or_default(),
            now: view.clock(),
            corrections: record.map(|record| record.corrections.clone()).unwrap_or_default(),
            date: format!(
                "{}, {} · {}{under_way}",
                view.name_of_day(view.clock().day()),
                view.clock().time_under(view.procedure()),
                view.travel_left()
            ),
            weather: sky.collect::<Vec<_>>().join(" · "),
            stores: food.into_iter().chain(own).chain([view.supplies.gold.to_string()]).collect::<Vec<_>>().join(" · "),
            handouts: record.map(|record| record.handouts.clone()).unwrap_or_default(),
            recap: record.map(|record| record.recap.clone()).unwrap_or_default(),
        }
    }
}
