import { Broken, type Call, loaded, reply } from "./protocol";

// A plain import would wait for the engine, and a call that came meanwhile would find no listener.
const loading = loaded(import("./calls"));

async function answer({ name, args }: Call): Promise<void> {
  try {
    const calls = (await loading) as unknown as Record<string, (...args: unknown[]) => unknown>;
    reply({ result: await calls[name]?.(...args) });
  } catch (error) {
    const isBroken = error instanceof Broken || error instanceof WebAssembly.RuntimeError;
    reply({ error: error instanceof Error ? error.message : String(error), isBroken });
  }
}

addEventListener("message", (event: MessageEvent<Call>) => void answer(event.data));
