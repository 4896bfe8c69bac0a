use crate::{Geometry, Grid, Position, Shape, Variant};

fn geometry(size: usize, constraints: &str) -> Geometry {
    let boxes = Geometry::new(size, Variant::Classic).unwrap();
    boxes.with_constraints(Variant::Custom, constraints).unwrap()
}

fn drawn(constraints: &str) -> String {
    format!("{:#}", Grid::parse("1..4....2..3....", &geometry(4, constraints)).unwrap())
}

#[test]
fn cages_are_outlined_inside_the_boxes() {
    let expected = "\
┌──────────────┬──────────────┐
│6╌╌╌╌╌╌╌╌╌╌╌╌╮│       ╭╌╌╌╌╌╮│
│╎  1      ·  ╎│   ·   ╎  4  ╎│
│╎     ╭╌╌╌╌╌╌╯│       ╎     ╎│
│╎     ╎       │       ╎     ╎│
│╎  ·  ╎   ·   │   ·   ╎  ·  ╎│
│╰╌╌╌╌╌╯       │       ╎     ╎│
├──────────────┼──────────────┤
│              │       ╎     ╎│
│   2      ·   │   ·   ╎  3  ╎│
│              │       ╰╌╌╌╌╌╯│
│              │              │
│   ·      ·   │   ·      ·   │
│              │              │
└──────────────┴──────────────┘
Extra rules:
  No digit repeats in a cage, and its digits add up to the number in its corner.
  No digit repeats in a cage that has no number.";
    assert_eq!(drawn("cage 6 r2c1 r1c1 r1c2; cage r1c4 r2c4 r3c4"), expected);
}

#[test]
fn signs_and_lines_stand_between_cells() {
    let expected = "\
┌───────┬───────┐
│(1)⇒ · │ · ○ 4 │
│       ⇘     ∨ │
│ ·o  · │ ·   · │
├─V─────┼───────┤
│ 2   · │ ·   3 │
│       │       │
│(·)→ · → ·   ·e│
└───────┴───────┘";
    let text = drawn(
        "thermo r1c1 r1c2 r2c3; white r1c3 r1c4; less r2c4 r1c4; v r2c1 r3c1; odd r2c1; \
         even r4c4; arrow r4c1 r4c2 r4c3; renban r3c1 r3c2",
    );
    assert!(text.starts_with(expected) && text.contains("a hollow line on r3c1 r3c2."), "{text}");
}

#[test]
fn what_could_be_misread_is_told_in_words() {
    for (constraints, shapes, words) in [
        ("cage 5 r1c1 r3c3", 0, "a cage of 5 on r1c1 r3c3"),
        ("cage 5 r1c1 r1c2; cage 6 r1c2 r1c3", 1, "a cage of 6 on r1c2 r1c3"),
        ("less r2c2 r1c1", 0, "r2c2 < r1c1"),
        ("white r1c1 r1c2; v r1c2 r1c1", 1, "a V between r1c2 and r1c1"),
        ("thermo r1c1 r1c3", 0, "a thermometer from r1c1 along r1c3"),
        ("thermo r1c1 r1c2; thermo r1c3 r1c2", 1, "a thermometer from r1c3 along r1c2"),
        ("thermo r1c1 r1c2; odd r1c2", 1, "a grey circle on r1c2"),
        ("arrow r1c1 r1c2 r1c2", 0, "an arrow from r1c1 along r1c2 r1c2"),
        ("renban r1c1 r1c2; renban r1c2 r1c3", 1, "a hollow line on r1c2 r1c3"),
        ("sum 3 r2c2", 0, "a dotted line of 3 on r2c2"),
    ] {
        let geometry = geometry(4, constraints);
        assert_eq!(geometry.shapes().len(), shapes, "{constraints}");
        assert!(geometry.instructions().concat().ends_with(&format!(": {words}.")), "{words}");
    }
}

#[test]
fn a_shape_depends_on_its_neighbours() {
    let windows = geometry(4, "cage r1c1 r1c2 r2c1 r2c2; cage r1c3 r1c4 r2c3 r2c4");
    assert!(matches!(windows.shapes()[..], [Shape::Shading { .. }, Shape::Cage { sum: None, .. }]));
    assert_eq!(windows.instructions().len(), 2);
    // Both sums would stand above r1c2, so the second goes to its other end.
    let sums = geometry(4, "sum 5 r1c3 r2c4; sum 2 r1c1").shapes();
    assert!(matches!(
        sums[..],
        [Shape::Outside { step: [1, 1], .. }, Shape::Outside { step: [-1, 1], .. }]
    ));
    assert_eq!(geometry(4, "thermo r1c1 r1c2 r1c3; thermo r1c1 r1c2 r2c2").shapes().len(), 2);
}

#[test]
fn drawings_are_rectangles_with_no_blank_line() {
    let jigsaw = Geometry::jigsaw("1112312233423444").ok();
    let boxes = [4, 6, 8, 9, 12, 16].map(|size| Geometry::new(size, Variant::Classic).ok());
    for base in boxes.into_iter().chain([jigsaw]).map(Option::unwrap) {
        for constraints in [
            "anti-king",
            "cage 3 r1c1; cage r2c2 r2c3 r3c3",
            "marks 12 r1c1; diagonal-up; x r4c3 r4c4",
            "cage 3 r4c4; marks 3 r4c4; thermo r3c3 r2c2; sum 5 r1c2 r2c1",
        ] {
            let grid = Grid::empty(&base.with_constraints(Variant::Custom, constraints).unwrap());
            for text in [format!("{grid:#}"), Position::new(grid).to_string()] {
                let width = |line: &str| line.chars().count();
                let (board, _) = text.split_once("Extra rules:").unwrap();
                let top = width(board.lines().next().unwrap());
                assert!(board.lines().all(|line| width(line) == top), "{text}");
                assert!(text.lines().all(|line| !line.trim().is_empty()), "{text}");
                assert!(base.size() > 9 || text.lines().all(|line| width(line) <= 80), "{text}");
            }
        }
    }
}

#[cfg(feature = "serde")]
#[test]
fn shapes_serialise_as_documented() {
    let shapes = geometry(4, "white r1c1 r1c2").shapes();
    let json = serde_json::to_string(&shapes[0]).unwrap();
    assert!(include_str!("../../../../../docs/printing.md").contains(&json), "{json}");
}
