//! The puzzles of a book's sections, with none twice and none from an earlier volume.

use std::collections::HashMap;
use std::ops::Range;
use std::path::PathBuf;

use engine::GenerateError;
use formats::read::Options;
use formats::sets::{Found, Input, Run, RunError, Sameness, Seen, Source, Summary};
use toml::Spanned;

use super::chapter::Chapter;
use super::file::SectionKeys;
use super::order::Order;
use super::used::Used;
use super::{Book, BookError, Repeat};
use crate::Printer;

/// A generated puzzle is replaced at most so many times before the request counts as used up.
const MOST_REPLACEMENTS: u64 = 1000;

pub(super) struct Gatherer<'a> {
    run: Run<'a>,
    /// What each earlier volume has used. One that is still being gathered has nothing yet.
    volumes: HashMap<PathBuf, Option<Used>>,
}

impl<'a> Gatherer<'a> {
    pub fn new(run: Run<'a>) -> Self {
        Self { run, volumes: HashMap::new() }
    }

    pub fn chapters<'b>(
        &mut self,
        book: &'b Book,
    ) -> Result<(Vec<Chapter<'b>>, Vec<Repeat>), BookError> {
        let mut repeats = Vec::new();
        Ok((self.gather(book, &mut repeats)?.0, repeats))
    }

    fn gather<'b>(
        &mut self,
        book: &'b Book,
        repeats: &mut Vec<Repeat>,
    ) -> Result<(Vec<Chapter<'b>>, Used), BookError> {
        let (mut used, mut chapters, mut total) = (Used::default(), Vec::new(), 0);
        for name in &book.file.exclude {
            self.exclude(book, name, &mut used)?;
        }
        for section in &book.file.section {
            let keys = section.get_ref();
            let found = match (&keys.generate, &keys.file) {
                (Some(order), _) => self.generate(book, keys, order, &mut used)?,
                (_, Some(name)) => self.read(book, keys, name, &mut used, repeats)?,
                _ => unreachable!("the sections were checked"),
            };
            total += found.len();
            if total > Printer::MOST_PUZZLES {
                return Err(book.error(section.span(), RunError::TooMany(Printer::MOST_PUZZLES)));
            }
            chapters.push(Chapter::new(keys, found));
        }
        Ok((chapters, used))
    }

    /// Marks the puzzles of a set or of another book file as used. For a book file, that includes
    /// all that it excludes itself.
    fn exclude(
        &mut self,
        book: &Book,
        name: &Spanned<String>,
        used: &mut Used,
    ) -> Result<(), BookError> {
        let path = book.beside(name.get_ref());
        let error = |cause| run_error(book, name.span(), cause);
        if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
            let mut seen = Seen::new(Sameness::IN_PRINT);
            let input = Input::open([Source::file(&path)], Options::new()).map_err(error)?;
            self.run.remember(input, &mut seen).map_err(error)?;
            used.add_set(path.display().to_string(), seen);
            return Ok(());
        }
        let unreadable =
            |cause| book.error(name.span(), format!("cannot read {}: {cause}", path.display()));
        let identity = path.canonicalize().map_err(unreadable)?;
        if !self.volumes.contains_key(&identity) {
            self.volumes.insert(identity.clone(), None);
            let (_, earlier) = self.gather(&Book::open(&path)?, &mut Vec::new())?;
            self.volumes.insert(identity.clone(), Some(earlier));
        }
        let circle =
            || book.error(name.span(), "a book cannot exclude itself, even through another");
        used.add(self.volumes[&identity].as_ref().ok_or_else(circle)?);
        Ok(())
    }

    fn read(
        &self,
        book: &Book,
        keys: &SectionKeys,
        name: &Spanned<String>,
        used: &mut Used,
        repeats: &mut Vec<Repeat>,
    ) -> Result<Vec<Found>, BookError> {
        let (rows, summary) = self.rows(book, keys, name)?;
        check_rows(book, name, summary.problems)?;
        let (wanted, mut kept) = (keys.count.as_ref().map(|count| count.get_ref().0), Vec::new());
        for found in rows {
            if Some(kept.len()) == wanted {
                break;
            } else if let Some(cause) = found.why_unprintable() {
                return Err(book.error(name.span(), cause).about_puzzles());
            }
            match used.claim(&found) {
                Ok(()) => kept.push(found),
                Err(first) => repeats.push(Repeat { place: found.place, first }),
            }
        }
        if kept.len() < wanted.unwrap_or(1) {
            let (name, span, count) = (name.get_ref(), name.span(), kept.len());
            let cause = format!("too few puzzles: {name} has {count} that are not used already");
            return Err(book.error(span, cause).about_puzzles());
        }
        Ok(kept)
    }

    fn rows(
        &self,
        book: &Book,
        keys: &SectionKeys,
        name: &Spanned<String>,
    ) -> Result<(Vec<Found>, Summary), BookError> {
        let variant = keys.variant.as_ref().map(|variant| *variant.get_ref());
        let mut options = Options::new().variant(variant.unwrap_or_default());
        if let Some(column) = &keys.puzzle_column {
            options = options.puzzle_column(column.get_ref());
        }
        let caption = keys.caption.as_ref().map(|caption| caption.get_ref().as_str());
        Input::open([Source::file(book.beside(name.get_ref()))], options)
            .and_then(|input| self.run.collect(input, caption.as_slice(), Printer::MOST_PUZZLES))
            .map_err(|cause| match (&cause, &keys.caption) {
                (RunError::NoColumn { .. }, Some(caption)) => book.error(caption.span(), cause),
                _ => run_error(book, name.span(), cause),
            })
    }

    /// A mix such as `easy=2,hard=2` starts again after every four puzzles, which is one round. A
    /// repeat is replaced by the puzzle at the same place of a later round, so the mix keeps its counts.
    fn generate(
        &self,
        book: &Book,
        keys: &SectionKeys,
        order: &Spanned<Order>,
        used: &mut Used,
    ) -> Result<Vec<Found>, BookError> {
        let (span, Order { request, start, .. }) = (order.span(), order.get_ref());
        let generator = request.generator().map_err(|cause| book.error(span.clone(), cause))?;
        let round = request.implied_count();
        let count = book.count_to_generate(keys, order)? as u64;
        let indices = u64::from(*start)..u64::from(*start) + count;
        let stride = count.div_ceil(round).saturating_mul(round);
        let place = book.error(span.clone(), "").place();
        let error = |cause| run_error(book, span.clone(), cause);

        let mut kept = Vec::new();
        for (index, first) in
            indices.clone().zip(self.run.puzzles(&generator, indices).map_err(error)?)
        {
            let mut later =
                (1..=MOST_REPLACEMENTS).map(|k| index.saturating_add(stride.saturating_mul(k)));
            let mut found = Found::new(&first, place.clone(), Vec::new());
            while used.claim(&found).is_err() {
                let puzzle = match later.next().map(|index| (index, generator.puzzle(index))) {
                    Some((_, Ok(puzzle))) => puzzle,
                    None | Some((_, Err(GenerateError::Exhausted { .. }))) => {
                        let cause = format!("only {} different puzzles were found", kept.len());
                        return Err(book.error(span, cause).about_puzzles());
                    }
                    Some((index, Err(cause))) => {
                        return Err(book
                            .error(span, format!("puzzle {index}: {cause}"))
                            .about_puzzles());
                    }
                };
                found = Found::new(&puzzle, place.clone(), Vec::new());
            }
            kept.push(found);
        }
        Ok(kept)
    }
}

fn run_error(book: &Book, span: Range<usize>, cause: RunError) -> BookError {
    let is_about_puzzles =
        matches!(cause, RunError::Generate { .. } | RunError::Incomparable { .. });
    BookError { is_about_puzzles, ..book.error(span, cause) }
}

fn check_rows(book: &Book, name: &Spanned<String>, bad_rows: u64) -> Result<(), BookError> {
    if bad_rows == 0 {
        return Ok(());
    }
    let cause = format!("mend or remove the rows of {} that have a problem", name.get_ref());
    Err(book.error(name.span(), cause).about_puzzles())
}
