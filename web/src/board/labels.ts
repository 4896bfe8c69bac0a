// A board in words, for screen readers.
import type { Cell, Description, Shape } from "ninefold";
import { type Contents, shownMarks } from "./contents";
import { keyOf } from "./plane";

function shapeInWords(shape: Shape): [Cell[], string] {
  const cells = "cell" in shape ? [shape.cell] : shape.cells;
  const names = cells.map(keyOf).join(" ");
  const sum = "sum" in shape && shape.sum !== null ? ` of ${shape.sum}` : "";
  switch (shape.shape) {
    case "digits":
      return [[], ""];
    case "sign":
      return [
        cells,
        shape.sign === "less"
          ? cells.map(keyOf).join(" less than ")
          : `${shape.sign}${shape.number === undefined ? "" : ` of ${shape.number}`} between ${names}`,
      ];
    case "line":
      return [cells, `${shape.style} line${sum} along ${names}`];
    case "cage":
    case "outside":
      return [cells, `${shape.shape}${sum} on ${names}`];
    case "margin": {
      const frame = shape.frame === "none" ? "" : ` in a ${shape.frame}`;
      return [cells, `${shape.number}${frame} before ${names}`];
    }
    case "oval":
      return [cells, `arrow from an oval of ${shape.length} cells along ${names}`];
    case "corner":
      return [cells, `circle with ${shape.digits.join(" ")} between ${names}`];
    case "clones":
      return [cells, `clone ${shape.letter} on ${names}`];
    case "pointer":
      return [cells, shape.across ? "sideways double arrow" : "upright double arrow"];
    default:
      return [cells, shape.shape];
  }
}

/** For each cell, what is drawn on it. */
export function ruleLabels({ cells, units, shapes }: Description): string[][] {
  const labels = new Map(cells.map((cell) => [keyOf(cell), [] as string[]]));
  const regions = units.filter(({ kind }) => kind === "region");
  const diagonals = units.filter(({ kind }) => kind === "diagonal");
  const all: [Cell[], string][] = [
    ...regions.map((unit, index): [Cell[], string] => [unit.cells, `region ${index + 1}`]),
    ...diagonals.map((unit): [Cell[], string] => [unit.cells, "diagonal"]),
    ...shapes.map(shapeInWords),
  ];
  for (const [own, words] of all) for (const cell of own) labels.get(keyOf(cell))?.push(words);
  return [...labels.values()];
}

/** For each cell, where it is and what it holds. */
export function contentLabels(description: Description, contents: Contents): string[][] {
  const { clues, entries = clues, faults = [], spotlight } = contents;
  const faulty = new Set([...faults, ...(spotlight?.wrong ?? [])].map(keyOf));
  const marks = shownMarks(description, contents);
  return description.cells.map((cell, index) => {
    const words = [`Row ${cell.row}`, `column ${cell.column}`];
    const notes = (marks[index] ?? []).map((digit) => description.symbols.charAt(digit - 1));
    if (entries[index] === ".") words.push(notes.length > 0 ? `notes ${notes.join(" ")}` : "empty");
    else words.push(clues[index] === "." ? entries.charAt(index) : `clue ${clues.charAt(index)}`);
    if (faulty.has(keyOf(cell))) words.push("problem");
    return words;
  });
}
