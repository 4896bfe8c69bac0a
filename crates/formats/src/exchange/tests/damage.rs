//! Damaged text never panics.

use super::one_line::spellings;
use super::*;

fn damaged(text: &str, random: &mut Random) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    for _ in 0..=random.below(3) {
        let (at, from) = (random.below(letters.len()), random.below(letters.len()));
        match random.below(4) {
            0 => drop(letters.remove(at)),
            1 => letters.insert(at, letters[from]),
            2 => letters[at] = letters[from],
            _ => letters[at] = random.pick("0159zé%#:,=+".chars()),
        }
    }
    letters.into_iter().collect()
}

#[test]
fn damage_gives_a_grid_that_can_be_written_or_a_cause() {
    let mut random = Key::of("damage").stream(0);
    let mut texts = vec![json(&every_rule(), None).unwrap(), link(&every_rule(), None).unwrap()];
    texts.extend(spellings(easy(Variant::Killer, 9).clues()));
    texts.extend(SOLO.map(|(id, _)| id.into()));
    for text in &texts {
        for _ in 0..300 {
            match import(&damaged(text, &mut random)) {
                Ok(Import { grid, .. }) => {
                    let again = read(&json(&grid, None).unwrap()).grid;
                    assert_eq!(again.digits(), grid.digits());
                }
                Err(cause) => assert!(!cause.is_empty() && cause.len() < 500, "{cause}"),
            }
        }
    }
}
