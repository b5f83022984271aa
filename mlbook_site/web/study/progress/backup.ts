import { button } from "../../buttons.ts";
import { el } from "../../elements.ts";
import { t } from "../../i18n.ts";
import { hasUnsaved } from "../../store/storage.ts";
import { exportFile, importFile } from "../../store/transfer.ts";

export function backup(onImport: () => void): HTMLElement {
  const outcome = el("p", { className: "import-outcome", role: "status" });
  const picker = el("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      const { reviews, others, conflicts } = await importFile(file);
      outcome.dataset.outcome = hasUnsaved() ? "refused" : "imported";
      outcome.textContent = hasUnsaved()
        ? t(
            "The file was read, but this browser could not store it. Keep the file: its progress lasts only while this page is open.",
          )
        : t(
            "Imported. New reviews: {reviews}. Other new records: {others}. Different versions, kept for you to choose: {conflicts}.",
            { reviews, others, conflicts },
          );
      onImport();
    } catch (error) {
      outcome.dataset.outcome = "refused";
      outcome.textContent = t("Nothing was imported. {cause}", { cause: (error as Error).message });
    }
    picker.value = "";
  };
  const about = t(
    "Progress and cell edits are kept in this browser alone. Export them as a backup, or to move to another device. Importing adds to what is here and replaces nothing.",
  );
  const actions = el(
    "div",
    "study-actions",
    button(t("Export progress"), exportFile),
    button(t("Import progress"), () => picker.click()),
  );
  return el("section", "", el("h2", "", t("Backup")), el("p", "", about), actions, picker, outcome);
}
