// Reads a number as people type it: 0.8, .8, 4/5, 80%, 0,8, ８０％, −1/√2.

import { t } from "../../i18n.ts";

export type Reading = number | "ambiguous" | "unreadable";

const DECIMAL = String.raw`\d+(?:[.,]\d*)?|[.,]\d+`;
const TERM = String.raw`([-+]?) ?((?:${DECIMAL})(?:e[-+]?\d+)?)? ?(?:√ ?(${DECIMAL}))?`;
const NUMBER = new RegExp(`^${TERM}(?: ?(/) ?${TERM})? ?(%)?$`);
/** A thousand and a bit in one country, and one and a bit in the next. */
const AMBIGUOUS = /(?<![\d.,])[1-9]\d{0,2},\d{3}(?!\d)/;

export function readNumber(typed: string): Reading {
  // Normalising everything would turn 2² into 22, so only the full-width forms are.
  const text = typed
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .toLowerCase()
    .replace(/[−–—]/g, "-")
    .replaceAll("。", ".")
    .replace(/[⁄∕÷]/g, "/")
    .replace(/\s+/g, " ")
    .replace(/\*? ?(?:sqrt|√) ?\(([^()]*)\)/g, "√$1")
    .trim();
  const parts = NUMBER.exec(text);
  if (!parts) return "unreadable";
  if (AMBIGUOUS.test(text)) return "ambiguous";
  const divisor = parts[4] ? term(parts.slice(5, 8)) : 1;
  const value = term(parts.slice(1, 4)) / divisor / (parts[8] ? 100 : 1);
  return Number.isFinite(value) ? value : "unreadable";
}

/** What to say of a reading that is not a number. */
export function advice(reading: Reading | undefined, typed: string): string {
  if (reading === "ambiguous") {
    return t("“{typed}” could mean two numbers. Use a decimal point, or no comma.", { typed });
  }
  return t("Type a number, such as 0.8, 4/5 or 80%.");
}

function term([sign, factor, radicand]: (string | undefined)[]): number {
  if (!factor && !radicand) return Number.NaN;
  const decimal = (digits = "1") => Number(digits.replace(",", "."));
  return (sign === "-" ? -1 : 1) * decimal(factor) * Math.sqrt(decimal(radicand));
}
