// The table of the score pad: a line for each player, with a cell for each deal and the total.

import { headsInWords } from "./cards.js";
import { element, say, setText } from "./dom.js";

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function dealTitle({ titles = [] }, deal) {
  return titles[deal] ?? say("pad.deal", { deal: deal + 1 });
}

export function cellTitle(data, deal, seat) {
  return say("pad.cell", { name: data.names[seat], deal: dealTitle(data, deal) });
}

export class PadGrid {
  node = element("div", "pad-grid");
  table = element("table", "", this.node);
  lines = [];
  headers = [];

  constructor(onPick) {
    this.onPick = onPick;
  }

  button(deal, seat) {
    return this.lines[seat]?.cells[deal]?.querySelector("button");
  }

  build({ names, fixed = [] }, deals) {
    this.table.replaceChildren();
    const head = this.table.createTHead().insertRow();
    this.headers = Array.from({ length: deals + 2 }, () => Object.assign(element("th", "", head), { scope: "col" }));
    const body = this.table.createTBody();
    this.lines = names.map((_, seat) => {
      const line = body.insertRow();
      const who = Object.assign(element("th", "", line), { scope: "row" });
      const cells = Array.from({ length: deals }, (_, deal) => {
        const cell = element("td", fixed.includes(deal) ? "fixed" : "", line);
        if (fixed.includes(deal)) return cell;
        const button = element("button", "", cell);
        button.onclick = (event) => this.onPick(deal, seat, event);
        button.onkeydown = (event) => this.onKey(event, deal, seat);
        return cell;
      });
      return { line, name: element("span", "name", who), bar: element("span", "to-target", who), cells, total: element("td", "", line) };
    });
    this.makeTabStop(this.button(deals - 1, 0) ?? this.button(0, 0));
  }

  // The table is one tab stop, and arrows move inside it.
  makeTabStop(stop) {
    for (const button of this.table.querySelectorAll("button")) button.tabIndex = button === stop ? 0 : -1;
  }

  focus(deal, seat) {
    const button = this.button(deal, seat);
    if (!button) return;
    this.makeTabStop(button);
    button.focus();
  }

  onKey(event, deal, seat) {
    const step = STEPS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    this.focus(deal + step[0], seat + step[1]);
  }

  draw(data, deals, chosen) {
    const { names, target, titles = [], left = [], doubted = [] } = data;
    const shape = `${names.length} ${deals.length}`;
    if (shape !== this.shape) this.build(data, deals.length);
    this.table.ariaLabel = say("pad.sheet");
    const columns = [titles.length ? say("pad.player") : say("pad.deals"), ...deals.map((_, deal) => titles[deal] ?? String(deal + 1)), say("pad.total")];
    columns.forEach((text, column) => setText(this.headers[column], text));
    this.lines.forEach(({ line, name, bar, cells, total }, seat) => {
      const sum = deals.reduce((heads, deal) => heads + (deal[seat] ?? 0), 0);
      const hasLeft = left.includes(seat);
      setText(name, hasLeft ? say("pad.left", { name: names[seat] }) : names[seat]);
      setText(total, String(sum));
      bar.style.setProperty("--share", Math.min(sum / target, 1));
      line.className = hasLeft ? "left" : sum >= target ? "at-target" : "";
      cells.forEach((cell, deal) => {
        const [heads, button] = [deals[deal][seat], cell.querySelector("button")];
        setText(button ?? cell, String(heads ?? (hasLeft ? "–" : "")));
        cell.classList.toggle("doubted", doubted.includes(deal));
        button?.setAttribute("aria-label", `${cellTitle(data, deal, seat)}: ${heads === null ? say("pad.empty") : headsInWords(heads)}`);
        button?.setAttribute("aria-current", chosen?.deal === deal && chosen.seat === seat);
      });
    });
    if (shape !== this.shape) this.node.scrollLeft = this.node.scrollWidth;
    this.shape = shape;
  }
}
