//! Links as they are passed on, and those that hold no puzzle.

use super::*;

#[test]
fn links_are_read_however_they_were_passed_on() {
    let whole = link(&every_rule(), None).unwrap();
    let (expected, payload) = (read(&whole).grid, whole.split_once("fpuzzles").unwrap().1);
    assert!(payload.contains('+') && payload.contains('/') && payload.len().is_multiple_of(4));
    let escaped = payload.replace('+', "%2B").replace('/', "%2f").replace('=', "%3D");
    let payloads = [
        escaped.replace('%', "%25"),
        escaped,
        payload.replace('+', " "),
        payload.replace('+', "%20"),
        payload.replace('=', ""),
    ];
    for (before, after) in [
        ("https://f-puzzles.com/?load=", "&solve=1"),
        ("www.f-puzzles.com?load=", "#top"),
        ("HTTP://SudokuPad.app/fpuz", "?setting-nogrid=1"),
        ("https://app.crackingthecryptic.com/sudoku/fpuzzles", ""),
        ("beta.sudokupad.app/?a=b&puzzleid=fpuzzles", "&c=d"),
        ("fpuzzles", ""),
    ] {
        for payload in &payloads {
            assert_eq!(read(&format!("{before}{payload}{after}")).grid, expected);
        }
    }
    assert!(refusal(&whole[..whole.len() / 2]).contains("cut short"));
}

#[test]
fn links_that_hold_no_readable_puzzle_say_why() {
    for stored in ["https://f-puzzles.com/?id=abc", "sudokupad.app/ctc12", "sudokupad.app/a/b-c"] {
        assert!(refusal(stored).contains("network"));
    }
    for prefix in ["scl", "ctc", "scf"] {
        let cause = refusal(&format!("https://sudokupad.app/{prefix}{}", "N4Ig".repeat(20)));
        assert!(cause.contains(&format!("own {prefix} format")));
    }
    assert!(refusal("3x3k#12345").contains("seed"));
    assert!(refusal("sudokuwiki.org/kenken6x6.aspx?bd=123").contains("kenken"));
    assert!(refusal("sudokuwiki.org/jigsaw.aspx?shape=3&bd=123").contains("regions"));
}

#[test]
fn ordinary_text_is_left_alone() {
    let digits = "0".repeat(81);
    for text in [
        &format!("https://sudokuexchange.com/play/?s={digits}"),
        &format!("https://www.sudokuwiki.org/sudoku.htm?bd={digits}"),
        &format!("9x9:{digits}"),
        "4x4:1004000020030302",
        "https://sudokupad.app/",
        "https://notsudokupad.app/abc",
        "fpuzzles",
        "12:30",
        r#"{"grid":[[1,0],[0,1]]}"#,
    ] {
        assert!(!is_known(text), "{text}");
    }
}

#[test]
fn a_bomb_is_refused() {
    // Each code names the phrase that is being defined, so the text would have five billion units.
    let mut bits = vec![0; 10];
    for code in 4..100_000_u32 {
        bits.extend((0..=code.ilog2()).map(|place| (code >> place & 1) as usize));
    }
    let alphabet = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let letter = |six: &[usize]| char::from(alphabet[six.iter().fold(0, |all, bit| all * 2 + bit)]);
    let payload: String = bits.chunks(6).map(letter).collect();
    assert!(refusal(&format!("f-puzzles.com/?load={payload}")).contains("unpacks to more than"));

    let arrows = json!([{"cells": vec!["R1C1"; 5000], "lines": vec![["R1C2"]; 5000]}]);
    assert!(refusal(&object(json!({"arrow": arrows}), json!({}))).contains("at most 3 digits"));
}
