import { languageNamed } from "../words";
import { select } from "./fields";

const KEY = "ninefold.language";

let chosen: string | null = null;
try {
  chosen = localStorage.getItem(KEY);
} catch {
  // Without storage, a choice lasts for this visit.
}

/** The language of hints and steps. It is the browser's until the player chooses another. */
export function language(): string {
  const wanted = [chosen ?? "", ...navigator.languages].map((tag) => tag.split("-")[0] ?? "");
  return wanted.find((code) => CHOICES.languages.includes(code)) ?? "en";
}

export function languageSelect(onChange: () => void): HTMLSelectElement {
  const list = select(
    CHOICES.languages.map((code) => languageNamed(code, code)),
    language(),
  );
  list.ariaLabel = "Language";
  list.title = "The translations are model-made.";
  list.onchange = () => {
    chosen = list.value;
    try {
      localStorage.setItem(KEY, chosen);
    } catch {
      // As above.
    }
    onChange();
  };
  return list;
}
