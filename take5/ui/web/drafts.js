// The fields of the form in which a tap was made, and what becomes of their drafts.

import { storage } from "./storage.js";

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
