//! The module that draws: PDF, SVG and PNG. It is large, because it holds the fonts and the words
//! of every language.

#![no_main]

use js_sys::Uint8Array;
use ninefold::print::{Language, Picture, Printer, Symbols, Vocabulary, Warning};
use ninefold::{Level, Puzzle, Technique, Variant};
use ninefold_js::data::{Grid, Lesson, Names, Preview, Scene};
use ninefold_js::{Result, Stated, pairs, parse, proper, written};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(getter_with_clone)]
pub struct Pdf {
    pub bytes: Vec<u8>,
    pub pages: usize,
    pub warnings: Vec<String>,
}

/// Any `pictures` are the symbols.
fn printer(
    settings: &[String],
    font: Option<Vec<u8>>,
    pictures: Option<Vec<Uint8Array>>,
) -> Result<Printer> {
    let mut printer = Printer::new().with(pairs(settings))?;
    if let Some(files) = pictures {
        printer = printer
            .symbols(Symbols::pictures(&Vec::from_iter(files.iter().map(Uint8Array::to_vec)))?);
    }
    Ok(if let Some(file) = font { printer.font(file) } else { printer })
}

fn puzzles(grids: &str) -> Result<Vec<Puzzle>> {
    let numbered = |(index, stated): (usize, &Stated)| {
        stated.solve().and_then(proper).map_err(|error| {
            let cause = js_sys::Error::from(JsValue::from(error)).message();
            JsError::new(&format!("puzzle {index}: {}", String::from(cause)))
        })
    };
    let grids = parse::<Vec<Stated>>(grids)?;
    if grids.len() > Printer::MOST_PUZZLES {
        return Err(JsError::new(&format!("a PDF has at most {} puzzles", Printer::MOST_PUZZLES)));
    }
    grids.iter().enumerate().map(numbered).collect()
}

fn told(warnings: &[Warning]) -> Vec<String> {
    warnings.iter().map(ToString::to_string).collect()
}

#[wasm_bindgen]
pub fn pdf(
    grids: &str,
    settings: Vec<String>,
    font: Option<Vec<u8>>,
    pictures: Option<Vec<Uint8Array>>,
) -> Result<Pdf> {
    let pdf = printer(&settings, font, pictures)?.pdf(&puzzles(grids)?)?;
    Ok(Pdf { warnings: told(&pdf.warnings), bytes: pdf.bytes, pages: pdf.pages })
}

#[wasm_bindgen]
pub fn preview(
    grids: &str,
    page: usize,
    settings: Vec<String>,
    font: Option<Vec<u8>>,
    pictures: Option<Vec<Uint8Array>>,
) -> Result<String> {
    let shown = printer(&settings, font, pictures)?.preview(&puzzles(grids)?, page)?;
    let warnings = told(&shown.warnings);
    Ok(written(&Preview { svg: shown.svg, page: shown.page, pages: shown.pages, warnings }))
}

#[derive(serde::Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    Svg,
    Png(u32),
    Pdf,
}

/// What a picture shows.
#[derive(serde::Deserialize)]
struct Subject {
    grid: Stated,
    format: Format,
    answer: bool,
    draft: bool,
    width: Option<f32>,
    caption: Option<String>,
    previous: Option<Stated>,
}

#[wasm_bindgen]
pub fn picture(
    subject: &str,
    settings: Vec<String>,
    font: Option<Vec<u8>>,
    pictures: Option<Vec<Uint8Array>>,
) -> Result<Vec<u8>> {
    let Subject { grid, format, answer, draft, width, caption, previous } = parse(subject)?;
    let previous = previous.map(|stated| stated.solve().and_then(proper)).transpose()?;
    let mut picture = match format {
        Format::Svg => Picture::svg(),
        Format::Png(dpi) => Picture::png(dpi),
        Format::Pdf => Picture::pdf(),
    };
    picture = width.map_or(picture, |width| picture.width(width)).answer(answer);
    picture = caption.as_ref().map_or(picture, |caption| picture.caption(caption));
    picture = previous.as_ref().map_or(picture, |it| picture.previous_answer(Some(it)));
    let printer = printer(&settings, font, pictures)?;
    Ok(match draft {
        true => printer.draft_picture(&grid.grid()?, picture)?,
        false => printer.picture(&proper(grid.solve()?)?, picture)?,
    })
}

#[wasm_bindgen]
pub fn languages() -> Vec<String> {
    Language::NAMES.iter().map(|&name| name.into()).collect()
}

#[wasm_bindgen]
pub fn names(language: &str) -> Result<String> {
    let language = language.parse()?;
    let words = Vocabulary::new(language);
    Ok(written(&Names {
        levels: Level::ALL.iter().map(|&it| (it.name(), words.level(it))).collect(),
        variants: Variant::ALL.iter().map(|&it| (it.name(), words.variant(it))).collect(),
        techniques: Technique::ALL.iter().map(|it| (it.name(), it.title_in(language))).collect(),
        constraints: words.constraints().into_iter().collect(),
    }))
}

#[wasm_bindgen]
pub fn how_to_play(rules: &str, language: &str) -> Result<Vec<String>> {
    Ok(Vocabulary::new(language.parse()?).how_to_play(&parse(rules)?))
}

#[wasm_bindgen]
pub fn lesson(technique: &str, language: &str) -> Result<String> {
    let (technique, language) = (technique.parse::<Technique>()?, language.parse()?);
    let ninefold::Lesson { summary, look_for, why, gives, .. } = technique.lesson_in(language);
    let shown = technique.example_in(language);
    let (grid, example) = (Grid::of(shown.board.entries()), Scene::of(&shown.step, &shown.board));
    Ok(written(&Lesson { summary, look_for, why, gives, grid, example }))
}
