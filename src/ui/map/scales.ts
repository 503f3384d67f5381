type Ramp = readonly (readonly [number, number, number])[];

// Lightness alone carries the order, so it survives any colour blindness. The best rank stands out most from the land.
const RANKS: Record<'light' | 'dark', Ramp> = {
  light: [
    [74, 13, 59],
    [150, 24, 58],
    [208, 66, 38],
    [234, 133, 52],
    [240, 186, 98],
  ],
  dark: [
    [255, 243, 186],
    [255, 196, 92],
    [250, 136, 74],
    [214, 84, 88],
    [146, 66, 112],
  ],
};
const SHIFTS: Record<'light' | 'dark', Ramp> = {
  light: [
    [18, 76, 135],
    [92, 154, 204],
    [186, 183, 176],
    [230, 132, 84],
    [166, 38, 20],
  ],
  dark: [
    [140, 205, 255],
    [74, 138, 192],
    [110, 113, 120],
    [208, 112, 72],
    [255, 170, 128],
  ],
};

function along(ramp: Ramp, share: number): string {
  const at = Math.max(0, Math.min(1, share)) * (ramp.length - 1);
  const i = Math.min(ramp.length - 2, Math.floor(at));
  return `rgb(${ramp[i].map((from, channel) => Math.round(from + (ramp[i + 1][channel] - from) * (at - i))).join(', ')})`;
}

/** From 0 at rank 1 to 1 at rank k. Logarithmic, because 1 against 10 matters more than 901 against 910. */
const rankShare = (rank: number, k: number) => (k > 1 ? Math.min(1, Math.log(rank) / Math.log(k)) : 0);

export const rankColor = (rank: number, k: number, dark: boolean) =>
  along(RANKS[dark ? 'dark' : 'light'], rankShare(rank, k));

/** In pixels. The last dots shrink as k grows, so that a crowd still shows the land beneath. */
export function rankRadius(rank: number, k: number): number {
  const least = Math.max(2.2, 6 - 1.25 * Math.log10(k));
  return least + (8 - least) * (1 - rankShare(rank, k)) ** 1.3;
}

/** From −1, a fall, to 1, a rise. */
export const shiftColor = (shift: number, dark: boolean) => along(SHIFTS[dark ? 'dark' : 'light'], (shift + 1) / 2);

/** The ranks that a legend shows: round numbers from 1 to k. */
export function rankTicks(k: number): number[] {
  const round = k <= 5 ? [2, 3, 4] : k <= 50 ? [2, 5, 10, 20] : [3, 10, 30, 100, 300];
  return [...new Set([1, ...round.filter(rank => rank * 1.2 < k), k])];
}

export const SHIFT_TICKS = [-1, -0.5, 0, 0.5, 1];
