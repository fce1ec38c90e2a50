//! Worldographer's free shapes, as strokes of points and the words that say what they are.

use emath::{Pos2, pos2};

use super::document::Shape;
use crate::content::Content;

/// A line is sampled about this many pixels apart, and no more than so many times.
const STEP: f32 = 15.0;
const MOST_SAMPLES: f32 = 600.0;

pub fn strokes(shape: &Shape) -> Vec<Vec<Pos2>> {
    let mut strokes = Vec::<Vec<Pos2>>::new();
    let closing = shape.points.first().filter(|_| shape.kind == "Polygon");
    for (point, is_closing) in shape.points.iter().map(|point| (point, false)).chain(closing.map(|point| (point, true)))
    {
        let to = pos2(point.x, point.y);
        let Some((from, stroke)) = strokes
            .last_mut()
            .filter(|_| point.kind != "m" || is_closing)
            .and_then(|stroke| Some((*stroke.last()?, stroke)))
        else {
            strokes.push(vec![to]);
            continue;
        };
        let [first, second] =
            if point.kind == "c" { [pos2(point.cx1, point.cy1), pos2(point.cx2, point.cy2)] } else { [from, to] };
        let steps = ((from.distance(first) + first.distance(second) + second.distance(to)) / STEP)
            .clamp(1.0, MOST_SAMPLES) as u16;
        stroke.extend((1..=steps).map(|step| {
            let share = f32::from(step) / f32::from(steps);
            let [near, middle, far] = [from.lerp(first, share), first.lerp(second, share), second.lerp(to, share)];
            near.lerp(middle, share).lerp(middle.lerp(far, share), share)
        }));
    }
    strokes.retain(|stroke| stroke.len() > 1);
    strokes
}

/// Gives a word for a shape's kind, and its name if its tags have one. With no tags, blue is a river and red a border.
pub fn kind_and_name(shape: &Shape, content: &Content) -> (String, Option<String>) {
    let tags = shape.tags.trim();
    let words: Vec<_> = tags.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let known = words.iter().rev().find(|word| content.meaning(word).is_some_and(|meaning| meaning.way.is_some()));
    let channels: Vec<f32> = shape.colour.split(',').filter_map(|channel| channel.trim().parse().ok()).collect();
    let kind = match (known, &channels[..]) {
        (Some(word), _) => word.to_lowercase(),
        _ if !words.is_empty() => words.join("-").to_lowercase(),
        (_, &[red, _, blue, ..]) if blue > red + 0.15 => "river".into(),
        (_, &[red, green, blue, ..]) if red > 0.6 && green.max(blue) < 0.25 => "border".into(),
        _ => "untagged".into(),
    };
    (kind, (known.is_some() && words.len() > 1).then(|| tags.into()))
}
