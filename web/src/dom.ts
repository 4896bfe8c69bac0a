// Elements are only ever built from names and text nodes, so users' text cannot become markup.

export type Child = Node | string | null | undefined | false;

/** A function listens for the event after `on` in its name. `false` leaves an attribute out. */
type Attributes = Record<
  string,
  string | number | boolean | undefined | ((event: Event) => unknown)
>;

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

function built<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return built(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return built(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label: string, onclick: () => unknown, kind = ""): HTMLButtonElement {
  return html("button", { type: "button", class: kind, onclick }, label);
}

/** A disabled button would drop the keyboard's focus, so it only looks and sounds disabled. */
export function setUsable(control: HTMLElement, isUsable: boolean): void {
  control.setAttribute("aria-disabled", String(!isUsable));
}

export function download(name: string, type: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
