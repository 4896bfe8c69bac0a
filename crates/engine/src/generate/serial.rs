//! A request as a map from the names of its options to their text. Numbers and truth values
//! are read as text too.

use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Request;
use crate::setting::{Setting, SettingError};

impl Serialize for Request {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.settings().collect::<Vec<_>>())
    }
}

impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Settings)
    }
}

struct Settings;

impl<'de> Visitor<'de> for Settings {
    type Value = Request;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a seed and options by name")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Request, A::Error> {
        let mut settings: Vec<(String, String)> = Vec::new();
        while let Some(Name(name)) = map.next_key()? {
            if settings.iter().any(|(earlier, _)| *earlier == name) {
                return Err(de::Error::custom(format!("{name} is given twice")));
            } else if let Some(text) = map.next_value_seed(ValueOf(&name))? {
                settings.push((name, text));
            }
        }
        if !settings.iter().any(|(name, _)| name == "seed") {
            return Err(de::Error::missing_field("seed"));
        }
        let settings = settings.iter().map(|(name, text)| (name.as_str(), text.as_str()));
        Request::new("").with(settings).map_err(de::Error::custom)
    }
}

/// The name of an option. It is checked as it is read, so that the error has its line.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Name(String);

impl TryFrom<String> for Name {
    type Error = SettingError;

    fn try_from(name: String) -> Result<Self, SettingError> {
        Setting::position(Request::SETTINGS, &name).map(|_| Self(name))
    }
}

/// The value of the named option, or nothing for null. It too is checked as it is read.
struct ValueOf<'a>(&'a str);

impl<'de> DeserializeSeed<'de> for ValueOf<'_> {
    type Value = Option<String>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl Visitor<'_> for ValueOf<'_> {
    type Value = Option<String>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "text or a number for {}", self.0)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
        Request::new("").with([(self.0, text)]).map(|_| Some(text.into())).map_err(E::custom)
    }

    fn visit_bool<E: de::Error>(self, truth: bool) -> Result<Self::Value, E> {
        if Request::SETTINGS.iter().any(|setting| setting.name == self.0 && setting.is_switch()) {
            self.visit_str(&truth.to_string())
        } else {
            Err(E::invalid_type(de::Unexpected::Bool(truth), &self))
        }
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Self::Value, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Self::Value, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Self::Value, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_unit<E: de::Error>(self) -> Result<Self::Value, E> {
        Ok(None)
    }
}
