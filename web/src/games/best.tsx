import type { JSX } from "preact";
import { say } from "../words";
import { boardName, clock, nameOf } from "../words/names";
import type { Shelved } from "./shelf";

/** Times on different boards cannot be compared, so each board has its own. */
export function BestTimes({ games }: { games: Shelved[] }): JSX.Element {
  const solves = games.flatMap(({ saved: { summary, solvedIn, hasHints } }) =>
    summary && solvedIn !== undefined && !hasHints ? [{ ...summary, solvedIn }] : [],
  );
  const boards = [...new Set(solves.map(boardName))].sort();
  const rows = boards.flatMap((board) =>
    CHOICES.levels.flatMap((level) => {
      const own = solves.filter((solve) => boardName(solve) === board && solve.level === level);
      const best = Math.min(...own.map(({ solvedIn }) => solvedIn));
      return own.length > 0
        ? [{ name: `${nameOf("levels", level)} · ${board}`, best, count: own.length }]
        : [];
    }),
  );
  return (
    <section class="card stack">
      <h2>{say("bestTimes")}</h2>
      {rows.length > 0 && (
        <table class="times" aria-label={say("bestTimes")}>
          <tbody>
            {rows.map(({ name, best, count }) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td class="quiet">{say("solvedCount", { count })}</td>
                <td>{clock(best)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="quiet">{say("bestTimesAbout")}</p>
    </section>
  );
}
