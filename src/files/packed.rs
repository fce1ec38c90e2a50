//! A moment that is seldom wanted again, and so is stored compressed.

use std::{
    io::Read,
    sync::{Arc, Mutex, PoisonError},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{
    Compression,
    read::{ZlibDecoder, ZlibEncoder},
};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser::Error};

use crate::{
    game::{Setting, Snapshot},
    source::{LARGEST_FILE, ron_dialect},
};

/// It is compressed when it is first saved, which keeps that work off the main thread.
#[derive(Clone)]
pub struct Packed(Arc<Mutex<Form>>);

#[derive(Clone)]
enum Form {
    Fresh(Box<Snapshot>),
    Compressed(String),
}

impl From<Snapshot> for Packed {
    fn from(snapshot: Snapshot) -> Self {
        Self(Arc::new(Form::Fresh(snapshot.into()).into()))
    }
}

impl Packed {
    /// The error says how it is damaged.
    pub fn unpack(&self, setting: &Setting) -> Result<Snapshot, Box<dyn std::error::Error>> {
        let text = match self.0.lock().unwrap_or_else(PoisonError::into_inner).clone() {
            Form::Fresh(snapshot) => return Ok(*snapshot),
            Form::Compressed(text) => text,
        };
        let snapshot: Snapshot =
            ron_dialect().from_reader(ZlibDecoder::new(&*BASE64_STANDARD.decode(text)?).take(LARGEST_FILE))?;
        snapshot.check(setting)?;
        Ok(snapshot)
    }
}

impl Serialize for Packed {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut form = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let text = match &*form {
            Form::Compressed(text) => return to.serialize_str(text),
            Form::Fresh(snapshot) => ron_dialect().to_string(snapshot).map_err(S::Error::custom)?,
        };
        let mut bytes = Vec::new();
        ZlibEncoder::new(text.as_bytes(), Compression::default()).read_to_end(&mut bytes).map_err(S::Error::custom)?;
        let text = BASE64_STANDARD.encode(bytes);
        *form = Form::Compressed(text.clone());
        to.serialize_str(&text)
    }
}

impl<'de> Deserialize<'de> for Packed {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from).map(|text| Self(Arc::new(Form::Compressed(text).into())))
    }
}
