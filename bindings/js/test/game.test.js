import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, Generator } from "ninefold";

const SMALL = "1..4....2..3.3.2";
const FREE = { row: 1, column: 3 };

test("moves change the board, and are undone and redone through a save", () => {
  const game = new Game(SMALL);
  assert.equal(game.place({ row: 1, column: 1, digit: 2 }), false);
  assert.ok(game.toggleMark({ ...FREE, digit: 2 }));
  assert.deepEqual([game.state().marks[2], game.candidates(FREE)], [[2], [2, 3]]);
  game.place({ ...FREE, digit: 4 });
  assert.deepEqual(game.conflicts(), [[FREE, { row: 1, column: 4 }]]);
  assert.equal(game.hint().hint, "wrong");
  game.erase(FREE);
  game.undo();

  const restored = Game.restore(game.save());
  assert.deepEqual(restored.state(), game.state());
  assert.ok(restored.redo() && !restored.redo());
  assert.equal(restored.state().entries, SMALL);
  assert.deepEqual(restored.grid(), { clues: SMALL, rules: { size: 4, variant: "classic" } });
});

test("hints finish a killer, with and without marks", () => {
  const puzzle = new Generator({ seed: 1, variant: "killer", level: "hard" }).puzzle(0);
  const game = new Game(puzzle);
  for (const start of [() => {}, () => game.restart() && game.fillMarks()]) {
    start();
    for (let hint = game.hint(); hint.hint === "step"; hint = game.hint()) {
      assert.deepEqual(hint.spotlights[0].place, []);
      assert.ok(game.apply([hint, ...hint.then]));
    }
    assert.equal(game.state().entries, puzzle.solution);
  }
});

test("a bad move or save throws its cause, and leaves the game as it was", () => {
  const game = new Game(SMALL);
  const saved = game.save();
  for (const [call, cause] of [
    [() => game.place({ row: 5, column: 1, digit: 1 }), /no cell r5c1/],
    [() => game.erase({ row: 0, column: 0 }), /no cell r0c0/],
    [() => game.place({ ...FREE, digit: 259 }), /1 to 4, not 259/],
    [() => game.toggleMark(FREE), /digit must be a number/],
    [() => game.place(1, 3, 2), /a cell must be an object/],
    [() => game.apply([{ place: [{ ...FREE, digit: 9 }], remove: [] }]), /1 to 4/],
    [() => new Game("1..1............"), /r1c1/],
    [() => Game.restore(saved.slice(0, -9)), /EOF/],
    [() => Game.restore(saved.replace('"version":1', '"version":2')), /later ninefold/],
    [() => Game.restore(null), /must be text/],
  ]) {
    assert.throws(call, cause);
  }
  assert.equal(game.save(), saved);
});
