// The blocks of classroom/blocks.py.

import { leadTo } from "./blocks.js";
import { BLOCKS, element, setText, today } from "./dom.js";
import { setLabel } from "./icons.js";
import { saveBackup } from "./memory.js";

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
