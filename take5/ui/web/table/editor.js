// Setting up a table: a card is tapped and then its place, or dragged there.
// Python makes the move, and says beforehand where each card would land.

import { element, say, setText } from "../runtime/dom.js";
import { runtime } from "../runtime/runtime.js";
import { cardElement, headsInWords } from "./cards.js";
import { Keypad } from "./keypad.js";

// Dragging a card to a place. A finger that swipes over the deck scrolls the page, so there it
// lifts a card by resting on it. The browser cancels the pointer when it starts to scroll.
const DRAG_PX = 8;
const LIFT_MS = 220;

function watchForDrags(board, editor) {
  let ghost = null;
  // Safari lets a touch stop the scrolling only if this listens before the touch begins.
  board.addEventListener("touchmove", (event) => ghost && event.cancelable && event.preventDefault(), { passive: false });
  board.addEventListener("contextmenu", (event) => ghost && event.preventDefault());

  board.addEventListener("pointerdown", (down) => {
    const key = down.target.closest(".key");
    const card = key?.card ?? Number(down.target.closest(".card")?.dataset.card);
    if (!card || down.button || !down.isPrimary) return;
    const dragging = new AbortController();
    const listen = (name, handler) => addEventListener(name, handler, { signal: dragging.signal });
    const carry = ({ clientX, clientY }) => {
      ghost ??= element("div", "ghost", document.body);
      if (!ghost.firstChild) ghost.append(cardElement(card, { heads: editor.table.headsOf(card) }));
      ghost.style.translate = `${clientX}px ${clientY}px`;
    };
    const byFinger = down.pointerType !== "mouse";
    const lifting = key && byFinger ? setTimeout(carry, LIFT_MS, down) : 0;
    let hasMoved = false;

    listen("pointermove", (event) => {
      const [across, along] = [event.clientX - down.clientX, event.clientY - down.clientY].map(Math.abs);
      if (!event.isPrimary || (!hasMoved && Math.hypot(across, along) < DRAG_PX)) return;
      clearTimeout(lifting);
      const scrolls = key && byFinger && !ghost && card !== editor.held && along > across;
      if (scrolls) return;
      if (!hasMoved) editor.hold(card);
      hasMoved = true;
      carry(event);
    });

    const end = ({ type, clientX, clientY }) => {
      dragging.abort();
      clearTimeout(lifting);
      ghost?.remove();
      ghost = null;
      if (!hasMoved) return;
      // The click that ends a drag is not a tap.
      const swallow = (event) => event.stopPropagation();
      addEventListener("click", swallow, true);
      setTimeout(() => removeEventListener("click", swallow, true));
      const place = document.elementFromPoint(clientX, clientY)?.closest("[data-place]")?.dataset.place;
      editor.drop(card, type === "pointerup" ? place : undefined);
    };
    listen("pointerup", end);
    listen("pointercancel", end);
  });
}

export class Editor {
  places = new Map();

  constructor(table) {
    this.table = table;
    table.board.classList.add("editing");
    this.trays = element("div", "trays", table.felt);
    this.deck = element("div", "deck", table.board);
    this.keypad = new Keypad(this.deck, this);
    this.legend = element("p", "words tone-small", this.deck);
    this.seatButton = this.placeButton("add");
    this.putBack = this.placeButton("control put-back", "deck");
    table.controls.append(this.putBack);
    this.deck.dataset.place = "deck";
    // The runtime reports a refused move here, in place of the table's sentence.
    this.deck.explain = (message) => {
      this.tell(message, true);
      table.comeIntoView();
    };
    table.board.addEventListener("keydown", ({ key }) => key === "Escape" && this.release());
    table.felt.addEventListener("click", (event) => this.onFeltClick(event), true);
    watchForDrags(table.board, this);
  }

  get editsRows() { return !this.data.locks_rows; }

  placeButton(className, place) {
    const button = element("button", className);
    if (place) button.dataset.place = place;
    button.onclick = () => this.tapPlace(button.dataset.place);
    return button;
  }

  update(data) {
    if (data.active !== this.data?.active && !this.choseActive) this.active = data.active;
    this.data = data;
    this.table.rowButtons.forEach((button, row) => (button.dataset.place = `row${row}`));
    this.places = new Map(data.gone.map((card) => [card, ["gone", say("deck.gone")]]));
    this.table.scene.frames.at(-1).rows.forEach((cards, row) => {
      for (const card of cards) this.places.set(card, [`row${row}`, say("unit.row", { row: row + 1 })]);
    });
    for (const { place, label, cards } of [...data.trays, data.seats].filter(Boolean)) {
      for (const card of cards) this.places.set(card, [place, label]);
    }
    this.keypad.update(data.highest, data.stretches);
    setText(this.legend, data.stretches ? `${say("deck.hint")} ${say("deck.legend")}` : say("deck.hint"));
  }

  placeOf(card) { return this.places.get(card)?.[0] ?? "deck"; }

  // A stretch is a run of cards that would all land alike. A card in a row or a pile is in none.
  stretchOf(card) {
    if (/^(row|gone)/.test(this.placeOf(card))) return undefined;
    return this.keypad.stretches.find(({ first, last }) => first <= card && card <= last);
  }

  sentence(card) {
    const stretch = this.stretchOf(card);
    const [, label] = this.places.get(card) ?? [];
    const name = this.table.cardInWords(card);
    if (!stretch) return label ? `${name} (${label})` : name;
    const row = stretch.rows.map((row) => row + 1).join("/");
    const nth = say(`ordinal.${this.table.slots}`);
    return say(`deck.${stretch.fate}`, { card, row, nth, heads: headsInWords(stretch.cost) });
  }

  // Called by the table for each frame, after it has drawn the rows and seats.
  draw() {
    const { table, data } = this;
    if (data.seats) {
      table.seats.hidden = false;
      table.seats.dataset.place = this.seatButton.dataset.place = data.seats.place;
      setText(this.seatButton, `+ ${data.seats.label}`);
      if (this.seatButton.parentNode !== table.seats) table.seats.append(this.seatButton);
    }
    data.trays.forEach(({ place, label, cards }, index) => {
      const tray = this.trays.querySelectorAll(".tray")[index] ?? this.trays.appendChild(this.placeButton("tray"));
      tray.dataset.place = place;
      tray.replaceChildren(element("span", "label", null, label));
      const line = element("span", "laid", tray);
      for (const card of cards) table.put(card, element("span", "holder", line));
    });
    while (this.trays.children.length > data.trays.length) this.trays.lastChild?.remove();
    table.rowButtons.forEach((button, row) => {
      const isCostly = this.keypad.stretches.some(({ rows, fate }) => fate === "takes" && String(rows) === String(row));
      button.classList.toggle("costly", isCostly);
    });
    this.mark();
  }

  mark() {
    const { table, held } = this;
    for (const place of table.felt.querySelectorAll("button[data-place]")) {
      if (place.ariaDisabled === "true") continue;
      place.ariaPressed = String(place.dataset.place === this.active);
      place.classList.toggle("target", Boolean(held));
    }
    this.keypad.press(held);
    for (const [card, node] of table.cards) node.classList.toggle("held", card === held);
    setText(this.putBack, say("deck.put_back"));
    this.putBack.hidden = !this.isPlaced(held);
    table.controls.classList.toggle("holding", this.isPlaced(held));
    this.point(null);
  }

  isPlaced(card) {
    return !["deck", "gone"].includes(this.placeOf(card));
  }

  tell(text, isRefusal = false) {
    this.refusal = isRefusal ? text : "";
    setText(this.table.text, text);
    setText(this.table.prompt, this.held ? say("deck.where") : "");
    this.table.text.parentNode.classList.toggle("refused", isRefusal);
  }

  // Shows where the card would land, or else the held one, or else the table's own sentence.
  point(pointed) {
    const { table } = this;
    const card = table.atEnd ? (pointed ?? this.held) : null;
    const stretch = this.stretchOf(card);
    const { rows = [], fate } = stretch ?? {};
    this.keypad.light(stretch);
    table.rowButtons.forEach((button, row) => {
      button.classList.toggle("aimed", rows.includes(row));
      button.classList.toggle("taken", rows.includes(row) && !["lands", "tie"].includes(fate));
    });
    if (this.refusal && this.refusalFrame === table.frame && !pointed) return;
    this.refusalFrame = table.frame;
    if (card && (this.held || rows.length)) return this.tell(this.sentence(card));
    this.tell(table.frame.text);
    setText(table.prompt, table.frame.prompt);
  }

  hold(card) {
    this.held = card;
    this.refusal = "";
    if (!this.table.atEnd) this.table.show(this.table.scene.frames.length - 1);
    this.mark();
  }

  release() {
    if (this.byKeyboard) this.keypad.focus(this.held);
    this.byKeyboard = false;
    this.hold(null);
  }

  move(card, to) {
    this.release();
    runtime.act({ ...this.data.on_move, card, to }, this.deck, "setting");
  }

  tapCard(card, byKeyboard) {
    if (card === this.held) return this.release();
    if (this.placeOf(card) === this.active) return this.move(card, "deck");
    if (this.active && (!this.isPlaced(card) || !this.editsRows)) return this.move(card, this.active);
    this.hold(card);
    this.byKeyboard = byKeyboard;
    if (byKeyboard) this.table.felt.querySelector(".target")?.focus();
    // The card is now held, and the next tap must be on the table.
    this.table.comeIntoView();
  }

  // Gives false for a row that a too-low card may take: the table handles that tap itself.
  tapPlace(place, isOffered) {
    if (this.held) this.move(this.held, place);
    else if (isOffered) return false;
    else {
      this.active = this.active === place ? "" : place;
      this.choseActive = Boolean(this.active) && this.active !== this.data.active;
      this.mark();
    }
    return true;
  }

  onFeltClick(event) {
    const card = Number(event.target.closest(".card")?.dataset.card);
    const place = event.target.closest("[data-place]");
    const isRow = place?.matches(".row");
    if (card && card === this.held) this.release();
    else if (card && !this.held && !(isRow && (place.matches(".offered") || !this.editsRows))) this.tapCard(card);
    else if (place === this.table.seats) this.tapPlace(place.dataset.place);
    else return;
    event.stopPropagation();
  }

  drop(card, place) {
    const from = this.isPlaced(card) ? this.placeOf(card) : "deck";
    if (place && place !== from) this.move(card, place);
    else this.release();
  }
}
