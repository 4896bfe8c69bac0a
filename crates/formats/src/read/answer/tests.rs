use serde_json::json;

use super::*;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn read(text: &str) -> Option<String> {
    answer(text, &PUZZLE.parse().unwrap()).map(|grid| grid.to_string())
}

fn rows(cell: impl Fn(usize, char) -> String, between: &str) -> Vec<String> {
    let cells = Vec::from_iter(SOLUTION.chars().enumerate().map(|(at, digit)| cell(at, digit)));
    cells.chunks(9).map(|row| row.join(between)).collect()
}

fn layouts() -> Vec<String> {
    let plain = |between| rows(|_, digit| digit.into(), between);
    let some = |before: &str, after: &str, between| {
        let cell = |at, digit| match at % 4 {
            0 => format!("{before}{digit}{after}"),
            _ => format!("{digit}"),
        };
        rows(cell, between)
    };
    let each = |form: &str, rows: Vec<String>| {
        let line = |(n, row): (usize, String)| form.replace('@', &row).replace('#', &n.to_string());
        Vec::from_iter((1..).zip(rows).map(line)).join("\n")
    };
    let array = |rows: String| {
        format!("\\[\n\\begin{{array}}{{|ccc|ccc|ccc|}}\n{rows}\n\\end{{array}}\n\\]")
    };
    vec![
        SOLUTION.into(),
        plain(" ").join("\\n"),
        array(each("@ \\\\", plain(" & "))),
        array(each("\\hline\n@ \\\\ \\hline", some("\\mathbf{", "}", " & "))),
        array(each("@ \\\\", some("\\textcolor{red}{", "}", "&"))),
        format!("$\\begin{{pmatrix}}{}\\end{{pmatrix}}$", plain("&").join("\\\\")),
        format!("\\text{{{SOLUTION}}}"),
        each("| @ |", some("**", "**", " | ")),
        format!(
            "| |{}\n{}|\n{}",
            each("C#|", plain("")).replace('\n', ""),
            "|---".repeat(10),
            each("| **R#** | @ |", plain(" | "))
        ),
        each("@", some("**", "**", "")),
        each("**@**", plain(" ")),
        each("#. @", plain(" ")),
        each("#) @", plain("")),
        each("- **Row #:** @", plain(", ")),
        each("Row #: [@]", plain(", ")),
        each("R# = @", plain(" ")),
        each("Row # - @", plain(" ")),
        each("Row #: @", plain("")).replace('\n', " "),
        each("- @", plain(" ")),
        array(each("@\\\\[2pt]", plain("\\ "))),
        plain("").join("<br>"),
        format!("<table>{}</table>", each("<tr><td>@</td></tr>", plain("</td><td>"))),
    ]
}

#[test]
fn every_layout_is_read_wherever_an_answer_may_stand() {
    let wrong = SOLUTION.replacen("46", "64", 1);
    let column = |at: usize| String::from_iter(SOLUTION.chars().skip(at).step_by(9));
    let checks =
        String::from_iter((0..9).map(|at| format!("- Column {}: {}\n", at + 1, column(at))));
    for layout in layouts() {
        for text in [
            layout.clone(),
            format!(
                "1. Look at row 1.\n2. Guess.\n{wrong}\nNo, it is:\n\n{layout}\n\nThe puzzle was\n{PUZZLE}"
            ),
            format!("<think>{wrong}</think>\n{layout}"),
            format!("{wrong}\n</think>\n{layout}"),
            format!(
                "Use <answer> tags. <ANSWER>{layout}</ANSWER> in <answer></answer>, not {wrong}"
            ),
            format!("<final answer>{layout}</final answer> {wrong}"),
            format!("<answer type=\"grid\">{layout}</answer> {wrong}"),
            json!({"final_answer": layout, "thinking": wrong}).to_string(),
            format!("<final_answer>\n{layout}"),
            json!({"content": layout, "reasoning_content": wrong}).to_string(),
            json!({"grid": layout, "reasoning": wrong}).to_string(),
            json!({"content": null, "grid": layout, "message": "Solved"}).to_string(),
            json!({"role": "assistant", "tool_calls": [{"input": {"grid": layout}}]}).to_string(),
            json!([{"role": "assistant", "content": layout}, {"role": "user", "content": wrong}])
                .to_string(),
            json!({"choices": [{"message": {"content": [{"type": "text", "text": layout}]}}]})
                .to_string(),
            format!("<|channel|>analysis<|message|>{wrong}<|channel|>final<|message|>{layout}"),
            format!("So r1c3 is \\boxed{{4}}. In all:\n{layout}"),
            format!("{layout}\n\nTo check:\n{checks}"),
            format!("So r1c3 is \\boxed{{4}}, and\n$$\\boxed{{{layout}}}$$\nnot {wrong}"),
        ] {
            assert_eq!(read(&text).as_deref(), Some(SOLUTION), "{text}");
        }
    }
    let boxed_rows = rows(|_, digit| digit.into(), "").join("}\n\\boxed{");
    assert_eq!(read(&format!("\\boxed{{{boxed_rows}}}")).as_deref(), Some(SOLUTION));
}

#[test]
fn thinking_and_the_puzzle_itself_are_no_answer() {
    for text in [
        format!("<think>maybe {SOLUTION}</think><ANSWER>I cannot</ANSWER>"),
        format!("<think>{SOLUTION}</think> I give up."),
        format!("[THINK]{SOLUTION}[/THINK] I give up."),
        format!(r#"{{"thinking": "{SOLUTION}", "answer": "none"}}"#),
        json!({"content": "I give up", "reasoning_content": SOLUTION}).to_string(),
        json!({"content": null, "reasoning": SOLUTION}).to_string(),
        json!([{"type": "thinking", "thinking": SOLUTION}, {"type": "text", "text": "No"}])
            .to_string(),
        json!([{"role": "user", "content": SOLUTION}]).to_string(),
        json!([{"type": "thinking", "text": SOLUTION}, {"type": "tool_use", "id": 7}]).to_string(),
        json!({"candidates": [{"parts": [{"text": SOLUTION, "thought": true}]}]}).to_string(),
        format!("<|channel|>analysis<|message|>{SOLUTION}<|end|><|channel|>final<|message|>No"),
        format!("<|channel|>analysis<|message|>{SOLUTION}"),
        format!("<thinking>It could be <answer>{SOLUTION}</answer>, but"),
        format!("<|begin_of_thought|>\n{SOLUTION}\n<|end_of_thought|>"),
        format!("{SOLUTION}\n<answer>{}</answer>", &SOLUTION[..80]),
        format!("<answer>{SOLUTION}</answer> No. <answer>There is none.</answer>"),
        format!("{SOLUTION}\n<answer></answer>"),
        format!("{SOLUTION}\n\\boxed{{\\text{{unsolvable}}}}"),
        format!("<answer>{PUZZLE}</answer>"),
        PUZZLE.replace('.', "0"),
        format!("{:0<81}", &SOLUTION[..15]),
        "\\begin{array}{ \\boxed{é <".into(),
    ] {
        assert_eq!(read(&text), None, "{text}");
    }
}
