// Make a board in pzprxs as a restless user would: by seeded random mouse and keyboard input.
"use strict";
const { createHash } = require("node:crypto");

const SIZES = [[1, 1], [1, 4], [5, 1], [2, 2], [3, 2], [3, 3], [2, 4], [4, 4], [5, 4], [6, 7], [11, 9], [19, 2]];
const SUDOKU_SIDES = [4, 4, 6, 9, 9, 16];
// Either side of each place where a link spells numbers with more characters.
const THRESHOLDS = [9, 10, 15, 16, 17, 26, 27, 35, 36, 52, 53, 99, 100, 255, 256, 999, 4095, 4096, 8191, 8192, 12240, 77776];
const ARROWS = ["up", "down", "left", "right"];
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const OTHER_KEYS = [" ", "BS", "+", "*", "enter", "shift+8", ...ARROWS.map(key => "shift+" + key)];
const TEXTS = ["setter_a", "two words", 'a "quoted", <b>odd & 100% one', "ニコリ é", "line one\nline two"];
// Variant markers are set apart from the other settings, and coloured lines need a canvas.
const UNTOUCHED = /^(variant|irowake)/;
const STEPS = [[2, 0], [-2, 0], [0, 2], [0, -2]];
const LEAPS = [[2, 2], [-2, 2], [2, -2], [-2, -2], [4, 2], [-2, 4], [4, 0], [0, 4], [1, 0], [0, 1], [1, 1], [1, -1]];

class Dice {
  constructor(seed) {
    this.state = createHash("sha256").update(seed).digest().readUInt32LE(0) || 1;
  }
  fraction() {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return this.state / 2 ** 32;
  }
  chance(probability) {
    return this.fraction() < probability;
  }
  between(low, high) {
    return low + Math.floor(this.fraction() * (high - low + 1));
  }
  pick(items) {
    return items[this.between(0, items.length - 1)];
  }
}

class User {
  constructor(puzzle, dice) {
    Object.assign(this, { puzzle, dice });
    // Pieces and Curve Data clues are drawn on a second board, in a pop-up.
    puzzle.on("request-aux-editor", (_, request, done) => {
      if (!request) return;
      const popup = new puzzle.pzpr.Puzzle({ type: "player" }).open(`${request.pid}/${request.url}`);
      const { cols, rows } = popup.board;
      for (let strokes = dice.between(1, 2); strokes > 0; strokes--) {
        const start = [2 * dice.between(1, cols) - 1, 2 * dice.between(1, rows) - 1];
        popup.mouse.inputPath("left", ...this.walk(start, dice.between(1, 5)));
      }
      done(popup);
    });
  }

  // A centre, a corner or an edge, on the board or just outside it; now and then off-centre, for corner notes.
  spot() {
    const { dice, puzzle: { board } } = this;
    const kind = dice.pick(["cell", "cell", "cell", "outer", "any", "any"]);
    const along = (low, high, cells) =>
      kind === "cell" ? 2 * dice.between(1, cells) - 1
      : kind === "outer" ? dice.between(Math.min(low, -1), high - 1) | 1
      : dice.between(low, high);
    const spot = [along(board.minbx, board.maxbx, board.cols), along(board.minby, board.maxby, board.rows)];
    return dice.chance(0.2) ? spot.map(value => value + dice.pick([-0.6, 0, 0.6])) : spot;
  }

  walk([x, y], length) {
    const path = [x, y];
    while (length-- > 0) {
      const [dx, dy] = this.dice.pick(this.dice.chance(0.85) ? STEPS : LEAPS);
      path.push((x += dx), (y += dy));
    }
    return path;
  }

  useMouse() {
    const { dice, puzzle: { mouse, board } } = this;
    const modes = mouse.getInputModeList().filter(mode => mode && !mode.startsWith("info-"));
    mouse.setInputMode(dice.chance(0.35) ? "auto" : dice.pick(modes));
    const button = dice.chance(0.7) ? "left" : "right";
    // pzprjs crashes on much that happens beyond the frame, so the pointer seldom goes there.
    const inset = dice.chance(0.03) ? -1 : 0.01;
    const limits = [[board.minbx, board.maxbx], [board.minby, board.maxby]];
    const within = (value, [low, high]) => Math.max(low + inset, Math.min(high - inset, value));
    let path = this.walk(this.spot(), dice.chance(0.5) ? 0 : dice.between(1, 5)).map((value, n) => within(value, limits[n % 2]));
    // A star count or a range of letters has its own box above the board.
    const box = Object.values(board).find(part => part?.rect?.bx1 !== undefined)?.rect;
    if (box && dice.chance(0.15)) path = [(box.bx1 + box.bx2) / 2, (box.by1 + box.by2) / 2];
    for (let times = path.length > 2 ? 1 : dice.pick([1, 1, 2, 3, 5]); times > 0; times--) mouse.inputPath(button, ...path);
  }

  useKeys() {
    const { dice, puzzle: { key, cursor, board } } = this;
    for (const [arrows, span] of [[["up", "down"], board.rows], [["left", "right"], board.cols]])
      key.inputKeys(...Array(dice.between(0, span + 1)).fill(dice.pick(arrows)));
    for (let bursts = dice.pick([1, 1, 2, 4]); bursts > 0; bursts--) {
      if (dice.chance(0.25)) key.inputKeys(...Array(dice.between(1, 3)).fill("shift"));
      const target = cursor.getobj();
      const [low, high] = target.isnull || !target.getmaxnum ? [0, 999] : [target.getminnum(), target.getmaxnum()];
      const numbers = [dice.between(0, 5), dice.between(0, 9), low, high, dice.pick(THRESHOLDS)];
      const digits = [...String(Math.abs(dice.pick(numbers)))];
      const letter = dice.pick(dice.chance(0.5) ? [..."qwerasdf"] : LETTERS);
      key.inputKeys(...dice.pick([digits, digits, digits, digits, ["-"], [letter], [letter, letter], [dice.pick(OTHER_KEYS)]]));
    }
  }

  useBank() {
    const { dice, puzzle } = this, { bank } = puzzle.board;
    if (puzzle.editmode && dice.chance(0.4)) {
      const word = () => Array.from({ length: dice.between(1, 6) }, () => dice.pick(LETTERS)).join("");
      const words = Array.from({ length: dice.between(1, 4) }, () => bank.sanitizeItem(word()));
      return bank.applyPreset(bank.isVerticalList ? words : dice.pick(bank.presets), dice.between(0, 20));
    }
    const piece = dice.pick([...bank.pieces, bank.addButton]), scale = 2 * puzzle.painter.bankratio;
    puzzle.mouse.setInputMode("auto");
    puzzle.mouse.inputPath(dice.pick(["left", "right"]), (piece.x + 0.5) * scale, (piece.y + 0.5) * scale + puzzle.board.maxby + 1);
    if (dice.chance(0.5)) puzzle.key.inputKeys(...String(dice.pick([1, 7, ...THRESHOLDS])));
  }

  work(mode, effort) {
    const { dice, puzzle } = this, { board } = puzzle;
    puzzle.setMode(mode);
    for (let count = Math.ceil(effort * (4 + Math.min(board.cols * board.rows, 50))); count > 0; count--) {
      try {
        if (board.bank?.enabled && dice.chance(0.15)) this.useBank();
        else if (puzzle.key.isenablemode() && dice.chance(0.4)) this.useKeys();
        else this.useMouse();
      } catch (error) {
        // In a browser, too, the user carries on when one event handler throws.
        if (!/Cannot read properties of|is not a function/.test(error.message)) throw error;
      }
    }
  }

  changeSettings() {
    const { dice, puzzle } = this;
    for (const name of Object.keys(puzzle.getCurrentConfig())) {
      const { option, defval } = puzzle.config.list[name];
      if (UNTOUCHED.test(name) || !dice.chance(0.25)) continue;
      puzzle.setConfig(name, option ? dice.pick(option) : !defval);
    }
    if (dice.chance(0.1)) {
      puzzle.setConfig("variant", true);
      puzzle.setConfig("variantid", dice.pick(["", "", "odd"]));
    }
    if (dice.chance(0.15))
      for (const name of Object.keys(puzzle.metadata.items)) if (dice.chance(0.5)) puzzle.metadata[name] = dice.pick(TEXTS);
  }
}

// What the New Board dialog would open.
function blankLink(genre, dice) {
  const [cols, rows] = genre === "sudoku" ? Array(2).fill(dice.pick(SUDOKU_SIDES)) : dice.pick(SIZES);
  const brickShape = genre === "tawa" ? "/" + dice.between(cols === 1 ? 1 : 0, 3) : "";
  return `${genre}/${cols}/${rows}${brickShape}`;
}

module.exports = function randomBoard(pzpr, genre, seed, sample, trial) {
  const dice = new Dice(`${genre} ${seed}`);
  const fromSample = sample && dice.chance(0.15);
  const puzzle = new pzpr.Puzzle().open(fromSample ? sample : blankLink(genre, dice));
  const user = new User(puzzle, dice);
  user.changeSettings();
  user.work("edit", fromSample ? 0.1 : dice.pick([0.2, 0.6, 1.5]));
  user.work("play", dice.pick([0, 0.3, 1]));
  for (let stages = trial ? dice.between(1, 2) : 0; stages > 0; stages--) {
    puzzle.enterTrial();
    user.work("play", 0.2);
  }
  return puzzle;
};
