// Makes the page's cells live. Python and the editor are fetched only when the reader wants them.

import { find } from "../elements.ts";
import { Notebook } from "./notebook.ts";
import { addReadersCells } from "./scratch.ts";

const notebook = new Notebook();

export function mountCell(element: HTMLElement): void {
  notebook.add(element);
}

export function init(): void {
  addReadersCells(find(document, "article"));
  for (const element of document.querySelectorAll<HTMLElement>(".mlbook-cell")) mountCell(element);
}
