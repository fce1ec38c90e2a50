//! The commands worth putting before a player now.

use strum::VariantArray;

use super::View;
use crate::{
    content::Condition,
    game::{
        Approach, Command, Deed, Handling, Incantation, Measure, MightyDeed, Mode, Prompt, Refusal, Side, Task, Wares,
        Work, magic,
    },
};

pub struct Offer {
    pub command: Command,
    /// Why it cannot be done just now.
    pub refusal: Option<Refusal>,
}

fn distinct(commands: impl Iterator<Item = Command>) -> Vec<Command> {
    commands.fold(Vec::new(), |mut kept, command| {
        if !kept.contains(&command) {
            kept.push(command);
        }
        kept
    })
}

impl View<'_> {
    /// Empty only when the campaign is over.
    pub fn choices(&self) -> Vec<Command> {
        self.offers().into_iter().filter(|offer| offer.refusal.is_none()).map(|offer| offer.command).collect()
    }

    pub fn offers(&self) -> Vec<Offer> {
        let commands = match self.prompt() {
            None if self.mode() == Mode::Scene => self.scene_commands(),
            None if let Some(below) = self.below() => self
                .dungeon_commands(&below)
                .into_iter()
                .chain(self.cures())
                .chain(self.scene_commands())
                .chain(self.ransoms())
                .chain(self.successions())
                .collect(),
            None => self.wilderness_commands(),
            Some(Prompt::Parley) => {
                let trade = self.parley().filter(|parley| parley.kind().trades).map(|_| Command::Buy(Wares::Food));
                Approach::VARIANTS
                    .iter()
                    .copied()
                    .map(Command::Approach)
                    .filter(|command| *command != Command::Approach(Approach::Steal) || self.check(command).is_ok())
                    .chain(trade)
                    .chain(self.uses())
                    .chain([Command::Fight])
                    .collect()
            }
            Some(Prompt::Declare) => {
                let ready = magic::castable(&self.company, self.content())
                    .into_iter()
                    .filter(|(_, wanted)| self.content().spells[&wanted.spell].power.works_in_a_fight());
                distinct(ready.map(|(_, wanted)| Command::Declare(wanted)))
                    .into_iter()
                    .chain(self.way_to_peace())
                    .chain([Command::Ready, Command::Fight])
                    .collect()
            }
            Some(Prompt::Settle) => {
                [false, true].map(|cleared| Command::Decree(crate::game::Fiat::Settle { cleared })).into()
            }
            Some(Prompt::Act(_)) => self.battle_commands(),
            Some(Prompt::Chase) => vec![Command::Done, Command::Fight],
            Some(Prompt::Level(_) | Prompt::Point(_) | Prompt::Swap(_) | Prompt::Learn(_)) => self.advancements(),
            Some(Prompt::Successor(..)) => self.successions(),
            Some(Prompt::Shield(_) | Prompt::Plus(_)) => [Command::Helmet, Command::Splinter, Command::Endure]
                .into_iter()
                .filter(|answer| self.check(answer).is_ok())
                .collect(),
            Some(&(Prompt::Deed(strike) | Prompt::Deathblow(strike))) => {
                let deeds = MightyDeed::VARIANTS.iter().copied().map(Command::MightyDeed);
                let blows = self
                    .company
                    .side(Side::Foes)
                    .filter(|foe| foe.id != strike.target)
                    .map(|foe| Command::Deathblow(foe.id));
                deeds.chain(blows).filter(|answer| self.check(answer).is_ok()).chain([Command::Done]).collect()
            }
            Some(Prompt::Aftermath) => {
                let wounded = self.company.party().filter(|actor| actor.needs_binding());
                wounded
                    .map(|actor| Command::Bind(actor.id))
                    .chain(self.cures().into_iter().filter(|cure| self.check(cure).is_ok()))
                    .chain([Command::Done])
                    .collect()
            }
        };
        commands.into_iter().map(|command| Offer { refusal: self.check(&command).err(), command }).collect()
    }

    fn wilderness_commands(&self) -> Vec<Command> {
        let (survey, at) = (&self.survey, self.at());
        let moves = self.layout().neighbours(at).map(|beside| Command::Move(self.layout().bearing(at, beside)));
        let wares = Wares::SUPPLIES.into_iter().filter(|_| survey.is_sheltered(at)).map(Command::Buy);
        let occasional = [
            survey.journey.lost.then_some(Command::FindWay),
            survey.hazard(at).map(|_| Command::Cross),
            survey.lair().map(|_| Command::Raid),
            survey.chart.way_down(at, self.setting()).map(|_| Command::Delve(Work::Enter)),
            self.standing.destination.filter(|&to| survey.could_enter(to)).map(Command::Travel),
        ];
        let tasks = Task::VARIANTS.iter().copied().map(Command::Task);
        let always = moves.into_iter().chain(tasks).chain([Command::Camp, Command::Rest, Command::March]);
        always
            .chain(occasional.into_iter().flatten())
            .chain(self.cures())
            .chain(wares)
            .chain(self.scene_commands())
            .chain(self.quests_on_offer().map(|(number, _)| Command::Accept(number)))
            .chain(self.ransoms())
            .chain(self.successions())
            .collect()
    }

    /// Treatment for poison, and each spell that can be cast outside a fight on each who could use it.
    fn cures(&self) -> Vec<Command> {
        let mut cures: Vec<_> = self
            .company
            .party()
            .filter(|patient| patient.is(Condition::Poisoned))
            .map(|patient| Command::Treat(patient.id))
            .collect();
        for (caster, wanted) in magic::castable(&self.company, self.content()) {
            let power = &self.content().spells[&wanted.spell].power;
            let targets = self.company.party().filter(|target| {
                power.works_on_the_trail() && magic::check_target(power, caster, target, &self.company).is_ok()
            });
            cures.extend(targets.map(|target| Command::Cast(wanted.clone(), target.id)));
        }
        distinct(cures.into_iter().chain(self.uses()))
    }

    /// Paying the foes off, or giving up a chase.
    pub fn way_to_peace(&self) -> Option<Command> {
        let battle = self.battle()?;
        battle.terms().map(|_| Command::Approach(Approach::Bribe)).or(battle.is_a_chase().then_some(Command::Done))
    }

    fn battle_commands(&self) -> Vec<Command> {
        let mut commands = Vec::new();
        if let Some(actor) = self.acting() {
            if let Some(spell) = actor.casting {
                let targets = self.company.iter().filter(|target| {
                    magic::check_target(&self.content().spells[spell].power, actor, target, &self.company).is_ok()
                });
                commands.extend(targets.map(|target| Command::Cast(Incantation::plain(spell), target.id)));
            } else {
                for foe in self.company.side(Side::Foes).filter(|foe| foe.is_up() && foe.is_flesh()) {
                    let deeds = [
                        Some(Deed::Attack(foe.id)),
                        actor.missile().map(|_| Deed::Shoot(foe.id)),
                        actor.missile().map(|_| Deed::Aim(foe.id)),
                        Some(Deed::Close(foe.id)),
                    ];
                    commands.extend(deeds.into_iter().flatten().map(Command::Deed));
                }
                let turning = Command::Deed(Deed::Turn);
                commands
                    .extend(matches!(self.check(&turning), Ok(()) | Err(Refusal::TurningFailed)).then_some(turning));
                let dying = self.company.party().filter(|friend| friend.is_bleeding());
                commands.extend(dying.map(|friend| Command::Deed(Deed::Aid(friend.id))));
            }
            let fallen = self.company.party().filter(|friend| !friend.is_able()).flat_map(|friend| friend.things());
            let finer = fallen
                .filter(|thing| thing.measure == Measure::Silvered || thing.item(self.content()).is_a_fine_weapon());
            let takes = finer.map(|weapon| Command::Handle(weapon.id, Handling::Take));
            commands.extend(takes.filter(|take| matches!(self.check(take), Ok(()) | Err(Refusal::OutOfReach))));
            commands.extend(self.uses().into_iter().chain(self.way_to_peace()));
            let others = self.company.party().filter(|other| other.is_ready() && other.id != actor.id);
            commands.extend(others.map(|other| Command::Select(other.id)));
        }
        commands.extend([Command::Deed(Deed::Pass), Command::Fight, Command::Retreat]);
        commands
    }
}
