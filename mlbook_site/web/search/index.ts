// Opens the search. Its ranking and the book's text are fetched only then.
import { SearchBox } from "./box.ts";

let box: SearchBox | undefined;

function open(): void {
  box ??= new SearchBox();
  box.open();
}

export function init(): void {
  document.querySelector(".search-button")?.addEventListener("click", open);
  addEventListener("keydown", (event) => {
    const typing = (event.target as Element).closest("input, textarea, select, .cm-editor");
    const command = event.ctrlKey || event.metaKey;
    const asked = command ? event.key === "k" : event.key === "/" && !typing;
    if (!asked || event.defaultPrevented) return;
    event.preventDefault();
    open();
  });
}
