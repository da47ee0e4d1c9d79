// The table: draws the frames that Python sends, glides between them, and reports taps.

import { ART, avoidsMotion, BLOCKS, element, isSame, onTap, patch, say, setEnabled, setText, spokenName } from "../runtime/dom.js";
import { runtime } from "../runtime/runtime.js";
import { cardElement, cardInWords, headsInWords, showHeads, SLOTS } from "./cards.js";
import { Editor } from "./editor.js";
import { drawAddition, drawRecap } from "./felt.js";
import { voice } from "./voice.js";

const GLIDE_MS = 480;
// A ten-year-old looks at the picture, and then reads about 140 words a minute.
const LOOK_MS = 1200;
const LETTER_MS = 75;
const BREATH_MS = 500; // between two looks at whether the voice has finished

BLOCKS.Table = class {
  /** @type {Editor | undefined} */
  editor;
  drawn = new Set();
  piles = [];
  rowButtons = [];

  constructor() {
    this.cards = new Map();
    this.node = Object.assign(element("div", "table-box"), { table: this });
    this.board = element("section", "table", this.node);
    this.felt = element("div", "felt", this.board);
    this.seats = element("div", "seats", this.felt);
    this.rows = element("div", "rows", this.felt);
    this.tagline = element("p", "tagline", this.felt);
    this.recap = element("div", "recap", this.felt);
    this.showcase = element("div", "showcase", this.felt);
    this.addition = element("div", "addition", this.felt);
    this.hand = element("div", "hand", this.felt, { role: "group" });

    const side = element("div", "side", this.board);
    const caption = element("div", "caption", side, { role: "status" });
    this.verdict = element("strong", "verdict", caption);
    this.text = element("span", "text", caption);
    this.prompt = element("strong", "prompt", caption);
    this.controls = element("div", "controls", side);
    this.back = element("button", "control back", this.controls);
    this.play = element("button", "control play", this.controls);
    this.next = element("button", "control primary next", this.controls);
    this.actions = element("span", "actions", this.controls);
    onTap(this.back, () => this.step(-1));
    onTap(this.next, () => this.step(1));
    onTap(this.play, () => this.togglePlaying());
  }

  get slots() { return this.data.house ? this.data.house.row_length + 1 : SLOTS; }
  headsOf(card) { return this.data.house?.heads[card - 1] ?? ART.heads[card]; }
  cardInWords(card) { return cardInWords(card, this.headsOf(card)); }

  // Rows and cards are built anew when the house rules change, since their sizes and heads may differ.
  fitRules() {
    const rows = Math.max(...this.scene.frames.map((frame) => frame.rows.length)) || this.rowButtons.length;
    if (isSame([rows, this.data.house], this.shape)) return;
    if (!isSame(this.data.house, this.shape?.[1])) {
      for (const node of this.cards.values()) node.remove();
      this.cards.clear();
    }
    this.shape = [rows, this.data.house];
    this.rows.replaceChildren();
    this.rowButtons = Array.from({ length: rows }, (_, row) => this.buildRow(row));
    this.board.style.setProperty("--slots", String(this.slots));
    this.board.style.setProperty("--extra-rows", String(Math.max(rows - 4, 0)));
  }

  buildRow(row) {
    const button = element("button", "row", this.rows);
    button.dataset.row = row;
    element("span", "number", button, row + 1);
    button.slots = Array.from({ length: this.slots }, () => element("span", "slot", button));
    button.slots.at(-1).classList.add("sixth");
    button.total = element("span", "total", button);
    button.spoken = spokenName(button);
    button.note = element("span", "row-note", button);
    onTap(button, () => this.tapRow(row));
    return button;
  }

  get frame() { return this.scene.frames[this.index]; }
  get atEnd() { return this.index === this.scene.frames.length - 1; }

  get readingTime() {
    const { verdict, text, prompt } = this.frame;
    return LOOK_MS + LETTER_MS * (verdict + text + prompt).length;
  }

  update(data) {
    const { frames, start, autoplay, entered } = data.scene;
    const pictures = JSON.stringify(frames.map((f) => [f.rows, f.played, f.hand, f.showcase]));
    const { kind, origin, isPainted } = runtime.answered ?? {};
    const isOwnTap = kind === "tap" && this.node.contains(origin ?? null);
    this.data = data;
    this.scene = data.scene;
    this.fitRules();
    if (data.editor) (this.editor ??= new Editor(this)).update(data.editor);
    if (pictures !== this.pictures || isOwnTap || (kind === "visit" && !isPainted)) {
      this.playing = autoplay || (this.playsOn && kind === "visit");
      this.index = start;
      // The control that changed the cards may stand far below the table.
      if (autoplay || entered || (kind === "setting" && !this.editor)) this.comeIntoView();
    }
    if (this.editor && kind === "tap" && !isOwnTap) this.comeIntoView();
    this.pictures = pictures;
    this.playsOn = false;
    this.show(Math.min(this.index, frames.length - 1));
  }

  // With a deck the board can be taller than the screen, so only the felt is scrolled to.
  // An error message is never scrolled away.
  comeIntoView() {
    const part = this.editor ? this.felt : this.board;
    requestAnimationFrame(() => runtime.refusal?.isConnected || part.scrollIntoView({ block: "nearest" }));
  }

  step(direction) {
    const beyond = direction > 0 ? this.data.next : this.data.previous;
    this.playing = false;
    if (this.scene.frames[this.index + direction]) this.show(this.index + direction);
    else if (beyond) runtime.go(beyond, "link", direction > 0 ? this.data.next_page : undefined);
  }

  playOn() {
    if (!this.node.isConnected) return;
    if (!this.atEnd) return this.show(this.index + 1);
    this.playsOn = true;
    runtime.go(this.data.next, "link", this.data.next_page);
  }

  playAfter(delay) {
    this.timer = setTimeout(() => (voice.isSpeaking ? this.playAfter(BREATH_MS) : this.playOn()), delay);
  }

  togglePlaying() {
    this.playing = !this.playing;
    if (!this.playing) this.show(this.index);
    else if (this.atEnd && !this.data.next) this.show(0);
    else this.playOn();
  }

  tapRow(row) {
    const { options, guesses, choice } = this.frame;
    if (this.editor?.tapPlace(`row${row}`, options.includes(row))) return;
    if (options.includes(row)) return runtime.act({ ...this.data.on_row, row, choice: choice ?? undefined }, this.board);
    this.playing = false;
    if (guesses[row] === null) return this.show(this.index + 1, say("guess.right"));
    this.show(this.index);
    this.text.textContent = guesses[row];
    this.rowButtons[row].classList.add("wrong");
  }

  show(index, praise) {
    const focused = this.focusInside();
    const before = new Map([...this.cards].map(([card, node]) => [card, this.place(node)]));
    this.index = index;
    this.drawn = new Set();
    if ((this.atEnd && !this.data.next) || this.frame.options.length) this.playing = false;
    this.felt.hidden = ![this.frame.rows, this.frame.showcase, this.frame.recap].some((part) => part.length);
    this.drawSeats();
    this.drawRows();
    setText(this.tagline, this.frame.banner);
    drawRecap(this.recap, this.frame.recap);
    this.board.classList.toggle("finished", this.frame.recap.length > 0);
    drawAddition(this.addition, this.frame.addition);
    this.drawLoose(this.showcase, this.frame.showcase);
    this.drawLoose(this.hand, this.frame.hand);
    this.drawSide(praise);
    this.editor?.draw();
    this.glide(before);
    // In a lesson, Next is off only while a card or a row is to be picked.
    const spent = focused?.matches(this.data.previous ? ".row, .holder, .next" : ".row") && focused.ariaDisabled === "true";
    if (focused && (spent || !focused.offsetParent)) this.moveFocusOn();
    clearTimeout(this.timer);
    if (this.playing) this.playAfter(this.readingTime * this.scene.pace);
    voice.follow();
    if (this.data.frame_param) runtime.setParam(this.data.frame_param, (index || this.data.names_first_frame) && index + 1);
    this.board.dataset.frame = index;
    this.board.dataset.atEnd = String(this.atEnd);
  }

  focusInside() {
    return this.board.contains(document.activeElement) ? /** @type {HTMLElement} */ (document.activeElement) : null;
  }

  // The focused button is gone; keep the keyboard on the table, on what comes next.
  moveFocusOn() {
    const candidates = [
      ...this.felt.querySelectorAll(".hand button, .row.offered"),
      this.next,
      ...this.controls.querySelectorAll(".primary"),
      ...[...this.actions.querySelectorAll(":scope > *")].reverse(),
    ];
    const usable = (button) => button.offsetParent && button.ariaDisabled !== "true";
    // Never Back: one more Enter would then go the wrong way.
    (candidates.find(usable) ?? Object.assign(this.text, { tabIndex: -1 })).focus({ preventScroll: true });
  }

  put(card, parent) {
    if (!this.cards.has(card)) this.cards.set(card, cardElement(card, { heads: this.headsOf(card) }));
    const node = this.cards.get(card);
    node.ariaLabel = this.cardInWords(card);
    node.classList.toggle("focus", this.frame.focus.includes(card));
    if (node.parentNode !== parent) parent.prepend(node);
    this.drawn.add(card);
  }

  drawSeats() {
    const { seats } = this.scene;
    this.seats.hidden = !seats.length;
    this.board.classList.toggle("crowded", seats.length > 5);
    for (const seat of this.seats.querySelectorAll(".seat")) seat.remove();
    this.piles = seats.map((name, seat) => {
      const box = this.seats.insertBefore(element("div", "seat"), this.seats.querySelector(".add"));
      element("span", "name", box, name);
      const spot = element("span", "spot", box);
      const card = this.frame.played[seat];
      if (card) this.put(card, spot);
      if (card === 0) element("span", "face-down", spot, { role: "img", ariaLabel: say("table.hidden_card") }).innerHTML = ART.icon;
      const pile = element("span", "pile", box, { role: "img" });
      const heads = this.frame.piles[seat] ?? 0;
      if (this.scene.counts_down_from) {
        const count = this.scene.counts_down_from - heads;
        pile.textContent = String(count).replace("-", "−");
        pile.ariaLabel = say("table.points", { count });
      } else {
        showHeads(pile, heads);
        pile.ariaLabel = headsInWords(heads);
      }
      pile.classList.toggle("taking", this.frame.taker === seat || this.frame.spotlight.includes(seat));
      return pile;
    });
  }

  drawRows() {
    const { rows, options, guesses, row_notes, hides_totals, meant } = this.frame;
    const totals = this.data.totals[this.index].map((heads) => (hides_totals ? "?" : heads));
    this.rows.hidden = !rows.length;
    rows.forEach((cards, row) => {
      const button = this.rowButtons[row];
      const tappable = options.includes(row) || row in guesses || Boolean(this.editor?.editsRows);
      cards.forEach((card, slot) => this.put(card, button.slots[slot]));
      button.slots.at(-1).dataset.label = say(`ordinal.short.${this.slots}`);
      button.dataset.free = Math.max(this.slots - 1 - cards.length, 0);
      showHeads(button.total, totals[row]);
      button.note.style.setProperty("--cards", cards.length);
      button.note.textContent = row_notes[row] ?? "";
      button.className = options.includes(row) ? "row offered" : "row";
      button.classList.toggle("meant", row === meant);
      button.tabIndex = tappable ? 0 : -1;
      setEnabled(button, tappable);
      const heads = headsInWords(totals[row]);
      const names = cards.map((card) => this.cardInWords(card)).join("; ");
      button.spoken.textContent = say("table.row", { row: row + 1, cards: names, heads });
    });
  }

  // A hand or a showcase. Holders are kept by card, so that a focused card stays focused.
  drawLoose(area, cards) {
    const { frames } = this.scene;
    const isHand = area === this.hand;
    const tappable = isHand && frames.some((frame) => frame.playable.length);
    const large = isHand && frames.some((f) => f.playable.length || Object.keys(f.card_notes).length);
    const tag = tappable ? "button" : "span";
    area.hidden = isHand ? !frames.some((frame) => frame.hand.length) : !cards.length;
    area.classList.toggle("large", large);
    if (isHand) area.ariaLabel = say("table.hand");
    for (const holder of [...area.children]) {
      if (!cards.includes(holder.card) || holder.localName !== tag) holder.remove();
    }
    cards.forEach((card, position) => {
      let holder = [...area.children].find((child) => child.card === card);
      if (!holder) {
        holder = Object.assign(element(tag, "holder"), { card });
        holder.note = element("span", "note", holder);
        area.insertBefore(holder, area.children[position] ?? null);
      }
      this.put(card, holder);
      holder.note.textContent = this.frame.card_notes[card] ?? "";
      if (!tappable) return;
      setEnabled(holder, this.frame.playable.includes(card));
      onTap(holder, () => runtime.act({ ...this.data.on_card, card }, this.board));
    });
  }

  drawSide(praise) {
    const { next, previous, buttons = [], buttons_early } = this.data;
    const isStill = this.scene.frames.length === 1;
    const offered = this.atEnd || buttons_early ? buttons : [];
    this.board.ariaLabel = say("table.label");
    setText(this.verdict, this.frame.verdict);
    setText(this.text, praise ? `${praise} ${this.frame.text}` : this.frame.text);
    setText(this.prompt, this.frame.prompt);
    this.controls.classList.toggle("answers", isStill && !previous && !this.editor && offered.length > 2);
    // A replay with a way on beside it, as in Practice, keeps its Pause.
    const keepsPause = Boolean(buttons_early) && !next;
    // Beside the page's own buttons, the word "Back" would be taken for a kind of Undo.
    const asSigns = (offered.length > 1 && !next) || keepsPause;
    // At the end of a turn that was played in the editor, the main button shows it again.
    const replays = Boolean(this.editor) && this.atEnd && !isStill;
    for (const { button, key, sign } of [{ button: this.back, key: "table.back", sign: "‹" }, { button: this.next, key: "table.next", sign: "›" }]) {
      button.ariaLabel = say(key);
      button.classList.toggle("sign", asSigns);
      setText(button, asSigns ? sign : say(key));
    }
    setText(this.play, say(replays ? "table.again" : this.playing ? "table.pause" : "table.play"));
    this.controls.classList.toggle("replays", replays);
    this.back.hidden = isStill && !previous;
    this.play.hidden = !replays && (isStill || offered.length > (this.atEnd || keepsPause ? 1 : 0));
    this.play.classList.toggle("primary", replays && !this.frame.options.length);
    // While a lesson waits for a card, Next keeps its place, or a tap there would go back.
    this.next.hidden = this.atEnd && !next && (this.back.hidden || offered.length > 0);
    this.next.classList.toggle("primary", !offered.some((button) => button.primary));
    setEnabled(this.back, this.index > 0 || Boolean(previous));
    setEnabled(this.next, !this.atEnd || Boolean(next));
    patch(this.actions, offered);
  }

  place(node) {
    const box = node.getBoundingClientRect();
    const felt = this.felt.getBoundingClientRect();
    return { x: box.left - felt.left, y: box.top - felt.top, width: box.width };
  }

  glide(before) {
    const still = avoidsMotion();
    const timing = { duration: GLIDE_MS * Math.min(1, this.scene.pace * 3), easing: "ease-in-out" };
    const shift = (from, to) =>
      `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
    for (const [card, node] of this.cards) {
      const from = before.get(card);
      node.getAnimations().forEach((animation) => animation.cancel());
      if (this.drawn.has(card)) {
        const start = from?.width ? { transform: shift(from, this.place(node)) } : { opacity: 0 };
        if (!still) node.animate([start, { transform: "none", opacity: 1 }], timing);
        continue;
      }
      this.cards.delete(card);
      const pile = this.piles[this.frame.taker];
      if (still || !pile || !from.width) {
        node.remove();
        continue;
      }
      node.className = "card leaving";
      node.style.cssText = `left:${from.x}px;top:${from.y}px;width:${from.width}px`;
      this.felt.append(node);
      const end = { transform: shift({ ...this.place(pile), width: 18 }, from), opacity: 0.4 };
      node.animate([{}, end], { ...timing, duration: timing.duration * 1.4 }).onfinish = () =>
        node.remove();
    }
  }
};

// The left and right arrow keys step a table, wherever the focus is.
const USES_ARROWS = 'input, select, textarea, dialog, [role="slider"], .sheet, .menu:has([aria-expanded="true"])';

function heightInView(node) {
  const { top, bottom } = node.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0);
}

// The table that has the focus, or else the one that is most in view.
document.body.addEventListener("keydown", (event) => {
  const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!direction || isModified || event.defaultPrevented || event.target.closest(USES_ARROWS)) return;
  const inView = [...document.querySelectorAll(".table-box")].filter((box) => !box.closest("details:not([open])") && heightInView(box) > 0);
  const box = event.target.closest(".table-box") ?? inView.sort((a, b) => heightInView(b) - heightInView(a))[0];
  box?.table.step(direction);
});
