//! A copy of all that is drawn of a fight, which outlasts the fight itself.

use crate::{
    art::{figures::Figure, landscape::Ground, views},
    game::{ActorId, Field, Name, Stake, View},
    region::HexNumber,
};

#[derive(Clone)]
pub struct Standing {
    pub id: ActorId,
    pub name: Name,
    pub figure: Figure,
    pub at: HexNumber,
    pub is_up: bool,
}

#[derive(Clone)]
pub struct Tableau {
    pub field: Field,
    pub ground: Ground,
    pub is_a_cave: bool,
    pub is_night: bool,
    pub stake: Option<Stake>,
    pub fighters: Vec<Standing>,
}

impl Tableau {
    pub fn of(view: &View) -> Option<Self> {
        let battle = view.fight()?;
        let fighters = view.actors.iter().filter_map(|actor| {
            Some(Standing {
                id: actor.id,
                name: actor.name.clone(),
                figure: views::figure(actor, view),
                at: actor.state.position?,
                is_up: actor.is_up() && actor.conditions.helpless().is_none(),
            })
        });
        Some(Self {
            field: battle.field().clone(),
            ground: views::ground(view),
            is_a_cave: views::is_in_a_cave(view),
            is_night: !view.is_below() && view.clock().watch().is_dark(),
            stake: battle.stake(),
            fighters: fighters.collect(),
        })
    }

    pub fn named(&self, name: &Name) -> Option<ActorId> {
        self.fighters.iter().find(|fighter| fighter.name == *name).map(|fighter| fighter.id)
    }
}
