// The command line that makes the same set.
import type { Order } from "../engine/documents";

export const FILE = "puzzles.csv";

function quoted(word: string): string {
  return /^[\w.,:=+-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

export function commandFor({ request, count }: Order): string {
  // A value that starts with a dash would be taken for a flag.
  const flag = ([name, value]: [string, string]): string =>
    `--${name}${value.startsWith("-") ? "=" : " "}${quoted(value)}`;
  const flags = Object.entries(request).map(flag);
  return ["ninefold generate", ...flags, `-n ${count} -o ${FILE}`].join(" ");
}
