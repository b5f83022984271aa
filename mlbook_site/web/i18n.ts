let catalogue: Map<string, string> | undefined;

/** The build puts the edition's translations in the page, keyed by their English. */
function readCatalogue(): Map<string, string> {
  const json = document.getElementById("mlbook-strings")?.textContent;
  return new Map(Object.entries<string>(JSON.parse(json ?? "{}")));
}

/** An interface string in the page's language, with its {placeholders} filled in. */
export function t(text: string, values: Record<string, string | number> = {}): string {
  catalogue ??= readCatalogue();
  const template = catalogue.get(text) ?? text;
  return template.replace(/\{(\w+)\}/g, (slot, name) => String(values[name] ?? slot));
}
