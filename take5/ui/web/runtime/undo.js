// The way back from whatever dropped someone's work. It is offered on the page where that happened.
//
// An offer has the page, the `query` to return to, and by name the stored `fields` and the `drafts`
// as they were. `written` has those fields as the action left them: once they have changed again,
// going back would cost the newer work, so the offer lapses.

import { element, isSame, say, setText } from "./dom.js";
import { nameByIcon } from "./icons.js";
import { runtime } from "./runtime.js";
import { storage } from "./storage.js";

const KEPT_OFFERS = 5;
const TAPS_TO_CHANGE_ONES_MIND = 3;

export class UndoOffer {
  constructor(root) {
    this.node = element("div", "undo-offer", root);
    this.text = element("span", "", this.node);
    this.text.setAttribute("role", "status");
    this.undo = element("button", "control", this.node);
    this.close = element("button", "control close", this.node);
    this.undo.onclick = () => this.goBack();
    this.close.onclick = () => this.keep(this.offers.filter(({ page }) => page !== runtime.page));
  }

  get offers() {
    const { undo } = storage.read();
    return Array.isArray(undo) ? undo.filter((offer) => offer?.written) : [];
  }

  // The latest offer on this page, if it still holds.
  get latest() {
    const offer = this.offers.findLast(({ page }) => page === runtime.page);
    const record = storage.read();
    const holds = offer && Object.entries(offer.written).every(([name, value]) => isSame(record[name] ?? null, value));
    return holds ? offer : undefined;
  }

  keep(offers) {
    if (!isSame(offers, this.offers)) storage.write({ undo: offers.slice(-KEPT_OFFERS) });
    this.draw();
  }

  // `drafts` are those that the action threw away unread.
  note(request, reply, drafts) {
    const text = reply.loss?.text ?? (Object.keys(drafts).length && say("app.lost_text"));
    if (!text) {
      const counts = ["tap", "entry"].includes(request.kind) && !reply.refusal;
      const aged = this.offers.map((offer) => ({ ...offer, taps: offer.taps + counts }));
      return this.keep(aged.filter(({ taps }) => taps < TAPS_TO_CHANGE_ONES_MIND));
    }
    const { places, ...written } = reply.stored.version ? {} : reply.stored; // never back to an earlier format
    const fields = Object.fromEntries(Object.keys(written).map((name) => [name, request.stored?.[name] ?? null]));
    const query = reply.loss?.query ?? request.query;
    this.keep([...this.offers, { page: reply.to.page, text, query, fields, written, drafts, taps: 0 }]);
  }

  goBack() {
    const offer = this.latest;
    if (!offer || runtime.state.pending?.action) return this.draw();
    const place = this.offers.findLastIndex(({ page }) => page === offer.page);
    storage.write(offer.fields);
    for (const [name, draft] of Object.entries(offer.drafts)) storage.setDraft(name, draft);
    this.keep(this.offers.filter((_, index) => index !== place));
    runtime.go({ page: offer.page, query: offer.query }, "undo");
  }

  draw() {
    const offer = this.latest;
    this.node.classList.toggle("shown", Boolean(offer));
    this.undo.hidden = this.close.hidden = !offer;
    setText(this.text, offer?.text);
    setText(this.undo, say("app.undo"));
    nameByIcon(this.close, say("share.close"), "close");
  }
}
