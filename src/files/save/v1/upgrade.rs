//! How a type of version 1 is declared together with its conversion.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use crate::{
    content::{
        Abilities, Ability, ClassSkill, Coins, Condition, Danger, Element, Furnishing, Gold, HitEffect, Icon, Id,
        Miles, Prop, Rations, SceneEffect, Skill,
    },
    dice::{InSix, Modifier},
    game::{ActorId, Clock, FactionId, ItemId, Minutes, Name},
    region::{Dungeon, HexNumber, RoomNumber, SiteRef},
};

pub trait Upgrade {
    type New;

    fn upgrade(self) -> Self::New;
}

macro_rules! unchanged {
    ($($type:ty),*) => {$(
        impl Upgrade for $type {
            type New = Self;

            fn upgrade(self) -> Self {
                self
            }
        }
    )*};
}

// These are stored as bare numbers or text.
unchanged!(bool, u8, i8, u32, i32, usize, String, ActorId, Name, Clock, Minutes, FactionId, ItemId, InSix, Modifier);
unchanged!([InSix; 11], HexNumber, RoomNumber, SiteRef, Icon, Coins, Gold, Miles, Rations);
// These are stored as data files and region files have them, and those formats keep the same promise.
unchanged!(
    Abilities,
    Ability,
    ClassSkill,
    Condition,
    Danger,
    Element,
    Furnishing,
    Prop,
    HitEffect,
    Skill,
    SceneEffect,
    Arc<Dungeon>
);

impl<T> Upgrade for Id<T> {
    type New = Self;

    fn upgrade(self) -> Self {
        self
    }
}

impl<T: Upgrade> Upgrade for Option<T> {
    type New = Option<T::New>;

    fn upgrade(self) -> Self::New {
        self.map(T::upgrade)
    }
}

impl<T: Upgrade> Upgrade for Vec<T> {
    type New = Vec<T::New>;

    fn upgrade(self) -> Self::New {
        self.into_iter().map(T::upgrade).collect()
    }
}

impl<T: Upgrade<New: Ord>> Upgrade for BTreeSet<T> {
    type New = BTreeSet<T::New>;

    fn upgrade(self) -> Self::New {
        self.into_iter().map(T::upgrade).collect()
    }
}

impl<K: Upgrade<New: Ord>, V: Upgrade> Upgrade for BTreeMap<K, V> {
    type New = BTreeMap<K::New, V::New>;

    fn upgrade(self) -> Self::New {
        self.into_iter().map(Upgrade::upgrade).collect()
    }
}

impl<A: Upgrade, B: Upgrade> Upgrade for (A, B) {
    type New = (A::New, B::New);

    fn upgrade(self) -> Self::New {
        (self.0.upgrade(), self.1.upgrade())
    }
}

/// Declares structs as version 1 stored them. Each field is followed by the field that it becomes.
/// A field that has been added since comes after a `+`, with its value.
macro_rules! old_structs {
    ($($old:ident => $new:path { $($(#[$attribute:meta])* $field:ident: $type:ty => $to:ident,)* $(+ $added:ident: $value:expr,)* })*) => {$(
        #[derive(serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $old {
            $($(#[$attribute])* pub $field: $type,)*
        }

        impl $crate::files::save::v1::upgrade::Upgrade for $old {
            type New = $new;

            fn upgrade(self) -> $new {
                Self::New { $($to: $crate::files::save::v1::upgrade::Upgrade::upgrade(self.$field),)* $($added: $value,)* }
            }
        }
    )*};
}

/// Declares enums as version 1 stored them. Each variant is followed by the variant that it becomes.
macro_rules! old_enums {
    ($($(#[$attribute:meta])* $old:ident => $new:path { $($variant:ident $(($($part:ident: $type:ty),*))? => $to:ident,)* })*) => {$(
        #[derive(serde::Deserialize)]
        $(#[$attribute])*
        pub enum $old {
            $($variant $(($($type),*))?,)*
        }

        impl $crate::files::save::v1::upgrade::Upgrade for $old {
            type New = $new;

            fn upgrade(self) -> $new {
                match self {
                    $(Self::$variant $(($($part),*))? => <$new>::$to $(($($crate::files::save::v1::upgrade::Upgrade::upgrade($part)),*))?,)*
                }
            }
        }
    )*};
}

pub(super) use old_enums;
pub(super) use old_structs;
