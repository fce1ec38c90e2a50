//! A settlement's size and its prices.

use crate::{
    content::{Content, Fortune, Gold, Item},
    game::{
        model::{Factions, Refusal, Regard, TownRefusal, Trade},
        rules::{
            common::{game_state::GameState, plan::require},
            country::{factions, outposts},
        },
    },
};

#[derive(Debug, Clone, Copy)]
pub struct Market {
    /// It is from 1 to 4.
    pub size: u8,
    /// Wares cost this percentage of the usual price, by what the faction that holds the place thinks of the party,
    /// by any scarcity, and by how its trouble ended.
    pub percent: u32,
}

impl Market {
    /// There is none below ground.
    pub fn here(state: &GameState) -> Result<Self, TownRefusal> {
        let content = state.content;
        let at = state.journey.at;
        let settlements =
            state.scenario.sites(at).iter().filter(|site| state.is_in_town() && site.is_settlement(content));
        let size = settlements.map(|site| content.features[&site.kind].size).max().ok_or(TownRefusal::NoMarket)?;
        let all: &Factions = state.resource();
        let percent =
            match factions::holder_of(all, at, state.scenario).map(|holder| factions::regard(&all.states[holder.0])) {
                Some(regard) if regard >= Regard::Friend => content.rules.towns.friends_percent,
                Some(regard) if regard <= Regard::Enemy => content.rules.towns.enemies_percent,
                _ => 100,
            };
        let percent = u32::from(percent) * u32::from(outposts::price_percent(state.map, state.scenario)) / 100;
        let [better, worse] = content.campaign.people.fortune_percents;
        let (size, fortune) = match state.map.fortunes.get(&at) {
            Some((Fortune::Better, _)) => (size + 1, better),
            Some((Fortune::Worse, _)) => (size.saturating_sub(1), worse),
            None => (size, 100),
        };
        Ok(Self { size: size.clamp(1, 4), percent: percent * u32::from(fortune) / 100 })
    }

    pub fn charge(self, price: Gold) -> Gold {
        Gold((price * self.percent).0.div_ceil(100))
    }

    pub fn stocks(self, item: &Item, content: &Content) -> bool {
        item.sold && item.price <= content.rules.towns.dearest_ware[usize::from(self.size) - 1]
    }

    /// Gives the highest level of spell that the temple can work.
    pub fn temple_level(self, content: &Content) -> u8 {
        content.rules.towns.temple_level[usize::from(self.size) - 1]
    }

    pub fn check_has(self, trade: Trade, content: &Content) -> Result<(), Refusal> {
        let rules = &content.rules.towns;
        let is_present = match trade {
            Trade::Temple => self.temple_level(content) > 0,
            Trade::Sage => self.size >= rules.sage_from,
            Trade::Smith => self.size >= rules.smith_from,
            Trade::Stables => self.size >= rules.stables_from,
            Trade::Trainer => self.size >= rules.trainer_from,
        };
        require(is_present, TownRefusal::TooSmall(trade))
    }
}
