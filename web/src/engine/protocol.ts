// What passes between the page and a worker, which has one call in hand at a time.

export interface Call {
  name: string;
  args: unknown[];
}

export interface Progress {
  done: number;
  total?: number;
}

export type Reply =
  { progress: Progress } | { result: unknown } | { error: string; isBroken: boolean };

/** The fault is the worker's and not the input's, so a new worker may succeed. */
export class Broken extends Error {}

export const NOT_LOADED = "the engine did not load: check the connection, and try again";

export function loaded<Module>(importing: Promise<Module>): Promise<Module> {
  return importing.catch((cause: unknown) => Promise.reject(new Broken(NOT_LOADED, { cause })));
}

export function reply(message: Reply): void {
  postMessage(message);
}

export function reportProgress(done: number, total?: number): void {
  reply({ progress: { done, total } });
}
