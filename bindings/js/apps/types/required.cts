import { Game, type Hint } from "ninefold";
import { init } from "ninefold/inline";

export const hint: Promise<Hint> = init().then(() => new Game("1..4....2..3.3.2").hint());
// @ts-expect-error: the types must not be `any`.
new Game(7);
