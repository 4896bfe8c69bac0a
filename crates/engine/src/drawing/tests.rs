use super::*;
use crate::Variant;

fn points(form: &Form) -> Vec<Point> {
    match form {
        Form::Lines { segments, .. } => segments.concat(),
        Form::Path { points, .. } | Form::Discs { centres: points, .. } => points.clone(),
        Form::Squares { corners, .. } => corners.clone(),
        Form::Ring { centre, .. } | Form::Text { centre, .. } => vec![*centre],
    }
}

#[test]
fn every_rule_with_a_shape_has_strokes_beside_its_own_cells() {
    let rules = "cage 17 r1c1 r1c2; anti-king; thermo r2c4 r2c5; arrow r3c7 r3c8; white r4c1 r4c2; \
                 black r4c4 r4c5; x r5c1 r5c2; v r5c4 r5c5; less r5c7 r5c8; renban r6c1 r6c2; \
                 whisper r6c4 r7c5; sum 9 r7c7 r7c8; sum 5 r8c1 r9c2; odd r9c5; even r9c7";
    let more = "region-sum r1c2-r1c5; palindrome r2c1-r2c5; zipper r3c1-r3c5; between r4c1-r4c4; lockout 3 r5c1-r5c4; \
 double-arrow r6c1-r6c4; entropic r7c1-r7c4; modular r8c1-r8c4; quad 125 r1c8 r1c9 r2c8 r2c9; \
 clone r3c7 r3c8 r5c7 r5c8; sandwich 12 r1c1-r1c9; x-sum 12 r1c9-r1c1; skyscraper 3 r1c2-r9c2; \
 numbered-room 5 r9c2-r1c2; index-row r9c9; index-column r9c9; arrow 2 r7c6-r7c9; white 3 r9c1 r9c2; disjoint";
    [rules, more].into_iter().for_each(assert_drawn_near_their_cells);
}

fn assert_drawn_near_their_cells(rules: &str) {
    let geometry = Geometry::default().with_constraints(Variant::Custom, rules).unwrap();
    let drawing = geometry.drawing(10.0);
    assert_eq!(drawing.margin, 10.0);
    for (position, rule) in geometry.rule_list().iter().enumerate() {
        let own = drawing.strokes.iter().filter(|stroke| stroke.rule == Some(position));
        let points = Vec::from_iter(own.flat_map(|stroke| points(&stroke.form)));
        assert_eq!(points.is_empty(), rule.cells.is_empty(), "{rule:?}");
        let is_near = |&(x, y): &Point| {
            let mut centres = rule.cells.iter().map(|&cell| (cell % 9 * 10 + 5, cell / 9 * 10 + 5));
            centres.any(|(a, b)| (x - f32::from(a)).abs().max((y - f32::from(b)).abs()) < 15.0)
        };
        assert!(points.iter().all(is_near), "{rule:?}");
    }
}

#[test]
fn what_would_be_misread_is_told_in_words() {
    for (rules, words) in [
        ("arrow 2 r1c2 r1c1 r2c1 r3c1", "an arrow from an oval on r1c2 r1c1 along r2c1 r3c1"),
        ("clone r1c1 r1c2 r5c5 r6c5", "clones on r1c1 r1c2 and on r5c5 r6c5"),
        ("quad 12 r1c1 r1c2 r1c3", "a small circle with 12 for r1c1 r1c2 r1c3"),
        ("x-sum 12 r1c1-r1c9; skyscraper 3 r1c1-r1c9", "3 in a square before r1c1-r1c9"),
        ("sum 9 r2c1 r3c2-r9c8; x-sum 12 r1c1-r1c9", "12 in a circle before r1c1-r1c9"),
        ("whisper r1c1 r1c2; whisper 4 r1c2 r1c3", "a zigzag on r1c2 r1c3, marked 4"),
        ("between r2c1-r2c3; arrow r2c2 r3c2", "an arrow from r2c2 along r3c2"),
        ("zipper r2c1-r2c3; zipper r1c2 r2c2 r3c3", "cross strokes on r1c2 r2c2 r3c3"),
        ("zipper r2c1-r2c3; zipper r1c2-r3c2; x-sum 12 r1c1-r1c9; sandwich 5 r1c1-r1c9", ""),
    ] {
        let geometry = Geometry::default().with_constraints(Variant::Custom, rules).unwrap();
        let told = geometry.instructions().pop().unwrap();
        assert!(
            told.contains(words) && told.starts_with("Not drawn") != words.is_empty(),
            "{told}"
        );
    }
}

#[test]
fn each_of_several_grids_has_a_frame_that_is_heavier_than_its_boxes() {
    for board in Board::all_overlapping() {
        let strokes = Geometry::new(9, board.variant).unwrap().drawing(1.0).strokes;
        let [.., Form::Lines { width: boxes, .. }, Form::Lines { width, segments, .. }] =
            &Vec::from_iter(strokes.into_iter().map(|stroke| stroke.form))[..]
        else {
            panic!("a board ends with its lines")
        };
        assert!(width > boxes);
        for &(top, left) in board.grids {
            let (x, y) = (left as f32, top as f32);
            assert!(segments.contains(&[(x, y + 9.0), (x + 9.0, y + 9.0)]), "{}", board.variant);
        }
    }
}
