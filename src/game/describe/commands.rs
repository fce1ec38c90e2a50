//! Each command goes to the preview of its domain.

use super::{
    characters, combat, dungeon, encounters, items,
    preview::{Preview, name_of},
    scenes, spells, story, town, wilderness, works,
};
use crate::game::{
    model::{Command, GmCommand, SpellChoice},
    view::View,
};

pub fn preview(view: &View, command: &Command) -> Preview {
    if let Some(preview) = characters::advancement(view, command).or_else(|| dungeon::in_a_room(view, command)) {
        return preview;
    }
    match *command {
        Command::Move(_)
        | Command::Task(_)
        | Command::FindWay
        | Command::Cross
        | Command::Raid
        | Command::Camp
        | Command::Rest => wilderness::turn(view, command),
        Command::Travel(to) => wilderness::journey(view, to),
        Command::March => wilderness::forced_march(view),
        Command::Dungeon(action) => dungeon::from_above(view, action),
        Command::Ransom(who) => dungeon::ransom(view, who),
        Command::Approach(approach) => encounters::approach(view, approach),
        Command::Fight => combat::fight(view),
        Command::Retreat | Command::Flee => combat::flight(view),
        Command::Ready => Preview::new("Begin the round", "no more spells", "Roll for initiative."),
        Command::Select(who) => Preview::new("Act with", name_of(view, who), "The party acts in any order."),
        Command::Act(action) => combat::action(view, action),
        Command::MightyDeed(deed) => combat::mighty_deed(view, deed),
        Command::Deathblow(foe) => combat::deathblow(view, foe),
        Command::Splinter => combat::splinter(view),
        Command::Helmet => Preview::new(
            "Let the helmet take it",
            "no damage",
            "A helmet absorbs one critical hit, and is then useless.",
        ),
        Command::Endure => combat::endure(view),
        Command::Place(who, _) => {
            Preview::new(format!("Place {} here", name_of(view, who)), "", "It takes no part of the round.")
        }
        Command::SetThrift(with, thrift) => {
            Preview::new(thrift.meaning(), "", format!("When fighting on spends {with}."))
        }
        Command::SetPolicy(topic, policy) => {
            Preview::new(policy.meaning(), "", format!("A standing order for {topic}."))
        }
        Command::Bind(who) => Preview::new(
            format!("Bind {}", name_of(view, who)),
            "1d4+1 HP",
            "One use of the healer's kit, once after each fight.",
        ),
        Command::Treat(who) => Preview::new(
            format!("Treat {}", name_of(view, who)),
            "poison",
            "One use of the healer's kit wakes the poisoned at once.",
        ),
        // A choice of advancement that is out of its time has nothing of its own to show.
        Command::Done | Command::Advance(_) | Command::Improve(_) | Command::Learn(_) | Command::Swap(_) => {
            combat::done(view, command)
        }
        Command::Declare(ref wanted) => spells::spell(view, wanted, None),
        Command::Cast(ref wanted, target) => spells::spell(view, wanted, view.actors.get(target)),
        Command::Prepare(_, _, ref spell) => spells::spell(view, &SpellChoice::plain(spell), None),
        Command::Rank(_, rank) => Preview::new(
            format!("To place {rank}"),
            "",
            "The first two start a fight in front, and the rest behind them in pairs.",
        ),
        Command::KeepWatch(_, keeps) => Preview::new(
            if keeps { "Keep watch" } else { "Excuse from watch" },
            "",
            "Watches go round in marching order. Sleepers roll for surprise at a disadvantage.",
        ),
        Command::Succeed(seat, ref successor) => characters::successor(view, seat, successor),
        Command::Dismiss(who) => Preview::new(
            format!("Dismiss {}", name_of(view, who)),
            "",
            "A retainer goes with their own kit, and leaves anything else here.",
        ),
        Command::Item(id, action) => items::action(view, id, action),
        Command::Name(..) => Preview::new("Name it", "", "A thing with a name goes to an heir."),
        Command::DropGold(gold) => Preview::new(format!("Leave {gold}"), "", "It stays here until it is fetched."),
        Command::Buy(ref wares) => town::purchase(view, wares),
        Command::Study(ref spell) => town::study(view, spell),
        Command::Service(ref service) => town::service(view, service),
        Command::Build(work) => works::build(view, work),
        Command::Choose(number) => scenes::choice(view, number),
        Command::Accept(number) => story::quest_offer(view, number),
        Command::Close(choice) => Preview::new(choice.to_string().replace('-', " "), "", choice.meaning()),
        Command::Solo(ref tool) => Preview::new(tool, "", ""),
        Command::Gm(GmCommand::Settle { cleared: true }) => {
            Preview::new("The lair is cleared", "", "Its dwellers no longer roam.")
        }
        Command::Gm(_) => Preview::new("It is settled", "", "The turn goes on."),
    }
}
