// The header's offline button. Until a reader saves the book, nothing here runs or is fetched.
import { t } from "../i18n.ts";
import { reportNotLoaded } from "../page/dialog.ts";

export function init(): void {
  const button = document.querySelector<HTMLElement>(".offline-button");
  if (!button) return;
  button.addEventListener("click", () =>
    import("./panel.ts").then(({ open }) => open(), reportNotLoaded),
  );
  const mark = async () => {
    const outdated = await (await import("./copy.ts")).isOutdated();
    button.classList.toggle("outdated", outdated);
    button.title = outdated ? t("A newer edition is out. Your saved copy is the older one.") : "";
  };
  addEventListener("mlbook:copy-changed", mark);
  if (navigator.serviceWorker?.controller && navigator.onLine) mark();
}
