// A game as it is stored, and as earlier versions of the page stored it.
import type { History } from "./history";

export const VERSION = 2;

export interface Summary {
  level: string;
  variant: string;
  size: number;
  /** How many cells have no clue, and how many of those the player has filled. */
  blanks: number;
  filled: number;
  isSolved: boolean;
}

export interface SavedGame {
  version: typeof VERSION;
  address: string;
  /** What the library's `Game.save` wrote. */
  game: string;
  history: History;
  /** In milliseconds from 1970. */
  played: number;
  hasHints: boolean;
  /** The seconds of its first solve. */
  solvedIn?: number;
  /** Version 1 had none, and only the engine can make one. */
  summary?: Summary;
}

export interface Clock {
  seconds: number;
  isPaused: boolean;
}

/** Why a stored game cannot be read, as the key of its message. */
export class Unreadable extends Error {
  constructor(readonly key: "savedByLater" | "saveDamaged") {
    super(key);
  }
}

function checkVersion(version: unknown, known: number): void {
  if (typeof version === "number" && version > known) throw new Unreadable("savedByLater");
  if (version !== known) throw new Unreadable("saveDamaged");
}

/** The library checks its own part when it restores that. */
export function checked(stored: unknown): SavedGame {
  const { version, game, history } = stored as Partial<SavedGame>;
  checkVersion(version, VERSION);
  if (typeof game !== "string" || !Array.isArray(history?.actions) || !(history.made >= 0))
    throw new Unreadable("saveDamaged");
  return stored as SavedGame;
}

function parsed(text: unknown): Record<string, unknown> {
  try {
    return (JSON.parse(String(text)) as Record<string, unknown> | null) ?? {};
  } catch {
    throw new Unreadable("saveDamaged");
  }
}

/** Version 1 was JSON in the local storage, and each of its moves was one action. */
export function fromVersion1(address: string, text: string): [SavedGame, Clock] {
  const { version, game, seconds, played } = parsed(text);
  checkVersion(version, 1);
  const { moves, undone } = parsed(game);
  if (typeof game !== "string" || typeof seconds !== "number" || !(seconds >= 0))
    throw new Unreadable("saveDamaged");
  const list: unknown[] = Array.isArray(moves) ? moves : [];
  const saved: SavedGame = {
    version: VERSION,
    address,
    game,
    history: {
      actions: list.map((move) => ({ moves: 1, ...(move === "restart" && { seconds: 0 }) })),
      made: list.length - (Number(undone) || 0),
    },
    played: Number(played) || 0,
    hasHints: list.some((move) => Object.hasOwn(Object(move) as object, "apply")),
  };
  return [saved, { seconds, isPaused: false }];
}
