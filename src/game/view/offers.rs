//! The commands that are worth putting before a player now.

use strum::VariantArray;

use super::{actors::KnownActor, party_view::View, question::Question};
use crate::{
    content::Condition,
    game::{
        model,
        model::{
            Approach, CombatAction, CombatRefusal, Command, DungeonAction, GmCommand, ItemAction, ItemState,
            MightyDeed, Newcomer, Refusal, Side, SpellChoice, Successor, Task, Wares,
        },
        rules,
        rules::{
            character::{advancement, newcomers, succession},
            common::{
                actor_queries::{Adventurer, Fighter},
                roster::Roster,
            },
            dungeon::{dungeon_context::DungeonContext, entering, ransom},
            magic::{aiming, casting},
            town::provisions,
            wilderness::{raiding, routes},
        },
    },
};

pub struct Offer {
    pub command: Command,
    /// It says why the command cannot be given just now.
    pub refusal: Option<Refusal>,
}

impl Command {
    /// These are offered in every room of a dungeon.
    pub const BELOW: [Self; 6] = [
        Self::Task(Task::Search),
        Self::Dungeon(DungeonAction::Listen),
        Self::Dungeon(DungeonAction::WedgeAll),
        Self::Dungeon(DungeonAction::Map),
        Self::Rest,
        Self::Retreat,
    ];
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
    /// Gives the offers that would be accepted. There are none only when the campaign is over.
    pub fn choices(&self) -> Vec<Command> {
        self.allowed(self.candidates()).collect()
    }

    pub fn offers(&self) -> Vec<Offer> {
        self.candidates().into_iter().map(|command| Offer { refusal: self.check(&command).err(), command }).collect()
    }

    fn allowed(&self, commands: impl IntoIterator<Item = Command>) -> impl Iterator<Item = Command> {
        commands.into_iter().filter(|command| self.check(command).is_ok())
    }

    fn candidates(&self) -> Vec<Command> {
        let Some(question) = self.question() else {
            return match DungeonContext::of(&self.state) {
                _ if self.state.has_a_pressing_scene() => self.scene_commands(),
                Some(below) => {
                    [self.in_a_room(&below), self.cures(), self.scene_commands(), self.ransoms(), self.successions()]
                        .concat()
                }
                None => self.in_the_wilderness(),
            };
        };
        match question {
            Question::Encounter => self.in_an_encounter(),
            Question::DeclareSpells => self.declarations(),
            Question::Act(_) => self.in_a_fight(),
            Question::Chase => vec![Command::Done, Command::Fight],
            Question::Shield(_) | Question::Plus(_) => {
                self.allowed([Command::Helmet, Command::Splinter, Command::Endure]).collect()
            }
            Question::MightyDeed { target, .. } | Question::Deathblow { target, .. } => {
                let deeds = MightyDeed::VARIANTS.iter().copied().map(Command::MightyDeed);
                let blows =
                    self.actors.side(Side::Foes).filter(|foe| foe.id != target).map(|foe| Command::Deathblow(foe.id));
                self.allowed(deeds.chain(blows)).chain([Command::Done]).collect()
            }
            Question::Aftermath => {
                let wounded = self.actors.party().filter(|actor| actor.health.needs_binding());
                wounded
                    .map(|actor| Command::Bind(actor.id))
                    .chain(self.allowed(self.cures()))
                    .chain([Command::Done])
                    .collect()
            }
            Question::Level(who)
            | Question::ClassSkillPoint(who)
            | Question::SwapAbility(who)
            | Question::LearnSkill(who) => {
                self.state.adventurers().get(who).map(|member| self.advancements(member, question)).unwrap_or_default()
            }
            Question::Successor(_) => self.successions(),
            Question::GmEncounter => [false, true].map(|cleared| Command::Gm(GmCommand::Settle { cleared })).into(),
        }
    }

    fn in_the_wilderness(&self) -> Vec<Command> {
        let travel = self.travel();
        let at = self.at();
        let moves = self.layout().neighbours(at).map(|beside| Command::Move(self.layout().bearing(at, beside)));
        let occasional = [
            self.is_lost().then_some(Command::FindWay),
            self.hazard_met(at).map(|_| Command::Cross),
            raiding::lair_here(travel.scenario, travel.map, at).map(|_| Command::Raid),
            entering::way_down(travel.scenario, travel.map, at).map(|_| Command::Dungeon(DungeonAction::Enter)),
            self.state.orders.destination.filter(|&to| routes::could_enter(&travel, to)).map(Command::Travel),
        ];
        moves
            .into_iter()
            .chain(Task::VARIANTS.iter().copied().map(Command::Task))
            .chain([Command::Camp, Command::Rest, Command::March])
            .chain(occasional.into_iter().flatten())
            .chain(self.cures())
            .chain(
                Wares::SUPPLIES
                    .into_iter()
                    .filter(|_| travel.is_known_settlement(at) || provisions::has_a_store(&self.state))
                    .map(Command::Buy),
            )
            .chain(self.allowed(self.possible_works()))
            .chain(self.scene_commands())
            .chain(self.quests_on_offer().map(|(number, _)| Command::Accept(number)))
            .chain(self.ransoms())
            .chain(self.successions())
            .collect()
    }

    fn in_a_room(&self, below: &DungeonContext) -> Vec<Command> {
        use DungeonAction::*;
        let is_possible =
            |&action: &DungeonAction| rules::dungeon::turn::check_action(&self.state, below, action).is_ok();
        let wedges = [model::Wedge::Open, model::Wedge::Shut];
        let at_doors = below
            .doors()
            .flat_map(|(to, ..)| [Go(to), Force(to), Pick(to)].into_iter().chain(wedges.map(|wedge| Wedge(to, wedge))));
        let occasional = at_doors.chain([Loot, Disarm, Exit, Light(true), Light(false)]).filter(is_possible);
        occasional
            .map(Command::Dungeon)
            .chain(Command::BELOW)
            .chain(is_possible(&Attack).then_some(Command::Raid))
            .collect()
    }

    fn ransoms(&self) -> Vec<Command> {
        ransom::captives(self.state.resource()).map(|captive| Command::Ransom(captive.who)).collect()
    }

    /// Gives who could fill each dead character's seat. An heir is listed only where one could be sent for.
    pub fn successions(&self) -> Vec<Command> {
        let is_asked_about = |seat| !matches!(self.question(), Some(Question::Successor(asked)) if asked != seat);
        let vacant = self.actors.seats().filter(|seat| seat.health.is_replaceable() && is_asked_about(seat.id));
        let each = vacant.flat_map(|seat| {
            let rolled = || (1..=succession::CANDIDATES).map(Newcomer::Rolled);
            let heirs = rolled().map(Successor::Heir).filter(|_| succession::can_send_for_an_heir(&self.state));
            let retainers = self.actors.retainers().map(|retainer| Successor::Retainer(retainer.id));
            heirs
                .chain(rolled().map(Successor::Stranger))
                .chain(retainers)
                .map(|successor| Command::Succeed(seat.id, successor))
        });
        each.collect()
    }

    fn advancements(&self, member: &Adventurer, question: Question) -> Vec<Command> {
        let content = self.content();
        let raisable = advancement::raisable(member.career);
        match question {
            Question::ClassSkillPoint(_) => {
                advancement::improvable(member.career, content).into_iter().map(Command::Improve).collect()
            }
            Question::LearnSkill(_) => newcomers::learnable(member, content).into_iter().map(Command::Learn).collect(),
            Question::SwapAbility(_) => [Command::Done]
                .into_iter()
                .chain(newcomers::swappable(member, content).into_iter().map(Command::Swap))
                .collect(),
            _ if raisable.is_empty() => vec![Command::Advance(None)],
            _ => raisable.into_iter().map(Some).map(Command::Advance).collect(),
        }
    }

    /// Gives treatment for poison, each spell that can be cast outside a fight on each who could use it, and items.
    fn cures(&self) -> Vec<Command> {
        let poisoned = self.actors.party().filter(|patient| patient.has_condition(Condition::Poisoned));
        let mut cures: Vec<_> = poisoned.map(|patient| Command::Treat(patient.id)).collect();
        let fighters = self.state.fighters();
        for (caster, wanted) in casting::all_choices(&self.state.casters(), self.content()) {
            let power = &self.content().spells[&wanted.spell].power;
            let Some(caster) = fighters.get(caster).filter(|_| power.works_outside_combat()) else { continue };
            let targets =
                fighters.party().filter(|target| aiming::check_target(power, caster, target, &fighters).is_ok());
            cures.extend(targets.map(|target| Command::Cast(wanted.clone(), target.id())));
        }
        distinct(cures.into_iter().chain(self.item_uses()))
    }

    fn in_an_encounter(&self) -> Vec<Command> {
        let is_listed =
            |command: &Command| *command != Command::Approach(Approach::Steal) || self.check(command).is_ok();
        let approaches = Approach::VARIANTS.iter().copied().map(Command::Approach).filter(is_listed);
        let trade = self.encounter().filter(|met| met.kind.trades).map(|_| Command::Buy(Wares::Food));
        approaches.chain(trade).chain(self.item_uses()).chain([Command::Fight]).collect()
    }

    /// Gives the command that pays the foes off, or that gives up a chase.
    pub fn way_to_peace(&self) -> Option<Command> {
        let fight = self.state.fight?;
        fight.terms.map(|_| Command::Approach(Approach::Bribe)).or(fight.is_a_chase.then_some(Command::Done))
    }

    fn declarations(&self) -> Vec<Command> {
        let choices = casting::all_choices(&self.state.casters(), self.content()).into_iter().map(|(_, wanted)| wanted);
        let useful = choices.filter(|wanted| self.content().spells[&wanted.spell].power.works_in_combat());
        distinct(useful.map(Command::Declare))
            .into_iter()
            .chain(self.way_to_peace())
            .chain([Command::Ready, Command::Fight])
            .collect()
    }

    fn in_a_fight(&self) -> Vec<Command> {
        let fighters = self.state.fighters();
        let Some(actor) = self.state.acting().and_then(|who| fighters.get(who)) else { return Vec::new() };
        let mut commands = match &actor.state.casting {
            Some(spell) => {
                let power = &self.content().spells[spell].power;
                let targets =
                    fighters.iter().filter(|target| aiming::check_target(power, actor, target, &fighters).is_ok());
                targets.map(|target| Command::Cast(SpellChoice::plain(spell), target.id())).collect()
            }
            None => self.combat_actions(actor, &fighters),
        };
        let of_the_fallen = self.actors.party().filter(|friend| !friend.is_able()).flat_map(KnownActor::carried);
        let fine = of_the_fallen
            .filter(|item| item.state == ItemState::Silvered || item.data(self.content()).is_silver_or_magic_weapon());
        let takes = fine.map(|weapon| Command::Item(weapon.id, ItemAction::Take));
        commands.extend(
            takes.filter(|take| matches!(self.check(take), Ok(()) | Err(Refusal::Combat(CombatRefusal::OutOfReach)))),
        );
        commands.extend(self.item_uses().into_iter().chain(self.way_to_peace()));
        let others = fighters.party().filter(|other| other.is_ready() && other.id() != actor.id());
        commands.extend(others.map(|other| Command::Select(other.id())));
        commands.extend([Command::Act(CombatAction::Pass), Command::Fight, Command::Retreat]);
        commands
    }

    fn combat_actions(&self, actor: &Fighter, fighters: &Roster<Fighter>) -> Vec<Command> {
        let mut actions = Vec::new();
        for foe in fighters.side(Side::Foes).filter(|foe| foe.is_up() && foe.can_be_hurt()).map(|foe| foe.id()) {
            actions.push(CombatAction::Attack(foe));
            if actor.stats.missile().is_some() {
                actions.extend([CombatAction::Shoot(foe), CombatAction::Aim(foe)]);
            }
            actions.push(CombatAction::Close(foe));
        }
        if let Ok(()) | Err(Refusal::Combat(CombatRefusal::TurningFailed)) =
            self.check(&Command::Act(CombatAction::TurnUndead))
        {
            actions.push(CombatAction::TurnUndead);
        }
        actions.extend(
            fighters.party().filter(|friend| friend.health.is_bleeding()).map(|friend| CombatAction::Aid(friend.id())),
        );
        let stake = self.state.fight.and_then(|fight| fight.open_stake());
        actions.extend(stake.filter(|stake| stake.kind.can_be_seized()).map(|_| CombatAction::Seize));
        actions.into_iter().map(Command::Act).collect()
    }
}
