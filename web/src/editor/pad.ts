import { Selection } from "../board/selection";
import { type History, followedBy, past, present } from "./history";
import { type Sketch, blank } from "./sketch";

/** Where a history is kept. Reading it must subscribe a view, as reading a signal does. */
export interface Keeper {
  read(): History;
  write(history: History): void;
}

/** A sketch, with undo and a cursor. */
export class Pad {
  readonly selection = new Selection();

  constructor(readonly keeper: Keeper) {}

  get sketch(): Sketch {
    return present(this.keeper.read());
  }

  get cursor(): number {
    return Math.min(this.selection.cursor ?? 0, this.sketch.clues.length - 1);
  }

  change(sketch: Sketch): void {
    const drawn = ({ clues, rules }: Sketch): string => JSON.stringify([clues, rules]);
    if (sketch.completion !== undefined || drawn(sketch) !== drawn(this.sketch))
      this.keeper.write(followedBy(this.keeper.read(), sketch));
  }

  /** A step of -1 undoes, and one of 1 redoes. */
  canTravel(step: -1 | 1): boolean {
    const { grids, undone } = this.keeper.read();
    return step < 0 ? undone < grids.length : undone > 0;
  }

  travel(step: -1 | 1): void {
    const { grids, undone } = this.keeper.read();
    if (this.canTravel(step)) this.keeper.write({ grids, undone: undone - step });
  }

  /**
   * Keeps the sketch if the new board has the same cells. Otherwise restores the last sketch on
   * such a board, or starts an empty one.
   */
  chooseBoard(variant: string, size: number): void {
    const empty = blank({ variant, size });
    const fits = (sketch: Sketch): boolean =>
      sketch.rules.size === size && sketch.clues.length === empty.clues.length;
    const { clues, rules } = past(this.keeper.read()).findLast(fits) ?? empty;
    this.change({ clues, rules: { ...rules, variant } });
  }
}
