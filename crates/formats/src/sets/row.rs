//! A row of an input, as a table sees it.

use engine::{Outcome, Puzzle, Score, Status};

use super::header::Header;
use super::{Notice, Summary};
use crate::read::{Fields, SolutionFault, Unreadable};
use crate::table::{self, Column, Record};
use crate::value::{Extras, Value};

/// A row whose grid has gone to the solver.
pub(super) struct Row<'a> {
    header: &'a Header,
    source: usize,
    line: u64,
    /// A plain line has none.
    fields: Option<&'a Fields>,
    /// The text of a plain line, which is its only cell.
    plain: &'a str,
    pub unreadable: Option<&'a Unreadable>,
}

/// One cell of a row.
#[derive(Clone, Copy)]
pub(super) struct Kept<'a> {
    fields: &'a Fields,
    position: usize,
}

impl<'a> Kept<'a> {
    pub fn text(self) -> &'a str {
        self.fields.get(self.position)
    }

    pub fn value(self) -> Value {
        self.fields.value(self.position)
    }

    /// Whether it holds the rules in another program's form.
    pub fn has_foreign_rules(self) -> bool {
        self.fields.has_foreign_rules(self.position)
    }

    pub fn counts_from_zero(self) -> bool {
        self.fields.counts_from_zero()
    }
}

/// A row that has a grid, kept beyond its chunk.
pub(super) struct Detached {
    source: usize,
    line: u64,
    fields: Option<Fields>,
    plain: String,
}

impl Detached {
    pub fn attach<'a>(&'a self, header: &'a Header) -> Row<'a> {
        let fields = self.fields.as_ref();
        Row { fields, ..Row::plain(header, self.source, self.line, &self.plain) }
    }
}

impl<'a> Row<'a> {
    pub fn new(
        header: &'a Header,
        source: usize,
        fields: &'a Fields,
        unreadable: Option<&'a Unreadable>,
    ) -> Self {
        Self { header, source, line: fields.line(), fields: Some(fields), plain: "", unreadable }
    }

    #[inline]
    pub fn plain(header: &'a Header, source: usize, line: u64, text: &'a str) -> Self {
        Self { header, source, line, fields: None, plain: text, unreadable: None }
    }

    pub fn detach(&self) -> Detached {
        let Self { source, line, fields, plain, .. } = *self;
        Detached { source, line, fields: fields.cloned(), plain: plain.into() }
    }

    /// The text in one of the input's columns.
    pub fn text(&self, number: usize) -> &str {
        match (self.position(number), self.fields) {
            (Some(position), Some(fields)) => fields.get(position),
            (Some(0), None) => self.plain,
            _ => "",
        }
    }

    /// The cell in one of the input's columns. A plain line has none but its puzzle.
    pub fn in_column(&self, number: usize) -> Option<Kept<'a>> {
        Some(Kept { fields: self.fields?, position: self.position(number)? })
    }

    /// The same, for a field that has no column.
    pub fn in_late_field(&self, name: &str) -> Option<Kept<'a>> {
        let &(_, position) = self.without_column().find(|(own, _)| own == name)?;
        Some(Kept { fields: self.fields?, position })
    }

    /// The names of the input's columns, and of this row's further fields.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let columns = self.header.columns.iter().map(|column| &*column.name);
        columns.chain(self.without_column().map(|(name, _)| &**name))
    }

    #[inline]
    fn position(&self, number: usize) -> Option<usize> {
        self.header.positions[self.source].get(number)?.or_else(|| {
            let (mut late, name) = (self.fields?.late().iter(), &self.header.columns[number].name);
            late.find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|&(_, position)| position)
        })
    }

    /// The name and position of each field that none of the input's columns takes.
    fn without_column(&self) -> impl Iterator<Item = &(String, usize)> {
        let late = self.fields.map_or(&[][..], Fields::late);
        late.iter().filter(|(name, _)| self.header.column(name).is_none())
    }

    pub fn place(&self) -> String {
        format!("{}:{}", self.header.names[self.source], self.line)
    }

    /// Whether it holds anything to check against the true solution.
    pub fn needs_solution(&self) -> bool {
        self.fields.is_some_and(Fields::needs_solution)
    }

    /// This one row, counted.
    #[inline]
    pub fn summary(&self, record: &Record) -> Summary {
        let is_unique = record.outcome.as_ref().map(Outcome::status) == Some(Status::Unique);
        // Most rows of a large set are a proper puzzle and nothing else.
        if is_unique && self.fields.is_none() && !record.falls_short() {
            return Summary { rows: 1, ..Summary::default() };
        }
        let fault = self.solution_fault(record.puzzle());
        let has_answer = self.fields.is_some_and(Fields::has_answer);
        let score = if has_answer { record.score() } else { None };
        let is_unanswered = score.is_some_and(|score| score.conflicts.is_none());
        // An answer can be scored without the puzzle being unique.
        let is_improper = !is_unique && !record.is_listed;
        let is_problem =
            is_improper && score.is_none() || matches!(fault, Some(SolutionFault::Wrong(_)));
        let is_doubtful = is_improper
            || fault.is_some()
            || self.warning().is_some()
            || record.falls_short()
            || is_unanswered && self.answer_spoilage().is_some();
        Summary {
            rows: 1,
            written: 0,
            problems: is_problem.into(),
            unreadable: self.unreadable.is_some().into(),
            warnings: (is_doubtful && !is_problem).into(),
            scored: score.is_some().into(),
            correct: score.is_some_and(|score| score.correct).into(),
            unanswered: is_unanswered.into(),
            cut: 0,
        }
    }

    pub fn notice(&self, record: &Record) -> Notice {
        Notice {
            place: self.place(),
            note: record.note(),
            is_warning: self.summary(record).problems == 0,
            is_proper: record.puzzle().is_some(),
            out_of_budget: record.unsolved().is_some_and(|unsolved| unsolved.out_of_budget),
        }
    }

    fn solution_fault(&self, puzzle: Option<&Puzzle>) -> Option<SolutionFault> {
        self.fields?.check_solution(puzzle?.solution()).err()
    }

    fn answer_spoilage(&self) -> Option<String> {
        self.fields?.answer_spoilage()
    }

    fn warning(&self) -> Option<&str> {
        self.fields?.warning()
    }
}

impl table::Source for Row<'_> {
    fn line(&self) -> (usize, u64) {
        (self.source, self.line)
    }

    fn kept(&self, number: usize) -> Value {
        match (self.position(number), self.fields) {
            (Some(position), Some(fields)) => fields.value(position),
            (Some(0), None) => Value::Text(self.plain.into()),
            _ => Value::Empty,
        }
    }

    fn late(&self) -> Box<[(String, Value)]> {
        let Some(fields) = self.fields else { return Box::default() };
        self.without_column().map(|(name, at)| (name.clone(), fields.value(*at))).collect()
    }

    fn stated(&self, column: Column) -> Option<&str> {
        match column {
            Column::Puzzle => Some(&self.unreadable?.text),
            Column::Variant => self.fields?.variant(),
            Column::Regions => self.fields?.regions(),
            Column::Constraints => self.fields?.constraints(),
            _ => None,
        }
    }

    fn has_prose(&self) -> bool {
        self.fields.is_some_and(Fields::has_prose)
    }

    fn extras(&self) -> Option<Extras> {
        self.fields?.extras()
    }

    fn is_linked(&self) -> bool {
        self.fields.is_some_and(Fields::is_linked)
    }

    fn score(&self, outcome: &Outcome) -> Option<Score> {
        let fields = self.fields.filter(|fields| fields.has_answer() && outcome.may_be_solved())?;
        fields.answer(outcome.grid()).map_or(Some(Score::default()), |grid| outcome.score(&grid))
    }

    fn remarks(&self, puzzle: Option<&Puzzle>) -> Vec<String> {
        let remarks = [
            self.unreadable.map(|unreadable| unreadable.cause.clone()),
            self.solution_fault(puzzle).map(|fault| fault.to_string()),
            self.warning().map(str::to_owned),
            self.answer_spoilage(),
        ];
        remarks.into_iter().flatten().collect()
    }
}
