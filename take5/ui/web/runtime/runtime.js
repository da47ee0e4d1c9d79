// The browser's half of exchange.py. It owns the address and the stored record, sends both with
// every action, and shows the replies. requests.js decides when.

import { address, isReloaded, isRevisit } from "./address.js";
import { element, isSame, language, ownRoot, patch, say, setLanguage, setText, SITE, today } from "./dom.js";
import { early } from "./early.js";
import { kept, likelyLanguage } from "./kept.js";
import { advance, AT_START, notice, SLOW_MS } from "./requests.js";
import { documentsIn, dropDrafts, fieldsAround, storage } from "./storage.js";
import { streamlit } from "./streamlit.js";

const PAGE_END = [{ type: "Footer" }];
const RELOAD_PAUSE_MS = 30_000;

class Runtime {
  state = AT_START;
  base = streamlit.basePath;
  page = SITE.home;
  /** @type {Record<string, string>} What the screen shows before the address has it. */
  unanswered = {};
  /** @type {Frame} */
  frame;
  /** @type {Question & { loaded?: Fields, hadFocus?: boolean } | undefined} Only while its reply is drawn for the first time. */
  answered;
  /** @type {(name: string, value: object) => void} */
  setState;
  /** @type {HTMLElement} */
  barParent;
  /** @type {HTMLElement} */
  replyParent;

  /** @param {Frame} frame */
  start(frame, first) {
    this.frame = frame;
    kept.release = frame.release;
    const page = this.pageInAddress();
    const wasBehind = address.start(() => this.on({ type: "addressCaughtUp" }));
    this.page = this.pageInAddress();
    this.publicBase = SITE.publicUrl || streamlit.publicBase(SITE.paths[this.page]);
    storage.onChangeElsewhere(({ isForgotten }) => (isForgotten ? this.forget() : this.followRecord()));
    document.addEventListener("visibilitychange", () => this.followRecord());
    for (const event of ["online", "offline"]) addEventListener(event, () => this.on({ type: "connection" }));
    setInterval(() => this.on({ type: "tick" }), SLOW_MS / 3);
    streamlit.onHistory(() => {
      address.settle();
      this.on({ type: "history" });
    });
    streamlit.onNavigate = (url) => this.followScript(url);
    addEventListener("take5-reply", () => this.takeReplies());
    setLanguage(likelyLanguage(address.query));
    const isReopened = early.isLost && this.drawKept();
    // HTML may come from the browser's cache, and may have been made for another language.
    const suitsHtml = first?.reply?.lang === language && !isRevisit();
    const knowsMore = wasBehind || Object.keys(storage.read()).length > 0 || (early.isUsed && !suitsHtml);
    this.on({ type: "start", page, arrival: isRevisit() || isReopened ? "stay" : "link", knowsMore, isPainted: early.isLost });
    if (early.isUsed && !knowsMore) this.takeEarly(first.reply);
    this.takeReplies();
  }

  // Gives false if there is only the notice to show.
  drawKept() {
    const screen = kept.at(this.page, address.query, isRevisit());
    if (screen?.to.query) this.setAddress(screen.to);
    const { blocks, ...rest } = screen ?? kept.notice(this.page, language);
    this.drawHeld({ ...rest, blocks: [...blocks, ...PAGE_END] });
    return Boolean(screen);
  }

  takeEarly(reply) {
    this.on(reply ? { type: "reply", reply } : { type: "tick" });
    early.loadTheRest();
  }

  joinStreamlit() {
    streamlit.offerIcons();
    streamlit.onConnectionChange(() => this.on({ type: "connection" }));
  }

  // Streamlit has started, on the page that was then in the address.
  useSocket() {
    early.isAsking = early.isLost = false;
    this.joinStreamlit();
    if (SITE.scripts.size && this.frame.bar.shown) this.frame.bar.draw();
    if (this.owesFollow && !this.state.pending) this.follow();
    this.on({ type: "connection" });
  }

  // All that requests.js may know of the browser.
  get world() {
    const [high, low] = crypto.getRandomValues(new Uint32Array(2));
    const { href, path, query, isInner } = address;
    return {
      now: performance.now(), dice: (high >>> 12) * 2 ** 32 + low,
      isConnected: early.isAsking || streamlit.isConnected, isIdle: early.isAsking ? !early.awaited : streamlit.isIdle,
      isOnline: navigator.onLine && !(early.isAsking && early.isLost),
      href, path, query, isInner, page: this.pageInAddress(), showsPath: path === location.pathname,
      record: () => storage.read(), sent: (action) => storage.sent(action),
    };
  }

  /** @param {Happening} event */
  on(event) {
    const { world } = this;
    const [state, effects] = advance(this.state, event, world);
    this.state = state;
    for (const [name, ...values] of effects) Reflect.apply(this[name], this, values);
    const { key, text } = notice(this.state, world);
    setText(this.frame.notice, key ? say(key) : text);
    this.frame.root.dataset.early = String(early.isAsking);
    this.frame.root.dataset.busy = String(Boolean(this.state.pending || this.state.landing || !this.state.shownId));
  }

  // The language goes along in a link only if it is in the present address.
  href({ page, query = "" }) {
    const params = new URLSearchParams(query);
    const lang = new URLSearchParams(address.query).get("lang") ?? "";
    if (Object.hasOwn(SITE.texts, lang) && !params.has("lang")) params.set("lang", lang);
    return this.path(page, params.toString());
  }

  path(page, query = "") {
    return `${this.base}/${SITE.paths[page]}${query ? `?${query}` : ""}`;
  }

  publicLink(to = this.shared) {
    const params = new URLSearchParams(address.query);
    for (const [name, value] of Object.entries(this.unanswered)) params.set(name, value);
    const path = to ? this.href(to) : this.path(this.page, params.toString());
    return this.publicBase + path.slice(this.base.length);
  }

  pageInAddress() {
    const name = address.path.slice(this.base.length).replaceAll("/", "");
    return Object.hasOwn(SITE.paths, name) ? name : SITE.home;
  }

  /** @param {"tap" | "change" | "setting" | "entry"} kind */
  act(action, origin, kind = "tap") {
    const fields = Object.fromEntries(fieldsAround(origin).map((field) => [field.data.name, field.value]));
    this.on({ type: "act", question: { kind, origin, reads: Object.keys(action), action: { ...action, ...fields } } });
  }

  // With the `blocks` of that page at hand, they are painted at once, and the reply only confirms them.
  go(to, arrival = "link", blocks = []) {
    if (this.opensOffline(to)) location.assign(this.href(to));
    else this.on({ type: "go", href: this.href(to), arrival, blocks });
  }

  // worker.js opens a kept screen, or the notice. That would drop a waiting tap; the pad's entries are drafts, and stay.
  opensOffline({ page, query = "" }) {
    const { world, state: { pending, queue, shownId } } = this;
    const hasTap = [pending, ...queue].some((question) => question?.action && question.kind !== "entry");
    if ((world.isConnected && world.isOnline) || hasTap || !navigator.serviceWorker?.controller) return false;
    return !shownId || Boolean(kept.at(page, query, false));
  }

  // Asks for the page as it is. A tap may take this request's place.
  refresh(action) {
    this.on({ type: "refresh", action });
  }

  // Another tab has changed a document. A hidden tab catches up when it is looked at.
  followRecord() {
    const isBehind = this.documents && !isSame(this.documents, documentsIn(storage.read()));
    if (isBehind && !document.hidden) this.refresh();
  }

  // A browser never fetches a script again that it failed to load, until the page is reloaded.
  // A reply proves that the connection is back; a reload before that would leave an error page.
  // A page that has only just been reloaded is left alone, or a blocked file would cause a loop.
  reloadWhenAnswered() {
    if (!isReloaded() || performance.now() >= RELOAD_PAUSE_MS) this.on({ type: "refresh", thenReload: true });
  }

  takeReplies() {
    for (const [parent, bytes] of window.take5Replies?.splice(0) ?? []) {
      const { reply } = JSON.parse(new TextDecoder().decode(bytes));
      if (early.frame?.isConnected && SITE.scripts.has(reply.to.page)) { // it is drawn in Streamlit's page
        early.frame.remove();
        this.barParent.append(this.frame.root);
      }
      if (!early.frame?.isConnected) this.replyParent = parent;
      this.on({ type: "reply", reply });
    }
  }

  setAddress({ page, query = "" }) {
    address.replace(this.path(page, query));
    streamlit.setQuery(address.url.search, SITE.paths[page]);
    dispatchEvent(new Event("take5-address"));
  }

  // A plain script may set `st.query_params`, or lead to another page.
  followScript({ pathname, search }) {
    if (!SITE.scripts.has(this.page) || this.state.pending) return;
    if (pathname === address.path) this.setAddress({ page: this.page, query: search.slice(1) });
    else this.on({ type: "go", href: pathname + search, arrival: "link", blocks: [] });
  }

  // For what the browser changes by itself, such as the frame within a step.
  setParam(name, value) {
    if (this.state.pending || this.state.landing) return;
    const params = new URLSearchParams(address.query);
    if (value) params.set(name, value);
    else params.delete(name);
    this.setAddress({ page: this.page, query: params.toString() });
    params.delete("lang");
    storage.setEntry("places", this.page, params.toString() || undefined);
  }

  // Says why nothing happened, below the control that was used.
  refuse(message, origin) {
    this.refusal?.remove();
    if (origin?.isConnected && origin.explain) return origin.explain(message);
    this.refusal = element("p", "words tone-error refusal", null, message);
    this.refusal.setAttribute("role", "alert");
    const beside = origin?.isConnected && origin.closest(".stack:not(.as-row) > *");
    if (beside) beside.after(this.refusal);
    else this.frame.root.append(this.refusal);
    this.refusal.scrollIntoView({ block: "nearest" });
  }

  forget() {
    storage.forget();
    address.settle();
    location.replace(this.path(SITE.home));
  }

  // The rest are the effects that requests.js asks for.

  open(href) {
    address.push(href);
    this.on({ type: "opened" });
  }

  /** @param {Pending} request */
  send({ id, query, stored, action, arrival, dice }) {
    const { release } = this.frame;
    const request = { id, page: this.pageInAddress(), query, stored, action, arrival, dice, locale: navigator.language, release, day: today() };
    if (early.isAsking) early.ask(request).then((reply) => this.takeEarly(reply));
    else this.setState("request", request);
  }

  follow() {
    this.owesFollow = early.isAsking;
    if (!early.isAsking) streamlit.followAddress();
  }

  /** @type {(reply: Reply, request: Question & { stored?: Fields }, goesBack: boolean) => void} */
  apply(reply, request, goesBack) {
    this.answered = { ...request, loaded: reply.loaded, hadFocus: document.activeElement !== document.body };
    this.frame.root.dataset.reply = reply.id;
    this.page = reply.to.page;
    this.shared = reply.shared;
    setLanguage(reply.lang);
    storage.write(reply.stored);
    this.documents = documentsIn({ ...request.stored, ...reply.stored }); // as this screen shows them
    kept.keep(reply, { ...request.stored, ...reply.stored });
    kept.renew();
    this.unanswered = {};
    this.qrCode = reply.qr_code ?? this.qrCode;
    if (reply.history === "push") address.push(this.path(this.page, reply.to.query), { isInner: true });
    if (goesBack) history.back();
    else this.setAddress(reply.to);
    const isSent = ["tap", "change"].includes(request.kind) && !reply.refusal;
    this.frame.undoOffer.note(request, reply, isSent ? dropDrafts(request.origin, request.reads) : {});
    if (request.kind !== "refresh") this.refusal?.remove();
    if (request.kind === "visit" || reply.history !== "replace") streamlit.scrollToTop();
    this.frame.bar.update(this.page);
  }

  /** @param {Reply} reply */
  draw(reply) {
    try {
      const root = ownRoot(this.replyParent, "stack");
      // Making a QR code must not clear a hint, which is in no address.
      if (!(reply.qr_code && root.lastSent)) root.lastSent = reply.blocks;
      patch(root, [...root.lastSent, ...PAGE_END]);
    } catch (error) {
      reportError(error);
      this.refuse(say("app.crashed"));
    }
    if (!this.answered) return;
    const { origin, hadFocus } = this.answered;
    this.answered = undefined;
    if (reply.refusal) this.refuse(reply.refusal, origin);
    if (hadFocus && document.activeElement === document.body) document.querySelector(".take5 h1")?.focus({ preventScroll: true });
    this.on({ type: "drawn" });
    this.followRecord();
  }

  /** @param {Reply} reply */
  drawHeld(reply) {
    setLanguage(reply.lang);
    this.frame.bar.update(reply.to.page);
    patch(ownRoot(this.replyParent, "stack"), reply.blocks);
  }

  paint(blocks) {
    this.answered = { kind: "visit" };
    patch(document.querySelector(".take5.stack"), [...blocks, ...PAGE_END]);
    this.answered = undefined;
  }

  land(to) {
    this.setAddress(to);
    this.on({ type: "landed" });
  }

  reload() {
    location.reload();
  }
}

export const runtime = new Runtime();
