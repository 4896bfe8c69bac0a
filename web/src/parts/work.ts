import { type Child, button, fill, html } from "../dom";
import { Cancelled, Engine } from "../engine/client";
import type { Progress } from "../engine/protocol";
import { sentence } from "../words";
import { message } from "./message";

/** Quicker work shows no progress. Work that has been overtaken gets this long to end by itself. */
const PATIENCE_MS = 300;

interface Task {
  /** Such as "Making the puzzle". */
  doing: string;
  /** Such as "The puzzle cannot be made". */
  failure: string;
  /** What to offer after a failure or a cancellation. */
  remedy?: Child;
}

/** An engine, with the progress bar, the Cancel button and the errors of what it does. */
export class Work {
  readonly element = html("div", { class: "work" });
  readonly #engine = new Engine();
  #latest: Promise<unknown> | undefined;

  /** Gives nothing if the task fails, is cancelled, or is overtaken by a later one. */
  async run<T>(
    { doing, failure, remedy }: Task,
    steps: (engine: Engine) => Promise<T>,
  ): Promise<T | undefined> {
    const mine: Promise<T | undefined> = this.#clearWay().then(() =>
      this.#latest === mine ? steps(this.#engine) : undefined,
    );
    this.#latest = mine;
    const isLatest = (): boolean => this.#latest === mine;
    const timer = setTimeout(() => isLatest() && this.#showProgress(doing), PATIENCE_MS);
    try {
      const result = await mine;
      if (!isLatest()) return undefined;
      fill(this.element);
      return result;
    } catch (error) {
      if (!isLatest()) return undefined;
      if (error instanceof Cancelled)
        fill(this.element, html("p", { role: "status" }, "Cancelled. ", remedy));
      else fill(this.element, message(`${failure}: ${sentence(error)}`, remedy));
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }

  async #clearWay(): Promise<void> {
    const timer = setTimeout(() => this.#engine.cancel(), PATIENCE_MS);
    await this.#latest?.catch(() => undefined);
    clearTimeout(timer);
  }

  #showProgress(doing: string): void {
    const [bar, count] = [
      html("progress", { "aria-label": doing }),
      html("span", { class: "quiet" }),
    ];
    this.#engine.onProgress = ({ done, total }: Progress) => {
      if (total) bar.value = done / total;
      count.textContent = [done, total]
        .flatMap((number) => number?.toLocaleString("en") ?? [])
        .join(" of ");
    };
    const words = html("span", {}, html("span", { role: "status" }, `${doing}… `), count);
    fill(
      this.element,
      html(
        "div",
        { class: "progress" },
        words,
        bar,
        button("Cancel", () => this.#engine.cancel()),
      ),
    );
  }
}
