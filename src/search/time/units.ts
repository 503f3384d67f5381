export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;
/** The mean month. Bins of months follow the calendar. */
export const MONTH = 30.436875 * DAY;

/** A Monday at midnight, from which weeks are counted. */
export const A_MONDAY = 4 * DAY;

export const modulo = (value: number, period: number) => value - Math.floor(value / period) * period;

const UNITS = [
  ['year', 12 * MONTH],
  ['month', MONTH],
  ['week', WEEK],
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
  ['second', 1000],
] as const;

/** A bin's width as it reads after “per”: “hour”, “5 minutes”. */
export function widthName(width: number): string {
  const [name, size] = UNITS.find(([, unit]) => width % unit === 0) ?? UNITS[6];
  return width === size ? name : `${width / size} ${name}s`;
}

/** A length of time in a few characters: “40 s”, “3.5 h”. */
export function formatDuration(duration: number): string {
  if (Number.isNaN(duration)) return '–';
  const [name, size] =
    duration < MINUTE
      ? ['s', 1000]
      : duration < HOUR
        ? ['min', MINUTE]
        : duration < 2 * DAY
          ? ['h', HOUR]
          : ['days', DAY];
  return `${(duration / size).toLocaleString('en', {maximumFractionDigits: duration < 10 * size ? 1 : 0})} ${name}`;
}
