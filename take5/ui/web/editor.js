// The deck beside a table. A card is dragged to a place, or tapped and then its place is tapped.
// Python makes the move, and says beforehand where each card would land.

const DRAG_PX = 8;
const SWIPE_PX = 30;
const PHONE_COLUMNS = 7;
const PHONE_LINES = 3;

class Editor {
  constructor(table) {
    this.table = table;
    table.board.classList.add("editing");
    this.trays = element("div", "trays", table.felt);
    this.deck = element("div", "deck", table.board);
    this.grid = element("div", "keys", this.deck);
    this.grid.setAttribute("role", "group");
    this.legend = element("p", "words tone-small legend", this.deck);
    this.seatButton = this.placeButton("add");
    this.putBack = this.placeButton("control put-back", "deck");
    table.controls.append(this.putBack);
    table.rowButtons.forEach((button, row) => (button.dataset.place = `row${row}`));
    this.deck.dataset.place = "deck";
    // The runtime reports a refused move here, in place of the table's sentence.
    this.deck.explain = (message) => this.tell(message, true);
    this.grid.onkeydown = (event) => this.onKey(event);
    table.board.addEventListener("keydown", ({ key }) => key === "Escape" && this.release());
    table.felt.addEventListener("click", (event) => this.onFeltClick(event), true);
    table.board.addEventListener("pointerdown", (event) => this.watchForDrag(event));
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
    if (this.grid.children.length !== data.highest) this.buildKeys(data.highest);
    this.places = new Map(data.gone.map((card) => [card, ["gone", say("deck.gone")]]));
    this.table.scene.frames.at(-1).rows.forEach((cards, row) => {
      for (const card of cards) this.places.set(card, [`row${row}`, say("unit.row", { row: row + 1 })]);
    });
    for (const { place, label, cards } of [...data.trays, data.seats].filter(Boolean)) {
      for (const card of cards) this.places.set(card, [place, label]);
    }
    this.drawKeys();
  }

  buildKeys(highest) {
    this.grid.replaceChildren();
    for (let card = 1; card <= highest; card++) {
      const key = Object.assign(element("button", "key", this.grid), { tabIndex: card === 1 ? 0 : -1 });
      key.append(cardElement(card));
      key.note = element("span", "note", key);
      key.spoken = spokenName(key);
      // On a phone the deck is a strip of pages, each read from left to right, with a gutter between.
      const page = Math.floor((card - 1) / (PHONE_COLUMNS * PHONE_LINES));
      key.style.setProperty("--column", page * (PHONE_COLUMNS + 1) + ((card - 1) % PHONE_COLUMNS) + 1);
      key.style.setProperty("--line", (Math.floor((card - 1) / PHONE_COLUMNS) % PHONE_LINES) + 1);
      key.onclick = ({ detail }) => this.tapCard(card, !detail);
      key.onpointerenter = key.onfocus = () => this.point(card);
      key.onpointerleave = key.onblur = () => this.point(null);
    }
  }

  sentence(card) {
    const aim = this.data.aims[card];
    const [, label] = this.places.get(card) ?? [];
    if (!aim) return label ? `${cardInWords(card)} (${label})` : cardInWords(card);
    const [rows, fits, cost] = aim;
    const kind = !fits ? "too_low" : rows.length > 1 ? "tie" : cost ? "takes" : "lands";
    return say(`deck.${kind}`, { card, row: rows.map((row) => row + 1).join("/"), heads: headsInWords(cost) });
  }

  drawKeys() {
    const hasAims = Object.keys(this.data.aims).length > 0;
    this.grid.ariaLabel = say("deck.label");
    this.grid.classList.toggle("aiming", hasAims);
    setText(this.legend, hasAims ? `${say("deck.legend")} ${say("deck.hint")}` : say("deck.hint"));
    [...this.grid.children].forEach((key, index) => {
      const card = index + 1;
      const [rows, fits, cost] = this.data.aims[card] ?? [];
      key.classList.toggle("away", this.places.has(card));
      key.classList.toggle("costly", cost > 0);
      key.dataset.aim = !rows ? "" : fits ? rows[0] : "low";
      key.spoken.textContent = this.sentence(card);
      key.note.textContent = !rows ? "" : fits ? rows.map((row) => row + 1).join("/") : "↓";
      if (cost) showHeads(element("span", "", key.note), cost);
    });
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
      const tray = this.trays.children[index] ?? this.trays.appendChild(this.placeButton("tray"));
      tray.dataset.place = place;
      tray.replaceChildren(element("span", "label", null, label));
      for (const card of cards) table.put(card, element("span", "holder", tray));
    });
    while (this.trays.children.length > data.trays.length) this.trays.lastChild.remove();
    this.mark();
  }

  mark() {
    const { table, held } = this;
    for (const place of table.felt.querySelectorAll("button[data-place]")) {
      if (place.ariaDisabled === "true") continue;
      place.ariaPressed = String(place.dataset.place === this.active);
      place.classList.toggle("target", Boolean(held));
    }
    [...this.grid.children].forEach((key, index) => (key.ariaPressed = String(index + 1 === held)));
    for (const [card, node] of table.cards) node.classList.toggle("held", card === held);
    setText(this.putBack, say("deck.put_back"));
    this.putBack.hidden = !this.isPlaced(held);
    table.controls.classList.toggle("holding", this.isPlaced(held));
    this.point(null);
  }

  isPlaced(card) {
    return this.places.has(card) && this.places.get(card)[0] !== "gone";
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
    const [rows = [], fits, cost] = this.data.aims[card] ?? [];
    table.rowButtons.forEach((button, row) => {
      button.classList.toggle("aimed", rows.includes(row));
      button.classList.toggle("taken", rows.includes(row) && (!fits || (cost > 0 && rows.length === 1)));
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
    const key = this.grid.children[this.held - 1];
    if (this.byKeyboard && key) this.focusKey(key);
    this.byKeyboard = false;
    this.hold(null);
  }

  move(card, to) {
    this.release();
    runtime.act({ ...this.data.on_move, card, to }, this.deck, "setting");
  }

  tapCard(card, byKeyboard) {
    const [place] = this.places.get(card) ?? [];
    if (card === this.held) return this.release();
    if (this.active && place === this.active) return this.move(card, "deck");
    if (this.active && (!this.isPlaced(card) || !this.editsRows)) return this.move(card, this.active);
    this.hold(card);
    this.byKeyboard = byKeyboard;
    if (byKeyboard) this.table.felt.querySelector(".target")?.focus();
  }

  // False if the tap is the table's own: a row that a too-low card may pick.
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

  focusKey(target) {
    for (const key of this.grid.children) key.tabIndex = key === target ? 0 : -1;
    target.focus();
  }

  // The deck is one tab stop. Arrows move inside it, 1 to 4 lay a card in that row.
  onKey(event) {
    const keys = [...this.grid.children];
    const index = keys.indexOf(event.target);
    const columns = Number(getComputedStyle(this.grid).getPropertyValue("--columns"));
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) this.focusKey(keys[index + step] ?? event.target);
    else if (/^[1-4]$/.test(event.key) && this.editsRows) this.move(index + 1, `row${event.key - 1}`);
    else if (event.key === "Delete" || event.key === "Backspace") this.move(index + 1, "deck");
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  turnPage(from, swiped) {
    const keys = this.grid.children;
    const width = keys[PHONE_COLUMNS * PHONE_LINES].offsetLeft - keys[0].offsetLeft;
    const page = Math.round(from / width) + (Math.abs(swiped) > SWIPE_PX ? Math.sign(swiped) : 0);
    this.grid.scrollTo({ left: page * width, behavior: "smooth" });
  }

  watchForDrag(down) {
    const node = (down.target.closest(".key") ?? down.target).closest(".key, .card");
    const card = Number((node?.querySelector(".card") ?? node)?.dataset.card);
    if (!card || down.button) return;
    const dragging = new AbortController();
    const listen = (name, handler) => addEventListener(name, handler, { signal: dragging.signal });
    const { grid } = this;
    const scrolled = grid.scrollLeft;
    const isStrip = grid.contains(node) && grid.scrollWidth > grid.clientWidth;
    let ghost, hasMoved;
    listen("pointermove", ({ clientX, clientY }) => {
      hasMoved ||= Math.hypot(clientX - down.clientX, clientY - down.clientY) >= DRAG_PX;
      if (!hasMoved) return;
      // Inside the strip a finger turns its pages; once it leaves, it carries the card.
      const turnsPage = isStrip && !ghost && clientY > grid.getBoundingClientRect().top;
      grid.scrollLeft = scrolled + (turnsPage ? down.clientX - clientX : 0);
      if (turnsPage) return;
      if (!ghost) {
        ghost = element("div", "ghost", document.body);
        ghost.append(cardElement(card));
        this.hold(card);
      }
      ghost.style.translate = `${clientX}px ${clientY}px`;
    });
    const end = ({ type, clientX, clientY }) => {
      dragging.abort();
      if (!hasMoved) return;
      ghost?.remove();
      const place = document.elementFromPoint(clientX, clientY)?.closest("[data-place]")?.dataset.place;
      // The click that ends a drag is not a tap.
      const swallow = (event) => event.stopPropagation();
      addEventListener("click", swallow, true);
      setTimeout(() => removeEventListener("click", swallow, true));
      if (!ghost) return this.turnPage(scrolled, down.clientX - clientX);
      const stays = place === (this.isPlaced(card) ? this.places.get(card)[0] : "deck");
      if (type === "pointerup" && place && !stays) this.move(card, place);
      else this.release();
    };
    listen("pointerup", end);
    listen("pointercancel", end);
  }
}
