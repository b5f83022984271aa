// Browsers may clear a site's storage: Safari does after seven days without a visit. Persistent
// storage is exempt. Where it is not granted, only an exported file is safe.

import { DEVICE, onWork, read, write } from "./storage.ts";
import { collect, EXPORTED } from "./transfer.ts";

/** Well inside Safari's seven days. */
const REST_MS = 3 * 86_400_000;

/** True at most once in three days, for something that would annoy if it came oftener. */
export function mayBother(about: string): boolean {
  if (Date.now() - (read<number>(DEVICE + about) ?? 0) < REST_MS) return false;
  write(DEVICE + about, Date.now());
  return true;
}

export function askToPersist(): void {
  // Firefox puts the question to the reader. A site served over plain HTTP cannot ask.
  onWork(() => mayBother("persist") && navigator.storage?.persist());
}

/** When the oldest work that the browser may clear, and that no export holds, was done. */
export async function atRiskSince(): Promise<number | undefined> {
  if (await navigator.storage?.persisted()) return undefined;
  const exported = read<number>(EXPORTED) ?? 0;
  const { reviews, plans, edits, drafts } = collect();
  const times = [...reviews, ...plans, ...edits, ...drafts].map(({ at }) => at);
  return times.sort((a, b) => a - b).find((at) => at > exported);
}
