// The blocks of classroom/blocks.py.

import { leadTo } from "../blocks/blocks.js";
import { BLOCKS, element, setText, today } from "../runtime/dom.js";
import { setLabel } from "../runtime/icons.js";
import { saveBackup } from "../runtime/memory.js";
import { cardElement } from "../table/cards.js";

BLOCKS.Today = class {
  node = Object.assign(element("span", "field"), { hidden: true, field: this });

  get value() { return today(); }

  update({ name = "today" }) {
    this.data = { name };
  }
};

BLOCKS.SaveBackup = class {
  node = Object.assign(element("button", "control fitted"), { onclick: saveBackup });

  update({ label }) {
    setLabel(this.node, label, "download");
  }
};

BLOCKS.SetLink = class {
  node = element("a", "set-link");
  label = element("b", "", this.node);
  tally = element("span", "tally", this.node);
  about = element("span", "about", this.node);

  update({ label, to, about, tally }) {
    setText(this.label, label);
    setText(this.tally, tally);
    setText(this.about, about);
    leadTo(this.node, to);
  }
};

// One question of a worksheet or its key, drawn to be clear in black and white.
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
