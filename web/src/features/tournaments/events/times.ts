const FRIDAY = 5;
const EVENING_HOUR = 19;
/** An evening that is nearer than this leaves nobody time to enter. */
const LEAST_NOTICE_MS = 3_600_000;

/** As a `datetime-local` field takes it, in the browser's zone. */
export const localTime = (date: Date): string =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

export function nextFridayEvening(now: Date): Date {
  const evening = new Date(now);
  evening.setDate(now.getDate() + ((FRIDAY - now.getDay() + 7) % 7));
  evening.setHours(EVENING_HOUR, 0, 0, 0);
  if (evening.getTime() - now.getTime() < LEAST_NOTICE_MS) evening.setDate(evening.getDate() + 7);
  return evening;
}

export const ownZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;
export const zoneHint = (): string => `In your own time (${ownZone().replaceAll("_", " ")}). Others see it in theirs.`;
