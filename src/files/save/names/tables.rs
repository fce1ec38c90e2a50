//! These macros turn a table of stored names into implementations of `Serialize` and `Deserialize`.
//!
//! Each macro declares a private copy of the type that is generic in its fields, and has serde derive for the copy.

macro_rules! stored_structs {
    ($($name:literal => $type:ident { $($key:literal => $field:ident,)* })*) => {$(
        #[allow(non_camel_case_types, reason = "each field's type parameter has the field's name")]
        const _: () = {
            #[derive(serde::Serialize, serde::Deserialize)]
            #[serde(rename = $name, deny_unknown_fields)]
            struct Stored<$($field),*> {
                $(#[serde(rename = $key)] $field: $field,)*
            }

            impl serde::Serialize for $type {
                fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    let Self { $($field),* } = self;
                    Stored { $($field),* }.serialize(serializer)
                }
            }

            impl<'de> serde::Deserialize<'de> for $type {
                fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    let Stored { $($field),* } = Stored::deserialize(deserializer)?;
                    Ok(Self { $($field),* })
                }
            }
        };
    )*};
}

/// Variants with fields are listed after `with`. Their fields are stored as a tuple, in the order given.
macro_rules! stored_enums {
    ($(
        $name:literal => $type:ident { $($unit_key:literal => $unit:ident,)* }
        $(with { $($key:literal => $variant:ident $fields:tt,)* })?
    )*) => {$(
        const _: () = {
            #[derive(serde::Serialize, serde::Deserialize)]
            #[serde(rename = $name)]
            enum Stored<$($($variant),*)?> {
                $(#[serde(rename = $unit_key)] $unit,)*
                $($(#[serde(rename = $key)] $variant($variant),)*)?
            }

            impl serde::Serialize for $type {
                fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    let stored = match self {
                        $(Self::$unit => Stored::$unit,)*
                        $($(Self::$variant $fields => Stored::$variant(super::tables::tuple!($fields)),)*)?
                    };
                    stored.serialize(serializer)
                }
            }

            impl<'de> serde::Deserialize<'de> for $type {
                fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    Ok(match Stored::deserialize(deserializer)? {
                        $(Stored::$unit => Self::$unit,)*
                        $($(Stored::$variant(super::tables::tuple!($fields)) => Self::$variant $fields,)*)?
                    })
                }
            }
        };
    )*};
}

macro_rules! tuple {
    (($field:ident)) => { $field };
    ({ $field:ident }) => { $field };
    (($($field:ident),*)) => { ($($field),*) };
    ({ $($field:ident),* }) => { ($($field),*) };
}

/// Each of these types is stored as the single value that it wraps.
macro_rules! stored_newtypes {
    ($($type:ident),*) => {$(
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                self.0.serialize(serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                serde::Deserialize::deserialize(deserializer).map(Self)
            }
        }
    )*};
}

pub(super) use stored_enums;
pub(super) use stored_newtypes;
pub(super) use stored_structs;
pub(super) use tuple;
