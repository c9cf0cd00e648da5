// Time pzprjs at the jobs that pzconv also does. Used by peers.py.
//   node pzprjs_timer.js FOLDER once LINK     open and re-export one link, as a script would
//   node pzprjs_timer.js FOLDER JOB           for a JSON list of [genre, text] on standard input, print the best µs for each
const [folder, job, link] = process.argv.slice(2);
const pzpr = require(folder);

if (job === "once") {
  console.log(new pzpr.Puzzle({ type: "player" }).open(link).getURL());
} else {
  const jobs = {
    link: (puzzle) => puzzle.getURL(),
    file: (puzzle) => puzzle.getFileData(),
    verify: (puzzle) => puzzle.check(true).complete,
  };
  const cases = JSON.parse(require("fs").readFileSync(0, "utf8"));
  const puzzle = new pzpr.Puzzle({ type: "player" }); // one reused object is pzprjs at its fastest
  const best = cases.map(() => Infinity);
  for (let round = 0; round < 3; round++) {
    cases.forEach(([, text], n) => {
      const start = process.hrtime.bigint();
      try {
        jobs[job](puzzle.open(text));
        best[n] = Math.min(best[n], Number(process.hrtime.bigint() - start) / 1000);
      } catch {
        // it stays Infinity, which JSON spells null
      }
    });
  }
  console.log(JSON.stringify(best));
}
