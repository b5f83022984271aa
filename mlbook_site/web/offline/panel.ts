// The dialog that saves, updates and removes the offline copy.

import { button } from "../buttons.ts";
import { el, fill } from "../elements.ts";
import { t } from "../i18n.ts";
import { dialog } from "../page/dialog.ts";
import * as copy from "./copy.ts";

const title = t("Read offline");
const status = el("p", { role: "status" });
const actions = el("div", { className: "offline-actions" });
const body = el("div", { className: "offline-body" }, status, actions);
const box = dialog(title, el("h2", {}, title), body);
let saving = false;

function say(message: string, ...controls: (HTMLElement | false)[]): void {
  status.textContent = message;
  fill(actions, ...controls);
  (box.querySelector<HTMLElement>(".primary") ?? box.querySelector("button"))?.focus();
}

const primary = (label: string, act: () => void) => button(label, act, { primary: true });
const megabytes = (bytes: number) => Math.max(1, Math.ceil(bytes / 1e6));

async function removeButton(): Promise<HTMLElement | false> {
  const remove = () => copy.remove().then(offer);
  return (await copy.holdsAnything()) && button(t("Remove the saved copy"), remove);
}

async function offer(): Promise<void> {
  say(t("Checking…"));
  const saved = await copy.savedListing();
  const published = await copy.publishedListing().catch(() => saved);
  const remove = await removeButton();
  if (!published) {
    const message = t("The book's server did not answer. Check your connection.");
    return say(message, primary(t("Try again"), offer), remove);
  }
  if (published.version === saved?.version) return sayReady();
  const size = megabytes(copy.sizeToFetch(published, saved));
  if (saved) {
    const message = t("A newer edition is out. Your saved copy is the older one.");
    return say(message, primary(t("Update the copy ({size} MB)", { size }), save), remove);
  }
  say(
    t(
      "Save the book and its Python in this browser, to read, search, run cells and review with no network.",
    ),
    primary(t("Save the book ({size} MB)", { size }), save),
    remove,
  );
}

async function sayReady(): Promise<void> {
  const message = t("The book is saved. Open this address with no network and it all works.");
  say(message, await removeButton());
}

function explain(error: unknown): string {
  if ((error as Error).name === "QuotaExceededError") {
    return t(
      "This browser has no room for the book. Free some space, or remove what is saved, and try again.",
    );
  }
  if (error instanceof copy.WrongFile) {
    return t(
      "A file did not match this edition. The book may be being updated: try again in a minute.",
    );
  }
  return t("The download stopped. Check your connection and try again: what has arrived is kept.");
}

async function save(): Promise<void> {
  const message = t("Saving. Stay on this page until it is done.");
  const progress = el("progress", { value: 0, ariaLabel: message });
  saving = true;
  say(message, progress);
  try {
    await copy.save(await copy.publishedListing(), (share) => {
      progress.value = share;
    });
    await sayReady();
  } catch (error) {
    say(explain(error), primary(t("Try again"), save), await removeButton());
    if (!box.open) box.showModal();
  }
  saving = false;
}

export function open(): void {
  if (!box.open) box.showModal();
  if (saving) return;
  // Over plain HTTP, or with site data blocked, the browser has no caches to ask.
  offer().catch(() =>
    say(t("This browser cannot save the book here. It needs HTTPS, and site data to be allowed.")),
  );
}
