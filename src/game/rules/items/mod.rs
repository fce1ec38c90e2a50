//! Items: carrying, wearing, identifying and finding them.

pub mod carrying;
pub mod encumbrance;
pub mod equipping;
pub mod identifying;
pub mod inventory;
pub mod stores;
pub mod treasure;

use identifying::Examination;

use crate::game::{model::ItemStep, rules::common::runner::Runner};

pub fn run(step: ItemStep, runner: &mut Runner) {
    match step {
        ItemStep::Equip(id, slot) => runner.run_with(equipping::equip, (id, slot)),
        ItemStep::Give(id, to) => runner.run_with(carrying::give, (id, to)),
        ItemStep::Drop(id) => runner.run_with(carrying::drop_item, id),
        ItemStep::PickUp(id, by) => runner.run_with(carrying::pick_up, (id, by)),
        ItemStep::DropGold(gold) => runner.run_with(carrying::drop_gold, gold),
        ItemStep::Name(id, name) => runner.run_with(carrying::name_item, (id, name)),
        ItemStep::SenseMagic(id, by) => runner.run_with(identifying::examine, (id, by, Examination::Sense)),
        ItemStep::Read(id, by) => runner.run_with(identifying::examine, (id, by, Examination::Read)),
        ItemStep::ReadMagic => runner.run(identifying::read_magic),
        ItemStep::TakeLoot(loot) => runner.run_with(treasure::take_loot, loot),
        ItemStep::Receive(kind) => runner.run_with(treasure::receive, kind),
    }
}
