// Drawing on a board, or in its margin.
import type { Description } from "ninefold";
import type { HTMLAttributes } from "preact";
import { useRef } from "preact/hooks";

/** A place in rows and columns. The middle of a cell has whole numbers. */
export interface Spot {
  row: number;
  column: number;
}

export interface Pointer {
  press(spot: Spot): void;
  move(spot: Spot): void;
  /** It is not called if the browser takes the gesture over, to scroll or to zoom. */
  lift(): void;
}

/** The handlers for the element that holds a board's picture and its grid. */
export function usePointer(
  pointer: Pointer | undefined,
  { rows, columns }: Description,
  isZoomed: boolean,
): HTMLAttributes<HTMLDivElement> {
  const pressed = useRef<number>(undefined);
  if (!pointer) return {};
  const spotOf = ({ currentTarget, clientX, clientY }: PointerEvent): Spot => {
    const grid = (currentTarget as Element).querySelector("[role=grid]") as Element;
    const { left, top, width, height } = grid.getBoundingClientRect();
    return {
      row: 0.5 + (rows * (clientY - top)) / height,
      column: 0.5 + (columns * (clientX - left)) / width,
    };
  };
  return {
    onPointerDown(event) {
      // A second finger makes it a pinch.
      pressed.current = event.isPrimary && event.button === 0 ? event.pointerId : undefined;
      if (pressed.current === undefined) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      pointer.press(spotOf(event));
    },
    onPointerMove(event) {
      // On an enlarged board a finger scrolls, and only a tap draws.
      const isScroll = isZoomed && event.pointerType === "touch";
      if (event.pointerId === pressed.current && !isScroll) pointer.move(spotOf(event));
    },
    onPointerUp(event) {
      if (event.pointerId === pressed.current) pointer.lift();
      pressed.current = undefined;
    },
    onPointerCancel: () => (pressed.current = undefined),
    // A tap in the margin would take the keyboard's focus off the board.
    onMouseDown: (event) => event.preventDefault(),
  };
}
