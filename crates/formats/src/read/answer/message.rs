//! The words of a model's reply that was stored as its interface gave it: a message, a list of
//! messages, or a list of blocks.

use serde_json::{Map, Value};

use super::marked::{names_answer, names_thinking};

/// The keys under which a reply, or a part of one, has its words.
const CONTENT: [&str; 7] = ["choices", "message", "messages", "output", "content", "parts", "text"];
const OTHER_ROLES: [&str; 5] = ["user", "human", "system", "developer", "tool"];

/// What the model said last, without its thinking. Nothing, if the text is no such JSON.
pub fn content(text: &str) -> Option<String> {
    let is_structured = text.trim_start().starts_with(['{', '[']) && text.contains('{');
    said(&is_structured.then(|| serde_json::from_str(text).ok())??)
}

fn said(value: &Value) -> Option<String> {
    match value {
        Value::Array(items) if items.iter().any(|item| item.get("role").is_some()) => {
            Some(items.iter().rfind(|item| !is_others(item)).and_then(said).unwrap_or_default())
        }
        Value::Array(items) if items.iter().any(Value::is_object) => {
            Some(items.iter().map(said).collect::<Option<Vec<_>>>()?.join("\n"))
        }
        Value::Object(_) if is_others(value) || is_thinking(value) => Some(String::new()),
        Value::Object(members) if !members.keys().any(|key| names_answer(key)) => {
            match CONTENT.iter().find_map(|&key| members.get(key)) {
                Some(content) => said(content).or_else(|| Some(content.to_string())),
                None => without_thinking(members),
            }
        }
        Value::String(text) => Some(text.clone()),
        _ => None,
    }
}

fn is_others(message: &Value) -> bool {
    message["role"].as_str().is_some_and(|role| OTHER_ROLES.contains(&role))
}

fn is_thinking(block: &Value) -> bool {
    block["type"].as_str().is_some_and(names_thinking) || block["thought"] == true
}

/// The other values of an object, if it has thinking under a key.
fn without_thinking(members: &Map<String, Value>) -> Option<String> {
    let others = members.iter().filter(|(key, _)| !names_thinking(key));
    let texts = others.map(|(_, value)| said(value).unwrap_or_else(|| value.to_string()));
    members.keys().any(|key| names_thinking(key)).then(|| Vec::from_iter(texts).join("\n"))
}
