// The one record in the browser's storage. stored.py says what its fields hold.

const STORAGE_KEY = "take5";

const storage = {
  // Fields that could not be saved, because storage is blocked or full. They last as long as the tab.
  unsaved: {},

  saved() {
    try {
      const record = JSON.parse(localStorage.getItem(STORAGE_KEY));
      return Number.isInteger(record?.version) ? record : {};
    } catch {
      return {};
    }
  },

  // Read afresh each time, because another tab may have written since.
  read() {
    const { version, ...fields } = this.saved();
    return { ...(version === SITE.storedVersion ? fields : {}), ...this.unsaved };
  },

  write(fields) {
    if (this.isForgotten || !Object.keys(fields).length) return;
    Object.assign(this.unsaved, fields);
    if (this.saved().version > SITE.storedVersion) return; // a newer release's record is left whole
    try {
      const record = { ...this.read(), version: SITE.storedVersion };
      localStorage.setItem(STORAGE_KEY, JSON.stringify(record));
      this.unsaved = {};
    } catch {
      // They stay in `unsaved`.
    }
  },

  // Nothing is written after this, not even a reply that was on its way.
  forget() {
    this.isForgotten = true;
    this.unsaved = {};
    try {
      localStorage.removeItem(STORAGE_KEY);
    } catch {
      // Blocked storage holds nothing.
    }
  },

  onForgottenElsewhere(handler) {
    addEventListener("storage", ({ key, newValue }) => key === STORAGE_KEY && newValue === null && handler());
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
