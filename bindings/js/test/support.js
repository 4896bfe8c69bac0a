import { execFileSync } from "node:child_process";

/** Runs the program that `NINEFOLD` names, or else the one on the path. Status 1 only reports bad rows. */
export function commandBytes(words, input = "") {
  try {
    return execFileSync(process.env.NINEFOLD ?? "ninefold", words.split(" "), {
      input,
      stdio: "pipe",
    });
  } catch (error) {
    if (error.status === 1) return error.stdout;
    throw error;
  }
}

export function command(words, input) {
  return String(commandBytes(words, input));
}

export function rows(csv) {
  const [names, ...lines] = csv
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  return lines.map((values) =>
    Object.fromEntries(names.map((name, position) => [name, values[position]])),
  );
}
