import { Broken, type Call, NOT_LOADED, type Progress, type Reply } from "./protocol";

type Calls = typeof import("./calls");

export class Cancelled extends Error {}

interface Waiting {
  call: Call;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** The library in a worker. Calls are answered in order. */
export class Engine {
  #worker: Worker | undefined;
  /** The first is the one that the worker has in hand. */
  readonly #waiting: Waiting[] = [];
  onProgress: ((progress: Progress) => void) | undefined;

  call<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<Awaited<ReturnType<Calls[Name]>>> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ call: { name, args }, resolve, reject });
      if (this.#waiting.length === 1) this.#sendNext();
    });
  }

  /** Ends every call. A search cannot be interrupted, so its worker is ended, and a new one follows. */
  cancel(): void {
    if (this.#waiting.length > 0) this.#stop(new Cancelled());
  }

  #stop(reason: Error): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const waiting of this.#waiting.splice(0)) waiting.reject(reason);
  }

  #sendNext(): void {
    const [next] = this.#waiting;
    if (next) (this.#worker ??= this.#start()).postMessage(next.call);
  }

  #start(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onerror = () => this.#stop(new Broken(NOT_LOADED));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker !== this.#worker) return;
      if ("progress" in data) return this.onProgress?.(data.progress);
      if ("error" in data && data.isBroken) return this.#stop(new Broken(data.error));
      const answered = this.#waiting.shift();
      if ("error" in data) answered?.reject(new Error(data.error));
      else answered?.resolve(data.result);
      this.#sendNext();
    };
    return worker;
  }
}
