// What there is to study, from the files that mlbook_site/study/data.py writes.

import { ASKED, type Asked, type Kind } from "../store/records.ts";
import { inEdition } from "./dom.ts";

export interface Item {
  id: string;
  kind: Kind;
  chapter: string;
  /** HTML. */
  title: string;
  anchor: string;
  difficulty: number;
  asked: Asked;
  minutes: number;
  followUps: string[];
}

export interface Chapter {
  slug: string;
  title: string;
  /** The title of its part. */
  part: string;
}

export interface Catalog {
  chapters: Chapter[];
  items: Item[];
}

/** From 0 for what is asked often to 2 for what is asked rarely. */
export function rarity({ asked }: Pick<Item, "asked">): number {
  return ASKED.indexOf(asked);
}

export function byPart({ chapters }: Catalog): Map<string, Chapter[]> {
  const parts = new Map<string, Chapter[]>();
  for (const each of chapters) parts.set(each.part, [...(parts.get(each.part) ?? []), each]);
  return parts;
}

const requests = new Map<string, Promise<unknown>>();

export function fetchData<T>(name: string): Promise<T> {
  let request = requests.get(name);
  if (!request) {
    // The address outlives each edition, so the host is always asked whether the file has changed.
    const answer = fetch(inEdition(`study/${name}.json`), { cache: "no-cache" });
    request = answer.then((response) => response.json());
    request.catch(() => requests.delete(name));
    requests.set(name, request);
  }
  return request as Promise<T>;
}

/** The HTML of a card's answer, a check, an exercise, or the true steps of a derivation or a slip. */
export async function bodyOf({ chapter, id }: Pick<Item, "chapter" | "id">): Promise<string> {
  const bodies = await fetchData<Record<string, string>>(`chapters/${chapter}`);
  const body = bodies[id.replace(/^slip:/, "derivation:")];
  if (body === undefined) throw new Error(`${id} has left the book since this page was opened`);
  return body;
}
