// What passes between the page and a worker, which has one call in hand at a time.

export interface Call {
  name: string;
  args: unknown[];
}

export interface Progress {
  done: number;
  total?: number;
}

export type Reply = { progress: Progress } | { result: unknown } | { error: string };

export function reply(message: Reply): void {
  postMessage(message);
}

export function reportProgress(done: number, total?: number): void {
  reply({ progress: { done, total } });
}
