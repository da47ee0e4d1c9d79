// Small helpers for all scripts.

// What Python knows and the browser needs. site.py makes it, and loader.js leaves it here.
export const { SITE, ART } = window.take5Constants;

export let language = "en";

export function setLanguage(lang) {
  document.documentElement.lang = language = lang;
}

export function say(key, values = {}) {
  const texts = SITE.texts[language];
  const text = texts[key] ?? texts[`${key}.${values.count === 1 ? "one" : "other"}`];
  if (text === undefined) throw new Error(`The browser has no text "${key}" in "${language}"`);
  // As in Python's Translator, "{count:tête|têtes}" is the number and the form that goes with it.
  return text.replace(/\{(\w+)(?::([^|]*)\|([^}]*))?\}/g, (_, name, singular, plural) => {
    if (!singular) return values[name];
    return `${values[name]} ${new RegExp(`^(?:${texts["language.singular"]})$`).test(values[name]) ? singular : plural}`;
  });
}

// The visitor's own date, as year-month-day.
export function today() {
  const now = new Date(); // loading a locale for this would hold up the first screen
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

// `content` is its text, or an object with the properties to set.
/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className?: string, parent?: Element | null, content?: string | number | object) => HTMLElementTagNameMap[Tag]} */
export function element(tag, className, parent, content) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  if (tag === "button") node.setAttribute("type", "button");
  Object.assign(node, typeof content === "object" ? content : { textContent: content });
  parent?.append(node);
  return node;
}

export const avoidsMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

// Writing the same words again would make a screen reader repeat them.
export function setText(node, text = "") {
  if (node.textContent !== text) node.textContent = text;
}

// Not `disabled`: that would drop the keyboard focus.
export function setEnabled(button, enabled) {
  button.setAttribute("aria-disabled", String(!enabled));
}

export function onTap(button, handler) {
  button.onclick = () => button.getAttribute("aria-disabled") !== "true" && handler();
}

// Hides a button's pictures from a screen reader, which reads the returned element's text instead.
export function spokenName(button) {
  for (const part of button.children) part.setAttribute("aria-hidden", "true");
  return element("span", "spoken", button);
}

export function saveFile(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(element("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function ownRoot(parent, className = "") {
  return parent.querySelector(".take5") ?? element("div", `take5 ${className}`, parent);
}

// The block classes by their name in blocks.py. Each has a `node` and an `update(data)`.
export const BLOCKS = {};

// Makes `parent` show `blocks`, reusing what is there, so that focus and open folds stay.
export function patch(parent, blocks = []) {
  const old = parent.blocks ?? new Map();
  const counts = {};
  const shown = blocks.filter(Boolean).map((data) => {
    const name = `${data.type}:${data.key ?? data.name ?? ""}`;
    const id = `${name}:${(counts[name] = (counts[name] ?? 0) + 1)}`;
    return [id, old.get(id) ?? new BLOCKS[data.type](data), data];
  });
  parent.blocks = new Map(shown.map(([id, block]) => [id, block]));
  for (const [id, block] of old) if (!parent.blocks.has(id)) block.node.remove();
  shown.forEach(([, block, data], place) => {
    if (parent.children[place] !== block.node) {
      parent.insertBefore(block.node, parent.children[place] ?? null);
    }
    block.update(data);
  });
}

// A button that opens a list of links or buttons.
export class Dropdown {
  constructor(parent, className) {
    this.node = element("div", "menu", parent);
    this.opener = element("button", className, this.node);
    this.list = element("div", "list", this.node);
    this.onOutside = ({ target }) => this.node.contains(target) || this.toggle(false);
    this.toggle(false);
    this.opener.onclick = () => this.toggle(this.list.hidden);
    this.list.addEventListener("click", ({ target }) => this.shutsOn(target) && this.shut(), true);
    this.node.onkeydown = ({ key }) => {
      if (key === "Escape") this.shut();
    };
    this.node.addEventListener("focusout", ({ relatedTarget: target }) => {
      if (target) this.onOutside({ target });
    });
  }

  shutsOn(target) {
    return Boolean(target.closest("a, button"));
  }

  toggle(open) {
    this.list.hidden = !open;
    this.opener.setAttribute("aria-expanded", String(open));
    document[open ? "addEventListener" : "removeEventListener"]("pointerdown", this.onOutside);
    if (!open) return;
    this.list.style.translate = "";
    const beyond = this.list.getBoundingClientRect().right + 8 - document.body.clientWidth;
    this.list.style.translate = `${-Math.max(beyond, 0)}px`;
    this.list.scrollIntoView({ block: "nearest" });
  }

  shut() {
    this.toggle(false);
    this.opener.focus({ preventScroll: true });
  }
}
