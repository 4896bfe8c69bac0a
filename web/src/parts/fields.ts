import { fill, html } from "../dom";

export type Option = [value: string, label: string];

/** Keeps the choice if it is still on offer, and otherwise takes the fallback. */
export function offer(
  list: HTMLSelectElement,
  options: Option[],
  fallback = options[0]?.[0] ?? "",
): void {
  const chosen = list.selectedIndex >= 0 ? list.value : fallback;
  fill(list, ...options.map(([value, label]) => html("option", { value }, label)));
  list.value = options.some(([value]) => value === chosen) ? chosen : fallback;
}

export function select(options: Option[] = [], chosen?: string): HTMLSelectElement {
  const list = html("select");
  offer(list, options, chosen);
  return list;
}

let labels = 0;

export function field(label: string, control: HTMLElement, kind = ""): HTMLElement {
  control.id = `field-${++labels}`;
  return html(
    "div",
    { class: `field ${kind}` },
    html("label", { for: control.id }, label),
    control,
  );
}

export function tick(label: string, control: HTMLInputElement): HTMLElement {
  return html("label", { class: "tick" }, control, label);
}

export function checkbox(checked = false): HTMLInputElement {
  return html("input", { type: "checkbox", checked });
}

export function seedInput(value: string): HTMLInputElement {
  return html("input", { value, required: true, autocapitalize: "off", spellcheck: "false" });
}

export function countInput(value: number, max: number): HTMLInputElement {
  return html("input", {
    type: "number",
    value,
    min: 1,
    max,
    required: true,
    inputmode: "numeric",
  });
}

/** A button that asks for a file. The same file can be chosen twice. */
export function fileButton(label: string, take: (file: File) => void): HTMLElement {
  const input = html("input", { type: "file", class: "unseen" });
  input.onchange = () => {
    const file = input.files?.[0];
    if (file) take(file);
    input.value = "";
  };
  return html("label", { class: "button" }, label, input);
}
