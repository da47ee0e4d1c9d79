// The table: draws the frames that Python sends, glides between them, and reports taps.

const GLIDE_MS = 480;
const FRAME_MS = 2600;
const DOUBLE_TAP_MS = 400;
const ANSWER_TIMEOUT_MS = 15000;
const SLOTS = 6;

function setEnabled(button, enabled) {
  // Not `disabled`: that would drop the keyboard focus.
  button.setAttribute("aria-disabled", String(!enabled));
}

function onTap(button, handler) {
  button.onclick = () => button.getAttribute("aria-disabled") !== "true" && handler();
}

class Table {
  constructor(root) {
    this.cards = new Map();
    this.sentAt = -Infinity;
    this.board = element("section", "table", root);
    this.felt = element("div", "felt", this.board);
    this.seats = element("div", "seats", this.felt);
    this.rows = element("div", "rows", this.felt);
    this.showcase = element("div", "showcase", this.felt);
    this.hand = element("div", "hand", this.felt);
    this.hand.setAttribute("role", "group");
    this.rowButtons = [0, 1, 2, 3].map((row) => this.buildRow(row));

    const side = element("div", "side", this.board);
    const caption = element("div", "caption", side);
    caption.setAttribute("role", "status");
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
    this.board.onkeydown = (event) => {
      const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (direction && !event.altKey) this.step(direction);
    };
  }

  buildRow(row) {
    const button = element("button", "row", this.rows);
    button.dataset.row = row;
    element("span", "number", button, row + 1);
    button.slots = Array.from({ length: SLOTS }, () => element("span", "slot", button));
    button.slots.at(-1).classList.add("sixth");
    button.total = element("span", "total", button);
    button.spoken = spokenName(button);
    button.note = element("span", "row-note", button);
    onTap(button, () => this.tapRow(row));
    return button;
  }

  get frame() { return this.data.frames[this.index]; }
  get atEnd() { return this.index === this.data.frames.length - 1; }

  update(data) {
    const isNew = data.revision !== this.data?.revision;
    this.data = data;
    if (isNew) {
      this.waitingUntil = 0;
      this.playing = data.autoplay;
      this.index = this.goingBack ? data.frames.length - 1 : data.start;
      this.goingBack = false;
      // The cards may have been entered far below the table.
      if (data.autoplay || data.entered) {
        requestAnimationFrame(() => this.board.scrollIntoView({ block: "nearest" }));
      }
    }
    this.show(Math.min(this.index, data.frames.length - 1));
  }

  stop() { clearTimeout(this.timer); }

  // One event for each revision: a double tap must not count twice.
  report(event) {
    const now = performance.now();
    const isMove = event.kind !== "next" && event.kind !== "previous";
    if (now < this.waitingUntil || (isMove && now - this.sentAt < DOUBLE_TAP_MS)) return;
    if (isMove) this.sentAt = now;
    this.waitingUntil = now + ANSWER_TIMEOUT_MS;
    this.goingBack = event.kind === "previous";
    this.send(event);
  }

  step(direction) {
    this.playing = false;
    // Other buttons take the place of Next at the end; one tap too many must not press them.
    if (this.index + direction === this.data.frames.length - 1) this.sentAt = performance.now();
    if (this.data.frames[this.index + direction]) this.show(this.index + direction);
    else if (direction > 0 && this.data.has_next) this.report({ kind: "next" });
    else if (direction < 0 && this.data.has_previous) this.report({ kind: "previous" });
  }

  togglePlaying() {
    this.playing = !this.playing;
    this.show(!this.playing ? this.index : this.atEnd ? 0 : this.index + 1);
  }

  tapRow(row) {
    const { options, guesses, choice } = this.frame;
    if (options.includes(row)) return this.report({ kind: "row", row, choice });
    this.playing = false;
    if (guesses[row] === null) return this.show(this.index + 1, this.data.labels.right);
    this.show(this.index);
    this.text.textContent = guesses[row];
    this.rowButtons[row].classList.add("wrong");
  }

  show(index, praise) {
    const focused = this.board.getRootNode().activeElement;
    const before = new Map([...this.cards].map(([card, node]) => [card, this.place(node)]));
    this.index = index;
    this.drawn = new Set();
    if (this.atEnd || this.frame.options.length) this.playing = false;
    this.felt.hidden = !this.frame.rows.length && !this.frame.showcase.length;
    this.drawSeats();
    this.drawRows();
    this.drawLoose(this.showcase, this.frame.showcase);
    this.drawLoose(this.hand, this.frame.hand);
    this.drawSide(praise);
    this.glide(before);
    const spent = focused?.matches(".row") && focused.ariaDisabled === "true";
    if (focused && (spent || !focused.offsetParent)) this.moveFocusOn();
    this.stop();
    if (this.playing) this.timer = setTimeout(() => this.show(index + 1), FRAME_MS * this.data.pace);
    this.board.dataset.frame = index;
    this.board.dataset.revision = this.data.revision;
    this.board.dataset.atEnd = this.atEnd;
  }

  // The focused button is gone; keep the keyboard on the table, on what comes next.
  moveFocusOn() {
    const candidates = [
      ...this.felt.querySelectorAll(".hand button, .row.offered"),
      this.next,
      ...[...this.actions.children].reverse(),
    ];
    const usable = (button) => button.offsetParent && button.ariaDisabled !== "true";
    ([...candidates, this.back].find(usable) ?? this.back).focus({ preventScroll: true });
  }

  put(card, parent) {
    if (!this.cards.has(card)) this.cards.set(card, cardElement(card));
    const node = this.cards.get(card);
    node.setAttribute("role", "img");
    node.ariaLabel = cardInWords(this.data.labels, card);
    node.classList.toggle("focus", this.frame.focus.includes(card));
    if (node.parentNode !== parent) parent.prepend(node);
    this.drawn.add(card);
  }

  drawSeats() {
    const { seats, labels } = this.data;
    this.seats.hidden = !seats.length;
    this.board.classList.toggle("crowded", seats.length > 5);
    this.seats.replaceChildren();
    this.piles = seats.map((name, seat) => {
      const box = element("div", "seat", this.seats);
      element("span", "name", box, name);
      const spot = element("span", "spot", box);
      const card = this.frame.played[seat];
      if (card) this.put(card, spot);
      if (card === 0) {
        const back = element("span", "face-down", spot);
        back.innerHTML = ART.icon;
        back.setAttribute("role", "img");
        back.ariaLabel = labels.hiddenCard;
      }
      const pile = element("span", "pile", box);
      const heads = this.frame.piles[seat] ?? 0;
      pile.setAttribute("role", "img");
      if (this.data.counts_down_from) {
        const count = this.data.counts_down_from - heads;
        pile.textContent = String(count).replace("-", "−");
        pile.ariaLabel = fill(labels.points, { count });
      } else {
        showHeads(pile, heads);
        pile.ariaLabel = headsInWords(labels, heads);
      }
      pile.classList.toggle("taking", this.frame.taker === seat || this.frame.spotlight.includes(seat));
      return pile;
    });
  }

  drawRows() {
    const { rows, options, guesses, row_notes, hides_totals } = this.frame;
    const totals = this.frame.totals.map((heads) => (hides_totals ? "?" : heads));
    const { labels } = this.data;
    this.rows.hidden = !rows.length;
    rows.forEach((cards, row) => {
      const button = this.rowButtons[row];
      const tappable = options.includes(row) || row in guesses;
      cards.forEach((card, slot) => this.put(card, button.slots[slot]));
      button.slots.at(-1).dataset.label = labels.sixth;
      showHeads(button.total, totals[row]);
      button.note.textContent = row_notes[row] ?? "";
      button.className = options.includes(row) ? "row offered" : "row";
      button.tabIndex = tappable ? 0 : -1;
      setEnabled(button, tappable);
      const heads = headsInWords(labels, totals[row]);
      const names = cards.map((card) => cardInWords(labels, card)).join("; ");
      button.spoken.textContent = fill(labels.row, { row: row + 1, cards: names, heads });
    });
  }

  // A hand or a showcase. Holders are kept by card, so that a focused card stays focused.
  drawLoose(area, cards) {
    const { frames, labels } = this.data;
    const isHand = area === this.hand;
    const tappable = isHand && frames.some((frame) => frame.playable.length);
    const large = isHand && frames.some((f) => f.playable.length || Object.keys(f.card_notes).length);
    const tag = tappable ? "button" : "span";
    area.hidden = isHand ? !frames.some((frame) => frame.hand.length) : !cards.length;
    area.classList.toggle("large", large);
    if (isHand) area.ariaLabel = labels.hand;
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
      onTap(holder, () => this.report({ kind: "card", card }));
    });
  }

  drawSide(praise) {
    const { labels, frames, has_next, has_previous, actions } = this.data;
    this.board.ariaLabel = labels.table;
    const text = praise ? `${praise} ${this.frame.text}` : this.frame.text;
    // Writing the same words again would make a screen reader repeat them.
    if (this.text.textContent !== text) this.text.textContent = text;
    if (this.prompt.textContent !== this.frame.prompt) this.prompt.textContent = this.frame.prompt;
    const offered = this.atEnd ? Object.entries(actions) : [];
    this.controls.classList.toggle("answers", frames.length === 1 && offered.length > 2);
    this.back.textContent = labels.back;
    this.next.textContent = labels.next;
    this.play.textContent = this.playing ? labels.pause : labels.play;
    this.back.hidden = frames.length === 1 && !has_previous;
    this.play.hidden = frames.length === 1 || offered.length > 1;
    this.next.hidden = this.atEnd && !has_next && (frames.length === 1 || offered.length > 0);
    setEnabled(this.back, this.index > 0 || has_previous);
    setEnabled(this.next, !this.atEnd || has_next);
    while (this.actions.children.length > offered.length) this.actions.lastChild.remove();
    offered.forEach(([kind, label], position) => {
      const button = this.actions.children[position] ?? element("button", "", this.actions);
      button.className = kind === this.data.primary ? "control primary" : "control";
      button.textContent = label;
      onTap(button, () => this.report({ kind }));
    });
  }

  place(node) {
    const box = node.getBoundingClientRect();
    const felt = this.felt.getBoundingClientRect();
    return { x: box.left - felt.left, y: box.top - felt.top, width: box.width };
  }

  glide(before) {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const timing = { duration: GLIDE_MS * Math.min(1, this.data.pace * 1.5), easing: "ease-in-out" };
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
}

export default mount(Table);
