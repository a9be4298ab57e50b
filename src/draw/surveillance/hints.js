// Hints for Surveillance, from the player's own position.
//
// The steps lead to one best layout, but the player may be on the way to another. So whether a move
// is wrong is decided by looking for any best layout that has it.
/* global say, placeOf, Office, nameFacing, surveillance */

/**
 * @typedef {object} CameraHints
 * @property {number[]} layout the facings of a best layout
 * @property {number[]} best for each camera, a set with every facing that it has in any of them
 * @property {(Step & {camera: number, left: number})[]} steps `camera` is a cell, or -1 for a step
 *   that finds `cells` blind; `left` is the set of facings that the camera keeps
 */

/** Keeps a phone responsive. A search that runs out accuses no move. */
const MAX_SEARCH_NODES = 100000;

/** The best layouts of a board, narrowed down one camera at a time. */
class BestLayouts {
  /**
   * @param {Office} office
   * @param {CameraHints} hints
   */
  constructor(office, { layout, best }) {
    this.office = office;
    this.nodes = 0;
    /** One of those that remain. */
    this.layout = [...layout];
    this.options = office.cameras.map(({ facings }, camera) =>
      facings.filter((facing) => (best[camera] >> facing) & 1),
    );
  }

  /**
   * The cameras whose choices are tied to that of `first`, with the cells that each could watch.
   * Cells that some camera watches in any case tie nothing, and are left out.
   * @param {number} first
   */
  findRivals(first) {
    const { office, options } = this;
    const sure = office.watched(options.map((facings) => facings.reduce((a, b) => a & b)));
    const reach = options.map((facings, camera) =>
      office
        .sight(
          camera,
          facings.reduce((a, b) => a | b),
        )
        .filter((cell) => !sure.has(cell)),
    );
    const cameras = new Set([first]);
    const cells = new Set(reach[first]);

    for (let size = 0; size < cameras.size;) {
      size = cameras.size;
      reach.forEach((seen, camera) => {
        if (!seen.some((cell) => cells.has(cell))) return;
        cameras.add(camera);
        for (const cell of seen) cells.add(cell);
      });
    }
    return [...cameras].map((camera) => ({ camera, cells: reach[camera] }));
  }

  /**
   * Looks for a best layout in which `first` has one of `facings`. The other cameras and cells are
   * independent of its rivals, so a layout is best if the rivals leave no more of their own cells
   * blind than they do now.
   * @param {number} first
   * @param {number[]} facings
   */
  search(first, facings) {
    const rivals = this.findRivals(first);
    const watched = this.office.watched(this.layout);
    /** For each cell, how many of the rivals could still watch it. */
    const watchers = this.office.values.map(() => 0);

    for (const { cells } of rivals) for (const cell of cells) watchers[cell]++;

    /** @type {(depth: number, spare: number) => boolean} */
    const descend = (depth, spare) => {
      if (spare < 0 || ++this.nodes > MAX_SEARCH_NODES) return false;
      if (depth === rivals.length) return true;

      const { camera, cells } = rivals[depth];
      return (depth === 0 ? facings : this.options[camera]).some((facing) => {
        const seen = new Set(this.office.sight(camera, facing));
        const missed = cells.filter((cell) => !seen.has(cell));
        const found = descend(
          depth + 1,
          spare - missed.filter((cell) => --watchers[cell] === 0).length,
        );

        for (const cell of missed) watchers[cell]++;
        if (found) this.layout[camera] = facing;
        return found;
      });
    };

    return descend(0, watchers.filter((count, cell) => count > 0 && !watched.has(cell)).length);
  }

  /**
   * Keeps the layouts in which a camera has a facing of the set, unless none is found.
   * @param {number} camera
   * @param {number} set
   */
  narrow(camera, set) {
    const facings = this.options[camera].filter((facing) => (set >> facing) & 1);

    if (!facings.includes(this.layout[camera]) && !this.search(camera, facings)) return false;
    this.options[camera] = facings;
    return true;
  }

  get gaveUp() {
    return this.nodes > MAX_SEARCH_NODES;
  }
}

/**
 * @param {Aims} state
 * @param {number} camera
 * @param {number} facing
 * @returns {Aims}
 */
function withAim(state, camera, facing) {
  return {
    ...state,
    facings: state.facings.map((old, index) => (index === camera ? facing : old)),
    locked: state.locked.map((locked, index) => locked && index !== camera),
  };
}

/**
 * The first camera that no best layout has as it is, together with those before it. The others
 * narrow `layouts` down.
 * @param {BestLayouts} layouts
 * @param {Aims} state
 * @returns {Hint<Aims> | undefined}
 */
function findWrongAim(layouts, state) {
  const { office, options } = layouts;
  const { facings } = state;
  const hopeless = facings.findIndex((facing, i) => facing && !options[i].includes(facing));
  const wrong =
    hopeless >= 0
      ? hopeless
      : facings.findIndex(
          (facing, i) => facing && !layouts.narrow(i, 1 << facing) && !layouts.gaveUp,
        );
  if (wrong < 0) return undefined;

  const { cell } = office.cameras[wrong];
  const place = placeOf(office.rows, cell);

  return {
    warns: true,
    look: say("wrongLook", place[0]),
    why: say(hopeless >= 0 ? "wrongWhy" : "clashWhy", ...place),
    move: say("wrongMove"),
    cells: [],
    area: [place[0], place[0], 1, office.rows[0].length],
    focus: [cell],
    after: withAim(state, wrong, 0),
  };
}

/**
 * The first step that tells the player something new. A step rests on those before it, so none
 * can be used after one that leads away from the player's layouts.
 * @param {BestLayouts} layouts
 * @param {CameraHints["steps"]} steps
 * @param {Aims} state
 * @returns {Hint<Aims> | undefined}
 */
function findNextStep(layouts, steps, state) {
  for (const step of steps) {
    if (step.camera < 0) {
      const blind = [...new Set([...state.blind, ...step.cells])];
      if (blind.length > state.blind.length) return { ...step, after: { ...state, blind } };
      continue;
    }

    const camera = layouts.office.cameraAt(step.camera);
    if (!layouts.narrow(camera, step.left)) break;
    if (state.facings[camera]) continue;

    const focus = [...new Set([...step.cells, step.camera])];
    const left = state.left.map((old, index) => (index === camera ? old & step.left : old));

    if ((step.left & (step.left - 1)) === 0)
      return { ...step, focus, after: withAim(state, camera, Math.log2(step.left)) };
    if (left[camera] !== state.left[camera]) return { ...step, focus, after: { ...state, left } };
  }
  return undefined;
}

/**
 * Where no step applies: one camera as it is in a best layout.
 * @param {BestLayouts} layouts
 * @param {Aims} state
 * @returns {Hint<Aims>}
 */
function revealAim({ office, layout }, state) {
  const unaimed = state.facings.indexOf(0);
  const camera = unaimed >= 0 ? unaimed : layout.findIndex((it, i) => it !== state.facings[i]);
  const { cell } = office.cameras[camera];

  return {
    look: say("revealLook", ...placeOf(office.rows, cell)),
    why: say("revealWhy"),
    move: say("revealMove", nameFacing(layout[camera])),
    cells: [cell],
    after: withAim(state, camera, layout[camera]),
  };
}

surveillance.hint = ({ rows, hints }, state) => {
  const layouts = new BestLayouts(new Office(rows), hints);

  return (
    findWrongAim(layouts, state) ??
    findNextStep(layouts, hints.steps, state) ??
    revealAim(layouts, state)
  );
};
