import { html } from "../dom";
import { icon } from "./icons";

const KEY = "ninefold.theme";

/** The page follows the system's theme until this is pressed. */
export function themeButton(): HTMLButtonElement {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const control = html(
    "button",
    { type: "button", class: "plain", "aria-label": "Dark theme" },
    icon("theme"),
  );
  let chosen: string | null = null;
  try {
    chosen = localStorage.getItem(KEY);
  } catch {
    // Without storage, a choice lasts for this visit.
  }
  const isDark = (): boolean => (chosen ? chosen === "dark" : system.matches);
  const show = (): void => {
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
    control.ariaPressed = String(isDark());
  };
  control.onclick = () => {
    chosen = isDark() ? "light" : "dark";
    show();
    try {
      localStorage.setItem(KEY, chosen);
    } catch {
      // As above.
    }
  };
  system.onchange = show;
  show();
  return control;
}
