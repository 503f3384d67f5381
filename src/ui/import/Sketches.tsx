import styles from './Welcome.module.css';

type Spot = [x: number, y: number, size: number];

// Drawings, not data.
const SPOTS: Spot[] = [
  [300, 150, 9],
  [248, 112, 12],
  [356, 104, 10],
  [372, 186, 13],
  [286, 222, 11],
  [226, 176, 7],
  [430, 132, 5],
  [316, 56, 5],
  [350, 262, 5],
  [186, 70, 4],
  [70, 232, 22],
  [140, 284, 4],
  [92, 96, 5],
  [452, 240, 4],
  [36, 140, 3],
  [212, 268, 4],
];
const TO_THE_HUB = [1, 2, 3, 4, 5, 6, 7];
const OTHER_MOVES = [
  [1, 2],
  [2, 3],
  [3, 4],
  [4, 5],
  [5, 1],
  [9, 1],
  [7, 2],
  [6, 3],
  [8, 4],
  [13, 3],
  [8, 3],
  [12, 1],
  [10, 5],
  [11, 10],
  [14, 10],
  [15, 4],
  [12, 9],
  [14, 12],
  [11, 15],
  [7, 1],
  [6, 2],
];

function arc([x1, y1]: Spot, [x2, y2]: Spot) {
  return `M${x1} ${y1}Q${(x1 + x2) / 2 + (y2 - y1) / 5} ${(y1 + y2) / 2 - (x2 - x1) / 5} ${x2} ${y2}`;
}

export function PlacesSketch() {
  return (
    <svg viewBox="0 20 480 290" aria-hidden>
      <path className={styles.faint} d={OTHER_MOVES.map(([from, to]) => arc(SPOTS[from], SPOTS[to])).join('')} />
      <path className={styles.strong} d={TO_THE_HUB.map(from => arc(SPOTS[from], SPOTS[0])).join('')} />
      {SPOTS.map(([x, y, size], at) => (
        <circle key={at} cx={x} cy={y} r={size} className={at ? styles.spot : styles.hub} />
      ))}
      <text x={56} y={274} textAnchor="middle">
        Most visited
      </text>
      <path className={styles.leader} d="M307 141L372 46h12" />
      <text x={389} y={50} className={styles.accent}>
        Ranked first
      </text>
    </svg>
  );
}

const rhythm = (hour: number) =>
  16 + 150 * Math.exp(2.6 * (Math.cos(((hour - 20) * Math.PI) / 12) - 1)) * (0.7 + hour / 220);
const HOURS = Array.from({length: 78}, (_, hour) => hour);
const CURVE = Array.from({length: 309}, (_, step) => `${8 + 1.5 * step} ${280 - rhythm(step / 4)}`);

export function SearchesSketch() {
  const height = (hour: number) => rhythm(hour) * (1 + 0.42 * Math.sin(hour * hour * 1.7));
  return (
    <svg viewBox="0 20 480 290" aria-hidden>
      <path className={styles.bars} d={HOURS.map(hour => `M${8 + 6 * hour} 280v${-height(hour)}`).join('')} />
      <path className={styles.strong} d={`M${CURVE.join('L')}`} />
      {['Monday', 'Tuesday', 'Wednesday'].map((day, at) => (
        <text key={day} x={6 + 144 * at} y={300}>
          {day}
        </text>
      ))}
      <path className={styles.leader} d="M270 138L244 70h-12" />
      <text x={227} y={74} textAnchor="end" className={styles.accent}>
        Every evening
      </text>
    </svg>
  );
}
