// The dialog that saves, updates and removes the offline copy, and the mark on its button.

import { button } from "../buttons.ts";
import { el, fill, find } from "../elements.ts";
import { t } from "../i18n.ts";
import { dialog } from "../page/dialog.ts";
import * as copy from "./copy.ts";
import { hasNewerThan, listingOf, root, WrongFile } from "./published.ts";

const title = t("Read offline");
const newer = t("A newer edition is out. Your saved copy is the older one.");
const partial = t("Only part of the book is saved, so it will not open offline yet.");

const tags = [document.documentElement, ...document.querySelectorAll("a.language-switch")];
const languages = tags.map((element) => element.getAttribute("lang")?.split("-")[0] ?? "");
const nameOf = (code: string) => new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
const chooser = el(
  "select",
  { onchange: choose },
  ...languages.map((code) => el("option", { value: code, lang: code }, nameOf(code))),
);
const choice = el(
  "label",
  { className: "offline-language", hidden: languages.length < 2 },
  t("Language to save"),
  chooser,
);
const status = el("p", { role: "status" });
const actions = el("div", "offline-actions");
const box = dialog(title, el("h2", {}, title), el("div", "offline-body", status, choice, actions));
const opener = find(document, ".offline-button");
let saving = false;
let chosen = false;

function say(message: string, ...controls: (HTMLElement | false)[]): void {
  status.textContent = message;
  fill(actions, ...controls);
  if (document.activeElement === chooser) return;
  (box.querySelector<HTMLElement>(".primary") ?? box.querySelector("button"))?.focus();
}

function mark(state: "" | "saving" | "partial" | "outdated", explanation = ""): void {
  opener.dataset.copy = state;
  opener.title = explanation;
}

async function markButton(): Promise<void> {
  const saved = await copy.whole();
  if (!saved && (await copy.holdsAnything())) return mark("partial", partial);
  const outdated = saved && (await hasNewerThan(saved.version));
  if (!saving) mark(outdated ? "outdated" : "", outdated ? newer : "");
}

const primary = (label: string, act: () => void) => button(label, act, { primary: true });

async function removeButton(): Promise<HTMLElement | false> {
  const remove = () => copy.remove().then(markButton).then(offer);
  return (await copy.holdsAnything()) && button(t("Remove the saved copy"), remove);
}

async function offer(): Promise<void> {
  const language = chooser.value;
  const [saved, remove] = [await copy.whole(), await removeButton()];
  const held = saved && (saved.language ?? language) === language;
  const ready = t("The book is saved. Open this address with no network and it all works.");
  say(held ? ready : t("Checking…"), remove);
  const listing = await listingOf(language).catch(() => undefined);
  const size = Math.max(1, Math.ceil((listing ? await copy.sizeToFetch(listing) : 0) / 1e6));
  if (saving || language !== chooser.value) return;
  if (held && (!listing || listing.version === saved.version)) return;
  if (!listing) {
    const message = t("The book's server did not answer. Check your connection.");
    return say(message, primary(t("Try again"), offer), remove);
  }
  const saveButton = primary(t("Save the book ({size} MB)", { size }), save);
  const replaces = t("A copy holds one language, so this takes the place of the one you have.");
  if (held) {
    const update = primary(t("Update the copy ({size} MB)", { size }), save);
    say(saved.language ? newer : `${newer} ${replaces}`, update, remove);
  } else if (saved) say(replaces, saveButton, remove);
  else if (remove) say(partial, primary(t("Save the rest ({size} MB)", { size }), save), remove);
  else {
    const message = t(
      "Save the book and its Python in this browser, to read, search, run cells and review with no network.",
    );
    say(message, saveButton);
  }
}

function explain(error: unknown): string {
  if ((error as Error).name === "QuotaExceededError") {
    return t(
      "This browser has no room for the book. Free some space, or remove what is saved, and try again.",
    );
  }
  if (error instanceof WrongFile) {
    return t(
      "A file did not match this edition. The book may be being updated: try again in a minute.",
    );
  }
  return t("The download stopped. Check your connection and try again: what has arrived is kept.");
}

/** The book's next page carries a save on. Anywhere else would stop it. */
function askBeforeLeaving(signal: AbortSignal): void {
  let staying = false;
  const note = ({ target }: Event) => {
    staying = (target as Element).closest("a")?.href.startsWith(root) ?? false;
    setTimeout(() => (staying = false), 500); // not every link leaves the page
  };
  addEventListener("click", note, { signal });
  addEventListener("beforeunload", (event) => staying || event.preventDefault(), { signal });
}

async function save({ quietly = false } = {}): Promise<void> {
  const message = t("Saving. You can read on, but keep the book open until it is done.");
  const progress = el("progress", { value: 0, ariaLabel: message });
  const ended = new AbortController();
  askBeforeLeaving(ended.signal);
  say(message, progress);
  mark("saving", message);
  saving = chooser.disabled = true;
  const failure = await listingOf(chooser.value)
    .then((listing) => copy.save(listing, (share) => (progress.value = share)))
    .then(() => "", explain);
  saving = chooser.disabled = false;
  ended.abort();
  markButton();
  if (!failure) return offer();
  say(failure, primary(t("Try again"), save), await removeButton());
  if (!quietly && !box.open) box.showModal();
}

function choose(): void {
  chosen = true;
  offer();
}

/** The caches are slow to answer, and the reader may have chosen meanwhile. */
async function chooseAsBefore(): Promise<void> {
  const language = (await copy.unfinished()) ?? (await copy.whole())?.language;
  if (!chosen && language && languages.includes(language)) chooser.value = language;
}

/** On each page: finishes a save that was cut short, or marks a copy that needs seeing to. */
export async function carryOn(): Promise<void> {
  await chooseAsBefore();
  const unfinished = await copy.unfinished();
  if (!saving) await (unfinished && navigator.onLine ? save({ quietly: true }) : markButton());
}

export function open(): void {
  if (!box.open) box.showModal();
  if (saving) return;
  // Over plain HTTP, or with site data blocked, the browser has no caches to ask.
  const refusal = t(
    "This browser cannot save the book here. It needs HTTPS, and site data to be allowed.",
  );
  chosen = false;
  chooseAsBefore()
    .then(offer)
    .catch(() => say(refusal));
}
