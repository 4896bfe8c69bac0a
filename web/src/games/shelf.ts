// The stored games, as the views see them.
import { useEffect, useState } from "preact/hooks";
import { type Query, parseAddress } from "../address";
import { today } from "../days";
import { Engine } from "../engine/client";
import { say } from "../words";
import { boardName, nameOf, seedName } from "../words/names";
import type { Clock, SavedGame } from "./format";
import { addSummary, loadAll, onChange } from "./store";

export interface Shelved {
  saved: SavedGame;
  clock: Clock;
  query: Query;
}

const engine = new Engine();

/**
 * Adds the summaries that games of version 1 lack. A game that the engine refuses is skipped, and
 * reported when it is opened.
 */
async function addSummaries(games: Shelved[]): Promise<void> {
  for (const { saved, clock } of games.filter(({ saved }) => !saved.summary)) {
    const summary = await engine.call("summarise", saved.game).catch(() => undefined);
    if (summary) await addSummary(saved.address, summary, clock.seconds);
  }
}

async function shelved(): Promise<Shelved[]> {
  const games = await loadAll().catch(() => []);
  return games.map((kept) => ({ ...kept, query: parseAddress(kept.saved.address).query }));
}

/** Nothing until they are read. They are read again whenever any tab changes one. */
export function useGames(): Shelved[] | undefined {
  const [games, setGames] = useState<Shelved[]>();
  useEffect(() => {
    const read = async (): Promise<Shelved[]> => {
      const all = await shelved();
      setGames(all);
      return all;
    };
    void read().then(addSummaries).then(read, console.warn);
    return onChange(() => void read());
  }, []);
  return games;
}

export function isUnfinished({ saved }: Shelved): boolean {
  return saved.summary?.isSolved !== true;
}

export function heading({
  seed = "",
  index = "0",
  puzzle,
}: Query): [title: string, detail: string] {
  if (puzzle !== undefined) return [say("yourPuzzle"), ""];
  const isToday = seed === today() && index === "0";
  const number = Number(index) + 1 || "";
  return [isToday ? say("todaysPuzzle") : say("puzzleNumbered", { number }), seedName(seed)];
}

/** Such as "15 January 2027 · Hard · Killer 9×9". */
export function gameName({ query, saved: { summary } }: Shelved): string {
  const [title, detail] = heading(query);
  const which = query.index && query.index !== "0" ? [detail, title] : [detail || title];
  const kind = summary ? [nameOf("levels", summary.level), boardName(summary)] : [];
  return [...which, ...kind].join(" · ");
}
