import { batch, signal } from "@preact/signals";
import type { Grid } from "ninefold";
import { Selection } from "../board/selection";
import { indexOf } from "../editor/edits";
import { BLANK, withSymbol } from "../editor/sketch";
import type { Found } from "../engine/scanning";

/** What the scanner has read of one grid, with the user's corrections. */
export class Reading {
  readonly selection = new Selection();
  readonly clues;
  /** The clues and the player's digits. */
  readonly entries;
  /** The places of the doubtful cells that the user has not settled. */
  readonly doubtful;
  /** Whether the scanner is sure, or else the user has confirmed it. */
  readonly isTrusted;
  /** Whether a digit in an empty cell will be a clue. */
  readonly #writesClues;

  constructor(readonly found: Found) {
    const { grid, entries, doubt, doubtful } = found;
    this.clues = signal(grid.clues);
    this.entries = signal(entries);
    this.doubtful = signal(doubtful.map((cell) => indexOf(cell, grid.rules.size)));
    this.isTrusted = signal(doubt === null);
    // Where there is handwriting, a digit that was missed is most often the player's.
    this.#writesClues = signal(entries === grid.clues);
    this.selection.choose(this.doubtful.value[0] ?? 0);
  }

  get grid(): Grid {
    return { clues: this.clues.value, rules: this.found.grid.rules };
  }

  /** Whether the digit at the cursor is a clue, or would be one. */
  get isClue(): boolean {
    if (this.#symbol === BLANK) return this.#writesClues.value;
    return this.clues.value[this.#cursor] !== BLANK;
  }

  set isClue(isClue: boolean) {
    this.#writesClues.value = isClue;
    if (this.#symbol !== BLANK) this.#put(this.#symbol, isClue);
  }

  /** Writes at the cursor, or erases for 0. */
  write(digit: number): void {
    this.#put(this.found.description.symbols[digit - 1] ?? BLANK, this.isClue);
  }

  goToNextDoubt(): void {
    const places = this.doubtful.value.toSorted((a, b) => a - b);
    this.selection.focus(places.find((place) => place > this.#cursor) ?? places[0] ?? this.#cursor);
  }

  confirm(): void {
    [this.isTrusted.value, this.doubtful.value] = [true, []];
  }

  get #cursor(): number {
    return this.selection.cursor ?? 0;
  }

  get #symbol(): string {
    return this.entries.value.charAt(this.#cursor);
  }

  #put(symbol: string, isClue: boolean): void {
    const here = this.#cursor;
    batch(() => {
      this.entries.value = withSymbol(this.entries.value, here, symbol);
      this.clues.value = withSymbol(this.clues.value, here, isClue ? symbol : BLANK);
      this.doubtful.value = this.doubtful.value.filter((place) => place !== here);
    });
  }
}
