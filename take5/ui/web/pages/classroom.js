// The blocks that only /teach has.

import { BLOCKS, element, say, setText } from "../runtime/dom.js";
import { setLabel } from "../runtime/icons.js";
import { saveBackup, unfiledResults } from "../runtime/memory.js";
import { storage } from "../runtime/storage.js";
import { cardElement } from "../table/cards.js";

// A browser may clear its storage, so collecting results ends with saving them in a file.
BLOCKS.SaveResults = class {
  node = element("div", "save-results");
  text = element("p", "words", this.node);
  save = element("button", "control fitted", this.node);

  constructor() {
    this.text.setAttribute("role", "status");
    this.save.onclick = saveBackup;
    addEventListener("take5-stored", () => this.node.isConnected && this.update());
  }

  update() {
    const count = unfiledResults().length;
    if (count) storage.askToPersist(); // this tab may have written nothing itself
    const isUrgent = count > 0 && !storage.isPersistent;
    const state = say(count ? "keeping.unfiled" : "keeping.filed", { count });
    setText(this.text, `${state} ${say(isUrgent ? "keeping.risk" : "keeping.how", { place: say("app.memory") })}`);
    setLabel(this.save, say("app.save_backup"), "download");
    this.node.classList.toggle("urgent", isUrgent);
    this.save.classList.toggle("primary", isUrgent);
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
