//! A character's choices on advancing, and who could fill a seat.

use super::{Preview, View};
use crate::{
    content::{Ability, ReadyCharacter},
    dice::InSix,
    english::{counted, listed},
    game::{
        Actor, ActorId, Command, Newcomer, Prompt, Successor,
        character::{CANDIDATES, Estate, Legacy, Sheet},
    },
};
use strum::VariantArray;

impl<'a> View<'a> {
    /// The character who is being asked about a level, a skill or an ability.
    pub fn advancing(&self) -> Option<(&Actor<'a>, Sheet<'a>)> {
        let (&Prompt::Level(who) | &Prompt::Point(who) | &Prompt::Swap(who) | &Prompt::Learn(who)) = self.prompt()?
        else {
            return None;
        };
        self.company.get(who).and_then(|actor| Some((actor, actor.sheet?)))
    }

    pub(super) fn advancements(&self) -> Vec<Command> {
        let (Some((_, sheet)), content) = (self.advancing(), self.content()) else { return Vec::new() };
        match self.prompt() {
            Some(Prompt::Point(_)) => sheet.career.improvable(content).into_iter().map(Command::Improve).collect(),
            Some(Prompt::Learn(_)) => sheet.learnable(content).into_iter().map(Command::Learn).collect(),
            Some(Prompt::Swap(_)) => {
                [Command::Done].into_iter().chain(sheet.swappable(content).into_iter().map(Command::Swap)).collect()
            }
            _ if sheet.career.raisable().is_empty() => vec![Command::Advance(None)],
            _ => sheet.career.raisable().into_iter().map(Some).map(Command::Advance).collect(),
        }
    }

    /// None for a command that answers no such question.
    pub(super) fn preview_advancement(&self, command: &Command) -> Option<Preview> {
        let ((_, sheet), content) = (self.advancing()?, self.content());
        let one_more = |odds: InSix| format!("{odds} to {}", odds.adjusted(1));
        let raised = |ability| {
            let [now, then] = [0, 1].map(|more| sheet.abilities.score(ability).saturating_add(more));
            format!("{now} ({}) to {then} ({})", content.rules.modifier(now), content.rules.modifier(then))
        };
        Some(match *command {
            Command::Advance(None) => Preview::new("Take the level", "", ""),
            Command::Advance(Some(ability)) => {
                Preview::new(ability, raised(ability), "Each ability can be raised this way only once.")
            }
            Command::Improve(skill) => {
                Preview::new(skill, one_more(sheet.class_skill(skill, content)?), skill.use_in_play())
            }
            Command::Learn(skill) => Preview::new(skill, one_more(sheet.skill(skill, content)), ""),
            Command::Swap(ability) => {
                Preview::new(ability, raised(ability), "Another ability, chosen by the dice, loses a point.")
            }
            Command::Done => Preview::new("Keep the scores", "as they fell", ""),
            _ => return None,
        })
    }

    /// While a new party is being chosen, that of the seat in question.
    pub(in crate::game) fn legacy(&self) -> Option<&'a Legacy> {
        if let Prompt::Successor(_, legacy) = self.prompt()? { Some(legacy) } else { None }
    }

    pub(in crate::game) fn can_send_for_an_heir(&self) -> bool {
        self.is_in_town() || self.legacy().is_some()
    }

    pub(in crate::game) fn estate(&self, dead: &Actor, successor: &Successor) -> Estate {
        Estate::of(dead, successor, &self.company, self.supplies, self.ledger, self.legacy().is_some())
    }

    /// For each dead character. An heir is listed only where one could be sent for.
    pub fn successions(&self) -> Vec<Command> {
        let is_asked_about = |seat| !matches!(self.prompt(), Some(&Prompt::Successor(asked, _)) if asked != seat);
        let vacant = self.company.seats().filter(|seat| seat.is_replaceable() && is_asked_about(seat.id));
        let each = vacant.flat_map(|seat| {
            let rolled = || (1..=CANDIDATES).map(Newcomer::Rolled);
            let heirs = rolled().map(Successor::Heir).filter(|_| self.can_send_for_an_heir());
            let retainers = self.company.retainers().map(|retainer| Successor::Retainer(retainer.id));
            heirs
                .chain(rolled().map(Successor::Stranger))
                .chain(retainers)
                .map(|successor| Command::Succeed(seat.id, successor))
        });
        each.collect()
    }

    pub fn newcomer(&self, seat: ActorId, newcomer: &Newcomer) -> Option<ReadyCharacter> {
        newcomer.character(self.company.get(seat)?, &self.company, self.setting(), self.ledger).ok()
    }

    pub(super) fn introduce(&self, preview: &mut Preview, member: &ReadyCharacter) {
        for &ability in Ability::VARIANTS {
            preview.figure(ability.into(), member.abilities.score(ability));
        }
        let kit: Vec<_> = member.gear.iter().map(|kind| &self.content().items[kind].name).collect();
        preview.reasons.push(format!("Comes with {}.", listed(&kit)));
    }

    pub(super) fn preview_succession(&self, seat: ActorId, successor: &Successor) -> Preview {
        let Some(dead) = self.company.get(seat) else { return Preview::new("Take a place", "", "") };
        let Estate { xp, forfeit, windfall } = self.estate(dead, successor);
        let (role, about) = match successor {
            Successor::Stranger(_) if self.legacy().is_some() => {
                ("a stranger", format!("All that {} had stays where it fell, to be found.", dead.name))
            }
            _ if let Some(legacy) = self.legacy() => (
                "heir",
                format!(
                    "Comes into {}, and {}. The rest stays where it fell.",
                    legacy.gold(),
                    counted(legacy.heirlooms() as u32, "heirloom", "heirlooms")
                ),
            ),
            Successor::Stranger(_) => (
                "a stranger",
                format!(
                    "{}'s share of the purse goes to kin, and the gear is left lying here.{}",
                    dead.name,
                    if windfall { " A stranger may bring a little treasure." } else { "" }
                ),
            ),
            _ => (
                "heir",
                format!(
                    "An heir keeps nine tenths of {}'s share of the purse, and all that is magical, precious or named. Other gear is left lying here.",
                    dead.name
                ),
            ),
        };
        let (member, retainer) = match successor {
            Successor::Heir(newcomer) | Successor::Stranger(newcomer) => (self.newcomer(seat, newcomer), None),
            &Successor::Retainer(who) => (
                None,
                self.company.get(who).and_then(|actor| Some((actor.name.to_string(), &actor.sheet?.career.class))),
            ),
        };
        let Some((name, class)) = member.as_ref().map(|member| (member.name.clone(), &member.class)).or(retainer)
        else {
            return Preview::new(format!("Join as {role}"), "", about);
        };
        let class = &self.content().classes[class];
        let mut preview =
            Preview::new(format!("{name}, as {role}"), format!("{} {}", class.name, class.level_for(xp)), about);
        preview.figure("Class", preview.brief.clone());
        preview.figure("Experience", xp);
        preview.figure("The purse loses", forfeit);
        if let Some(member) = &member {
            self.introduce(&mut preview, member);
        }
        preview
    }

    pub(super) fn preview_dismissal(&self, who: ActorId) -> Preview {
        Preview::new(
            format!("Dismiss {}", self.name_of(who)),
            "",
            "A retainer goes with their own kit, and leaves anything else here.",
        )
    }
}
