// What the page's scripts exchange with each other, and with page.c. A cell is its place in reading
// order, from 0.

/** One board, as page.c writes it. A puzzle's page.c adds members of its own. */
interface Puzzle {
  rows: string[];
  rules: Record<string, number>;
  /** Names the progress that the browser keeps. */
  id: string;
  name?: string;
  /** From 1, or 0 for a board without a difficulty. */
  level: number;
  difficulty: string;
  goal: string;
  /** The rules in a few words, where they have numbers. */
  summary: string;
  /** The number in the goal. */
  target: number;
  hints?: { steps: Step[] };
}

/** A GsIllustration. Its `marks` have a character for each cell. */
interface Illustration {
  rows: string[];
  marks: string;
  caption: string;
}

interface PageData {
  puzzles: Puzzle[];
  guide: {
    rules: string[];
    key: Illustration[];
    intro: string;
    example: Illustration[];
  };
  /** Every text in the reader's language, with printf's %1$u for numbers and %1$s for words. */
  words: Record<string, string>;
  /** The sentences of the steps; see phrases.h. */
  phrases: Record<string, number>;
}

/** One step of the reasoning: where to look, what to notice there, and what follows. */
interface Step {
  look: string;
  why: string;
  move: string;
  cells: number[];
}

interface Hint<State> extends Step {
  /** It is about a wrong move. */
  warns?: boolean;
  /** The first and last row and the first and last column of a part of the board to ring. */
  area?: number[];
  /** The cells to ring in place of those, once the reason is told. */
  focus?: number[];
  after: State;
}

/** A new state, or a text that says why nothing changed. */
type Outcome<State> = State | string;

interface Tool<State> {
  label: string;
  /** The id of a symbol in page.html. */
  icon: string;
  /** A KeyboardEvent's code. */
  key: string;
  /** Null while the tool has nothing to act on. */
  after: State | null;
}

/** The rules of play on one board. A state is plain data that is replaced, never changed. */
interface Game<State> {
  start: State;
  /** Whether something that the browser kept is a state of this board. */
  accepts(kept: State): boolean;
  /** In a plane where a cell is a square of side 100. */
  draw(state: State): SVGElement[];
  /** What follows "Row 2, column 3" in a cell's accessible name. */
  describe(state: State, cell: number): string;
  responds(cell: number): boolean;
  /** With the main button, with the other one, and with the Delete key. */
  press(state: State, cell: number): Outcome<State>;
  pressOther(state: State, cell: number): Outcome<State>;
  erase(state: State, cell: number): Outcome<State>;
  drag?(state: State, cell: number, right: number, down: number): Outcome<State>;
  /** The puzzle's own button, while the cursor is on `cell`. */
  tool(state: State, cell: number): Tool<State>;
  isSolved(state: State): boolean;
  status(state: State): string;
  /** Pictures of the board that stay on show beneath it. */
  findings?(state: State): { label: string; picture: SVGElement[] }[];
}

/** What a puzzle's page.js gives to startPage(). */
interface Kind<P extends Puzzle, State> {
  play(puzzle: P): Game<State>;
  illustrate(illustration: Illustration): SVGElement[];
  /** Set by the puzzle's hints.js, which a page without hints lacks. The state is not solved. */
  hint?(puzzle: P, state: State): Hint<State>;
}
