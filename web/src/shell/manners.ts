// How every control of the page behaves.

const FOCUSABLE = "button, a[href], [role=gridcell][tabindex='0']";

/** The second click of a double one would act again, or on whatever has taken the first one's place. */
export function actOnceOnDoubleClicks(): void {
  const swallow = (event: MouseEvent): void => {
    const control = (event.target as Element).closest("a, button, label.button");
    if (event.detail < 2 || !control || control.hasAttribute("data-repeats")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener("click", swallow, { capture: true });
}

/**
 * A control that goes away would leave the keyboard at the top of the page. The focus goes instead to the
 * first control of the nearest element around it that has `data-keeps-focus`, or else to `main`.
 */
export function keepFocus(): void {
  let path: Element[] = [];
  document.addEventListener("focusin", (event) => {
    path = event.composedPath().filter((target) => target instanceof Element);
  });
  // A click on nothing gives up the focus on purpose.
  document.addEventListener("pointerdown", () => {
    if (document.activeElement === document.body) path = [];
  });
  const restore = (): void => {
    if (path[0]?.isConnected !== false || document.activeElement !== document.body) return;
    const keepers = path.filter((it) => it.isConnected && it.hasAttribute("data-keeps-focus"));
    const controls = keepers.map((keeper) => keeper.querySelector<HTMLElement>(FOCUSABLE));
    (controls.find(Boolean) ?? document.querySelector("main"))?.focus({ preventScroll: true });
  };
  new MutationObserver(restore).observe(document.body, { childList: true, subtree: true });
}
