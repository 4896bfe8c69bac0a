//! From JSON text to values, with nothing lost.

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::long_numbers;
use crate::read::limits;

pub struct Parsed {
    pub value: Value,
    /// The members that a later one with the same key replaced.
    pub replaced: Vec<(String, Value)>,
}

pub fn parse(text: &str) -> Result<Parsed, String> {
    // Each element costs far more in memory than in text.
    if text.len() > 2 * limits::JSON_ELEMENTS
        && text.bytes().filter(|byte| b",[{".contains(byte)).count() > limits::JSON_ELEMENTS
    {
        return Err(format!(
            "the value has more than {} elements: write one puzzle on each line",
            limits::JSON_ELEMENTS
        ));
    }
    let (mut parser, mut replaced) = (serde_json::Deserializer::from_str(text), Vec::new());
    let value = Keeping(&mut replaced)
        .deserialize(&mut parser)
        .and_then(|value| parser.end().map(|()| value));
    let mut value = value.map_err(|error| {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line").map_or(message.as_str(), |(cause, _)| cause);
        format!("not valid JSON: {cause}")
    })?;
    long_numbers::keep(text, &mut value);
    Ok(Parsed { value, replaced })
}

/// Builds a value as `serde_json` does, but keeps what a repeated key replaces.
struct Keeping<'a>(&'a mut Vec<(String, Value)>);

impl<'de> DeserializeSeed<'de> for Keeping<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Value, D::Error> {
        parser.deserialize_any(self)
    }
}

macro_rules! visit_scalars {
    ($($name:ident: $scalar:ty),*) => {$(
        fn $name<E: Error>(self, scalar: $scalar) -> Result<Value, E> {
            Ok(scalar.into())
        }
    )*};
}

impl<'de> Visitor<'de> for Keeping<'_> {
    type Value = Value;

    visit_scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("any JSON value")
    }

    fn visit_unit<E: Error>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element_seed(Keeping(self.0)).transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Value, A::Error> {
        let mut object = Map::new();
        while let Some(key) = members.next_key::<String>()? {
            let value = members.next_value_seed(Keeping(self.0))?;
            match object.get_mut(&key) {
                Some(earlier) => self.0.push((key, std::mem::replace(earlier, value))),
                None => _ = object.insert(key, value),
            }
        }
        Ok(object.into())
    }
}
