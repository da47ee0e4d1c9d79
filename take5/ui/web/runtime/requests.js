// When a request is sent, repeated or dropped, and which reply counts. Pure: runtime.js tells it
// what happened, and does what it answers.

import { isSame } from "./dom.js";

export const SLOW_MS = 1200;
export const RESEND_MS = 3000;
export const HELD_MS = 1200;

/** @type {Requests} */
export const AT_START = { queue: [], followed: "", takesFirstReply: false, mustReload: false };

/** @type {(state: Requests, event: Happening, world: World) => [Requests, Effect[]]} */
export function advance(before, event, world) {
  const state = { ...before };
  /** @type {Effect[]} */
  const effects = [];

  /** @param {Question} question */
  function ask(question) {
    state.takesFirstReply = false;
    state.pending = { ...question, dice: world.dice, since: world.now };
    send();
  }

  /** @param {Question} question */
  function enqueue(question) {
    const leavesHeldTap = state.pending?.held && question.kind === "visit";
    if (leavesHeldTap) state.queue = [];
    const mustWait = (changesData(state.pending) && !leavesHeldTap) || (question.action && state.pending?.isPainted);
    if (mustWait || state.landing) state.queue = [...state.queue, question];
    else ask(question);
  }

  function askNext() {
    const [next, ...rest] = state.queue;
    if (!next || state.landing) return;
    state.queue = rest;
    ask(next);
  }

  function send() {
    if (!state.pending || !world.isConnected) return;
    const { href, ...request } = state.pending;
    state.pending = request;
    if (request.arrival === "menu" && href?.split("?")[0] === world.path) request.arrival = "stay";
    else if (href && href !== world.href) return effects.push(["open", href]);
    const stored = world.sent(request.action);
    // The same question keeps its id, so that a late reply to an earlier attempt still counts.
    if (!isSame(stored, request.stored)) request.id = `${request.dice}-${world.now}`;
    effects.push(["send", Object.assign(request, { stored, query: world.query, sentAt: world.now })]);
    // Streamlit changes page only by the browser's own address, so that may have to wait.
    if (world.page === state.followed || !world.showsPath) return;
    state.followed = world.page;
    effects.push(["follow"]);
  }

  function resend() {
    if (state.pending) state.followed = "";
    send();
  }

  // The server is still compiling. The request stays pending, and the page stays unless it was left.
  /** @param {Reply} reply */
  function hold(reply) {
    if (!state.pending) ask({ kind: "visit" });
    state.pending &&= { ...state.pending, held: reply.held };
    if (state.pending?.kind === "visit") effects.push(["drawHeld", reply]);
  }

  // If another tab has meanwhile changed what this reply would write, the question is put again.
  /** @param {Reply} reply */
  function receive(reply) {
    const request = state.pending;
    const [then, now] = [request?.stored ?? {}, world.record()];
    if (!Object.keys(reply.stored).every((name) => isSame(then[name], now[name]))) return request ? send() : ask({ kind: "visit" });
    const goesBack = reply.history === "back" && world.isInner;
    Object.assign(state, { pending: undefined, takesFirstReply: false, shownId: reply.id });
    if (goesBack) state.landing = reply.to;
    effects.push(["apply", reply, request ?? { kind: "first" }, goesBack]);
  }

  const { pending, landing } = before;
  switch (event.type) {
    case "start":
      state.followed = event.page;
      if (event.knowsMore) ask({ kind: "visit", arrival: event.arrival, isPainted: event.isPainted });
      else state.takesFirstReply = true;
      break;
    case "act": {
      // A tap made before the last one is answered was meant for a screen that is about to change,
      // so it is dropped. Anything else waits its turn.
      const kinds = [pending, ...state.queue].map((other) => other?.kind);
      const isLeaving = kinds.includes("visit") && !pending?.isPainted;
      const isRepeat = [pending, ...state.queue].some((other) => other?.kind === "change" && isSame(other.action, event.question.action));
      if (!isLeaving && !isRepeat && !(event.question.kind === "tap" && kinds.includes("tap"))) enqueue(event.question);
      break;
    }
    case "go": {
      const isPainted = event.blocks.length > 0 && !changesData(pending);
      state.queue = state.queue.filter(({ kind }) => kind !== "visit");
      enqueue({ kind: "visit", arrival: event.arrival, href: event.href, isPainted });
      if (isPainted) effects.push(["paint", event.blocks]);
      break;
    }
    case "refresh":
      if (event.thenReload) state.mustReload = true;
      if (!pending && !landing) ask({ kind: "refresh", action: event.action, arrival: "stay" });
      break;
    case "reply": {
      const { reply } = event;
      if (state.takesFirstReply || reply.id === pending?.id) (reply.held ? hold : receive)(reply);
      if (!reply.held && reply.id === state.shownId) effects.push(["draw", reply]);
      break;
    }
    case "drawn":
      askNext();
      if (state.mustReload && !state.pending && !landing) effects.push(["reload"]);
      break;
    case "history":
      if (landing) effects.push(["land", landing]);
      else {
        state.queue = [];
        ask({ kind: "visit", arrival: "history" });
      }
      break;
    case "landed":
      state.landing = undefined;
      askNext();
      break;
    case "opened":
      send();
      break;
    case "addressCaughtUp":
      if (pending?.sentAt && world.page !== state.followed) send();
      break;
    case "connection":
      resend();
      break;
    case "tick": {
      const waited = world.isIdle && pending?.sentAt ? world.now - pending.sentAt : 0;
      if (waited > RESEND_MS) resend();
      else if (waited > HELD_MS && pending?.held) send();
    }
  }
  return [state, effects];
}

/** @param {Question} [question] */
function changesData(question) {
  return ["tap", "change", "setting", "entry"].includes(question?.kind ?? "");
}

// What to tell the visitor: the `key` of a text, or else the server's own `text`.
/** @type {(state: Requests, world: World) => { key?: string, text?: string }} */
export function notice({ pending }, { now, isConnected, isOnline }) {
  const isAwaited = pending && pending.kind !== "refresh" && !pending.isPainted;
  if (!isConnected || !isOnline) return { key: isAwaited ? "app.offline_tap" : "app.offline" };
  if (pending?.held) return pending.kind === "visit" ? {} : { text: pending.held };
  return isAwaited && now - pending.since > SLOW_MS ? { key: "app.slow" } : {};
}
