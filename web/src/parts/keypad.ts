import { button, html } from "../dom";
import { type IconName, icon } from "./icons";

/** A button for each digit. */
export function keypad(symbols: string, press: (digit: number) => void): HTMLElement {
  const keys = [...symbols].map((symbol, index) => button(symbol, () => press(index + 1)));
  const pad = html("div", { class: "keypad", role: "group", "aria-label": "Digits" }, ...keys);
  pad.style.setProperty("--in-row", String(Math.ceil(keys.length / Math.ceil(keys.length / 9))));
  pad.style.setProperty("--in-square", String(Math.ceil(Math.sqrt(keys.length))));
  return pad;
}

export function tool(name: IconName, label: string, onclick: () => unknown): HTMLButtonElement {
  return html("button", { type: "button", class: "tool", onclick }, icon(name), label);
}

/** The digit that a key stands for, with 0 to erase, and whether Shift made it a pencil mark. */
export function typedDigit(
  event: KeyboardEvent,
  symbols: string,
): { digit: number; isMark: boolean } | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  if (["Backspace", "Delete", "0", "."].includes(event.key)) return { digit: 0, isMark: false };
  // On some keyboards a digit itself takes Shift, and then that makes no mark.
  const isNumeral = /^\d$/.test(event.key);
  const shifted = event.shiftKey && !isNumeral ? /^Digit(\d)$/.exec(event.code)?.[1] : undefined;
  const digit = [...symbols].indexOf(shifted ?? event.key.toUpperCase()) + 1;
  return digit > 0 ? { digit, isMark: event.shiftKey && !isNumeral } : undefined;
}
