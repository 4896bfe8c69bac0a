import { signal } from "@preact/signals";
import type { Cell } from "ninefold";
import * as edits from "./edits";
import type { Pad } from "./pad";
import { type Rule, idOf, rulesOf } from "./sketch";
import { GIVENS, type Tool, groupsFor, needsValue } from "./tools";
import { cellsOf, extended, holds, isOnBoard, isSame, toolOf } from "./traces";

const LONGEST_NUMBER = 4;

/**
 * Draws rules and regions on a pad. It has one rule *in hand*: a new one, of which it has a trace, or one
 * that has been chosen. What is typed becomes that rule's number.
 */
export class Pen {
  readonly trace = signal<Cell[]>([]);
  readonly region = signal(1);
  readonly #tool = signal(GIVENS);
  readonly #chosen = signal<string | undefined>(undefined);
  readonly #typed = signal<string | undefined>(undefined);
  /** Whether the drag in progress began the trace. */
  #isOneStroke = false;

  constructor(readonly pad: Pad) {}

  get size(): number {
    return this.pad.sketch.rules.size;
  }

  get tool(): Tool {
    return groupsFor(this.pad.sketch).includes(this.#tool.value.group) ? this.#tool.value : GIVENS;
  }

  get chosen(): Rule | undefined {
    return this.#chosen.value ? edits.find(this.pad.sketch, this.#chosen.value) : undefined;
  }

  /**
   * The chosen rule, or the one being drawn. Until that has enough cells, its cells are the trace.
   */
  get inHand(): Rule | undefined {
    const [chosen, trace, value] = [this.chosen, this.trace.value, this.#typed.value];
    if (chosen) return { ...chosen, value: value ?? chosen.value };
    const cells = this.#cells.length > 0 ? this.#cells : trace;
    return cells.length > 0 ? { kind: this.tool.name, value: value ?? "", cells } : undefined;
  }

  get canFinish(): boolean {
    const hasValue = Boolean(this.inHand?.value) || !needsValue(this.tool);
    return hasValue && (Boolean(this.chosen) || this.#cells.length > 0);
  }

  get #cells(): Cell[] {
    return cellsOf(this.tool, this.trace.value, this.size);
  }

  /**
   * Whether the tool's gesture picks all of a rule's cells at once, so that none can be added
   * later.
   */
  get #isAimed(): boolean {
    return ["edge", "corner", "straight", "diagonal"].includes(this.tool.gesture);
  }

  take(tool: Tool): void {
    this.settle();
    this.#tool.value = tool;
  }

  choose(rule: Rule): void {
    this.take(toolOf(rule, this.size) ?? GIVENS);
    this.#chosen.value = idOf(rule);
  }

  /** Lets go of the rule in hand, and changes nothing. */
  drop(): void {
    this.trace.value = [];
    this.#chosen.value = this.#typed.value = undefined;
  }

  /**
   * Lets go of the rule in hand, but first finishes it if something was typed or several cells were
   * traced.
   */
  settle(): void {
    if (this.#typed.value !== undefined || this.trace.value.length > 1) this.finish();
    this.drop();
  }

  /** Writes the rule in hand into the sketch. */
  finish(): void {
    const [rule, { pad, region }, { gesture }] = [this.inHand, this, this.tool];
    if (!rule || !this.canFinish) return;
    if (this.chosen) pad.change(edits.put(pad.sketch, rule));
    else if (gesture === "paint") pad.change(edits.painted(pad.sketch, region.value, rule.cells));
    else if (gesture === "stamp") pad.change(edits.stamped(pad.sketch, rule.kind, rule.cells));
    else pad.change((gesture === "edge" ? edits.signed : edits.put)(pad.sketch, rule));
    if (gesture === "paint") region.value = edits.regionToPaint(pad.sketch, region.value);
    this.drop();
  }

  /** Deletes the chosen rule, or else the trace. */
  discard(): void {
    if (this.chosen) this.pad.change(edits.without(this.pad.sketch, this.chosen));
    this.drop();
  }

  /** An unfinished trace is undone first. */
  travel(step: -1 | 1): void {
    if (step > 0 || this.trace.value.length === 0) this.pad.travel(step);
    this.drop();
  }

  /** With nothing in hand, the number is for the rule at the cursor. */
  type(symbol: string): void {
    if (this.tool.number === "none") return;
    if (!this.inHand && !["line", "edge", "switch"].includes(this.tool.gesture))
      this.tap(edits.cellAt(this.pad.cursor, this.size));
    const most = this.tool.number === "digits" ? this.size : LONGEST_NUMBER;
    if (this.inHand) this.#typed.value = ((this.#typed.value ?? "") + symbol).slice(0, most);
  }

  /** Takes back a digit, or else a cell, or else the chosen rule. */
  takeBack(): void {
    const value = this.inHand?.value;
    if (value) this.#typed.value = value.slice(0, -1);
    else if (this.trace.value.length > 1) this.trace.value = this.trace.value.slice(0, -1);
    else this.discard();
  }

  /**
   * Adds a cell to the trace or takes it out. With no trace, taps first cycle through the tool's
   * rules on that cell.
   */
  tap(cell: Cell): void {
    const last = this.#chosen.value;
    this.#makeWay(cell);
    const [trace, { gesture, name }] = [this.trace.value, this.tool];
    if (trace.length === 0 && ["area", "list", "line"].includes(gesture)) {
      const here = rulesOf(this.pad.sketch).filter(
        (it) => it.kind === name && holds(it.cells, cell),
      );
      const next = here[here.findLastIndex((rule) => idOf(rule) === last) + 1];
      if (next) return void (this.#chosen.value = idOf(next));
    }
    const place = trace.findLastIndex((own) => isSame(own, cell));
    const longer = extended(this.tool, trace, cell);
    if (place >= 0 && (gesture !== "line" || place === trace.length - 1))
      this.trace.value = trace.toSpliced(place, 1);
    else this.trace.value = longer === trace && this.#isAimed ? [cell] : longer;
    if (this.trace.value.length === 0) this.drop();
    this.#isOneStroke = false;
    this.lift();
  }

  /** Begins a drag. */
  press(cell: Cell): void {
    this.#makeWay(cell);
    if (this.#isAimed) this.drop();
    this.#isOneStroke = this.trace.value.length === 0;
    this.reach(cell);
  }

  reach(cell: Cell): void {
    if (this.tool.group === "outside" || isOnBoard(cell, this.size))
      this.trace.value = extended(this.tool, this.trace.value, cell);
  }

  /**
   * Ends a drag or a tap, and writes the rule if it is complete. A line or an edge stays chosen, so
   * that a number can still be typed for it.
   */
  lift(): void {
    const [rule, { gesture }] = [this.inHand, this.tool];
    if (!rule || this.#cells.length === 0) return;
    const isWhole =
      gesture === "line" ? this.#isOneStroke : ["paint", "stamp", "edge"].includes(gesture);
    if (isWhole && this.canFinish) this.finish();
    else if (!this.#isAimed || !edits.find(this.pad.sketch, idOf(rule))) return;
    this.drop();
    if (gesture === "line" || this.#isAimed) this.#chosen.value = idOf(rule);
  }

  /**
   * Before the pen acts on a cell, settles a rule that is chosen or complete, so that it needs no
   * Enter.
   */
  #makeWay(cell: Cell): void {
    const isElsewhere = Boolean(this.#typed.value) && !holds(this.trace.value, cell);
    const isDone = this.#cells.length > 0 && (this.#isAimed || isElsewhere);
    if (this.#chosen.value || isDone) this.settle();
  }
}
