//! Refits the weights of the effort, and prints how well they predict.
//!
//!     cargo run --release --example refit -- times.csv seconds [rated.csv se]
//!
//! Each file has a `puzzle` column and the named column of numbers. The weights of the singles are
//! fitted to the first file's solving times. Few timed puzzles need more than singles, so the other
//! weights are chosen to put both files in order as well as they can.

use std::error::Error;

use ninefold::{EffortTerm, Puzzle};

/// How many terms, from the first, are fitted to the times.
const TIMED_TERMS: usize = 5;
const FOLDS: usize = 10;

#[derive(Clone)]
struct Sample {
    terms: Vec<EffortTerm>,
    label: f64,
}

impl Sample {
    fn effort(&self, weights: &[f64]) -> f64 {
        let sum: f64 =
            self.terms.iter().zip(weights).map(|(term, weight)| term.amount as f64 * weight).sum();
        sum / EffortTerm::SCALE as f64
    }
}

fn load(path: &str, label: &str) -> Result<Vec<Sample>, Box<dyn Error>> {
    let mut reader = csv::Reader::from_path(path).map_err(|error| format!("{path}: {error}"))?;
    let header = reader.headers()?.clone();
    let find = |name: &str| {
        header
            .iter()
            .position(|column| column == name)
            .ok_or(format!("{path} has no {name} column"))
    };
    let (puzzle, label) = (find("puzzle")?, find(label)?);
    let sample = |row: csv::StringRecord| -> Result<Sample, Box<dyn Error>> {
        Ok(Sample {
            terms: row[puzzle].parse::<Puzzle>()?.effort_terms(),
            label: row[label].trim().parse()?,
        })
    };
    (2..)
        .zip(reader.records())
        .map(|(line, row)| sample(row?).map_err(|error| format!("{path}:{line}: {error}").into()))
        .collect()
}

/// Equal values share the mean of their ranks.
fn ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |value: &f64| {
        sorted.partition_point(|v| v < value) + sorted.partition_point(|v| v <= value)
    };
    values.iter().map(|value| (rank(value) as f64 - values.len() as f64) / 2.0).collect()
}

fn spearman(efforts: &[f64], samples: &[Sample]) -> f64 {
    let (a, b) =
        (ranks(efforts), ranks(&samples.iter().map(|sample| sample.label).collect::<Vec<_>>()));
    let dot = |x: &[f64], y: &[f64]| x.iter().zip(y).map(|(x, y)| x * y).sum::<f64>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

fn correlation(samples: &[Sample], weights: &[f64]) -> f64 {
    spearman(&samples.iter().map(|sample| sample.effort(weights)).collect::<Vec<_>>(), samples)
}

/// A Cauchy loss on the logarithm, since a few players leave the clock running.
fn time_loss(samples: &[Sample], weights: &[f64]) -> f64 {
    samples
        .iter()
        .map(|sample| ((sample.effort(weights) / sample.label).ln() / 0.2).powi(2).ln_1p())
        .sum()
}

/// Scales one weight at a time for as long as the loss falls, in ever finer steps.
fn descend(
    weights: &mut [f64],
    terms: std::ops::Range<usize>,
    steps: &[f64],
    loss: impl Fn(&[f64]) -> f64,
) {
    let mut best = loss(weights);
    for &step in steps {
        for _ in 0..100 {
            for (term, factor) in terms.clone().flat_map(|term| [(term, step), (term, 1.0 / step)])
            {
                weights[term] *= factor;
                match loss(weights) {
                    lower if lower < best - 1e-4 => best = lower,
                    _ => weights[term] /= factor,
                }
            }
        }
    }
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
    let without = |fold: usize| {
        timed
            .iter()
            .enumerate()
            .filter(|(i, _)| i % FOLDS != fold)
            .map(|(_, s)| s.clone())
            .collect::<Vec<_>>()
    };
    let fits: Vec<Vec<f64>> =
        (0..FOLDS).map(|fold| fit(&without(fold), &rated, &built_in)).collect();
    let held_out: Vec<f64> =
        timed.iter().enumerate().map(|(i, sample)| sample.effort(&fits[i % FOLDS])).collect();
    println!(
        "{:<37}{:>9.3}",
        format!("With the times, {FOLDS}-fold held out"),
        spearman(&held_out, &timed)
    );
    Ok(())
}
