import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, IconButton } from "../parts/buttons";
import { Tick } from "../parts/fields";
import { Pager } from "../parts/pager";
import { say } from "../words";
import { clock } from "../words/names";
import { BestTimes } from "./best";
import { Calendar } from "./calendar";
import { type Shelved, gameName, isUnfinished, useGames } from "./shelf";
import { remove, store } from "./store";

const ON_A_PAGE = 10;

function standing(game: Shelved): string {
  const { summary, solvedIn = game.clock.seconds } = game.saved;
  if (summary?.isSolved) return say("solvedIn", { time: clock(solvedIn) });
  const filled = summary
    ? [say("cellsFilled", { filled: summary.filled, blanks: summary.blanks })]
    : [];
  return [...filled, clock(game.clock.seconds)].join(" · ");
}

function List({ games }: { games: Shelved[] }): JSX.Element {
  const [hidesSolved, setHidesSolved] = useState(false);
  const [asked, setPage] = useState(1);
  // A deleted game keeps its place in the list, so that it can be brought back from there.
  const [deleted, setDeleted] = useState<Shelved[]>([]);
  const isGone = ({ saved }: Shelved): boolean =>
    !games.some((it) => it.saved.address === saved.address);
  const all = [...games, ...deleted.filter(isGone)].sort((a, b) => b.saved.played - a.saved.played);
  const listed = hidesSolved ? all.filter(isUnfinished) : all;
  const pages = Math.ceil(listed.length / ON_A_PAGE);
  const page = Math.min(asked, pages);
  const discard = async (game: Shelved): Promise<void> => {
    setDeleted([game, ...deleted.filter(({ saved }) => saved.address !== game.saved.address)]);
    await remove(game.saved.address);
  };
  const item = (game: Shelved): JSX.Element =>
    isGone(game) ? (
      <>
        <span role="status">{say("deleted", { game: gameName(game) })}</span>
        <Button onClick={() => store(game.saved.address, game)}>{say("undo")}</Button>
      </>
    ) : (
      <>
        <a href={game.saved.address}>
          {gameName(game)} <span class="quiet">{standing(game)}</span>
        </a>
        <IconButton
          icon="delete"
          label={say("deleteGame", { game: gameName(game) })}
          onClick={() => discard(game)}
        />
      </>
    );
  return (
    <section class="card stack">
      <div class="spread">
        <h2>{say("yourGames")}</h2>
        <Tick label={say("onlyUnfinished")} value={hidesSolved} onChange={setHidesSolved} />
      </div>
      {listed.length === 0 && <p class="quiet">{say("noGames")}</p>}
      <ul class="game-list">
        {listed.slice((page - 1) * ON_A_PAGE, page * ON_A_PAGE).map((game) => (
          <li key={game.saved.address} data-keeps-focus>
            {item(game)}
          </li>
        ))}
      </ul>
      {pages > 1 && <Pager {...{ page, pages }} onTurn={setPage} />}
    </section>
  );
}

export function Games(): JSX.Element {
  const games = useGames();
  return (
    <section class="stack">
      <h1>{say("games")}</h1>
      {games && (
        <div class="shelf">
          <List games={games} />
          <div class="stack">
            <Calendar games={games} />
            <BestTimes games={games} />
          </div>
        </div>
      )}
    </section>
  );
}
