// What the page and every puzzle build on: the data, its words, and pictures of boards.
// page.c joins the scripts into one, in the order parts.js, page.js, and then the puzzle's own.
"use strict";
/* exported data, say, byId, element, shape, picture, drawGrid, drawCross, drawRing, placeOf,
   ringCell, inCell, buildBoard, levelBadge, STAGES, decodeSteps */

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

const STAGES = /** @type {const} */ (["look", "why", "move"]);

/** @type {PageData} */
const data = JSON.parse(byId("gridsmith-puzzles").textContent ?? "");

/**
 * @param {string} word a key of data.words
 * @param {...(string | number)} values
 */
function say(word, ...values) {
  return data.words[word].replace(/%(?:(\d)\$)?[us]/g, (_, place) => `${values[(place ?? 1) - 1]}`);
}

/** Undoes gs_phrases_encode() on the texts of every step. */
function decodeSteps() {
  const phrases = new Map(Object.entries(data.phrases).map(([text, index]) => [`${index}`, text]));
  /** @param {string} code */
  const decode = (code) => {
    const [index, ...numbers] = code.split(",");
    return phrases.get(index)?.replace(/0/g, () => numbers.shift() ?? "");
  };

  for (const step of data.puzzles.flatMap((puzzle) => puzzle.hints?.steps ?? [])) {
    for (const stage of STAGES) step[stage] = step[stage].split(";").map(decode).join(". ");
  }
}

/** @typedef {Record<string, string | number>} Attributes */

/**
 * Strings among the children become text, never markup.
 * @template {Element} E
 * @param {E} node
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, `${value}`);
  node.append(...children);
  return node;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
function element(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
function shape(tag, attributes = {}, ...children) {
  const node = document.createElementNS(byId("icons").namespaceURI, tag);
  return fill(/** @type {SVGElement} */ (node), attributes, children);
}

/**
 * The row and column of a cell, counted from 1 as people do.
 * @param {string[]} rows
 * @param {number} cell
 */
function placeOf(rows, cell) {
  return [Math.floor(cell / rows[0].length) + 1, (cell % rows[0].length) + 1];
}

/**
 * Moves shapes from round the origin to round the centre of a cell.
 * @param {string[]} rows
 * @param {number} cell
 * @param {...SVGElement} shapes
 */
function inCell(rows, cell, ...shapes) {
  const [row, column] = placeOf(rows, cell);
  return shape("g", { transform: `translate(${100 * column - 50} ${100 * row - 50})` }, ...shapes);
}

/**
 * The squares of a board. Those of one class are one path, which leaves no seams between them.
 * @param {string[]} rows
 * @param {(cell: number) => string} classOf
 */
function drawGrid(rows, classOf) {
  const [width, height] = [100 * rows[0].length, 100 * rows.length];
  /** @type {Record<string, string>} */
  const paths = {};
  let lines = "";

  for (let y = 0, cell = 0; y < height; y += 100) {
    for (let x = 0; x < width; x += 100) {
      const name = classOf(cell++);
      paths[name] = `${paths[name] ?? ""}M${x} ${y}h100v100h-100z`;
    }
  }
  for (let y = 100; y < height; y += 100) lines += `M0 ${y}H${width}`;
  for (let x = 100; x < width; x += 100) lines += `M${x} 0V${height}`;
  return [
    ...Object.entries(paths).map(([name, d]) => shape("path", { class: name, d })),
    shape("path", { class: "lines", d: lines }),
  ];
}

/** @param {number} reach */
function drawCross(reach) {
  const across = 2 * reach;
  const d = `M${-reach} ${-reach}l${across} ${across}m0 ${-across}l${-across} ${across}`;
  return shape("path", { class: "cross", d });
}

/** @param {number[]} area as in a Hint */
function drawRing([top, bottom, left, right]) {
  const [width, height] = [100 * (right - left) + 86, 100 * (bottom - top) + 86];
  return shape("rect", {
    class: "ring",
    x: 100 * left - 93,
    y: 100 * top - 93,
    width,
    height,
    rx: 18,
  });
}

/**
 * @param {string[]} rows
 * @param {number} cell
 */
function ringCell(rows, cell) {
  const [row, column] = placeOf(rows, cell);
  return drawRing([row, row, column, column]);
}

/**
 * @param {string[]} rows
 * @param {SVGElement[]} shapes
 */
function picture(rows, shapes) {
  const viewBox = `0 0 ${100 * rows[0].length} ${100 * rows.length}`;
  return shape("svg", { class: "picture", viewBox, "aria-hidden": "true" }, ...shapes);
}

/**
 * A picture with row and column numbers, and `cover` laid exactly over it.
 * @param {string[]} rows
 * @param {SVGElement} drawing
 * @param {...HTMLElement} cover
 */
function buildBoard(rows, drawing, ...cover) {
  /** @type {(name: string, length: number) => HTMLElement} */
  const ruler = (name, length) =>
    element(
      "div",
      { class: name, "aria-hidden": "true" },
      ...Array.from({ length }, (_, index) => element("span", {}, `${index + 1}`)),
    );
  const board = element(
    "div",
    { class: "board" },
    ruler("columns", rows[0].length),
    ruler("rows", rows.length),
    element("div", { class: "cells" }, drawing, ...cover),
  );

  board.style.setProperty("--rows", `${rows.length}`);
  board.style.setProperty("--columns", `${rows[0].length}`);
  return board;
}

/** @param {Puzzle} puzzle */
function levelBadge(puzzle) {
  const bars = [1, 2, 3, 4].map((level) =>
    element("i", level <= puzzle.level ? { class: "on" } : {}),
  );
  return element(
    "span",
    { class: `level level-${puzzle.level}` },
    element("span", { class: "bars" }, ...bars),
    puzzle.difficulty,
  );
}
