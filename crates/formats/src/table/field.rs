//! Which columns a table has, so that nothing of the input is lost.

use super::Column;
use crate::value::Kind;

/// A column of a table.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Field {
    /// One that ninefold computes.
    Own(Column),
    /// One of the input's.
    #[non_exhaustive]
    Kept {
        /// Its position among the input's columns.
        number: usize,
        /// Its name in the output.
        name: String,
        /// Its type.
        kind: Kind,
        /// Whether the type is that of ninefold's column of this name, whatever the rows hold.
        is_trusted: bool,
    },
}

/// A column of the input.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct InputColumn {
    /// Its name.
    pub name: String,
    /// Its type.
    pub kind: Kind,
    /// Ninefold's column of this name, if the first rows hold only what that could.
    pub(crate) own: Option<Column>,
}

/// Why names make no table.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FieldError {
    /// A name is neither ninefold's nor the input's.
    #[error("there is no column {name:?}: choose from {}", choices.join(", "))]
    #[non_exhaustive]
    Unknown {
        /// The name.
        name: String,
        /// The names that there are.
        choices: Vec<String>,
    },
    /// A name is given twice.
    #[error("the column {0:?} is named twice")]
    Repeated(String),
}

impl From<Column> for Field {
    fn from(column: Column) -> Self {
        Self::Own(column)
    }
}

impl Field {
    /// Its name in the output.
    pub fn name(&self) -> &str {
        match self {
            Self::Own(column) => column.name(),
            Self::Kept { name, .. } => name,
        }
    }

    /// The type of its values.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Own(column) => column.kind(),
            Self::Kept { kind, .. } => kind.clone(),
        }
    }

    /// Whether text in this column stands for numbers.
    #[cfg(feature = "write")]
    pub(crate) fn has_numerals(&self) -> bool {
        matches!(
            self,
            Self::Kept { kind: Kind::Numerals, .. }
                | Self::Kept { kind: Kind::Integer | Kind::Decimal, is_trusted: true, .. }
        )
    }

    /// Exactly the named columns. One of ninefold's is computed, and the input's of the same name is
    /// `input_NAME`. `index`, `variant`, `regions`, `constraints`, `rules_text` and `prompt` stay the
    /// input's.
    pub fn named(
        names: &[impl AsRef<str>],
        input: &[InputColumn],
    ) -> Result<Vec<Self>, FieldError> {
        Self::named_for(&[], names, input)
    }

    /// Like [`named`](Self::named), for a command with these `usual` columns. `correct`, `right` and
    /// `conflicts` are computed only if they are among them.
    pub fn named_for(
        usual: &[Column],
        names: &[impl AsRef<str>],
        input: &[InputColumn],
    ) -> Result<Vec<Self>, FieldError> {
        let mut fields = Vec::new();
        for name in names.iter().map(AsRef::as_ref) {
            let field =
                find(name.trim(), usual, input).ok_or_else(|| unknown(name, usual, input))?;
            if fields.contains(&field) {
                return Err(FieldError::Repeated(name.to_owned()));
            }
            fields.push(field);
        }
        Ok(fields)
    }

    /// These columns, and then all of the input's. One of the input's whose name clashes becomes
    /// `input_NAME`. A set with ninefold's own header keeps its order instead, and is refreshed in
    /// place.
    pub fn with_input(own: &[Column], input: &[InputColumn]) -> Vec<Self> {
        let in_place = own.iter().all(|column| column.states_puzzle()) || has_own_header(input);
        let mut fields: Vec<Self> =
            if in_place { Vec::new() } else { own.iter().copied().map(Self::Own).collect() };
        for (number, InputColumn { name, .. }) in input.iter().enumerate() {
            match name.parse().ok().filter(|column| own.contains(column)) {
                Some(column) if in_place => fields.push(Self::Own(column)),
                Some(column) if column.states_puzzle() => {}
                Some(_) => fields.push(kept(input, number, free_name(name, input, &fields))),
                None => fields.push(kept(input, number, name.clone())),
            }
        }
        for field in own.iter().copied().map(Self::Own) {
            if !fields.contains(&field) {
                fields.push(field);
            }
        }
        // A set's own index may start anywhere, so it cannot be worked out again.
        let index = input.iter().position(|column| column.name == Column::Index.name());
        if let Some(number) = index.filter(|_| in_place && own.contains(&Column::Index)) {
            fields.push(kept(input, number, free_name(Column::Index.name(), input, &fields)));
        }
        fields
    }
}

impl Column {
    /// Whether these names begin with the usual columns of generating, solving or grading. Such a set
    /// is taken to be ninefold's own, and its findings are refreshed in place.
    pub fn is_own_header(names: &[impl AsRef<str>]) -> bool {
        let starts_with = |own: &[Self]| {
            names.len() >= own.len()
                && own.iter().zip(names).all(|(own, name)| own.name() == name.as_ref())
        };
        [Self::GENERATE, Self::SOLVE, Self::GRADE].into_iter().any(starts_with)
    }

    /// The columns that grading writes, with a rating if `se` asks for one. For a set that ninefold
    /// wrote, they include its other computed columns, which would be stale if a puzzle has been edited.
    pub fn for_grading(se: bool, input: &[InputColumn]) -> Vec<Self> {
        let mut columns = [Self::GRADE, if se { Self::RATING } else { &[] }].concat();
        let is_in_place = has_own_header(input);
        if is_in_place || input.iter().all(|read| read.own.is_some()) {
            let is_finding = |own: &Self| !own.stays_inputs() && !own.needs_answer();
            // Under any other header, a solution is the publisher's, and is checked instead.
            let is_ours = |own: &Self| is_in_place || *own != Self::Solution;
            let findings =
                input.iter().filter_map(|read| read.own).filter(is_finding).filter(is_ours);
            let more = Vec::from_iter(findings.filter(|own| !columns.contains(own)));
            columns.extend(more);
        }
        columns
    }
}

fn is_offered(column: Column, usual: &[Column]) -> bool {
    !column.needs_answer() || usual.contains(&column)
}

fn find(name: &str, usual: &[Column], input: &[InputColumn]) -> Option<Field> {
    let position =
        |name: &str| input.iter().position(|column| column.name.eq_ignore_ascii_case(name));
    match (name.parse(), position(name)) {
        (Ok(column @ (Column::Index | Column::Constraints)), Some(number)) => {
            Some(kept(input, number, column.name().into()))
        }
        (Ok(column), Some(number)) if column.is_prose() || !is_offered(column, usual) => {
            Some(kept(input, number, name.to_owned()))
        }
        (Ok(column), _) => is_offered(column, usual).then_some(Field::Own(column)),
        (Err(_), number) => {
            let number = number.or_else(|| position(name.strip_prefix("input_")?))?;
            Some(kept(input, number, name.to_owned()))
        }
    }
}

fn unknown(name: &str, usual: &[Column], input: &[InputColumn]) -> FieldError {
    let own = Column::ALL.iter().filter(|&&column| is_offered(column, usual));
    let own = own.map(|column| column.name());
    let is_other = |name: &&str| !name.parse().is_ok_and(|column| is_offered(column, usual));
    let others = input.iter().map(|column| &column.name[..]).filter(is_other);
    FieldError::Unknown { name: name.into(), choices: own.chain(others).map(Into::into).collect() }
}

/// The name with as many `input_` before it as make it new.
fn free_name(name: &str, input: &[InputColumn], fields: &[Field]) -> String {
    let taken =
        || input.iter().map(|column| &column.name[..]).chain(fields.iter().map(Field::name));
    let mut name = format!("input_{name}");
    while taken().any(|taken| taken.eq_ignore_ascii_case(&name)) {
        name.insert_str(0, "input_");
    }
    name
}

fn has_own_header(input: &[InputColumn]) -> bool {
    Column::is_own_header(&Vec::from_iter(input.iter().map(|column| &column.name)))
}

/// A set with ninefold's own header is trusted to have ninefold's types, even as plain text.
fn kept(input: &[InputColumn], number: usize, name: String) -> Field {
    let own = input[number].own.filter(|_| has_own_header(input));
    let read = &input[number].kind;
    let is_vague = matches!(read, Kind::Text | Kind::Numerals | Kind::Empty);
    let own = own.map(Column::kind).filter(|own| is_vague || own == read);
    Field::Kept {
        number,
        name,
        is_trusted: own.is_some(),
        kind: own.unwrap_or_else(|| read.clone()),
    }
}
