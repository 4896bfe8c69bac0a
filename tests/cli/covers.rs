//! The cover of a book, against KDP's figures.

use crate::pdf::{Page, has_metadata, read};
use crate::support::*;
use crate::symbols::patch;

const INCH: f64 = 72.0;
const DESIGNS: [&str; 3] = ["mosaic", "tilt", "frame"];

fn section(count: usize) -> String {
    format!("[[section]]\nper_page = 1\ngenerate = {{ seed = 1, size = 6, count = {count} }}\n")
}

/// The cover, and the number of pages of the book.
fn cover(folder: &Folder, text: &str) -> (Page, f64) {
    folder.write("a.toml", text);
    folder.run("book a.toml -o a.pdf --cover cover.pdf --force").exits(0);
    assert!(!has_metadata(&folder.read("cover.pdf")));
    let [page] = read(&folder.read("cover.pdf")).try_into().ok().expect("one sheet");
    (page, read(&folder.read("a.pdf")).len() as f64)
}

#[test]
fn every_design_keeps_its_text_clear_of_the_trim_the_folds_and_the_barcode() {
    let folder = Folder::new();
    let texts = format!(
        "subtitle = 'Volume 1'\nauthor = 'Q'\ncover.text = '{}'",
        "More words. ".repeat(30)
    );
    for design in DESIGNS {
        for ((width, height), title, stock, count) in [
            ((6.0, 9.0), "Winter", "white", 80),
            ((4.0, 6.0), "Winter Sudoku for very long and very dark evenings", "cream", 1),
            ((8.25, 6.0), "Winter", "white", 1),
        ] {
            let top = format!("title = '{title}'\npaper = '{width}x{height}'\n{texts}");
            let keys = format!("cover.design = '{design}'\ncover.stock = '{stock}'");
            let (page, pages) = cover(&folder, &format!("{top}\n{keys}\n{}", section(count)));
            let spine = pages * if stock == "cream" { 0.0025 } else { 0.002252 };
            assert!((page.width / INCH - 2.0 * width - 0.25 - spine).abs() < 0.001);
            assert!((page.height / INCH - height - 0.25).abs() < 0.001);

            let (fold, mut on_spine) = (0.125 + width, String::new());
            for it in &page.characters {
                let (x, y) = (it.x / INCH, it.y / INCH);
                assert!(
                    (0.25..2.0 * width + spine).contains(&x) && (0.25..height).contains(&y),
                    "{it:?}"
                );
                assert!(!(fold - 2.25..fold - 0.25).contains(&x) || y < height - 1.325, "{it:?}");
                if (fold - 0.125..fold + spine + 0.125).contains(&x) {
                    // Its baseline is on the left, and its capitals are 0.73 high.
                    let far = x + 0.73 * it.size / INCH;
                    assert!(x > fold + 0.062 && far < fold + spine - 0.062, "{it:?}");
                    on_spine.push(it.symbol);
                }
            }
            assert_eq!(on_spine, if pages >= 80.0 { "WinterQ" } else { "" }, "{design}");
            assert!(page.strokes.iter().all(|stroke| stroke.0 >= 0.75));
            assert!(page.text().contains("Volume 1") && page.text().contains("More words."));
        }
    }
}

#[test]
fn a_picture_is_turned_upright_and_is_warned_of_below_300_dpi() {
    let folder = Folder::new();
    // Exif data, by which the picture is to be turned to the right. Its dark left half is then its top.
    let exif = b"Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    let (mut file, pixels) = (Vec::new(), [[0; 32], [255; 32]].concat().repeat(64));
    let mut encoder = jpeg_encoder::Encoder::new(&mut file, 100);
    encoder.add_app_segment(1, exif).unwrap();
    encoder.encode(&pixels, 64, 64, jpeg_encoder::ColorType::Luma).unwrap();
    folder.write("small.jpg", file);
    for design in DESIGNS {
        let keys = format!("[cover]\ndesign = '{design}'\npicture = 'small.jpg'\n{}", section(1));
        let [(pixels, _)] = &cover(&folder, &keys).0.images[..] else { panic!("one picture") };
        assert!(
            pixels[..60].iter().all(|&it| it < 9)
                && pixels[pixels.len() / 4..][..180].iter().all(|&it| it < 9)
        );
        assert!(pixels[pixels.len() - 180..].iter().all(|&it| it > 246));
    }
    folder.run("book a.toml -o a.pdf --cover cover.pdf --force").exits(0).says("needs 300");
    folder.write("large.png", patch([9, 99, 199], (1200, 1200)));
    folder.write(
        "a.toml",
        format!("paper = '4x6'\n[cover]\ndesign = 'frame'\npicture = 'large.png'\n{}", section(1)),
    );
    assert!(
        !folder.run("book a.toml -o a.pdf --cover cover.pdf --force").exits(0).err.contains("dpi")
    );
}

#[test]
fn the_colours_are_the_users_and_text_stays_readable_on_them() {
    let keys =
        format!("[cover]\ndesign = 'tilt'\ncolour = '#fff'\naccent = '#00ff00'\n{}", section(1));
    let folder = Folder::new();
    let (page, _) = cover(&folder, &keys);
    assert_eq!(page.fills[0].0, [1.0]);
    assert!(page.fills.iter().any(|fill| fill.0 == [0.0, 1.0, 0.0]));
    assert!(page.characters.iter().all(|it| it.brightness < 0.2));
}

#[test]
fn a_cover_that_cannot_be_made_leaves_no_file() {
    let folder = Folder::new();
    for (key, cause) in [
        ("picture = 'none.png'", "cannot be read"),
        ("picture = 'a.toml'", "not a JPEG"),
        ("puzzle = 3", "the puzzles 1 to 2"),
        (&format!("text = '{}'", "word ".repeat(2000)), "back of the cover"),
        ("text = '数独'", "U+6570"),
    ] {
        folder.write("a.toml", format!("[cover]\n{key}\n{}", section(2)));
        folder.run("book a.toml -o a.pdf --cover b.pdf").exits(2).says("a.toml:2: ").says(cause);
    }
    folder.run("book a.toml -o a.pdf --cover ./a.pdf").exits(2).says("two files");
    folder.run("book a.toml -o a.pdf --cover b.png").exits(2).says("name the cover .pdf");
    assert_eq!(folder.names(), ["a.toml"]);
}
