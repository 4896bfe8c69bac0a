// All of these are plain data. They pass through JSON and to workers unchanged.

export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";

/** Rows and columns count from 1. */
export interface Cell {
  row: number;
  column: number;
}

/** A digit in a cell. Digits are numbers from 1, even where a grid spells 10 as `A`. */
export interface Mark extends Cell {
  digit: number;
}

/** The shape of a board, and its constraints. The texts are those of the CSV columns. */
export interface Rules {
  size: number;
  /** A name for people. It adds its own rules, and takes none away. */
  variant: string;
  /** One symbol for each cell, for a jigsaw or for tall boxes. */
  regions?: string;
  /** Such as `cage 17 r1c1 r1c2; thermo r2c1 r2c2`. */
  constraints?: string;
}

/** Clues that may have any number of solutions. */
export interface Grid {
  /** One symbol for each cell in reading order, with dots for blanks. */
  clues: string;
  rules: Rules;
}

/** A grid or a puzzle. Clues alone are a classic grid of the size that their length tells. */
export type GridLike = string | { clues: string; rules?: Rules };

export interface Grade {
  /** On a 9x9, roughly the seconds that a practised player takes. */
  effort: number;
  level: Level;
}

/** Clues that have exactly one solution. */
export interface Puzzle extends Grid, Grade {
  solution: string;
}

/** Ratings on the Sudoku Explainer scale, named as their columns are. */
export interface Rated {
  se: number;
  se_pearl: number;
  se_diamond: number;
  /** The technique of the hardest step. A full grid has none. */
  technique: string | null;
  techniques: string[];
}

export type Outcome =
  | { status: "unique"; solution: string }
  | {
      status: "multiple" | "none" | "clash" | "gave-up";
      /** Why the grid is not a puzzle. */
      note: string;
      /** The cells that the note is about. */
      cells: Cell[];
      /** One more clue that would leave a single solution, where one was found. */
      cure: Mark | null;
    };

/** One statement of a chain. */
export interface Link extends Mark {
  holds: boolean;
  /** The earlier links of the chain that it follows from, counted from 0. */
  follows: number[];
}

/** One deduction, as `ninefold explain --format jsonl` writes it. */
export interface Step {
  technique: string;
  rating: number;
  text: string;
  place: Mark[];
  remove: Mark[];
  cells: Cell[];
  chains: Link[][];
  area?: Cell[];
  blockers?: Mark[];
  /** The position among the constraints of the one that it argues from. */
  rule?: number;
  is_summary?: true;
}

/** What a picture of a step or a hint picks out. */
export interface Spotlight {
  /** The row, column or box to look at. */
  area: Cell[];
  pattern: Cell[];
  /** The filled cells that rule out a single's other choices. */
  blockers: Cell[];
  wrong: Cell[];
  place: Mark[];
  remove: Mark[];
}

/** A step, with the board before it. */
export interface Scene {
  step: Step;
  spotlight: Spotlight;
  entries: string;
  /** For each cell in reading order. */
  candidates: number[][];
}

/** What `ninefold hint --format jsonl` writes, and what is needed to draw it. */
export type Hint = {
  text: string;
  /** Where to look; then the pattern; then the whole argument and the move. */
  stages: [string, string, string];
  /** What to pick out at each stage: of the hardest step at the first two, then of the first step. */
  spotlights: [Spotlight, Spotlight, Spotlight];
  /** The candidates that the hint reasons from, for each cell in reading order. */
  candidates: number[][];
  /** Each of its steps with a picture of its own. */
  scenes: Scene[];
} & (
  | ({
      hint: "step";
      then: Step[];
      /** The position in `scenes` of the step that the first two stages are about. */
      hardest: number;
      /** That step's technique in one sentence. */
      lesson: string;
    } & Step)
  | { hint: "wrong"; wrong: Mark[] }
  | { hint: "unmarked"; cells: Cell[] }
  | { hint: "solved" }
);

/** What a constraint looks like. Later versions may add kinds. */
export type Shape =
  | { shape: "cage"; cells: Cell[]; sum: number | null }
  | { shape: "shading" | "diagonal"; cells: Cell[] }
  | { shape: "circle" | "square"; cell: Cell }
  | { shape: "digits"; cell: Cell; digits: number[] }
  /** `less` points at the first cell. */
  | {
      shape: "sign";
      cells: [Cell, Cell];
      sign: "white-dot" | "black-dot" | "x" | "v" | "less";
      number?: number;
    }
  | {
      shape: "line";
      cells: Cell[];
      style:
        | "thermometer"
        | "arrow"
        | "hollow"
        | "zigzag"
        | "dotted"
        | "plain"
        | "dashed"
        | "zipper"
        | "between"
        | "double-arrow"
        | "lockout"
        | "triangles"
        | "squares";
      sum: number | null;
    }
  /** A sum that stands one `step` before the first cell of a diagonal. */
  | { shape: "outside"; cells: Cell[]; step: [number, number]; sum: number }
  /** A number before the first cell of a row or a column. */
  | {
      shape: "margin";
      cells: Cell[];
      number: number;
      frame: "none" | "circle" | "square" | "diamond";
    }
  /** An arrow whose first `length` cells are in an oval. */
  | { shape: "oval"; cells: Cell[]; length: number }
  /** A small circle with digits, where four cells meet. */
  | { shape: "corner"; cells: Cell[]; digits: number[] }
  /** Two shaded areas, one after the other. */
  | { shape: "clones"; cells: Cell[]; letter: string }
  /** A small double arrow, along the row or along the column. */
  | { shape: "pointer"; cell: Cell; across: boolean };

export type Point = [x: number, y: number];

/** One of the few things of which every board is drawn. A cell is 60 wide. */
export type Stroke = {
  /** The position of its rule among the constraints, from 0. The board's own lines have none. */
  rule: number | null;
  /** What its colour is for, such as `paper`, `patch` or `ink`. Later versions may add tones. */
  tone: string;
} & (
  | { form: "lines"; segments: [Point, Point][]; width: number; dashes: [number, number] | null }
  | { form: "path"; points: Point[]; width: number }
  | { form: "squares"; corners: Point[]; side: number }
  | { form: "discs"; centres: Point[]; radius: number }
  | { form: "ring"; centre: Point; radius: number; width: number }
  | { form: "text"; text: string; centre: Point; size: number; bold: boolean }
);

/** Cells that hold each digit once. */
export interface Unit {
  kind: "region" | "column" | "row" | "diagonal" | "extra";
  cells: Cell[];
}

/** All that is needed to draw a board. */
export interface Description {
  /** The digits in order, as grids spell them. */
  symbols: string;
  /** How many rows and columns the board spans. A samurai spans 21 of each, with gaps. */
  rows: number;
  columns: number;
  /** The larger of the two. */
  extent: number;
  /** In reading order, which is the order of the symbols in a grid. */
  cells: Cell[];
  units: Unit[];
  shapes: Shape[];
  /** The lines and the shapes, from the bottom up, and how far they reach beyond the cells. */
  drawing: { margin: number; strokes: Stroke[] };
  /** The constraints in sentences. Show them too, since not every rule has a shape. */
  instructions: string[];
  /** Every sentence that a player needs: what to put in the board, and then the `instructions`. */
  how_to_play: string[];
}

/** A range has both ends included. As text it may be open, as in `"24.."`. */
export type Range = number | string | readonly [number, number];

/** The options of `ninefold generate`. Each also takes the text that the command does. */
export interface Request {
  /** `42` and `"42"` are the same seed. */
  seed: string | number | bigint;
  /** One level, or a mix in order such as `{ easy: 50, hard: 20 }`. */
  level?: Level | (string & {}) | Partial<Record<Level, number>>;
  /** A range, or a mix in order such as `{ "300..400": 10, "400..": 5 }`. */
  effort?: Range | Record<string, number>;
  clues?: Range;
  se?: Range;
  guesses?: Range;
  technique?: string;
  symmetry?: string;
  pattern?: string;
  minimal?: boolean;
  boxes?: string;
  size?: number;
  /** One name, or a mix such as `"killer+x"`. */
  variant?: string;
  designed?: boolean;
  regions?: string;
  budget?: number;
}

export interface Wording {
  /** One that `loadLanguage` has fetched. The default is `"en"`. */
  language?: string;
}

/** What a request may ask for. */
export interface Choices {
  levels: Level[];
  symmetries: string[];
  /** Those of hints and steps. */
  languages: string[];
  variants: {
    variant: string;
    sizes: number[];
    /** For each of those sizes, the levels that it reaches. */
    levels: Level[][];
    /** Whether it adds rules such as cages or lines, and so can be `designed`. */
    hasRules: boolean;
  }[];
}
