//! What the tests of each format share.

mod damage;
mod fpuzzles;
mod links;
mod one_line;
mod round_trips;
mod sudokumaker;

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
