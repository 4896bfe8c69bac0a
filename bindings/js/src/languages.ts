import { files } from "../wasm/languages.js";
import { noOthers, object, text } from "./arguments.js";
import { engine } from "./modules/engine.js";
import type { Wording } from "./types.js";

/**
 * Fetches the sentences of hints and steps in one of `choices().languages`. English is always there. The
 * translations are model-made.
 */
export async function loadLanguage(language: string): Promise<void> {
  const code = text("a language", language).trim().toLowerCase();
  const file = engine.calls.lacks_language(code) ? await files[code]?.() : undefined;
  if (file) engine.calls.add_language(code, file.default);
}

export function languageOf(wording: Wording): string {
  // `puzzles.map(explain)` passes an index here.
  if (typeof wording === "number") return "en";
  const { language = "en", ...others } = object("the options", wording);
  noOthers(others);
  return text("a language", language);
}
