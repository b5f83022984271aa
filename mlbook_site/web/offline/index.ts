// The header's offline button. Until a reader saves the book, nothing more is fetched.
import { el } from "../elements.ts";
import { reportNotLoaded } from "../page/dialog.ts";

/** Chromium sends a link's download past the service worker, and so past the saved copy. */
function downloadThroughWorker(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a[download]");
  if (!link?.href.startsWith(location.origin) || !navigator.serviceWorker?.controller) return;
  event.preventDefault();
  const download = link.download || link.pathname.split("/").at(-1);
  fetch(link.href)
    .then((response) => (response.ok ? response.blob() : Promise.reject()))
    .then((blob) => el("a", { href: URL.createObjectURL(blob), download }).click())
    .catch(reportNotLoaded);
}

export function init(): void {
  document
    .querySelector(".offline-button")
    ?.addEventListener("click", () =>
      import("./panel.ts").then(({ open }) => open(), reportNotLoaded),
    );
  addEventListener("click", downloadThroughWorker);
  const lookAfterCopy = async () => {
    const begun = (await caches.keys()).some((name) => name.startsWith("mlbook "));
    if (begun) await (await import("./panel.ts")).carryOn();
  };
  lookAfterCopy().catch(() => {}); // over plain HTTP, or with site data blocked, there is none
}
