// The browser's half of exchange.py. It owns the address and the stored record, sends both with
// every action, repeats a request until it is answered, and applies each reply once.

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 30;
const SLOW_MS = 1200;
const RESEND_MS = 3000;

const runtime = {
  pending: null, // the request that awaits its reply
  queue: [],
  shownId: null,

  start(root) {
    this.base = streamlit.basePath;
    this.page = this.followed = this.pageInAddress();
    this.publicBase = SITE.publicUrl || streamlit.publicBase(SITE.paths[this.page]);
    this.root = root;
    root.innerHTML = ART.definition;
    this.bar = new Bar(root);
    this.notice = element("div", "notice", root);
    this.notice.setAttribute("role", "status");
    this.ignoreDoubleTaps();
    streamlit.closeDialogs();
    streamlit.onConnectionChange(() => this.resend());
    for (const event of ["online", "offline"]) addEventListener(event, () => this.resend());
    setInterval(() => this.watch(), SLOW_MS / 3);
    addEventListener("popstate", (event) => event.isTrusted && this.onHistory(event), true);
    addEventListener("take5-part", () => this.takeParts());
    if (Object.keys(storage.read()).length) this.ask({ kind: "visit" });
    else this.takesFirstReply = true;
    this.takeParts();
  },

  ignoreDoubleTaps() {
    this.root.lastTap = { timeStamp: -Infinity };
    const onClick = (event) => {
      if (!event.detail || !event.target.closest?.(".take5 :is(button, a, summary)")) return;
      const last = this.root.lastTap;
      const distance = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY);
      if (event.timeStamp - last.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX) {
        event.preventDefault();
        event.stopPropagation();
      } else this.root.lastTap = event;
    };
    addEventListener("click", onClick, true);
    // A key that is held down is one press, too.
    addEventListener("keydown", (event) => {
      if (event.repeat && event.key === "Enter" && event.target.closest?.("button, a")) event.preventDefault();
    }, true);
  },

  // The language goes along in a link only if it is in the present address.
  href({ page, query = "" }) {
    const params = new URLSearchParams(query);
    const lang = new URLSearchParams(location.search).get("lang");
    if (lang in SITE.texts && !params.has("lang")) params.set("lang", lang);
    return this.path(page, params.toString());
  },

  path(page, query) {
    return `${this.base}/${SITE.paths[page]}${query ? "?" + query : ""}`;
  },

  publicLink() {
    const params = new URLSearchParams(location.search);
    return `${this.publicBase}/${SITE.paths[this.page]}${location.search && "?"}${params}`;
  },

  pageInAddress() {
    const name = location.pathname.slice(this.base.length).replaceAll("/", "");
    return name in SITE.paths ? name : SITE.home;
  },

  // `kind` is "tap" or "setting". A tap made before the last one is answered was meant for a
  // screen that is about to change, so it is dropped. Anything else waits its turn.
  act(action, origin, kind = "tap") {
    const fields = fieldsAround(origin).map((field) => [field.data.name, field.value]);
    const request = { kind, origin, action: { ...action, ...Object.fromEntries(fields) } };
    const before = [this.pending, ...this.queue].map((other) => other?.kind);
    if (before.includes("visit") || (kind === "tap" && before.includes("tap"))) return;
    this.enqueue(request);
  },

  go(to, arrival = "link") {
    this.queue = this.queue.filter(({ kind }) => kind !== "visit");
    this.enqueue({ kind: "visit", arrival, href: this.href(to) });
  },

  // Asks for the page as it is. A tap may take this request's place.
  refresh(action) {
    if (!this.pending && !this.landing) this.ask({ kind: "refresh", action });
  },

  enqueue(request) {
    if (["tap", "setting"].includes(this.pending?.kind) || this.landing) this.queue.push(request);
    else this.ask(request);
  },

  onHistory(event) {
    event.stopImmediatePropagation(); // Streamlit is told when the request is sent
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
    this.pending = { ...request, id: String(dice), dice, since: performance.now() };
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
      const isHere = request.href === location.pathname + location.search;
      const resumesHere = request.arrival === "menu" && request.href.split("?")[0] === location.pathname;
      if (resumesHere) request.arrival = "link";
      else if (!isHere) history.pushState({}, "", request.href);
    }
    request.sentAt = performance.now();
    const { id, dice, action, arrival } = request;
    const { drafts, ...stored } = storage.read();
    const page = this.pageInAddress();
    const query = location.search.slice(1);
    this.setState("request", { id, page, query, stored, action, arrival, dice, locale: navigator.language });
    if (page !== this.followed) streamlit.followAddress();
    this.followed = page;
  },

  resend() {
    if (this.pending) this.followed = null;
    this.send();
  },

  watch() {
    if (performance.now() - this.pending?.sentAt > RESEND_MS && streamlit.isIdle) this.resend();
    else this.showStatus();
  },

  showStatus() {
    const waited = this.pending ? performance.now() - this.pending.since : 0;
    const isTap = this.pending && this.pending.kind !== "refresh";
    let key = waited > SLOW_MS && isTap ? "app.slow" : "";
    if (!streamlit.isConnected || !navigator.onLine) key = isTap ? "app.offline_tap" : "app.offline";
    setText(this.notice, key && say(key));
    this.root.dataset.busy = Boolean(this.pending || this.landing || !this.shownId);
  },

  takeParts() {
    for (const [parent, bytes] of window.take5Parts?.splice(0) ?? []) {
      const { reply, isLast } = JSON.parse(new TextDecoder().decode(bytes));
      const isAnswer = reply.id === this.pending?.id || this.takesFirstReply;
      if (isAnswer) this.apply(reply);
      if (reply.id !== this.shownId) continue;
      try {
        patch(ownRoot(parent, "stack"), [...reply.blocks, ...(isLast ? [{ type: "Share" }, { type: "Footer" }] : [])]);
      } catch (error) {
        reportError(error);
        this.refuse(say("app.crashed"));
      }
      if (isLast && this.answered) this.finish(reply);
    }
  },

  apply(reply) {
    const request = this.pending ?? { kind: "first" };
    const { page, query = "" } = reply.to;
    const href = this.path(page, query);
    this.answered = { ...request, hadFocus: document.activeElement !== document.body };
    this.pending = null;
    this.takesFirstReply = false;
    this.root.dataset.reply = this.shownId = reply.id;
    this.page = page;
    document.documentElement.lang = language = reply.lang;
    storage.write(reply.stored);
    this.qrCode = reply.qr_code ?? this.qrCode;
    if (reply.history === "push") history.pushState({ isInner: true }, "", href);
    if (reply.history === "back" && history.state?.isInner) {
      this.landing = href; // set as the address once the browser has gone back
      history.back();
    } else this.setAddress(href);
    if (request.kind === "tap" && !reply.refusal) {
      for (const field of fieldsAround(request.origin)) field.dropDraft();
    }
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
  },

  setAddress(href) {
    history.replaceState(history.state, "", href);
    streamlit.tellHost();
    dispatchEvent(new Event("take5-address"));
  },

  // For what the browser changes by itself, such as the frame within a step.
  setParam(name, value) {
    if (this.pending || this.landing) return;
    const params = new URLSearchParams(location.search);
    if (value) params.set(name, value);
    else params.delete(name);
    this.setAddress(this.path(this.page, params.toString()));
    params.delete("lang");
    storage.write({ places: { ...storage.read().places, [this.page]: params.toString() } });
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
    location.replace(this.path(SITE.home));
  },
};

function ownRoot(parent, className = "") {
  let root = parent.querySelector(".take5");
  if (!root) {
    root = element("div", `take5 ${className}`, parent);
    // Streamlit has one-key shortcuts of its own.
    root.addEventListener("keydown", (event) => event.stopPropagation());
  }
  return root;
}

export default ({ parentElement, setStateValue }) => {
  runtime.setState = setStateValue;
  if (!runtime.root) return runtime.start(ownRoot(parentElement, "runtime"));
  if (!runtime.root.isConnected) parentElement.append(runtime.root);
};
