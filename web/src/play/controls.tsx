import type { JSX } from "preact";
import { Button } from "../parts/buttons";
import { Icon, type IconName } from "../parts/icons";
import { Keypad } from "../parts/keypad";
import { type Key, say } from "../words";
import { advance } from "./hints";
import type { Session } from "./session";
import { MODES, type Mode } from "./writing";

const MODE_NAMES: Record<Mode, Key> = {
  digit: "modeDigit",
  corner: "modeCorner",
  centre: "modeCentre",
  colour: "modeColour",
};

/** All that writes on the board. */
export function Controls({ session }: { session: Session }): JSX.Element {
  const [{ actions, made }, mode] = [session.history.value, session.mode.value];
  const tool = (name: IconName & Key, onClick: () => void, isUsable = true): JSX.Element => (
    <Button look="tool" repeats={name === "undo" || name === "redo"} {...{ onClick, isUsable }}>
      <Icon name={name} />
      {say(name)}
    </Button>
  );
  return (
    <>
      <Keypad
        symbols={session.description.symbols}
        mode={mode}
        onDigit={(digit) => session.enter(digit)}
      />
      <div class="modes" role="group" aria-label={say("whatToWrite")}>
        {MODES.map((own) => (
          <Button key={own} isPressed={own === mode} onClick={() => session.setMode(own)}>
            {say(MODE_NAMES[own])}
          </Button>
        ))}
      </div>
      <div class="tools">
        {tool("undo", () => session.travel(-1), made > 0)}
        {tool("redo", () => session.travel(1), made < actions.length)}
        {tool("erase", () => session.enter(0))}
        {tool("hint", () => advance(session), !session.view.value.isSolved)}
      </div>
    </>
  );
}
