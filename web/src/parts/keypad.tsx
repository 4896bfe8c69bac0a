import type { JSX } from "preact";
import { say } from "../words";
import { Button } from "./buttons";

export const COLOURS = 9;

interface Props {
  symbols: string;
  onDigit: (digit: number) => void;
  /** What the keys write, which gives them their look. */
  mode?: string;
  repeats?: boolean;
  /** For keys that choose a digit, the one that is chosen. */
  pressed?: number;
}

/** A button for each digit, or for each colour. */
export function Keypad({ symbols, onDigit, mode = "digit", repeats, pressed }: Props): JSX.Element {
  const count = symbols.length;
  const shape = {
    "--in-row": Math.ceil(count / Math.ceil(count / 10)),
    "--in-square": Math.ceil(Math.sqrt(count)),
  };
  const key = (symbol: string, index: number): JSX.Element => {
    const isColour = mode === "colour" && index < COLOURS;
    const label = mode === "region" ? "regionNumbered" : isColour && "colourNumbered";
    return (
      <Button
        key={symbol}
        look={label ? `colour-${index + 1}` : undefined}
        label={label ? say(label, { number: index + 1 }) : undefined}
        isUsable={mode !== "colour" || isColour}
        isPressed={pressed === undefined ? undefined : pressed === index + 1}
        repeats={repeats}
        onClick={() => onDigit(index + 1)}
      >
        {symbol}
      </Button>
    );
  };
  return (
    <div class="keypad" data-mode={mode} role="group" aria-label={say("digits")} style={shape}>
      {[...symbols].map(key)}
    </div>
  );
}

/** The digit that a key stands for, with 0 to erase, and whether Shift was held for it. */
export function typedDigit(
  event: KeyboardEvent,
  symbols: string,
): { digit: number; isShifted: boolean } | undefined {
  if (event.metaKey || event.altKey) return undefined;
  if (["Backspace", "Delete", "0", "."].includes(event.key))
    return event.ctrlKey ? undefined : { digit: 0, isShifted: false };
  // On some keyboards a digit itself takes Shift, and then that makes no note.
  const isNumeral = /^\d$/.test(event.key);
  const byPlace = /^Digit(\d)$/.exec(event.code)?.[1];
  // Ctrl with a letter is the browser's.
  if (event.ctrlKey && !isNumeral && !byPlace) return undefined;
  const isHeld = (event.shiftKey || event.ctrlKey) && !isNumeral;
  const digit = [...symbols].indexOf((isHeld ? byPlace : undefined) ?? event.key.toUpperCase()) + 1;
  return digit > 0 ? { digit, isShifted: event.shiftKey && !isNumeral } : undefined;
}

/** For the buttons beside a board. A click leaves the keyboard with the board, so Space does not repeat it. */
export function leaveFocus(event: MouseEvent): void {
  if ((event.target as Element).closest("button")) event.preventDefault();
}
