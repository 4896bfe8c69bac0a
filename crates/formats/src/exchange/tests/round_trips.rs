//! What is written is read back the same.

use super::*;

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
fn a_rule_that_was_removed_does_not_come_back_from_the_rule_text() {
    let grid =
        |rules| Grid::empty(&Geometry::default().with_constraints(Variant::Custom, rules).unwrap());
    let exported = |grid: &Grid, text: &str| {
        crate::exchange::json(grid, None, Some(&Extras::new(["", "", text, ""]))).unwrap()
    };
    let first = read(&exported(&grid("all-white 3; sum 9 r1c1 r5c7"), "Good luck."));
    let edited = grid("all-white 2");
    assert_eq!(
        sorted_rules(&read(&exported(&edited, &first.extras.ruleset)).grid),
        ["all-white 2"]
    );
}
