//! Refits the weights of the effort, and prints how well they predict.
//!
//!     cargo run --release --example refit -- times.csv seconds [rated.csv se]
//!
//! Each file has a `puzzle` column and the named column of numbers. The weights of the singles are
//! fitted to the first file's solving times. Few timed puzzles need more than singles, so the other
//! weights are chosen to put both files in order as well as they can.

mod fitting;

use std::error::Error;

use fitting::{Sample, correlation, descend, load, spearman, without};

/// How many terms, from the first, are fitted to the times.
const TIMED_TERMS: usize = 5;
const FOLDS: usize = 10;

/// A Cauchy loss on the logarithm, since a few players leave the clock running.
fn time_loss(samples: &[Sample], weights: &[f64]) -> f64 {
    samples
        .iter()
        .map(|sample| ((sample.effort(weights) / sample.label).ln() / 0.2).powi(2).ln_1p())
        .sum()
}

fn fit(timed: &[Sample], rated: &[Sample], start: &[f64]) -> Vec<f64> {
    let mut weights = start.to_vec();
    descend(&mut weights, 0..TIMED_TERMS, &[1.2, 1.02], |weights| time_loss(timed, weights));
    if !rated.is_empty() {
        let disorder =
            |weights: &[f64]| -correlation(timed, weights) - correlation(rated, weights) / 4.0;
        descend(&mut weights, TIMED_TERMS..start.len(), &[1.25], disorder);
    }
    weights
}

fn main() -> Result<(), Box<dyn Error>> {
    let (timed, rated) = match std::env::args().skip(1).collect::<Vec<_>>().as_slice() {
        [times, seconds] => (load(times, seconds)?, Vec::new()),
        [times, seconds, ratings, rating] => (load(times, seconds)?, load(ratings, rating)?),
        _ => return Err("usage: refit TIMES.csv COLUMN [RATINGS.csv COLUMN]".into()),
    };
    let terms = &timed.get(FOLDS).ok_or("too few timed puzzles")?.terms;
    let built_in: Vec<f64> = terms.iter().map(|term| term.weight as f64).collect();
    let refitted = fit(&timed, &rated, &built_in);
    println!("{:<28}{:>9}{:>9}", "", "built in", "refitted");
    for (term, weight) in terms.iter().zip(&refitted) {
        println!("{:<28}{:>9}{weight:>9.0}", term.name, term.weight);
    }
    for (name, samples) in
        [("Spearman with the times", &timed), ("Spearman with the ratings", &rated)]
    {
        if !samples.is_empty() {
            println!(
                "{name:<28}{:>9.3}{:>9.3}",
                correlation(samples, &built_in),
                correlation(samples, &refitted)
            );
        }
    }
    let fits = Vec::from_iter(
        (0..FOLDS).map(|fold| fit(&without(&timed, fold, FOLDS), &rated, &built_in)),
    );
    let held_out = Vec::from_iter(
        timed.iter().zip(fits.iter().cycle()).map(|(sample, fit)| sample.effort(fit)),
    );
    println!(
        "{:<37}{:>9.3}",
        format!("With the times, {FOLDS}-fold held out"),
        spearman(&held_out, &timed)
    );
    Ok(())
}
