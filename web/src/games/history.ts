// What undo goes through. The library keeps a game's digits and centre notes, and the page its corner
// notes and colours. One action of the player may change any of those, in many cells.
import type { Annotations } from "../board/contents";

export interface Action {
  /** How many moves of the library's game it made. */
  moves: number;
  /** What it left in the cells that it changed. */
  annotations?: Annotations;
  /** Only a restart has this: the time that it took off the clock. */
  seconds?: number;
}

export interface History {
  actions: Action[];
  /** How many of the actions are in effect. The rest have been undone. */
  made: number;
}

export function withAction({ actions, made }: History, action: Action): History {
  return { actions: [...actions.slice(0, made), action], made: made + 1 };
}

export function annotationsOf({ actions, made }: History): Annotations {
  const done = actions.slice(0, made);
  const sinceRestart = done.slice(done.findLastIndex(({ seconds }) => seconds !== undefined) + 1);
  return sinceRestart.reduce((all, { annotations }) => Object.assign(all, annotations), {});
}
