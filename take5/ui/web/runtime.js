// The browser's half of exchange.py. It owns the address and the stored record, sends both with
// every action, repeats a request until it is answered, and applies each reply once.

import { address } from "./address.js";
import { element, isSame, patch, say, setLanguage, setText } from "./dom.js";
import { dropDrafts, fieldsAround } from "./drafts.js";
import { SITE } from "./site.js";
import { storage } from "./storage.js";
import { streamlit } from "./streamlit.js";

const SLOW_MS = 1200;
const RESEND_MS = 3000;
const PAGE_END = [{ type: "Footer" }];
const HELD_MS = 1200;
const RELOAD_PAUSE_MS = 30_000;

export const runtime = {
  pending: null, // the request that awaits its reply
  queue: [],
  shownId: null,

  // `frame` has the parts that stand around every page.
  start(root, release, frame) {
    Object.assign(this, frame, { root, release });
    this.base = streamlit.basePath;
    this.followed = this.pageInAddress();
    const wasBehind = address.start(() => this.onAddressCaughtUp());
    this.page = this.pageInAddress();
    this.publicBase = SITE.publicUrl || streamlit.publicBase(SITE.paths[this.page]);
    storage.onForgottenElsewhere(() => this.forget());
    streamlit.closeDialogs();
    streamlit.ignoreShortcuts();
    streamlit.onConnectionChange(() => this.resend());
    for (const event of ["online", "offline"]) addEventListener(event, () => this.resend());
    setInterval(() => this.watch(), SLOW_MS / 3);
    addEventListener("popstate", (event) => event.isTrusted && this.onHistory(event), true);
    addEventListener("take5-reply", () => this.takeReplies());
    if (wasBehind || Object.keys(storage.read()).length) this.ask({ kind: "visit" });
    else this.takesFirstReply = true;
    this.takeReplies();
  },

  // The language goes along in a link only if it is in the present address.
  href({ page, query = "" }) {
    const params = new URLSearchParams(query);
    const lang = new URLSearchParams(address.query).get("lang");
    if (Object.hasOwn(SITE.texts, lang) && !params.has("lang")) params.set("lang", lang);
    return this.path(page, params.toString());
  },

  path(page, query) {
    return `${this.base}/${SITE.paths[page]}${query ? "?" + query : ""}`;
  },

  publicLink(to) {
    const path = to ? this.href(to) : this.path(this.page, address.query);
    return this.publicBase + path.slice(this.base.length);
  },

  pageInAddress() {
    const name = address.path.slice(this.base.length).replaceAll("/", "");
    return Object.hasOwn(SITE.paths, name) ? name : SITE.home;
  },

  // `kind` is "tap" or "setting". A tap made before the last one is answered was meant for a
  // screen that is about to change, so it is dropped. Anything else waits its turn.
  act(action, origin, kind = "tap") {
    const fields = fieldsAround(origin).map((field) => [field.data.name, field.value]);
    const request = { kind, origin, reads: Object.keys(action), action: { ...action, ...Object.fromEntries(fields) } };
    const before = [this.pending, ...this.queue].map((other) => other?.kind);
    if ((before.includes("visit") && !this.pending?.isPainted) || (kind === "tap" && before.includes("tap"))) return;
    this.enqueue(request);
  },

  // With the `blocks` of that page at hand, they are painted at once, and the reply only confirms them.
  go(to, arrival = "link", blocks = []) {
    const isPainted = blocks.length > 0 && !["tap", "setting"].includes(this.pending?.kind);
    this.queue = this.queue.filter(({ kind }) => kind !== "visit");
    this.enqueue({ kind: "visit", arrival, href: this.href(to), isPainted });
    if (!isPainted) return;
    this.answered = { kind: "visit" };
    patch(document.querySelector(".take5.stack"), [...blocks, ...PAGE_END]);
    this.answered = null;
  },

  // Asks for the page as it is. A tap may take this request's place.
  refresh(action) {
    if (!this.pending && !this.landing) this.ask({ kind: "refresh", action });
  },

  // A browser never fetches a script again that it failed to load, until the page is reloaded.
  // A reply proves that the connection is back; a reload before that would leave an error page.
  // A page that has only just been reloaded is left alone, or a blocked file would cause a loop.
  reloadWhenAnswered() {
    const [arrival] = performance.getEntriesByType("navigation");
    if (arrival.type === "reload" && performance.now() < RELOAD_PAUSE_MS) return;
    this.mustReload = true;
    this.refresh();
  },

  enqueue(request) {
    const leavesHeldTap = this.pending?.held && request.kind === "visit";
    if (leavesHeldTap) this.queue = [];
    const mustWait = ["tap", "setting"].includes(this.pending?.kind) && !leavesHeldTap;
    if (mustWait || (request.action && this.pending?.isPainted) || this.landing) this.queue.push(request);
    else this.ask(request);
  },

  onHistory(event) {
    event.stopImmediatePropagation(); // Streamlit is told when the request is sent
    address.settle();
    if (!this.landing) {
      this.queue = [];
      return this.ask({ kind: "visit", arrival: "history" });
    }
    this.setAddress(this.landing);
    this.landing = null;
    this.askNext();
  },

  ask(request) {
    const [high, low] = crypto.getRandomValues(new Uint32Array(2));
    const dice = (high >>> 12) * 2 ** 32 + low;
    this.takesFirstReply = false;
    this.pending = { ...request, dice, since: performance.now() };
    this.send();
  },

  askNext() {
    if (this.queue.length && !this.landing) this.ask(this.queue.shift());
    this.showStatus();
  },

  send() {
    const request = this.pending;
    this.showStatus();
    if (!request || !streamlit.isConnected) return;
    if (request.href && !request.sentAt) {
      const isHere = request.href === address.href;
      const resumesHere = request.arrival === "menu" && request.href.split("?")[0] === address.path;
      if (resumesHere) request.arrival = "link";
      else if (!isHere) address.push(request.href);
    }
    request.sentAt = performance.now();
    const stored = storage.sent(request.action);
    // The same question keeps its id, so that a late reply to an earlier attempt still counts.
    if (!isSame(stored, request.stored)) request.id = `${request.dice}-${request.sentAt}`;
    request.stored = stored;
    const { id, dice, action, arrival } = request;
    const page = this.pageInAddress();
    const query = (request.query = address.query);
    this.setState("request", { id, page, query, stored, action, arrival, dice, locale: navigator.language, release: this.release });
    if (page === this.followed || address.path !== location.pathname) return;
    streamlit.followAddress();
    this.followed = page;
  },

  // Streamlit changes page only by the browser's own address, so that has had to wait.
  onAddressCaughtUp() {
    if (this.pending?.sentAt && this.pageInAddress() !== this.followed) this.send();
  },

  resend() {
    if (this.pending) this.followed = null;
    this.send();
  },

  watch() {
    const waited = streamlit.isIdle ? performance.now() - this.pending?.sentAt : 0;
    if (waited > RESEND_MS) this.resend();
    else if (waited > HELD_MS && this.pending.held) this.send();
    else this.showStatus();
  },

  showStatus() {
    const waited = this.pending ? performance.now() - this.pending.since : 0;
    const isTap = this.pending && this.pending.kind !== "refresh" && !this.pending.isPainted;
    const held = this.pending?.held;
    let key = waited > SLOW_MS && isTap && !held ? "app.slow" : "";
    if (!streamlit.isConnected || !navigator.onLine) key = isTap ? "app.offline_tap" : "app.offline";
    setText(this.notice, key ? say(key) : held && this.pending.kind !== "visit" ? held : "");
    this.root.dataset.busy = Boolean(this.pending || this.landing || !this.shownId);
  },

  takeReplies() {
    for (const [parent, bytes] of window.take5Replies?.splice(0) ?? []) {
      const { reply } = JSON.parse(new TextDecoder().decode(bytes));
      if (this.takesFirstReply || reply.id === this.pending?.id) {
        if (reply.held) this.hold(reply, parent);
        else this.receive(reply);
      }
      if (reply.held || reply.id !== this.shownId) continue;
      try {
        const root = ownRoot(parent, "stack");
        // Making a QR code must not clear a hint, which is in no address.
        if (!(this.wasForCode && root.lastSent)) root.lastSent = reply.blocks;
        patch(root, [...root.lastSent, ...PAGE_END]);
      } catch (error) {
        reportError(error);
        this.refuse(say("app.crashed"));
      }
      if (this.answered) this.finish(reply);
    }
  },

  // The server is still compiling. The request stays pending, and the page stays unless it was left.
  hold(reply, parent) {
    if (!this.pending) this.ask({ kind: "visit" });
    this.pending.held = reply.held;
    if (this.pending.kind === "visit") {
      setLanguage(reply.lang);
      this.bar.update(reply.to.page);
      patch(ownRoot(parent, "stack"), reply.blocks);
    }
    this.showStatus();
  },

  // If another tab has meanwhile changed what this reply would write, the question is put again.
  receive(reply) {
    const [then, now] = [this.pending?.stored ?? {}, storage.read()];
    if (Object.keys(reply.stored).every((name) => isSame(then[name], now[name]))) this.apply(reply);
    else if (this.pending) this.send();
    else this.ask({ kind: "visit" });
  },

  apply(reply) {
    const request = this.pending ?? { kind: "first" };
    const { page, query = "" } = reply.to;
    const href = this.path(page, query);
    this.answered = { ...request, loaded: reply.loaded, hadFocus: document.activeElement !== document.body };
    this.pending = null;
    this.takesFirstReply = false;
    this.root.dataset.reply = this.shownId = reply.id;
    this.page = page;
    setLanguage(reply.lang);
    storage.write(reply.stored);
    this.qrCode = reply.qr_code ?? this.qrCode;
    this.wasForCode = Boolean(reply.qr_code);
    if (reply.history === "push") address.push(href, { isInner: true });
    if (reply.history === "back" && address.isInner) {
      this.landing = href; // set as the address once the browser has gone back
      history.back();
    } else this.setAddress(href);
    const isSent = request.kind === "tap" && !reply.refusal;
    this.undoOffer.note(request, reply, isSent ? dropDrafts(request.origin, request.reads) : {});
    if (request.kind !== "refresh") this.refusal?.remove();
    if (request.kind === "visit" || reply.history !== "replace") streamlit.scrollToTop();
    this.bar.update(page);
  },

  finish(reply) {
    const { origin, hadFocus } = this.answered;
    this.answered = null;
    if (reply.refusal) this.refuse(reply.refusal, origin);
    if (hadFocus && document.activeElement === document.body) {
      document.querySelector(".take5 h1")?.focus({ preventScroll: true });
    }
    this.askNext();
    if (this.mustReload && !this.pending && !this.landing) location.reload();
  },

  setAddress(href) {
    address.replace(href);
    streamlit.setQuery(address.url.search);
    dispatchEvent(new Event("take5-address"));
  },

  // For what the browser changes by itself, such as the frame within a step.
  setParam(name, value) {
    if (this.pending || this.landing) return;
    const params = new URLSearchParams(address.query);
    if (value) params.set(name, value);
    else params.delete(name);
    this.setAddress(this.path(this.page, params.toString()));
    params.delete("lang");
    storage.setEntry("places", this.page, params.toString() || undefined);
  },

  // Says why nothing happened, below the control that was used.
  refuse(message, origin) {
    this.refusal?.remove();
    if (origin?.isConnected && origin.explain) return origin.explain(message);
    this.refusal = element("p", "words tone-error refusal", null, message);
    this.refusal.setAttribute("role", "alert");
    const beside = origin?.isConnected && origin.closest(".stack:not(.as-row) > *");
    if (beside) beside.after(this.refusal);
    else this.root.append(this.refusal);
    this.refusal.scrollIntoView({ block: "nearest" });
  },

  forget() {
    storage.forget();
    address.settle();
    location.replace(this.path(SITE.home));
  },
};

export function ownRoot(parent, className = "") {
  return parent.querySelector(".take5") ?? element("div", `take5 ${className}`, parent);
}
