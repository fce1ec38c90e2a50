//! This module draws the wilderness, a dungeon or a fight as plain text.

use super::terminal::leads;
use crate::{
    content::Prop,
    game::{Field, KnownDungeon, KnownFight, Side, Status, Tile, View, describe},
    region::{HexNumber, Layout, Orientation},
};

/// Arranges the marks in the positions of their hexes. Each line of text holds half a row of hexes.
fn sketch(layout: Layout, marks: impl Iterator<Item = (HexNumber, String)>, width: usize) -> String {
    let placed = marks.map(|(at, mark)| {
        let hex = layout.axial(at);
        let place = match layout.orientation {
            Orientation::Flat => (hex.x + 2 * hex.y, hex.x),
            Orientation::Pointy => (hex.y, 2 * hex.x + hex.y),
        };
        (place, mark)
    });
    let mut placed: Vec<_> = placed.collect();
    placed.sort();
    let left = placed.iter().map(|((_, across), _)| *across).min().unwrap_or(0);
    let lines = placed.chunk_by(|a, b| a.0.0 == b.0.0).map(|row| {
        row.iter().fold(String::new(), |line, ((_, across), mark)| {
            format!("{line:<0$}{mark}", (across - left) as usize * width)
        })
    });
    lines.collect::<Vec<_>>().join("\n")
}

pub fn map(view: &View) -> String {
    match (view.fight(), view.dungeon()) {
        (Some(battle), _) => field(view, &battle),
        (_, Some(depths)) => dungeon(&depths),
        _ => country(view),
    }
}

fn field(view: &View, battle: &KnownFight) -> String {
    let mark = |at| match (battle.occupant(at), battle.field().tiles.get(&at)) {
        (Some(actor), _) => actor.to_string(),
        _ if battle.stake().is_some_and(|stake| stake.at == at) => "*".into(),
        (_, Some(Tile::HighGround)) => "^".into(),
        (_, Some(Tile::Obstacle)) => "#".into(),
        (_, Some(Tile::Cover)) => "\"".into(),
        (_, Some(Tile::Prop(prop))) => match prop {
            Prop::Sand => ":",
            Prop::Ledge => "V",
            Prop::Stream => "~",
            Prop::Branch => "Y",
        }
        .into(),
        _ => ".".into(),
    };
    let foes = view.actors.side(Side::Foes).filter(|foe| foe.is_up()).map(|foe| {
        let is_badly_hurt = foe.status() == Status::Hurt && 2 * foe.health.hit_points.now <= foe.health.hit_points.most;
        format!(
            "{} {} at {}, {}{}.{}",
            foe.id,
            foe.name,
            foe.at(),
            if is_badly_hurt { "badly " } else { "" },
            foe.status(),
            battle
                .intent_of(foe.id)
                .map(|intent| format!(" {}", describe::staging::intent(view, &intent).1))
                .unwrap_or_default()
        )
    });
    let field = sketch(Field::LAYOUT, Field::hexes().map(|at| (at, mark(at))), 3);
    format!(
        "{field}\n# obstacle, \" cover, : sand, V ledge, ~ stream, Y branch, ^ high ground, * what is at stake; 0101 is top left.\n{}",
        describe::staging::stake(view, battle).into_iter().chain(foes).collect::<Vec<_>>().join("\n")
    )
}

fn dungeon(depths: &KnownDungeon) -> String {
    let rooms = depths.rooms.iter().map(|room| {
        let doors = room.doors.iter().map(|door| {
            format!(
                "{} {} to {}{}",
                door.heading,
                door.kind,
                door.to,
                door.wedge.map(|wedge| format!(" (spiked {wedge})")).unwrap_or_default()
            )
        });
        let doors: Vec<_> = doors.chain(room.exit.map(|_| "a way out".into())).collect();
        format!(
            "{}{:>3} {} (level {}): {}",
            if room.number == depths.here { '@' } else { ' ' },
            room.number,
            room.name.unwrap_or("unseen"),
            room.level,
            doors.join(", ")
        )
    });
    rooms.collect::<Vec<_>>().join("\n")
}

fn country(view: &View) -> String {
    let around = || view.layout().within(view.at(), 4).filter(|&at| view.is_on_map(at));
    let mark = |at| {
        let letter = view.known_terrain(at).map_or('?', |(_, terrain)| view.content().terrains[terrain].letter);
        format!("{at}{}", if at == view.at() { '@' } else { letter })
    };
    let mut lines = vec![sketch(view.layout(), around().map(|at| (at, mark(at))), 7)];
    let mut legend: Vec<_> = around()
        .filter_map(|at| view.known_terrain(at))
        .map(|(_, id)| &view.content().terrains[id])
        .map(|terrain| format!("{} {}", terrain.letter, terrain.name))
        .collect();
    legend.sort();
    legend.dedup();
    lines.push(format!("@ the party | ? unknown | {}", legend.join(" | ")));
    for hex in
        view.known_hexes().filter_map(|at| view.hex(at)).filter(|hex| hex.name.is_some() || !hex.sites.is_empty())
    {
        let names = hex.name.into_iter().chain(hex.sites.iter().map(|site| site.kind.name.as_str()));
        lines.push(format!("{} {}", hex.at, names.collect::<Vec<_>>().join(", ")));
    }
    lines.extend(view.notes().map(|(at, text)| format!("{at} note: {text}")).chain([leads(view)]));
    lines.join("\n")
}
