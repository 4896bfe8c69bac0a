// A board in words, for screen readers.
import type { Cell, Constraint, Description } from "ninefold";
import { say } from "../words";
import { nameOf } from "../words/names";
import { type Contents, smallDigits } from "./contents";
import { keyOf } from "./plane";

/** For each cell, its region and the rules that it is part of. */
export function ruleLabels({ cells, units, constraints }: Description): string[][] {
  const labels = new Map(cells.map((cell) => [keyOf(cell), [] as string[]]));
  const add = (own: Cell[], words: string): void =>
    new Set(own.map(keyOf)).forEach((key) => labels.get(key)?.push(words));
  const regions = units.filter(({ kind }) => kind === "region");
  regions.forEach((unit, index) => add(unit.cells, say("regionNumbered", { number: index + 1 })));
  for (const unit of units) if (unit.kind === "diagonal") add(unit.cells, say("diagonal"));
  // Given marks are told as the cell's contents.
  for (const rule of constraints) if (rule.kind !== "marks") add(rule.cells, ruleInWords(rule));
  return [...labels.values()];
}

function ruleInWords({ kind, text }: Constraint): string {
  return nameOf("constraints", kind) + text.slice(kind.length);
}

/** For each cell, where it is and what it holds. */
export function contentLabels(description: Description, contents: Contents): string[][] {
  const { clues, entries = clues, faults = [], spotlight, annotations } = contents;
  const faulty = new Set([...faults, ...(spotlight?.wrong ?? [])].map(keyOf));
  const small = smallDigits(description, contents);
  const spelled = (digits: number[]): string =>
    digits.map((digit) => description.symbols.charAt(digit - 1)).join(" ");
  return description.cells.map((cell, index) => {
    const [digit, colour] = [entries.charAt(index), annotations?.[index]?.colour];
    const { printed = [], notes = [], corners = [] } = small[index] ?? {};
    const lists = [
      ["cellPrinted", printed],
      ["cellNotes", notes],
      ["cellCorners", corners],
    ] as const;
    const marks = lists.flatMap(([key, own]) =>
      own.length ? say(key, { digits: spelled(own) }) : [],
    );
    const words = [say("cellPlace", { ...cell })];
    if (digit !== ".") words.push(clues[index] === "." ? digit : say("cellClue", { digit }));
    else words.push(...(marks.length > 0 ? marks : [say("cellEmpty")]));
    if (faulty.has(keyOf(cell))) words.push(say("cellProblem"));
    if (colour) words.push(say("colourNumbered", { number: colour }));
    return [...words, ...(contents.remarks?.[index] ?? [])];
  });
}
