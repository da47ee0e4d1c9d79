// A row of tools. A Fold in it is a button in the row, and a panel beneath the row.

import { BLOCKS, element, patch } from "./dom.js";
import { setLabel } from "./icons.js";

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
  panel = element("div", "stack tool-panel");

  constructor() {
    this.panel.setAttribute("role", "group");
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
