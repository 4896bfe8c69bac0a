//! What the keys of an f-puzzles object mean.

use super::*;

#[test]
fn a_number_or_a_switch_inside_a_line_is_obeyed_or_refused() {
    let lines = json!([["R1C1", "R1C2", "R1C3"]]);
    let with = |key: &str, inner: &str, value: Value| {
        object(json!({key: [{"lines": lines, inner: value}]}), json!({}))
    };
    for (key, rule) in [("lockout", "lockout 1 "), ("modularline", "modular 2 ")] {
        let value = rule.split(' ').nth(1).into();
        assert!(sorted_rules(&read(&with(key, "value", value)).grid)[0].starts_with(rule));
    }
    assert!(refusal(&with("thermometer", "slow", true.into())).contains("slow"));
}

#[test]
fn rules_that_ninefold_lacks_are_refused_by_name() {
    let pair = ["R1C1", "R1C2"];
    for (key, value) in [
        ("fogofwar", json!(pair)),
        ("boxindexer", json!([{"cells": pair}])),
        ("negative", json!(["foo"])),
        ("sandwichsum", json!([{"cell": "R0C0", "value": "5"}])),
        ("quadruple", json!([{"cells": pair, "values": [5]}])),
        ("clone", json!([{"cells": pair, "cloneCells": ["R3C3"]}])),
        ("killercage", json!([{"cells": pair, "value": "<5"}])),
        ("odd", json!([{"cell": "R5C1"}])),
    ] {
        assert!(refusal(&object(json!({key: value}), json!({}))).contains(key), "{key}");
    }
    assert!(refusal(&object(json!({}), json!({"region": null}))).contains("region"));
}

#[test]
fn what_may_carry_a_rule_gives_a_warning() {
    let warning = |keys, first| {
        let Import { unread, warning, .. } = read(&object(keys, first));
        unread.concat() + warning.unwrap_or_default()
    };
    let harmless =
        json!({"clone": [], "disjointgroups": false, "ruleset": "Normal sudoku rules apply."});
    assert_eq!(warning(harmless, json!({"givenPencilMarks": null, "centerPencilMarks": [1]})), "");
    assert!(warning(json!({"ruleset": "The corners are odd."}), json!({})).contains("rule text"));
    assert!(warning(json!({"line": [{"lines": [["R1C1", "R1C2"]]}]}), json!({})).contains("line"));
    assert!(warning(json!({"circle": [{"cells": ["R1C1"]}]}), json!({})).contains("circle"));
    for metadata in [json!({"rules": ["Anti-knight."]}), json!({"antiknight": true})] {
        let keys = json!({"ruleset": "Normal sudoku rules apply.", "metadata": metadata});
        assert_ne!(warning(keys, json!({})), "");
    }
    assert!(warning(json!({}), json!({"c": "#FF0000"})).contains("colours"));
    assert!(warning(json!({}), json!({"value": 3})).contains("given"));
}

#[test]
fn keys_mean_what_the_format_says() {
    let keys = json!({
        "size": "4",
        "nonconsecutive": true,
        "negative": ["ratio"],
        "diagonal-": true,
        "killercage": [{"cells": ["R1C1", "R1C2"], "value": 5}, {"cells": ["R2C1"], "value": ""}],
        "arrow": [{"cells": ["R3C1"], "lines": [["R3C1", "R3C2"], ["R3C1", "R4C1", "R4C2"]]}],
        "littlekillersum": [{"cell": "R0C3", "direction": "DL", "value": "5"}],
    });
    let grid = read(&object(keys, json!({"value": "2", "given": true}))).grid;
    assert_eq!(grid.to_string(), "2...............");
    assert_eq!(
        sorted_rules(&grid).join("; "),
        "all-black; all-white; arrow r3c1 r3c2; arrow r3c1 r4c1 r4c2; cage 5 r1c1 r1c2; cage r2c1; \
         diagonal-down; sum 5 r1c2 r2c1"
    );
    assert_eq!(read(&object(json!({}), json!({"value": 2}))).grid.clue_count(), 0);
}

#[test]
fn setters_keys_mean_what_the_format_says() {
    let line = json!([{"lines": [["R1C1", "R2C1", "R3C1"]]}]);
    let keys = json!({
        "metadata": {"title": "Small"},
        "whispers": line,
        "lockout": line,
        "xsum": [{"cell": "R5C2", "value": "6"}],
        "minimum": [{"cell": "R1C1"}, {"cell": "R1C2"}],
        "ratio": [{"cells": ["R4C1", "R4C2"], "value": "3"}],
        "negative": ["ratio"],
        "arrow": [{"cells": ["R3C2", "R3C3"], "lines": [["R3C3", "R3C4", "R2C4", "R2C3", "R2C2"]]}],
    });
    let Import { grid, extras, unread, .. } = read(&object(keys, json!({"parity": "odd"})));
    assert_eq!((&*extras.title, unread), ("Small", vec![]));
    assert_eq!(
        sorted_rules(&grid).join("; "),
        "all-black 3; arrow 2 r3c2 r3c3 r3c4 r2c4 r2c3 r2c2; black 3 r4c1 r4c2; less r1c1 r2c1; \
         less r1c2 r1c3; less r1c2 r2c2; lockout 2 r1c1 r2c1 r3c1; whisper 2 r1c1 r2c1 r3c1; x-sum 6 r4c2-r1c2"
    );
    let unfinished =
        json!({"xv": [{"cells": ["R1C1", "R1C2"]}], "littlekillersum": [{"value": "0"}]});
    assert_eq!(read(&object(unfinished, json!({}))).unread.len(), 2);
}

#[test]
fn a_closed_region_sum_line_is_a_loop() {
    let keys = json!({"regionsumline": [{"lines": [["R1C2", "R1C3", "R2C3", "R2C2", "R1C2"]]}]});
    assert_eq!(
        sorted_rules(&read(&object(keys, json!({}))).grid),
        ["region-sum r1c3 r2c3 r2c2 r1c2"]
    );
}

#[test]
fn a_drawing_is_excused_only_by_the_rule_that_it_names() {
    for (maker, is_read) in [("Double Arrow", true), ("Fortress", false)] {
        let keys = json!({
            "doublearrow": [{"lines": [["R1C1", "R1C2", "R1C3"]]}],
            "circle": [{"cells": ["R1C1"], "fromConstraint": maker}],
        });
        assert_eq!(read(&object(keys, json!({}))).unread.is_empty(), is_read, "{maker}");
    }
}
