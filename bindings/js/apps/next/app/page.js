import { Generator } from "ninefold";
import Hint from "./hint.js";

export default function Page() {
  const puzzle = new Generator({ seed: "daily", level: "hard" }).puzzle(0);
  return (
    <main>
      <p id="clues">{puzzle.clues}</p>
      <Hint puzzle={puzzle} />
    </main>
  );
}
