// What the reader has typed, kept as a draft: LaTeX, a line to a row, ending with the editor's.

import { t } from "../../i18n.ts";
import { type Attempt, draftName } from "../../store/attempts.ts";
import { drafts } from "../../store/records.ts";

export interface Working {
  /** Those that the marker accepted. */
  lines: string[];
  /** What is in the editor. */
  line: string;
  /** Whether it is too late for a mark of Good. A comment in the first row says so. */
  helped: boolean;
}

export function loadWorking(attempt: Attempt): Working {
  const rows = (drafts.reload(draftName(attempt)) ?? "").split("\n");
  const lines = rows.filter((row) => !row.startsWith("%"));
  const helped = lines.length < rows.length;
  return { line: lines.pop() ?? "", lines, helped };
}

export function saveWorking(attempt: Attempt, { lines, line, helped }: Working): void {
  const comment = helped ? [`% ${t("With help")}`] : [];
  const rows = [...comment, ...lines, line.replaceAll("\n", " ")];
  if (line || lines.length > 0) drafts.save(draftName(attempt), rows.join("\n"));
  else drafts.clear(draftName(attempt));
}
