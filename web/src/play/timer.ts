import { html } from "../dom";

export function clock(seconds: number): string {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(
    Math.floor,
  );
  const padded = (part: number | undefined): string => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(rest)}`;
}

/** The time spent on one game. */
export class Timer {
  readonly element = html("span", { class: "timer", role: "timer", "aria-label": "Time" });
  #before: number;
  #running: { since: number; ticks: number } | undefined;

  constructor(seconds: number) {
    this.#before = seconds;
    this.#show();
  }

  get seconds(): number {
    return this.#before + (this.#running ? (performance.now() - this.#running.since) / 1000 : 0);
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
    this.element.textContent = clock(this.seconds);
  }
}
