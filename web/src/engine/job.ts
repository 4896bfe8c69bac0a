import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Cancelled, Engine } from "./client";
import type { Progress } from "./protocol";

/** Quicker work shows no progress. Work that has been overtaken gets this long to end by itself. */
const PATIENCE_MS = 300;

export type State<T> =
  | { is: "running"; isSlow: boolean; progress?: Progress }
  | { is: "done"; result: T }
  | { is: "failed"; error: Error }
  | { is: "cancelled" };

type Steps<T> = (engine: Engine) => Promise<T>;

/**
 * Work of one kind, of which only the latest counts. Its *key* says what was asked. A view asks with the
 * key of what it now shows, so it never gets a result or an error that belongs to something else.
 */
export class Job<T> {
  readonly #engine: Engine;
  readonly #shown = signal<{ key: string; state: State<T> } | undefined>(undefined);
  #latest: { key: string; steps: Steps<T> } | undefined;
  #working: Promise<unknown> = Promise.resolve();

  constructor(engine = new Engine()) {
    this.#engine = engine;
  }

  stateAt(key: string | undefined): State<T> | undefined {
    return this.#shown.value?.key === key ? this.#shown.value?.state : undefined;
  }

  resultAt(key: string | undefined): T | undefined {
    const state = this.stateAt(key);
    return state?.is === "done" ? state.result : undefined;
  }

  /** Gives nothing if the work fails, is cancelled, or is overtaken. It starts after `pauseMs`. */
  async run(key: string, steps: Steps<T>, pauseMs = 0): Promise<T | undefined> {
    const mine = (this.#latest = { key, steps });
    const show = (state: State<T>): void => {
      if (this.#latest === mine) this.#shown.value = { key, state };
    };
    let running: State<T> & { is: "running" } = { is: "running", isSlow: false };
    const update = (part: Partial<typeof running>): void =>
      show((running = { ...running, ...part }));
    show(running);
    const timer = setTimeout(() => update({ isSlow: true }), pauseMs + PATIENCE_MS);
    try {
      if (pauseMs > 0) await new Promise((resolve) => setTimeout(resolve, pauseMs));
      if (this.#latest === mine) await this.#clearWay();
      if (this.#latest !== mine) return undefined;
      this.#engine.onProgress = (progress) => update({ progress });
      const result = await (this.#working = steps(this.#engine));
      show({ is: "done", result });
      return this.#latest === mine ? result : undefined;
    } catch (error) {
      show(
        error instanceof Cancelled ? { is: "cancelled" } : { is: "failed", error: error as Error },
      );
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }

  again(): void {
    if (this.#latest) void this.run(this.#latest.key, this.#latest.steps);
  }

  cancel(): void {
    if (!this.#latest) return;
    // A copy, so that a run which has not reached the engine yet is overtaken too.
    this.#latest = { ...this.#latest };
    this.#shown.value = { key: this.#latest.key, state: { is: "cancelled" } };
    this.#engine.cancel();
  }

  /** Ends any work on something else. */
  keepOnly(key: string | undefined): void {
    const shown = this.#shown.value;
    if (!shown || shown.key === key || shown.state.is === "done") return;
    if (shown.state.is === "running") this.cancel();
    this.#shown.value = undefined;
  }

  async #clearWay(): Promise<void> {
    const timer = setTimeout(() => this.#engine.cancel(), PATIENCE_MS);
    await this.#working.catch(() => undefined);
    clearTimeout(timer);
  }
}

/** The result for this key, which is worked out whenever the key changes. With no key there is none. */
export function useResult<T>(
  job: Job<T>,
  key: string | undefined,
  steps: Steps<T>,
  pauseMs = 0,
): T | undefined {
  useEffect(() => {
    if (key === undefined) job.keepOnly(key);
    else if (!job.stateAt(key)) void job.run(key, steps, pauseMs);
  }, [job, key]);
  return job.resultAt(key);
}
