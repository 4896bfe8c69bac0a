// Games, and what a player reads beside them.
import * as ninefold from "ninefold";
import type {
  Cell,
  Description,
  GameState,
  Grade,
  Grid,
  Hint,
  Mark,
  Request,
  Rules,
  Step,
} from "ninefold";
import type { Lesson } from "ninefold/print";
import type { Summary } from "../games/format";
import { print } from "./modules";
import { loaded } from "./protocol";

export interface GameView extends GameState {
  conflicts: Cell[][];
  saved: string;
  summary: Summary;
}

export interface OpenedGame {
  grid: Grid;
  grade: Grade;
  description: Description;
  view: GameView;
}

export type Move =
  | ["place" | "toggleMark", Mark]
  | ["erase", Cell]
  | ["apply", Step[]]
  | ["fillMarks" | "clearMarks" | "restart" | "undo" | "redo"];

interface Held {
  game: ninefold.Game;
  grid: Grid;
  grade: Grade;
}

/**
 * A cache of the last game, to spare restoring it. The page holds the save, so a cancelled worker
 * loses nothing.
 */
let last: { saved: string; held: Held } | undefined;

function hold(game: ninefold.Game): Held {
  const grid = game.grid();
  return { game, grid, grade: ninefold.grade(grid) };
}

function heldFor(saved: string): Held {
  return last?.saved === saved ? last.held : hold(ninefold.Game.restore(saved));
}

function viewOf(held: Held): GameView {
  const [{ game, grid, grade }, state] = [held, held.game.state()];
  const { variant, size } = grid.rules;
  const [blanks = 0, left = 0] = [grid.clues, state.entries].map((it) => it.split(".").length - 1);
  const summary = {
    level: grade.level,
    variant,
    size,
    blanks,
    filled: blanks - left,
    isSolved: state.isSolved,
  };
  last = { saved: game.save(), held };
  return { ...state, conflicts: game.conflicts(), saved: last.saved, summary };
}

function opened(held: Held): OpenedGame {
  const { grid, grade } = held;
  return { grid, grade, description: ninefold.describe(grid.rules), view: viewOf(held) };
}

export function gameOfRequest(request: Request, index: number): OpenedGame {
  return gameOfGrid(new ninefold.Generator(request).puzzle(index));
}

export function gameOfGrid(grid: Grid): OpenedGame {
  return opened(hold(new ninefold.Game(grid)));
}

export function restoreGame(saved: string): OpenedGame {
  return opened(heldFor(saved));
}

export function summarise(saved: string): Summary {
  return viewOf(heldFor(saved)).summary;
}

/** Also tells how many of the moves changed the board, and which of the `watched` marks they ruled out. */
export function move(
  saved: string,
  moves: Move[],
  watched: Mark[],
): { view: GameView; made: number; ruledOut: Mark[] } {
  const held = heldFor(saved);
  const isCandidate = (mark: Mark): boolean => held.game.candidates(mark).includes(mark.digit);
  const before = watched.filter(isCandidate);
  // If a move throws, the game is no longer that of the save.
  last = undefined;
  const made = moves.filter(([name, target]) => held.game[name](target as Mark & Step[])).length;
  return { view: viewOf(held), made, ruledOut: before.filter((mark) => !isCandidate(mark)) };
}

export async function hint(saved: string, language: string): Promise<Hint> {
  await loaded(ninefold.loadLanguage(language));
  return heldFor(saved).game.hint({ language });
}

export async function howToPlay(rules: Rules, language: string): Promise<string[]> {
  return (await print()).howToPlay(rules, language);
}

export async function lesson(
  technique: string,
  language: string,
): Promise<Lesson & { description: Description }> {
  const taught = (await print()).lesson(technique, language);
  return { ...taught, description: ninefold.describe(taught.grid.rules) };
}
