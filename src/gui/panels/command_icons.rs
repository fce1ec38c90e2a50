//! The icon of each command.

use crate::{
    game::{
        Approach, ClosingChoice, CombatAction, Command, DungeonAction, ItemAction, Service, SpellChoice, Task, View,
        Wares,
    },
    gui::map::campaign_marks::work_icon,
};

pub fn icon_for<'a>(view: &'a View, command: &Command) -> &'a str {
    match command {
        Command::Task(Task::Navigate) | Command::FindWay => "compass",
        Command::Task(Task::Scout) => "spyglass",
        Command::Task(Task::Search) | Command::Dungeon(DungeonAction::Search) => "magnifying-glass",
        Command::Task(Task::Forage) => "mushrooms",
        Command::Task(Task::Hunt) | Command::Act(CombatAction::Shoot(_)) => "bowman",
        Command::Task(Task::Track) => "footprint",
        Command::Camp => "campfire",
        Command::Rest | Command::Dungeon(DungeonAction::Rest) | Command::KeepWatch(_, false) => "night-sleep",
        Command::Travel(_) => "direction-signs",
        Command::Cross => "cliff-crossing",
        Command::Raid | Command::Fight | Command::Dungeon(DungeonAction::Attack) => "crossed-swords",
        Command::Buy(Wares::Food) | Command::Approach(Approach::DropFood) => "meat",
        Command::Buy(Wares::Kit) | Command::Bind(_) | Command::Act(CombatAction::Aid(_)) => "bandage-roll",
        Command::Buy(Wares::Item(kind)) => &view.content().items[kind].icon,
        &Command::Item(item, ItemAction::Use(_) | ItemAction::Equip | ItemAction::OffHand) => view.icon_of(item),
        &Command::Item(_, ItemAction::Give(to)) => {
            view.actors.get(to).and_then(|to| to.sheet).map_or("knapsack", |sheet| &sheet.career.portrait)
        }
        Command::Item(_, ItemAction::Stow | ItemAction::Take | ItemAction::Drop) => "knapsack",
        Command::Item(_, ItemAction::Sense | ItemAction::Identify) => "magnifying-glass",
        Command::Item(_, ItemAction::Read | ItemAction::Copy) | Command::Study(_) => "spell-book",
        Command::Item(_, ItemAction::Sell) | Command::DropGold(_) => "two-coins",
        Command::KeepWatch(_, true) => "spyglass",
        Command::Endure | Command::SetPolicy(..) => "round-shield",
        Command::Approach(Approach::Talk) => "conversation",
        Command::Approach(Approach::Bribe | Approach::DropCoin | Approach::Steal) => "two-coins",
        Command::Approach(Approach::Hide) => "hidden",
        Command::Approach(Approach::Evade)
        | Command::Flee
        | Command::Retreat
        | Command::Dungeon(DungeonAction::Retreat) => "run",
        Command::Declare(SpellChoice { spell, .. })
        | Command::Cast(SpellChoice { spell, .. }, _)
        | Command::Prepare(_, _, spell) => &view.content().spells[spell].icon,
        Command::Act(CombatAction::Seize) => "hand",
        Command::Place(..) => "hidden",
        Command::SetThrift(..) => "spell-book",
        Command::Helmet => "barbute",
        Command::Buy(Wares::Torches) | Command::Dungeon(DungeonAction::Light(_)) => "torch",
        Command::Buy(Wares::Oil) => "old-lantern",
        Command::Buy(Wares::Spikes) | Command::Dungeon(DungeonAction::Wedge(..) | DungeonAction::WedgeAll) => {
            "hammer-nails"
        }
        Command::Dungeon(DungeonAction::Enter) => "cave-entrance",
        Command::Dungeon(DungeonAction::Exit) => "sun",
        Command::Dungeon(DungeonAction::Go(_)) => "doorway",
        Command::Dungeon(DungeonAction::Listen) => "human-ear",
        Command::Dungeon(DungeonAction::Force(_)) => "boot-kick",
        Command::Dungeon(DungeonAction::Pick(_)) => "lockpicks",
        Command::Dungeon(DungeonAction::Disarm) => "wolf-trap",
        Command::Dungeon(DungeonAction::Loot) => "open-treasure-chest",
        Command::Dungeon(DungeonAction::Map) => "treasure-map",
        &Command::Build(work) => work_icon(work),
        Command::Ransom(_) => "manacles",
        Command::Buy(Wares::Arrows) => "quiver",
        Command::Treat(_) => "poison-bottle",
        Command::Advance(_) | Command::Improve(_) | Command::Learn(_) | Command::Swap(_) => "upgrade",
        Command::MightyDeed(_) => "muscle-up",
        Command::Act(CombatAction::Aim(_)) => "archery-target",
        Command::Act(CombatAction::TurnUndead) => "holy-symbol",
        Command::Ready => "dice-twenty-faces-twenty",
        Command::Select(_) => "cycle",
        Command::Act(CombatAction::Attack(_)) | Command::Deathblow(_) => "broadsword",
        Command::Act(CombatAction::Pass) => "sands-of-time",
        Command::Splinter => "broken-shield",
        Command::Choose(_) => "dice-twenty-faces-twenty",
        Command::Accept(_) => "tied-scroll",
        Command::Service(service) => match *service {
            Service::Restock(_) => "meat",
            Service::Round => "beer-stein",
            Service::Stay(_) => "bed",
            Service::Pray(ref spell, _) => &view.content().spells[spell].icon,
            Service::Silver(item) => view.icon_of(item),
            Service::Train(..) => "upgrade",
            Service::Guide => "compass",
            Service::Mule => "donkey",
            Service::Mounts => "horse-head",
            Service::Boat => "sailboat",
            Service::Hire(_) => "shaking-hands",
        },
        Command::Succeed(..) | Command::Close(ClosingChoice::NewParty) => "knight-banner",
        Command::Dismiss(_) | Command::Close(ClosingChoice::Retire) => "exit-door",
        Command::Gm(_) => "check-mark",
        Command::Solo(_) | Command::Name(..) => "quill-ink",
        Command::Close(ClosingChoice::CarryOn) => "walking-boot",
        Command::Move(_)
        | Command::Rank(..)
        | Command::March
        | Command::Done
        | Command::Approach(Approach::Leave)
        | Command::Act(CombatAction::Step(_) | CombatAction::Close(_)) => "walking-boot",
    }
}
