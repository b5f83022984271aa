// The build puts the edition's translations in the page, keyed by their English.
const catalogue: Record<string, string> = JSON.parse(
  document.getElementById("mlbook-strings")?.textContent ?? "{}",
);

/** An interface string in the page's language, with its {placeholders} filled in. */
export function t(text: string, values: Record<string, string | number> = {}): string {
  const template = Object.hasOwn(catalogue, text) ? (catalogue[text] ?? text) : text;
  return template.replace(/\{(\w+)\}/g, (slot, name) => String(values[name] ?? slot));
}
