use std::collections::HashSet;

use crate::generate::{GenerateError, Request, Symmetry};
use crate::grade::Level;
use crate::grid::{Geometry, Grid, Variant};
use crate::solve::{Puzzle, Search, Status};
use crate::testing::{drafts, geometries, large_geometries};

const RULES: &str = "thermo r1c1 r1c2 r1c3 r2c3; cage 10 r4c1 r5c1 r6c1; renban r3c5 r3c6 r4c6";

fn lines(size: usize) -> Grid {
    let board = Geometry::new(size, Variant::Classic).unwrap();
    let mut draft = Grid::empty(&board.with_constraints(Variant::Custom, RULES).unwrap());
    draft.set(size * size - 1, 5);
    draft
}

/// The first puzzle, once the solver has proved it and it is seen to keep the draft.
fn completed(request: Request, draft: &Grid) -> Puzzle {
    let request = request.draft(draft.clone());
    let puzzle = request.generator().and_then(|it| it.puzzle(0));
    let puzzle = puzzle.unwrap_or_else(|error| panic!("{request:?}: {error}"));
    assert_eq!(Puzzle::new(puzzle.clues().clone()).as_ref(), Ok(&puzzle), "{request:?}");
    let (own, kept) = (draft.geometry(), puzzle.clues().geometry());
    assert!(
        own.cells().all(|it| draft.get(it).is_none() || draft.get(it) == puzzle.clues().get(it))
    );
    assert!(kept.rule_list().starts_with(own.rule_list()) && kept.regions() == own.regions());
    puzzle
}

fn refusal(request: Request, draft: &Grid) -> String {
    match request.draft(draft.clone()).generator() {
        Err(GenerateError::Impossible(cause)) => cause,
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_added_given_is_needed() {
    let mut added = 0;
    for draft in drafts("complete") {
        let puzzle = completed(Request::new(1), &draft);
        assert_eq!(puzzle.clues().geometry(), draft.geometry());
        for cell in
            (0..draft.digits().len()).filter(|&it| puzzle.clues().digit(it) != draft.digit(it))
        {
            let mut fewer = puzzle.clues().clone();
            fewer.set(cell, 0);
            assert_eq!(Search::new().run(fewer).status(), Status::Multiple, "{draft:?}");
            added += 1;
        }
    }
    assert!(added > 50, "{added}");
}

#[test]
fn the_level_the_symmetry_and_the_clues_are_those_asked_for() {
    let plain: Grid = format!("{:.<81}", "123456789").parse().unwrap();
    for draft in [lines(9), plain] {
        for &level in Level::ALL {
            assert_eq!(completed(Request::new(2).level(level), &draft).grade().level, level);
        }
        let request = Request::new(2).symmetry(Symmetry::Rotational).clues(30..=31);
        let clues = completed(request, &draft).clues().clone();
        let is_clue = Vec::from_iter(clues.digits().iter().map(|&digit| digit != 0));
        assert!(is_clue.iter().eq(is_clue.iter().rev()) && (30..=31).contains(&clues.clue_count()));
    }
    let minimal = completed(Request::new(2).minimal(true), &lines(6));
    assert_eq!(minimal.is_minimal(), Some(true));
    let pattern = "..##...#..#.#....##....#.#..#...##.#";
    let clues = completed(Request::new(2).pattern(pattern.parse().unwrap()), &lines(6)).to_string();
    assert_eq!(clues.replace(|symbol| symbol != '.', "#"), pattern);
}

#[test]
fn an_empty_draft_of_any_board_is_completed() {
    let twin = large_geometries().filter(|it| it.variant() == Variant::Twin);
    for geometry in geometries().into_iter().filter(|it| it.size() <= 12).chain(twin) {
        let draft = Grid::empty(&geometry);
        assert_eq!(super::parse(&draft.as_draft_setting()).unwrap(), draft);
        assert_eq!(
            completed(Request::new(3).level(Level::Easy), &draft).grade().level,
            Level::Easy
        );
    }
}

#[test]
fn shapes_take_the_place_of_givens_and_are_all_drawn() {
    let draft = lines(6);
    let givens = completed(Request::new(4).level(Level::Easy), &draft).clues().clue_count();
    for &variant in Variant::ALL.iter().filter(|it| it.adds_shapes_to_drafts()) {
        let puzzle = completed(Request::new(4).level(Level::Easy).variant(variant), &draft);
        let (clues, geometry) = (puzzle.clues().clue_count(), puzzle.clues().geometry());
        let added = &geometry.rule_list()[3..];
        assert!(added.iter().all(|rule| variant.families()[0].kinds().contains(&rule.kind)));
        assert!(clues <= givens && geometry.sketch().undrawn.is_empty(), "{puzzle:?}");
        if [Variant::Killer, Variant::Kropki, Variant::Quad].contains(&variant) {
            assert_eq!(clues, 1, "{puzzle:?}");
        }
    }
}

#[test]
fn a_variant_without_shapes_adds_its_rule() {
    let empty = Grid::empty(&Geometry::default());
    for variant in [Variant::X, Variant::AntiKnight, Variant::Windoku] {
        let puzzle = completed(Request::new(5).variant(variant).level(Level::Easy), &empty);
        assert_eq!(puzzle.clues().geometry(), &Geometry::new(9, variant).unwrap());
    }
    let x = Grid::empty(&Geometry::new(6, Variant::X).unwrap());
    let rules =
        completed(Request::new(5).variant(Variant::Killer), &x).clues().geometry().constraints();
    assert!(rules.starts_with("diagonal-up; diagonal-down; cage"), "{rules}");
}

#[test]
fn a_draft_with_few_solutions_never_gives_a_puzzle_twice() {
    let generator = Request::new(6).draft("1234341221......".parse().unwrap()).generator().unwrap();
    let mut all = Vec::from_iter(generator.iter());
    assert!(
        matches!(all.pop(), Some(Err(GenerateError::Impossible(it))) if it.starts_with("only"))
    );
    let generator = Request::new(6).draft("1234............".parse().unwrap()).generator().unwrap();
    let puzzles = Vec::from_iter(generator.iter().take(60).map(Result::unwrap));
    assert_eq!(HashSet::<&Puzzle>::from_iter(&puzzles).len(), 60);
}

#[test]
fn a_puzzle_depends_only_on_the_request_and_its_index() {
    let request = Request::new(7).draft(lines(9)).level(Level::Medium);
    let settings = Vec::from_iter(request.settings());
    let reread =
        Request::new("").with(settings.iter().map(|(name, text)| (*name, &**text))).unwrap();
    assert_eq!(reread, request);
    let third = request.generator().unwrap().iter().nth(2).unwrap().unwrap();
    let generator = reread.budget(u64::MAX).generator().unwrap();
    assert_eq!(generator.puzzle(2).as_ref(), Ok(&third));
    let excluded = third.clone();
    assert_ne!(generator.excluding(move |it| *it == excluded).puzzle(2).unwrap(), third);
    let starved = request.budget(300).generator().unwrap().puzzle(2);
    assert!(matches!(starved, Err(GenerateError::BudgetSpent { .. })));
}

#[test]
fn a_finished_puzzle_stays_as_it_is_or_is_made_easier() {
    let hard = Request::new(8).level(Level::Expert).generator().unwrap().puzzle(0).unwrap();
    assert_eq!(completed(Request::new(8), hard.clues()), hard);
    let with_more = Request::new(8).level(Level::Extreme).clues(40..);
    assert!(refusal(with_more, hard.clues()).contains("already a puzzle"));
    assert_eq!(
        completed(Request::new(8).level(Level::Easy), hard.clues()).grade().level,
        Level::Easy
    );
    assert!(
        refusal(Request::new(8).level(Level::Extreme), hard.clues()).contains("already a puzzle")
    );
}

#[test]
fn what_cannot_be_completed_is_refused_with_the_reason() {
    let mut broken = lines(9);
    broken.set(0_usize, 8);
    assert!(refusal(Request::new(9), &broken).contains("cannot be completed: no solution"));
    for (options, cause) in [
        (("clues", "0"), "from 1 to 81 clues"),
        (("variant", "sukaku"), "no shapes or rules"),
        (("variant", "jigsaw"), "no shapes or rules"),
        (("se", "3.0"), "do not rate"),
        (("guesses", "3"), "counted only"),
        (("regions", "irregular"), "its own boxes"),
        (("designed", "true"), "no shapes to design"),
        (("pattern", &format!("{:.<81}", "#")), "lacks r9c9"),
    ] {
        let said = refusal(Request::new(9).with([options]).unwrap(), &lines(9));
        assert!(said.contains(cause), "{said}");
    }
    let empty = Grid::empty(&Geometry::default());
    assert!(refusal(Request::new(9).clues(16..=16), &empty).contains("at least 17 clues"));
    let resized = Request::new(9).draft(lines(9)).size(6).generator().unwrap_err();
    assert_eq!(resized.to_string(), "the draft is 9x9, and the size is 6");
}
