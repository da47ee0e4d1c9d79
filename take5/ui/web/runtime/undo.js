// The way back from whatever dropped someone's work. It is offered on the page where that happened.
//
// An offer has the `changes` that the server is to take back, the `drafts` as they were, and the
// `query` to return to. That one holds only `at` the address where the offer was made: later, going
// back would cost newer work. So an offer without changes lapses when the address moves on.

import { address } from "./address.js";
import { element, isSame, say, setText } from "./dom.js";
import { nameByIcon } from "./icons.js";
import { runtime } from "./runtime.js";
import { storage } from "./storage.js";

const KEPT_OFFERS = 5;
const TAPS_TO_CHANGE_ONES_MIND = 3;

function place(query = address.query) {
  const params = new URLSearchParams(query);
  params.delete("lang");
  return params.toString();
}

export class UndoOffer {
  constructor(root) {
    this.node = element("div", "undo-offer", root);
    this.text = element("span", "", this.node);
    this.text.setAttribute("role", "status");
    this.undo = element("button", "control", this.node);
    this.close = element("button", "control close", this.node);
    this.undo.hidden = this.close.hidden = true;
    for (const event of ["take5-address", "take5-stored"]) addEventListener(event, () => this.draw());
    this.undo.onclick = () => this.goBack();
    this.close.onclick = () => this.keep(this.offers.filter(({ page }) => page !== runtime.page));
  }

  get offers() {
    const { undo } = storage.read();
    return Array.isArray(undo) ? undo.filter((offer) => offer?.changes) : [];
  }

  get latest() {
    return this.offers.findLast(({ page, changes, at }) => page === runtime.page && (changes.length || at === place()));
  }

  keep(offers) {
    if (!isSame(offers, this.offers)) storage.write({ undo: offers.slice(-KEPT_OFFERS) });
    this.draw();
  }

  // `drafts` are those that the action threw away unread.
  note(request, reply, drafts) {
    if (request.action?.do === "TakeBack") return this.keep(this.offers.filter(({ changes }) => !isSame(changes, request.action.changes)));
    const text = reply.loss?.text ?? (Object.keys(drafts).length && say("app.lost_text"));
    if (!text) {
      const counts = request.action && request.kind !== "refresh" && !reply.refusal;
      const aged = this.offers.map((offer) => ({ ...offer, taps: offer.taps + Number(Boolean(counts)) }));
      return this.keep(aged.filter(({ taps }) => taps < TAPS_TO_CHANGE_ONES_MIND));
    }
    const { changes = [], query = request.query } = reply.loss?.undo ?? {};
    this.keep([...this.offers, { page: reply.to.page, text, changes, query, at: place(reply.to.query), drafts, taps: 0 }]);
  }

  goBack() {
    const offer = this.latest;
    if (!offer) return this.draw();
    const { page, changes, query, at, drafts } = offer;
    for (const [name, draft] of Object.entries(drafts)) {
      storage.setDraft(name, storage.draft(name) ?? draft);
      storage.restoredDrafts.add(name);
    }
    // This offer stays until it is answered: offline, it may be all that is left of a removed game.
    if (changes.length) return runtime.act({ do: "TakeBack", changes, query: at === place() ? query : null }, this.node, "change");
    this.keep(this.offers.filter((other) => !isSame(other, offer)));
    runtime.go({ page, query }, "stay");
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
