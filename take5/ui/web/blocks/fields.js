// Forms and their fields. What is typed but not sent is kept as a draft.

import { BLOCKS, element, patch, say, setText } from "../runtime/dom.js";
import { setLabel } from "../runtime/icons.js";
import { runtime } from "../runtime/runtime.js";
import { storage } from "../runtime/storage.js";

class Field {
  label;
  input;

  constructor(tag, className) {
    this.node = element(tag, className);
  }

  get value() { return this.input.value; }
  set value(value) { this.input.value = value; }

  draw({ name, label }) {
    setText(this.label, label);
    this.input.name = name;
  }

  update(data) {
    const form = this.node.closest("form");
    this.node.field = this;
    const draftName = form && !data.action ? `${form.dataset.name}.${data.name}` : "";
    const isNew = storage.restoredDrafts.delete(draftName) || draftName !== this.draftName;
    if (isNew) this.draft = draftName ? storage.draft(draftName) : undefined;
    // A draft is [typed text, the server's value at that time], and lapses when that value changes.
    // If an action elsewhere on the page changed it, the typed text is kept all the same.
    const given = data.value ?? "";
    const outlives = !isNew && runtime.answered?.action && this.isEdited;
    this.draftName = draftName;
    this.data = data;
    this.draw(data);
    if (outlives) this.keepDraft(this.draft?.[0]);
    const [typed, over] = this.draft ?? [];
    const value = over === given ? typed : given;
    if (this.value !== value) this.value = value;
    // In a shut fold, the text would look lost.
    if (isNew && value !== given) this.node.dispatchEvent(new Event("take5-reveal", { bubbles: true }));
  }

  get isEdited() {
    const [typed, over] = this.draft ?? [];
    return over === (this.data.value ?? "") && typed !== over;
  }

  changed() {
    const { action, name } = this.data;
    if (action) runtime.act({ ...action, [name]: this.value }, this.node, "setting");
    else this.keepDraft(this.value);
  }

  keepDraft(typed) {
    this.draft = [typed, this.data.value ?? ""];
    if (this.draftName) storage.setDraft(this.draftName, this.draft);
  }
}

BLOCKS.Form = class {
  node = element("form", "stack");

  update({ key = "", blocks }) {
    this.node.dataset.name = `${runtime.page}.${key}`;
    this.node.onsubmit = (event) => event.preventDefault();
    this.node.onkeydown = (event) => {
      if (event.key !== "Enter" || event.repeat || !event.target.matches("input:not([type])")) return;
      event.preventDefault();
      const buttons = this.node.querySelectorAll("button");
      (buttons.length === 1 ? buttons[0] : this.node.querySelector("button.primary"))?.click();
    };
    patch(this.node, blocks);
  }
};

BLOCKS.Entry = class extends Field {
  constructor({ lines = 1 }) {
    super("label", "field");
    this.label = element("span", "label", this.node);
    this.input = element(lines > 1 ? "textarea" : "input", "", this.node, { rows: lines, spellcheck: false, autocomplete: "off" });
    this.input.oninput = () => this.changed();
  }

  draw({ name, label, example = "", numeric }) {
    super.draw({ name, label });
    Object.assign(this.input, { placeholder: example, inputMode: numeric ? "numeric" : "text" });
  }
};

BLOCKS.Toggle = class extends Field {
  constructor() {
    super("label", "field toggle");
    this.input = element("input", "", this.node, { type: "checkbox" });
    this.label = element("span", "", this.node);
    this.input.onchange = () => this.changed();
  }

  get value() { return this.input.checked; }
  set value(on) { this.input.checked = on; }
};

// JSON objects put keys that look like numbers first, in rising order, and keep the others' order.
BLOCKS.Choice = class extends Field {
  constructor({ style = "list" }) {
    super(style === "list" ? "label" : "fieldset", "field choice");
    this.isPills = style !== "list";
    this.label = element(this.isPills ? "legend" : "span", "label", this.node);
    /** @type {any} */
    this.input = element(this.isPills ? "div" : "select", this.isPills ? `pills in-${style}` : "", this.node);
    this.input.onchange = () => this.changed();
  }

  get value() {
    return this.isPills ? this.input.querySelector(":checked")?.value : this.input.value;
  }

  set value(value) {
    if (!this.isPills) this.input.value = value;
    else for (const radio of this.input.querySelectorAll("input")) radio.checked = radio.value === value;
  }

  draw({ name, label, options }) {
    super.draw({ name, label });
    const shown = JSON.stringify(options);
    if (shown === this.shown) return;
    this.shown = shown;
    this.input.replaceChildren();
    for (const [value, text] of Object.entries(options)) {
      if (!this.isPills) {
        this.input.add(new Option(text, value));
        continue;
      }
      const pill = element("label", "control", this.input);
      element("input", "", pill, { type: "radio", name, value });
      pill.append(text);
    }
  }
};

export class Upload {
  node = element("div", "upload");
  button = element("button", "control", this.node);
  input = element("input", "", this.node, { type: "file", hidden: true });

  update({ label, action, most_bytes, too_large }) {
    setLabel(this.button, label, "upload");
    this.button.onclick = () => this.input.click();
    this.input.onchange = () => {
      const file = this.input.files?.[0];
      this.input.value = ""; // so that the same file can be picked again
      if (!file) return;
      if (file.size > most_bytes) return runtime.refuse(too_large, this.node);
      const reader = new FileReader();
      reader.onload = () => runtime.act({ ...action, content: String(reader.result).split(",")[1] ?? "" }, this.node);
      reader.onerror = () => runtime.refuse(say("app.unreadable"), this.node);
      reader.readAsDataURL(file);
    };
  }
}
BLOCKS.Upload = Upload;
