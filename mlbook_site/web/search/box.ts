// The search dialog. It opens at once, so that no key is lost while the rest is fetched.
import { el } from "../elements.ts";
import { t } from "../i18n.ts";
import { dialog, reportNotLoaded } from "../page/dialog.ts";

const MAX_QUERY_LENGTH = 200;

export class SearchBox {
  private readonly label = t("Search the book");
  readonly input = el("input", {
    type: "text",
    role: "combobox",
    className: "search-input",
    ariaLabel: this.label,
    ariaAutoComplete: "list",
    ariaExpanded: "false",
    placeholder: this.label,
    maxLength: MAX_QUERY_LENGTH,
    enterKeyHint: "go",
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: false,
  });
  readonly status = el(
    "p",
    { className: "search-status", role: "status" },
    t("Loading the search…"),
  );
  readonly list = el("div", { id: "search-results", role: "listbox", ariaLabel: this.label });
  readonly dialog = dialog(this.label, this.input, this.status, this.list);

  constructor() {
    this.input.setAttribute("aria-controls", this.list.id);
    import("./results.ts").then(({ Results }) => new Results(this), reportNotLoaded);
  }

  open(): void {
    if (!this.dialog.open) this.dialog.showModal();
    this.input.select();
  }
}
