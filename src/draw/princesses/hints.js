// Hints for Seven Princesses, from the player's own picks.
/* global say, placeOf, neighboursOf, toggled, SeatGame, princesses */

/**
 * @typedef {object} SeatHints
 * @property {number[][]} groups more than the goal asks for, or else all
 * @property {boolean} complete whether they are all
 * @property {(Step & {crosses: boolean})[]} steps each either crosses its cells out or tries
 *   them as the allies of a group
 */

/** Keeps a phone responsive. */
const MAX_GROWN_SETS = 200000;

/**
 * @param {number[]} whole
 * @param {number[]} part
 */
function holds(whole, part) {
  return part.every((cell) => whole.includes(cell));
}

/**
 * @param {number[]} cells
 * @param {number[]} more
 */
function joined(cells, more) {
  return more.filter((cell) => !cells.includes(cell)).reduce(toggled, cells);
}

/**
 * For a board with more groups than the page lists: a new one that has all the picks. Each joined
 * set round the first pick is met once, as a seat that has been tried is not offered again.
 * @param {SeatGame} game
 * @param {Picks} state
 * @returns {{group: number[] | undefined, finished: boolean}}
 */
function growGroup(game, state) {
  const { size } = game;
  const { rows } = game.puzzle;
  let sets = 0;

  /** @type {(cells: number[], offered: number[], met: number[]) => number[] | undefined} */
  const grow = (cells, offered, met) => {
    const missing = state.picked.filter((cell) => !cells.includes(cell));

    if (cells.length + missing.length > size || ++sets > MAX_GROWN_SETS) return undefined;
    if (cells.length === size)
      return game.isGroup(cells) && !game.isFound(state, cells) ? cells : undefined;
    for (const [index, cell] of offered.entries()) {
      const fresh = neighboursOf(rows, cell).filter((it) => !met.includes(it));
      const group = grow(
        toggled(cells, cell),
        [...offered.slice(index + 1), ...fresh],
        [...met, ...fresh],
      );

      if (group) return group;
    }
    return undefined;
  };
  const first = state.picked.slice(0, 1);

  return { group: grow([], first, first), finished: sets <= MAX_GROWN_SETS };
}

/**
 * @param {SeatGame} game
 * @param {Picks} state
 * @param {number[]} group the new group that is nearest to the picks, or none
 * @param {boolean} certain that no new group has all the picks
 * @returns {Hint<Picks>}
 */
function putBack(game, state, group, certain) {
  const cells = state.picked.filter((cell) => !group.includes(cell));

  return {
    warns: true,
    look: say("wrongLook"),
    why: say(certain ? "wrongWhy" : "doubtWhy"),
    move: say("wrongMove"),
    cells: state.picked,
    focus: cells,
    after: game.pick(
      state,
      state.picked.filter((cell) => group.includes(cell)),
    ),
  };
}

/**
 * @param {SeatGame} game
 * @param {Picks} state
 * @param {number} cell
 * @returns {Hint<Picks>}
 */
function uncross(game, state, cell) {
  return {
    warns: true,
    look: say("crossLook"),
    why: say("crossWhy", ...placeOf(game.puzzle.rows, cell)),
    move: say("crossMove"),
    cells: state.crossed,
    focus: [cell],
    after: game.erase(state, cell),
  };
}

/**
 * A seat of `group` that is not picked yet: one that touches the picks, if any does.
 * @param {SeatGame} game
 * @param {Picks} state
 * @param {number[]} group
 * @returns {Hint<Picks>}
 */
function addSeat(game, state, group) {
  const { rows } = game.puzzle;
  const missing = group.filter((cell) => !state.picked.includes(cell));
  const cell =
    missing.find((it) => neighboursOf(rows, it).some((n) => state.picked.includes(n))) ??
    missing[0];
  const place = placeOf(rows, cell);

  return {
    look: say("seatLook", place[0]),
    why: say(state.picked.length > 0 ? "joinWhy" : "startWhy", missing.length),
    move: say("seatMove", ...place),
    cells: [],
    area: [place[0], place[0], 1, rows[0].length],
    after: game.pick(state, toggled(state.picked, cell)),
  };
}

/**
 * The step names the allies at once, so the first stage only shows where they are.
 * @param {SeatGame} game
 * @param {Picks} state
 * @param {Step} step
 * @returns {Hint<Picks>}
 */
function tryAllies(game, state, { look, why, cells }) {
  const places = cells.map((cell) => placeOf(game.puzzle.rows, cell));
  const area = [0, 1].flatMap((axis) => {
    const lines = places.map((place) => place[axis]);
    return [Math.min(...lines), Math.max(...lines)];
  });

  return {
    look: say("areaLook", ...area),
    why: `${look} ${why}`,
    move: say("alliesMove"),
    cells: [],
    area,
    focus: cells,
    after: game.pick(state, joined(state.picked, cells)),
  };
}

/**
 * Where there is no group, every step is part of the reason.
 * @param {SeatHints} hints
 * @param {Picks} state
 * @returns {Hint<Picks>}
 */
function showNone({ steps }, state) {
  const step = steps[state.told];

  if (step === undefined) {
    const after = { ...state, picked: [], denied: true };
    return { look: say("noneLook"), why: say("noneWhy"), move: say("noneMove"), cells: [], after };
  }
  const crossed = step.crosses ? joined(state.crossed, step.cells) : state.crossed;
  return { ...step, after: { ...state, picked: [], crossed, told: state.told + 1 } };
}

princesses.hint = (puzzle, state) => {
  const game = new SeatGame(puzzle);
  const { groups, complete, steps } = puzzle.hints;
  const { picked, crossed } = state;

  if (puzzle.target === 0) return showNone(puzzle.hints, state);

  /** @param {number[]} group */
  const overlap = (group) => picked.filter((cell) => group.includes(cell)).length;
  const unfound = groups.filter((group) => !game.isFound(state, group));
  let group = unfound.reduce((a, b) => (overlap(b) > overlap(a) ? b : a));

  if (!holds(group, picked)) {
    const grown = complete ? { group: undefined, finished: true } : growGroup(game, state);
    if (!grown.group) return putBack(game, state, group, grown.finished);
    group = grown.group;
  }

  const needed = (complete ? unfound.flat() : group).find((cell) => crossed.includes(cell));
  if (needed !== undefined) return uncross(game, state, needed);

  for (const step of steps) {
    if (step.crosses && picked.length === 0 && !holds(crossed, step.cells))
      return { ...step, after: { ...state, crossed: joined(crossed, step.cells) } };
    if (!step.crosses && holds(group, step.cells) && !holds(picked, step.cells))
      return tryAllies(game, state, step);
  }
  return addSeat(game, state, group);
};
