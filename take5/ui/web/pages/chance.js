// The deck with some cards marked, and sampled turns that settle on an exact chance.

import { avoidsMotion, BLOCKS, element, isSame, setText } from "../runtime/dom.js";

const TRIAL_MS = 70;

BLOCKS.MarkedDeck = class {
  node = element("div", "marked-deck");

  update({ label, parts }) {
    this.node.replaceChildren();
    const grid = element("div", "numbers", this.node, { role: "img", ariaLabel: label });
    const legend = element("ul", "marks", this.node);
    const cells = parts.flatMap(({ mark, cards }) => cards.map((card) => [card, mark]));
    for (const [card, mark] of cells.sort(([one], [other]) => one - other)) {
      element("span", `mark-${mark}`, grid, card);
    }
    for (const { mark, label, cards } of parts) {
      const item = element("li", "", legend);
      element("span", `mark-${mark}`, item, cards[0]).setAttribute("aria-hidden", "true");
      item.append(label);
    }
  }
};

BLOCKS.Samples = class {
  node = element("div", "samples");
  // A screen reader hears the conclusion once, and not a hundred captions.
  picture = element("div", "picture", this.node, { ariaHidden: "true" });
  conclusion = element("p", "words", this.node, { role: "status" });

  update({ experiment, ticks }) {
    if (isSame(experiment, this.experiment)) return;
    this.experiment = experiment;
    clearTimeout(this.timer);
    this.picture.replaceChildren();
    setText(this.conclusion);
    this.drawEmpty(ticks);
    this.show(avoidsMotion() ? experiment.trials.length : 1);
    this.node.scrollIntoView({ block: "nearest" });
  }

  drawEmpty(ticks) {
    const { trials, exact, exact_label } = this.experiment;
    element("p", "exact-label", this.picture, exact_label);
    const plot = element("div", "plot", this.picture);
    const axis = element("div", "ticks", plot);
    for (const tick of ticks) element("span", "", axis, tick);
    const level = 1 - Number(exact);
    plot.insertAdjacentHTML(
      "beforeend",
      `<svg viewBox="0 0 1 1" preserveAspectRatio="none">
        <line x1="0" x2="1" y1="${level}" y2="${level}"/><polyline/>
      </svg>`,
    );
    this.curve = plot.querySelector("polyline");
    const strip = element("div", "trials", this.picture);
    this.dots = trials.map(() => element("i", "", strip));
    this.caption = element("p", "trial-caption", this.picture);
  }

  show(count) {
    const { trials, conclusion } = this.experiment;
    const done = trials.slice(0, count);
    const points = done.map(({ share }, place) => `${(place + 1) / trials.length},${1 - share}`);
    this.curve?.setAttribute("points", points.join(" "));
    done.forEach(({ hit }, place) => (this.dots[place].className = hit ? "hit" : "miss"));
    setText(this.caption, done.at(-1).caption);
    // The conclusion waits a step too: a status that appears with its text is not read out.
    const next = () =>
      count < trials.length ? this.show(count + 1) : setText(this.conclusion, conclusion);
    this.timer = setTimeout(() => this.node.isConnected && next(), TRIAL_MS);
  }
};
