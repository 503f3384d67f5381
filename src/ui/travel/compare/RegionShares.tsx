import {greatest, rollup} from 'd3-array';
import {formatCount} from '../../../input/wording.ts';
import {Figure} from '../../charts/Figure.tsx';
import {seriesColor} from '../../charts/plot.ts';
import {useWidth} from '../../charts/useWidth.ts';
import {formatShare} from '../format.ts';
import {lensName} from '../lens.ts';
import {useScope} from '../scope.ts';
import styles from './compare.module.css';
import {clipped} from './clipped.ts';
import {allRankings} from './pairs.ts';

const HEIGHT = 320;
const MOST_ROWS = 8;
const LABEL = 104;

export function RegionShares() {
  const scope = useScope();
  const {regions, k, pending} = scope;
  const [measure, width] = useWidth();
  const shown = allRankings(scope).map(({lens, ranking}, i) => ({
    lens,
    name: lensName(lens),
    color: seriesColor(i),
    shares: rollup(
      ranking.order.subarray(0, k),
      pois => pois.length / k,
      poi => regions?.[poi] || 'No region',
    ),
  }));
  const rows = Array.from(new Set(shown.flatMap(({shares}) => [...shares.keys()])), region => ({
    region,
    shares: shown.map(({shares}) => shares.get(region) ?? 0),
  })).sort((a, b) => Math.max(...b.shares) - Math.max(...a.shares));

  const pageRank = shown.findIndex(({lens}) => lens === 'pageRank');
  const gain = ({shares}: (typeof rows)[number]) => shares[pageRank] - shares[0];
  const favoured = pageRank > 0 ? greatest(rows, gain) : undefined;
  const finding =
    favoured && gain(favoured) > 0
      ? `PageRank favours ${favoured.region}: ${formatShare(favoured.shares[pageRank])} of its top ${formatCount(k)}, against ${formatShare(favoured.shares[0])} by popularity.`
      : `${rows[0].region} holds ${formatShare(rows[0].shares[0])} of the top ${formatCount(k)} by popularity${favoured ? ', and PageRank spreads over the regions alike' : ''}.`;
  const drawn = rows.slice(0, MOST_ROWS);
  const step = HEIGHT / Math.max(5, drawn.length);
  const bar = Math.min(12, (step - 7) / shown.length);
  const length = (share: number) => (share / Math.max(...rows[0].shares)) * (width - LABEL - 40);

  return (
    <Figure
      title="Top k by region"
      caption={
        regions &&
        `${finding}${rows.length > MOST_ROWS ? ` The first ${MOST_ROWS} of ${formatCount(rows.length)} regions are drawn.` : ''}`
      }
      empty={!regions && 'Looking up the regions…'}
      legend={shown}
      height={HEIGHT}
      pending={pending}
      numbers={() => [['region', ...shown.map(({name}) => name)], rows.map(({region, shares}) => [region, ...shares])]}
    >
      <div ref={measure} className={styles.drawing} style={{height: HEIGHT}}>
        {width > 0 && (
          <svg width={width} height={HEIGHT} role="img" aria-label={finding}>
            <path d={`M${LABEL},0V${step * drawn.length}`} stroke="var(--line-strong)" />
            {drawn.map(({region, shares}, row) => (
              <g key={row} transform={`translate(${LABEL},${step * (row + 0.5) - (bar * shown.length) / 2})`}>
                <title>{`${region}: ${shown.map(({name}, i) => `${name} ${formatShare(shares[i])}`).join(', ')}`}</title>
                <text x={-8} y={(bar * shown.length) / 2 + 4} textAnchor="end" fontSize={12} fill="var(--ink-soft)">
                  {clipped(region, LABEL - 10)}
                </text>
                {shares.map((share, i) => (
                  <g key={i}>
                    <rect y={bar * i} width={length(share)} height={bar - 1.5} fill={shown[i].color} />
                    <text
                      x={length(share) + 4}
                      y={bar * (i + 0.5) + 3}
                      fontSize={Math.min(10, bar)}
                      fill="var(--ink-faint)"
                    >
                      {formatShare(share)}
                    </text>
                  </g>
                ))}
              </g>
            ))}
          </svg>
        )}
      </div>
    </Figure>
  );
}
