//! A printer's options by name, as text, for programs that let their users name them.

use std::error::Error;

use super::{PrintError, Printer};

type Setter = fn(Printer, &str) -> Result<Printer, Box<dyn Error>>;

const SETTINGS: [(&str, Setter); 10] = [
    ("title", |printer, text| Ok(printer.title(text))),
    ("paper", |printer, text| Ok(printer.paper(text.parse()?))),
    ("language", |printer, text| Ok(printer.language(text.parse()?))),
    ("per_page", |printer, text| Ok(printer.per_page(text.parse()?))),
    ("first_number", |printer, text| Ok(printer.first_number(text.parse()?))),
    ("answers", |printer, text| Ok(printer.answers(switch(text)?))),
    ("answers_only", |printer, text| Ok(printer.answers_only(switch(text)?))),
    ("large_print", |printer, text| Ok(printer.large_print(switch(text)?))),
    ("book", |printer, text| Ok(printer.book(switch(text)?))),
    ("worksheet", |printer, text| Ok(printer.worksheet(switch(text)?))),
];

fn switch(text: &str) -> Result<bool, std::str::ParseBoolError> {
    text.to_lowercase().parse()
}

impl Printer {
    /// Sets options by the names of their methods, from text. A switch is `true` or `false`.
    ///
    /// ```
    /// let printer = ninefold::print::Printer::new().with([("paper", "6x9"), ("book", "true")])?;
    /// assert!(printer.with([("per_page", "two")]).is_err());
    /// # Ok::<(), ninefold::print::PrintError>(())
    /// ```
    pub fn with<'a>(
        mut self,
        settings: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, PrintError> {
        for (name, text) in settings {
            let Some((_, set)) = SETTINGS.iter().find(|(known, _)| *known == name) else {
                let names = SETTINGS.map(|(name, _)| name).join(", ");
                let cause = format!("there is no option {name:?}: choose from {names}");
                return Err(PrintError::Setting(cause));
            };
            self =
                set(self, text).map_err(|cause| PrintError::Setting(format!("{name}: {cause}")))?;
        }
        Ok(self)
    }
}
