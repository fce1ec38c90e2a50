//! The party's items, and what it knows of them and therefore calls them.

use super::{encumbrance, encumbrance::Load};
use crate::{
    content::{Content, Form, Id, Item},
    dice::{Dice, Stream},
    english::indefinite,
    game::{
        model::{
            ActorId, Career, GroundItems, Identification, ItemId, ItemInstance, ItemKnowledge, ItemRefusal, ItemState,
            Refusal, Scenario, Supplies,
        },
        rules::common::{
            actor_queries::{Actor, Carrier},
            game_state::GameState,
            roster::Roster,
        },
    },
};

#[derive(Clone, Copy)]
pub struct KnownItems<'a> {
    pub scenario: &'a Scenario,
    pub knowledge: &'a ItemKnowledge,
}

impl<'a> KnownItems<'a> {
    pub fn new(scenario: &'a Scenario, knowledge: &'a ItemKnowledge) -> Self {
        Self { scenario, knowledge }
    }

    pub fn of(state: &GameState<'a>) -> Self {
        Self::new(state.scenario, state.resource())
    }

    pub fn identification(self, item: &ItemInstance) -> Identification {
        if item.data(&self.scenario.content).looks.is_none() {
            return Identification::Known;
        }
        let learnt = self.knowledge.kinds.get(&item.kind).max(self.knowledge.items.get(&item.id));
        learnt.copied().unwrap_or(Identification::Unknown)
    }

    pub fn knows(self, item: &ItemInstance) -> bool {
        self.identification(item) == Identification::Known
    }

    /// Gives the item's data only if the party has identified it.
    pub fn data(self, item: &ItemInstance) -> Option<&'a Item> {
        self.knows(item).then(|| item.data(&self.scenario.content))
    }

    /// Potions, rings and wands trade looks by the seed, so that one campaign does not spoil the next.
    fn looks(self, kind: &Id<Item>) -> &'a str {
        let items = &self.scenario.content.items;
        let mut shown = &items[kind];
        if matches!(shown.form, Form::Potion | Form::Ring | Form::Wand) {
            let mut fellows: Vec<_> =
                items.iter().filter(|(_, item)| item.form == shown.form && item.looks.is_some()).collect();
            let place = fellows.iter().position(|&(id, _)| id == kind);
            Dice::new(self.scenario.seed, Stream::Decoration(0)).shuffle(&mut fellows);
            shown = place.map_or(shown, |place| fellows[place].1);
        }
        shown.looks.as_ref().unwrap_or(&shown.name)
    }

    /// Gives a name such as "murky potion", "300 silver" or "sword “Biter”".
    pub fn name(self, item: &ItemInstance) -> String {
        let data = item.data(&self.scenario.content);
        let kind = match item.state {
            _ if !self.knows(item) => self.looks(&item.kind).into(),
            ItemState::Coins(coins) => format!("{} {}", coins.0, data.name),
            ItemState::Plus(left) if left != data.plus => format!("{} (now {left:+})", data.name),
            ItemState::Silvered => format!("silvered {}", data.name),
            _ => data.name.clone(),
        };
        match &item.name {
            Some(name) => format!("{kind} “{name}”"),
            None => kind,
        }
    }

    /// Gives a name such as "a murky potion" or "300 silver".
    pub fn name_with_article(self, item: &ItemInstance) -> String {
        if item.state.coins().is_some() { self.name(item) } else { indefinite(&self.name(item)) }
    }
}

/// What the checks on items read.
pub struct Inventory<'a> {
    pub party: Roster<Carrier<'a>>,
    pub known: KnownItems<'a>,
    pub content: &'a Content,
    pub ground: &'a [ItemInstance],
    pub supplies: &'a Supplies,
    /// In a fight, nobody but this character can do anything.
    pub acting: Option<ActorId>,
}

impl<'a> Inventory<'a> {
    pub fn of(state: &GameState<'a>) -> Self {
        Self {
            party: state.carriers(),
            known: KnownItems::of(state),
            content: state.content,
            ground: state.resource::<GroundItems>().at(&state.journey.location()),
            supplies: state.supplies,
            acting: state.acting(),
        }
    }

    pub fn loads(&self) -> Vec<Load> {
        encumbrance::loads(&self.party, self.supplies, self.content)
    }

    /// Looks among what is carried, and then on the ground.
    pub fn find(&self, id: ItemId) -> Option<&'a ItemInstance> {
        self.party.items().chain(self.ground).find(|item| item.id == id)
    }

    /// Gives an item's bearer if they will do, and otherwise the first who will.
    pub fn someone(&self, bearer: ActorId, will_do: impl Fn(&Career) -> bool) -> Option<ActorId> {
        let free = self.party.able_party().filter(|member| self.acting.is_none_or(|acting| acting == member.id()));
        free.filter(|member| will_do(member.career)).map(|member| member.id()).min_by_key(|&id| id != bearer)
    }

    /// A cursed item that is worn cannot be taken off the living.
    pub fn check_not_stuck(&self, bearer: &Actor, item: &ItemInstance) -> Result<(), Refusal> {
        if item.slot.is_some() && item.data(self.content).cursed && !bearer.health.is_gone() {
            return Err(ItemRefusal::Cursed(self.known.name(item)).into());
        }
        Ok(())
    }
}
