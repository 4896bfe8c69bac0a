import type { Choices } from "ninefold";
import { sizeName, title } from "../words";
import { type Option, field, offer, select } from "./fields";

/** The lists of levels, variants and sizes. What they offer comes from the library. */
export class KindFields {
  readonly level = select();
  readonly variant = variantSelect();
  readonly size = select();
  readonly elements = [
    field("Level", this.level),
    field("Variant", this.variant),
    field("Size", this.size),
  ];
  readonly #otherLevels: Option[];
  readonly #prefersDesigned: boolean;

  /** `otherLevels` stand before the library's. With `prefersDesigned`, all that can be designed is. */
  constructor(level: string, otherLevels: Option[] = [], prefersDesigned = false) {
    this.#otherLevels = otherLevels;
    this.#prefersDesigned = prefersDesigned;
    this.choose(level, "classic", 9);
    this.variant.addEventListener("input", () => this.#offerSizes());
    this.size.addEventListener("input", () => this.#offerLevels());
  }

  choose(level: string, variant: string, size: number): void {
    this.variant.value = variant;
    this.#offerSizes();
    this.size.value = String(size);
    this.#offerLevels();
    this.level.value = level;
  }

  /** The levels that the chosen variant and size reach. */
  get levels(): string[] {
    return this.#levelsOf(this.#isDesigned ? "designedLevels" : "levels") ?? CHOICES.levels;
  }

  get #isDesigned(): boolean {
    return this.#prefersDesigned && Boolean(this.#levelsOf("designedLevels")?.length);
  }

  #levelsOf(list: "levels" | "designedLevels"): string[] | undefined {
    const offered = offerOf(this.variant.value);
    return offered?.[list][offered.sizes.indexOf(Number(this.size.value))];
  }

  /** The options of a request, without those that are at their default. */
  get chosen(): Record<string, string> {
    const all = {
      level: this.level.value,
      variant: this.variant.value,
      size: this.size.value,
      designed: this.#isDesigned ? "true" : "",
    };
    return Object.fromEntries(
      Object.entries(all).filter(([, value]) => !["", "classic", "9"].includes(value)),
    );
  }

  #offerSizes(): void {
    offer(this.size, sizesOf(this.variant.value), "9");
    this.#offerLevels();
  }

  /** A level that is no longer on offer gives way to the nearest below it. */
  #offerLevels(): void {
    const rank = (level: string): number => CHOICES.levels.findIndex((it) => it === level);
    const lower = this.levels.filter((level) => rank(level) <= rank(this.level.value));
    offer(this.level, [...this.#otherLevels, ...this.levels.map(named)], lower.at(-1));
  }
}

function offerOf(name: string): Choices["variants"][number] | undefined {
  return CHOICES.variants.find(({ variant }) => variant === name);
}

export function variantSelect(): HTMLSelectElement {
  return select(CHOICES.variants.map(({ variant }) => named(variant)));
}

export function sizesOf(name: string): Option[] {
  const sizes = offerOf(name)?.sizes ?? [];
  return sizes.map((size) => [String(size), sizeName(size)]);
}

export function named(name: string): Option {
  return [name, title(name)];
}
