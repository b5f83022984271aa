// Values that change: a cell's code, a half-typed answer, the plan. When two versions of one
// meet, from two tabs or from an imported file, the loser is set aside and never dropped.

import { freshKey, read, readAll, remove, write } from "./storage.ts";

/** One version of a value. Two versions are the same when their `content` is. */
export interface Version<T> {
  name: string;
  at: number;
  value: T;
}

export type Merged = "added" | "known" | "set-aside";

export const CONFLICT = "mlbook:conflict";

export class Slots<T> {
  /** What this tab believes each slot holds: the only content that it may replace. */
  private readonly seen = new Map<string, string | undefined>();
  private readonly current: string;
  private readonly aside: string;
  private readonly content: (value: T) => string;

  constructor(kind: string, content: (value: T) => string) {
    this.current = `${kind}:`;
    this.aside = `aside:${kind}:`;
    this.content = content;
  }

  load(name: string): T | undefined {
    const value = this.stored(name)?.value;
    if (!this.seen.has(name)) this.seen.set(name, this.contentOf(value));
    return value;
  }

  /** Like `load`, for a caller that shows the value afresh and may then replace it. */
  reload(name: string): T | undefined {
    this.seen.delete(name);
    return this.load(name);
  }

  save(name: string, value: T): void {
    this.protectUnseen(name, value);
    write(this.current + name, { name, at: Date.now(), value });
  }

  clear(name: string): void {
    this.protectUnseen(name, undefined);
    remove(this.current + name);
  }

  /** Empties the slot, for a caller that keeps its value elsewhere. */
  take(name: string): T | undefined {
    const value = this.reload(name);
    if (value !== undefined) this.clear(name);
    return value;
  }

  /** The version in use, to look at only. */
  stored(name: string): Version<T> | undefined {
    return read<Version<T>>(this.current + name);
  }

  all(): Version<T>[] {
    return [...readAll<Version<T>>(this.current).values()];
  }

  /** The versions that were set aside, by the key that `restore` and `discard` take. */
  alternatives(): Map<string, Version<T>> {
    return readAll<Version<T>>(this.aside);
  }

  /** Takes in a version from a file. It fills an empty slot, but never replaces anything. */
  merge(version: Version<T>, wasCurrent: boolean): Merged {
    const mine = this.stored(version.name);
    if (this.contentOf(mine?.value) === this.content(version.value)) return "known";
    if (mine || !wasCurrent) return this.setAside(version);
    write(this.current + version.name, version);
    return "added";
  }

  /** Swaps a version that was set aside with the one in use. */
  restore(key: string): void {
    const chosen = read<Version<T>>(this.aside + key);
    if (!chosen) return;
    const replaced = this.stored(chosen.name);
    if (replaced) this.setAside(replaced);
    write(this.current + chosen.name, chosen);
    this.discard(key);
  }

  discard(key: string): void {
    remove(this.aside + key);
  }

  private contentOf(value: T | undefined): string | undefined {
    return value === undefined ? undefined : this.content(value);
  }

  private protectUnseen(name: string, next: T | undefined): void {
    const stored = this.stored(name);
    const expected = [this.seen.get(name), this.contentOf(next)];
    if (stored && !expected.includes(this.content(stored.value))) {
      this.setAside(stored);
      dispatchEvent(new Event(CONFLICT));
    }
    this.seen.set(name, this.contentOf(next));
  }

  private setAside(version: Version<T>): Merged {
    const content = this.content(version.value);
    for (const other of this.alternatives().values()) {
      if (other.name === version.name && this.content(other.value) === content) return "known";
    }
    write(this.aside + freshKey(), version);
    return "set-aside";
  }
}
