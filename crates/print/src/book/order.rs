//! A section's `generate`: the options of a request, and how many puzzles from which index.

use std::fmt;

use engine::Request;
use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeSeed, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::values::Count;

#[derive(Debug)]
pub(super) struct Order {
    pub request: Request,
    pub count: Option<Count>,
    pub start: u32,
}

impl<'de> Deserialize<'de> for Order {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(OrderVisitor)
    }
}

struct OrderVisitor;

impl<'de> Visitor<'de> for OrderVisitor {
    type Value = Order;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(r#"options such as { seed = "winter", level = "easy=30" }"#)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Order, A::Error> {
        let mut options = RequestOptions { map, count: None, start: 0 };
        let request = Request::deserialize(MapAccessDeserializer::new(&mut options))?;
        Ok(Order { request, count: options.count, start: options.start })
    }
}

/// The map without `count` and `start`, which it keeps. Serde's `flatten` would do the same, but
/// an error would lose its line.
struct RequestOptions<A> {
    map: A,
    count: Option<Count>,
    start: u32,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for RequestOptions<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        match self.map.next_key_seed(KeySeed(seed))? {
            None => Ok(None),
            Some(Key::Option(key)) => Ok(Some(key)),
            Some(Key::Count(seed)) => {
                self.count = Some(self.map.next_value()?);
                self.next_key_seed(seed)
            }
            Some(Key::Start(seed)) => {
                self.start = self.map.next_value()?;
                self.next_key_seed(seed)
            }
        }
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.map.next_value_seed(seed)
    }
}

/// A key of the request, or else `count` or `start`. Those two hand back serde's unused
/// `DeserializeSeed`, for the next key.
enum Key<T, K> {
    Option(T),
    Count(K),
    Start(K),
}

struct KeySeed<K>(K);

impl<'de, K: DeserializeSeed<'de>> DeserializeSeed<'de> for KeySeed<K> {
    type Value = Key<K::Value, K>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        match String::deserialize(deserializer)?.as_str() {
            "count" | "n" => Ok(Key::Count(self.0)),
            "start" => Ok(Key::Start(self.0)),
            name => self.0.deserialize(name.into_deserializer()).map(Key::Option),
        }
    }
}
