use super::*;
use crate::random::{Key, Random};
use crate::testing::geometries;

/// About half of the cells are filled, with no regard for the rules.
fn any_grid(geometry: &Geometry, random: &mut Random) -> Grid {
    let digit = |_| if random.below(2) == 0 { 0 } else { random.below(geometry.size()) as u8 + 1 };
    Grid::from_digits(&geometry.cells().map(digit).collect::<Vec<u8>>(), geometry).unwrap()
}

/// The rules, stated without the tables.
fn must_differ(geometry: &Geometry) -> impl Fn(Cell, Cell) -> bool {
    let (size, regions) = (geometry.size(), geometry.regions().into_bytes());
    move |a, b| {
        let region = |cell: Cell| regions[cell.row * size + cell.column];
        let diagonal = [a, b].iter().all(|cell| cell.row == cell.column)
            || [a, b].iter().all(|cell| cell.row + cell.column == size - 1);
        let share_a_unit = a.row == b.row
            || a.column == b.column
            || region(a) == region(b)
            || (geometry.variant() == Variant::X && diagonal);
        a != b && share_a_unit
    }
}

#[test]
fn peers_and_conflicts_match_the_rules() {
    let mut random = Key::of("conflicts").stream(0);
    for geometry in geometries() {
        let must_differ = must_differ(&geometry);
        for a in geometry.cells() {
            assert!(geometry.peers(a).eq(geometry.cells().filter(|&b| must_differ(a, b))));
        }
        assert_eq!(geometry.peers(Cell { row: 0, column: geometry.size() }).len(), 0);
        for _ in 0..5 {
            let grid = any_grid(&geometry, &mut random);
            let pairs = geometry.cells().flat_map(|a| geometry.cells().map(move |b| [a, b]));
            let expected: Vec<[Cell; 2]> = pairs
                .filter(|&[a, b]| a < b && must_differ(a, b))
                .filter(|&[a, b]| grid.get(a).is_some() && grid.get(a) == grid.get(b))
                .collect();
            assert_eq!(grid.conflicts(), expected);
        }
    }
}

#[test]
fn units_come_in_order_and_boxes_have_their_shape() {
    for geometry in geometries() {
        let size = geometry.size();
        let diagonals = if geometry.variant() == Variant::X { 2 } else { 0 };
        assert_eq!(geometry.units().len(), 3 * size + diagonals);
        assert!(geometry.units().is_sorted_by_key(|unit| (unit.kind(), unit.cells().next())));
        assert_eq!(geometry.box_shape().is_none(), geometry.variant() == Variant::Jigsaw);
        for unit in geometry.units() {
            let cells: Vec<Cell> = unit.cells().collect();
            assert!(cells.len() == size && cells.is_sorted());
            let (first, last) = (cells[0], cells[size - 1]);
            let span = (last.row - first.row + 1, last.column.abs_diff(first.column) + 1);
            let expected = match unit.kind() {
                UnitKind::Region => geometry.box_shape(),
                UnitKind::Column => Some((size, 1)),
                UnitKind::Row => Some((1, size)),
                UnitKind::Diagonal | UnitKind::Extra => Some((size, size)),
            };
            assert!(expected.is_none_or(|shape| shape == span), "{unit:?}");
        }
    }
}

#[test]
fn digits_make_a_grid_or_an_error_that_names_the_fault() {
    let mut random = Key::of("digits").stream(0);
    for geometry in geometries() {
        let grid = any_grid(&geometry, &mut random);
        assert_eq!(Grid::parse(&grid.to_string(), &geometry), Ok(grid));
        let blanks = vec![0; geometry.cells().len()];
        assert_eq!(Grid::from_digits(&blanks, &geometry), Ok(Grid::empty(&geometry)));
    }
    let error = |digits: &[u8]| Grid::from_digits(digits, &Geometry::default()).unwrap_err();
    assert_eq!(error(&[0; 80]).to_string(), "80 cells, where the grid has 81");
    let mut digits = [9; 81];
    digits[11] = 10;
    let cell = Cell { row: 1, column: 2 };
    assert_eq!(error(&digits), DigitsError::Digit { cell, digit: 10, size: 9 });
}

#[cfg(feature = "serde")]
#[test]
fn grids_serialise_with_their_geometry() {
    use serde_json::{from_str, from_value, json, to_string};

    let mut random = Key::of("serde").stream(0);
    for geometry in geometries() {
        let grid = any_grid(&geometry, &mut random);
        assert_eq!(from_str::<Grid>(&to_string(&grid).unwrap()).unwrap(), grid);
    }
    for (size, variant, regions, message) in [
        (5, "jigsaw", "1111222233334444", "the size is 5, but the regions are 4x4"),
        (4, "jigsaw", "1112222133334444", "not connected"),
    ] {
        let saved = json!({"size": size, "variant": variant, "regions": regions});
        let error = from_value::<Geometry>(saved).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    let misnamed = json!({"size": 4, "variant": "classic", "regions": "1111222233334444"});
    assert_eq!(from_value::<Geometry>(misnamed).unwrap().variant(), Variant::Jigsaw);
    let jigsaw = Grid::empty(&Geometry::jigsaw("aaaabbbbccccdddd").unwrap());
    assert_eq!(
        to_string(&jigsaw).unwrap(),
        r#"{"geometry":{"size":4,"variant":"jigsaw","regions":"1111222233334444"},"digits":"................"}"#
    );
}
