import {formatCount, plural} from '../../../input/wording.ts';
import {useTheme} from '../../app/theme.ts';
import {Figure} from '../../charts/Figure.tsx';
import {useWidth} from '../../charts/useWidth.ts';
import {shiftColor} from '../../map/scales.ts';
import {pointing, select} from '../PoiButton.tsx';
import {poiAt, useScope} from '../scope.ts';
import {usePlacesView} from '../view.ts';
import {clipped} from './clipped.ts';
import styles from './compare.module.css';
import {differenceOf} from './difference.ts';
import {LensPicker} from './LensPicker.tsx';

const HEIGHT = 306;
const [TOP, BOTTOM, LEFT] = [36, HEIGHT - 8, 44];
const EACH_WAY = 5;

export function SlopeChart() {
  const scope = useScope();
  const gems = usePlacesView(({settings}) => settings.gems) && !scope.projected;
  const dark = useTheme() === 'dark';
  const [measure, width] = useWidth();
  const difference = differenceOf(scope, gems);
  const all = (difference?.pois ?? []).map(poi => ({
    poi,
    name: poiAt(scope, poi)!.name,
    from: difference!.from.ranks.at(poi) ?? NaN,
    to: difference!.to.ranks[poi],
  }));
  const [risers, fallers] = [all.filter(({from, to}) => to < from), all.filter(({from, to}) => to > from)];
  const movers = [...risers.slice(0, gems ? 2 * EACH_WAY : EACH_WAY), ...fallers.slice(-EACH_WAY)];

  // The ranks drawn are evenly spaced, which keeps their order and gives each name a line.
  const ranks = [...new Set(movers.flatMap(({from, to}) => [from, to]))].sort((a, b) => a - b);
  const y = (rank: number) => TOP + ((BOTTOM - TOP) * ranks.indexOf(rank)) / (ranks.length - 1);
  const right = Math.max(LEFT + 60, 0.42 * width);
  const [first] = movers;
  const finding = first && `${first.name} goes from rank ${formatCount(first.from)} to ${formatCount(first.to)}.`;
  const counted = gems
    ? `At least halving their rank: ${plural(risers.length, 'POI')}.`
    : `Of the POIs in either top ${formatCount(scope.k)}, ${formatCount(risers.length)} rise and ${formatCount(fallers.length)} fall; the greatest moves are drawn.`;

  return (
    <Figure
      title={gems ? 'Hidden gems' : 'Who rises and who falls'}
      caption={first && `${finding} ${counted}`}
      controls={!scope.projected && <LensPicker />}
      empty={
        !first &&
        (!difference
          ? 'There is no fitted model to compare with.'
          : gems
            ? 'No POI in the top k rises far.'
            : 'The two rankings agree on their top k.')
      }
      height={HEIGHT}
      pending={scope.pending}
      numbers={() => [
        ['POI', difference!.fromName, difference!.toName],
        all.map(({name, from, to}) => [name, from, to]),
      ]}
    >
      <div ref={measure} className={styles.drawing} style={{height: HEIGHT}}>
        {width > 0 && difference && (
          <svg width={width} height={HEIGHT} role="img" aria-label={finding} fontSize={12}>
            <g fill="var(--ink-faint)">
              <text y={14}>{clipped(difference.fromName, right - 12)}</text>
              <text x={right} y={14}>
                {clipped(difference.toName, width - right)}
              </text>
            </g>
            {movers.map(({poi, name, from, to}, i) => (
              <g key={i} className={styles.slope} onClick={() => select(scope, poi)} {...pointing(poi)}>
                <title>{`${name}: rank ${from} to ${to}`}</title>
                <path
                  d={`M${LEFT + 2},${y(from)}L${right - 6},${y(to)}`}
                  fill="none"
                  stroke={shiftColor(to < from ? 0.85 : -0.85, dark)}
                  strokeWidth={1.5}
                />
                <text x={LEFT - 4} y={y(from) + 4} textAnchor="end" fill="var(--ink-faint)">
                  {formatCount(from)}
                </text>
                <text x={right} y={y(to) + 4} fill="var(--ink)">
                  {clipped(`${formatCount(to)} · ${name}`, width - right)}
                </text>
              </g>
            ))}
          </svg>
        )}
      </div>
    </Figure>
  );
}
