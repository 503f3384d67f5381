const TOKENS = {
  sea: '--map-sea',
  land: '--map-land',
  region: '--map-region',
  country: '--map-country',
  park: '--map-park',
  road: '--map-road',
  building: '--map-building',
  town: '--map-town',
  ink: '--ink',
  faint: '--ink-faint',
  surface: '--surface',
  model: '--series-2',
  observed: '--series-3',
  network: '--series-6',
  sans: '--sans',
  serif: '--serif',
};

export type Palette = Record<keyof typeof TOKENS, string>;

/** Neither WebGL nor a canvas reads CSS, so the present theme's tokens are copied out. */
export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  const entries = Object.entries(TOKENS).map(([name, token]) => [name, style.getPropertyValue(token).trim()]);
  return Object.fromEntries(entries) as Palette;
}
