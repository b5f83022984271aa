// JSON values in localStorage. What the browser refuses stays in memory, so it can still be exported.

const PREFIX = "mlbook:1:";

/** Keys that start with this hold no progress, only notes about this browser. */
export const DEVICE = "device:";

export type Failure = "blocked" | "full";

/** Writes that the browser refused; null stands for a removal. */
const unsaved = new Map<string, string | null>();
const failureListeners: ((failure: Failure) => void)[] = [];
const workListeners: (() => void)[] = [];

/** Calls back once, when this page first stores some of the reader's work. */
export function onWork(listener: () => void): void {
  workListeners.push(listener);
}

export function onFailure(listener: (failure: Failure) => void): void {
  failureListeners.push(listener);
}

/** Calls back when another tab may have changed something, or a page returns from the history. */
export function onChangeElsewhere(listener: () => void): void {
  addEventListener("storage", listener);
  addEventListener("pageshow", listener);
}

export function hasUnsaved(): boolean {
  return [...unsaved].some(([key, text]) => text !== null && !key.startsWith(DEVICE));
}

export function read<T>(key: string): T | undefined {
  try {
    const text = unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(PREFIX + key);
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Every value whose key starts with `prefix`, by the rest of its key. */
export function readAll<T>(prefix: string): Map<string, T> {
  const values = new Map<string, T>();
  for (const key of [...storedKeys(), ...unsaved.keys()]) {
    const value = key.startsWith(prefix) ? read<T>(key) : undefined;
    if (value !== undefined) values.set(key.slice(prefix.length), value);
  }
  return values;
}

export function write(key: string, value: unknown): void {
  unsaved.set(key, JSON.stringify(value));
  flush();
  if (!key.startsWith(DEVICE)) for (const listener of workListeners.splice(0)) listener();
}

export function remove(key: string): void {
  unsaved.set(key, null);
  flush();
}

/** Reports blocked or full storage before the reader has anything to lose. */
export function probe(): void {
  write(`${DEVICE}probe`, "x".repeat(1024));
  remove(`${DEVICE}probe`);
}

/** A key that no other tab will choose. */
export function freshKey(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join("");
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Saves in order and stops at a refusal, so a value is never replaced before its copy is safe. */
function flush(): void {
  try {
    for (const [key, text] of unsaved) {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    }
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    for (const listener of failureListeners) listener(full ? "full" : "blocked");
  }
}
