// The plain blocks of blocks.py. Python leaves out fields that have their default.

import { BLOCKS, Dropdown, element, isSame, onTap, patch, saveFile, setEnabled, setText } from "../runtime/dom.js";
import { nameByIcon, setLabel } from "../runtime/icons.js";
import { runtime } from "../runtime/runtime.js";
import { cardElement } from "../table/cards.js";

const POLL_MS = 300;

BLOCKS.Heading = class {
  node = element("header", "heading");
  aside = element("span", "aside");
  bar = element("div", "progress");

  update({ text, level = 1, aside = "", done = 0, steps = 0, spoken }) {
    if (this.title?.localName !== `h${level}`) {
      this.title = Object.assign(document.createElement(`h${level}`), { tabIndex: -1 });
      this.node.replaceChildren(this.title, this.aside, this.bar);
    }
    this.node.classList.toggle("spoken", Boolean(spoken));
    setText(this.title, text);
    setText(this.aside, aside);
    this.bar.hidden = !steps;
    const marks = Array.from({ length: steps }, (_, step) => element("i", step < done ? "done" : ""));
    this.bar.replaceChildren(...marks);
  }
};

BLOCKS.Text = class {
  node = element("p");

  update({ text, tone = "plain", lead }) {
    this.node.className = `words tone-${tone}`;
    this.node.role = tone === "error" ? "alert" : null;
    this.node.replaceChildren(...(lead ? [element("b", "", null, lead), " "] : []), text);
  }
};

BLOCKS.Listing = class {
  constructor({ numbered }) {
    this.node = element(numbered ? "ol" : "ul", "listing");
  }

  update({ items }) {
    this.node.replaceChildren();
    for (const item of items) patch(element("li", "", this.node), [item]);
  }
};

BLOCKS.Group = class {
  node = element("div");

  update({ blocks, layout = "stack" }) {
    this.node.className = `stack as-${layout}`;
    patch(this.node, blocks);
  }
};

BLOCKS.Fold = class {
  node = element("details", "fold");
  label = element("summary", "", this.node);
  inside = element("div", "stack", this.node);

  constructor() {
    this.node.addEventListener("take5-reveal", () => (this.node.open = true));
  }

  update({ label, icon, blocks, open = false }) {
    if (open !== this.open) this.node.open = this.open = open;
    setLabel(this.label, label, icon);
    patch(this.inside, blocks);
  }
};

BLOCKS.Button = class {
  node = element("button", "control");

  update({ label, icon, action, primary = false, enabled = true, pressed, stays_right }) {
    setLabel(this.node, label, icon);
    setEnabled(this.node, enabled);
    this.node.classList.toggle("primary", primary);
    this.node.ariaPressed = pressed ?? null;
    onTap(this.node, () => runtime.act(action, this.node, stays_right ? "change" : "tap"));
  }
};

// A real link, so that it can be opened in a new tab. A plain click stays in this one.
export function leadTo(link, to, arrival = "link") {
  link.href = runtime.href(to);
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    runtime.go(to, arrival);
  };
}

BLOCKS.Link = class {
  node = element("a", "control");

  update({ label, icon, to, primary = false, current = false }) {
    setLabel(this.node, label, icon);
    this.node.classList.toggle("primary", primary);
    this.node.setAttribute("aria-current", current);
    leadTo(this.node, to);
  }
};

BLOCKS.Menu = class extends Dropdown {
  constructor() {
    super(null, "control");
  }

  update({ label, icon, items }) {
    setLabel(this.opener, label, icon);
    patch(this.list, items);
  }
};

BLOCKS.Download = class {
  node = element("button", "control");

  update({ label, name, mime, text }) {
    setLabel(this.node, label, "download");
    this.node.onclick = () => saveFile(name, new Blob([text], { type: mime }));
  }
};

BLOCKS.Print = class {
  node = element("button", "control");

  update({ label }) {
    setLabel(this.node, label, "print");
    this.node.onclick = () => print();
  }
};

BLOCKS.Sheet = class {
  node = element("div", "sheet", null, { role: "group", tabIndex: 0 }); // it may scroll

  update({ label, columns, lines }) {
    const table = element("table");
    const head = table.createTHead().insertRow();
    const body = table.createTBody();
    for (const column of columns) element("th", "", head, column).scope = "col";
    for (const [name, ...cells] of lines) {
      const line = body.insertRow();
      element("th", "", line, name).scope = "row";
      for (const cell of cells) element("td", "", line, cell);
    }
    this.node.ariaLabel = label;
    this.node.replaceChildren(table);
  }
};

BLOCKS.Bars = class {
  node = element("div", "bars");

  update({ label, bars }) {
    this.node.replaceChildren();
    Object.assign(this.node, { role: "list", ariaLabel: label });
    for (const { name, figure, share, accent } of bars) {
      const line = element("div", accent ? "accent" : "", this.node, { role: "listitem" });
      element("span", "", line, name);
      element("i", "", line).style.setProperty("--share", share);
      element("b", "", line, figure);
    }
  }
};

BLOCKS.Meter = class {
  node = element("label", "meter");
  label = element("span", "", this.node);
  bar = element("progress", "", this.node);

  update({ label, share }) {
    setText(this.label, label);
    this.bar.value = share;
  }
};

BLOCKS.Waiting = class extends BLOCKS.Meter {
  update(data) {
    super.update(data);
    this.node.classList.add("waiting");
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.node.isConnected && runtime.refresh(), POLL_MS);
  }
};

// A row of tools. A Fold in it is a button in the row, and a panel beneath the row.
BLOCKS.Tools = class {
  node = element("div", "tools");
  row = element("div", "tool-row", this.node);

  update({ items }) {
    const before = [...(this.row.blocks?.values() ?? [])];
    patch(this.row, items.map((item) => (item?.type === "Fold" ? { ...item, type: "ToolFold" } : item)));
    for (const tool of before) if (!this.row.contains(tool.node)) tool.panel?.remove();
  }
};

BLOCKS.ToolFold = class {
  node = element("button", "control");
  panel = element("div", "stack tool-panel", null, { role: "group" });

  constructor() {
    this.panel.addEventListener("take5-reveal", () => this.toggle(true));
    this.node.onclick = () => {
      this.toggle(this.panel.hidden);
      if (!this.panel.hidden) this.node.closest(".tools")?.scrollIntoView({ block: "nearest" });
    };
  }

  toggle(open) {
    for (const other of (open && this.node.parentElement?.blocks.values()) || []) {
      if (other.panel && other !== this) other.toggle(false);
    }
    this.panel.hidden = !open;
    this.node.setAttribute("aria-expanded", String(open));
  }

  update({ label, icon, blocks, open = false }) {
    if (!this.panel.parentNode) this.node.closest(".tools")?.append(this.panel);
    if (open !== this.open) this.toggle((this.open = open));
    setLabel(this.node, label, icon);
    this.panel.ariaLabel = label;
    patch(this.panel, blocks);
  }
};

BLOCKS.Line = class {
  constructor({ action }) {
    this.node = action ? element("button", "list-line") : element("div", "list-entry");
  }

  // The trailing spaces keep the parts apart for a screen reader.
  update(data) {
    if (isSame(data, this.data)) return; // or the focus would be lost
    const { label, note, aside, sign, card, action, to, remove } = (this.data = data);
    this.node.replaceChildren();
    const node = action ? this.node : element(to ? "a" : "div", "list-line", this.node);
    if (sign) element("span", "sign", node, sign).ariaHidden = "true";
    if (card) node.appendChild(cardElement(card)).ariaHidden = "true";
    element("b", "", node, `${label} `);
    if (aside) element("span", "result", node, `${aside} `);
    if (note) element("span", "about", node, note);
    if (action) node.onclick = () => runtime.act(action, node);
    if (to) leadTo(node, to);
    if (!remove) return;
    const button = element("button", "control close", this.node);
    nameByIcon(button, remove.label, "clear");
    button.onclick = () => runtime.act(remove.action, button, "change");
  }
};
BLOCKS.LineButton = BLOCKS.Line;
