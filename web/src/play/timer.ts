import { signal } from "@preact/signals";

/** The time spent on one game. */
export class Timer {
  /** In whole seconds. */
  readonly shown = signal(0);
  #before = 0;
  #running: { since: number; ticks: number } | undefined;

  get seconds(): number {
    return this.#before + (this.#running ? (performance.now() - this.#running.since) / 1000 : 0);
  }

  set seconds(seconds: number) {
    this.#before += seconds - this.seconds;
    this.#show();
  }

  set isRunning(isRunning: boolean) {
    this.#before = this.seconds;
    clearInterval(this.#running?.ticks);
    this.#running = isRunning
      ? { since: performance.now(), ticks: setInterval(() => this.#show(), 250) }
      : undefined;
    this.#show();
  }

  #show(): void {
    this.shown.value = Math.floor(Math.max(this.seconds, 0));
  }
}
