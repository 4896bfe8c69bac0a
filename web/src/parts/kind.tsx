// The lists of levels, variants and sizes. What they offer comes from the library.
import type { JSX } from "preact";
import type { Query } from "../address";
import { type Key, say } from "../words";
import { nameOf, sizeName } from "../words/names";
import { type Option, Select } from "./fields";

export type Kind = Record<"level" | "variant" | "size", string>;

function offerOf(name: string): (typeof CHOICES.variants)[number] | undefined {
  return CHOICES.variants.find(({ variant }) => variant === name);
}

function reach({ variant, size }: Kind, list: "levels" | "designedLevels"): string[] | undefined {
  const offer = offerOf(variant);
  return offer?.[list][offer.sizes.indexOf(Number(size))];
}

export function canBeDesigned(kind: Kind): boolean {
  return Boolean(reach(kind, "designedLevels")?.length);
}

/**
 * The levels on offer. With `prefersDesigned`, a kind that can be designed offers its designed
 * levels.
 */
export function levelsOf(kind: Kind, prefersDesigned = false): string[] {
  const isDesigned = prefersDesigned && canBeDesigned(kind);
  return reach(kind, isDesigned ? "designedLevels" : "levels") ?? CHOICES.levels;
}

/** A size that the variant lacks gives way to 9, and a level to the nearest below it. */
function fitted(kind: Kind, prefersDesigned: boolean): Kind {
  const hasSize = offerOf(kind.variant)?.sizes.includes(Number(kind.size)) ?? true;
  const sized = { ...kind, size: hasSize ? kind.size : "9" };
  const rank = (level: string): number => CHOICES.levels.findIndex((own) => own === level);
  const lower = levelsOf(sized, prefersDesigned).filter((own) => rank(own) <= rank(kind.level));
  return { ...sized, level: lower.at(-1) ?? kind.level };
}

/** The options of a request, without those that are at their default. */
export function optionsOf({ level, variant, size }: Kind): Query {
  const all = Object.entries({ level, variant, size });
  return Object.fromEntries(all.filter(([, value]) => !["", "classic", "9"].includes(value)));
}

export function named(list: "levels" | "variants", names: string[]): Option[] {
  return names.map((name) => [name, nameOf(list, name)]);
}

export function symmetries(): Option[] {
  return CHOICES.symmetries.map((name) => [name, say(`symmetry-${name}` as Key)]);
}

interface Props {
  kind: Kind;
  onChange: (kind: Kind) => void;
  /** These stand before the library's. */
  otherLevels?: Option[];
  prefersDesigned?: boolean;
}

export function KindFields(props: Props): JSX.Element {
  const { kind, onChange, otherLevels = [], prefersDesigned = false } = props;
  const change = (name: keyof Kind) => (value: string) =>
    onChange(fitted({ ...kind, [name]: value }, prefersDesigned));
  const levels = [...otherLevels, ...named("levels", levelsOf(kind, prefersDesigned))];
  const variants = new Set([...CHOICES.variants.map(({ variant }) => variant), kind.variant]);
  const sizes = offerOf(kind.variant)?.sizes ?? [Number(kind.size)];
  return (
    <>
      <Select label={say("level")} value={kind.level} options={levels} onChange={change("level")} />
      <Select
        label={say("variant")}
        value={kind.variant}
        options={named("variants", [...variants])}
        onChange={change("variant")}
      />
      <Select
        label={say("size")}
        value={kind.size}
        options={sizes.map((size) => [String(size), sizeName(size)])}
        onChange={change("size")}
      />
    </>
  );
}
