// Surveillance on the page. As in the C code, a facing is a set of directions, in which north,
// east, south and west are the bits 1, 2, 4 and 8. A set of facings has the bit 1 << facing.
/* global say, shape, drawGrid, drawCross, inCell, placeOf, startPage */
/* exported surveillance */

/**
 * Each array has an entry for each camera, in reading order.
 * @typedef {object} Aims
 * @property {number[]} facings 0 for a camera that is not aimed
 * @property {boolean[]} locked
 * @property {number[]} left the set of facings that hints have not ruled out
 * @property {number[]} blind cells that hints have shown to stay blind
 */

/** @typedef {Puzzle & {hints: CameraHints}} CameraPuzzle */

const DIRECTIONS = [
  { bit: 1, name: "north", right: 0, down: -1 },
  { bit: 2, name: "east", right: 1, down: 0 },
  { bit: 4, name: "south", right: 0, down: 1 },
  { bit: 8, name: "west", right: -1, down: 0 },
];

/**
 * Those of each type of camera, clockwise.
 * @type {Record<string, number[] | undefined>}
 */
const FACINGS = { 1: [1, 2, 4, 8], 2: [5, 10], 3: [3, 6, 12, 9], 4: [11, 7, 14, 13], 5: [15] };

/** @param {number} facing */
function directionsOf(facing) {
  return DIRECTIONS.filter(({ bit }) => facing & bit);
}

/** @param {number} facing */
function nameFacing(facing) {
  return directionsOf(facing)
    .map(({ name }) => say(name))
    .join(", ");
}

/** A board with its cameras, and what they see. */
class Office {
  /** @param {string[]} rows */
  constructor(rows) {
    this.rows = rows;
    this.values = [...rows.join("")];
    this.cameras = this.values.flatMap((value, cell) => {
      const facings = FACINGS[value];
      return facings ? [{ cell, type: value, facings }] : [];
    });
    this.floor = this.values.flatMap((value, cell) => (value === "0" ? [cell] : []));
  }

  /** @param {number} cell */
  cameraAt(cell) {
    return FACINGS[this.values[cell]] ? this.cameras.findIndex((it) => it.cell === cell) : -1;
  }

  /**
   * The cells from a camera to the next wall or the edge.
   * @param {number} cell
   * @param {{right: number, down: number}} direction
   */
  ray(cell, { right, down }) {
    const cells = [];
    let [row, column] = placeOf(this.rows, cell);

    while ((this.rows[(row += down) - 1]?.[(column += right) - 1] ?? "6") !== "6")
      cells.push((row - 1) * this.rows[0].length + column - 1);
    return cells;
  }

  /**
   * The floor cells that a camera watches.
   * @param {number} camera
   * @param {number} facing
   */
  sight(camera, facing) {
    return directionsOf(facing)
      .flatMap((direction) => this.ray(this.cameras[camera].cell, direction))
      .filter((cell) => this.values[cell] === "0");
  }

  /** @param {number[]} facings */
  watched(facings) {
    return new Set(facings.flatMap((facing, camera) => this.sight(camera, facing)));
  }
}

/**
 * A camera that is not aimed is hollow and points at the corners, which shows its shape without
 * suggesting a facing.
 * @param {string} type
 * @param {number} facing
 */
function drawCamera(type, facing) {
  const arrows = directionsOf(facing || (FACINGS[type]?.[0] ?? 0)).map((direction) => {
    const angle = 90 * DIRECTIONS.indexOf(direction) + (facing ? 0 : 45);
    return shape("path", { d: "M-11-33L0-46l11 13z", transform: `rotate(${angle})` });
  });

  return shape(
    "g",
    { class: facing ? "camera aimed" : "camera" },
    ...arrows,
    shape("circle", { r: 28 }),
    shape("text", { y: 14 }, type),
  );
}

/**
 * What hints have shown of a camera that is not aimed: arrows where it must look, and crosses
 * where it must not.
 * @param {number[]} facings those that are left
 */
function drawKnown(facings) {
  return DIRECTIONS.flatMap(({ bit }, turns) => {
    const looking = facings.filter((facing) => facing & bit).length;
    const transform = `rotate(${90 * turns}) translate(0 -39)`;

    if (looking === facings.length)
      return [shape("path", { class: "must", transform, d: "M-10 6L0-7l10 13z" })];
    return looking === 0 ? [shape("g", { transform }, drawCross(6))] : [];
  });
}

/**
 * @param {Office} office
 * @param {number[]} facings
 */
function drawOffice(office, facings) {
  const { rows, values, cameras, floor } = office;
  const watched = office.watched(facings);
  const lit = new Set([...watched, ...cameras.filter((_, i) => facings[i]).map((it) => it.cell)]);
  const beams = cameras.flatMap(({ cell }, camera) =>
    directionsOf(facings[camera]).map((direction) => {
      const length = 100 * office.ray(cell, direction).length + 32;
      const d = `M0 0l${length * direction.right} ${length * direction.down}`;
      return inCell(rows, cell, shape("path", { class: "beam", d }));
    }),
  );

  return [
    ...drawGrid(rows, (cell) => (values[cell] === "6" ? "wall" : lit.has(cell) ? "lit" : "floor")),
    ...floor
      .filter((cell) => !watched.has(cell))
      .map((cell) => inCell(rows, cell, shape("circle", { class: "unwatched", r: 8 }))),
    ...beams,
    ...cameras.map(({ cell, type }, i) => inCell(rows, cell, drawCamera(type, facings[i]))),
  ];
}

/** @implements {Game<Aims>} */
class CameraGame {
  /** @param {CameraPuzzle} puzzle */
  constructor(puzzle) {
    this.target = puzzle.target;
    this.office = new Office(puzzle.rows);
    /** @type {Aims} */
    this.start = {
      facings: this.office.cameras.map(({ facings }) => (facings.length === 1 ? facings[0] : 0)),
      locked: this.office.cameras.map(() => false),
      left: this.office.cameras.map(() => 0xffff),
      blind: [],
    };
    /** @type {WeakMap<Aims, Set<number>>} */
    this.sights = new WeakMap();
  }

  /** @param {Aims} kept */
  accepts({ facings, locked, left, blind }) {
    const { cameras, floor } = this.office;

    return (
      [facings, locked, left].every((list) => list.length === cameras.length) &&
      facings.every((facing, i) => facing === 0 || cameras[i].facings.includes(facing)) &&
      blind.every((cell) => floor.includes(cell))
    );
  }

  /** @param {Aims} state */
  watched(state) {
    const cells = this.sights.get(state) ?? this.office.watched(state.facings);
    this.sights.set(state, cells);
    return cells;
  }

  /** @param {Aims} state */
  countBlind(state) {
    return this.office.floor.length - this.watched(state).size;
  }

  /** @param {Aims} state */
  isSolved(state) {
    return this.countBlind(state) <= this.target;
  }

  /** @param {Aims} state */
  status(state) {
    return state.facings.every((facing, camera) => facing === this.start.facings[camera])
      ? say("begin")
      : say("unwatchedCount", this.countBlind(state));
  }

  /** @param {Aims} state */
  draw(state) {
    const { rows, cameras } = this.office;
    const blind = state.blind.filter((cell) => !this.watched(state).has(cell));
    const notes = cameras.flatMap(({ cell, facings }, camera) => {
      const left = facings.filter((facing) => (state.left[camera] >> facing) & 1);
      const lock = { class: "lock", href: "#lock", x: 17, y: 17, width: 32, height: 32 };

      if (state.locked[camera]) return [inCell(rows, cell, shape("use", lock))];
      return state.facings[camera] ? [] : [inCell(rows, cell, ...drawKnown(left))];
    });

    return [
      ...drawOffice(this.office, state.facings),
      ...blind.map((cell) => inCell(rows, cell, drawCross(15))),
      ...notes,
    ];
  }

  /**
   * @param {Aims} state
   * @param {number} cell
   */
  describe(state, cell) {
    const camera = this.office.cameraAt(cell);
    const value = this.office.values[cell];

    if (value === "6") return say("wall");
    if (camera < 0) return say(this.watched(state).has(cell) ? "watched" : "unwatched");
    return [
      say(`camera${value}`),
      state.facings[camera] ? say("faces", nameFacing(state.facings[camera])) : say("unaimed"),
      ...(state.locked[camera] ? [say("locked")] : []),
    ].join(", ");
  }

  /** @param {number} cell */
  responds(cell) {
    return this.office.values[cell] in FACINGS;
  }

  /**
   * @param {Aims} state
   * @param {number} cell
   * @param {(facings: number[], current: number) => number} choose
   * @returns {Outcome<Aims>}
   */
  turn(state, cell, choose) {
    const camera = this.office.cameraAt(cell);
    const { facings } = this.office.cameras[camera];
    const turned = [...state.facings];

    if (facings.length === 1) return say("cannotTurn");
    if (state.locked[camera]) return say("isLocked");
    turned[camera] = choose(facings, state.facings[camera]);
    return { ...state, facings: turned };
  }

  /**
   * After its last facing a camera is unset again, which a finger could not otherwise ask for.
   * @param {Aims} state
   * @param {number} cell
   */
  press(state, cell) {
    return this.turn(state, cell, (facings, now) => facings[facings.indexOf(now) + 1] ?? 0);
  }

  /**
   * @param {Aims} state
   * @param {number} cell
   */
  pressOther(state, cell) {
    return this.turn(
      state,
      cell,
      (facings, now) => facings[(now ? facings.indexOf(now) : facings.length) - 1] ?? 0,
    );
  }

  /**
   * @param {Aims} state
   * @param {number} cell
   */
  erase(state, cell) {
    return this.turn(state, cell, () => 0);
  }

  /**
   * Takes the facing whose middle points most nearly along the drag. The two directions of a
   * straight camera cancel out, so there the nearer of them decides.
   * @param {Aims} state
   * @param {number} cell
   * @param {number} right
   * @param {number} down
   */
  drag(state, cell, right, down) {
    /** @param {number} facing */
    const score = (facing) => {
      const along = directionsOf(facing).map((it) => it.right * right + it.down * down);
      return this.office.values[cell] === "2" ? Math.max(...along) : along.reduce((a, b) => a + b);
    };

    return this.turn(state, cell, (facings) =>
      facings.reduce((a, b) => (score(b) > score(a) ? b : a)),
    );
  }

  /**
   * @param {Aims} state
   * @param {number} cell
   */
  tool(state, cell) {
    const camera = this.office.cameraAt(cell);
    const locked = state.locked.map((is, index) => is !== (index === camera));

    return {
      label: say(state.locked[camera] ? "unlock" : "lock"),
      icon: "lock",
      key: "KeyL",
      after: state.facings[camera] ? { ...state, locked } : null,
    };
  }
}

/** @type {Kind<CameraPuzzle, Aims>} */
const surveillance = {
  play: (puzzle) => new CameraGame(puzzle),

  illustrate({ rows, marks }) {
    const office = new Office(rows);
    return drawOffice(
      office,
      office.cameras.map(({ cell }) => parseInt(marks[cell], 16) || 0),
    );
  },
};

startPage(surveillance);
