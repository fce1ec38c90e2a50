//! Who the characters are, the marks and ties that play gives them, their deaths, and the rival company.

use crate::game::rules::common::{event_log::CommandLog, runner::Runner};

pub mod enrolling;
pub mod looks;
pub mod marks;
pub mod memory;
pub mod mourning;
pub mod rivals;

/// This runs whenever no step is left, and before the player is asked anything.
pub fn keep_up(runner: &mut Runner) {
    let mut log = runner.world.resource_mut::<CommandLog>();
    let (memorable, count): (Vec<_>, _) = {
        let events = log.events();
        (
            events.iter().skip(log.events_noted).filter(|event| memory::is_memorable(event)).cloned().collect(),
            events.len(),
        )
    };
    log.events_noted = count;
    if !memorable.is_empty() {
        runner.run_with(memory::remember, memorable);
    }
    if runner.ask(enrolling::is_out_of_date) {
        runner.run(enrolling::enrol);
        runner.run(enrolling::introduce);
    }
}
