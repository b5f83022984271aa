/** A link to a fold, or to something inside one, opens it. */
export function revealLinkedFolds(): void {
  const reveal = () => {
    const target = document.getElementById(location.hash.slice(1));
    let fold = target?.closest("details");
    for (; fold; fold = fold.parentElement?.closest("details")) {
      if (fold.open) continue;
      fold.open = true;
      target?.scrollIntoView();
    }
  };
  reveal();
  addEventListener("hashchange", reveal);
}

/** Paper cannot be unfolded. The checks are code to run, so they stay closed. */
export function unfoldForPrint(): void {
  addEventListener("beforeprint", () => {
    const folds = document.querySelectorAll<HTMLDetailsElement>(
      "article details:not([open], .derivation-check)",
    );
    const setOpen = (open: boolean) => {
      for (const fold of folds) fold.open = open;
    };
    setOpen(true);
    addEventListener("afterprint", () => setOpen(false), { once: true });
  });
}

/** Each part of a gathered page has a button that prints it without the others. */
export function printPartsAlone(): void {
  for (const button of document.querySelectorAll(".print-part")) {
    const part = button.closest(".part");
    button.addEventListener("click", () => {
      for (const other of document.querySelectorAll(".part.alone")) other.classList.remove("alone");
      part?.classList.add("alone");
      addEventListener("afterprint", () => part?.classList.remove("alone"), { once: true });
      print();
    });
  }
}
