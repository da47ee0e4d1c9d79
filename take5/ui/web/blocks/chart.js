// A Plotly chart. A tap or the slider picks a bar, whose `reading` is shown below it.
// A `film` is a series of `stills` that shows how the bars grew.

import { address } from "../runtime/address.js";
import { avoidsMotion, BLOCKS, element, isSame, say, setText } from "../runtime/dom.js";
import { early } from "../runtime/early.js";
import { runtime } from "../runtime/runtime.js";
import { cardElement } from "../table/cards.js";

const FILM_MS = 2400;
const LONGEST_STILL_MS = 260;
const PLOT_CONFIG = { displayModeBar: false, doubleClick: false, showTips: false };

BLOCKS.Chart = class {
  node = element("div", "chart");
  plot = element("div", "plot", this.node, { role: "img" });
  slider = element("input", "", this.node, { type: "range", min: 0 });
  caption = element("p", "words reading", this.node);
  dealt = element("p", "words dealt", this.node);
  cards = element("div", "chart-cards", this.node);

  constructor() {
    this.slider.oninput = () => this.choose(this.slider.valueAsNumber);
    this.resizing = new ResizeObserver(() => (this.node.isConnected ? this.draw() : this.close()));
    this.resizing.observe(this.node);
  }

  update(data) {
    const before = this.data;
    if (isSame(data, before)) return;
    const { figure, alt, probe, film = [] } = (this.data = data);
    this.plot.ariaLabel = alt;
    this.plot.style.height = `${figure.layout.height}px`;
    this.slider.hidden = !probe;
    this.caption.hidden = !probe;
    this.dealt.hidden = !film.length;
    this.cards.hidden = true;
    clearTimeout(this.timer);
    this.still = this.selection = null;
    if (probe) this.offer(probe, before?.probe ? this.reading.at : Number(new URLSearchParams(address.query).get(probe.param) ?? probe.start));
    const jumps = (!before && !data.is_new) || avoidsMotion();
    if (film.length) this.play(jumps ? film.length - 1 : 0);
    this.marked = (before && this.still) || this.selection;
    this.width = 0;
    this.draw();
  }

  // Sets up the slider. On a chart of cards one taps instead, so there it only serves the keyboard.
  offer({ label, readings, start }, at) {
    const showsCards = readings[0].cards.length > 0;
    Object.assign(this.slider, { max: readings.length - 1, ariaLabel: label });
    this.node.classList.toggle("by-tap", showsCards);
    const place = readings.findIndex((reading) => reading.at === at);
    this.read(place < 0 ? readings.findIndex((reading) => reading.at === start) : place, !showsCards);
  }

  choose(place) {
    this.read(place, true);
    runtime.setParam(this.data.probe.param, String(this.reading.at));
  }

  read(place, selects) {
    this.reading = this.data.probe.readings[place];
    this.slider.value = place;
    this.slider.style.setProperty("--from", `${(100 * place) / Number(this.slider.max)}%`);
    this.slider.setAttribute("aria-valuetext", this.reading.text);
    setText(this.caption, this.reading.text);
    if (!this.still) this.lay(this.reading);
    if (!selects) return;
    this.marked = this.selection = this.reading;
    this.repaint();
  }

  lay({ cards, ringed }) {
    this.cards.hidden = !cards.length;
    this.cards.replaceChildren(...cards.map((card) => cardElement(card)));
    this.cards.querySelector(`[data-card="${ringed}"]`)?.classList.add("ringed");
  }

  play(index) {
    const { film } = this.data;
    const isLast = index === film.length - 1;
    // A screen reader hears the last still only.
    this.dealt.setAttribute("aria-live", isLast ? "polite" : "off");
    this.marked = this.still = film[index];
    setText(this.dealt, this.still.text);
    this.lay(this.still);
    this.repaint();
    // It waits at its first still for Plotly, for the table to finish its deal, and for a class to guess.
    const isSeen = Boolean(this.plotly) && getComputedStyle(this.dealt).visibility === "visible";
    if (this.data.is_new && isSeen && !index) this.node.parentElement?.scrollIntoView({ block: "nearest" });
    if (!isLast) this.timer = setTimeout(() => this.play(index + Number(isSeen)), Math.min(FILM_MS / film.length, LONGEST_STILL_MS));
  }

  // Plotly keeps and changes what it is given, so it gets copies.
  get traces() {
    const traces = structuredClone(this.data.figure.data);
    if (this.still) traces[0].y = this.still.heights;
    const { at, first = at, last = at } = this.marked ?? {};
    for (const trace of traces.filter(({ type }) => type === "bar" && at !== undefined)) {
      const places = trace.orientation === "h" ? trace.y : trace.x;
      trace.selectedpoints = places.flatMap((place, index) => (first <= place && place <= last ? [index] : []));
    }
    return traces;
  }

  // The page's words are there at once, and the picture follows when Plotly has arrived.
  async draw() {
    const width = this.node.clientWidth;
    if (!width || width === this.width) return;
    this.width = width;
    this.node.classList.add("waiting");
    try {
      const plotly = await early.plotly();
      if (!this.plotly) await early.chartsTurn();
      this.plotly = plotly;
      const isNew = !this.plot.on;
      await (isNew ? this.paintAside() : this.repaint());
      if (isNew) this.listen();
    } catch (error) {
      if (this.plotly) throw error;
      setText(this.plot, say("chart.lost"));
      runtime.reloadWhenAnswered();
    } finally {
      this.node.classList.remove("waiting");
    }
  }

  // Inside an element with a `:has()` rule, each text that Plotly measures restyles the whole page.
  // So the first picture is made in the body, which has no such rule.
  paintAside() {
    const standIn = /** @type {Element} */ (this.plot.cloneNode());
    this.plot.replaceWith(standIn);
    document.body.append(this.plot);
    try {
      return this.repaint();
    } finally {
      standIn.replaceWith(this.plot);
    }
  }

  repaint() {
    if (!this.width) return;
    const layout = { ...structuredClone(this.data.figure.layout), width: this.width };
    layout.font.family = getComputedStyle(this.node).fontFamily;
    return this.plotly?.react(this.plot, this.traces, layout, PLOT_CONFIG);
  }

  listen() {
    this.plot.on("plotly_click", ({ points: [{ x, y, data }] }) => {
      const at = data.orientation === "h" ? y : x;
      const place = this.data.probe?.readings.findIndex((reading) => reading.at === at);
      if (place >= 0) this.choose(place);
    });
  }

  close() {
    clearTimeout(this.timer);
    this.resizing.disconnect();
    this.plotly?.purge(this.plot);
  }
};
