// What this device remembers: the footer that saves, loads and forgets it, and the warning when
// the browser does not keep it.

import { leadTo } from "../blocks/blocks.js";
import { Upload } from "../blocks/fields.js";
import { BLOCKS, element, saveFile, say, setText, SITE, today } from "./dom.js";
import { nameByIcon, setLabel } from "./icons.js";
import { runtime } from "./runtime.js";
import { storage } from "./storage.js";

// The file that backup.py reads. It is made here, so that it needs no connection.
export function saveBackup() {
  const { undo, filed, voice, ...record } = { version: SITE.storedVersion, ...storage.read() };
  const text = JSON.stringify({ format: SITE.backup.format, version: SITE.backup.version, record });
  saveFile(`take5-backup-${today()}.json`, new Blob([text], { type: "application/json" }));
  storage.write({ filed: collectedResults() });
}

// Each by the end of its token, which is a checksum. classroom/record.py names the cells.
function collectedResults() {
  const cells = Object.values(storage.entries("sets")).flatMap((query) => [...new URLSearchParams(query).keys()]);
  return cells.filter((name) => name.startsWith("result.")).map((name) => name.slice(-8));
}

export function unfiledResults() {
  const { filed } = storage.read();
  return collectedResults().filter((result) => !(Array.isArray(filed) && filed.includes(result)));
}

BLOCKS.Footer = class {
  node = element("footer", "footer");
  credit = element("p", "words", this.node);
  memory = element("details", "memory", this.node);
  label = element("summary", "", this.memory);
  inside = element("div", "inside", this.memory);
  about = element("p", "words", this.inside);
  warning = element("p", "words outcome", this.inside);
  tools = element("div", "buttons", this.inside);
  save = element("button", "control", this.tools);
  load = new Upload();
  forget = element("button", "control forget");
  outcome = element("p", "words outcome", this.inside);
  places = element("div", "buttons", this.inside);
  question = element("div", "question", this.inside);
  sure = element("p", "words outcome", this.question);
  answers = element("div", "buttons", this.question);
  cancel = element("button", "control primary", this.answers);
  confirm = element("button", "control", this.answers);

  constructor() {
    this.tools.append(this.load.node, this.forget);
    this.outcome.setAttribute("role", "status");
    this.sure.id = "take5-forget-question";
    this.cancel.setAttribute("aria-describedby", this.sure.id);
    this.question.hidden = true;
    this.load.node.explain = (text) => this.tell({ text }, true);
    this.save.onclick = saveBackup;
    this.forget.onclick = () => this.ask(true);
    this.cancel.onclick = () => this.ask(false);
    this.confirm.onclick = () => runtime.forget();
    this.memory.ontoggle = () => {
      this.question.hidden = true;
      this.tell({});
      this.update();
    };
  }

  ask(isAsking) {
    this.tell({});
    this.question.hidden = !isAsking;
    (isAsking ? this.cancel : this.forget).focus();
    this.inside.scrollIntoView({ block: "nearest" });
  }

  // What came of loading a file. `places` lead to work in it that differs from this device's.
  tell({ text = "", places = [] }, isError = false) {
    this.question.hidden = true;
    setText(this.outcome, text);
    this.outcome.classList.toggle("tone-error", isError);
    this.places.replaceChildren();
    for (const to of places) leadTo(element("a", "control", this.places, say(`nav.${to.page}`)), to);
    if (this.memory.open) this.inside.scrollIntoView({ block: "nearest" });
  }

  update() {
    setText(this.credit, say("app.credit"));
    setText(this.label, say("app.memory"));
    setText(this.about, say("app.memory_about"));
    setText(this.warning, storage.unsavedWork.length ? say("app.not_kept") : "");
    setLabel(this.save, say("app.save_backup"), "download");
    const { action, most_bytes } = SITE.backup;
    this.load.update({ label: say("app.load_backup"), action, most_bytes, too_large: say("error.backup_too_large") });
    setLabel(this.forget, say("app.forget"), "clear");
    setText(this.sure, say("app.forget_question"));
    setText(this.cancel, say("app.cancel"));
    setText(this.confirm, say("app.forget_yes"));
    if (runtime.answered?.loaded) this.tell(runtime.answered.loaded);
  }
};

// Shown when work could not be saved, once for each kind of work.
export class NotKeptWarning {
  told = new Set();

  constructor(root) {
    this.node = element("div", "not-kept", root);
    this.text = element("span", "", this.node);
    this.text.setAttribute("role", "status");
    this.save = element("button", "control", this.node);
    this.close = element("button", "control close", this.node);
    this.close.onclick = () => this.dismiss();
    this.save.onclick = () => {
      saveBackup();
      this.dismiss();
    };
    this.save.hidden = this.close.hidden = true;
    addEventListener("take5-stored", () => this.draw());
  }

  dismiss() {
    for (const name of storage.unsavedWork) this.told.add(name);
    this.draw();
  }

  draw() {
    if (!storage.unsavedWork.length) this.told.clear();
    const isShown = storage.unsavedWork.some((name) => !this.told.has(name));
    this.node.classList.toggle("shown", isShown);
    this.save.hidden = this.close.hidden = !isShown;
    setText(this.text, isShown ? say("app.not_kept") : "");
    if (!isShown) return;
    setLabel(this.save, say("app.save_backup"), "download");
    nameByIcon(this.close, say("share.close"), "close");
  }
}
