//! One file of messages, and how they are filled in.

use std::fmt;
use std::sync::OnceLock;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use super::Value;
use crate::say;
use crate::sorting::Sort;

type Values<'a> = [(&'a str, Value)];

/// The messages of one file.
pub struct Messages {
    /// In the order of their keys, which are a message and its attribute, if any.
    pub(super) patterns: Vec<([&'static str; 2], Pattern<&'static str>)>,
    /// Each is a preposition, an article, and the word that they become.
    contractions: Vec<[&'static str; 3]>,
}

impl Messages {
    /// Nothing, if the text is not Fluent.
    pub fn parse(text: &'static str) -> Option<Self> {
        let mut patterns = Vec::new();
        for entry in fluent_syntax::parser::parse_runtime(text).ok()?.body {
            if let Entry::Message(message) = entry {
                let key = message.id.name;
                patterns.extend(message.value.map(|value| ([key, ""], value)));
                let attributes = message.attributes.into_iter();
                patterns.extend(attributes.map(|it| ([key, it.id.name], it.value)));
            }
        }
        patterns.order_by_key(|&(key, _)| key);
        let mut messages = Self { patterns, contractions: Vec::new() };
        let contraction = |text: &'static str| {
            let (words, merged) = text.trim().split_once(" = ")?;
            words.split_once(' ').map(|(preposition, article)| [preposition, article, merged])
        };
        let listed = messages.plain("contractions").unwrap_or_default();
        messages.contractions = listed.split(';').filter_map(contraction).collect();
        Some(messages)
    }

    /// The English messages of steps. They stand apart, so that a program that uses only English
    /// links no other language.
    pub fn english() -> &'static Self {
        static ENGLISH: OnceLock<Messages> = OnceLock::new();
        let file = include_str!(concat!(env!("OUT_DIR"), "/steps.ftl"));
        ENGLISH.get_or_init(|| Self::parse(file).expect("a test reads it"))
    }

    /// The message with these values in it. The key of an attribute is `message.attribute`.
    #[cold]
    pub fn say(&self, key: &str, values: &Values) -> String {
        let mut text = String::new();
        self.write(self.pattern(key).expect("every language has every message"), values, &mut text);
        text
    }

    /// The text of a message that has no values, if there is such a message.
    pub fn plain(&self, key: &str) -> Option<&'static str> {
        match &self.pattern(key)?.elements[..] {
            [PatternElement::TextElement { value }] => Some(value),
            [PatternElement::Placeable { expression: Expression::Inline(reference) }] => {
                self.plain(&key_of(reference)?)
            }
            _ => None,
        }
    }

    /// Whether there is a message with this key.
    pub fn has(&self, key: &str) -> bool {
        self.pattern(key).is_some()
    }

    /// "a, b and c".
    pub(crate) fn list(&self, value: impl Into<Value>) -> String {
        self.joined("list-and", &value.into())
    }

    fn pattern(&self, key: &str) -> Option<&Pattern<&'static str>> {
        let key = key.split_once('.').map_or([key, ""], <[&str; 2]>::from);
        let position = self.patterns.binary_search_by_key(&key, |&(own, _)| own).ok()?;
        Some(&self.patterns[position].1)
    }

    fn write(&self, pattern: &Pattern<&str>, values: &Values, text: &mut String) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => text.push_str(value),
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.append(&self.spell(inline, values), text);
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    let name = if value_of(selector, values).count == 1 { "one" } else { "other" };
                    let chosen =
                        variants.iter().find(|it| it.key == VariantKey::Identifier { name });
                    self.write(&chosen.unwrap_or(&variants[0]).value, values, text);
                }
            }
        }
    }

    fn spell(&self, inline: &InlineExpression<&str>, values: &Values) -> String {
        if let InlineExpression::FunctionReference { id, arguments } = inline {
            let value = value_of(&arguments.positional[0], values);
            return match id.name {
                "OR" => self.joined("list-or", value),
                _ => capital(&self.joined("list-and", value)),
            };
        }
        match key_of(inline) {
            Some(key) => self.say(&key, values),
            None => self.joined("list-and", value_of(inline, values)),
        }
    }

    fn joined(&self, key: &str, value: &Value) -> String {
        match value.items.split_last() {
            None => String::new(),
            Some((only, [])) => only.clone(),
            Some((last, first)) => say!(self, key, first = first.join(", "), last = last.as_str()),
        }
    }

    /// Adds a value. Its article merges with a preposition before it, as "in" and "la" do in Italian.
    fn append(&self, value: &str, text: &mut String) {
        let start = text.trim_end().rfind([' ', '(', '\n']).map_or(0, |gap| gap + 1);
        for &[preposition, article, merged] in &self.contractions {
            let is_whole = |rest: &&str| {
                !rest.starts_with(|it: char| it.is_ascii_alphanumeric())
                    || article.ends_with(['’', '\''])
            };
            let Some(rest) = value.strip_prefix(article).filter(is_whole) else { continue };
            let merged = match text[start..].strip_suffix(' ') {
                Some(word) if word == preposition => merged.into(),
                Some(word) if word == capital(preposition) => capital(merged),
                _ => continue,
            };
            return text.replace_range(start.., &(merged + rest));
        }
        text.push_str(value);
    }
}

impl fmt::Debug for Messages {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Messages")
    }
}

fn key_of(reference: &InlineExpression<&str>) -> Option<String> {
    let InlineExpression::MessageReference { id, attribute } = reference else { return None };
    Some(attribute.as_ref().map_or(id.name.into(), |own| format!("{}.{}", id.name, own.name)))
}

fn value_of<'a>(variable: &InlineExpression<&str>, values: &'a Values) -> &'a Value {
    let is_it =
        |name| matches!(variable, InlineExpression::VariableReference { id } if id.name == name);
    &values.iter().find(|&&(name, _)| is_it(name)).expect("a message gets all its values").1
}

/// As the start of a sentence. A cell's name, such as `r1c1`, stays as it is.
fn capital(text: &str) -> String {
    let mut letters = text.chars();
    match (letters.next(), letters.as_str()) {
        // These languages need no more than Latin-1, and Unicode's table is large.
        (Some(first @ ('a'..='z' | 'à'..='þ')), rest)
            if !rest.starts_with(|it: char| it.is_ascii_digit()) =>
        {
            format!("{}{rest}", char::from(first as u8 - (b'a' - b'A')))
        }
        _ => text.into(),
    }
}
