//! The languages that have been loaded. Only English is built in.

use std::cell::RefCell;

use ninefold::{Language, Logic, Messages};
use ninefold_js::Result;
use wasm_bindgen::prelude::*;

thread_local! {
    static LOADED: RefCell<Vec<(Language, &'static Messages)>> = const { RefCell::new(Vec::new()) };
}

fn loaded(language: Language) -> Option<&'static Messages> {
    LOADED.with_borrow(|all| all.iter().find(|it| it.0 == language).map(|it| it.1))
}

/// Whether the language still has to be loaded.
#[wasm_bindgen]
pub fn lacks_language(code: &str) -> Result<bool> {
    let language = code.parse()?;
    Ok(language != Language::English && loaded(language).is_none())
}

#[wasm_bindgen]
pub fn add_language(code: &str, file: String) -> Result<()> {
    let messages =
        Messages::parse(file.leak()).ok_or_else(|| JsError::new("a language's file is damaged"))?;
    let entry = (code.parse()?, &*Box::leak(Box::new(messages)));
    LOADED.with_borrow_mut(|all| all.push(entry));
    Ok(())
}

pub fn logic(code: &str) -> Result<Logic> {
    if lacks_language(code)? {
        return Err(JsError::new(&format!(
            "the language is not loaded: first await loadLanguage(\"{code}\")"
        )));
    }
    Ok(loaded(code.parse()?).map_or(Logic::new(), |messages| Logic::new().with_messages(messages)))
}
