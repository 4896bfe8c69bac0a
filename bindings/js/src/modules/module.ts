/** WebAssembly, or where it is. */
export type Source = string | URL | ArrayBuffer | Uint8Array | WebAssembly.Module;

/** What wasm-bindgen writes for each module. */
interface Exports {
  initSync(options: { module: BufferSource }): unknown;
  default(options: { module_or_path: Response | WebAssembly.Module }): Promise<unknown>;
}

/** One of the WebAssembly modules. The package's entries differ only in how they start it. */
export class Module<Calls extends Exports> {
  readonly #calls: Calls;
  #isReady = false;
  #starting: Promise<void> | undefined;

  constructor(calls: Calls) {
    this.#calls = calls;
  }

  get calls(): Calls {
    if (!this.#isReady) throw new Error("ninefold is not ready: first await init()");
    return this.#calls;
  }

  startNow(bytes: BufferSource): void {
    this.#calls.initSync({ module: bytes });
    this.#isReady = true;
  }

  /**
   * Starts the module once, or again after a failure. A second instance would orphan the first
   * one's games.
   */
  async start(load: () => Promise<Response | WebAssembly.Module>): Promise<void> {
    if (this.#isReady) return;
    this.#starting ??= this.#instantiate(load).finally(() => (this.#starting = undefined));
    await this.#starting;
  }

  async #instantiate(load: () => Promise<Response | WebAssembly.Module>): Promise<void> {
    await this.#calls.default({ module_or_path: await load() });
    this.#isReady = true;
  }
}
