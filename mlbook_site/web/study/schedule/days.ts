// A day is a whole number that counts local dates, so a clock change cannot add or lose one.

const DAY = 86_400_000;

export function dayOf(time: number): number {
  const local = new Date(time);
  return Date.UTC(local.getFullYear(), local.getMonth(), local.getDate()) / DAY;
}

export function today(): number {
  return dayOf(Date.now());
}

export function fromDate(date: string): number {
  return Date.parse(`${date}T00:00Z`) / DAY;
}

export function toDate(day: number): string {
  return new Date(day * DAY).toISOString().slice(0, 10);
}

export function dayName(day: number): string {
  return new Date(day * DAY).toLocaleDateString(document.documentElement.lang, {
    weekday: "short",
    day: "numeric",
    month: "short",
    timeZone: "UTC",
  });
}
