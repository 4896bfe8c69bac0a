//! The options of reading by name, as text. Flags and keywords all go through this list.

use engine::internal::{SWITCH, is_on};
use engine::{Setting, SettingError, Variant};

use super::{Format, Options};

impl Options {
    /// Every option. Each has the name of its method.
    pub const SETTINGS: &[Setting<Self>] = &[
        Setting::new(
            ["format", "FORMAT", "The format of the input [default: guessed from its first lines]"],
            Format::NAMES,
            |it, text| Ok(it.format(text.parse()?)),
        ),
        Setting::new(
            [
                "puzzle_column",
                "NAME",
                "The name or number of the column that holds the puzzles [default: guessed]",
            ],
            &[],
            |it, text| Ok(it.puzzle_column(text)),
        ),
        Setting::new(
            ["answer_column", "NAME", "The column that holds the answers to be scored"],
            &[],
            |it, text| Ok(it.answer_column(text)),
        ),
        Setting::new(
            [
                "variant",
                "VARIANT",
                "The variant of puzzles that have no `variant` column [default: classic]",
            ],
            Variant::NAMES,
            |it, text| Ok(it.variant(text.parse()?)),
        ),
        Setting::new(
            [
                "boxes",
                "ROWSxCOLUMNS",
                "The rows and columns of a box, such as 3x2, for puzzles whose drawing or `regions` do not say",
            ],
            &[],
            |it, text| Ok(it.boxes(text.parse()?)),
        ),
        Setting::new(
            [
                "constraints",
                "RULES",
                "Rules to add to those of every puzzle, such as 'anti-knight; cage 17 r1c1 r1c2'",
            ],
            &[],
            |it, text| Ok(it.constraints(text)?),
        ),
        Setting::new(
            [
                "encoding",
                "NAME",
                "The encoding of text, such as shift_jis [default: UTF-8, Windows-1252, or what a byte order mark says]",
            ],
            &[],
            |it, text| Ok(it.encoding(text)),
        ),
        Setting::new(
            [
                "line_buffered",
                "BOOL",
                "Answer each row before reading the next, and take the format from the first",
            ],
            SWITCH,
            |it, text| Ok(it.line_buffered(is_on(text)?)),
        ),
    ];

    /// Sets options by name, from text. A switch is `true` or `false`.
    pub fn with<'a>(
        self,
        settings: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, SettingError> {
        Setting::apply_all(Self::SETTINGS, self, settings)
    }
}
