//! The pages of a book that hold no grids: the title, the copyright, the contents and dividers.

use engine::Form;

use super::flow::{Flow, PROSE_LEADING};
use super::frame::Frame;
use super::part::Part;
use crate::error::PrintError;
use crate::figure::Figure;
use crate::fonts::{CAP_HEIGHT, Line, height_of, stack};
use crate::ink::{BLACK, Face, Ink, QUIET};
use crate::printer::FrontMatter;
use crate::wrap::on_one_line;

/// Text that is as large as `usual`, and shrinks before it takes a third line.
fn display(frame: &Frame, text: &str, face: Face, usual: f32) -> Vec<Line> {
    let sizes = [frame.size(usual * 0.6), frame.size(usual)];
    frame.fonts.title(text.trim(), face, sizes, frame.area.0 * 0.94, 2)
}

/// Draws a title and a short rule under it. Gives the y below them, and the title's size.
fn draw_title(frame: &Frame, text: &str, share: f32, x: f32, page: &mut Vec<Ink>) -> (f32, f32) {
    let (width, height) = frame.area;
    let sizes = [frame.size(9.0), frame.size(width.min(height) * share)];
    let title = frame.fonts.title(text.trim(), Face::Heading, sizes, width * 0.94, 3);
    let size = title.first().map_or(sizes[0], |line| line.size);
    let top = frame.top + (height * 0.26 - height_of(&title) / 2.0).max(0.0);
    let y = stack(&title, (x, top), BLACK, page) + size * CAP_HEIGHT;
    let segments = vec![[(x - width / 10.0, y), (x + width / 10.0, y)]];
    page.push(Ink::lines(1.5, BLACK, segments));
    (y + size * 0.6, size)
}

pub(super) fn summary(frame: &Frame, parts: &[Part]) -> String {
    frame.words.summary(parts.iter().flat_map(|part| part.levels.iter().copied()))
}

pub(super) fn title_page(frame: &Frame, parts: &[Part]) -> Result<Vec<Ink>, PrintError> {
    let (mut page, x, (width, height)) = (Vec::new(), frame.centre(1), frame.area);
    let front = frame.printer.front.clone().unwrap_or_default();
    let (mut below, size) = draw_title(frame, frame.printer.title_or_sudoku(), 0.105, x, &mut page);
    let subtitle = display(frame, &front.subtitle, Face::Text, (width / 18.0).min(size * 0.75));
    if !subtitle.is_empty() {
        below = stack(&subtitle, (x, below), BLACK, &mut page) + size * 0.4;
    }
    let summary = summary(frame, parts);
    below =
        stack(&display(frame, &summary, Face::Text, width / 26.0), (x, below), QUIET, &mut page);

    let author = display(frame, &front.author, Face::Heading, width / 22.0);
    let author_top = frame.top + height - height_of(&author);
    stack(&author, (x, author_top), BLACK, &mut page);
    if below > if author.is_empty() { frame.bottom() } else { author_top } {
        return Err(PrintError::TallTitle);
    }

    // An empty grid as an emblem, where there is room.
    let (side, room) = (width.min(height) * 0.3, author_top - below);
    if room > side * 1.4 {
        let corner = (x - side / 2.0, below + (room - side) / 2.0);
        let (board, symbols) = (parts[0].boards[0].board(), parts[0].section.symbols);
        Figure { corner, side, look: frame.look, symbols }.draw_board(
            board,
            &Default::default(),
            frame.fonts,
            &mut page,
        );
    }
    Ok(page)
}

/// The page that opens a section or the answers.
pub(super) fn divider(
    frame: &Frame,
    [title, summary, text]: [&str; 3],
    number: usize,
) -> Result<Vec<Ink>, PrintError> {
    let (mut page, x, width) = (Vec::new(), frame.centre(number), frame.area.0);
    let (mut below, size) = draw_title(frame, title, 0.08, x, &mut page);
    below = stack(&display(frame, summary, Face::Text, width / 26.0), (x, below), QUIET, &mut page);
    below += size;
    for paragraph in text.lines() {
        let lines = frame.fonts.paragraph(paragraph, frame.body(), width * 0.85);
        below = stack(&lines, (x, below), BLACK, &mut page) + frame.body() * 0.5;
    }
    if below > frame.bottom() { Err(PrintError::TallTitle) } else { Ok(page) }
}

/// It stands at the foot of its page, as is the custom.
pub(super) fn copyright(frame: &Frame, front: &FrontMatter, first_page: usize) -> Vec<Vec<Ink>> {
    let isbn = if front.isbn.is_empty() { String::new() } else { format!("ISBN {}", front.isbn) };
    let text = format!("{}\n{isbn}", front.copyright);
    let set = |drop: f32| {
        let mut flow = Flow::new(frame, first_page);
        flow.space(drop);
        flow.paragraphs(&text, frame.size(frame.body() * 0.82));
        (flow.spare(), flow.finish())
    };
    match set(0.0) {
        (spare, pages) if pages.len() == 1 => set(spare).1,
        (_, pages) => pages,
    }
}

pub(super) fn introduction(frame: &Frame, text: &str, first_page: usize) -> Vec<Vec<Ink>> {
    let mut flow = Flow::new(frame, first_page);
    flow.heading(frame.words.get("introduction"), 1.8);
    flow.paragraphs(text, frame.body());
    flow.finish()
}

/// Each title with its page. The numbers have a column of fixed width, so they do not affect how titles wrap.
pub(super) fn contents(
    frame: &Frame,
    entries: &[(&str, usize)],
    first_page: usize,
) -> Vec<Vec<Ink>> {
    let (mut flow, fonts, size) = (Flow::new(frame, first_page), frame.fonts, frame.body());
    flow.heading(frame.words.get("contents"), 1.8);
    let (width, column) = (flow.width, fonts.width("0000", Face::Text) * size);
    for &(title, number) in entries {
        let mut lines = fonts.prose(&on_one_line(title), size, width - column - size);
        let Some(last) = lines.pop() else { continue };
        flow.lines(&lines);
        let ((left, top), page) = flow.take(size * PROSE_LEADING);
        last.put((left, top + size), 0.0, BLACK, page);
        let (pitch, end) = (size * 0.5, left + width - column);
        let dots = (0..).map(|dot| (end - dot as f32 * pitch, top + size * 0.95));
        let centres = dots.take_while(|&(x, _)| x > left + last.width + pitch).collect();
        page.push(Ink::Drawn(QUIET, Form::Discs { radius: size * 0.05, centres }));
        let number = fonts.line(&number.to_string(), Face::Text, size);
        number.put((left + width, top + size), 1.0, BLACK, page);
        flow.space(size * 0.6);
    }
    flow.finish()
}
