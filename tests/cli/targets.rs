//! Generating to order.

use crate::support::*;

const HEART: &str = ".##...##.\n#..#.#..#\n#...#...#\n#.......#\n#...#...#\n.#.....#.\n..#...#..\n..##.##..\n....#....\n";

fn numbers(run: &Run, column: &str) -> Vec<u32> {
    run.column(column).iter().map(|text| text.parse().unwrap()).collect()
}

/// Generates, and has the plain solver confirm every puzzle.
fn made(words: &str) -> Run {
    let made = run(&format!("generate --seed 5 {words}")).exits(0);
    assert_eq!(
        pipe("solve --solver propagate", &made.out).exits(0).column("solution"),
        made.column("solution")
    );
    made
}

#[test]
fn each_level_regrades_as_itself() {
    for level in ["easy", "medium", "hard", "expert", "extreme"] {
        assert_eq!(
            pipe("grade", made(&format!("-n 8 --level {level}")).out).column("level"),
            [level; 8]
        );
    }
}

#[test]
fn easy_has_clues_to_spare() {
    assert!(
        numbers(&made("-n 20 --level easy"), "clues").iter().all(|clues| (36..=38).contains(clues))
    );
}

#[test]
fn a_mix_keeps_its_order_and_repeats_no_puzzle() {
    let mix = made("-n 7 --level hard=2,easy=1,hard=1");
    assert_eq!(mix.column("level"), ["hard", "hard", "easy", "hard", "hard", "hard", "easy"]);
    let hard: Vec<_> = rows(&mix.out)
        .into_iter()
        .filter(|row| row["level"] == "hard")
        .map(|row| row["puzzle"].clone())
        .collect();
    assert_eq!(hard, made("-n 5 --level hard").column("puzzle"));
    assert_eq!(made("--level easy=2,medium=1").column("index").len(), 3);
}

#[test]
fn one_seed_at_two_levels_gives_unrelated_grids() {
    let easy = made("-n 30 --level easy").column("solution");
    assert!(
        made("-n 30 --level medium").column("solution").iter().all(|grid| !easy.contains(grid))
    );
}

#[test]
fn ranges_combine() {
    let set = made("-n 5 --clues 28..30 --effort 900..1400 --level hard --symmetry mirror");
    assert!(numbers(&set, "clues").iter().all(|clues| (28..=30).contains(clues)));
    assert!(numbers(&set, "effort").iter().all(|effort| (900..=1400).contains(effort)));
    assert!(numbers(&made("-n 2 --clues ..21"), "clues").iter().all(|&clues| clues <= 21));
    assert!(numbers(&made("-n 2 --clues 50.."), "clues").iter().all(|&clues| clues >= 50));
}

#[test]
fn a_climb_does_not_depend_on_the_batch_or_the_back_end() {
    let whole = made("-n 3 --clues 21").column("puzzle");
    let last =
        finish(command("generate --seed 5 --clues 21 --start 2").env("NINEFOLD_SIMD", "off"), "");
    assert_eq!(last.column("puzzle"), whole[2..]);
}

#[test]
fn every_symmetry_holds() {
    type Image = fn(usize, usize) -> (usize, usize);
    let cases: [(&str, Image); 7] = [
        ("rotational", |r, c| (8 - r, 8 - c)),
        ("quarter", |r, c| (c, 8 - r)),
        ("mirror", |r, c| (r, 8 - c)),
        ("flip", |r, c| (8 - r, c)),
        ("diagonal", |r, c| (c, r)),
        ("full", |r, c| (c, r)),
        ("full", |r, c| (c, 8 - r)),
    ];
    for (name, image) in cases {
        for puzzle in made(&format!("-n 5 --symmetry {name}")).column("puzzle") {
            let blank = |(r, c): (usize, usize)| puzzle.as_bytes()[r * 9 + c] == b'.';
            assert!(
                (0..81).all(|i| blank((i / 9, i % 9)) == blank(image(i / 9, i % 9))),
                "{name} {puzzle}"
            );
        }
    }
}

#[test]
fn a_pattern_is_filled_exactly() {
    let folder = Folder::new();
    folder.write("heart.txt", HEART);
    let set = folder.run("generate --seed 5 --pattern heart.txt --level hard").exits(0);
    assert_eq!(set.column("puzzle")[0].replace(|c| c != '.', "#"), HEART.replace('\n', ""));
    assert_eq!(pipe("grade", set.out).exits(0).column("level"), ["hard"]);
    folder
        .run("generate --pattern heart.txt --symmetry flip")
        .exits(2)
        .says("does not have flip symmetry");
    folder.write("torn.txt", HEART.replacen("#.......#", "#......#", 1));
    folder.run("generate --pattern torn.txt").exits(2).says("torn.txt").says("line 4");
    folder.write("gap.txt", ".".repeat(18) + &"#".repeat(63));
    folder.run("generate --pattern gap.txt").exits(2).says("rows 1 and 2");
}

#[test]
fn impossible_requests_are_refused_with_the_reason() {
    for (words, reason) in [
        ("--clues 16", "at least 17 clues"),
        ("--clues 82", "only 81 cells"),
        ("--clues 26..27 --symmetry quarter", "cannot make 26..27 clues"),
        ("--clues 75 --level extreme", "falls to singles"),
        ("--level easy --effort 5000..", "no easy puzzle"),
        ("--clues 24 --effort ..50", "effort of at least"),
        ("--clues 30..20", "backwards"),
        ("--level easy=0", "add up"),
        ("--level tricky", "easy, medium"),
    ] {
        assert_eq!(run(&format!("generate {words}")).exits(2).says(reason).out, "");
    }
}

#[test]
fn a_spent_budget_keeps_what_was_made_and_says_how_near_it_came() {
    let set =
        run("generate --seed 5 -n 50 --level extreme --budget 25").exits(1).says("the nearest had");
    let kept = set.column("puzzle");
    assert!(!kept.is_empty() && kept.len() < 50);
    assert_eq!(kept, made(&format!("-n {} --level extreme", kept.len())).column("puzzle"));
}

#[test]
fn each_range_of_an_effort_mix_has_the_puzzles_of_that_range_alone() {
    let mix = made("--level medium --effort 450..=500=2,520..=1,450..500").column("puzzle");
    let low = made("--level medium --effort 450..500 -n 3").column("puzzle");
    let high = made("--level medium --effort 520..").column("puzzle");
    assert_eq!(mix, [&low[..2], &high, &low[2..]].concat());
    run("generate --level easy=2,hard --effort 1..500,500..900").exits(2).says("one level");
    run("generate --level easy,hard --effort 1..500,500..900,900..").exits(2).says("one level");
    run("generate --effort 500..=100").exits(2).says("backwards");
    run("generate --effort 1..500=0").exits(2).says("effort counts");
}

#[test]
fn too_many_clues_to_need_the_rules_are_named_as_the_cause() {
    run("generate --variant thermo --clues 80").exits(2).says("never needs the rules");
    let spent = run("generate --seed 1 --variant thermo --clues 76 --budget 100");
    spent.exits(1).says("did not need its rules");
}

#[test]
fn the_manifest_remakes_and_resumes_a_set_that_excludes_by_solution() {
    let dir = Folder::new();
    // An easy puzzle on the very grid that the request below gives first.
    let request = "generate --seed 1 --minimal --effort 400..600,600..=2";
    let solution = run(request).column("solution").remove(0);
    dir.write("seen.txt", format!(".{}\n", &solution[1..]));
    let by_puzzle = dir.run(&format!("{request} --exclude seen.txt"));
    assert_eq!(by_puzzle.column("solution")[0], solution);

    let by_solution = format!("{request} --exclude seen.txt --exclude-by solution -o a.csv");
    dir.run(&by_solution).exits(0);
    let made = dir.read("a.csv");
    assert!(!String::from_utf8_lossy(&made).contains(&solution));
    dir.run(&format!("{by_solution} --resume")).exits(0).says("already there");
    dir.run(&format!("{request} --exclude seen.txt -o a.csv --resume")).exits(2);

    let command = dir.json("a.csv.manifest.json")["command"].as_str().unwrap().to_owned();
    let words = shlex::split(&command.replace("a.csv", "b.csv")).unwrap();
    finish(dir.command("generate").args(&words[2..]), "").exits(0);
    assert_eq!(dir.read("b.csv"), made);
}

#[test]
fn the_weekly_recipe_rises_in_effort_and_in_level() {
    let page = std::fs::read_to_string(project_file("docs/generating.md")).unwrap();
    let recipe = page.lines().find(|line| line.contains("2027-W01")).unwrap().trim();
    let weeks = run(&format!("{} -n 70", recipe.strip_prefix("ninefold ").unwrap())).exits(0);
    let rank = |row: &Row| {
        (row["level"].parse::<ninefold::Level>().unwrap(), row["effort"].parse::<u32>().unwrap())
    };
    for week in rows(&weeks.out).chunks(7) {
        assert!(week.iter().map(rank).is_sorted_by(|a, b| a.0 <= b.0 && a.1 < b.1), "{week:?}");
    }
}
