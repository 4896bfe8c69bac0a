// Games in IndexedDB, each under its address. None is ever deleted unasked.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import {
  type Clock,
  type SavedGame,
  type Summary,
  Unreadable,
  checked,
  fromVersion1,
} from "./format";

interface Schema extends DBSchema {
  games: { key: string; value: SavedGame };
  /** Apart from the games, so that a tab which only runs its clock cannot overwrite another's moves. */
  clocks: { key: string; value: Clock };
  /** What could not be read, or has given way to a later game at its address. */
  aside: { key: number; value: { address: string; stored: unknown } };
}

type Database = IDBPDatabase<Schema>;

export interface Kept {
  saved?: SavedGame;
  clock?: Clock;
}

const OLD_PREFIX = "ninefold.game ";

/** The database once it is open, for a closing page, which cannot wait for a promise. */
let opened: Database | undefined;
let opening: Promise<Database> | undefined;

function database(): Promise<Database> {
  return (opening ??= open());
}

async function open(): Promise<Database> {
  const base = await openDB<Schema>("ninefold", 1, {
    upgrade(fresh) {
      fresh.createObjectStore("games", { keyPath: "address" });
      fresh.createObjectStore("clocks");
      fresh.createObjectStore("aside", { autoIncrement: true });
    },
    // A later version of the page is waiting to upgrade it.
    blocking: () => base.close(),
  });
  for (const address of oldAddresses()) await moveOver(base, address).catch(() => undefined);
  return (opened = base);
}

function oldAddresses(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(OLD_PREFIX));
    return keys.map((key) => key.slice(OLD_PREFIX.length));
  } catch {
    return [];
  }
}

/**
 * Moves a game of version 1 from local storage to the database, and removes the old copy last. An
 * unreadable one stays where it is until its puzzle is opened.
 */
async function moveOver(base: Database, address: string): Promise<void> {
  const text = localStorage.getItem(OLD_PREFIX + address);
  if (text === null) return;
  const [saved, clock] = fromVersion1(address, text);
  const change = base.transaction(["games", "clocks", "aside"], "readwrite");
  // The database may have this game too. A tab of the old version may have played on since it was
  // moved, or started it again.
  const rival = await change.objectStore("games").get(address);
  const isLater =
    !rival || (saved.played > rival.played && saved.history.made >= rival.history.made);
  await Promise.all([
    rival && change.objectStore("aside").add({ address, stored: isLater ? rival : text }),
    isLater && change.objectStore("games").put(saved),
    isLater && change.objectStore("clocks").put(clock, address),
    change.done,
  ]);
  localStorage.removeItem(OLD_PREFIX + address);
}

/** Throws `Unreadable` if the game is damaged. Without storage there is none. */
export async function load(address: string): Promise<Kept> {
  const base = await database().catch(() => undefined);
  if (!base) return {};
  try {
    if (oldAddresses().includes(address)) await moveOver(base, address);
  } catch {
    // The database is full, or else the game is unreadable and this throws too.
    const [saved, clock] = fromVersion1(address, localStorage.getItem(OLD_PREFIX + address) ?? "");
    if (!(await base.getKey("games", address))) return { saved, clock };
  }
  const [stored, clock] = await Promise.all([
    base.get("games", address),
    base.get("clocks", address),
  ]);
  return { saved: stored && checked(stored), clock };
}

/** The games that can be read, the last played first. */
export async function loadAll(): Promise<Required<Kept>[]> {
  const base = await database();
  const all = (await base.getAll("games")).map(async (stored) => {
    try {
      const clock = (await base.get("clocks", stored.address)) ?? { seconds: 0, isPaused: false };
      return [{ saved: checked(stored), clock }];
    } catch (error) {
      if (error instanceof Unreadable) return [];
      throw error;
    }
  });
  return (await Promise.all(all)).flat().sort((a, b) => b.saved.played - a.saved.played);
}

/** Keeps a game that cannot be read, where a new one will not overwrite it. */
export async function setAside(address: string): Promise<void> {
  const base = await database();
  const old = oldAddresses().includes(address) && localStorage.getItem(OLD_PREFIX + address);
  await base.add("aside", {
    address,
    stored: old === false ? await base.get("games", address) : old,
  });
  if (old === false) await forget(address);
  else localStorage.removeItem(OLD_PREFIX + address);
}

const [teller, listener] = [new BroadcastChannel("ninefold"), new BroadcastChannel("ninefold")];

/** Hears the address of each game that is written or deleted, and who did it. */
export function onChange(hear: (address: string, writer?: string) => void): () => void {
  const pass = ({ data }: MessageEvent<[string, string?]>): void => hear(...data);
  listener.addEventListener("message", pass);
  return () => listener.removeEventListener("message", pass);
}

const clocks = new BroadcastChannel("ninefold clocks");

/** Hears the clocks that other tabs write. */
export function onClock(hear: (address: string, clock: Clock) => void): void {
  clocks.addEventListener("message", ({ data }: MessageEvent<[string, Clock]>) => hear(...data));
}

/** Rejects if the browser refuses. */
export async function store(
  address: string,
  { saved, clock }: Kept,
  writer?: string,
): Promise<void> {
  const change = (opened ?? (await database())).transaction(["games", "clocks"], "readwrite");
  const writes = [
    saved && change.objectStore("games").put(saved),
    clock && change.objectStore("clocks").put(clock, address),
  ];
  change.commit();
  if (clock) clocks.postMessage([address, clock]);
  await Promise.all([...writes, change.done]);
  if (saved) teller.postMessage([address, writer]);
}

/** Gives a stored game its summary, unless it has got one meanwhile by being played. */
export async function addSummary(
  address: string,
  summary: Summary,
  seconds: number,
): Promise<void> {
  const games = (await database()).transaction("games", "readwrite");
  const saved = await games.store.get(address);
  const solved = summary.isSolved && { solvedIn: seconds };
  if (saved && !saved.summary) await games.store.put({ ...saved, summary, ...solved });
  await games.done;
}

async function forget(address: string): Promise<void> {
  const base = await database();
  await Promise.all([base.delete("games", address), base.delete("clocks", address)]);
}

export async function remove(address: string): Promise<void> {
  await forget(address);
  teller.postMessage([address]);
}
