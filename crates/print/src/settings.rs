//! A printer's options by name, as text. Flags, keywords and book files all go through this list.

use engine::internal::{SWITCH, is_on};
use engine::{Setting, SettingError};

use super::{Language, Printer};

impl Printer {
    /// Every option that can be given as text. Each has the name of its method.
    pub const SETTINGS: &[Setting<Self>] = &[
        Setting::new(["title", "TITLE", "The title"], &[], |it, text| Ok(it.title(text))),
        Setting::new(
            [
                "language",
                "LANGUAGE",
                "The language of the printed words. The translations are model-made [default: en]",
            ],
            Language::NAMES,
            |it, text| Ok(it.language(text.parse()?)),
        ),
        Setting::new(
            [
                "paper",
                "PAPER",
                "a3, a4, a5, letter, 6x9, 8.5x11, or any WxH in in, mm, cm or pt [default: a4]",
            ],
            &[],
            |it, text| Ok(it.paper(text.parse()?)),
        ),
        Setting::new(
            [
                "per_page",
                "N",
                "1, 2, 4 or 6 puzzles to a page [default: 2, or 1 for large print, large boards and where 2 would be too small]",
            ],
            &[],
            |it, text| Ok(it.per_page(text.parse()?)),
        ),
        Setting::new(
            [
                "book",
                "BOOL",
                "Follow print-on-demand rules: a title page, an even page count and mirrored margins",
            ],
            SWITCH,
            |it, text| Ok(it.book(is_on(text)?)),
        ),
        Setting::new(
            [
                "worksheet",
                "BOOL",
                "Give each page lines for a name and a date, and an instruction; group the answers by sheet",
            ],
            SWITCH,
            |it, text| Ok(it.worksheet(is_on(text)?)),
        ),
        Setting::new(
            [
                "cut_outs",
                "BOOL",
                "Add a strip to each page, with a piece to cut out for each blank cell",
            ],
            SWITCH,
            |it, text| Ok(it.cut_outs(is_on(text)?)),
        ),
        Setting::new(
            [
                "symbols",
                "SYMBOLS",
                "In place of digits: letters such as WXYZ, numbers (1 to 25), shapes or colours",
            ],
            &[],
            |it, text| Ok(it.symbols(text.parse()?)),
        ),
        Setting::new(
            [
                "level_names",
                "NAMES",
                "Rename the levels, as in easy=Green,hard=Red, or give all one name; none hides them",
            ],
            &[],
            |it, text| Ok(it.level_names(text)?),
        ),
        Setting::new(
            ["large_print", "BOOL", "Make grids and digits larger, and all text 16 pt or more"],
            SWITCH,
            |it, text| Ok(it.large_print(is_on(text)?)),
        ),
        Setting::new(
            ["first_number", "N", "The number of the first puzzle [default: 1]"],
            &[],
            |it, text| Ok(it.first_number(text.parse()?)),
        ),
        Setting::new(
            ["answers", "BOOL", "Print the answers after the puzzles [default: true]"],
            SWITCH,
            |it, text| Ok(it.answers(is_on(text)?)),
        ),
        Setting::new(
            ["answers_only", "BOOL", "Print nothing but the answers"],
            SWITCH,
            |it, text| Ok(it.answers_only(is_on(text)?)),
        ),
    ];

    /// Sets options by name, from text. A switch is `true` or `false`.
    ///
    /// ```
    /// let printer = ninefold::print::Printer::new().with([("paper", "6x9"), ("book", "true")])?;
    /// assert!(printer.with([("per_page", "two")]).is_err());
    /// # Ok::<(), ninefold::SettingError>(())
    /// ```
    pub fn with<'a>(
        self,
        settings: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, SettingError> {
        Setting::apply_all(Self::SETTINGS, self, settings)
    }
}
