import { batch, computed, signal } from "@preact/signals";
import type { Description, Hint, Mark } from "ninefold";
import { type Annotations, type Contents, printedDigits } from "../board/contents";
import { keyOf } from "../board/plane";
import { Selection } from "../board/selection";
import type { Engine } from "../engine/client";
import { Job } from "../engine/job";
import type { GameView, Move, OpenedGame } from "../engine/playing";
import { type Clock, VERSION } from "../games/format";
import { type Action, type History, annotationsOf, withAction } from "../games/history";
import { type Kept, store } from "../games/store";
import { Timer } from "./timer";
import { type Change, type Chosen, type Mode, erased, written } from "./writing";

/** One game being played: all its state, and all that the player can do to it. */
export class Session {
  readonly description: Description;
  /** It tells this session's saves from those of another tab. */
  readonly name = String(Math.random());
  readonly selection = new Selection();
  readonly timer = new Timer();
  readonly mode = signal<Mode>("digit");
  readonly view;
  readonly history;
  readonly isPaused;
  readonly isUnsaved = signal(false);
  /** While a hint is open, how many of its stages and steps have been passed. */
  readonly told = signal<number | undefined>(undefined);
  readonly hints: Job<Hint>;
  readonly moving: Job<{ view: GameView; made: number; ruledOut: Mark[] }>;
  /** Which kind of note Shift and Space stand for. */
  noteMode: Mode = "centre";
  readonly #record: { hasHints: boolean; solvedIn?: number };
  /** Each action starts from the board that the last one left. */
  #turn: Promise<void> = Promise.resolve();
  #lastAct: (() => Promise<void>) | undefined;
  #isWatched = false;
  #isAbandoned = false;

  constructor(
    readonly address: string,
    readonly game: OpenedGame,
    { saved, clock }: Kept,
    engine: Engine,
  ) {
    this.description = game.description;
    this.view = signal(game.view);
    this.history = signal<History>(saved?.history ?? { actions: [], made: 0 });
    this.isPaused = signal(clock?.isPaused ?? false);
    this.timer.seconds = clock?.seconds ?? 0;
    const solvedIn = saved?.solvedIn ?? (game.view.isSolved ? clock?.seconds : undefined);
    this.#record = { hasHints: saved?.hasHints ?? false, solvedIn };
    [this.hints, this.moving] = [new Job(engine), new Job(engine)];
  }

  readonly contents = computed((): Contents & { annotations: Annotations } => {
    const { entries, marks, areMarksFilled, conflicts } = this.view.value;
    const annotations = annotationsOf(this.history.value);
    return {
      clues: this.game.grid.clues,
      entries,
      marks,
      areMarksFilled,
      annotations,
      faults: conflicts.flat(),
    };
  });

  /** The time runs only while the game can be seen. */
  set isWatched(isWatched: boolean) {
    const isLeft = this.#isWatched && !isWatched;
    this.#isWatched = isWatched;
    this.#runTimer();
    if (isLeft) this.keepClock();
  }

  /** Another session takes its place, so this one makes no more moves and no more saves. */
  abandon(): void {
    this.#isAbandoned = true;
    this.isWatched = false;
  }

  setMode(mode: Mode): void {
    this.mode.value = mode;
    if (mode === "corner" || mode === "centre") this.noteMode = mode;
  }

  switchPause(): void {
    this.isPaused.value = !this.isPaused.value;
    this.#runTimer();
    this.keepClock();
  }

  /** Writes in the chosen cells, or erases them for 0. Several cells get a note rather than a digit. */
  enter(digit: number, mode = this.mode.value): void {
    const indices = this.selection.cells.value;
    if (indices.length === 0)
      return this.selection.focus(Math.max(this.view.value.entries.indexOf("."), 0));
    const asked = mode === "digit" && indices.length > 1 ? this.noteMode : mode;
    this.#act(() => {
      const [chosen, { isSolved, areMarksFilled }] = [this.#chosen(indices), this.view.value];
      if (isSolved) return {};
      return digit === 0 ? erased(chosen, asked, areMarksFilled) : written(chosen, asked, digit);
    });
  }

  make(move: Move): void {
    this.#act(() => ({ moves: [move] }));
  }

  /** Best times leave out the games in which a hint was seen. */
  noteHint(): void {
    if (this.#record.hasHints || this.#record.solvedIn !== undefined) return;
    this.#record.hasHints = true;
    this.#keep();
  }

  restart(): void {
    this.#inTurn(async () => {
      const done = await this.#move([["restart"]]);
      if (!done) return;
      const action = { moves: done.made, seconds: this.timer.seconds };
      this.timer.seconds = 0;
      const { actions } = this.history.value;
      if (actions.length === 0) this.keepClock();
      else this.#arrive(done.view, withAction(this.history.value, action));
    });
  }

  /** Restarts, and enters the digits of a board that was begun elsewhere. Undo brings the old board back. */
  startFrom(entries: string): Promise<void> {
    const { cells, symbols } = this.description;
    const moves = cells.flatMap((cell, index): Move[] => {
      const digit = symbols.indexOf(entries.charAt(index)) + 1;
      return digit > 0 ? [["place", { ...cell, digit }]] : [];
    });
    // The timer has missed those digits, so the game can be no best time.
    this.noteHint();
    if (this.isPaused.value) this.switchPause();
    this.told.value = undefined;
    this.restart();
    this.#act(() => ({ moves }));
    return this.#turn;
  }

  /** Undoes one action for -1, or makes it again for 1. */
  travel(way: -1 | 1): void {
    this.#inTurn(async () => {
      const { actions, made } = this.history.value;
      const action = actions[way < 0 ? made - 1 : made];
      const moves = Array.from({ length: action?.moves ?? 0 }, (): Move => [
        way < 0 ? "undo" : "redo",
      ]);
      const done = action && (await this.#move(moves));
      if (!done) return;
      this.timer.seconds = Math.max(this.timer.seconds - way * (action.seconds ?? 0), 0);
      this.#arrive(done.view, { actions, made: made + way });
    });
  }

  /** Takes over the clock of another tab. */
  setClock({ seconds, isPaused }: Clock): void {
    [this.timer.seconds, this.isPaused.value] = [seconds, isPaused];
    this.#runTimer();
  }

  /** Does the last action again, after it has failed. */
  retry(): void {
    if (this.#lastAct) this.#inTurn(this.#lastAct);
  }

  keepClock(): void {
    this.#store({});
  }

  #chosen(indices: number[]): Chosen[] {
    const [{ entries, marks }, { clues, annotations }] = [this.view.value, this.contents.value];
    const printed = printedDigits(this.description);
    return this.description.cells
      .map((cell, index) => ({
        ...{ index, cell, corners: [], colour: 0, ...annotations[index] },
        ...{ isClue: clues[index] !== ".", isEmpty: entries[index] === "." },
        ...{ marks: marks[index] ?? [], printed: printed[index] },
      }))
      .filter(({ index }) => indices.includes(index));
  }

  #inTurn(act: () => Promise<void>): void {
    this.#lastAct = act;
    this.#turn = this.#turn.then(() => (this.#isAbandoned ? undefined : act())).catch(reportError);
  }

  #move(moves: Move[], corners: Mark[] = []) {
    return this.moving.run("", (engine) =>
      engine.call("move", this.view.value.saved, moves, corners),
    );
  }

  #act(decide: () => Change): void {
    this.#inTurn(async () => {
      const { moves = [], annotations = {} } = decide();
      const all = this.#chosen(Object.keys(this.contents.value.annotations).map(Number));
      const corners = all.flatMap(({ cell, corners }) =>
        corners.map((digit) => ({ ...cell, digit })),
      );
      const done = await this.#move(moves, corners);
      if (!done) return;
      // A digit takes corner notes from its peers, as the library takes centre notes.
      for (const { index, cell, corners, colour } of all) {
        const gone = done.ruledOut.filter((mark) => keyOf(mark) === keyOf(cell));
        const left = corners.filter((digit) => !gone.some((mark) => mark.digit === digit));
        if (gone.length > 0) annotations[index] = { corners: left, colour };
      }
      const isAnnotated = Object.keys(annotations).length > 0;
      const action: Action = { moves: done.made, ...(isAnnotated && { annotations }) };
      if (done.made > 0 || isAnnotated)
        this.#arrive(done.view, withAction(this.history.value, action));
    });
  }

  #arrive(view: GameView, history: History): void {
    batch(() => {
      [this.view.value, this.history.value, this.told.value] = [view, history, undefined];
    });
    this.#runTimer();
    if (view.isSolved) this.#record.solvedIn ??= this.timer.seconds;
    this.#keep();
  }

  #runTimer(): void {
    this.timer.isRunning = this.#isWatched && !this.isPaused.value && !this.view.value.isSolved;
  }

  #keep(): void {
    const [{ address }, { saved: game, summary }] = [this, this.view.value];
    const history = this.history.value;
    this.#store({
      saved: {
        version: VERSION,
        address,
        game,
        history,
        played: Date.now(),
        summary,
        ...this.#record,
      },
    });
  }

  #store(kept: Kept): void {
    if (this.#isAbandoned) return;
    const clock = { seconds: this.timer.seconds, isPaused: this.isPaused.value };
    store(this.address, { ...kept, clock }, this.name).then(
      () => kept.saved && (this.isUnsaved.value = false),
      () => kept.saved && (this.isUnsaved.value = true),
    );
  }
}
