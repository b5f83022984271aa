// Tells the reader, on any page and at once, when their work is at risk.

import { button } from "../buttons.ts";
import { el, fill } from "../elements.ts";
import { t } from "../i18n.ts";
import { askToPersist, atRiskSince, mayBother } from "../store/keeping.ts";
import { CONFLICT } from "../store/slots.ts";
import { hasUnsaved, onFailure, onWork } from "../store/storage.ts";
import { exportFile } from "../store/transfer.ts";
import { pageLink } from "./dom.ts";

/** Work is worth an interruption once it has gone on for this long. */
const REMIND_AFTER_MS = 10 * 60_000;

let showing: { message: string; banner: HTMLElement } | undefined;

function warn(message: string, action: HTMLElement): void {
  if (showing?.message === message && showing.banner.isConnected) return;
  showing?.banner.remove();
  const dismiss = button(t("Dismiss"), () => banner.remove());
  const banner = el(
    "div",
    { className: "study-warning", role: "alert" },
    el("p", "", message),
    el("div", "study-actions", action, dismiss),
  );
  document.body.append(banner);
  showing = { message, banner };
}

function askBeforeLeaving(event: Event): void {
  if (hasUnsaved()) event.preventDefault();
}

function backupAdvice(): string {
  return t(
    "This browser may clear your progress: Safari does after seven days without a visit. Export a backup.",
  );
}

function backupButton(then: () => void): HTMLElement {
  return button(t("Export progress"), () => {
    exportFile();
    then();
  });
}

/** For the end of a sitting. It stays empty unless some work is at risk. */
export function backupNotice(): HTMLElement {
  const notice = el("div", "backup-notice");
  void atRiskSince().then((since) => {
    const action = backupButton(() => fill(notice));
    if (since) fill(notice, el("p", "study-note", backupAdvice()), action);
  });
  return notice;
}

async function remindOfBackup(): Promise<void> {
  const since = await atRiskSince();
  if (!since || Date.now() - since < REMIND_AFTER_MS || hasUnsaved()) return;
  const action = backupButton(() => showing?.banner.remove());
  if (mayBother("reminded")) warn(backupAdvice(), action);
}

export function watchStorage(): void {
  askToPersist();
  // The study pages have `backupNotice`, and a banner would cover their buttons.
  if (!document.querySelector("[data-study]")) {
    void remindOfBackup();
    onWork(() => setTimeout(remindOfBackup, REMIND_AFTER_MS));
  }
  onFailure((failure) => {
    const message =
      failure === "full"
        ? t("This browser's storage is full. New work lasts only while this page is open.")
        : t("This browser is blocking storage. Your work lasts only while this page is open.");
    warn(message, button(t("Export progress"), exportFile, { primary: true }));
    addEventListener("beforeunload", askBeforeLeaving);
  });
  addEventListener(CONFLICT, () => {
    const compare = pageLink("progress", t("Compare them"), "#versions", "button primary");
    warn(t("Another tab changed this too. Both versions are kept."), compare);
  });
}
