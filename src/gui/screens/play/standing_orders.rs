//! Rows of buttons for what to do in a fight without being asked.

use bevy_egui::egui::{Align2, Sense, Ui, vec2};
use strum::VariantArray;

use crate::{
    game::{Command, Policy, PolicyTopic, Spendable, Thrift, View},
    gui::{
        panels::commands::{DIGITS, PendingCommands},
        theme::{Face, MUTED},
        widgets::{button::Button, text::paint_line},
    },
};

fn subject_of_row(ui: &mut Ui, subject: &str) {
    let (label, _) = ui.allocate_exact_size(vec2(112.0, 32.0), Sense::hover());
    paint_line(
        ui.painter(),
        label.left_center(),
        Align2::LEFT_CENTER,
        subject,
        (Face::Italic, 14.0, MUTED),
        label.width(),
    );
}

pub fn policy(ui: &mut Ui, view: &View, reaction: PolicyTopic, pending: &mut PendingCommands, keyed: bool) {
    ui.horizontal(|ui| {
        let subject = match reaction {
            PolicyTopic::Shields => "Give up a shield",
            PolicyTopic::Helmets => "Give up a helmet",
            PolicyTopic::Pluses => "Give up a plus",
            PolicyTopic::Deeds => "Deeds, deathblows",
        };
        subject_of_row(ui, subject);
        for (&order, key) in Policy::VARIANTS.iter().zip(&DIGITS[3..]) {
            let (title, width) = match order {
                Policy::ToStayStanding if reaction == PolicyTopic::Deeds => continue,
                Policy::Ask => ("Ask", 68.0),
                Policy::Always => ("Always", 88.0),
                Policy::ToStayStanding => ("To stay standing", 150.0),
                Policy::Never => ("Never", 78.0),
            };
            if (Button {
                highlighted: view.policy(reaction) == order,
                key: keyed.then_some(*key),
                ..Button::new(title)
            })
            .pressed(ui, vec2(width, 32.0))
            {
                pending.push(Command::SetPolicy(reaction, order));
            }
        }
    });
}

pub fn thrift(ui: &mut Ui, view: &View, with: Spendable, pending: &mut PendingCommands) {
    ui.horizontal(|ui| {
        subject_of_row(ui, &format!("Spend {with}"));
        for (thrift, title, width) in [
            (Thrift::Freely, "Freely", 161.0),
            (Thrift::Pressed, "When hard pressed", 151.0),
            (Thrift::Never, "Never", 78.0),
        ] {
            if (Button { highlighted: view.thrift(with) == thrift, ..Button::new(title) })
                .pressed(ui, vec2(width, 32.0))
            {
                pending.push(Command::SetThrift(with, thrift));
            }
        }
    });
}
