// Tells the reader, on any page and at once, when their work is at risk.

import { button } from "../buttons.ts";
import { el } from "../elements.ts";
import { t } from "../i18n.ts";
import { CONFLICT } from "../store/slots.ts";
import { hasUnsaved, onFailure } from "../store/storage.ts";
import { exportFile } from "../store/transfer.ts";
import { pageLink } from "./dom.ts";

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

export function watchStorage(): void {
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
