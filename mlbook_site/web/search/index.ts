// Opens the search. Its code and the book's text are fetched only then.
import { openLazily } from "../page/dialog.ts";

const open = () => openLazily(() => import("./box.ts"));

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
