// WebAssembly takes any value for a number or a string without a word, so each is checked here.
import type { GridLike, Request } from "./types.js";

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

export function object<T>(name: string, value: T): T {
  if (!isObject(value)) throw new TypeError(`${name} must be an object, not ${kindOf(value)}`);
  return value;
}

/** Refuses the options that are left when the known ones have been taken. */
export function noOthers(others: object): void {
  const [name] = Object.keys(others);
  if (name !== undefined) throw new TypeError(`there is no option "${name}"`);
}

export function gridOf(grid: GridLike): { clues: string; rules?: unknown } {
  if (typeof grid === "string") return { clues: grid };
  const { clues, rules } = object("a grid that is not text", grid);
  const stray = ["variant", "regions", "constraints"].find((key) => key in grid);
  if (stray !== undefined) throw new TypeError(`${stray} belongs inside rules, with the size`);
  return { clues: text("clues", clues), rules };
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
