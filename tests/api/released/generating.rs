use ninefold::*;

use super::Done;

fn seeded() -> Request {
    Request::new("compat").budget(Request::DEFAULT_BUDGET)
}

#[test]
fn each_option_gives_its_released_puzzle() -> Done {
    assert_eq!(RECIPE_VERSION, 1);
    let pattern: Pattern = "##.# ..#. .#.. #.##".parse()?;
    assert_eq!((pattern.size(), pattern.to_string().as_str()), (4, "##.#..#..#..#.##"));
    for (request, clues, about) in [
        (
            Request::new(42),
            "73.48.2.....7.2.51...........9.....85.81.....2..9....4...2.718.6.35..............",
            "9 classic 938 hard",
        ),
        (
            seeded().levels([(Level::Easy, 1), (Level::Hard, 2)]),
            ".29......76....2.1....9.8.5.7..48.........1.4..61...7...8..3......9......128....6",
            "9 classic 1149 hard",
        ),
        (
            seeded().effort(500..=600).clues(26..30),
            "3....49..4.156.273.521.....7..61..........78.....8.3.6..4......837....6.1......27",
            "9 classic 511 medium",
        ),
        (
            seeded().se(Rating::from_tenths(42)..="6.5".parse()?),
            "5....87.3.1365....82.......93......5....7.......5..6...5..2.8..2643.........1...4",
            "9 classic 7914 expert",
        ),
        (
            seeded().technique(Technique::XWing),
            ".3.1........6..4..6...48.7......53.25............6..9...1.23..83..871.6.9........",
            "9 classic 2069 expert",
        ),
        (seeded().pattern(pattern), "43.2..4..4..2.34", "4 classic 30 easy"),
        (
            seeded().size(6).variant(Variant::X),
            "......5..........6........2.......14",
            "6 x 1636 extreme",
        ),
        (
            seeded().size(7).variant(Variant::Jigsaw).level(Level::Medium),
            ".....4.....7....4...1.7.......3...6...4..3.5..6..",
            "7 jigsaw 217 medium",
        ),
        (
            seeded().level(Level::Expert),
            "...9......953.2...32......7..8....73.1....65...64..8........5..6..13........69712",
            "9 classic 3319 expert",
        ),
        (
            seeded().level(Level::Extreme),
            "..7.....25..13...6.6....7......5......1386...8....42..72.....9...96....3...5..8.4",
            "9 classic 9059 extreme",
        ),
        (
            seeded().symmetry(Symmetry::Rotational),
            "....8......1..9..6...14.379.....62.1..2...7..8.65.....137.65...9..4..5......7....",
            "9 classic 684 medium",
        ),
        (
            seeded().symmetry("full".parse()?),
            "..6...4...85...39.29.6.1.58..84.59......9......13.28..46.2.7.83.52...14...7...6..",
            "9 classic 229 easy",
        ),
    ] {
        let puzzle = request.generator()?.puzzle(1)?;
        let (shape, Grade { effort, level, .. }) = (puzzle.clues().geometry(), puzzle.grade());
        assert_eq!(puzzle.to_string(), clues);
        assert_eq!(format!("{} {} {effort} {level}", shape.size(), shape.variant()), about);
    }
    Ok(())
}

#[test]
fn a_puzzle_depends_only_on_its_index() -> Done {
    let generator = seeded().generator()?;
    let three: Vec<Puzzle> = generator.puzzles(0..3).collect::<Result<_, _>>()?;
    assert_eq!(three, generator.iter().take(3).collect::<Result<Vec<_>, _>>()?);
    assert_eq!(three[2], generator.puzzle(2)?);
    assert_eq!(
        generator.puzzle(999_999_999_999)?.to_string(),
        ".2..5.7..16...3..9...9.7......5.....4...8.26..9.76......34.....6.8.9..........634"
    );
    Ok(())
}

#[test]
fn an_excluded_puzzle_is_replaced() -> Done {
    let generator = seeded().generator()?;
    let three: Vec<Puzzle> = generator.puzzles(0..3).collect::<Result<_, _>>()?;
    assert_eq!(
        generator.excluding(move |made| three.contains(made)).puzzle(0)?.to_string(),
        ".......91.6....4.7...7.5.....9.7..3.....58...1..34.6...3.........7..92.4..56..9.."
    );
    Ok(())
}

#[test]
fn each_failure_has_its_own_error() -> Done {
    assert!(matches!(seeded().clues(..17).generator(), Err(GenerateError::Impossible(_))));
    assert_eq!(seeded().size(7).generator().err(), Some(GeometryError::BoxSize(7).into()));
    let spent = seeded().clues(17..=17).budget(5).generator()?.puzzle(0);
    assert!(matches!(spent, Err(GenerateError::BudgetSpent { budget: 5, .. })));
    Ok(())
}
