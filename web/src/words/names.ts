// The library's names, as the page shows them.
import type { Names } from "ninefold/print";
import { dateOf } from "../days";
import { language, say } from ".";

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function nameOf(list: keyof Names, name: string): string {
  const names = NAMES[language()]?.[list] ?? {};
  return capitalised((Object.hasOwn(names, name) && names[name]) || name);
}

export function sizeName(size: number | string): string {
  return `${size}×${size}`;
}

export function boardName({ variant, size }: { variant: string; size: number }): string {
  return `${nameOf("variants", variant)} ${sizeName(size)}`;
}

export function languageName(code: string, reader: string): string {
  return capitalised(new Intl.DisplayNames(reader, { type: "language" }).of(code) ?? code);
}

export function dateName(date: Date, options: Intl.DateTimeFormatOptions): string {
  return date.toLocaleDateString(language() === "en" ? "en-GB" : language(), options);
}

export function seedName(seed: string): string {
  const date = dateOf(seed);
  return date ? dateName(date, { dateStyle: "long" }) : say("seedNamed", { seed });
}

export function clock(seconds: number): string {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(
    Math.floor,
  );
  const padded = (part: number | undefined): string => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(rest)}`;
}

/** The library's errors are phrases. */
export function sentence(text: string): string {
  return /[.?]$/.test(text) ? text : `${text}.`;
}
