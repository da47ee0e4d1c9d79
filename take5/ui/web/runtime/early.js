// A page that first_screen.py sent starts before Streamlit does. It draws in a frame of its own, and
// asks over plain HTTP until Streamlit's socket is open. The frame then stays, so that nothing moves.

import { element, SITE } from "./dom.js";
import { streamlit } from "./streamlit.js";

const GIVE_UP_MS = 20_000;
const NEW_RELEASE = 409;

const ownFile = (name) => `${streamlit.basePath}/${name}`;

export const early = {
  isUsed: false,
  isAsking: false, // requests go over HTTP
  isLost: false, // the last one did not reach the server
  awaited: 0,
  /** @type {HTMLElement | undefined} */
  frame: undefined,
  /** @type {Promise<any> | undefined} */
  plotlyLoaded: undefined,
  chartsDrawn: Promise.resolve(),

  // Gives the places for the bar and for the page. Without a connection, worker.js has sent the HTML.
  open(isOffline) {
    Object.assign(this, { isUsed: true, isAsking: true, isLost: isOffline, isOffline });
    this.frame = element("main", "own-frame");
    document.body.prepend(this.frame);
    const column = element("div", "", this.frame);
    return [element("div", "own-bar", column), element("div", "", column)];
  },

  post(request) {
    const headers = { "Content-Type": "application/json" };
    return fetch(ownFile(SITE.files.reply), { method: "POST", headers, body: JSON.stringify(request), signal: AbortSignal.timeout(GIVE_UP_MS) });
  },

  // If there is no reply, requests.js will ask again. A proxy that refuses this route leaves it to the socket.
  async ask(request) {
    this.awaited++;
    try {
      const response = await this.post(request);
      this.isLost = response.status >= 500;
      if (response.status === NEW_RELEASE) location.reload();
      return response.ok ? (await response.json()).reply : undefined;
    } catch {
      this.isLost = true;
    } finally {
      this.awaited--;
    }
  },

  // On a slow line, what is on the screen goes first. Offline this waits, since a script is only tried once.
  async loadTheRest() {
    if (this.hasTheRest || (this.isOffline && this.isLost)) return;
    this.hasTheRest = true;
    await Promise.allSettled([this.plotlyLoaded]);
    if (!document.hidden) await this.chartsDrawn; // a hidden tab draws nothing
    await Promise.allSettled([document.fonts.load('1em "Take5 Sans"')]);
    streamlit.load();
    navigator.serviceWorker?.register(ownFile(SITE.files.worker)).catch(() => {}); // a browser may forbid it
  },

  // On a first visit, the font would take a second of a slow line from the first chart.
  async plotlyFirst() {
    const { classList } = /** @type {HTMLElement} */ (this.frame);
    classList.toggle("before-font", !navigator.serviceWorker?.controller);
    await Promise.allSettled([this.plotly()]); // if it fails, a chart will say so
    classList.remove("before-font");
  },

  // New charts are drawn one at a time, so that the first shows before the last is done.
  chartsTurn() {
    return (this.chartsDrawn = this.chartsDrawn.then(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))));
  },

  // Streamlit's copy of Plotly cannot run before Streamlit does, so here Plotly's own file is used.
  plotly() {
    if (!this.isUsed) return streamlit.plotly();
    this.plotlyLoaded ??= new Promise((resolve, onerror) => {
      element("script", "", document.head, { src: ownFile(SITE.files.plotly), onload: () => resolve(Reflect.get(window, "Plotly")), onerror });
    });
    return this.plotlyLoaded;
  },
};
