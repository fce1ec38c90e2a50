//! When each thing can be done with an item, who does it, and which rule takes it from there.

use crate::{
    content::Form,
    game::{
        model::{
            ActorId, CombatStep, ItemAction, ItemId, ItemInstance, ItemRefusal, ItemStep, MagicStep, Prompt, Refusal,
            TownStep,
        },
        rules::{
            combat::{battle::Battle, combat_spells, weapons},
            common::{
                game_state::GameState,
                plan::{Plan, Settles, require},
            },
            items::{carrying, equipping, identifying, inventory::Inventory},
            magic::{item_powers, spell_books},
            town::{sage, selling},
        },
    },
};

/// Gives who would do it, whatever the time.
pub fn doer(state: &GameState, inventory: &Inventory, id: ItemId, action: ItemAction) -> Result<ActorId, Refusal> {
    let Some((bearer, item)) = inventory.party.holding(id) else {
        let item = inventory.find(id).ok_or(ItemRefusal::NoSuchItem)?;
        require(action == ItemAction::Take, ItemRefusal::NotCarried)?;
        return carrying::check_pick_up(inventory, item);
    };
    if inventory.acting.is_some_and(|acting| acting != bearer.id()) {
        return Err(Refusal::CannotAct(bearer.name.clone()));
    }
    let by_its_bearer = |verdict: Result<(), Refusal>| verdict.map(|()| bearer.id());
    match action {
        ItemAction::Take => Err(Refusal::Pointless),
        ItemAction::Equip | ItemAction::OffHand => {
            by_its_bearer(equipping::check_equip(inventory, bearer, item, action))
        }
        ItemAction::Stow => by_its_bearer(equipping::check_stow(inventory, bearer, item)),
        ItemAction::Drop => by_its_bearer(inventory.check_not_stuck(bearer, item)),
        ItemAction::Give(to) => by_its_bearer(carrying::check_give(inventory, bearer, item, to)),
        ItemAction::Sell => by_its_bearer(selling::check(state, inventory, bearer, item)),
        ItemAction::Identify => by_its_bearer(sage::check_identify(state, inventory, item)),
        ItemAction::Sense => identifying::check_sense(inventory, bearer.id(), item),
        ItemAction::Read => identifying::check_read(inventory, bearer.id(), item),
        ItemAction::Copy => spell_books::check_copier(state, inventory, bearer.id(), item),
        ItemAction::Use(_) => item_powers::check_user(inventory, bearer.id(), item),
    }
}

pub fn check(state: &GameState, id: ItemId, action: ItemAction) -> Result<Plan, Refusal> {
    if let (Some(taker), ItemAction::Take) = (state.acting(), action) {
        return weapons::check_take_up(state, id, taker);
    }
    let inventory = Inventory::of(state);
    let item = inventory.find(id);
    let is_timely = match (state.prompt(), action) {
        (None, _) | (Some(Prompt::Act(_) | Prompt::Aftermath | Prompt::Encounter), ItemAction::Use(_)) => true,
        // Drawing a weapon takes no time.
        (Some(Prompt::Act(_) | Prompt::Encounter), ItemAction::Equip | ItemAction::OffHand) => {
            item.is_some_and(|item| matches!(item.data(state.content).form, Form::Weapon { .. }))
        }
        _ => false,
    };
    if !is_timely {
        return Err(state.not_now());
    }
    let by = doer(state, &inventory, id, action)?;
    let item = item.ok_or(ItemRefusal::NoSuchItem)?;
    Ok(match action {
        ItemAction::Equip | ItemAction::OffHand | ItemAction::Stow => {
            Plan::step(ItemStep::Equip(id, equipping::slot_for(action, item.data(state.content))))
        }
        ItemAction::Give(to) => Plan::step(ItemStep::Give(id, to)),
        ItemAction::Drop => Plan::step(ItemStep::Drop(id)),
        ItemAction::Take => Plan::step(ItemStep::PickUp(id, by)),
        ItemAction::Sense => Plan::step(ItemStep::SenseMagic(id, by)),
        ItemAction::Read => Plan::step(ItemStep::Read(id, by)),
        ItemAction::Sell => Plan::step(TownStep::Sell(id)),
        ItemAction::Identify => Plan::step(TownStep::Identify(id)),
        ItemAction::Copy => spell_books::plan_copying(state, item, by)?,
        ItemAction::Use(target) => check_use(state, item, by, target.unwrap_or(by))?,
    })
}

/// In a fight it takes the user's action, with any move that a touch needs.
fn check_use(state: &GameState, item: &ItemInstance, user: ActorId, target: ActorId) -> Result<Plan, Refusal> {
    let step = MagicStep::UseItem { user, item: item.id, target };
    let fighters = state.fighters();
    let user = fighters.target(user)?;
    let target = fighters.target(target)?;
    let power = item_powers::check_target(state, &fighters, user, item, target)?;
    let plan = match Battle::of(state) {
        Some(battle) => Plan::default().then_all(combat_spells::check_range(&battle, user, power, target)?).then(step),
        None => Plan::step(step).then(CombatStep::TendTheDying),
    };
    let is_an_answer = matches!(state.prompt(), Some(Prompt::Act(_) | Prompt::Aftermath));
    Ok(plan.settling(if is_an_answer { Settles::Prompt } else { Settles::Nothing }))
}
