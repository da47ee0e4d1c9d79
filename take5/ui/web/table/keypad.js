// The deck as keys in lines of ten, with the stretches of the number line drawn behind them.

import { ART, element, isSame, say, spokenName } from "../runtime/dom.js";
import { showHeads } from "./cards.js";

const KEYS_IN_LINE = 10;
const KEYS_FOR_FULL_LABEL = 3;

// A card's number over its heads, which a phone shows as dots. Colour is left to the stretches.
function keyFace(card, heads) {
  const face = element("span", "face", null, card);
  Object.assign(face.dataset, { card, heads });
  element("span", "bulls", face).innerHTML = ART.icon.repeat(heads);
  return face;
}

// The runs [from, to] that the cards from `first` to `last` make on the lines of the deck.
function runsInLines(first, last) {
  const to = Math.min(last, Math.ceil(first / KEYS_IN_LINE) * KEYS_IN_LINE);
  return [[first, to], ...(to < last ? runsInLines(to + 1, last) : [])];
}

function placeInGrid(node, from, to = from) {
  node.style.gridRow = Math.ceil(from / KEYS_IN_LINE);
  node.style.gridColumn = `${((from - 1) % KEYS_IN_LINE) + 1} / span ${to - from + 1}`;
}

export class Keypad {
  constructor(parent, editor) {
    this.editor = editor;
    this.keys = [];
    this.bands = [];
    this.stretches = [];
    this.node = element("div", "keys", parent, { role: "group" });
    this.node.onkeydown = (event) => this.onKey(event);
  }

  update(highest, stretches) {
    const heads = Array.from({ length: highest }, (_, index) => this.editor.table.headsOf(index + 1));
    if (!isSame(heads, this.heads)) {
      this.heads = heads;
      this.node.replaceChildren();
      this.keys = heads.map((count, index) => this.buildKey(index + 1, count));
    }
    this.node.ariaLabel = say("deck.label");
    this.node.classList.toggle("with-stretches", Boolean(stretches));
    this.stretches = (stretches ?? []).map(([first, last, fate, rows, cost]) => ({ first, last, fate, rows, cost }));
    for (const band of this.bands) band.remove();
    this.bands = this.stretches.flatMap((stretch) => this.drawStretch(stretch));
    this.node.prepend(...this.bands);
    for (const key of this.keys) {
      key.dataset.lies = this.editor.placeOf(key.card);
      key.spoken.textContent = this.editor.sentence(key.card);
    }
  }

  buildKey(card, heads) {
    const key = Object.assign(element("button", "key", this.node), { card, tabIndex: card === 1 ? 0 : -1 });
    key.append(keyFace(card, heads));
    key.spoken = spokenName(key);
    placeInGrid(key, card);
    key.onclick = ({ detail }) => this.editor.tapCard(card, !detail);
    key.onpointerenter = key.onfocus = () => this.editor.point(card);
    key.onpointerleave = key.onblur = () => this.editor.point(null);
    return key;
  }

  // Each key's spoken name says the same, so a screen reader skips these.
  drawStretch(stretch) {
    const runs = runsInLines(stretch.first, stretch.last);
    const bands = runs.map(([from, to]) => {
      const band = Object.assign(element("span", "stretch"), { stretch, ariaHidden: "true" });
      if (stretch.rows.length === 1) band.dataset.toRow = stretch.rows[0];
      band.classList.toggle("costly", stretch.cost > 0 || !["lands", "tie"].includes(stretch.fate));
      band.classList.toggle("starts", from === stretch.first);
      band.classList.toggle("ends", to === stretch.last);
      band.classList.toggle("at-edge", from % KEYS_IN_LINE === 0);
      placeInGrid(band, from, to);
      return band;
    });
    const room = runs.map(([from, to]) => Math.min(to - from + 1, KEYS_FOR_FULL_LABEL));
    const most = Math.max(...room);
    bands[room.indexOf(most)].append(this.label(stretch, most === KEYS_FOR_FULL_LABEL));
    return bands;
  }

  label({ fate, rows, cost }, hasRoom) {
    const label = element("span", "stretch-label");
    const hasChoice = rows.length > 1;
    if (hasRoom || !cost) element("span", "", label, hasChoice ? say(`deck.stretch.${fate}`) : say("unit.row", { row: rows[0] + 1 }));
    if (cost) showHeads(element("span", "", label), hasChoice ? `${cost}+` : cost);
    return label;
  }

  press(card) {
    for (const key of this.keys) key.ariaPressed = String(key.card === card);
  }

  light(stretch) {
    for (const band of this.bands) band.classList.toggle("lit", band.stretch === stretch);
  }

  focus(card) {
    const target = this.keys[card - 1];
    if (!target) return;
    for (const key of this.keys) key.tabIndex = key === target ? 0 : -1;
    target.focus();
  }

  // The deck is one tab stop. Arrows move inside it, a digit lays a card in that row.
  onKey(event) {
    const { card } = event.target;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -KEYS_IN_LINE, ArrowDown: KEYS_IN_LINE }[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) this.focus(card + step);
    else if (this.editor.table.rowButtons[event.key - 1] && this.editor.editsRows) this.editor.move(card, `row${event.key - 1}`);
    else if (event.key === "Delete" || event.key === "Backspace") this.editor.move(card, "deck");
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
