// The ScorePad of blocks.py. An entry shows at once, and waits among the drafts until the server
// has answered it. So the pad works without a connection, and a closed tab loses no entry.

import { BLOCKS, element, isSame, say, setText } from "./dom.js";
import { cellTitle, PadGrid } from "./pad-grid.js";
import { PadKeys } from "./pad-keys.js";
import { runtime } from "./runtime.js";
import { storage } from "./storage.js";
import { awaited, readEntries, withEntries } from "./tally.js";

BLOCKS.ScorePad = class {
  node = element("div", "pad");
  grid = new PadGrid((deal, seat, event) => this.pick(deal, seat, event));
  begin = element("button", "control primary");
  keys = new PadKeys({ onChange: () => this.changed(), onNext: () => this.goOn(), onClose: () => this.close() });
  unanswered = [];
  /** @type {{ deal: number, seat: number, isNew: boolean } | undefined} The cell that the keys are for. */
  chosen;
  /** @type {Fields} */
  data;

  constructor() {
    this.node.append(this.grid.node, this.begin, this.keys.node);
    this.begin.onclick = (event) => {
      const deal = this.openDeal;
      this.pick(deal, awaited(this.line(deal), this.data.left)[0], event);
    };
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
  get openDeal() {
    const { deals } = this;
    const open = deals.findIndex((line) => awaited(line, this.data.left).length);
    return open < 0 && deals.length < this.data.room ? deals.length : open;
  }

  // The entry on the keys, if it is not on the sheet yet. It is a list, like `unanswered`.
  get typed() {
    const { chosen, keys: { heads } } = this;
    return chosen && heads !== null && heads !== this.line(chosen.deal)[chosen.seat] ? [[chosen.deal, chosen.seat, heads]] : [];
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
    this.data = { room: 0, left: [], ...data };
    this.keys.mostHeads = data.most_heads;
    const answered = runtime.answered?.action?.entries ?? [];
    for (const entry of answered) {
      const place = this.unanswered.findIndex((other) => isSame(other, entry));
      if (place >= 0) this.unanswered.splice(place, 1);
    }
    if (this.chosen && this.chosen.deal > this.deals.length) this.shut();
    if (answered.length) this.changed();
    else this.draw();
    // What an earlier visit could not send.
    setTimeout(() => this.node.isConnected && !runtime.state.pending && this.send(this.unanswered));
  }

  send(entries) {
    if (entries.length) runtime.act({ ...this.data.on_enter, entries: [...entries] }, this.node, "entry");
  }

  enter(entries) {
    if (!entries.length) return;
    this.unanswered.push(...entries);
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
    this.chosen = { deal, seat, isNew: heads === null };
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
    if ([chosen?.deal, openDeal].includes(deals.length)) deals.push(this.line(deals.length));
    this.grid.draw(data, deals, chosen);
    this.begin.hidden = Boolean(chosen) || openDeal < 0;
    setText(this.begin, say("pad.enter", { deal: openDeal + 1 }));
    if (chosen) this.keys.draw(cellTitle(data, chosen.deal, chosen.seat), this.nextSeat === undefined);
  }
};
