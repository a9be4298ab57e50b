// The page round the board: the list, the rules, kept progress, undo, input and the stages of a
// hint. It knows a puzzle only as a Kind.
/* global data, say, byId, element, shape, picture, drawRing, placeOf, ringCell, buildBoard,
   levelBadge, STAGES, decodeSteps */
/* exported startPage */

/** How far a pointer must travel to drag, in pixels. */
const DRAG_DISTANCE = 16;

/**
 * One puzzle as the player has left it.
 * @template {Puzzle} P
 * @template State
 */
class Attempt {
  /**
   * @param {P} puzzle
   * @param {Game<State>} game
   */
  constructor(puzzle, game) {
    this.puzzle = puzzle;
    this.game = game;
    this.key = `gridsmith-1-${puzzle.id}`;
    this.history = [this.recall() ?? game.start];
    this.position = 0;
  }

  /** @returns {State | null} */
  recall() {
    try {
      const kept = JSON.parse(localStorage.getItem(this.key) ?? "null");
      return kept !== null && this.game.accepts(kept) ? kept : null;
    } catch {
      return null;
    }
  }

  keep() {
    try {
      localStorage.setItem(this.key, JSON.stringify(this.state));
    } catch {
      byId("forgetful").hidden = false;
    }
  }

  get state() {
    return this.history[this.position];
  }

  get solved() {
    return this.game.isSolved(this.state);
  }

  /** @param {State} state */
  isAt(state) {
    return JSON.stringify(state) === JSON.stringify(this.state);
  }

  /** @param {State} state */
  move(state) {
    if (this.isAt(state)) return;
    this.history.splice(++this.position, Infinity, state);
    this.keep();
  }

  /** @param {number} steps -1 to undo and 1 to redo */
  travel(steps) {
    if (!(this.position + steps in this.history)) return;
    this.position += steps;
    this.keep();
  }
}

/**
 * A button that is really disabled would drop the keyboard's focus.
 * @param {string} id
 * @param {boolean} enabled
 */
function enable(id, enabled) {
  byId(id).setAttribute("aria-disabled", `${!enabled}`);
}

/**
 * @template {Puzzle} P
 * @template State
 */
class Page {
  /** @param {Kind<P, State>} kind */
  constructor(kind) {
    const puzzles = /** @type {P[]} */ (data.puzzles);

    this.kind = kind;
    this.attempts = puzzles.map((puzzle) => new Attempt(puzzle, kind.play(puzzle)));
    this.index = 0;
    this.cursor = 0;
    this.drawing = shape("g");
    /** @type {HTMLElement[]} */
    this.cells = [];
    /** @type {Hint<State> | null} */
    this.hint = null;
    this.stage = 0;
    /** @type {{cell: number, x: number, y: number, dragged: boolean, touch: boolean} | null} */
    this.grip = null;
    this.entries = puzzles.map((puzzle, index) => this.buildEntry(puzzle, index));

    byId("list").children[1].append(...this.entries.map((entry) => element("li", {}, entry)));
    byId("hint").hidden = !kind.hint;
    this.listen();
    this.attempts.forEach((_, index) => this.showEntry(index));
    this.open(Math.max(this.findUnsolved(0), 0));
  }

  get attempt() {
    return this.attempts[this.index];
  }

  /**
   * Goes round to the first puzzle after the last. -1 if all are solved.
   * @param {number} first
   */
  findUnsolved(first) {
    const later = this.attempts.findIndex((attempt, index) => index >= first && !attempt.solved);
    return later >= 0 ? later : this.attempts.findIndex((attempt) => !attempt.solved);
  }

  // Showing

  /**
   * @param {P} puzzle
   * @param {number} index
   */
  buildEntry(puzzle, index) {
    const tick = shape("svg", { class: "icon" }, shape("use", { href: "#tick" }));
    const entry = element("button", {}, element("b", {}, `${index + 1}`), levelBadge(puzzle), tick);

    entry.addEventListener("click", () => this.visit(index));
    return entry;
  }

  /** @param {number} index */
  showEntry(index) {
    const { puzzle, solved } = this.attempts[index];
    const label = [titleOf(puzzle, index), puzzle.difficulty, solved && say("done")];

    this.entries[index].classList.toggle("done", solved);
    this.entries[index].setAttribute("aria-label", label.filter(Boolean).join(", "));
  }

  /** @param {number} index */
  open(index) {
    if (!(index in this.attempts)) return;
    this.entries[this.index].removeAttribute("aria-current");
    this.entries[index].setAttribute("aria-current", "true");
    this.index = index;

    const { puzzle, game } = this.attempt;
    const rows = puzzle.rows.map((row) =>
      element(
        "div",
        { role: "row" },
        ...Array.from(row, () => element("div", { role: "gridcell", tabindex: -1 })),
      ),
    );
    const grid = element("div", { role: "grid", "aria-label": say("board") }, ...rows);

    this.cells = rows.flatMap((row) => /** @type {HTMLElement[]} */ ([...row.children]));
    this.cells.forEach((node, cell) => {
      if (game.responds(cell)) node.className = game.drag ? "responds drags" : "responds";
    });
    this.cursor = 0;
    this.moveCursor(
      Math.max(
        this.cells.findIndex((_, cell) => game.responds(cell)),
        0,
      ),
    );
    this.drawing = picture(puzzle.rows, []);
    byId("board").replaceChildren(buildBoard(puzzle.rows, this.drawing, grid));
    byId("heading").textContent = titleOf(puzzle, index);
    byId("difficulty").replaceChildren(levelBadge(puzzle));
    byId("goal").textContent = puzzle.goal;
    byId("summary").textContent = puzzle.summary;
    enable("previous", index > 0);
    enable("next", index + 1 < this.attempts.length);
    this.dropHint();
    this.show();
  }

  /** @param {number} index */
  visit(index) {
    this.open(index);
    byId("heading").focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** @param {State} state */
  draw(state) {
    const { puzzle, game } = this.attempt;
    const { cells = [], area, focus, warns } = this.hint ?? {};
    const focused = this.stage > 1 && focus;
    const rings = (focused || cells).map((cell) => ringCell(puzzle.rows, cell));

    if (area && !focused) rings.push(drawRing(area));
    this.drawing.replaceChildren(
      ...game.draw(state),
      shape("g", { class: warns ? "warns" : "" }, ...rings),
    );
  }

  /** @param {string} [remark] is said in place of the status */
  show(remark) {
    const { puzzle, game, state, solved, position, history } = this.attempt;
    const done = this.attempts.filter((attempt) => attempt.solved).length;
    const praise = say(done < this.attempts.length ? "solved" : "allSolved");
    const findings = game.findings?.(state) ?? [];

    this.draw(state);
    this.cells.forEach((node, cell) => {
      const place = say("place", ...placeOf(puzzle.rows, cell));
      node.setAttribute("aria-label", `${place}, ${game.describe(state, cell)}`);
    });
    byId("play").classList.toggle("solved", solved);
    byId("status").textContent = solved ? praise : (remark ?? game.status(state));
    byId("continue").hidden = !solved || done === this.attempts.length;
    byId("findings").replaceChildren(
      ...findings.map((finding) =>
        element(
          "li",
          {},
          element(
            "div",
            { role: "img", "aria-label": finding.label },
            picture(puzzle.rows, finding.picture),
          ),
        ),
      ),
    );
    byId("progress").children[1].textContent = `${done}/${this.attempts.length}`;
    byId("progress").setAttribute("aria-label", say("progress", done, this.attempts.length));
    enable("undo", position > 0);
    enable("redo", position + 1 < history.length);
    enable("reset", !this.attempt.isAt(game.start));
    enable("hint", !solved);
    this.showTool();
    this.showEntry(this.index);
    if (solved) byId("verdict").scrollIntoView({ block: "nearest" });
  }

  get tool() {
    return this.attempt.game.tool(this.attempt.state, this.cursor);
  }

  showTool() {
    const { label, icon, after } = this.tool;

    byId("tool").querySelector("use")?.setAttribute("href", `#${icon}`);
    byId("tool").children[1].textContent = label;
    enable("tool", after !== null);
  }

  /** @param {number} cell */
  moveCursor(cell) {
    this.cells[this.cursor].tabIndex = -1;
    this.cursor = cell;
    this.cells[cell].tabIndex = 0;
  }

  // Playing

  /** @param {Outcome<State> | null} outcome */
  play(outcome) {
    if (typeof outcome === "string") {
      this.show(outcome);
    } else if (outcome !== null) {
      this.attempt.move(outcome);
      this.dropHint();
      this.show();
    }
  }

  /** @param {"press" | "pressOther" | "erase"} action */
  act(action) {
    const { game, state } = this.attempt;
    if (game.responds(this.cursor)) this.play(game[action](state, this.cursor));
  }

  /** @param {number} steps */
  travel(steps) {
    this.attempt.travel(steps);
    this.dropHint();
    this.show();
  }

  dropHint() {
    this.hint = null;
    this.stage = 0;
    byId("hints").replaceChildren();
  }

  /** The last stage makes the move, and stays on show until the next one. */
  advanceHint() {
    if (!this.kind.hint || this.attempt.solved) return;
    if (this.hint === null || this.stage === STAGES.length) {
      this.dropHint();
      this.hint = this.kind.hint(this.attempt.puzzle, this.attempt.state);
    }

    const stage = STAGES[this.stage++];
    const label = element("b", {}, say(stage));
    const line = element("p", {}, label, " ", element("span", {}, this.hint[stage]));

    byId("hints").className = this.hint.warns ? "warns" : "";
    byId("hints").append(line);
    if (stage === "move") this.attempt.move(this.hint.after);
    if (this.attempt.solved) this.dropHint();
    this.show();

    // After a longer hint the page has scrolled too far, and Hint would move from under the thumb.
    scrollBy(0, Math.min(byId("play").getBoundingClientRect().bottom - innerHeight, 0));
    line.scrollIntoView({ block: "nearest" });
  }

  // Input

  /** @param {Event} event */
  cellOf(event) {
    return this.cells.indexOf(/** @type {HTMLElement} */ (event.target));
  }

  /**
   * What letting go here would do, or null unless the pointer has been dragged.
   * @param {PointerEvent} event
   */
  follow(event) {
    const { game, state } = this.attempt;
    if (this.grip === null || !game.drag || !game.responds(this.grip.cell)) return null;

    const [right, down] = [event.clientX - this.grip.x, event.clientY - this.grip.y];
    if (Math.hypot(right, down) < DRAG_DISTANCE) return this.grip.dragged ? state : null;
    this.grip.dragged = true;
    return game.drag(state, this.grip.cell, right, down);
  }

  /** @param {HTMLElement} board */
  listenToPointer(board) {
    board.addEventListener("pointerdown", (event) => {
      const cell = this.cellOf(event);
      const touch = event.pointerType === "touch";

      this.grip = null;
      if (cell < 0 || event.button !== 0) return;
      this.grip = { cell, x: event.clientX, y: event.clientY, dragged: false, touch };
      this.cells[cell].setPointerCapture(event.pointerId);
    });
    board.addEventListener("pointermove", (event) => {
      const outcome = event.buttons === 1 ? this.follow(event) : null;
      if (outcome !== null && typeof outcome !== "string") this.draw(outcome);
    });
    // Chrome takes a quick drag for a flick of the page, and would spend the next tap stopping it.
    board.addEventListener(
      "touchmove",
      (event) => {
        if (this.grip?.dragged && event.cancelable) event.preventDefault();
      },
      { passive: false },
    );
    board.addEventListener("pointerup", (event) => {
      const outcome = this.follow(event);
      if (outcome === null || this.grip === null) return;
      this.cells[this.grip.cell].focus({ preventScroll: true });
      this.play(outcome);
    });
    board.addEventListener("pointercancel", () => {
      this.grip = null;
      this.draw(this.attempt.state);
    });

    // A screen reader clicks without a pointer, and then the event's detail is 0.
    board.addEventListener("click", (event) => {
      if (this.cellOf(event) < 0 || (this.grip?.dragged && event.detail > 0)) return;
      this.moveCursor(this.cellOf(event));
      this.act("press");
    });
    board.addEventListener("contextmenu", (event) => {
      if (this.cellOf(event) < 0) return;
      event.preventDefault();

      // A finger that rests before it drags has not asked for the other button.
      if (this.grip?.touch && this.attempt.game.drag) return;
      this.moveCursor(this.cellOf(event));
      this.act("pressOther");
    });
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key meant something
   */
  pressOnBoard(event) {
    const { rows } = this.attempt.puzzle;
    const [row, column] = placeOf(rows, this.cursor);
    /** @type {Record<string, number[] | undefined>} */
    const places = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      Home: [row, 1],
      End: [row, rows[0].length],
    };
    const place = places[event.key];

    if (place) {
      if (rows[place[0] - 1]?.[place[1] - 1])
        this.cells[(place[0] - 1) * rows[0].length + place[1] - 1].focus();
    } else if (event.key === "Enter" || event.key === " ") {
      this.act(event.shiftKey ? "pressOther" : "press");
    } else if (event.key === "Delete" || event.key === "Backspace") {
      this.act("erase");
    } else {
      return false;
    }
    return true;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key meant something
   */
  press(event) {
    // With a Korean layout, only the key's place tells which letter it is.
    const code = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;

    if (event.altKey) return false;
    if (event.ctrlKey || event.metaKey) {
      if (code !== "KeyZ" && code !== "KeyY") return false;
      this.travel(code === "KeyZ" && !event.shiftKey ? -1 : 1);
    } else if (code === "KeyH") {
      this.advanceHint();
    } else if (code === this.tool.key) {
      this.play(this.tool.after);
    } else {
      return this.cellOf(event) >= 0 && this.pressOnBoard(event);
    }
    return true;
  }

  listen() {
    const buttons = {
      previous: () => this.open(this.index - 1),
      next: () => this.open(this.index + 1),
      continue: () => this.visit(this.findUnsolved(this.index)),
      undo: () => this.travel(-1),
      redo: () => this.travel(1),
      reset: () => this.play(this.attempt.game.start),
      tool: () => this.play(this.tool.after),
      hint: () => this.advanceHint(),
    };

    for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);
    this.listenToPointer(byId("board"));
    byId("board").addEventListener("focusin", (event) => {
      if (this.cellOf(event) < 0) return;
      this.moveCursor(this.cellOf(event));
      this.showTool();
    });
    addEventListener("keydown", (event) => {
      if (this.press(event)) event.preventDefault();
    });
    addEventListener("beforeprint", () => this.buildSheets());
    addEventListener("afterprint", () => byId("sheets").replaceChildren());
  }

  /** Paper gets every puzzle, unsolved. */
  buildSheets() {
    byId("sheets").replaceChildren(
      ...this.attempts.map(({ puzzle, game }, index) =>
        element(
          "section",
          {},
          element("h2", {}, titleOf(puzzle, index), " ", levelBadge(puzzle)),
          element("p", {}, [puzzle.goal, puzzle.summary].filter(Boolean).join(" · ")),
          buildBoard(puzzle.rows, picture(puzzle.rows, game.draw(game.start))),
        ),
      ),
    );
  }
}

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 */
function titleOf(puzzle, index) {
  return [say("puzzle", index + 1), puzzle.name].filter(Boolean).join(" · ");
}

/**
 * @template {Puzzle} P
 * @template State
 * @param {Kind<P, State>} kind
 */
function startPage(kind) {
  const { rules, key, intro, example } = data.guide;
  /** @param {Illustration} illustration */
  const illustrate = (illustration) => {
    const { rows, marks, caption } = illustration;
    const rings = [...marks].flatMap((mark, cell) => (mark === "?" ? [ringCell(rows, cell)] : []));
    const drawing = picture(rows, [...kind.illustrate(illustration), ...rings]);

    drawing.style.setProperty("--columns", `${rows[0].length}`);
    return element("li", {}, drawing, element("p", {}, caption));
  };

  for (const node of document.querySelectorAll("[data-word]"))
    node.textContent = say(node.getAttribute("data-word") ?? "");
  for (const node of document.querySelectorAll("[data-label]")) {
    for (const name of ["aria-label", "title"])
      node.setAttribute(name, say(node.getAttribute("data-label") ?? ""));
  }
  byId("rules").append(...rules.map((rule) => element("li", {}, rule)));
  byId("key").append(...key.map(illustrate));
  byId("intro").textContent = intro;
  byId("example").append(...example.map(illustrate));
  decodeSteps();
  document.querySelector("main")?.removeAttribute("hidden");

  // The puzzle's hints.js comes after the call to this function.
  addEventListener("DOMContentLoaded", () => new Page(kind));
}
