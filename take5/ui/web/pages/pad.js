// The ScorePad of blocks.py. An entry shows at once, and waits among the drafts until the server
// has answered it. So the pad works without a connection, and a closed tab loses no entry.

import { ART, BLOCKS, element, isSame, say, setText } from "../runtime/dom.js";
import { nameByIcon } from "../runtime/icons.js";
import { runtime } from "../runtime/runtime.js";
import { storage } from "../runtime/storage.js";
import { headsInWords, showHeads } from "../table/cards.js";
import { awaited, readEntries, readHeads, withEntries, withoutLastTerm, withTerm } from "./tally.js";

// The table of the score pad: a line for each player, with a cell for each deal and the total.
const AWAKE_CHECK_MS = 1000;
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function dealTitle({ first = 1 }, deal) {
  return deal + first ? say("pad.deal", { deal: deal + first }) : say("pad.before");
}

function cellTitle(data, deal, seat) {
  return say("pad.cell", { name: data.names[seat], deal: dealTitle(data, deal) });
}

class PadGrid {
  node = element("div", "pad-grid");
  table = element("table", "", this.node);
  lines = [];
  headers = [];

  constructor(onPick) {
    this.onPick = onPick;
  }

  button(deal, seat) {
    return this.lines[seat]?.cells[deal]?.querySelector("button");
  }

  build({ names, fixed = [] }, deals) {
    this.table.replaceChildren();
    const head = this.table.createTHead().insertRow();
    this.headers = Array.from({ length: deals + 2 }, () => Object.assign(element("th", "", head), { scope: "col" }));
    const body = this.table.createTBody();
    this.lines = names.map((_, seat) => {
      const line = body.insertRow();
      const who = Object.assign(element("th", "", line), { scope: "row" });
      const cells = Array.from({ length: deals }, (_, deal) => {
        const cell = element("td", fixed.includes(deal) ? "fixed" : "", line);
        if (fixed.includes(deal)) return cell;
        const button = element("button", "", cell);
        button.onclick = (event) => this.onPick(deal, seat, event);
        button.onkeydown = (event) => this.onKey(event, deal, seat);
        return cell;
      });
      return { line, name: element("span", "name", who), bar: element("span", "to-target", who), cells, total: element("td", "", line) };
    });
    this.makeTabStop(this.button(deals - 1, 0) ?? this.button(0, 0));
  }

  // The table is one tab stop, and arrows move inside it.
  makeTabStop(stop) {
    for (const button of this.table.querySelectorAll("button")) button.tabIndex = button === stop ? 0 : -1;
  }

  focus(deal, seat) {
    const button = this.button(deal, seat);
    if (!button) return;
    this.makeTabStop(button);
    button.focus();
  }

  onKey(event, deal, seat) {
    const step = STEPS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    this.focus(deal + step[0], seat + step[1]);
  }

  draw(data, deals, chosen) {
    const { names, target, first = 1, left = [], doubted = [] } = data;
    const shape = `${names.length} ${deals.length} ${data.fixed}`;
    if (shape !== this.shape) this.build(data, deals.length);
    this.table.ariaLabel = say("pad.sheet");
    const columns = [say("pad.deals"), ...deals.map((_, deal) => String(deal + first || say("pad.before"))), say("pad.total")];
    columns.forEach((text, column) => setText(this.headers[column], text));
    this.lines.forEach(({ line, name, bar, cells, total }, seat) => {
      const sum = deals.reduce((heads, deal) => heads + (deal[seat] ?? 0), 0);
      const hasLeft = left.includes(seat);
      setText(name, hasLeft ? say("pad.left", { name: names[seat] }) : names[seat]);
      setText(total, String(sum));
      bar.style.setProperty("--share", Math.min(sum / target, 1));
      line.className = hasLeft ? "left" : sum >= target ? "at-target" : "";
      cells.forEach((cell, deal) => {
        const [heads, button] = [deals[deal][seat], cell.querySelector("button")];
        setText(button ?? cell, String(heads ?? (hasLeft ? "–" : "")));
        cell.classList.toggle("doubted", doubted.includes(deal));
        button?.setAttribute("aria-label", say("language.pair", { label: cellTitle(data, deal, seat), value: heads === null ? say("pad.empty") : headsInWords(heads) }));
        button?.setAttribute("aria-current", chosen?.deal === deal && chosen.seat === seat);
      });
    });
    if (shape !== this.shape) this.node.scrollLeft = this.node.scrollWidth;
    this.shape = shape;
  }
}

// The keys for one entry of the score pad: a card for each number of heads, and a field to type in.
class PadKeys {
  node = Object.assign(element("div", "pad-keys"), { hidden: true, tabIndex: -1 });
  top = element("div", "whose", this.node);
  title = element("b", "", this.top);
  sum = element("output", "", this.top);
  close = element("button", "control close", this.top);
  cards = element("div", "adders counts-every-tap", this.node);
  how = element("p", "how", this.node);
  problem = element("p", "words tone-error", this.node);
  line = element("div", "typing", this.node);
  erase = element("button", "control counts-every-tap", this.line);
  input = element("input", "", this.line);
  next = element("button", "control primary", this.line);
  mostHeads = 0;

  constructor({ onChange, onNext, onClose }) {
    this.onChange = onChange;
    this.node.setAttribute("role", "group");
    this.problem.setAttribute("role", "alert");
    Object.assign(this.input, { inputMode: "numeric", autocomplete: "off", placeholder: "0", maxLength: 200 });
    this.adders = [...new Set(Object.values(ART.heads))].sort().map((heads) => {
      const key = element("button", "", this.cards);
      key.innerHTML = ART.faces[heads].replace("{number}", `+${heads}`);
      key.onclick = () => this.change(withTerm(this.input.value, heads));
      return { key, heads };
    });
    this.erase.onclick = () => this.change(withoutLastTerm(this.input.value));
    this.input.oninput = () => this.change(this.input.value);
    this.next.onclick = () => this.check() && onNext();
    this.close.onclick = onClose;
    this.node.onkeydown = (event) => {
      if (event.key === "Escape") onClose();
      if (event.key !== "Enter" || event.target !== this.input) return;
      event.preventDefault(); // or it would also press the button that gets the focus
      if (!event.repeat) this.next.click();
    };
  }

  get isReadable() {
    return (readHeads(this.input.value) ?? 0) <= this.mostHeads;
  }

  // Null while the field has no number.
  get heads() {
    return this.isReadable ? readHeads(this.input.value) : null;
  }

  // Says so if the field cannot be read.
  check() {
    setText(this.problem, this.isReadable ? "" : say("pad.unreadable", { text: this.input.value.slice(0, 30), most: this.mostHeads }));
    return this.isReadable;
  }

  change(text) {
    if (this.input.value !== text) Object.assign(this.input, { value: text }).scrollLeft = this.input.scrollWidth;
    setText(this.problem, "");
    this.onChange();
  }

  // A finger gets no cursor in the field, since the phone's own keyboard would cover the keys.
  start(heads, wantsToType) {
    this.node.hidden = false;
    this.input.value = heads ?? "";
    setText(this.problem, "");
    if (wantsToType || document.activeElement === this.input) {
      this.input.focus({ preventScroll: true });
      this.input.select();
    } else if (!this.node.contains(document.activeElement)) this.node.focus({ preventScroll: true });
  }

  draw(title, isLast) {
    setText(this.title, title);
    setText(this.how, say("pad.how"));
    this.node.ariaLabel = title;
    this.input.ariaLabel = say("pad.field", { title });
    showHeads(this.sum, this.isReadable ? (this.heads ?? 0) : "?");
    this.sum.prepend(element("span", "spoken", null, `${title}: `));
    for (const { key, heads } of this.adders) key.ariaLabel = say("pad.add", { heads: headsInWords(heads) });
    nameByIcon(this.close, say("share.close"), "close");
    nameByIcon(this.erase, say("pad.erase"), "erase");
    setText(this.next, say(isLast ? "pad.done" : "pad.next"));
  }
}

BLOCKS.ScorePad = class {
  node = element("div", "pad");
  grid = new PadGrid((deal, seat, event) => this.pick(deal, seat, event));
  begin = element("button", "control primary");
  keys = new PadKeys({ onChange: () => this.changed(), onNext: () => this.goOn(), onClose: () => this.close() });
  unanswered = [];
  /** @type {{ deal: number, seat: number, was: number | null, isNew: boolean } | undefined} The cell that the keys are for. */
  chosen;
  /** @type {Fields} */
  data;

  constructor() {
    this.node.append(this.grid.node, this.begin, this.keys.node);
    this.begin.onclick = (event) => {
      const deal = this.openDeal;
      this.pick(deal, awaited(this.line(deal), this.data.left)[0], event);
    };
    document.addEventListener("visibilitychange", () => this.stayAwake());
    // Whatever is used next, such as Share, must find the entry on the sheet.
    this.onElsewhere = ({ target }) => {
      if (!this.node.isConnected) this.listening?.abort();
      else if (!this.node.contains(target)) this.enter(this.typed);
    };
  }

  get draftName() { return `${runtime.page}.pad`; }

  // The sheet with all that has been entered.
  get deals() { return withEntries(this.data.deals, this.unanswered, this.data.names.length); }

  line(deal) { return this.deals[deal] ?? this.data.names.map(() => null); }

  // The first deal that lacks an entry, or else the next one; -1 if there is no room for that.
  // A deal in the middle that has no entry at all was removed.
  get openDeal() {
    const { deals, data: { left, first, room } } = this;
    const isBegun = (line, deal) => deal + first > 0 && (deal === deals.length - 1 || line.some(Number.isInteger));
    const open = deals.findIndex((line, deal) => isBegun(line, deal) && awaited(line, left).length);
    return open < 0 && deals.length + first <= room ? deals.length : open;
  }

  // The entry on the keys, if it is not on the sheet yet. It is a list, like `unanswered`.
  get typed() {
    const { chosen, keys: { heads } } = this;
    return chosen && heads !== null && heads !== chosen.was ? [[chosen.deal, chosen.seat, heads, chosen.was]] : [];
  }

  // Whose turn it is after the chosen cell. A correction is only for that one cell.
  get nextSeat() {
    if (!this.chosen?.isNew) return undefined;
    const { deal, seat } = this.chosen;
    return awaited(this.line(deal), this.data.left, seat).find((other) => other !== seat);
  }

  update(data) {
    const { sheet } = data.on_enter;
    if (sheet !== this.data?.on_enter.sheet) {
      const [text, over] = storage.draft(this.draftName) ?? [];
      this.unanswered = over === sheet ? readEntries(text) : [];
      this.shut();
    }
    this.data = { room: 0, left: [], first: 1, ...data };
    this.stayAwake();
    this.keys.mostHeads = data.most_heads;
    const answered = runtime.answered?.action?.entries ?? [];
    for (const entry of answered) {
      const place = this.unanswered.findIndex((other) => isSame(other, entry));
      if (place >= 0) this.unanswered.splice(place, 1);
    }
    if (this.chosen && this.chosen.deal > this.deals.length) this.shut();
    if (answered.length) this.changed();
    else this.draw();
    // What an earlier visit could not send. On a sheet that was reopened offline, it goes before what is entered next.
    setTimeout(() => {
      const { pending, queue } = runtime.state;
      if (this.node.isConnected && (!pending || (pending.isPainted && !queue.length))) this.send(this.unanswered);
    });
  }

  send(entries) {
    for (const entry of [...entries]) runtime.act({ ...this.data.on_enter, entries: [entry] }, this.node, "entry");
  }

  // While a game is under way. A browser ends the lock when the tab is hidden, or refuses it.
  async stayAwake() {
    const isWanted = () => this.node.isConnected && this.data.is_under_way && !document.hidden;
    if (this.isAwake || !isWanted() || !navigator.wakeLock) return;
    this.isAwake = true;
    const lock = await navigator.wakeLock.request("screen").catch(() => null);
    while (lock && !lock.released && isWanted()) await new Promise((wait) => setTimeout(wait, AWAKE_CHECK_MS));
    await lock?.release();
    this.isAwake = false;
    if (lock) this.stayAwake();
  }

  enter(entries) {
    if (!entries.length) return;
    this.unanswered.push(...entries);
    if (this.chosen) this.chosen.was = entries[0][2];
    this.send(entries);
    this.changed();
  }

  changed() {
    const entries = [...this.unanswered, ...this.typed];
    storage.setDraft(this.draftName, entries.length ? [JSON.stringify(entries), this.data.on_enter.sheet] : undefined);
    this.draw();
  }

  pick(deal, seat, event) {
    if (this.chosen && !this.keys.check()) return;
    this.enter(this.typed);
    const heads = this.line(deal)[seat];
    this.chosen = { deal, seat, was: heads, isNew: heads === null };
    this.keys.start(heads, event && (!event.detail || matchMedia("(pointer: fine)").matches));
    this.listening?.abort();
    this.listening = new AbortController();
    for (const type of ["pointerdown", "focusin"]) document.addEventListener(type, this.onElsewhere, { signal: this.listening.signal });
    this.draw();
    this.keys.node.scrollIntoView({ block: "nearest" });
    this.grid.button(deal, seat)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  // With nothing on the keys, the player took no heads.
  goOn() {
    if (!this.chosen) return;
    const { chosen: { deal }, nextSeat } = this;
    if (this.keys.heads === null) this.keys.change("0");
    if (nextSeat === undefined) this.close();
    else this.pick(deal, nextSeat);
  }

  close() {
    if (!this.chosen) return;
    const { deal, seat, isNew } = this.chosen;
    this.enter(this.typed);
    this.shut();
    this.changed();
    if (isNew && !this.begin.hidden) this.begin.focus();
    else this.grid.focus(deal, seat);
  }

  shut() {
    this.chosen = undefined;
    this.keys.node.hidden = true;
    this.listening?.abort();
  }

  draw() {
    const { chosen, data, openDeal } = this;
    const deals = withEntries(this.deals, this.typed, data.names.length);
    // Share must give what is on the screen.
    const cells = [...this.unanswered, ...this.typed].map(([deal]) => [`heads${deal + data.first}`, deals[deal]?.map((heads) => heads ?? "x").join("-")]);
    runtime.unanswered = Object.fromEntries(cells);
    if ([chosen?.deal, openDeal].includes(deals.length)) deals.push(this.line(deals.length));
    this.grid.draw(data, deals, chosen);
    this.begin.hidden = Boolean(chosen) || openDeal < 0;
    setText(this.begin, say("pad.enter", { deal: openDeal + data.first }));
    if (chosen) this.keys.draw(cellTitle(data, chosen.deal, chosen.seat), this.nextSeat === undefined);
  }
};
