//! What a settlement has to offer, by its size, and what else gold can buy.

pub mod building;
pub mod buying;
pub mod hiring;
pub mod market;
pub mod provisions;
pub mod sage;
pub mod selling;
pub mod services;
pub mod smith;
pub mod temple;
pub mod training;

use crate::game::{
    model::{CharacterStep, Informant, Service, StoryStep, TownStep, Wares, XpSource},
    rules::common::runner::Runner,
};

pub fn run(step: TownStep, runner: &mut Runner) {
    match step {
        TownStep::Buy(Wares::Item(kind), price) => runner.run_with(buying::buy_item, (kind, price)),
        TownStep::Buy(wares, price) => runner.run_with(buying::buy_supplies, (wares, price)),
        TownStep::BuyFood(food, price) => runner.run_with(provisions::buy, (food, price)),
        TownStep::Build(work, price) => {
            runner.run_with(building::build, (work, price));
            runner.push(CharacterStep::Earn(XpSource::Works(price)));
        }
        TownStep::Sell(item) => runner.run_with(selling::sell, item),
        TownStep::Identify(item) => runner.run_with(sage::identify, item),
        TownStep::Study(student, spell) => runner.run_with(sage::study, (student, spell)),
        TownStep::Serve(service, price) => {
            runner.run_with(services::pay, (services::days(&service), price));
            serve(service, runner);
        }
    }
}

fn serve(service: Service, runner: &mut Runner) {
    match service {
        Service::Stay(_) | Service::Restock(_) => {}
        Service::Round => runner.run(services::stand_a_round),
        Service::Mule => runner.run(services::buy_mule),
        Service::Mounts => runner.run(services::buy_mounts),
        Service::Boat => runner.run(services::buy_boat),
        Service::Pray(spell, who) => runner.run_with(temple::pray, (spell, who)),
        Service::Silver(weapon) => runner.run_with(smith::leave_weapon, weapon),
        Service::Train(who, skill) => runner.run_with(training::train, (who, skill)),
        Service::Guide => {
            runner.run(hiring::hire_guide);
            runner.push(StoryStep::NarrowLeads(Informant::Guide));
        }
        Service::Hire(number) => runner.run_with(hiring::hire_retainer, number),
    }
}
