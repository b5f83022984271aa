// The reader's changes to cells, stored under each cell's name.

import { Slots } from "./slots.ts";

export interface Edit {
  code: string;
  /** The book's code when the edit was made, which tells whether the book has changed since. */
  original: string;
  /** The docname of the page that holds the cell. */
  page: string;
}

export const edits = new Slots<Edit>("edit", (edit) => edit.code);

export function loadEdit(name: string): Edit | undefined {
  return edits.load(name);
}

export function saveEdit(name: string, code: string, original: string): void {
  const page = document.documentElement.dataset.page ?? "";
  edits.save(name, { code, original, page });
}

export function clearEdit(name: string): void {
  edits.clear(name);
}

/** The names of the cells, whether or not they still exist. */
export function editedOnThisPage(): string[] {
  return edits
    .all()
    .filter(({ value }) => value.page === document.documentElement.dataset.page)
    .map(({ name }) => name);
}
