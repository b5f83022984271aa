import { probe } from "../store/storage.ts";
import { type Catalog, fetchData } from "./catalog.ts";
import { loading } from "./loading.ts";
import { watchStorage } from "./warnings.ts";

type App = { show(root: HTMLElement, catalog: Catalog): void };

const APPS: Record<string, () => Promise<App>> = {
  review: () => import("./review/page.ts"),
  progress: () => import("./progress/page.ts"),
  mock: () => import("./mock/page.ts"),
};

/** Starts the practice features that this page has. */
export function init(): void {
  watchStorage();
  const root = document.querySelector<HTMLElement>("[data-study]");
  const load = APPS[root?.dataset.study ?? ""];
  if (root && load) {
    probe();
    void loading(root, async () => {
      const [app, catalog] = await Promise.all([load(), fetchData<Catalog>("catalog")]);
      app.show(root, catalog);
    });
  }
  if (document.querySelector(".bank")) void import("./bank.ts").then((bank) => bank.init());
  if (document.querySelector(".derivation, .check, .drill, .exercise")) {
    void import("./chapter.ts").then((chapter) => chapter.init());
  }
}
