/** Makes the page's cells live. */

export function mountCell(element: HTMLElement): void {
  element.dataset.state = "idle";
}

export function init(): void {
  for (const element of document.querySelectorAll<HTMLElement>(".mlbook-cell")) mountCell(element);
}
