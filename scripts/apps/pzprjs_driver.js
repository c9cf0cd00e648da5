// Usage: node pzprjs_driver.js FOLDER. Answers each JSON line [command, ...arguments] with {value} or {error}.
"use strict";
const fs = require("node:fs");
const path = require("node:path");
const readline = require("node:readline");
const vm = require("node:vm");
const randomBoard = require("./random_board.js");

const folder = path.resolve(process.argv[2]);
const pzpr = require(folder);
console.log = console.warn = console.error = () => {};

// A used Puzzle keeps settings from its last board, so each text gets a new one.
const open = text => new pzpr.Puzzle().open(text);

// A piece editor may be defined in its genre's script, which pzprjs does not load for it.
pzpr.variety.each(id => id.endsWith("-aux") && open(id.replace(/-aux$/, "")));

function describe(puzzle, extra) {
  const file = options => puzzle.getFileData(pzpr.parser.FILE_PZPR, options);
  const link = puzzle.getURL().replace(/^[^?]*\?/, "");
  return { genre: puzzle.pid, link, file: file(extra ? { [extra]: true } : {}) };
}

const sampleCache = new Map();
function samples(genre) {
  if (!sampleCache.has(genre)) {
    const script = fs.readFileSync(path.join(folder, "test", "script", genre + ".js"), "utf8");
    const addDebugData = (_, data) => sampleCache.set(genre, data.failcheck.map(([fail, text]) => [fail, text]));
    new Function("ui", script)({ debug: { addDebugData } });
  }
  return sampleCache.get(genre);
}
const solved = genre => samples(genre).findLast(([fail]) => fail === null)?.[1];

const commands = {
  genres() {
    const ids = [];
    pzpr.variety.each(id => ids.push(id));
    return ids.sort();
  },
  open: text => describe(open(text)),
  verdict: text => open(text).check(true)[0] ?? null,
  svg: (text, cellsize) => new pzpr.Puzzle({ type: "player" }).open(text).toBuffer("svg", 0, cellsize).toString(),
  samples,
  random: (genre, seed, extra) => describe(randomBoard(pzpr, genre, seed, solved(genre), extra === "trial"), extra),
};

// Some boards send pzprjs into an endless loop, and only a script can be given a time limit.
const job = new vm.Script("run()");
const context = vm.createContext({});
readline.createInterface({ input: process.stdin }).on("line", line => {
  const [command, ...values] = JSON.parse(line);
  let reply;
  try {
    context.run = () => commands[command](...values);
    reply = { value: job.runInContext(context, { timeout: 4000 }) };
  } catch (error) {
    reply = { error: String(error).split("\n")[0] };
  }
  process.stdout.write(JSON.stringify(reply) + "\n");
});
