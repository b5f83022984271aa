// A day is a whole number that counts local dates, so a clock change cannot add or lose one.

const DAY = 86_400_000;

export function dayOf(time: number): number {
  const local = new Date(time);
  return Date.UTC(local.getFullYear(), local.getMonth(), local.getDate()) / DAY;
}

export function today(): number {
  return dayOf(Date.now());
}

/** Calls back when the reader returns to a tab that was left open on an earlier day. */
export function onNewDay(listener: () => void): void {
  let day = today();
  const check = () => {
    if (day === today()) return;
    day = today();
    listener();
  };
  document.addEventListener("visibilitychange", check);
  addEventListener("focus", check);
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
