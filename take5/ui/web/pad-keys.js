// The keys for one entry of the score pad: a card for each number of heads, and a field to type in.

import { headsInWords, showHeads } from "./cards.js";
import { element, say, setText } from "./dom.js";
import { nameByIcon } from "./icons.js";
import { ART } from "./site.js";
import { readHeads, withoutLastTerm, withTerm } from "./tally.js";

export class PadKeys {
  node = Object.assign(element("div", "pad-keys"), { hidden: true, tabIndex: -1 });
  top = element("div", "whose", this.node);
  title = element("b", "", this.top);
  sum = element("output", "", this.top);
  close = element("button", "control close", this.top);
  cards = element("div", "adders counts-every-tap", this.node);
  how = element("p", "how", this.node);
  problem = element("p", "words tone-error", this.node);
  line = element("div", "typing", this.node);
  erase = element("button", "control counts-every-tap", this.line);
  input = element("input", "", this.line);
  next = element("button", "control primary", this.line);
  mostHeads = 0;

  constructor({ onChange, onNext, onClose }) {
    this.onChange = onChange;
    this.node.setAttribute("role", "group");
    this.problem.setAttribute("role", "alert");
    Object.assign(this.input, { inputMode: "numeric", autocomplete: "off", placeholder: "0", maxLength: 200 });
    this.adders = [...new Set(Object.values(ART.heads))].sort().map((heads) => {
      const key = element("button", "", this.cards);
      key.innerHTML = ART.faces[heads].replace("{number}", `+${heads}`);
      key.onclick = () => this.change(withTerm(this.input.value, heads));
      return { key, heads };
    });
    this.erase.onclick = () => this.change(withoutLastTerm(this.input.value));
    this.input.oninput = () => this.change(this.input.value);
    this.next.onclick = () => this.check() && onNext();
    this.close.onclick = onClose;
    this.node.onkeydown = (event) => {
      if (event.key === "Escape") onClose();
      if (event.key !== "Enter" || event.target !== this.input) return;
      event.preventDefault(); // or it would also press the button that gets the focus
      if (!event.repeat) this.next.click();
    };
  }

  get isReadable() {
    return (readHeads(this.input.value) ?? 0) <= this.mostHeads;
  }

  // Null while the field has no number.
  get heads() {
    return this.isReadable ? readHeads(this.input.value) : null;
  }

  // Says so if the field cannot be read.
  check() {
    setText(this.problem, this.isReadable ? "" : say("pad.unreadable", { text: this.input.value.slice(0, 30), most: this.mostHeads }));
    return this.isReadable;
  }

  change(text) {
    if (this.input.value !== text) Object.assign(this.input, { value: text }).scrollLeft = this.input.scrollWidth;
    setText(this.problem, "");
    this.onChange();
  }

  // A finger gets no cursor in the field, since the phone's own keyboard would cover the keys.
  start(heads, wantsToType) {
    this.node.hidden = false;
    this.input.value = heads ?? "";
    setText(this.problem, "");
    if (wantsToType || document.activeElement === this.input) {
      this.input.focus({ preventScroll: true });
      this.input.select();
    } else if (!this.node.contains(document.activeElement)) this.node.focus({ preventScroll: true });
  }

  draw(title, isLast) {
    setText(this.title, title);
    setText(this.how, say("pad.how"));
    this.node.ariaLabel = title;
    this.input.ariaLabel = say("pad.field", { title });
    showHeads(this.sum, this.isReadable ? (this.heads ?? 0) : "?");
    this.sum.prepend(element("span", "spoken", null, `${title}: `));
    for (const { key, heads } of this.adders) key.ariaLabel = say("pad.add", { heads: headsInWords(heads) });
    nameByIcon(this.close, say("share.close"), "close");
    nameByIcon(this.erase, say("pad.erase"), "erase");
    setText(this.next, say(isLast ? "pad.done" : "pad.next"));
  }
}
