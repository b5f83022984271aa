import { showCurrentPage } from "./contents.ts";
import { printPartsAlone, revealLinkedFolds, unfoldForPrint } from "./folds.ts";
import { followReadingPlace } from "./place.ts";
import { focusOnlyOverflowingBoxes } from "./scroll.ts";
import { wireThemeToggle } from "./theme.ts";

export function init(): void {
  wireThemeToggle();
  revealLinkedFolds();
  unfoldForPrint();
  printPartsAlone();
  showCurrentPage();
  followReadingPlace();
  focusOnlyOverflowingBoxes();
}
