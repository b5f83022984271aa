const READING_LINE = 0.25; // of the window's height

/** The last of these that starts above the reader's eye. */
function current(sections: Iterable<Element>): Element | undefined {
  return [...sections].findLast((section) => {
    const { top, height } = section.getBoundingClientRect();
    return height > 0 && top <= innerHeight * READING_LINE;
  });
}

/** Marks the reader's section under "On this page", and aims the language switch at it. */
export function followReadingPlace(): void {
  const outline = [...document.querySelectorAll<HTMLAnchorElement>(".page-outline a")];
  const mainSections = outline.flatMap((link) => document.getElementById(link.hash.slice(1)) ?? []);
  const sections = document.querySelectorAll("article :is(section, .followup, .fold)[id]");
  const switches = document.querySelectorAll<HTMLAnchorElement>(".language-switch");
  const update = () => {
    const main = `#${current(mainSections)?.id}`;
    for (const link of outline) link.ariaCurrent = link.hash === main ? "location" : null;
    for (const link of switches) link.hash = current(sections)?.id ?? "";
  };
  requestAnimationFrame(update); // measuring now would lay the page out an extra time
  addEventListener("scroll", update, { passive: true });
  for (const link of switches) link.addEventListener("click", update);
}
