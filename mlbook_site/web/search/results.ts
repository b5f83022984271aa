// Fills the search dialog with sections and questions as the reader types, and moves among them.
import { el } from "../elements.ts";
import { t } from "../i18n.ts";
import type { SearchBox } from "./box.ts";
import { excerpt, marked } from "./excerpt.ts";
import { type Entry, type Hit, Index } from "./ranking.ts";

const SHOWN_OF_EACH_KIND = 6;
const root = document.documentElement.dataset.editionRoot;

async function fetchIndex(): Promise<Index> {
  return new Index(await (await fetch(`${root}search.json`, { cache: "no-cache" })).json());
}

function option({ page, entry }: Hit, terms: Set<string>, id: string): HTMLAnchorElement {
  const href = `${root}${page.path}${entry.anchor && `#${entry.anchor}`}`;
  return el(
    "a",
    { href, role: "option", id, tabIndex: -1 },
    el("span", { className: "search-title" }, ...marked(entry.title, terms)),
    el("span", { className: "search-page" }, entry.anchor && page.title),
    el("span", { className: "search-text" }, ...marked(excerpt(entry.text, terms), terms)),
  );
}

function groups({ hits, terms }: ReturnType<Index["search"]>): HTMLElement[] {
  const group = (kind: Entry["kind"], name: string) => {
    const shown = hits.filter(({ entry }) => entry.kind === kind).slice(0, SHOWN_OF_EACH_KIND);
    const options = shown.map((hit, place) => option(hit, terms, `search-${kind}-${place}`));
    const heading = el("p", { className: "eyebrow", ariaHidden: "true" }, name);
    return shown.length ? [el("div", { role: "group", ariaLabel: name }, heading, ...options)] : [];
  };
  return [...group("section", t("Sections")), ...group("question", t("Questions"))];
}

function summary(query: string, count: number): string {
  if (!query) return t("Type a term or a question, such as “why n − 1”.");
  if (!count) return t("Nothing matches “{query}”. Try fewer or other words.", { query });
  return t("Results: {count}", { count });
}

export class Results {
  private index?: Promise<Index>;
  private options: HTMLAnchorElement[] = [];
  private active = 0;

  constructor(private readonly box: SearchBox) {
    box.input.addEventListener("input", () => this.update());
    box.input.addEventListener("keydown", (event) => this.press(event));
    box.list.addEventListener("click", (event) => this.follow(event));
    this.update();
  }

  private async update(): Promise<void> {
    const { input, list, status } = this.box;
    this.index ??= fetchIndex();
    const index = await this.index.catch(() => undefined);
    if (!index) {
      this.index = undefined;
      status.textContent = t(
        "The search could not be loaded. Check your connection and type again.",
      );
      return;
    }
    list.replaceChildren(...groups(index.search(input.value)));
    list.scrollTop = 0;
    this.options = [...list.querySelectorAll("a")];
    this.activate(0);
    input.ariaExpanded = String(this.options.length > 0);
    status.textContent = summary(input.value.trim(), this.options.length);
    status.classList.toggle("visually-hidden", this.options.length > 0);
  }

  private activate(place: number): void {
    const chosen = this.options[place];
    this.active = place;
    for (const each of this.options) each.ariaSelected = String(each === chosen);
    this.box.input.setAttribute("aria-activedescendant", chosen?.id ?? "");
    chosen?.scrollIntoView({ block: "nearest" });
  }

  private press(event: KeyboardEvent): void {
    const count = this.options.length;
    // The keys that pick Chinese characters are not ours. Safari ends the composition before the
    // Enter that confirms it, which only its key code then gives away.
    if (event.isComposing || event.keyCode === 229 || !count) return;
    const step = { ArrowDown: 1, ArrowUp: count - 1 }[event.key];
    if (step !== undefined) this.activate((this.active + step) % count);
    else if (event.key === "Enter") this.options[this.active]?.click();
    else return;
    event.preventDefault();
  }

  private follow(event: MouseEvent): void {
    const link = (event.target as Element).closest("a");
    if (!link || event.ctrlKey || event.metaKey) return;
    this.box.dialog.close();
    // Following a link to where we already are fires no event, and its fold may have been closed.
    if (link.href === location.href) dispatchEvent(new HashChangeEvent("hashchange"));
  }
}
