// The page's address. Ask here, not `location`: a browser may refuse to change that for a while.
// WebKit throws after 100 changes in 10 seconds, and Chromium ignores those after 200.

import { streamlit } from "./streamlit.js";

const ADDRESS_KEY = "take5-address";
const ADDRESS_RETRY_MS = 500;

// A browser may withhold its timings, and the app must start all the same.
function navigationType() {
  return /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"))[0]?.type;
}

export const isReloaded = () => navigationType() === "reload";
export const isRevisit = () => isReloaded() || navigationType() === "back_forward";

export const address = {
  owed: /** @type {{ how: string, state: object, href: string } | null} */ (null), // the change that the browser has refused so far

  get url() { return new URL(this.owed?.href ?? location.href, location.href); },
  get path() { return this.url.pathname; },
  get query() { return this.url.search.slice(1); },
  get href() { return this.path + this.url.search; },
  // Whether the entry before this one is the screen from which this one was opened.
  // In a frame nobody knows: the outer page adds entries too, and going back to one tells us nothing.
  get isInner() { return parent === window && this.owed?.how !== "push" && Boolean(history.state?.isInner); },

  // Gives true if a reload came before a refused change, which is then made now.
  start(onCaughtUp) {
    this.history = streamlit.takeOverHistory();
    const { shown, href } = this.useNote(() => JSON.parse(sessionStorage.getItem(ADDRESS_KEY) ?? "{}")) ?? {};
    const wasBehind = isReloaded() && shown === location.href;
    this.settle();
    if (wasBehind) this.replace(href);
    this.onCaughtUp = onCaughtUp;
    return wasBehind;
  },

  push(href, state = {}) {
    this.change({ how: "push", state, href });
  },

  replace(href) {
    this.change({ how: "replace", state: history.state, ...this.owed, href });
  },

  change(wanted) {
    const { how, state, href } = wanted;
    const isShown = () => new URL(href, location.href).href === location.href;
    try {
      if (how === "push" || !isShown()) this.history[how](state, href);
    } catch (error) {
      if (error.name !== "SecurityError") throw error;
    }
    const wasOwed = this.owed;
    if (wasOwed) this.settle();
    if (isShown()) return wasOwed && this.onCaughtUp?.();
    this.owed = wanted;
    this.timer = setTimeout(() => this.change(wanted), ADDRESS_RETRY_MS);
    this.useNote(() => sessionStorage.setItem(ADDRESS_KEY, JSON.stringify({ shown: location.href, href })));
  },

  // Nothing is owed any more: the browser shows it, or the visitor has gone Back.
  settle() {
    this.owed = null;
    clearTimeout(this.timer);
    this.useNote(() => sessionStorage.removeItem(ADDRESS_KEY));
  },

  useNote(use) {
    try {
      return use();
    } catch {
      return null; // storage is blocked or full
    }
  },
};
