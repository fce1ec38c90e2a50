//! The commands worth putting before a player now.

use strum::VariantArray;

use super::View;
use crate::game::{Approach, Command, Deed, Prompt, Refusal, Side, Task, Wares, magic};

pub struct Offer {
    pub command: Command,
    /// Why it cannot be done just now.
    pub refusal: Option<Refusal>,
}

impl View<'_> {
    /// Empty only when the campaign is over.
    pub fn choices(&self) -> Vec<Command> {
        self.offers().into_iter().filter(|offer| offer.refusal.is_none()).map(|offer| offer.command).collect()
    }

    pub fn offers(&self) -> Vec<Offer> {
        let commands = match self.prompt() {
            None => self.wilderness_commands(),
            Some(Prompt::Parley) => {
                let trade = self.parley().filter(|parley| parley.kind().trades).map(|_| Command::Buy(Wares::Food));
                Approach::VARIANTS.iter().copied().map(Command::Approach).chain(trade).chain([Command::Fight]).collect()
            }
            Some(Prompt::Declare) => {
                let mut spells: Vec<_> =
                    magic::castable(&self.company).map(|(_, spell)| Command::Declare(spell.clone())).collect();
                spells.dedup();
                spells.into_iter().chain([Command::Ready, Command::Fight]).collect()
            }
            Some(Prompt::Act(_)) => self.battle_commands(),
            Some(Prompt::Shield(_)) => vec![Command::Splinter, Command::Endure],
            Some(Prompt::Aftermath) => {
                let wounded = self.company.party().filter(|actor| actor.needs_binding());
                wounded.map(|actor| Command::Bind(actor.id)).chain(self.cures()).chain([Command::Done]).collect()
            }
        };
        commands.into_iter().map(|command| Offer { refusal: self.check(&command).err(), command }).collect()
    }

    fn wilderness_commands(&self) -> Vec<Command> {
        let (survey, at) = (&self.survey, self.at());
        let moves = self.layout().neighbours(at).map(|beside| Command::Move(self.layout().bearing(at, beside)));
        let wares = Wares::VARIANTS.iter().filter(|_| survey.is_sheltered(at)).copied().map(Command::Buy);
        let occasional = [
            survey.journey.lost.then_some(Command::FindWay),
            survey.hazard(at).map(|_| Command::Cross),
            survey.lair().map(|_| Command::Raid),
            self.standing.destination.filter(|&to| survey.could_enter(to)).map(Command::Travel),
        ];
        let tasks = Task::VARIANTS.iter().copied().map(Command::Task);
        let always = moves.into_iter().chain(tasks).chain([Command::Camp, Command::Rest, Command::March]);
        always.chain(occasional.into_iter().flatten()).chain(self.cures()).chain(wares).collect()
    }

    /// Each spell that can be cast outside a fight, on each who needs it.
    fn cures(&self) -> Vec<Command> {
        let mut cures = Vec::new();
        for (_, spell) in magic::castable(&self.company) {
            let patients = self
                .company
                .party()
                .filter(|patient| magic::check_target(&self.content().spells[spell], patient).is_ok());
            for cure in patients.map(|patient| Command::Cast(spell.clone(), patient.id)) {
                if !cures.contains(&cure) {
                    cures.push(cure);
                }
            }
        }
        cures
    }

    fn battle_commands(&self) -> Vec<Command> {
        let mut commands = Vec::new();
        if let Some(actor) = self.acting() {
            if let Some(spell) = actor.casting {
                let targets = self
                    .company
                    .iter()
                    .filter(|target| magic::check_target(&self.content().spells[spell], target).is_ok());
                commands.extend(targets.map(|target| Command::Cast(spell.clone(), target.id)));
            } else {
                for foe in self.company.side(Side::Foes).filter(|foe| foe.is_up()) {
                    let deeds = [
                        Some(Deed::Attack(foe.id)),
                        actor.missile().map(|_| Deed::Shoot(foe.id)),
                        Some(Deed::Close(foe.id)),
                    ];
                    commands.extend(deeds.into_iter().flatten().map(Command::Deed));
                }
                let dying = self.company.party().filter(|friend| friend.is_bleeding());
                commands.extend(dying.map(|friend| Command::Deed(Deed::Aid(friend.id))));
            }
            let others = self.company.party().filter(|other| other.is_ready() && other.id != actor.id);
            commands.extend(others.map(|other| Command::Select(other.id)));
        }
        commands.extend([Command::Deed(Deed::Pass), Command::Fight, Command::Retreat]);
        commands
    }
}
