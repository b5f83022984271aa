/** The build makes every box that might scroll a tab stop. Keep only those that do. */
export function focusOnlyOverflowingBoxes(): void {
  // A cell's code is also the way into its editor, so it is always a stop.
  const boxes = document.querySelectorAll<HTMLElement>(".scroll:not(.cell-input *)");
  const update = (box: Element) => {
    if (box.scrollWidth > box.clientWidth) box.setAttribute("tabindex", "0");
    else box.removeAttribute("tabindex");
  };
  const observer = new ResizeObserver((entries) => {
    for (const { target } of entries) update(target);
  });
  for (const box of boxes) observer.observe(box);
  document.fonts.addEventListener("loadingdone", () => boxes.forEach(update));
}
