// Seven Princesses on the page. A list of cells is always in reading order.
/* global say, shape, drawGrid, drawCross, inCell, placeOf, startPage */
/* exported princesses */

/**
 * @typedef {object} Picks
 * @property {number[]} picked
 * @property {number[]} crossed seats that the player or a hint has crossed out
 * @property {number[][]} found
 * @property {boolean} denied the player has said that there is no group
 * @property {number} told how many of the steps the hints have gone past
 */

/** @typedef {Puzzle & {hints: SeatHints}} SeatPuzzle */

/**
 * @param {number[]} cells
 * @param {number} cell
 */
function toggled(cells, cell) {
  return cells.includes(cell)
    ? cells.filter((it) => it !== cell)
    : [...cells, cell].sort((a, b) => a - b);
}

/**
 * The seats that share a side with a cell.
 * @param {string[]} rows
 * @param {number} cell
 */
function neighboursOf(rows, cell) {
  const [row, column] = placeOf(rows, cell);

  return [
    [-1, 0],
    [0, -1],
    [0, 1],
    [1, 0],
  ]
    .filter(([down, right]) => (rows[row + down - 1]?.[column + right - 1] ?? ".") !== ".")
    .map(([down, right]) => cell + down * rows[0].length + right);
}

/** @param {string} value */
function drawSeat(value) {
  if (value === ".") return [];
  const letter = shape("text", { y: 13 }, value);
  return [
    shape("g", { class: value === "S" ? "ally" : "rival" }, shape("circle", { r: 27 }), letter),
  ];
}

/**
 * Seats as one rounded shape for each piece: thick lines between their centres.
 * @param {string[]} rows
 * @param {number[]} cells
 */
function drawPicked(rows, cells) {
  const width = rows[0].length;
  const d = cells
    .map((cell) => {
      const [row, column] = placeOf(rows, cell);
      const start = `M${100 * column - 50} ${100 * row - 50}`;
      const right = column < width && cells.includes(cell + 1);
      const down = cells.includes(cell + width);

      if (right && down && cells.includes(cell + width + 1)) return `${start}h100v100h-100z`;
      return `${start}h${right ? 100 : 0}${start}v${down ? 100 : 0}`;
    })
    .join("");

  return ["casing", "picked"].map((name) => shape("path", { class: name, d }));
}

/**
 * @param {string[]} rows
 * @param {number[]} picked
 */
function drawClassroom(rows, picked) {
  const values = [...rows.join("")];

  return [
    ...drawGrid(rows, (cell) => (values[cell] === "." ? "no-seat" : "floor")),
    ...drawPicked(rows, picked),
    ...values.map((value, cell) => {
      const seat = inCell(rows, cell, ...drawSeat(value));
      seat.classList.toggle("on-picked", picked.includes(cell));
      return seat;
    }),
  ];
}

/** @implements {Game<Picks>} */
class SeatGame {
  /** @param {SeatPuzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.size = puzzle.rules.GroupSize;
    this.allies = puzzle.rules.MinS;
    this.values = puzzle.rows.join("");
    /** @type {Picks} */
    this.start = { picked: [], crossed: [], found: [], denied: false, told: 0 };
  }

  /** @param {Picks} kept */
  accepts({ picked, crossed, found }) {
    return (
      [...picked, ...crossed].every((cell) => this.responds(cell)) &&
      found.every((group) => this.isGroup(group))
    );
  }

  /** @param {number[]} cells */
  countAllies(cells) {
    return cells.filter((cell) => this.values[cell] === "S").length;
  }

  /** @param {number[]} cells */
  countPieces(cells) {
    const left = new Set(cells);
    /** @param {number} cell */
    const remove = (cell) => {
      if (left.delete(cell)) neighboursOf(this.puzzle.rows, cell).forEach(remove);
    };
    let pieces = 0;

    for (const cell of left) {
      remove(cell);
      pieces++;
    }
    return pieces;
  }

  /**
   * Why the right number of seats is not a group.
   * @param {number[]} cells
   */
  findFaults(cells) {
    const [pieces, allies] = [this.countPieces(cells), this.countAllies(cells)];

    return [
      ...(pieces > 1 ? [say("pieces", pieces)] : []),
      ...(allies < this.allies ? [say("fewAllies", allies, this.allies)] : []),
    ];
  }

  /** @param {number[]} cells */
  isGroup(cells) {
    return cells.length === this.size && this.findFaults(cells).length === 0;
  }

  /**
   * @param {Picks} state
   * @param {number[]} cells
   */
  isFound(state, cells) {
    return state.found.some((group) => `${group}` === `${cells}`);
  }

  /** @param {Picks} state */
  isSolved(state) {
    return this.puzzle.target > 0 ? state.found.length >= this.puzzle.target : state.denied;
  }

  /** @param {Picks} state */
  status({ picked, found }) {
    const { size, puzzle } = this;

    if (picked.length === size) return this.findFaults(picked).join(" ") || say("repeated");
    if (picked.length > 0) return say("picks", picked.length, size, this.countAllies(picked));
    return found.length > 0 ? say("found", found.length, puzzle.target) : say("begin");
  }

  /** @param {Picks} state */
  draw(state) {
    const { rows } = this.puzzle;
    const resting = state.picked.length === 0 && this.isSolved(state);

    return [
      ...drawClassroom(rows, (resting && state.found[state.found.length - 1]) || state.picked),
      ...state.crossed.map((cell) => inCell(rows, cell, drawCross(30))),
    ];
  }

  /** @param {Picks} state */
  findings(state) {
    const { rows } = this.puzzle;

    return state.found.map((group, index) => ({
      label: say(
        "group",
        index + 1,
        group.map((it) => say("place", ...placeOf(rows, it))).join("; "),
      ),
      picture: drawClassroom(rows, group),
    }));
  }

  /**
   * @param {Picks} state
   * @param {number} cell
   */
  describe(state, cell) {
    return [
      say({ S: "ally", Y: "rival" }[this.values[cell]] ?? "noSeat"),
      ...(state.picked.includes(cell) ? [say("picked")] : []),
      ...(state.crossed.includes(cell) ? [say("crossed")] : []),
    ].join(", ");
  }

  /** @param {number} cell */
  responds(cell) {
    return this.values[cell] === "S" || this.values[cell] === "Y";
  }

  /**
   * A new group joins those found, which frees the board for the next.
   * @param {Picks} state
   * @param {number[]} picked
   * @returns {Picks}
   */
  pick(state, picked) {
    const crossed = state.crossed.filter((cell) => !picked.includes(cell));

    return this.isGroup(picked) && !this.isFound(state, picked)
      ? { ...state, crossed, picked: [], found: [...state.found, picked] }
      : { ...state, crossed, picked };
  }

  /**
   * @param {Picks} state
   * @param {number} cell
   */
  press(state, cell) {
    const picked = toggled(state.picked, cell);
    return picked.length > this.size ? say("tooMany", this.size) : this.pick(state, picked);
  }

  /**
   * @param {Picks} state
   * @param {number} cell
   */
  pressOther(state, cell) {
    return { ...this.erase(state, cell), crossed: toggled(state.crossed, cell) };
  }

  /**
   * @param {Picks} state
   * @param {number} cell
   */
  erase(state, cell) {
    const [picked, crossed] = [state.picked, state.crossed].map((cells) =>
      cells.filter((it) => it !== cell),
    );
    return { ...state, picked, crossed };
  }

  /** @param {Picks} state */
  tool(state) {
    const tool = { icon: "cross", key: "KeyC" };

    if (this.puzzle.target === 0)
      return { ...tool, label: say("deny"), after: { ...state, picked: [], denied: true } };
    return {
      ...tool,
      label: say("clear"),
      after: state.picked.length ? { ...state, picked: [] } : null,
    };
  }
}

/** @type {Kind<SeatPuzzle, Picks>} */
const princesses = {
  play: (puzzle) => new SeatGame(puzzle),
  illustrate: ({ rows, marks }) =>
    drawClassroom(
      rows,
      [...marks].flatMap((mark, cell) => (mark === "x" ? [cell] : [])),
    ),
};

startPage(princesses);
