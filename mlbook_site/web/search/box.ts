// The search dialog: a combobox over a list of sections and questions.
import { make } from "../cells/dom.ts";
import { t } from "../i18n.ts";
import { dialog } from "../page/dialog.ts";
import { excerpt, marked } from "./excerpt.ts";
import { type Entry, type Hit, Index, MAX_QUERY_LENGTH } from "./ranking.ts";

const SHOWN_OF_EACH_KIND = 6;
const root = document.documentElement.dataset.editionRoot;
const label = t("Search the book");

const input = make("input", {
  type: "text",
  role: "combobox",
  className: "search-input",
  ariaLabel: label,
  ariaAutoComplete: "list",
  ariaExpanded: "false",
  placeholder: label,
  maxLength: MAX_QUERY_LENGTH,
  enterKeyHint: "go",
  autocapitalize: "off",
  autocomplete: "off",
  spellcheck: false,
});
const status = make("p", { className: "search-status", role: "status" });
const list = make("div", { id: "search-results", role: "listbox", ariaLabel: label });
const box = dialog(label, input, status, list);
input.setAttribute("aria-controls", list.id);

let index: Promise<Index> | undefined;
let options: HTMLAnchorElement[] = [];
let active = 0;

async function fetchIndex(): Promise<Index> {
  return new Index(await (await fetch(`${root}search.json`, { cache: "no-cache" })).json());
}

function option({ page, entry }: Hit, terms: Set<string>): HTMLAnchorElement {
  const href = `${root}${page.path}${entry.anchor && `#${entry.anchor}`}`;
  return make(
    "a",
    { href, role: "option", id: `search-result-${options.length}`, tabIndex: -1 },
    make("span", { className: "search-title" }, ...marked(entry.title, terms)),
    make("span", { className: "search-page" }, entry.anchor && page.title),
    make("span", { className: "search-text" }, ...marked(excerpt(entry.text, terms), terms)),
  );
}

function show({ hits, terms }: ReturnType<Index["search"]>): void {
  options = [];
  const group = (kind: Entry["kind"], name: string) => {
    const shown = hits.filter(({ entry }) => entry.kind === kind).slice(0, SHOWN_OF_EACH_KIND);
    if (!shown.length) return [];
    const from = options.length;
    for (const hit of shown) options.push(option(hit, terms));
    const heading = make("p", { className: "eyebrow", ariaHidden: "true" }, name);
    return [make("div", { role: "group", ariaLabel: name }, heading, ...options.slice(from))];
  };
  list.replaceChildren(...group("section", t("Sections")), ...group("question", t("Questions")));
  list.scrollTop = 0;
  input.ariaExpanded = String(options.length > 0);
  activate(0);
}

function activate(place: number): void {
  active = place;
  for (const each of options) each.ariaSelected = String(each === options[place]);
  input.setAttribute("aria-activedescendant", options[place]?.id ?? "");
  options[place]?.scrollIntoView({ block: "nearest" });
}

function summary(query: string): string {
  if (!query) return t("Type a term or a question, such as “why n − 1”.");
  if (!options.length) return t("Nothing matches “{query}”. Try fewer or other words.", { query });
  return t("Results: {count}", { count: options.length });
}

async function update(): Promise<void> {
  if (!index) status.textContent = t("Loading the search…");
  index ??= fetchIndex();
  const ready = await index.catch(() => undefined);
  if (ready) {
    show(ready.search(input.value));
    status.textContent = summary(input.value.trim());
  } else {
    index = undefined;
    status.textContent = t("The search could not be loaded. Check your connection and type again.");
  }
  status.classList.toggle("visually-hidden", options.length > 0);
}

// Half-typed pinyin is not a query, and the keys that pick its characters are not ours.
input.addEventListener("input", (event) => (event as InputEvent).isComposing || update());
input.addEventListener("compositionend", update);
input.addEventListener("keydown", (event) => {
  if (event.isComposing || !options.length) return;
  const step = { ArrowDown: 1, ArrowUp: options.length - 1 }[event.key];
  if (step !== undefined) activate((active + step) % options.length);
  else if (event.key === "Enter") options[active]?.click();
  else return;
  event.preventDefault();
});
list.addEventListener("click", (event) => {
  const link = (event.target as Element).closest("a");
  if (!link || event.ctrlKey || event.metaKey) return;
  box.close();
  // Following a link to where we already are fires no event, and its fold may have been closed.
  if (link.href === location.href) dispatchEvent(new HashChangeEvent("hashchange"));
});

export function open(): void {
  if (!box.open) box.showModal();
  input.select();
  update();
}
