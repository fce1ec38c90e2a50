//! "Fight on": the party attacks, and spends spells and items as its standing orders allow.

use super::routing;
use crate::game::rules::combat::battle::odds_against;
use crate::{
    content::{Effect, Form, Id, Power, Spell},
    game::{
        model::{ActorId, Command, ItemAction, Prompt, SpellChoice, Thrift},
        rules::{
            combat::{battle::Battle, tactics},
            common::{actor_queries::Fighter, game_state::GameState},
            items::inventory::Inventory,
        },
    },
};

fn allows(thrift: Thrift, battle: &Battle) -> bool {
    let is_pressed = || {
        battle.fighters.party().any(|member| member.health.is_bleeding())
            || odds_against(&battle.fighters, battle.content) >= battle.content.campaign.fights.pressed_percent
    };
    thrift == Thrift::Freely || thrift == Thrift::Pressed && is_pressed()
}

/// Gives whom a power is worth using on. Healing is kept for the fallen, and for those who are close to it.
fn worthwhile_target(battle: &Battle, user: &Fighter, power: &Power) -> Option<ActorId> {
    let is_in_need = |friend: &Fighter| 4 * friend.health.hit_points.now <= friend.health.hit_points.most;
    let heals = matches!(power.effects.first(), Some(Effect::Heal(_) | Effect::HealALevel(_)));
    if !(power.aim.is_hostile() || heals && battle.fighters.living_party().any(is_in_need)) {
        return None;
    }
    let target = tactics::best_target(battle, user, power)?;
    (!heals || battle.fighters.get(target).is_some_and(is_in_need)).then_some(target)
}

/// Gives the strongest spell that is called for, of the first caster who has one.
fn spell_to_declare(state: &GameState, battle: &Battle) -> Option<Command> {
    let spells = &battle.content.spells;
    state.casters().iter().find_map(|caster| {
        let fighter =
            battle.fighters.get(caster.id()).filter(|fighter| fighter.is_ready() && fighter.state.casting.is_none())?;
        let is_called_for = |spell: &&Id<Spell>| worthwhile_target(battle, fighter, &spells[*spell].power).is_some();
        let strongest = caster
            .slots
            .ready()
            .filter(is_called_for)
            .max_by_key(|&spell| (spells[spell].level, spells[spell].power.hit_dice.is_some()))?;
        Some(Command::Declare(SpellChoice { by: Some(caster.id()), ..SpellChoice::plain(strongest) }))
    })
}

/// Scrolls are kept, since they can be copied.
fn item_to_use(state: &GameState, battle: &Battle, member: &Fighter) -> Option<Command> {
    let inventory = Inventory::of(state);
    let mut carried = inventory.party.get(member.id())?.equipment.items.iter();
    carried.find_map(|item| {
        let data = inventory.known.data(item).filter(|data| matches!(data.form, Form::Potion | Form::Wand))?;
        let target = worthwhile_target(battle, member, data.power.as_ref()?)?;
        Some(Command::Item(item.id, ItemAction::Use(Some(target))))
            .filter(|command| routing::plan(state, command).is_ok())
    })
}

/// Gives what the party does at this prompt when nobody says.
pub fn next_command(state: &GameState, battle: &Battle) -> Option<Command> {
    match *state.prompt()? {
        Prompt::DeclareSpells => {
            let spell = allows(state.orders.spells, battle).then(|| spell_to_declare(state, battle)).flatten();
            spell.filter(|command| routing::plan(state, command).is_ok()).or(Some(Command::Ready))
        }
        Prompt::Act(who) => {
            let member = battle.fighters.get(who)?;
            let may_use_an_item = member.state.casting.is_none() && allows(state.orders.items, battle);
            may_use_an_item
                .then(|| item_to_use(state, battle, member))
                .flatten()
                .or_else(|| Some(tactics::choose_command(battle, member)))
        }
        _ => None,
    }
}
