// The page's own words, in the language that the player has chosen. The translations are model-made.
import { signal } from "@preact/signals";
import { recall, remember } from "../preferences";
import english from "./en.json";

export type Key = keyof typeof english;
type Words = Record<Key, string | { one: string; other: string }>;

const translations = import.meta.glob<Words>(["./*.json", "!./en.json"], { import: "default" });
const current = signal<{ code: string; words: Words }>({ code: "en", words: english });

export function language(): string {
  return current.value.code;
}

async function use(code: string): Promise<void> {
  const words = (await translations[`./${code}.json`]?.()) ?? english;
  current.value = { code, words };
  document.documentElement.lang = code;
}

/** It is the browser's until the player chooses another, and English if that cannot be fetched. */
export async function startLanguage(): Promise<void> {
  const wanted = [recall("language") ?? "", ...navigator.languages].map((tag) => tag.slice(0, 2));
  await use(wanted.find((code) => CHOICES.languages.includes(code)) ?? "en").catch(console.warn);
}

export async function chooseLanguage(code: string): Promise<void> {
  remember("language", code);
  await use(code);
}

export function numeral(number: number): string {
  return number.toLocaleString(language());
}

/** Each value stands in for its name in braces. `count` also chooses singular or plural. */
export function say(key: Key, values: Record<string, string | number> = {}): string {
  const forms = current.value.words[key];
  const isOne = (): boolean =>
    new Intl.PluralRules(language()).select(Number(values.count)) === "one";
  const text = typeof forms === "string" ? forms : isOne() ? forms.one : forms.other;
  return text.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name] ?? "";
    return typeof value === "number" ? numeral(value) : value;
  });
}
