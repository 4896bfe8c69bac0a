//! What the two refitting examples share.

use std::error::Error;
use std::fs::File;

use ninefold::read::{Entry, Options};
use ninefold::{EffortTerm, Puzzle};

#[derive(Clone)]
pub struct Sample {
    pub terms: Vec<EffortTerm>,
    pub label: f64,
}

impl Sample {
    pub fn effort(&self, weights: &[f64]) -> f64 {
        let sum: f64 =
            self.terms.iter().zip(weights).map(|(term, weight)| term.amount as f64 * weight).sum();
        sum / EffortTerm::SCALE as f64
    }
}

/// The puzzles of a file, each with the number in the named column.
pub fn load(path: &str, label: &str) -> Result<Vec<Sample>, Box<dyn Error>> {
    let reader =
        Options::new().open(File::open(path).map_err(|error| format!("{path}: {error}"))?)?;
    let column = reader.columns().into_iter().find(|(name, _)| name == label);
    let (_, column) = column.ok_or(format!("{path} has no {label} column"))?;
    let sample = |Entry { grid, fields, .. }: Entry| -> Result<Sample, Box<dyn Error>> {
        Ok(Sample { terms: Puzzle::new(grid?)?.effort_terms(), label: fields.get(column).parse()? })
    };
    let mut samples = Vec::new();
    for entry in reader {
        let entry = entry?;
        let line = entry.fields.line();
        samples.push(sample(entry).map_err(|error| format!("{path}:{line}: {error}"))?);
    }
    Ok(samples)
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

pub fn cosine(a: &[f64], b: &[f64]) -> f64 {
    let dot = |x: &[f64], y: &[f64]| x.iter().zip(y).map(|(x, y)| x * y).sum::<f64>();
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt()
}

pub fn spearman(efforts: &[f64], samples: &[Sample]) -> f64 {
    cosine(&ranks(efforts), &ranks(&Vec::from_iter(samples.iter().map(|sample| sample.label))))
}

pub fn correlation(samples: &[Sample], weights: &[f64]) -> f64 {
    spearman(&samples.iter().map(|sample| sample.effort(weights)).collect::<Vec<_>>(), samples)
}

/// Scales one weight at a time for as long as the loss falls, in ever finer steps.
pub fn descend(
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

/// The samples outside one fold.
pub fn without(samples: &[Sample], fold: usize, folds: usize) -> Vec<Sample> {
    let kept = samples.iter().enumerate().filter(|(i, _)| i % folds != fold);
    kept.map(|(_, sample)| sample.clone()).collect()
}
