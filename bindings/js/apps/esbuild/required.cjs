const { Generator } = require("ninefold");

console.log(new Generator({ seed: "daily", level: "hard" }).puzzle(0).clues);
