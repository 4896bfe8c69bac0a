// What callers give. All that they get back is plain data, whose types are made from the Rust ones.
import type { Cell, Level, Range, RequestSettings, Rules } from "../wasm/types.js";

export type {
  Cell,
  Choices,
  Constraint,
  Description,
  GameState,
  Grade,
  Grid,
  Hint,
  Level,
  Link,
  Mark,
  Outcome,
  Puzzle,
  Range,
  Rated,
  Rules,
  Scene,
  Shape,
  Spotlight,
  Step,
  Stroke,
  Unit,
} from "../wasm/types.js";

/** A place in a drawing. */
export type Point = [x: number, y: number];

/** One rule as data. A constraint from `describe` will do: its `index` and `text` are ignored. */
export interface ConstraintLike {
  kind: string;
  number?: number | null;
  digits?: readonly number[];
  cells?: readonly Cell[];
}

/** Rules whose constraints are text, or data. */
export interface RulesLike extends Omit<Rules, "constraints"> {
  constraints?: string | readonly ConstraintLike[];
}

/** A grid or a puzzle. Clues alone are a classic grid of the size that their length tells. */
export type GridLike = string | { clues: string; rules?: RulesLike };

/** The options of `ninefold generate`. Each also takes the text that the command does. */
export interface Request extends Omit<RequestSettings, "seed" | "level" | "effort" | "draft"> {
  /** `42` and `"42"` are the same seed. */
  seed: string | number | bigint;
  /** One level, or a mix in order such as `{ easy: 50, hard: 20 }`. */
  level?: Level | (string & {}) | Partial<Record<Level, number>>;
  /** A range, or a mix in order such as `{ "300..400": 10, "400..": 5 }`. */
  effort?: Range | Record<string, number>;
}

export interface Wording {
  /** One that `loadLanguage` has fetched. The default is `"en"`. */
  language?: string;
}
