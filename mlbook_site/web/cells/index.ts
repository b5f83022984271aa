// Makes the page's cells live. Python and the editor are fetched only when the reader wants them.

import { find } from "../elements.ts";
import { Notebook } from "./notebook.ts";
import type { Report } from "./python.ts";
import { addReadersCells } from "./scratch.ts";

const notebook = new Notebook();

export function mountCell(element: HTMLElement): void {
  notebook.add(element);
}

/**
 * Call a function of the library, such as "mlbook.stats.normal.normal_cdf", on JSON values, and
 * get its JSON result. Python starts if need be, and `report` hears how far it has got. If Python
 * is lost the promise rejects with a message for the reader, and if the function raises, with its.
 */
export function callPython<T>(name: string, values: unknown[], report?: Report): Promise<T> {
  return notebook.call(name, values, report) as Promise<T>;
}

/** Start Python with NumPy alone, at the first sign that `callPython` will be wanted. */
export function warmPython(): void {
  notebook.prepare();
}

/** End whatever Python is doing, as a cell's Stop does. */
export const stopPython = notebook.stop;

export function init(): void {
  addReadersCells(find(document, "article"));
  notebook.add(...document.querySelectorAll<HTMLElement>(".mlbook-cell"));
}
