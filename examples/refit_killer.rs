//! Refits the weights of the effort under constraints, and prints how well they put killers in order.
//!
//!     cargo run --release --example refit_killer -- LEVELS.csv...
//!
//! Each file holds one publisher's puzzles, with their level as a number in a `rank` column. One set
//! of weights is fitted to all the files together.

mod fitting;

use std::error::Error;

use fitting::{Sample, correlation, descend, load};

const FOLDS: usize = 5;
/// The ranks are coarse and noisy, so the weights are held near a ladder that rises evenly.
const STIFFNESS: f64 = 0.002;

/// Knows nothing of the fitted weights but those of the terms that are no kind of wave.
fn even_ladder(sample: &Sample) -> Vec<f64> {
    let last = sample.terms.len() - 1;
    let weight = |term: usize| match term {
        0 | 1 => sample.terms[term].weight as f64,
        _ if term == last => sample.terms[term].weight as f64,
        _ => 50.0 * 80f64.powf((term - 2) as f64 / (last - 3) as f64),
    };
    (0..=last).map(weight).collect()
}

/// Pearson's correlation of the ranks with the logarithm of the effort, which is smooth to fit.
fn agreement(samples: &[Sample], weights: &[f64]) -> f64 {
    let centred = |values: Vec<f64>| {
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        Vec::from_iter(values.iter().map(|value| value - mean))
    };
    let efforts = centred(samples.iter().map(|sample| sample.effort(weights).ln()).collect());
    fitting::cosine(&efforts, &centred(samples.iter().map(|sample| sample.label).collect()))
}

fn fit(sets: &[Vec<Sample>]) -> Vec<f64> {
    let start = even_ladder(&sets[0][0]);
    let mut weights = start.clone();
    descend(&mut weights, 1..start.len(), &[1.5, 1.15], |weights| {
        let strain: f64 = weights.iter().zip(&start).map(|(a, b)| (a / b).ln().powi(2)).sum();
        STIFFNESS * strain - sets.iter().map(|set| agreement(set, weights)).sum::<f64>()
    });
    weights
}

/// The mean correlation within each fold, under the weights that were fitted without it.
fn held_out(set: &[Sample], fits: &[Vec<f64>]) -> f64 {
    let within = |fold: usize| Vec::from_iter(set.iter().skip(fold).step_by(FOLDS).cloned());
    (0..FOLDS).map(|fold| correlation(&within(fold), &fits[fold])).sum::<f64>() / FOLDS as f64
}

fn main() -> Result<(), Box<dyn Error>> {
    let paths = Vec::from_iter(std::env::args().skip(1));
    let sets = paths.iter().map(|path| load(path, "rank")).collect::<Result<Vec<_>, _>>()?;
    if sets.is_empty() || sets.iter().any(|set| set.len() < 2 * FOLDS) {
        return Err("usage: refit_killer LEVELS.csv..., each with ten puzzles or more".into());
    }
    let built_in = Vec::from_iter(sets[0][0].terms.iter().map(|term| term.weight as f64));
    let refitted = fit(&sets);
    println!("{:<28}{:>9}{:>9}", "", "built in", "refitted");
    for (term, weight) in sets[0][0].terms.iter().zip(&refitted) {
        println!("{:<28}{:>9}{weight:>9.0}", term.name, term.weight);
    }
    let without = |fold| Vec::from_iter(sets.iter().map(|set| fitting::without(set, fold, FOLDS)));
    let fits = Vec::from_iter((0..FOLDS).map(|fold| fit(&without(fold))));
    for (path, set) in paths.iter().zip(&sets) {
        println!(
            "Spearman with {path}: {:.3} built in, {:.3} refitted, {:.3} held out in {FOLDS} folds",
            correlation(set, &built_in),
            correlation(set, &refitted),
            held_out(set, &fits)
        );
    }
    Ok(())
}
