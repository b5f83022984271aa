/** Scrolls the contents, and not the page, to this page's line: now, and when the drawer opens. */
export function showCurrentPage(): void {
  const contents = document.querySelector<HTMLElement>(".site-contents");
  const line = contents?.querySelector<HTMLElement>("[aria-current]");
  if (!contents || !line) return;
  const show = () => {
    contents.scrollTop = line.offsetTop - contents.clientHeight / 2;
  };
  requestAnimationFrame(show); // measuring now would lay the page out an extra time
  contents.addEventListener("toggle", show);
}
