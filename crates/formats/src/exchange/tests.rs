use serde_json::{Value, json};

use engine::internal::{Key, Random};
use engine::{Geometry, Grid, Level, Puzzle, Request, Variant};

use super::{Import, import, is_fpuzzles, is_known};
use crate::value::Extras;

/// Printed by Solo.
const SOLO: [(&str, Variant); 8] = [
    ("2x3:a5_4b6_6e1_4a2d2a5_1e4_4b3_2a", Variant::Classic),
    ("3x2:2_4_3k4b1_1b6k3_2_6", Variant::Classic),
    ("3x3x:f4b1b2_3a9e7b3a6a6d8_3_7b8c5b7_9_5d6a8a7b2e9a6_1b4b2f", Variant::X),
    ("6j:1a3c3e6b3d4b3e2c5a6,_c_aa_ba_a__b___hbaaaa_aabbb", Variant::Jigsaw),
    ("5jx:b1_3f2_1a4_5f3_4b,aca___baaaadbc_ac", Variant::Custom),
    ("2x2k:p,aa______bba_a_a_,5a5a6_6_7_3e8b", Variant::Killer),
    (
        "6jk:zj,_ac_c_b_acaaebbd_a__babb_,___a___a__aa__________acacaa_a___a___aa_a_,\
         6_12_7_6a11c4b10a5a6b8_7_7_7_6_5f6a13b",
        Variant::Custom,
    ),
    (
        "3x3xk:zzzc,aa_ab__aa____aa______a______________________a__a____ab__a_aaa__aabaaa__aaa_a_ab\
         ___aaa___a_a___a_aaba_,6a4a12_14a14a17a9_8b12a7_12_8b17a3d6_17_11_10_12a16_9_14d13_4c17_11_\
         13_3c5_19d9a9b12b15_5_22c10f",
        Variant::Custom,
    ),
];

const EVERY_RULE: &str = "cage 7 r1c3 r1c4; cage r9c1 r9c2; sum 9 r1c2 r2c1; sum 12 r5c5 r7c1 r5c5; \
    arrow r3c1 r3c2 r3c3; thermo r4c1 r4c2; renban r6c1 r6c2; whisper r7c7 r7c8 r8c8 r7c7; \
    odd r2c2 r2c3; even r2c4; marks 269 r2c5; less r5c2 r4c2; white r8c1 r8c2; black r1c1 r9c9; \
    x r8c3 r8c4; v r8c5 r8c6; all-white; all-black; all-xv; anti-knight; anti-king; diagonal-up; \
    region-sum r1c2-r1c5; palindrome r2c1-r2c5; zipper r3c1-r3c5; between r4c1-r4c4; \
    lockout r5c1-r5c4; lockout 3 r5c6-r5c9; double-arrow r6c1-r6c4; entropic r7c1-r7c4; \
    modular r8c1-r8c4; modular 2 r8c6-r8c9; quad 1225 r1c8 r1c9 r2c8 r2c9; quad 7 r1c1 r9c9; \
    clone r3c7 r3c8 r5c7 r5c8; sandwich 0 r1c1-r1c9; x-sum 12 r1c9-r1c1; skyscraper 3 r1c2-r9c2; \
    numbered-room 5 r9c2-r1c2; index-row r9c9; index-column r9c8 r9c9; arrow 2 r7c6-r7c9; \
    white 3 r9c1 r9c2; black 3 r9c4 r9c5; whisper 4 r4c6-r4c9; all-white 2; disjoint";

fn read(text: &str) -> Import {
    assert!(is_known(text), "{text}");
    import(text).unwrap_or_else(|cause| panic!("{text}: {cause}"))
}

fn refusal(text: &str) -> String {
    assert!(is_known(text), "{text}");
    import(text).expect_err(text)
}

fn easy(variant: Variant, size: usize) -> Puzzle {
    let request = Request::new("exchange").variant(variant).size(size).level(Level::Easy);
    request.generator().unwrap().puzzle(0).unwrap()
}

fn json(clues: &Grid, solution: Option<&Grid>) -> Result<String, String> {
    super::json(clues, solution, None)
}

fn link(clues: &Grid, solution: Option<&Grid>) -> Result<String, String> {
    super::link(clues, solution, None)
}

fn every_rule() -> Grid {
    Grid::empty(&Geometry::default().with_constraints(Variant::Custom, EVERY_RULE).unwrap())
}

fn sorted_rules(grid: &Grid) -> Vec<String> {
    let mut rules: Vec<String> =
        grid.geometry().constraints().split("; ").map(Into::into).collect();
    rules.sort();
    rules
}

/// An empty 4x4 with these keys, and this first cell.
fn object(mut keys: Value, first: Value) -> String {
    keys["grid"] = json!(vec![vec![json!({}); 4]; 4]);
    keys["grid"][0][0] = first;
    assert!(is_fpuzzles(&keys));
    keys.to_string()
}

#[test]
fn every_variant_comes_back_the_same_with_no_warning() {
    let variants = Variant::ALL.iter().filter(|&&it| !it.is_overlapping() && it != Variant::Custom);
    let size = |variant| if variant == Variant::Windoku { 9 } else { 6 };
    let others = [easy(Variant::Classic, 12), easy(Variant::Jigsaw, 7), easy(Variant::Killer, 4)];
    for puzzle in variants.map(|&variant| easy(variant, size(variant))).chain(others) {
        let (clues, solution) = (puzzle.clues(), Some(puzzle.solution()));
        for text in [json(clues, solution), link(clues, solution)] {
            let Import { grid, extras, unread, warning } = read(&text.unwrap());
            assert_eq!((&grid, extras, unread, warning), (clues, Default::default(), vec![], None));
        }
    }
}

#[test]
fn every_rule_and_shape_of_board_comes_back() {
    let Import { grid, extras, unread, .. } = read(&link(&every_rule(), None).unwrap());
    assert_eq!((extras, unread), Default::default());
    assert_eq!(sorted_rules(&grid), sorted_rules(&every_rule()));
    assert!(
        engine::internal::kinds::ALL
            .iter()
            .all(|kind| { kind.name == "diagonal-down" || EVERY_RULE.contains(kind.name) })
    );
    for (high, wide) in [(3, 2), (4, 2), (4, 3), (4, 4), (5, 5)] {
        let empty = Grid::empty(&Geometry::with_boxes(high, wide, Variant::X).unwrap());
        assert_eq!(read(&link(&empty, None).unwrap()).grid, empty);
    }
    let samurai = Grid::empty(&Geometry::new(9, Variant::Samurai).unwrap());
    assert!(link(&samurai, None).unwrap_err().contains("samurai"));
}

#[test]
fn links_are_read_however_they_were_passed_on() {
    let whole = link(&every_rule(), None).unwrap();
    let (expected, payload) = (read(&whole).grid, whole.split_once("fpuzzles").unwrap().1);
    assert!(payload.contains('+') && payload.contains('/') && payload.len().is_multiple_of(4));
    let escaped = payload.replace('+', "%2B").replace('/', "%2f").replace('=', "%3D");
    let payloads = [
        escaped.replace('%', "%25"),
        escaped,
        payload.replace('+', " "),
        payload.replace('+', "%20"),
        payload.replace('=', ""),
    ];
    for (before, after) in [
        ("https://f-puzzles.com/?load=", "&solve=1"),
        ("www.f-puzzles.com?load=", "#top"),
        ("HTTP://SudokuPad.app/fpuz", "?setting-nogrid=1"),
        ("https://app.crackingthecryptic.com/sudoku/fpuzzles", ""),
        ("beta.sudokupad.app/?a=b&puzzleid=fpuzzles", "&c=d"),
        ("fpuzzles", ""),
    ] {
        for payload in &payloads {
            assert_eq!(read(&format!("{before}{payload}{after}")).grid, expected);
        }
    }
    assert!(refusal(&whole[..whole.len() / 2]).contains("cut short"));
}

#[test]
fn links_that_hold_no_readable_puzzle_say_why() {
    for stored in ["https://f-puzzles.com/?id=abc", "sudokupad.app/ctc12", "sudokupad.app/a/b-c"] {
        assert!(refusal(stored).contains("network"));
    }
    for prefix in ["scl", "ctc", "scf"] {
        let cause = refusal(&format!("https://sudokupad.app/{prefix}{}", "N4Ig".repeat(20)));
        assert!(cause.contains(&format!("own {prefix} format")));
    }
    assert!(refusal("3x3k#12345").contains("seed"));
    assert!(refusal("sudokuwiki.org/kenken6x6.aspx?bd=123").contains("kenken"));
    assert!(refusal("sudokuwiki.org/jigsaw.aspx?shape=3&bd=123").contains("regions"));
}

#[test]
fn ordinary_text_is_left_alone() {
    let digits = "0".repeat(81);
    for text in [
        &format!("https://sudokuexchange.com/play/?s={digits}"),
        &format!("https://www.sudokuwiki.org/sudoku.htm?bd={digits}"),
        &format!("9x9:{digits}"),
        "4x4:1004000020030302",
        "https://sudokupad.app/",
        "https://notsudokupad.app/abc",
        "fpuzzles",
        "12:30",
        r#"{"grid":[[1,0],[0,1]]}"#,
    ] {
        assert!(!is_known(text), "{text}");
    }
}

#[test]
fn a_bomb_is_refused() {
    // Each code names the phrase that is being defined, so the text would have five billion units.
    let mut bits = vec![0; 10];
    for code in 4..100_000_u32 {
        bits.extend((0..=code.ilog2()).map(|place| (code >> place & 1) as usize));
    }
    let alphabet = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let letter = |six: &[usize]| char::from(alphabet[six.iter().fold(0, |all, bit| all * 2 + bit)]);
    let payload: String = bits.chunks(6).map(letter).collect();
    assert!(refusal(&format!("f-puzzles.com/?load={payload}")).contains("unpacks to more than"));

    let arrows = json!([{"cells": vec!["R1C1"; 5000], "lines": vec![["R1C2"]; 5000]}]);
    assert!(refusal(&object(json!({"arrow": arrows}), json!({}))).contains("at most 3 digits"));
}

#[test]
fn a_rule_that_was_removed_does_not_come_back_from_the_rule_text() {
    let grid =
        |rules| Grid::empty(&Geometry::default().with_constraints(Variant::Custom, rules).unwrap());
    let exported = |grid: &Grid, text: &str| {
        super::json(grid, None, Some(&Extras::new(["", "", text, ""]))).unwrap()
    };
    let first = read(&exported(&grid("all-white 3; sum 9 r1c1 r5c7"), "Good luck."));
    let edited = grid("all-white 2");
    assert_eq!(
        sorted_rules(&read(&exported(&edited, &first.extras.ruleset)).grid),
        ["all-white 2"]
    );
}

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

/// A 4x4 with boxes, a clue, a player's entry and these constraints.
fn sudokumaker(constraints: Value) -> String {
    let boxes = json!({"type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]});
    let constraints = [&[boxes][..], constraints.as_array().unwrap()].concat();
    let cells = json!([{"given": true, "value": 2}, {"value": 3}]);
    let whole =
        json!({"puzzle": {"name": "Mine", "size": 4, "cells": cells, "constraints": constraints}});
    let payload = lz_str::compress_to_encoded_uri_component(whole.to_string().as_str());
    format!("https://sudokumaker.app/?puzzle={}", payload.replace('+', "%2B"))
}

#[test]
fn sudokumakers_constraints_mean_what_it_says() {
    for (constraint, rules) in [
        (json!({"type": 13, "disabled": true}), ""),
        (json!({"type": 14}), "disjoint"),
        (json!({"type": 102, "cells": [0]}), "less r1c2 r1c1; less r2c1 r1c1"),
        (
            json!({"type": 200, "clues": [{"value": 2, "edge": 9}, {"value": 1, "edge": 7}], "negative": [1]}),
            "white 2 r2c1 r2c2; white r1c4 r2c4; all-white",
        ),
        (
            json!({"type": 202, "clues": [{"value": 5, "edge": 1}], "negative": [5, 10]}),
            "v r1c1 r1c2; all-xv",
        ),
        (json!({"type": 301, "cages": [{"value": 0, "cells": [1, 6]}]}), "cage r1c2 r2c3"),
        (json!({"type": 302, "groups": [[0, 6, 9]]}), "clone r1c1 r2c3; clone r1c1 r3c2"),
        (
            json!({"type": 303, "clues": [{"corner": 7, "digits": [4, 1]}]}),
            "quad 14 r1c2 r1c3 r2c2 r2c3",
        ),
        (json!({"type": 404, "lines": [[1, 2, 6, 5, 1]]}), "region-sum r1c3 r2c3 r2c2 r1c2"),
        (json!({"type": 406, "lines": [[0, 1]], "groups": [20, 10]}), "modular 2 r1c1 r1c2"),
        (json!({"type": 406, "lines": [[0, 1]], "groups": [16, 6, 8]}), "entropic r1c1 r1c2"),
        (
            json!({"type": 408, "bulbsWithArrows": [{"bulbCells": [4], "arrows": [[4, 5, 6]]}]}),
            "arrow r2c1 r2c2 r2c3",
        ),
        (
            json!({"type": 500, "clues": [{"value": 5, "outerCell": 3, "diagonal": 1}]}),
            "sum 5 r1c2 r2c1",
        ),
        (
            json!({"type": 504, "clues": [{"value": 3, "outerCell": 17}, {"outerCell": 1}]}),
            "numbered-room 3 r2c4-r2c1",
        ),
        (json!({"type": 600, "cells": [5]}), "index-row r2c2"),
    ] {
        let Import { grid, extras, unread, .. } = read(&sudokumaker(json!([constraint])));
        assert_eq!(grid.geometry().constraints(), rules);
        assert_eq!(
            (&*grid.to_string(), &*extras.title, unread),
            ("2...............", "Mine", vec![])
        );
    }
    for drawn in [json!({"type": 2000}), json!({"type": 13, "solverIgnored": true})] {
        assert_eq!(read(&sudokumaker(json!([drawn]))).unread, ["drawings"]);
    }
}

#[test]
fn what_ninefold_lacks_of_sudokumakers_is_refused_by_name() {
    let black_dot = json!({"type": 201, "clues": [{"value": 2, "edge": 1}]});
    for (constraints, name) in [
        (json!([{"type": 300, "slow": true}]), "slow thermometers"),
        (json!([{"type": 4000}]), "fog"),
        (json!([{"type": 777}]), "type 777"),
        (json!([{"type": 202, "negative": [5]}]), "both X and V"),
        (json!([{"type": 406, "groups": [18, 12]}]), "neither thirds"),
        (json!([{"type": 15}, black_dot]), "other colour"),
        (json!([{"type": 200, "clues": [{"edge": 8}]}]), "edge 8"),
        (json!([{"type": 100, "cells": [16]}]), "not a cell"),
    ] {
        assert!(refusal(&sudokumaker(constraints)).contains(name), "{name}");
    }
}

#[test]
fn solo_ids_have_one_solution() {
    for (id, variant) in SOLO {
        let grid = read(id).grid;
        assert_eq!(grid.geometry().variant(), variant, "{id}");
        assert!(Puzzle::new(grid).is_ok(), "{id}");
    }
}

/// A killer as JSudoku, SumoCue and SudokuWiki write it.
fn spellings(killer: &Grid) -> [String; 4] {
    let cages = killer.geometry().rule_list();
    let cage = |cell: usize| cages.iter().find(|cage| cage.cells.contains(&(cell as u8))).unwrap();
    let first = |cell: usize| usize::from(cage(cell).cells[0]);
    let mut colours = [0; 81];
    for cage in cages {
        let touches = |cell: usize| {
            let distance =
                |other: usize| (cell / 9).abs_diff(other / 9) + (cell % 9).abs_diff(other % 9);
            cage.cells.iter().any(|&other| distance(other.into()) == 1)
        };
        let is_free =
            |colour: &usize| !(0..81).any(|cell| touches(cell) && colours[cell] == *colour);
        let colour = (1..).find(is_free).unwrap();
        for &cell in &cage.cells {
            colours[usize::from(cell)] = colour;
        }
    }
    let total = |cell: usize| cage(cell).number.unwrap() as usize;
    let sum = |cell: usize| if first(cell) == cell { total(cell) } else { 0 };
    let each = |spell: &dyn Fn(usize) -> String| (0..81).map(spell).collect::<String>();
    let base_36 = |number: usize| {
        let digit = |place| char::from_digit((number / 36_usize.pow(place) % 36) as u32, 36);
        (0..4).rev().filter_map(digit).collect()
    };
    let sumocue = |cell| match sum(cell) {
        0 => format!("+{}", first(cell)),
        sum => format!("={sum}"),
    };
    let page = "https://www.sudokuwiki.org/killersudoku.aspx?bd=";
    [
        format!("3x3::k:{}", each(&|cell| format!("{}:", total(cell) * 256 + first(cell)))),
        format!("SumoCueV1{}", each(&sumocue)),
        format!(
            "{page}{},{}",
            each(&|cell| colours[cell].to_string()),
            each(&|cell| format!("{:02}", sum(cell)))
        ),
        format!(
            "{page}L9B{}",
            each(&|cell| base_36((colours[cell] - 1) * 65536 + sum(cell) * 1024 + 529))
        ),
    ]
}

#[test]
fn one_line_killers_are_read() {
    let killer = easy(Variant::Killer, 9);
    let spellings = spellings(killer.clues());
    for text in &spellings {
        let grid = read(text).grid;
        assert_eq!(grid.geometry().variant(), Variant::Killer);
        assert_eq!(sorted_rules(&grid), sorted_rules(killer.clues()));
        assert!(import(&text[..text.len() - 8]).is_err());
    }
    for text in [spellings[0].replace("::", ":d:"), spellings[1].replace("V1", "V1D")] {
        assert!(read(&text).grid.geometry().constraints().ends_with("diagonal-up; diagonal-down"));
    }
}

#[test]
fn pages_and_regions_decide_the_variant() {
    for (page, variant) in [("SudokuX.aspx", Variant::X), ("Windoku.aspx", Variant::Windoku)] {
        let puzzle = easy(variant, 9);
        let digits = puzzle.to_string().replace('.', "0");
        assert_eq!(&read(&format!("www.sudokuwiki.org/{page}?bd={digits}")).grid, puzzle.clues());
    }
    let jigsaw = easy(Variant::Jigsaw, 9);
    let (clues, regions) = (jigsaw.clues(), jigsaw.clues().geometry().regions());
    let cells = clues.digits().iter().zip(regions.bytes());
    let sumocue: String =
        cells.map(|(digit, region)| format!("={digit}J{}", region - b'1')).collect();
    assert_eq!(&read(&format!("SumoCueV1{sumocue}")).grid, clues);
    assert_eq!(
        &read(&format!("sudokuwiki.org/jigsaw.aspx?bd={clues}&jigmap={regions}")).grid,
        clues
    );
}

fn damaged(text: &str, random: &mut Random) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    for _ in 0..=random.below(3) {
        let (at, from) = (random.below(letters.len()), random.below(letters.len()));
        match random.below(4) {
            0 => drop(letters.remove(at)),
            1 => letters.insert(at, letters[from]),
            2 => letters[at] = letters[from],
            _ => letters[at] = random.pick("0159zé%#:,=+".chars()),
        }
    }
    letters.into_iter().collect()
}

#[test]
fn damage_gives_a_grid_that_can_be_written_or_a_cause() {
    let mut random = Key::of("damage").stream(0);
    let mut texts = vec![json(&every_rule(), None).unwrap(), link(&every_rule(), None).unwrap()];
    texts.extend(spellings(easy(Variant::Killer, 9).clues()));
    texts.extend(SOLO.map(|(id, _)| id.into()));
    for text in &texts {
        for _ in 0..300 {
            match import(&damaged(text, &mut random)) {
                Ok(Import { grid, .. }) => {
                    let again = read(&json(&grid, None).unwrap()).grid;
                    assert_eq!(again.digits(), grid.digits());
                }
                Err(cause) => assert!(!cause.is_empty() && cause.len() < 500, "{cause}"),
            }
        }
    }
}
