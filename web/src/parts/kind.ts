import type { Choices } from "ninefold";
import { sizeName, title } from "../words";
import { type Option, field, offer, select } from "./fields";

/** The lists of levels, variants and sizes. What they offer comes from the library. */
export class KindFields {
  readonly level = select();
  readonly variant = select();
  readonly size = select();
  readonly elements = [
    field("Level", this.level),
    field("Variant", this.variant),
    field("Size", this.size),
  ];
  #choices: Choices | undefined;

  constructor() {
    this.variant.addEventListener("input", () => this.#offerSizes());
  }

  /** `otherLevels` stand before the library's. */
  offer(choices: Choices, level: string, otherLevels: Option[] = []): void {
    this.#choices = choices;
    offer(this.level, [...otherLevels, ...choices.levels.map(named)], level);
    offer(
      this.variant,
      choices.variants.map(({ variant }) => named(variant)),
    );
    this.#offerSizes();
  }

  choose(level: string, variant: string, size: number): void {
    this.level.value = level;
    this.variant.value = variant;
    this.#offerSizes();
    this.size.value = String(size);
  }

  /** The options of a request, without those that are at their default. */
  get chosen(): Record<string, string> {
    const all = { level: this.level.value, variant: this.variant.value, size: this.size.value };
    return Object.fromEntries(
      Object.entries(all).filter(([, value]) => !["", "classic", "9"].includes(value)),
    );
  }

  #offerSizes(): void {
    const sizes = this.#choices?.variants.find(
      ({ variant }) => variant === this.variant.value,
    )?.sizes;
    offer(
      this.size,
      (sizes ?? []).map((size) => [String(size), sizeName(size)]),
      "9",
    );
  }
}

export function named(name: string): Option {
  return [name, title(name)];
}
