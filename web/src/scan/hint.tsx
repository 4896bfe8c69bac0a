// From a reading to a hint on the board as it was photographed.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addressOfGrid } from "../address";
import { load } from "../games/store";
import { Button } from "../parts/buttons";
import { Message } from "../parts/message";
import { playFrom } from "../play/handover";
import { say } from "../words";
import type { Reading } from "./reading";

/**
 * Whether a begun game is saved at this address. An unreadable save counts, since it may hold the
 * player's work.
 */
function hasSavedGame(address: string): Promise<boolean> {
  return load(address).then(
    ({ saved }) => Boolean(saved?.history.actions.length),
    () => true,
  );
}

/** The button, and its question if the puzzle has a saved game. */
export function useHinting(reading: Reading): Record<"button" | "question", JSX.Element | null> {
  const address = addressOfGrid(reading.grid);
  const [askedAbout, ask] = useState<string>();
  const go = (): void => playFrom(address, reading.entries.value);
  const press = async (): Promise<void> => ((await hasSavedGame(address)) ? ask(address) : go());
  const question = (
    <Message>
      <p class="lead">{say("hasSavedGame")}</p>
      <div class="actions">
        <Button onClick={go}>{say("replaceGame")}</Button>
        <a class="button" href={address}>
          {say("openSavedGame")}
        </a>
        <Button onClick={() => ask(undefined)}>{say("cancel")}</Button>
      </div>
    </Message>
  );
  return {
    button: <Button onClick={press}>{say("hint")}</Button>,
    question: askedAbout === address ? question : null,
  };
}
