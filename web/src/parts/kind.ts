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

  /** `otherLevels` stand before the library's. */
  constructor(level: string, otherLevels: Option[] = []) {
    offer(this.level, [...otherLevels, ...CHOICES.levels.map(named)], level);
    this.#offerSizes();
    this.variant.addEventListener("input", () => this.#offerSizes());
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
    offer(this.size, sizesOf(this.variant.value), "9");
  }
}

export function variantSelect(): HTMLSelectElement {
  return select(CHOICES.variants.map(({ variant }) => named(variant)));
}

export function sizesOf(name: string): Option[] {
  const sizes = CHOICES.variants.find(({ variant }) => variant === name)?.sizes ?? [];
  return sizes.map((size) => [String(size), sizeName(size)]);
}

export function named(name: string): Option {
  return [name, title(name)];
}
