// Drafts in IndexedDB. None is ever deleted or overwritten unasked.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { type SavedDraft, faultOf } from "./format";

interface Schema extends DBSchema {
  drafts: { key: string; value: SavedDraft };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

/** Drafts have their own database, since upgrading that of the games would lock out tabs that run an earlier version. */
function database(): Promise<IDBPDatabase<Schema>> {
  return (opening ??= (async () => {
    const base = await openDB<Schema>("ninefold drafts", 1, {
      upgrade: (fresh) => void fresh.createObjectStore("drafts", { keyPath: "id" }),
      blocking: () => base.close(),
    });
    return base;
  })());
}

/** It is unchecked: ask `faultOf`. Without storage there is none. */
export function load(id: string): Promise<SavedDraft | undefined> {
  return database()
    .then((base) => base.get("drafts", id))
    .catch(() => undefined);
}

/** The last edited is first, and those that cannot be read are last. */
export async function loadAll(): Promise<SavedDraft[]> {
  const all = await database()
    .then((base) => base.getAll("drafts"))
    .catch(() => []);
  const edited = (saved: SavedDraft): number => (faultOf(saved) ? 0 : saved.edited);
  return all.sort((a, b) => edited(b) - edited(a));
}

const CHANNEL = "ninefold drafts";
const [teller, listener] = [new BroadcastChannel(CHANNEL), new BroadcastChannel(CHANNEL)];

/** Hears of each draft that any tab writes or deletes. */
export function onChange(hear: (id: string, stamp?: string) => void): () => void {
  const pass = ({ data }: MessageEvent<[string, string?]>): void => hear(...data);
  listener.addEventListener("message", pass);
  return () => listener.removeEventListener("message", pass);
}

/** Writes only over the draft with the `known` stamp, and tells whether it did. Rejects if the browser refuses. */
export async function store(saved: SavedDraft, known?: string): Promise<boolean> {
  const change = (await database()).transaction("drafts", "readwrite");
  const write = async (): Promise<boolean> => {
    const rival = await change.store.get(saved.id);
    if (rival && (faultOf(rival) || rival.stamp !== known)) return false;
    await change.store.put(saved);
    return true;
  };
  const [isWritten] = await Promise.all([write(), change.done]);
  if (isWritten) teller.postMessage([saved.id, saved.stamp]);
  return isWritten;
}

/** Gives what it has deleted. */
export async function remove(id: string): Promise<SavedDraft | undefined> {
  const { store: drafts, done } = (await database()).transaction("drafts", "readwrite");
  const [saved] = await Promise.all([drafts.get(id), drafts.delete(id), done]);
  teller.postMessage([id]);
  return saved;
}
