// Pictures on felt, other than the rows.

import { leadTo } from "../blocks/blocks.js";
import { ART, BLOCKS, element, isSame } from "../runtime/dom.js";
import { iconElement, ICONS } from "../runtime/icons.js";
import { cardElement, showHeads, SLOTS } from "./cards.js";

// `--place` counts from the middle of the fan.
function spread(fan) {
  [...fan.children].forEach((card, place) => card.style.setProperty("--place", place - (fan.children.length - 1) / 2));
}

// Groups of heads that add up to the last one, such as 2 + 5 = 7.
export function drawAddition(node, terms) {
  node.replaceChildren();
  terms.forEach(([heads, label], index) => {
    if (index) element("b", "", node, index < terms.length - 1 ? "+" : "=");
    const term = element("span", "term", node);
    element("b", "", term, heads);
    element("span", "herd", term).innerHTML = ART.icon.repeat(heads);
    term.append(label);
  });
}

function throwConfetti(parent) {
  for (let piece = 0; piece < 24; piece++) element("i", "confetti", parent).style.setProperty("--n", piece);
}

// A cup, and what was learnt.
export function drawRecap(node, lines) {
  if (isSame(lines, node.lines)) return; // or the confetti would fall again
  node.lines = lines;
  node.replaceChildren();
  if (!lines.length) return;
  throwConfetti(node);
  node.append(iconElement("scores"));
  for (const line of lines) element("div", "learnt", node).append(iconElement("check"), line);
}

BLOCKS.Banner = class {
  node = element("div", "on-felt banner");

  update({ cards, seats = 0, marks = {}, caption = "" }) {
    this.node.replaceChildren();
    const others = element("div", "others", this.node);
    for (let seat = 0; seat < seats; seat++) {
      const held = element("span", "fan", others);
      for (let card = 0; card < 3; card++) element("span", "card-back", held).innerHTML = ART.icon;
      spread(held);
    }
    const fan = element("div", "fan own", this.node);
    for (const card of cards) {
      const holder = element("span", "", fan);
      holder.append(cardElement(card));
      if (marks[card]) element("b", "mark", holder, marks[card]);
    }
    spread(fan);
    others.ariaHidden = fan.ariaHidden = "true";
    element("p", "words", this.node, caption);
  }
};

BLOCKS.Diagram = class {
  node = element("div", "on-felt diagram", null, { ariaHidden: "true" });

  update({ rows, card, taken = [] }) {
    this.node.replaceChildren();
    for (const cards of rows) {
      const row = element("div", "", this.node);
      for (const shown of cards) {
        const node = row.appendChild(cardElement(shown));
        node.classList.toggle("landed", shown === card);
        node.classList.toggle("taken", taken.includes(shown));
      }
      while (row.children.length < SLOTS) element("i", "", row);
    }
  }
};

BLOCKS.Podium = class {
  node = element("div", "on-felt podium", null, { ariaHidden: "true" });

  update(data) {
    if (isSame(data, this.data)) return; // or the steps would rise again
    const { places, with_heads, celebrates } = (this.data = data);
    this.node.replaceChildren();
    if (celebrates) throwConfetti(this.node);
    for (const { rank, name, score } of places) {
      const place = element("div", rank === 1 ? "place winner" : "place", this.node);
      place.style.setProperty("--rank", rank);
      if (rank === 1) place.append(iconElement("scores"));
      element("span", "who", place, name);
      const points = element("b", "", place, score);
      if (with_heads) showHeads(points, score);
      element("span", "step", place, rank);
    }
  }
};

// A stop on the course's path, drawn as a card, or as a medal once it is done.
BLOCKS.Stop = class {
  node = element("a", "stop");

  update({ label, to, sign, done = false, current = false, note = "" }) {
    const face = element("span", "face", null, { ariaHidden: "true" });
    const words = element("span", "", null, label);
    face.append(done || sign in ICONS ? iconElement(done ? "check" : sign) : sign);
    if (note) element("small", done ? "spoken" : "", words, ` ${note}`);
    this.node.replaceChildren(face, words);
    this.node.classList.toggle("done", done);
    this.node.setAttribute("aria-current", current && "step");
    leadTo(this.node, to);
  }
};
