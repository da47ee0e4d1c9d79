// The blocks of lines.py.

import { cardElement } from "./cards.js";
import { BLOCKS, element, onTap } from "./dom.js";
import { runtime } from "./runtime.js";

// The spaces keep the parts apart for a screen reader.
function fill(node, { label, note = "", aside = "", sign = "", card = 0 }) {
  node.replaceChildren();
  if (sign) element("span", "sign", node, sign).ariaHidden = "true";
  if (card) node.appendChild(cardElement(card)).ariaHidden = "true";
  element("b", "", node, `${label} `);
  if (aside) element("span", "result", node, `${aside} `);
  if (note) element("span", "about", node, note);
}

BLOCKS.Line = class {
  node = element("div", "list-line");

  update(data) {
    fill(this.node, data);
  }
};

BLOCKS.LineButton = class {
  node = element("button", "list-line");

  update(data) {
    fill(this.node, data);
    onTap(this.node, () => runtime.act(data.action, this.node));
  }
};
