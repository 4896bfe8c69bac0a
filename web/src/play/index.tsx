import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Query, address, addressOfGame } from "../address";
import { today } from "../days";
import { useResult } from "../engine/job";
import { gameName, heading, isUnfinished, useGames } from "../games/shelf";
import { type Kind, KindFields, optionsOf } from "../parts/kind";
import { Message } from "../parts/message";
import { Status } from "../parts/status";
import { say } from "../words";
import { useHandover } from "./handover";
import { open, opening } from "./opening";
import type { Session } from "./session";
import { Clock, Table } from "./table";
import { FIRST_KIND, makeUsual, usualOptions } from "./usual";

/**
 * Fills in today's seed if the address has none. The address is not changed, so a bookmark of it
 * always opens that day's puzzle.
 */
function whole(asked: Query): Query {
  if ("seed" in asked || "puzzle" in asked) return asked;
  const options = Object.keys(asked).length === 0 ? usualOptions() : asked;
  return { seed: today(), level: FIRST_KIND.level, ...options };
}

function kindOf(query: Query, session: Session | undefined): Kind {
  const { level = session?.game.grade.level ?? "", variant = "classic", size } = query;
  return { level, variant, size: size ?? String(session?.game.grid.rules.size ?? 9) };
}

function addressOfNext({ index = "0", ...request }: Query): string {
  if ("puzzle" in request) return address("play");
  return addressOfGame({ ...request, index: String(Number(index) + 1) });
}

/** The last game that was left unfinished, beside a puzzle that has not been begun. */
function Continue({ beside }: { beside: string }): JSX.Element | null {
  const last = useGames()?.find((game) => isUnfinished(game) && game.saved.address !== beside);
  if (!last) return null;
  return (
    <a class="continue" href={last.saved.address}>
      {say("continueGame", { game: gameName(last) })}
    </a>
  );
}

export function Play({ query: asked }: { query: Query }): JSX.Element {
  // Memoised, so that the open puzzle does not change at midnight.
  const query = useMemo(() => whole(asked), [asked]);
  const at = addressOfGame(query);
  const { session, loss } = useResult(opening, at, (engine) => open(engine, query)) ?? {};
  useHandover(session);
  // The link must not vanish at the first move, since the board would then jump.
  const isNew = useMemo(() => session?.history.peek().actions.length === 0, [session]);
  const [title, detail] = heading(query);
  const pick = (kind: Kind): void => {
    makeUsual(kind);
    location.hash = addressOfGame({ ...optionsOf(kind), ...(asked.seed && { seed: asked.seed }) });
  };
  const another = (
    <a class="button" href={addressOfNext(query)}>
      {say("anotherPuzzle")}
    </a>
  );
  return (
    <section class="play">
      <div class="play-head">
        <div class="title">
          <h1>{title}</h1>
          {detail && (
            <a class="quiet" href={at} title={say("lastingLink")}>
              {detail}
            </a>
          )}
        </div>
        {session && <Clock session={session} />}
        <div class="picker">
          <KindFields kind={kindOf(query, session)} onChange={pick} />
        </div>
        {isNew && !("seed" in asked || "puzzle" in asked) && <Continue beside={at} />}
        {loss && session?.history.value.actions.length === 0 && (
          <Message>
            {say(loss.key)} {say("startsAfresh")}
          </Message>
        )}
      </div>
      <div class="table" data-keeps-focus>
        {session ? (
          <Table key={at} {...{ session, another }} />
        ) : (
          <div class="stage">
            <Status
              job={opening}
              at={at}
              doing="makingPuzzle"
              failure="noPuzzleHere"
              remedy={<a href={address("play", { level: FIRST_KIND.level })}>{say("playToday")}</a>}
            />
          </div>
        )}
      </div>
    </section>
  );
}
