// Moves everything that is stored to and from a file.

import { edits } from "./edits.ts";
import { checkSize, type Progress, parse, type Saved, serialize } from "./format.ts";
import { addMock, allMocks, drafts, plans } from "./records.ts";
import { allReviews, allUndone, isUndone, mergeReviews, undo } from "./reviews.ts";
import type { Merged, Slots } from "./slots.ts";
import { DEVICE, write } from "./storage.ts";

export const EXPORTED = `${DEVICE}exported`;

export interface Imported {
  reviews: number;
  /** Mock interviews, plans, edits, drafts and undone marks that were new. */
  others: number;
  /** Versions that differ from the one in use here, and were set aside. */
  conflicts: number;
}

export function collect(): Progress {
  const undone = allUndone();
  return {
    reviews: [...allReviews()],
    mocks: allMocks(),
    plans: versionsOf(plans),
    edits: versionsOf(edits),
    drafts: versionsOf(drafts),
    ...(undone.length > 0 && { undone }),
  };
}

/** Adds what is new and replaces nothing, so merging a file again changes nothing. */
export function merge(progress: Progress): Imported {
  const known = new Set(allMocks().map((mock) => mock.at));
  const mocks = progress.mocks.filter((mock) => !known.has(mock.at));
  mocks.forEach(addMock);
  const undone = progress.undone?.filter((review) => !isUndone(review)) ?? [];
  undone.forEach(undo);
  const outcomes = [
    ...mergeVersions(plans, progress.plans),
    ...mergeVersions(edits, progress.edits),
    ...mergeVersions(drafts, progress.drafts),
  ];
  const count = (outcome: Merged) => outcomes.filter((other) => other === outcome).length;
  return {
    reviews: mergeReviews(progress.reviews),
    others: mocks.length + undone.length + count("added"),
    conflicts: count("set-aside"),
  };
}

export function exportFile(): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([serialize(collect())], { type: "application/json" }));
  link.download = "mlbook-progress.json";
  link.click();
  write(EXPORTED, Date.now());
}

export async function importFile(file: File): Promise<Imported> {
  checkSize(file.size);
  // Unlike `file.text()`, a FileReader honours every byte-order mark that editors write.
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
  return merge(parse(reader.result as string));
}

function versionsOf<T>(slots: Slots<T>): Saved<T>[] {
  return [
    ...slots.all().map((version) => ({ ...version, inUse: true })),
    ...[...slots.alternatives().values()].map((version) => ({ ...version, inUse: false })),
  ];
}

function mergeVersions<T>(slots: Slots<T>, versions: Saved<T>[]): Merged[] {
  return versions.map(({ inUse, ...version }) => slots.merge(version, inUse));
}
