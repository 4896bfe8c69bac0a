import { Board } from "../board";
import { keyOf } from "../board/plane";
import { type Child, button, fill, html, setUsable } from "../dom";
import type { GameView, Move, OpenedGame } from "../engine/calls";
import { icon } from "../parts/icons";
import { keypad, tool, typedDigit } from "../parts/keypad";
import type { Work } from "../parts/work";
import { language } from "../parts/language";
import { HintPanel } from "./hints";
import type { Save } from "./saves";
import { Timer, clock } from "./timer";

const KEYS =
  "Arrows move, a digit enters, and Backspace erases. Shift with a digit makes a note, and Space switches notes on or off. Ctrl+Z undoes, and ? gives a hint.";

/** What a screen reader says of a move that may change many cells. */
const DONE: Partial<Record<Move[0], string>> = {
  apply: "Done",
  fillMarks: "Notes filled",
  clearMarks: "Notes cleared",
  restart: "Restarted",
  undo: "Undone",
  redo: "Redone",
};

interface Surroundings {
  work: Work;
  seconds: number;
  keep: (save: Save) => void;
  /** A link to the next puzzle. */
  another: () => Child;
}

/** One game: its board, its controls and its time. */
export class Table {
  readonly element: HTMLElement;
  readonly clock: HTMLElement;
  readonly #game: OpenedGame;
  readonly #around: Surroundings;
  readonly #board: Board;
  readonly #timer: Timer;
  readonly #hints = new HintPanel({
    onChange: (words) => {
      this.#draw();
      this.#say(words);
    },
    onApply: (steps) => this.#move(["apply", steps]),
    onLanguage: () => this.#inTurn(() => this.#findHint()),
  });
  readonly #undo = tool("undo", "Undo", () => this.#move(["undo"]));
  readonly #redo = tool("redo", "Redo", () => this.#move(["redo"]));
  readonly #notes = tool("notes", "Notes", () => this.#switchNotes());
  readonly #allNotes = button("", () =>
    this.#move([this.#view.areMarksFilled ? "clearMarks" : "fillMarks"]),
  );
  readonly #pause = html("button", {
    type: "button",
    class: "plain",
    onclick: () => this.#switchPause(),
  });
  readonly #solved = html("div", { role: "status" });
  readonly #spoken = html("p", { class: "unseen", role: "status" });
  #view: GameView;
  /** Each move starts from the save that the last one gave. */
  #turn: Promise<void> = Promise.resolve();
  #isNoting = false;
  #isPaused = false;
  #isWatched = false;
  #isAbandoned = false;

  constructor(game: OpenedGame, around: Surroundings) {
    [this.#game, this.#around, this.#view] = [game, around, game.view];
    this.#board = new Board(game.description, "Puzzle");
    this.#timer = new Timer(around.seconds);
    this.clock = html("div", { class: "clock" }, this.#timer.element, this.#pause);
    const tools = [
      this.#undo,
      this.#redo,
      tool("erase", "Erase", () => this.#enter(0)),
      this.#notes,
      tool("hint", "Hint", () => this.#hint()),
    ];
    const controls = html(
      "div",
      { class: "controls" },
      this.#solved,
      html("div", { class: "tools" }, ...tools),
      keypad(game.description.symbols, (digit) => this.#enter(digit)),
      this.#hints.element,
      html(
        "div",
        { class: "actions" },
        this.#allNotes,
        button("Restart", () => this.#move(["restart"])),
        around.another(),
      ),
      html("p", { class: "quiet" }, game.description.how_to_play.join(" ")),
      html("p", { class: "quiet keys" }, KEYS),
    );
    const cover = html(
      "div",
      { class: "cover" },
      button("Resume", () => this.#switchPause(), "primary"),
    );
    this.element = html(
      "div",
      { class: "table beside" },
      html("div", { class: "stage" }, this.#board.element, cover),
      controls,
      this.#spoken,
    );
    this.#draw();
  }

  /** The time runs only while the game can be seen. */
  set isWatched(isWatched: boolean) {
    const isLeft = this.#isWatched && !isWatched;
    this.#isWatched = isWatched;
    this.#draw();
    if (isLeft && (this.#view.canUndo || this.#view.canRedo)) this.#keep();
  }

  /** Another game takes its place, so this one makes no more moves and no more saves. */
  abandon(): void {
    this.#isAbandoned = true;
    this.isWatched = false;
  }

  press(event: KeyboardEvent): void {
    if (this.#isPaused) return;
    this.#board.steer(event);
    const action = this.#actionOf(event);
    if (action) event.preventDefault();
    action?.();
  }

  #actionOf(event: KeyboardEvent): (() => void) | undefined {
    const [key, typed] = [
      event.key.toLowerCase(),
      typedDigit(event, this.#game.description.symbols),
    ];
    if (typed) return () => this.#enter(typed.digit, typed.isMark !== this.#isNoting);
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return undefined;
      return () => this.#move([key === "z" && !event.shiftKey ? "undo" : "redo"]);
    }
    if (key === "?") return () => this.#hint();
    if (key === "escape") return () => this.#hints.close();
    if (key === " " && this.#board.element.contains(event.target as Node))
      return () => this.#switchNotes();
    return undefined;
  }

  #enter(digit: number, isMark = this.#isNoting): void {
    const cell = this.#board.selected;
    if (!cell) return this.#board.focus(Math.max(this.#view.entries.indexOf("."), 0));
    if (!this.#view.isSolved)
      this.#move(
        digit === 0 ? ["erase", cell] : [isMark ? "toggleMark" : "place", { ...cell, digit }],
      );
  }

  #inTurn(act: () => Promise<void>): void {
    this.#turn = this.#turn.then(() => (this.#isAbandoned ? undefined : act())).catch(reportError);
  }

  #move(move: Move): void {
    this.#inTurn(async () => {
      const task = { doing: "Making the move", failure: "The move was not made" };
      const view = await this.#around.work.run(task, (engine) =>
        engine.call("move", this.#view.saved, move),
      );
      if (!view || view.saved === this.#view.saved) return;
      this.#view = view;
      this.#keep();
      this.#hints.close();
      const conflicts = view.conflicts.map(
        (cells) => `Conflict: ${cells.map(keyOf).join(" and ")}`,
      );
      const told = DONE[move[0]] ?? this.#board.selectedLabel;
      this.#say([told, ...conflicts].join(". "));
    });
  }

  #hint(): void {
    this.#inTurn(async () => (this.#hints.isOpen ? this.#hints.advance() : this.#findHint()));
  }

  async #findHint(): Promise<void> {
    const task = { doing: "Looking for a hint", failure: "There is no hint" };
    const hint = await this.#around.work.run(task, (engine) =>
      engine.call("hint", this.#view.saved, language()),
    );
    if (hint && hint.hint !== "solved") this.#hints.open(hint);
  }

  #switchNotes(): void {
    this.#isNoting = !this.#isNoting;
    this.#say(this.#isNoting ? "Notes on" : "Notes off");
    this.#draw();
  }

  #switchPause(): void {
    this.#isPaused = !this.#isPaused;
    this.#draw();
  }

  #say(words: string): void {
    this.#spoken.textContent = words;
  }

  #keep(): void {
    if (this.#isAbandoned) return;
    this.#around.keep({ game: this.#view.saved, seconds: this.#timer.seconds });
  }

  #draw(): void {
    const { entries, marks, conflicts, isSolved, canUndo, canRedo, areMarksFilled } = this.#view;
    const contents = { clues: this.#game.grid.clues, entries, marks, faults: conflicts.flat() };
    this.#board.show(this.#hints.drawnOn(contents, this.#game.description));
    this.#timer.isRunning = this.#isWatched && !this.#isPaused && !isSolved;
    setUsable(this.#undo, canUndo);
    setUsable(this.#redo, canRedo);
    this.#notes.ariaPressed = String(this.#isNoting);
    this.#allNotes.textContent = areMarksFilled ? "Clear notes" : "Fill notes";
    this.#pause.ariaLabel = this.#isPaused ? "Resume the timer" : "Pause";
    fill(this.#pause, icon(this.#isPaused ? "resume" : "pause"));
    this.element.classList.toggle("noting", this.#isNoting);
    this.element.classList.toggle("paused", this.#isPaused);
    if (isSolved !== this.#solved.hasChildNodes()) fill(this.#solved, isSolved && this.#praise());
    // A control that has just been hidden would leave the keyboard nowhere.
    const focused = document.activeElement;
    if (this.element.contains(focused) && focused?.getClientRects().length === 0)
      this.#board.focus();
  }

  #praise(): HTMLElement {
    return html(
      "div",
      { class: "card solved" },
      html("h2", {}, `Solved in ${clock(this.#timer.seconds)}`),
      this.#around.another(),
    );
  }
}
