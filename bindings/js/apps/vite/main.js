import { Game, Generator } from "ninefold";

const puzzle = new Generator({ seed: "daily", level: "hard" }).puzzle(0);
document.body.innerHTML = `<p id="clues">${puzzle.clues}</p><p id="hint"></p>`;
document.querySelector("#hint").textContent = new Game(puzzle).hint().text;
