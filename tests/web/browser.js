// As much of a browser as the modules under test need. Import it before them.

const items = new Map();
const SITE = {
  storedVersion: 2,
  backup: { action: { do: "LoadBackup" } },
  texts: {
    en: { "unit.row": "Row {row}", "unit.heads.one": "{count} head", "unit.heads.other": "{count} heads" },
    fr: { "language.singular": "[01]", "unit.heads.other": "{count:tête|têtes} de bœuf" },
  },
};

Object.assign(globalThis, {
  window: { take5Constants: { SITE } },
  localStorage: { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) },
  dispatchEvent() {},
});
