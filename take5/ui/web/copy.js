// Putting text on the clipboard.

import { BLOCKS, element, say, setText } from "./dom.js";
import { setLabel } from "./icons.js";
import { runtime } from "./runtime.js";

// Gives whether it worked. If not, the field's text is left selected for the browser's own menu.
export async function copyFrom(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Pages on plain HTTP, as on a school's own network, have only the older command.
    return document.execCommand("copy");
  }
}

BLOCKS.CopyText = class {
  node = element("div", "stack copy-text");
  button = element("button", "control", this.node);
  status = element("p", "words tone-small", this.node);
  field = Object.assign(element("textarea", "", element("div", "field", this.node)), { readOnly: true, rows: 4, hidden: true });

  constructor() {
    this.status.setAttribute("role", "status");
    this.button.onclick = async () => {
      this.field.hidden = false; // only what is shown can be selected
      const isCopied = await copyFrom(this.field);
      setText(this.status, say(isCopied ? "share.text_copied" : "share.copy_text_yourself"));
      if (isCopied) this.button.focus();
    };
  }

  update({ label, text, to, primary = false }) {
    setLabel(this.button, label, "send");
    this.button.classList.toggle("primary", primary);
    this.field.ariaLabel = label;
    const message = `${text}\n${runtime.publicLink(to)}`;
    if (message === this.field.value) return;
    Object.assign(this.field, { value: message, hidden: true });
    setText(this.status, "");
  }
};
