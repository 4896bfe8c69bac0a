import type { Generator as Core } from "../wasm/engine.js";
import { MOST_PUZZLES, object, requestSettings, whole } from "./arguments.js";
import { engine } from "./modules/engine.js";
import type { Puzzle, Request } from "./types.js";

/** WebAssembly never gives memory back, so a large batch is made in parts. */
const AT_ONCE = 1024;

/** An endless set of puzzles. They are those of `ninefold generate` with the same options. */
export class Generator {
  readonly #core: Core;

  constructor(request: Request) {
    if (object("the request", request as { draft?: unknown }).draft !== undefined)
      throw new TypeError('to complete a draft, use complete from "ninefold/drafts"');
    this.#core = new engine.calls.Generator(...requestSettings(request));
  }

  /** The puzzle at this index, from 0. A late one costs no more than the first. */
  puzzle(index: number): Puzzle {
    return this.puzzles(whole("index", index), index + 1)[0] as Puzzle;
  }

  /**
   * The puzzles from `start` up to but not including `end`, at most a million. A batch is several
   * times faster than one by one. With no `end`, it is where a mix of levels ends.
   */
  puzzles(start = 0, end: number = this.#core.implied_count()): Puzzle[] {
    whole("start", start);
    whole("end", end, start, Math.min(start + MOST_PUZZLES, Number.MAX_SAFE_INTEGER));
    const puzzles: Puzzle[] = [];
    for (let first = start; first < end; first += AT_ONCE) {
      const last = Math.min(first + AT_ONCE, end);
      puzzles.push(...(JSON.parse(this.#core.puzzles(BigInt(first), BigInt(last))) as Puzzle[]));
    }
    return puzzles;
  }
}
