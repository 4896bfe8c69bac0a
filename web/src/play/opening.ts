// From an address to its game.
import type { Request } from "ninefold";
import { type Query, addressOfGame, gridOfQuery } from "../address";
import { Cancelled, Engine } from "../engine/client";
import { Job } from "../engine/job";
import type { OpenedGame } from "../engine/playing";
import { Broken } from "../engine/protocol";
import { Unreadable } from "../games/format";
import { type Kept, load, onChange, onClock, setAside } from "../games/store";
import { Session } from "./session";

export interface Opened {
  session: Session;
  /** Why the saved game was not the one that opened. */
  loss?: Unreadable;
}

export const opening = new Job<Opened>(new Engine());
/** The address that was last asked for. Its session is there once it has opened. */
let wanted: string | undefined;
let current: Session | undefined;

/** Another tab may have played on, and this one must not save its older game over that. */
function catchUp(): void {
  current?.abandon();
  opening.again();
}

onChange(
  (address, writer) => address === wanted && (!current || writer !== current.name) && catchUp(),
);
onClock((address, clock) => address === current?.address && current.setClock(clock));
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());

function newGame(engine: Engine, query: Query): Promise<OpenedGame> {
  if (query.puzzle !== undefined) return engine.call("gameOfGrid", gridOfQuery(query));
  const { index = "0", ...request } = query;
  return engine.call("gameOfRequest", request as unknown as Request, Number(index));
}

/**
 * Turns the library's refusal of a save into `Unreadable`. A later version is known by the error's
 * text.
 */
function refusal(error: Error): never {
  if (error instanceof Cancelled || error instanceof Broken) throw error;
  throw new Unreadable(/later ninefold/.test(error.message) ? "savedByLater" : "saveDamaged");
}

export async function open(engine: Engine, query: Query): Promise<Opened> {
  const address = addressOfGame(query);
  current?.abandon();
  [wanted, current] = [address, undefined];
  const begin = (game: OpenedGame, kept: Kept): Session =>
    (current = new Session(address, game, kept, engine));
  try {
    const kept = await load(address);
    const restored =
      kept.saved && (await engine.call("restoreGame", kept.saved.game).catch(refusal));
    return { session: begin(restored ?? (await newGame(engine, query)), kept) };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const game = await newGame(engine, query);
    await setAside(address);
    return { session: begin(game, {}), loss: error };
  }
}
