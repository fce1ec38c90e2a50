//! What the settlement that the party is in has to offer.

use strum::VariantArray;

use super::{actors::KnownActor, party_view::View};
use crate::{
    content::{Effect, Id, Skill, Spell},
    game::{
        model::{
            ActorId, Command, DAYS_A_WEEK, EquipSlot, MagicRefusal, Refusal, Service, TownRecords, TownRefusal, Trade,
            Wares,
        },
        rules::town::{hiring, market::Market, sage, services},
    },
    region::HexNumber,
};

impl View<'_> {
    pub fn is_in_town(&self) -> bool {
        self.state.is_in_town()
    }

    /// Says why the settlement lacks a trade, if it does.
    pub fn has_trade(&self, trade: Trade) -> Result<(), Refusal> {
        Market::here(&self.state)?.check_has(trade, self.content())
    }

    /// The party has bought no food there this week.
    pub fn has_food_to_spare(&self, at: HexNumber) -> bool {
        self.state.resource::<TownRecords>().this_week(at, self.clock()).food_sold.0 == 0
    }

    fn open_market(&self) -> Option<Market> {
        Market::here(&self.state).ok().filter(|_| self.state.prompt().is_none())
    }

    pub fn training_for(&self, who: ActorId) -> Vec<Command> {
        Skill::VARIANTS.iter().rev().map(|&skill| Command::Service(Service::Train(who, skill))).collect()
    }

    /// Gives the gear for sale here, and the spells that could be studied.
    pub fn stalls(&self) -> Vec<Command> {
        let Some(market) = self.open_market() else { return Vec::new() };
        let content = self.content();
        let mut sold: Vec<_> = content.items.iter().filter(|(_, item)| market.stocks(item, content)).collect();
        sold.sort_by_key(|(_, item)| (EquipSlot::of(item).is_none(), EquipSlot::of(item), item.price));
        let has_a_student = |spell: &&Id<Spell>| {
            matches!(sage::student_of(&self.state, spell), Ok(_) | Err(Refusal::Magic(MagicRefusal::FailedToLearn(_))))
        };
        let studies = content.spells.keys().filter(has_a_student).cloned().map(Command::Study);
        sold.into_iter().map(|(kind, _)| Command::Buy(Wares::Item(kind.clone()))).chain(studies).collect()
    }

    /// Gives all that is worth listing here, though the party may be too poor for it. Training is listed apart.
    pub fn services(&self) -> Vec<Command> {
        let Some(market) = self.open_market() else { return Vec::new() };
        let is_a_cure = |effect: &Effect| {
            matches!(effect, Effect::Heal(_) | Effect::Cure(_) | Effect::Raise | Effect::Restore | Effect::LiftCurse)
        };
        let cures = self.content().spells.iter().filter(|(_, spell)| spell.power.effects.iter().any(is_a_cure));
        let prayers = cures.flat_map(|(id, spell)| {
            // A cure that also heals a little is listed only for what it cures.
            let is_for = |patient: &&KnownActor| !matches!(spell.power.effects[..], [Effect::Cure(condition), ..] if !patient.has_condition(condition));
            self.actors.party().filter(is_for).map(|patient| Service::Pray(id.clone(), patient.id))
        });
        let silvering = self.actors.party().flat_map(KnownActor::items).map(|item| Service::Silver(item.id));
        let makes_sense = |service: &Service| {
            matches!(
                services::quote(&self.state, market, service),
                Ok(_) | Err(Refusal::Town(TownRefusal::BeyondTheTemple))
            )
        };
        let all = [1, 2, 3]
            .map(|weeks| Service::Restock(weeks * DAYS_A_WEEK))
            .into_iter()
            .chain([Service::Round])
            .chain([1, DAYS_A_WEEK, 4 * DAYS_A_WEEK].map(Service::Stay))
            .chain(hiring::applicants(&self.state, market).map(Service::Hire))
            .chain([Service::Guide, Service::Mule, Service::Mounts])
            .chain(services::has_a_landing(&self.state).then_some(Service::Boat))
            .chain(prayers.chain(silvering).filter(makes_sense));
        all.map(Command::Service).collect()
    }
}
