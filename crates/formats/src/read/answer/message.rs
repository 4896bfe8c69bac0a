//! The words of a model's reply that was stored as JSON: a message, a list of messages, or a list of
//! blocks. Interfaces name their keys differently, so all is kept that is not thinking or another's.

use serde_json::Value;

use super::marked::{names_answer, names_thinking};

const OTHER_ROLES: [&str; 5] = ["user", "human", "system", "developer", "tool"];

#[derive(Default)]
pub struct Message {
    /// Each value that counts, on a line of its own.
    pub words: String,
    /// Whether anything was left out.
    pub is_abridged: bool,
}

impl Message {
    /// Nothing, unless the text is JSON that has an object in it.
    pub fn of(text: &str) -> Option<Self> {
        let has_object = text.trim_start().starts_with(['{', '[']) && text.contains('{');
        let (value, mut message) =
            (has_object.then(|| serde_json::from_str(text))?.ok()?, Self::default());
        message.add(&value);
        Some(message)
    }

    fn add(&mut self, value: &Value) {
        match value {
            Value::Array(items) if items.iter().any(|item| item.get("role").is_some()) => {
                self.is_abridged = true;
                items.iter().rfind(|item| !is_others(item)).into_iter().for_each(|it| self.add(it));
            }
            Value::Array(items) if items.iter().any(Value::is_object) => {
                items.iter().for_each(|item| self.add(item));
            }
            Value::Object(_) if is_others(value) || is_thinking(value) => self.is_abridged = true,
            Value::Object(members) => {
                let is_answer = |key: &str, value: &Value| names_answer(key) && !value.is_number();
                let answer = members.iter().rfind(|(key, value)| is_answer(key, value));
                for (key, member) in members {
                    match answer.map_or(!names_thinking(key), |(only, _)| key == only) {
                        true => self.add(member),
                        false => self.is_abridged = true,
                    }
                }
            }
            Value::String(text) => self.words.extend([text, "\n"]),
            Value::Array(_) => self.words.extend([&value.to_string(), "\n"]),
            _ => {}
        }
    }
}

fn is_others(message: &Value) -> bool {
    message["role"].as_str().is_some_and(|role| OTHER_ROLES.contains(&role))
}

fn is_thinking(block: &Value) -> bool {
    block["type"].as_str().is_some_and(names_thinking) || block["thought"] == true
}
