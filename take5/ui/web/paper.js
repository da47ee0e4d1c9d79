// One question of a worksheet or its key, drawn to be clear in black and white.

import { cardElement } from "./cards.js";
import { BLOCKS, element } from "./dom.js";

const ROW_PLACES = 5;

BLOCKS.Exercise = class {
  node = element("section", "exercise");

  update({ question, given, rows, cards, captions, choices, solution, reason, blanks }) {
    const { node } = this;
    node.replaceChildren();
    element("h2", "", node, question);
    if (given) element("p", "", node, given);
    const picture = element("div", "picture", node);
    const table = element("div", "", picture);
    rows.forEach((row, index) => {
      const line = element("div", "line", table);
      element("b", "", line, index + 1);
      for (let place = 0; place < ROW_PLACES; place++) {
        const slot = element("span", row[place] ? "" : "free", line);
        if (row[place]) slot.append(cardElement(row[place]));
      }
    });
    const loose = element("div", "loose", picture);
    cards.forEach((card, seat) => element("span", "", loose).append(cardElement(card), captions[seat] ?? ""));
    const list = element("div", "choices", node);
    for (const choice of choices) element("span", "", list, choice);
    if (solution) element("p", "", node).append(element("b", "", null, solution), ` ${reason}`);
    for (const blank of blanks) element("p", "blank", node, blank);
  }
};
