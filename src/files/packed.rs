//! This module stores game states that are rarely needed again in compressed form. In a series, each state is stored as
//! its difference from the one before.

use std::{
    error::Error,
    io::Read,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{
    Compression,
    read::{ZlibDecoder, ZlibEncoder},
};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned};

use crate::source::{LARGEST_FILE, ron_dialect};

/// A series has at most this many states, which bounds the work of unpacking one. The number is part of the save
/// format.
pub const SERIES: usize = 64;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// The value is compressed when it is first saved, which keeps that work off the main thread.
#[derive(Clone)]
pub struct Packed<T>(Arc<Mutex<Form<T>>>);

enum Form<T> {
    Fresh(Box<T>),
    Compressed(String),
}

impl<T> From<T> for Packed<T> {
    fn from(value: T) -> Self {
        Self(Arc::new(Form::Fresh(value.into()).into()))
    }
}

fn compress(text: &[u8], before: &[u8]) -> Outcome<String> {
    let kept = if before.is_empty() { text.into() } else { gdelta::encode(text, before)? };
    let mut bytes = Vec::new();
    ZlibEncoder::new(&*kept, Compression::default()).read_to_end(&mut bytes)?;
    Ok(BASE64_STANDARD.encode(bytes))
}

/// `before` is the text of the previous value in the series, or is empty if there is none.
pub fn decompress(packed: &str, before: &[u8]) -> Outcome<Vec<u8>> {
    let mut kept = Vec::new();
    ZlibDecoder::new(&*BASE64_STANDARD.decode(packed)?).take(LARGEST_FILE).read_to_end(&mut kept)?;
    Ok(if before.is_empty() { kept } else { gdelta::decode(&kept, before)? })
}

impl<T: Clone + Serialize + DeserializeOwned + 'static> Packed<T> {
    /// Returns a value that cannot be unpacked.
    pub fn damaged() -> Self {
        Self(Arc::new(Form::Compressed(String::new()).into()))
    }

    fn form(&self) -> MutexGuard<'_, Form<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn text(&self, before: &[u8]) -> Outcome<Vec<u8>> {
        match &*self.form() {
            Form::Fresh(value) => Ok(ron_dialect().to_string(value)?.into()),
            Form::Compressed(text) => decompress(text, before),
        }
    }

    /// `earlier` yields the values before this one in its series. The error says how the value is damaged.
    pub fn unpack<'a>(&self, mut earlier: impl Iterator<Item = &'a Self>) -> Outcome<T> {
        if let Form::Fresh(value) = &*self.form() {
            return Ok((**value).clone());
        }
        let before = earlier.try_fold(Vec::new(), |before, each| each.text(&before))?;
        Ok(ron_dialect().from_bytes(&self.text(&before)?)?)
    }

    /// Neither value may be stored as a difference from another.
    pub fn holds_the_same_as(&self, other: &Self) -> bool {
        self.text(&[]).is_ok_and(|ours| other.text(&[]).is_ok_and(|theirs| ours == theirs))
    }

    /// The values of a series must be compressed together before they are saved.
    pub fn compress_in_turn<'a>(mut series: impl Iterator<Item = &'a Self> + Clone) -> Outcome<()> {
        let is_fresh = |each: &Self| matches!(*each.form(), Form::Fresh(_));
        if !series.clone().any(is_fresh) {
            return Ok(());
        }
        let compress_one = |before: Vec<u8>, each: &Self| {
            let text = each.text(&before)?;
            if is_fresh(each) {
                *each.form() = Form::Compressed(compress(&text, &before)?);
            }
            Ok(text)
        };
        series.try_fold(Vec::new(), compress_one).map(drop)
    }
}

/// A value that is still uncompressed here either belongs to no series, or follows a damaged value and cannot be
/// recovered.
impl<T: Clone + Serialize + DeserializeOwned + 'static> Serialize for Packed<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Self::compress_in_turn([self].into_iter()).map_err(serde::ser::Error::custom)?;
        let form = self.form();
        to.serialize_str(if let Form::Compressed(text) = &*form { text } else { "" })
    }
}

impl<'de, T> Deserialize<'de> for Packed<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from).map(|text| Self(Arc::new(Form::Compressed(text).into())))
    }
}
