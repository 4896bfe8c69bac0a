//! Rules as text, and each filter against brute force.

use super::*;
use crate::cells::Options;
use crate::grid::{Geometry, Variant};
use crate::random::{Key, Random};
use crate::testing::solution;

fn geometry(size: usize, text: &str) -> Result<Geometry, String> {
    let base = Geometry::new(size, Variant::Classic).unwrap();
    base.with_constraints(Variant::Custom, text).map_err(|error| error.to_string())
}

#[test]
fn text_as_people_type_it_reads_as_the_clean_text() {
    let clean = "cage 17 r1c1 r1c2; marks 269 r9c9; anti-knight";
    for typed in [clean, " Cage 17  R1C1, R1C2 ;;\r\nMARKS 962 r09c9\nanti-knight;"] {
        assert_eq!(geometry(9, typed).unwrap().constraints(), clean);
    }
    assert_eq!(geometry(16, "marks 1aG r16c16").unwrap().constraints(), "marks 1AG r16c16");
    for (typed, clean) in [
        ("thermo r3c3-r1c1 r1c2", "thermo r3c3 r2c2 r1c1 r1c2"),
        ("renban R1C1–r1c2-r3c2", "renban r1c1 r1c2 r2c2 r3c2"),
        ("whisper 5 r2c1-r1c2; white 1 r5c5-r5c6", "whisper r2c1 r1c2; white r5c5 r5c6"),
        ("quad 5212 r1c1-r1c2 r2c1-r2c2", "quad 1225 r1c1 r1c2 r2c1 r2c2"),
        ("x-sum 12 r9c2-r5c2 r4c2-r1c2", "x-sum 12 r9c2-r1c2"),
    ] {
        assert_eq!(geometry(9, typed).unwrap().constraints(), clean);
    }
    assert_eq!(geometry(9, " ; "), Ok(Geometry::default()));
}

#[test]
fn a_broken_rule_is_named_with_its_fault() {
    for (rule, fault) in [
        ("cage 46 r1c1 r1c2", "no 2 different digits make 46"),
        ("cage 2 r1c1 r5c5", "no 2 different digits make 2"),
        ("cage 3 r1c1 r0c2", "r0c2 is off the 9x9 board"),
        ("cage 3 r1c1 r1c10", "off the 9x9 board"),
        ("cage 3 r1c1 r1c1", "r1c1 comes twice"),
        ("cage -3 r1c1", "not a number"),
        ("cage 3 r1c1 4", "not a cell"),
        ("cage 3", "at least 1 cell"),
        ("cagee 3 r1c1", "no rule has that name"),
        ("white r1c1", "takes 2 cells, not 1"),
        ("thermo 3 r1c1 r1c2", "takes no number"),
        ("anti-king r1c1", "takes 0 cells"),
        ("sum r1c1", "needs a number"),
        ("sum 19 r1c1 r5c5", "no digits can make"),
        ("marks 1A r1c1", "'A' is not a digit"),
        ("arrow r1c1 r1c2 r1c1", "its circle"),
        ("whisper r1c1 r1c1", "twice running"),
        ("thermo r1c1-r2c3", "not along a row"),
        ("thermo r1c1-", "or a run such as"),
        ("whisper 0 r1c1 r1c2", "from 1 to 9"),
        ("arrow 4 r1c1-r1c9", "at most 3 digits"),
        ("arrow 2 r1c1 r1c2", "more cells"),
        ("sandwich 1 r1c1-r1c9", "no digits can keep it"),
        ("sandwich 36 r1c1-r1c9", "no digits can keep it"),
        ("skyscraper 0 r1c1-r1c9", "no digits can keep it"),
        ("x-sum 12 r1c1-r9c9", "whole row or column"),
        ("numbered-room 10 r1c1-r1c9", "from 1 to 9"),
        ("quad 123 r1c1 r1c2", "no digits can keep it"),
        ("quad 12345678 r1c1-r1c9", "at most 7 digits"),
        ("clone r1c1 r5c5 r9c9", "two equal halves"),
        ("entropic r1c1 r1c2 r1c1", "too soon"),
    ] {
        let error = geometry(9, &format!("odd r3c3; {rule}")).unwrap_err();
        assert!(
            error.contains(&rule[..rule.find('-').filter(|&at| at > 9).unwrap_or(rule.len())])
                && error.contains(fault),
            "{error}"
        );
    }
    assert!(geometry(9, &"odd r1c1;".repeat(1001)).unwrap_err().contains("more than 1000 rules"));
    assert!(
        geometry(9, &format!("anti-king{:40000}", "")).unwrap_err().contains("longer than 32 KiB")
    );
    let long = format!("sum 9999{}", " r1c1-r1c9".repeat(800));
    assert!(geometry(9, &long).unwrap_err().contains("with their runs written out"));
    let sandwiches = "sandwich 60 r1c1-r1c16;".repeat(200);
    assert!(geometry(16, &sandwiches).unwrap_err().contains("too many rules of its kind"));
}

#[test]
fn a_sum_may_cover_the_whole_grid() {
    for (size, total) in [(9, 405), (16, 2176)] {
        let rows = String::from_iter((1..=size).map(|row| format!(" r{row}c1-r{row}c{size}")));
        let status = |total: u32| {
            let geometry = geometry(size, &format!("sum {total}{rows}")).unwrap();
            crate::Search::new().run(crate::Grid::empty(&geometry)).status()
        };
        assert_eq!(
            [total, total + 1].map(status),
            [crate::Status::Multiple, crate::Status::NoSolution]
        );
    }
}

/// For each term, the digits that it has in some filling in which peers differ.
fn possible(sum: &Sum, marks: &Options, rules: &Rules) -> Vec<DigitSet> {
    let mut fillings: Vec<Vec<u8>> = vec![Vec::new()];
    for &(cell, _) in &sum.terms {
        let extend = |filling: &Vec<u8>| -> Vec<Vec<u8>> {
            let is_free = |&digit: &u8| {
                let mut earlier = sum.terms.iter().zip(filling);
                earlier.all(|(&(other, _), &held)| {
                    held != digit || !rules.peers[usize::from(cell)].contains(other)
                })
            };
            marks[cell]
                .iter()
                .filter(is_free)
                .map(|digit| [&filling[..], &[digit]].concat())
                .collect()
        };
        fillings = fillings.iter().flat_map(extend).collect();
    }
    let position = |cell: u8| sum.terms.iter().position(|term| term.0 == cell).unwrap();
    fillings.retain(|filling| sum.holds(|cell| filling[position(cell)]));
    (0..sum.terms.len()).map(|i| fillings.iter().map(|filling| filling[i]).collect()).collect()
}

fn random_sum(random: &mut Random) -> (Sum, Options) {
    let (mut cells, mut marks): (Vec<u8>, _) =
        ((0..[6, 14][random.below(2)]).collect(), Options::default());
    random.shuffle(&mut cells);
    cells.truncate(1 + random.below(5));
    let weights: &[i32] = [&[1][..], &[-1], &[1, -1], &[1, 2, -3]][random.below(4)];
    let terms: Vec<(u8, i32)> =
        cells.iter().map(|&cell| (cell, random.pick(weights.iter().copied()))).collect();
    for &cell in &cells {
        while !marks[cell].has_several() {
            marks[cell] = DigitSet(random.below(64) as u16);
        }
    }
    let total = terms.iter().map(|&(_, weight)| weight * (1 + random.below(6) as i32)).sum();
    let sum = Sum::new(terms, total, 0);
    let base = Geometry::new(6, Variant::Classic).unwrap();
    (if random.coin() { sum.in_parts(base.layout()) } else { sum }, marks)
}

#[test]
fn a_sum_never_removes_a_possible_digit_and_is_exact_on_three_cells() {
    let (geometry, mut random) = (geometry(6, "odd r6c6").unwrap(), Key::of("sums").stream(0));
    let rules = geometry.rules().unwrap();
    let mut narrowed_some = 0;
    for _ in 0..3000 {
        let (sum, marks) = random_sum(&mut random);
        let (expected, mut after) = (possible(&sum, &marks, rules), marks);
        let required = sum.narrow(&marks, rules, &mut |cell, kept| after[cell] = kept);
        let found: Vec<DigitSet> = sum
            .terms
            .iter()
            .map(|&(cell, _)| required.map_or(DigitSet::EMPTY, |_| after[cell]))
            .collect();
        assert!(expected.iter().zip(&found).all(|(&e, &f)| (e - f).is_empty()), "{sum:?}");
        assert!(sum.terms.len() > 3 || found == expected, "{sum:?}");
        for digit in required.unwrap_or_default().iter() {
            let mut without = marks;
            for cell in sum.cells.iter() {
                without[cell] -= DigitSet::of(digit);
            }
            assert!(possible(&sum, &without, rules)[0].is_empty(), "{sum:?}");
        }
        narrowed_some += usize::from(after != marks);
    }
    assert!(narrowed_some > 1000);
}

#[test]
fn a_relation_keeps_exactly_the_digits_that_have_a_partner() {
    let mut random = Key::of("relations").stream(0);
    let geometry =
        geometry(9, "less r1c1 r1c2; x r1c1 r1c2; x r1c1 r5c5; black r1c1 r1c2").unwrap();
    let tests: [fn(u8, u8) -> bool; 4] = [
        |a, b| a < b,
        |a, b| a + b == 10 && a != b,
        |a, b| a + b == 10,
        |a, b| a == 2 * b || b == 2 * a,
    ];
    for (relation, allows) in
        geometry.rules().unwrap().relations.iter().zip(tests).cycle().take(400)
    {
        let mut marks = Options::default();
        let [first, second] = [(); 2].map(|()| DigitSet(random.below(512) as u16));
        (marks[relation.cells[0]], marks[relation.cells[1]]) = (first, second);
        let expected: [DigitSet; 2] = [
            first.iter().filter(|&a| second.iter().any(|b| allows(a, b))).collect(),
            second.iter().filter(|&b| first.iter().any(|a| allows(a, b))).collect(),
        ];
        assert_eq!(relation.narrow(&marks), expected);
    }
}

#[test]
fn a_machine_keeps_exactly_the_digits_on_a_path_and_requires_those_on_all() {
    let text = "quad 122 r1c1 r1c2 r4c4 r5c5; between r1c1-r1c4; lockout 2 r1c1-r4c4; sandwich 5 r1c1-r1c6; \
                x-sum 10 r2c6-r2c1; skyscraper 3 r1c1-r6c1; numbered-room 2 r3c1-r3c6";
    let (geometry, mut random) = (geometry(6, text).unwrap(), Key::of("machines").stream(0));
    let mut narrowed_some = 0;
    for machine in geometry.rules().unwrap().machines.iter().cycle().take(700) {
        let (mut marks, mut fillings) = (Options::default(), vec![Options::default()]);
        for &cell in &machine.order {
            marks[cell] = (0..4).map(|_| 1 + random.below(6) as u8).collect();
            let with = |mut filling: Options, digit: u8| {
                filling[cell] = DigitSet::of(digit);
                filling
            };
            fillings = marks[cell]
                .iter()
                .flat_map(|digit| fillings.iter().map(move |&it| with(it, digit)))
                .collect();
        }
        fillings.retain(|filling| machine.can_hold(&|cell| filling[cell]));
        let mut after = marks;
        let required =
            machine.narrow(&marks, &mut Room::default(), &mut |cell, kept| after[cell] = kept);
        assert_eq!(
            required,
            fillings.iter().map(|it| it.union(&machine.order)).reduce(|a, b| a & b)
        );
        for &cell in machine.order.iter().filter(|_| required.is_some()) {
            assert_eq!(after[cell], fillings.iter().map(|filling| filling[cell].first()).collect());
        }
        narrowed_some += usize::from(after != marks);
    }
    assert!(narrowed_some > 200);
}

#[test]
fn every_derived_sum_holds_in_the_solution() {
    let mut random = Key::of("derived").stream(0);
    let mut sides = Vec::new();
    for base in crate::testing::geometries().iter().map(Geometry::without_rules) {
        let (grid, size) = (solution(&base, &mut random), base.size());
        let mut cages = Vec::new();
        for row in grid.layout().cells().collect::<Vec<u8>>().chunks(size) {
            for cells in row.chunks(2 + random.below(3)).filter(|_| random.below(9) > 0) {
                let total = cells.iter().map(|&cell| u32::from(grid.digit(cell))).sum();
                cages.push(Rule::numbered(&kinds::CAGE, total, cells));
            }
        }
        for derived in Rules::new(base.layout(), cages).unwrap().derive(base.layout(), 9) {
            assert!(derived.sum.holds(|cell| grid.digit(cell)), "{derived:?}");
            sides.push(derived.side);
        }
    }
    assert!([Side::Innies, Side::Outies, Side::Both].iter().all(|side| sides.contains(side)));
}
