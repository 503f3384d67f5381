/** What a chart is told to draw. */
export interface Axis {
  label: string;
  /** For downloaded numbers, where only the ticks tell it. */
  unit?: string;
  /** A log axis leaves out values that are not positive. */
  scale?: 'linear' | 'log';
  domain?: [number, number];
  /** Whether an automatic domain reaches down to zero. */
  zero?: boolean;
  /** Called with the domain and the most ticks that fit. */
  ticks?: (domain: [number, number], most: number) => number[];
  format?: (value: number) => string;
  /** How a value reads in the tooltip and in downloaded numbers, where a tick's words are too short. */
  describe?: (value: number) => string;
}

/** Points by rising x. A NaN y is a gap. Give the full data: the chart thins it for drawing. */
export interface Series {
  name: string;
  mark: 'line' | 'dashed' | 'dots' | 'bars';
  x: ArrayLike<number>;
  y: ArrayLike<number>;
  lower?: ArrayLike<number>;
  upper?: ArrayLike<number>;
  /** A CSS colour; by default the next of the series tokens. */
  color?: string;
  /** Leaves out of the legend a series that continues or annotates another. */
  unlisted?: boolean;
  /** Lets its band run off the plot, as a forecast's would otherwise flatten all else. */
  loose?: boolean;
  /** More words for the tooltip of one point. */
  note?: (index: number) => string;
}

export interface Plot {
  x: Axis;
  y: Axis;
  series: Series[];
  height?: number;
  /** The current value of a setting, on x. */
  marker?: {at: number; label: string};
  /** Faint vertical rules, such as midnights. */
  rules?: number[];
  /** Called with the x of the nearest point on a click or Enter. */
  onPick?: (x: number) => void;
  /** Called with a new x domain after a drag or the + and − keys, and with null on a double click or Escape. */
  onZoom?: (domain: [number, number] | null) => void;
}

export const seriesColor = (index: number) => `var(--series-${(index % 7) + 1})`;
