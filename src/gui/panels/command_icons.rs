//! The icon of each command.

use crate::game::{Approach, Command, Deed, Handling, Incantation, Sequel, Service, Task, View, Wares, Work};

pub fn icon_for<'a>(view: &'a View, command: &Command) -> &'a str {
    match command {
        Command::Task(Task::Navigate) | Command::FindWay => "compass",
        Command::Task(Task::Scout) => "spyglass",
        Command::Task(Task::Search) | Command::Delve(Work::Search) => "magnifying-glass",
        Command::Task(Task::Forage) => "mushrooms",
        Command::Task(Task::Hunt) | Command::Deed(Deed::Shoot(_)) => "bowman",
        Command::Task(Task::Track) => "footprint",
        Command::Camp => "campfire",
        Command::Rest | Command::Delve(Work::Rest) | Command::KeepWatch(_, false) => "night-sleep",
        Command::Travel(_) => "direction-signs",
        Command::Cross => "cliff-crossing",
        Command::Raid | Command::Fight | Command::Delve(Work::Attack) => "crossed-swords",
        Command::Buy(Wares::Food) | Command::Approach(Approach::DropFood) => "meat",
        Command::Buy(Wares::Kit) | Command::Bind(_) | Command::Deed(Deed::Aid(_)) => "bandage-roll",
        Command::Buy(Wares::Item(kind)) => &view.content().items[kind].icon,
        &Command::Handle(thing, Handling::Use(_) | Handling::Equip | Handling::OffHand) => view.icon_of(thing),
        &Command::Handle(_, Handling::Give(to)) => {
            view.company.get(to).and_then(|to| to.sheet).map_or("knapsack", |sheet| &sheet.career.portrait)
        }
        Command::Handle(_, Handling::Stow | Handling::Take | Handling::Drop) => "knapsack",
        Command::Handle(_, Handling::Sense | Handling::Identify) => "magnifying-glass",
        Command::Handle(_, Handling::Read | Handling::Copy) | Command::Study(_) => "spell-book",
        Command::Handle(_, Handling::Sell) | Command::LeaveGold(_) => "two-coins",
        Command::KeepWatch(_, true) => "spyglass",
        Command::Endure | Command::Standing(..) => "round-shield",
        Command::Approach(Approach::Talk) => "conversation",
        Command::Approach(Approach::Bribe | Approach::DropCoin | Approach::Steal) => "two-coins",
        Command::Approach(Approach::Hide) => "hidden",
        Command::Approach(Approach::Evade) | Command::Retreat | Command::Delve(Work::Retreat) => "run",
        Command::Declare(Incantation { spell, .. })
        | Command::Cast(Incantation { spell, .. }, _)
        | Command::Prepare(_, _, spell) => &view.content().spells[spell].icon,
        Command::Helmet => "barbute",
        Command::Buy(Wares::Torches) | Command::Delve(Work::Light(_)) => "torch",
        Command::Buy(Wares::Oil) => "old-lantern",
        Command::Buy(Wares::Spikes) | Command::Delve(Work::Wedge(..) | Work::Secure) => "hammer-nails",
        Command::Delve(Work::Enter) => "cave-entrance",
        Command::Delve(Work::Exit) => "sun",
        Command::Delve(Work::Go(_)) => "doorway",
        Command::Delve(Work::Listen) => "human-ear",
        Command::Delve(Work::Force(_)) => "boot-kick",
        Command::Delve(Work::Pick(_)) => "lockpicks",
        Command::Delve(Work::Disarm) => "wolf-trap",
        Command::Delve(Work::Loot) => "open-treasure-chest",
        Command::Delve(Work::Map) => "treasure-map",
        Command::Ransom(_) => "manacles",
        Command::Buy(Wares::Arrows) => "quiver",
        Command::Treat(_) => "poison-bottle",
        Command::Advance(_) | Command::Improve(_) | Command::Learn(_) | Command::Swap(_) => "upgrade",
        Command::MightyDeed(_) => "muscle-up",
        Command::Deed(Deed::Aim(_)) => "archery-target",
        Command::Deed(Deed::Turn) => "holy-symbol",
        Command::Ready => "dice-twenty-faces-twenty",
        Command::Select(_) => "cycle",
        Command::Deed(Deed::Attack(_)) | Command::Deathblow(_) => "broadsword",
        Command::Deed(Deed::Pass) => "sands-of-time",
        Command::Splinter => "broken-shield",
        Command::Choose(_) => "dice-twenty-faces-twenty",
        Command::Accept(_) => "tied-scroll",
        Command::Service(service) => match *service {
            Service::Restock(_) => "meat",
            Service::Round => "beer-stein",
            Service::Stay(_) => "bed",
            Service::Pray(ref spell, _) => &view.content().spells[spell].icon,
            Service::Silver(thing) => view.icon_of(thing),
            Service::Train(..) => "upgrade",
            Service::Guide => "compass",
            Service::Mule => "donkey",
            Service::Mounts => "horse-head",
            Service::Boat => "sailboat",
            Service::Hire(_) => "shaking-hands",
        },
        Command::Succeed(..) | Command::Close(Sequel::NewParty) => "knight-banner",
        Command::Dismiss(_) | Command::Close(Sequel::Retire) => "exit-door",
        Command::Decree(_) => "check-mark",
        Command::Aside(_) | Command::Name(..) => "quill-ink",
        Command::Close(Sequel::CarryOn) => "walking-boot",
        Command::Move(_)
        | Command::Rank(..)
        | Command::March
        | Command::Done
        | Command::Approach(Approach::Leave)
        | Command::Deed(Deed::Step(_) | Deed::Close(_)) => "walking-boot",
    }
}
