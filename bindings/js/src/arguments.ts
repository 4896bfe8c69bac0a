// WebAssembly takes any value for a number or a string without a word, so each is checked here.
import type { ConstraintLike, GridLike, Request, Rules, RulesLike } from "./types.js";

/** No call keeps more puzzles than this in memory. */
export const MOST_PUZZLES = 1_000_000;

function kindOf(value: unknown): string {
  return value === null ? "null" : typeof value;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return kindOf(value) === "object";
}

export function text(name: string, value: unknown): string {
  if (typeof value !== "string") throw new TypeError(`${name} must be text, not ${kindOf(value)}`);
  return value;
}

export function flag(name: string, value: unknown): boolean {
  if (typeof value !== "boolean")
    throw new TypeError(`${name} must be true or false, not ${kindOf(value)}`);
  return value;
}

export function whole(
  name: string,
  value: unknown,
  least = 0,
  most = Number.MAX_SAFE_INTEGER,
): number {
  if (typeof value !== "number")
    throw new TypeError(`${name} must be a number, not ${kindOf(value)}`);
  if (!Number.isInteger(value) || value < least || value > most) {
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} up` : `${least} to ${most}`;
    throw new RangeError(`${name} must be a whole number from ${range}, not ${value}`);
  }
  return value;
}

export function names(name: string, value: unknown): string[] | undefined {
  if (value === undefined) return undefined;
  const list: unknown[] = Array.isArray(value) ? value : text(name, value).split(",");
  if (list.length === 0) throw new RangeError(`${name} must not be empty`);
  return list.map((item) => text(`each of ${name}`, item));
}

/**
 * Like `instanceof`, but across realms: under Jest, Node's bytes are not the test's `Uint8Array`.
 */
export function hasClass<T>(value: unknown, kind: { name: string; prototype: T }): value is T {
  return Object.prototype.toString.call(value) === `[object ${kind.name}]`;
}

export function object<T>(name: string, value: T): T {
  if (!isObject(value)) throw new TypeError(`${name} must be an object, not ${kindOf(value)}`);
  return value;
}

/** Refuses the options that are left when the known ones have been taken. */
export function noOthers(others: object): void {
  const [name] = Object.keys(others);
  if (name !== undefined) throw new TypeError(`there is no option "${name}"`);
}

/** A rule as the `constraints` column writes it. The engine says whether it is one. */
function constraintText(constraint: ConstraintLike): string {
  const { kind, number, digits = [], cells = [], ...others } = object("a constraint", constraint);
  // Any other key, such as `sum`, may be meant as part of the rule.
  const stray = Object.keys(others).find((key) => key !== "index" && key !== "text");
  if (stray !== undefined)
    throw new TypeError(`a constraint has a kind, a number, digits and cells, but no "${stray}"`);
  const symbols = digits.map((digit) => whole("digit", digit, 1, 35).toString(36)).join("");
  const places = cells.map(({ row, column }) => `r${whole("row", row)}c${whole("column", column)}`);
  return [text("kind", kind), number ?? "", symbols, ...places].join(" ");
}

export function rulesOf(rules: RulesLike): Rules {
  const { constraints } = object("rules", rules);
  if (!Array.isArray(constraints)) return rules as Rules;
  return { ...rules, constraints: constraints.map(constraintText).join("; ") };
}

export function gridOf(grid: GridLike): { clues: string; rules?: Rules } {
  if (typeof grid === "string") return { clues: grid };
  const { clues, rules } = object("a grid that is not text", grid);
  const stray = ["variant", "regions", "constraints"].find((key) => key in grid);
  if (stray !== undefined) throw new TypeError(`${stray} belongs inside rules, with the size`);
  const foreign = ["boxes", "cages", "diagonal"].find((key) => key in grid);
  if (foreign !== undefined) throw new TypeError(`a grid has no "${foreign}": state it in rules`);
  return { clues: text("clues", clues), rules: rules && rulesOf(rules) };
}

export function gridJson(grid: GridLike): string {
  return JSON.stringify(gridOf(grid));
}

function isMix(value: unknown): value is Record<string, unknown> {
  return isObject(value) && Object.getPrototypeOf(value) === Object.prototype;
}

function partsOf(name: string, mix: Record<string, unknown>): string[] {
  const parts = Object.entries(mix);
  if (parts.length === 0) throw new RangeError(`the mix of ${name} is empty`);
  return parts.flatMap(([part, count]) => [
    name,
    part,
    String(whole(`the count of ${part}`, count)),
  ]);
}

/** An option's value as the command line spells it. */
function spelled(name: string, value: unknown): string {
  if (Array.isArray(value) && value.length === 2) return value.join("..");
  if (["string", "number", "bigint", "boolean"].includes(typeof value)) return String(value);
  throw new TypeError(`${name} must be text, a number, a range or a mix`);
}

/** Names and values in turn. `perPage` is the library's `per_page`. */
export function settings(options: object): string[] {
  return Object.entries(options)
    .filter(([, value]) => value !== undefined)
    .flatMap(([name, value]) => [
      name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
      spelled(name, value),
    ]);
}

/** The settings, and then the option's name, the part and its count for each part of a mix. */
export function requestSettings(request: Request): [string[], string[]] {
  const { seed } = object("the request", request);
  // A larger number has lost digits, and a date depends on the time zone.
  if (typeof seed === "number") whole("a seed that is a number", seed);
  else if (typeof seed !== "bigint" && text("seed", seed) === "")
    throw new RangeError("seed must not be empty");
  const options: [string, unknown][] = Object.entries(request);
  const plain = options.filter(([, value]) => !isMix(value));
  const mixes = options.flatMap(([name, value]) => (isMix(value) ? partsOf(name, value) : []));
  return [settings(Object.fromEntries(plain)), mixes];
}
