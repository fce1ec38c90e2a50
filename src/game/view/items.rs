//! Items as the party knows them, and what it could do with each.

use super::{
    actors::{KnownActor, SeenItem},
    party_view::View,
};
use crate::{
    content::{Form, Id, Item},
    game::{
        model::{Command, GroundItems, ItemAction, ItemId, ItemInstance, ItemRefusal, Refusal, TownRefusal},
        rules::{
            commands::item_actions,
            items::{
                encumbrance,
                encumbrance::Load,
                inventory::{Inventory, KnownItems},
            },
        },
    },
};

impl<'a> View<'a> {
    pub(in crate::game) fn on_the_ground(&self) -> &'a [ItemInstance] {
        self.state.resource::<GroundItems>().at(&self.state.journey.location())
    }

    pub fn ground(&self) -> impl Iterator<Item = SeenItem> + Clone + use<'a> {
        self.on_the_ground().iter().map(SeenItem::of)
    }

    /// Looks among what is carried, and then on the ground.
    pub(in crate::game) fn item(&self, id: ItemId) -> Option<&'a ItemInstance> {
        let is_it = |item: &&ItemInstance| item.id == id;
        self.actors
            .party()
            .find_map(|actor| actor.carried().iter().find(is_it))
            .or_else(|| self.on_the_ground().iter().find(is_it))
    }

    pub fn bearer_of(&self, id: ItemId) -> Option<&KnownActor<'a>> {
        self.actors.party().find(|actor| actor.items().any(|item| item.id == id))
    }

    /// Gives an item's kind only if the party has identified it.
    pub fn known_kind(&self, id: ItemId) -> Option<&'a Id<Item>> {
        self.item(id).filter(|item| KnownItems::of(&self.state).knows(item)).map(|item| &item.kind)
    }

    /// Gives an item's data only if the party has identified it.
    pub fn known_item(&self, id: ItemId) -> Option<&'a Item> {
        KnownItems::of(&self.state).data(self.item(id)?)
    }

    /// A wonder's own icon shows what it does, so that waits until it is known.
    pub fn icon_of(&self, id: ItemId) -> &'a str {
        let data = self.item(id).map(|item| item.data(self.content()));
        data.filter(|data| data.form != Form::Wonder || self.known_item(id).is_some())
            .map_or("knapsack", |data| &data.icon)
    }

    pub fn loads(&self) -> Vec<Load> {
        encumbrance::loads(&self.state.carriers(), self.supplies, self.content())
    }

    /// Gives all that it makes sense to ask of an item, though some of it may be refused.
    pub fn item_commands(&self, id: ItemId) -> Vec<Command> {
        use ItemAction::*;
        let inventory = Inventory::of(&self.state);
        let makes_sense = |&action: &ItemAction| {
            !matches!(
                item_actions::doer(&self.state, &inventory, id, action),
                Err(Refusal::Pointless
                    | Refusal::NoSuchTarget
                    | Refusal::Item(ItemRefusal::NotCarried)
                    | Refusal::Town(TownRefusal::NoMarket))
            )
        };
        let gifts = self.actors.living_party().map(|friend| Give(friend.id));
        let actions =
            [Take, Use(None), Equip, OffHand, Stow, Sense, Read, Copy, Identify, Sell, Drop].into_iter().chain(gifts);
        actions.filter(makes_sense).map(|action| Command::Item(id, action)).collect()
    }

    /// Gives a command for each kind of item that could be used now, on each whom it could be used on.
    pub(super) fn item_uses(&self) -> Vec<Command> {
        let bearers = self.actors.party().filter(|bearer| self.state.acting().is_none_or(|acting| acting == bearer.id));
        let mut items: Vec<_> =
            bearers.flat_map(KnownActor::carried).filter(|item| item.data(self.content()).power.is_some()).collect();
        items.sort_by_key(|item| &item.kind);
        items.dedup_by_key(|item| &item.kind);
        items.sort_by_key(|item| item.id);
        let uses = items.into_iter().flat_map(|item| {
            // What is unknown is tried from the list of gear, unless someone is dying for want of it.
            let targets =
                self.actors.iter().filter(|target| self.known_item(item.id).is_some() || target.health.is_dying());
            targets.map(|target| Command::Item(item.id, ItemAction::Use(Some(target.id))))
        });
        uses.filter(|command| self.check(command).is_ok()).collect()
    }
}
