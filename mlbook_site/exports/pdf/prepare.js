// Runs in the document before it is printed. Returns the characters that no font here can draw.
async () => {
  const all = (selector) => document.querySelectorAll(selector);
  const forTheScreen = `.derivation-check, .exercise > .mlbook-cell, .cell-bar, .needs-js, .anchor,
    .card-follow-ups, .myth-link, .api-index`;
  for (const element of all(forTheScreen)) element.remove();
  for (const fold of all("details")) fold.open = true;
  for (const link of all("a[href^='#']")) {
    if (!document.getElementById(link.hash.slice(1))) link.removeAttribute("href");
  }

  // A widget's controls become one line that says which frame is shown.
  for (const control of all(".control")) {
    const text = (selector) => control.querySelector(selector)?.textContent;
    const box = control.querySelector("[type=checkbox]");
    const value = box ? (box.checked ? "✓" : "×") : text("[aria-pressed=true], .control-value");
    control.className = "setting";
    control.textContent = `${text(".control-name")}: ${value}`;
  }

  // Each line of code is a block of its own, so that one which wraps hangs under its start.
  for (const code of all("pre > code")) {
    const lines = [document.createElement("span")];
    for (const node of [...code.childNodes]) {
      node.textContent.split("\n").forEach((text, place) => {
        if (place) lines.push(document.createElement("span"));
        const piece = node.cloneNode();
        piece.textContent = text;
        lines.at(-1).append(piece);
      });
    }
    for (const line of lines) {
      line.className = "code-line";
      line.style.setProperty("--indent", `${line.textContent.match(/^ */)[0].length + 4}ch`);
    }
    code.replaceChildren(...lines);
  }

  document.body.getBoundingClientRect(); // lays the text out, which is what asks for its fonts
  await document.fonts.ready;

  // What would scroll on a screen is made smaller.
  const boxes = [...all(".formula, .table, .output-text")];
  const fits = boxes.map((box) => box.clientWidth / box.scrollWidth);
  boxes.forEach((box, place) => {
    if (fits[place] < 1) box.style.zoom = fits[place] * 0.98;
  });

  const canvas = new OffscreenCanvas(32, 32).getContext("2d", { willReadFrequently: true });
  canvas.font = `24px ${getComputedStyle(document.body).fontFamily}`;
  const drawn = (character) => {
    canvas.clearRect(0, 0, 32, 32);
    canvas.fillText(character, 2, 26);
    return canvas.getImageData(0, 0, 32, 32).data.join();
  };
  const missing = drawn("\u{10fffd}");
  for (const unseen of all(".katex-mathml")) unseen.remove();
  const used = new Set(document.body.textContent.match(/[^\p{ASCII}\p{Z}\p{C}\p{M}]/gu));
  return [...used].filter((character) => drawn(character) === missing).join("");
};
