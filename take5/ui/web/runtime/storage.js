// The one record in the browser's storage. stored.py says what its fields hold.

import { isSame, SITE } from "./dom.js";

const STORAGE_KEY = "take5";
export const SCREENS_KEY = "take5-screens"; // kept.js
const NOT_WORK = ["version", "language", "places", "play", "trails", "undo", "filed", "voice"]; // settings, or also in the address
const DOCUMENTS = ["bot_games", "real_games", "attempts", "sets"];

export function documentsIn(record) {
  return DOCUMENTS.map((name) => record[name] ?? null);
}

export const storage = {
  // Fields that could not be saved, because storage is blocked or full. They last as long as the tab.
  unsaved: {},
  restoredDrafts: new Set(), // by Undo, until their fields have read them
  isPersistent: false, // the browser has promised not to clear it

  get unsavedWork() {
    return Object.keys(this.unsaved).filter((name) => !NOT_WORK.includes(name));
  },

  saved() {
    try {
      const record = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
      return Number.isInteger(record?.version) && record.version > 0 ? record : {};
    } catch {
      return {};
    }
  },

  // Read afresh each time, because another tab may have written since. Only a record of an earlier
  // release has a `version` here: it keeps that until the server has brought it up to date.
  read() {
    const saved = this.saved();
    const record = { ...(saved.version <= SITE.storedVersion ? saved : {}), ...this.unsaved };
    if (record.version === SITE.storedVersion) delete record.version;
    return record;
  },

  // `null` removes a field.
  write(fields) {
    if (this.isForgotten || !Object.keys(fields).length) return;
    Object.assign(this.unsaved, fields);
    const isNewer = this.saved().version > SITE.storedVersion; // such a record is left whole
    if (!isNewer) this.save();
    dispatchEvent(new Event("take5-stored"));
    if (documentsIn(fields).some(Boolean)) this.askToPersist();
  },

  // Once a visit, and only when there is work to keep: Firefox puts the question to the visitor.
  async askToPersist() {
    if (this.hasAsked) return;
    this.hasAsked = true;
    this.isPersistent = Boolean(await navigator.storage?.persist?.().catch(() => false));
    dispatchEvent(new Event("take5-stored"));
  },

  save() {
    const fields = Object.entries({ version: SITE.storedVersion, ...this.read() });
    try {
      const record = Object.fromEntries(fields.filter(([, value]) => value !== null));
      localStorage.setItem(STORAGE_KEY, JSON.stringify(record));
      this.unsaved = {};
    } catch {
      // They stay in `unsaved`.
    }
  },

  // What goes with a request. The browser's own fields go only when the server has to change them.
  sent(action) {
    const { drafts, undo, filed, voice, ...shared } = this.read();
    if (shared.version) return { ...shared, drafts, undo };
    return action?.do === SITE.backup.action.do ? { ...shared, drafts } : shared;
  },

  // Nothing is written after this, not even a reply that was on its way.
  forget() {
    this.isForgotten = true;
    this.unsaved = {};
    try {
      localStorage.removeItem(SCREENS_KEY);
      localStorage.removeItem(STORAGE_KEY);
    } catch {
      // Blocked storage holds nothing.
    }
  },

  onChangeElsewhere(handler) {
    addEventListener("storage", ({ key, newValue }) => {
      if (key !== STORAGE_KEY) return;
      handler({ isForgotten: newValue === null });
      dispatchEvent(new Event("take5-stored"));
    });
  },

  // A field that holds entries by name. A damaged one has none.
  entries(field) {
    const entries = this.read()[field];
    return typeof entries === "object" && !Array.isArray(entries) ? { ...entries } : {};
  },

  // `undefined` removes the entry.
  setEntry(field, name, value) {
    const entries = this.entries(field);
    if (!isSame(entries[name], value)) this.write({ [field]: { ...entries, [name]: value } });
  },

  // A draft is [what was typed, the field's value when typing began].
  draft(name) {
    const draft = this.entries("drafts")[name];
    return Array.isArray(draft) && typeof draft[0] === typeof draft[1] ? draft : undefined;
  },

  setDraft(name, draft) {
    this.setEntry("drafts", name, draft);
  },
};

// The fields of the form in which a tap was made, and what becomes of their drafts.
// After a tap in a form has succeeded. Gives the drafts that its action has not read.
export function dropDrafts(origin, read) {
  const unread = {};
  for (const field of fieldsAround(origin).filter(({ draft }) => draft)) {
    if (field.isEdited && !read.includes(field.data.name)) unread[field.draftName] = field.draft;
    storage.setDraft(field.draftName, (field.draft = undefined));
  }
  return unread;
}

export function fieldsAround(node) {
  const fields = node.closest("form")?.querySelectorAll(".field") ?? [];
  return [...fields].map(({ field }) => field);
}
