//! Every translation is held against the English.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

use super::{Language, Messages, Value};
use crate::rules::kinds;
use crate::say;

/// The values that a message prints, with "or" lists set apart, and those that it selects by.
#[derive(Default)]
struct Uses {
    printed: BTreeSet<(&'static str, bool)>,
    selectors: BTreeSet<&'static str>,
}

fn name(variable: &InlineExpression<&'static str>) -> &'static str {
    let InlineExpression::VariableReference { id } = variable else { panic!("{variable:?}") };
    id.name
}

fn uses(pattern: &Pattern<&'static str>, mut found: Uses) -> Uses {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        match expression {
            Expression::Select { selector, variants } => {
                found.selectors.insert(name(selector));
                found = variants.iter().fold(found, |found, it| uses(&it.value, found));
            }
            Expression::Inline(InlineExpression::FunctionReference { id, arguments }) => {
                assert!(["OR", "CAP"].contains(&id.name));
                found.printed.insert((name(&arguments.positional[0]), id.name == "OR"));
            }
            Expression::Inline(InlineExpression::MessageReference { .. }) => {}
            Expression::Inline(variable) => _ = found.printed.insert((name(variable), false)),
        }
    }
    found
}

#[test]
fn every_language_has_every_message_with_the_values_of_the_english() {
    for (&language, file) in Language::ALL.iter().flat_map(|it| [(it, 0), (it, 1)]) {
        let [own, english] =
            [language, Language::English].map(|it| [it.steps(), it.lessons()][file]);
        for (key, pattern) in &english.patterns {
            let found = own.patterns.iter().find(|(own, _)| own == key);
            let own =
                uses(&found.unwrap_or_else(|| panic!("{language}: {key:?}")).1, Uses::default());
            let Uses { printed, selectors } = uses(pattern, Uses::default());
            assert_eq!(own.printed, printed, "{language}: {key:?}");
            let is_given =
                |name: &&str| selectors.contains(name) || printed.iter().any(|it| it.0 == *name);
            assert!(own.selectors.iter().all(is_given), "{language}: {key:?}");
        }
    }
}

#[test]
fn every_kind_of_rule_is_translated() {
    for (language, kind) in
        Language::ALL[1..].iter().flat_map(|it| kinds::ALL.iter().map(move |kind| (it, kind)))
    {
        let has = |key: &str| language.steps().has(&key.replace('*', kind.name));
        assert!(has("noun-*") && has("rule-*"), "{language}: {kind:?}");
        assert_eq!(has("rule-*-numbered"), !kind.numbered.is_empty(), "{language}: {kind:?}");
    }
}

#[test]
fn lists_plurals_capitals_and_contractions_follow_the_file() {
    let file = "
list-and = { $first } e { $last }
list-or = { $first } o { $last }
contractions = in la = nella; in l’ = nell’
look = In { $place }, { OR($cells) } in { $place }.
count = { $cells ->
    [one] { CAP($cells) } è
   *[other] { CAP($cells) } sono
}
";
    let messages = Messages::parse(file).unwrap();
    let look = |place: &str| say!(messages, "look", place = place, cells = Value::list(1..=3));
    assert_eq!(look("la riga"), "Nella riga, 1, 2 o 3 nella riga.");
    assert_eq!(look("l’area"), "Nell’area, 1, 2 o 3 nell’area.");
    assert_eq!(look("lato"), "In lato, 1, 2 o 3 in lato.");
    assert_eq!(say!(messages, "count", cells = "été"), "Été è");
    assert_eq!(say!(messages, "count", cells = Value::list(["r1c1", "r2c2"])), "r1c1 e r2c2 sono");
    assert!(Messages::parse("no message").is_none());
}
