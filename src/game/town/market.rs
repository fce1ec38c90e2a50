//! A settlement's size and its prices.

use crate::{
    content::{Content, Gold, Item},
    game::{
        Refusal, Setting,
        story::{Regard, Saga},
    },
    region::HexNumber,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Trade {
    Temple,
    Sage,
    Smith,
    Stables,
    Trainer,
}

#[derive(Debug, Clone, Copy)]
pub struct Market {
    /// From 1 to 4.
    pub size: u8,
    /// Of the usual price of wares.
    pub percent: u8,
}

impl Market {
    pub fn at(hex: HexNumber, setting: &Setting, saga: &Saga) -> Option<Self> {
        let (content, rules) = (&*setting.content, &setting.content.rules.towns);
        let size = setting
            .region
            .sites(hex)
            .iter()
            .filter(|site| site.is_settlement(content))
            .map(|site| content.features[&site.kind].size)
            .max()?;
        let percent = match saga.holder_of(hex, setting).map(|faction| saga.regard(faction)) {
            Some(regard) if regard >= Regard::Friend => rules.friends_percent,
            Some(regard) if regard <= Regard::Enemy => rules.enemies_percent,
            _ => 100,
        };
        Some(Self { size: size.clamp(1, 4), percent })
    }

    pub fn charge(self, price: Gold) -> Gold {
        Gold((price * self.percent.into()).0.div_ceil(100))
    }

    pub fn stocks(self, item: &Item, content: &Content) -> bool {
        item.sold && item.price <= content.rules.towns.dearest_ware[usize::from(self.size) - 1]
    }

    pub fn temple_level(self, content: &Content) -> u8 {
        content.rules.towns.temple_level[usize::from(self.size) - 1]
    }

    pub fn has(self, trade: Trade, content: &Content) -> Result<(), Refusal> {
        let rules = &content.rules.towns;
        let present = match trade {
            Trade::Temple => self.temple_level(content) > 0,
            Trade::Sage => self.size >= rules.sage_from,
            Trade::Smith => self.size >= rules.smith_from,
            Trade::Stables => self.size >= rules.stables_from,
            Trade::Trainer => self.size >= rules.trainer_from,
        };
        present.then_some(()).ok_or(Refusal::TooSmall(trade))
    }
}
