// A chart for a class: full screen, hidden until all have guessed, or saved as a picture.
// These tools lie in the fold of an `exhibit`, which is the group that holds the chart and its headline.

import { address } from "../runtime/address.js";
import { BLOCKS, element, saveFile, say, setText } from "../runtime/dom.js";
import { setLabel } from "../runtime/icons.js";
import { runtime } from "../runtime/runtime.js";
import { picture } from "./picture.js";

const HIDE = "hide"; // only Statistics keeps this in its links
const NARROWEST = 560; // an exhibit is enlarged until it has this width left, or fills the height

const isAskedToHide = () => new URLSearchParams(address.query).get(HIDE) === "1";

let isHiding = isAskedToHide(); // holds for every chart in this tab, also those to come
let projected; // the tools of the chart that is on full screen

function setHiding(wanted) {
  isHiding = wanted;
  for (const { tools } of /** @type {NodeListOf<any>} */ (document.querySelectorAll(".projector"))) tools.cover(wanted);
  if (runtime.page !== "statistics") return;
  runtime.setParam(HIDE, wanted ? "1" : "");
  runtime.refresh(); // for the links to the other topics
}

function control(parent, onclick, className = "control") {
  return element("button", className, parent, { onclick });
}

addEventListener("resize", () => projected?.fit());
addEventListener("keydown", ({ key }) => key === "Escape" && projected?.leave(), true);
document.addEventListener("fullscreenchange", () => document.fullscreenElement || projected?.leave());
addEventListener("take5-address", () => requestAnimationFrame(() => projected?.fit()));

BLOCKS.Projector = class {
  node = element("div", "tool-row projector", null, { tools: this });
  opener = control(this.node, () => this.enter());
  hider = control(this.node, () => this.hide());
  saver = control(this.node, () => this.save());
  bar = element("div", "projector-bar");
  barHider = control(this.bar, () => this.hide());
  closer = control(this.bar, () => this.leave());
  curtain = element("div", "curtain");
  question = element("p", "words tone-strong", this.curtain);
  shower = control(this.curtain, () => this.reveal(), "control primary");
  stopper = control(this.curtain, () => this.reveal(true));

  get chart() {
    return [...this.exhibit.blocks.values()].find((block) => block.plot);
  }

  get headline() {
    return this.exhibit.querySelector("h2");
  }

  update(data) {
    this.data = data;
    this.exhibit = /** @type {any} */ (this.node.closest(".stack:has(> .chart)"));
    setLabel(this.opener, say("projector.open"), "expand");
    for (const hider of [this.hider, this.barHider]) setLabel(hider, say("projector.hide"), "hidden");
    setLabel(this.saver, say("projector.save"), "download");
    setLabel(this.closer, say("projector.close"), "close");
    setText(this.question, say("projector.ask"));
    setText(this.shower, say("projector.show"));
    setText(this.stopper, say("projector.stop"));
    const isBack = projected?.data.name === data.name && !projected.node.isConnected;
    if (isBack || projected?.exhibit === this.exhibit) this.project();
    // Another finding asks for another guess. Dealing more hands only carries on.
    const { film, is_new } = this.chart.data;
    const finding = film?.length && !is_new ? "" : this.headline.textContent;
    isHiding ||= isAskedToHide();
    if (finding !== this.finding) this.cover(isHiding);
    this.finding = finding;
  }

  cover(isCovered) {
    this.exhibit.toggleAttribute("data-covered", isCovered);
    if (isCovered) this.chart.node.append(this.curtain);
    else this.curtain.remove();
  }

  hide() {
    setHiding(true);
    this.node.closest("details")?.removeAttribute("open");
    this.shower.focus();
  }

  reveal(forGood = false) {
    if (forGood) setHiding(false);
    this.cover(false);
    this.headline.focus({ preventScroll: true });
  }

  // On full screen, an exhibit may get another chart, or be drawn anew after a progress bar.
  project() {
    if (projected === this) return;
    projected?.bar.remove();
    projected = this;
    this.exhibit.append(this.bar);
    this.exhibit.toggleAttribute("data-projected", true);
  }

  // The styles fill the window, so this also works where a page may not take the screen, as on an iPhone.
  enter() {
    this.project();
    document.documentElement.requestFullscreen?.().catch(() => {});
    this.fit();
    this.closer.focus();
  }

  // Enlarging it whole keeps the letters in proportion, so that the back row can read them.
  fit() {
    if (!this.node.isConnected) return document.querySelector(".meter.waiting") || this.leave();
    const { style } = this.exhibit;
    let zoom = Math.max(innerWidth / NARROWEST, 1);
    style.setProperty("--zoom", zoom);
    while (zoom > 1 && this.exhibit.scrollHeight > this.exhibit.clientHeight) {
      zoom = Math.max(zoom * 0.95, 1);
      style.setProperty("--zoom", zoom);
    }
  }

  leave() {
    projected = undefined;
    this.bar.remove();
    this.exhibit.toggleAttribute("data-projected", false);
    if (document.fullscreenElement) document.exitFullscreen();
    (this.node.closest("details[open]") ? this.opener : this.headline).focus();
  }

  async save() {
    const summary = this.exhibit.querySelector(":scope > .sheet table");
    try {
      saveFile(this.data.name, await picture(this.chart, this.headline.textContent, summary, this.data.source));
    } catch {
      runtime.refuse(say("projector.failed"), this.saver);
    }
  }
};
