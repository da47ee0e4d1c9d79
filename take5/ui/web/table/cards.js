// Drawing cards and bull heads, and naming them for a screen reader.

import { ART, BLOCKS, element, say } from "../runtime/dom.js";

export const SLOTS = 6; // a row's five places, and one for the card that takes it

export function headsInWords(count) {
  return say("unit.heads", { count });
}

export function cardInWords(card, heads) {
  return say("table.card", { card, heads: headsInWords(heads) });
}

// `heads` is for house rules. It is a named option, so `cards.map(cardElement)` cannot pass an index as heads.
export function cardElement(card, { heads = ART.heads[card] } = {}) {
  const node = element("span", "card", null, { role: "img", ariaLabel: cardInWords(card, heads) });
  node.dataset.card = card;
  node.innerHTML = ART.faces[heads].replace("{number}", String(Number(card)));
  return node;
}

export function showHeads(node, count) {
  node.innerHTML = ART.icon;
  node.append(String(count));
}

BLOCKS.CardRow = class {
  node = element("div", "card-row");

  update({ cards, notes = {} }) {
    this.node.replaceChildren();
    this.node.classList.toggle("many", cards.length > 10);
    for (const card of cards) {
      const holder = element("span", "", this.node);
      holder.append(cardElement(card), notes[card] ?? "");
    }
  }
};
