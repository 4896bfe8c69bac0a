use ninefold::*;

use super::Done;

fn hard_puzzle() -> Puzzle {
    let request = Request::new(1).technique("forcing-chain".parse().unwrap());
    request.generator().unwrap().puzzle(0).unwrap()
}

#[test]
fn the_rating_names_its_techniques() -> Done {
    let Rated { se, se_pearl, se_diamond, technique, techniques, .. } = hard_puzzle().rate()?;
    assert_eq!(format!("{} {se_pearl} {se_diamond}", se.tenths()), "72 1.2 1.2");
    assert_eq!(technique.map(Technique::name), Some("forcing-chain"));
    let names: Vec<&str> = techniques.iter().map(|technique| technique.name()).collect();
    assert_eq!(
        names,
        [
            "full-house",
            "hidden-single",
            "direct-hidden-pair",
            "pointing",
            "claiming",
            "skyscraper",
            "grouped-strong-links",
            "xy-wing",
            "xyz-wing",
            "wxyz-wing",
            "vwxyz-wing",
            "uvwxyz-wing",
            "mixed-cycle",
            "forcing-chain"
        ]
    );
    assert!(Technique::ALL.iter().any(|technique| technique.ratings().contains(&se)));
    Ok(())
}

#[test]
fn the_canonical_form_is_fixed() {
    assert_eq!(
        hard_puzzle().canonical().to_string(),
        ".2.......456.8.........3..4..416..7...8.2.9......9...85....2.....16..2..9.....5.6"
    );
}

#[test]
fn the_effort_is_the_sum_of_its_terms() {
    let puzzle = hard_puzzle();
    let sum: u64 = puzzle.effort_terms().iter().map(|term| term.amount * term.weight).sum();
    assert_eq!((sum / EffortTerm::SCALE, puzzle.grade().effort), (7336, 7336));
    assert_eq!((Grade::CEILING, Level::Hard.band(9)), (9_999_999, 800..=1999));
}

#[test]
fn the_steps_lead_to_the_solution() -> Done {
    let puzzle = hard_puzzle();
    let steps: Vec<Step> = puzzle.explain()?;
    let starts: Vec<&Link> =
        steps.iter().flat_map(|step| &step.chains).map(|chain| &chain[0]).collect();
    assert!(!starts.is_empty());
    assert!(starts.iter().all(|link| link.follows.is_empty() && link.mark.digit > 0));
    assert_eq!(steps.iter().map(|step| step.rating).max(), Some(Rating::from_tenths(72)));
    let mut board = Position::new(puzzle.clues().clone());
    for step in &steps {
        board.apply(step);
    }
    assert_eq!(board.entries(), puzzle.solution());
    Ok(())
}

#[test]
fn the_caller_or_the_budget_stops_the_logic() -> Done {
    let (puzzle, mut seen) = (hard_puzzle(), Vec::new());
    Logic::new().budget(Logic::DEFAULT_BUDGET).explain(&puzzle, |step| {
        seen.push(step);
        seen.len() < 2
    })?;
    assert_eq!(seen, puzzle.explain()?[..2]);
    assert!(Logic::new().budget(0).rate(&puzzle).is_err_and(|stop: Unsolved| stop.out_of_budget));
    Ok(())
}
