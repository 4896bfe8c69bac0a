//! SudokuMaker's links.

use super::*;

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
