import { button } from "../buttons.ts";
import { el, fill } from "../elements.ts";
import { t } from "../i18n.ts";

/** Runs `show`. If what it needs does not arrive, says so in `container`. */
export async function loading(container: HTMLElement, show: () => Promise<void>): Promise<void> {
  try {
    await show();
  } catch (error) {
    console.error(error);
    const message = t("This could not be loaded. Check your connection: your progress is safe.");
    const retry = button(t("Reload the page"), () => location.reload());
    fill(container, el("div", { className: "notice", role: "alert" }, el("p", "", message), retry));
  }
}
