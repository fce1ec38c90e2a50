//! The party builder, which shows the list of members beside the sheet of the chosen one.

use crate::{
    art::figures::{Figure, Person},
    gui::widgets::portraits::{likeness, looks_form, portrait},
};
use bevy_egui::egui::{Frame, Panel};
use bevy_egui::egui::{Key, ScrollArea, TextEdit, Ui, Vec2, vec2};
use strum::VariantArray;

use super::{
    theme::{Face, GOLD, MUTED, PARCHMENT},
    widgets::{
        ability_scores::ability_score_fields,
        button::Button,
        dialogs::Answer,
        forms::{caption, number},
        text::{heading, remark},
        tooltip::{tooltip, tooltip_title},
    },
};
use crate::{
    content::{Ability, Content, Id, Item, Skill},
    dice::{Dice, Stream},
    english::{capitalised, listed},
    game::{LONGEST_NAME, Recruit, move_point},
};

const MAX_PARTY_SIZE: usize = 6;

pub struct PartyBuilder {
    pub recruits: Vec<Recruit>,
    chosen: usize,
    /// Scores are being typed, not rolled.
    typing: bool,
    dice: Dice,
}

impl PartyBuilder {
    pub fn new(seed: u64, content: &Content) -> Self {
        let mut builder =
            Self { recruits: Vec::new(), chosen: 0, typing: false, dice: Dice::new(seed, Stream::Decoration(0)) };
        builder.roll_all(4, content);
        builder
    }

    fn add(&mut self, content: &Content) {
        self.chosen = self.recruits.len();
        self.recruits.push(Recruit::roll(&self.recruits, content, &mut self.dice));
    }

    fn roll_all(&mut self, member_count: usize, content: &Content) {
        self.recruits.clear();
        for _ in 0..member_count {
            self.add(content);
        }
        self.chosen = 0;
    }

    pub fn show_member_list(&mut self, ui: &mut Ui, content: &Content) -> Option<Answer> {
        heading(ui, "Your own party");
        let width = ui.available_width();
        let member_count = self.recruits.len();
        for (place, Recruit { character, .. }) in self.recruits.iter().enumerate() {
            let button = Button {
                brief: &content.classes[&character.class].name,
                highlighted: place == self.chosen,
                ..Button::new(&character.name)
            };
            ui.horizontal(|ui| {
                portrait(ui, Figure::Person(Person::as_written(character, content)), 52.0);
                if button.pressed(ui, vec2(ui.available_width(), 52.0)) {
                    self.chosen = place;
                }
            });
        }
        let third = vec2((width - 12.0) / 3.0, 38.0);
        ui.horizontal(|ui| {
            if (Button { disabled: member_count == MAX_PARTY_SIZE, ..Button::new("Add one") }).pressed(ui, third) {
                self.add(content);
            }
            if (Button { disabled: member_count == 1, ..Button::new("Dismiss") }).pressed(ui, third) {
                self.recruits.remove(self.chosen);
                self.chosen = self.chosen.saturating_sub(1);
            }
            if Button::new("Roll them all").pressed(ui, third) {
                self.roll_all(member_count, content);
            }
        });
        remark(ui, "One to six. At level 1 the country is deadly: the starting level is chosen on the screen before.");
        let unnamed = self.recruits.iter().any(|recruit| recruit.character.name.trim().is_empty());
        let unfit = self.recruits.iter().find(|recruit| !recruit.may_take(&content.classes[&recruit.character.class]));
        let fault = if unnamed {
            Some("Each needs a name".into())
        } else {
            unfit.map(|recruit| format!("{}'s scores do not allow that class", recruit.character.name))
        };
        let keep = Button {
            brief: fault.as_deref().unwrap_or_default(),
            icon: Some("check-mark"),
            disabled: fault.is_some(),
            highlighted: true,
            ..Button::new("Take this party")
        };
        let keep = keep.pressed(ui, vec2(width, 46.0));
        let discard = Button { key: Some(Key::Escape), ..Button::new("Back, to the ready-made four") }
            .pressed(ui, vec2(width, 42.0));
        keep.then_some(Answer::Confirm).or(discard.then_some(Answer::Cancel))
    }

    /// `level` is the starting level, or `None` if each character starts as made.
    pub fn sheet(&mut self, ui: &mut Ui, level: Option<u8>, content: &Content) {
        let recruit = &mut self.recruits[self.chosen];
        let dice = &mut self.dice;
        let person = Person::as_written(&recruit.character, content);
        let width = (ui.available_width() * 0.22).clamp(130.0, 330.0);
        let column = Panel::left("likeness").exact_size(width + 16.0).resizable(false).show_separator_line(false);
        column.frame(Frame::new()).show(ui, |ui| {
            likeness(ui, Figure::Person(person.clone()), vec2(width, ui.available_height().min(2.6 * width)))
        });
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.set_max_width(ui.available_width() - 8.0);
            ui.spacing_mut().item_spacing = Vec2::splat(5.0);
            ui.horizontal(|ui| {
                ui.add(
                    TextEdit::singleline(&mut recruit.character.name)
                        .font(Face::Bold.at(22.0))
                        .margin(6)
                        .char_limit(LONGEST_NAME)
                        .desired_width(250.0),
                );
                if (Button { icon: Some("dice-twenty-faces-twenty"), ..Button::new("Roll again") })
                    .pressed(ui, vec2(130.0, 40.0))
                {
                    recruit.reroll(content, dice);
                }
                self.typing ^= Button { icon: Some("quill-ink"), highlighted: self.typing, ..Button::new("Type in") }
                    .pressed(ui, vec2(116.0, 40.0));
            });
            if self.typing {
                type_in(ui, recruit, content, dice)
            } else {
                abilities(ui, recruit, content, dice)
            }
            class(ui, recruit, content, dice);
            recruit.fit_to_level(level, content);
            raises(ui, recruit, level, content);
            skills(ui, recruit, content);
            gear(ui, recruit, content);
            section(ui, "Looks", "");
            let across = (ui.available_width() / 190.0).clamp(2.0, 5.0) as usize;
            recruit.character.looks = looks_form(ui, &person, across).or(recruit.character.looks);
        });
    }
}

fn section(ui: &mut Ui, title: &str, note: &str) {
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        ui.label(Face::SansBold.text(title, 16.0, GOLD));
        ui.label(Face::Italic.text(note, 15.0, MUTED));
    });
}

/// Each button comes with the text of its tooltip, which may be empty. Returns the index of the one that was pressed.
fn grid<'a>(
    ui: &mut Ui,
    across: usize,
    height: f32,
    buttons: impl Iterator<Item = (Button<'a>, &'a str)>,
) -> Option<usize> {
    let size = vec2((ui.available_width() - 5.0 * (across - 1) as f32) / across as f32, height);
    let mut pressed = None;
    for row in buttons.enumerate().collect::<Vec<_>>().chunks(across) {
        ui.horizontal(|ui| {
            for (place, (button, about)) in row {
                let response = button.show(ui, size);
                if crate::gui::widgets::input::is_pointed_at(&response) && !about.is_empty() {
                    tooltip(ui.ctx(), response.rect, |ui| {
                        tooltip_title(ui, button.title);
                        remark(ui, about);
                    });
                }
                pressed = pressed.or((response.clicked() && !button.disabled).then_some(*place));
            }
        });
    }
    pressed
}

fn abilities(ui: &mut Ui, recruit: &mut Recruit, content: &Content, dice: &mut Dice) {
    let note = match recruit.swap {
        _ if !content.classes[&recruit.character.class].human => "3d6 each, in order.".into(),
        None => "A human may click one to add 1 to it, and lose 1 from another at random.".into(),
        Some((up, down)) => format!("{up} was raised, and {} paid for it.", down.to_string().to_lowercase()),
    };
    section(ui, "Abilities", &note);
    let scores = Ability::VARIANTS.iter().map(|&ability| (ability, recruit.character.abilities.score(ability)));
    let texts: Vec<_> = scores
        .map(|(ability, score)| (ability.to_string(), format!("{score} ({})", content.rules.modifier(score))))
        .collect();
    if let Some(place) =
        grid(ui, 6, 46.0, texts.iter().map(|(name, score)| (Button { brief: name, ..Button::new(score) }, "")))
    {
        recruit.swap(Ability::VARIANTS[place], content, dice);
    }
}

fn type_in(ui: &mut Ui, recruit: &mut Recruit, content: &Content, dice: &mut Dice) {
    section(
        ui,
        "A character you already have",
        "Click a number to type it. Hit points and gear can be put right in play, by a ruling.",
    );
    let mut scores = recruit.character.abilities;
    if ability_score_fields(ui, &mut scores) {
        recruit.type_in(scores, content, dice);
    }
    ui.horizontal(|ui| {
        caption(ui, "Experience");
        number(ui, &mut recruit.character.xp, 0..=3_000_000, 110.0);
        remark(ui, &format!("Level {}.", content.classes[&recruit.character.class].level_for(recruit.character.xp)));
    });
}

fn class(ui: &mut Ui, recruit: &mut Recruit, content: &Content, dice: &mut Dice) {
    section(ui, "Class", "");
    let abouts = content.classes.values().map(|class| {
        if class.needs.is_empty() {
            class.about.clone()
        } else {
            format!("{} Needs {}.", class.about, class.needs_in_words())
        }
    });
    let abouts: Vec<_> = abouts.collect();
    let buttons = content.classes.iter().zip(&abouts).map(|((id, class), about)| {
        (
            Button {
                highlighted: *id == recruit.character.class,
                disabled: !recruit.may_take(class),
                ..Button::new(&class.name)
            },
            about.as_str(),
        )
    });
    if let Some(id) = grid(ui, 6, 34.0, buttons)
        .and_then(|place| content.classes.keys().nth(place))
        .filter(|&id| *id != recruit.character.class)
    {
        recruit.take_class(id, content, dice);
    }
    let class = &content.classes[&recruit.character.class];
    ui.label(Face::Prose.text(format!("{} Hit die {}.", class.about, class.hit_die.short()), 16.0, PARCHMENT));
}

/// The raises for a level that was typed in are already part of the typed scores, so only later raises are offered.
fn raises(ui: &mut Ui, Recruit { character, .. }: &mut Recruit, level: Option<u8>, content: &Content) {
    let class = &content.classes[&character.class];
    let due =
        usize::from((level.unwrap_or(0).min(class.last_level) / 3).saturating_sub(class.level_for(character.xp) / 3));
    if due == 0 {
        return;
    }
    let mut line = Ability::VARIANTS.to_vec();
    line.sort_by_key(|&ability| character.raise_priority(ability, class));
    section(ui, "Raised on the way", "One for every third level. Click another to raise it instead.");
    let buttons = Ability::VARIANTS.iter().map(|&ability| {
        let highlighted = line.iter().take(due).any(|&raised| raised == ability);
        (Button { highlighted, icon: highlighted.then_some("upgrade"), ..Button::new(ability.into()) }, "")
    });
    if let Some(place) = grid(ui, 6, 34.0, buttons) {
        line.sort_by_key(|&ability| ability != Ability::VARIANTS[place]);
        character.raises = line;
    }
}

fn points<T: PartialEq + Copy + ToString>(
    ui: &mut Ui,
    all: &[T],
    points: &mut Vec<T>,
    about: impl Fn(T) -> &'static str,
) {
    let held = |skill: &T| points.iter().filter(|held| *held == skill).count();
    let texts: Vec<_> = all
        .iter()
        .map(|skill| (skill.to_string(), format!("{}-in-6", 1 + held(skill)), held(skill) > 0, about(*skill)))
        .collect();
    if let Some(place) = grid(
        ui,
        6,
        42.0,
        texts.iter().map(|(name, odds, highlighted, about)| {
            (Button { brief: odds, highlighted: *highlighted, ..Button::new(name) }, *about)
        }),
    ) {
        move_point(points, all[place]);
    }
}

fn skills(ui: &mut Ui, recruit: &mut Recruit, content: &Content) {
    section(ui, "Skills", "Click one to move a point to it.");
    points(ui, &Skill::VARIANTS.iter().copied().rev().collect::<Vec<_>>(), &mut recruit.character.skills, |_| "");
    let class = &content.classes[&recruit.character.class];
    if !class.skills.is_empty() {
        section(ui, "Class skills", "");
        points(ui, &class.skills, &mut recruit.character.class_skills, |skill| skill.use_in_play());
    }
}

fn gear(ui: &mut Ui, recruit: &mut Recruit, content: &Content) {
    section(ui, "Kit", "");
    let class = &content.classes[&recruit.character.class];
    let describe = |kit: &Vec<Id<Item>>| {
        let names = |weapons| {
            let items = kit.iter().map(|id| &content.items[id]).filter(|item| item.attack().is_some() == weapons);
            listed(&items.map(|item| &item.name).collect::<Vec<_>>())
        };
        (capitalised(&names(true)), names(false))
    };
    let kits: Vec<_> = class.kits.iter().map(describe).collect();
    let buttons = kits.iter().enumerate().map(|(place, (arms, worn))| {
        (Button { brief: worn, highlighted: place == recruit.kit, ..Button::new(arms) }, "")
    });
    if let Some(place) = grid(ui, 2, 46.0, buttons) {
        recruit.take_kit(place, content);
    }
    if class.slots_at(1).is_empty() {
        return;
    }
    section(ui, "Spell book", "Read magic, and four at random. The first is prepared; click another to put it first.");
    let book: Vec<_> = recruit
        .character
        .spells
        .iter()
        .map(|id| &content.spells[id])
        .map(|spell| (capitalised(&spell.name), spell))
        .collect();
    let buttons = book.iter().enumerate().map(|(place, (name, spell))| {
        (Button { icon: Some(&spell.icon), highlighted: place == 0, ..Button::new(name) }, spell.about.as_str())
    });
    if let Some(place) = grid(ui, 5, 38.0, buttons) {
        recruit.character.spells[..=place].rotate_right(1);
    }
}
