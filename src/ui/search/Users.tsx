import {useMemo} from 'react';
import {formatCount, plural} from '../../input/wording.ts';
import {DAY, formatDuration, HOUR, MINUTE} from '../../search/time/units.ts';
import {Chart} from '../charts/Chart.tsx';
import type {Axis, Series} from '../charts/plot.ts';
import {Segmented} from '../controls/Segmented.tsx';
import {useQueried, useScope} from './scope.ts';
import styles from './search.module.css';
import {ShowButton} from './ShowButton.tsx';
import {Table} from '../controls/Table.tsx';
import {SEARCH_VIEW_SETTINGS, setListed, setSettings, useSearchView} from './view.ts';

const DURATIONS = [1, 10, MINUTE / 1000, 600, HOUR / 1000, 21_600, DAY / 1000, 604_800, 2_592_000, 31_536_000];

const secondsAxis = (label: string): Axis => ({
  label,
  unit: 'seconds',
  scale: 'log',
  format: seconds => formatDuration(1000 * seconds),
  ticks([low, high], most) {
    const within = DURATIONS.filter(tick => tick >= low && tick <= high);
    return within.filter((_, i) => i % Math.ceil(within.length / (most + 1)) === 0);
  },
});
const SPAN = secondsAxis('Span');
const GAP = secondsAxis('Typical gap');

export function Users() {
  const {forReport} = useScope();
  const order = useSearchView(({settings}) => settings.userOrder);
  const {value, error, pending} = useQueried(order, (searches, query, by) => searches.users(query, by));
  const series = useMemo(
    () =>
      value?.clouds
        .map(({users, ...points}, robots): Series => ({
          name: robots ? 'Likely robots' : 'Users',
          mark: 'dots',
          color: robots ? 'var(--series-1)' : 'var(--series-muted)',
          ...points,
          note: i => `for ${users[i]}`,
        }))
        .filter(({x}) => x.length) ?? [],
    [value],
  );
  if (error) return <p className="warning">{error}</p>;
  if (!value) return null;
  return (
    <div className={styles.pair}>
      <Chart
        title="Users by gap and span"
        caption={
          value.repeating > 0 &&
          `Of ${plural(value.count, 'user')}, ${formatCount(value.repeating)} searched more than once: typically ${formatDuration(value.gap)} apart, over ${formatDuration(value.span)} from the first search to the last.`
        }
        empty={!series.length && 'No user searched at two different times.'}
        {...{series, pending}}
        x={SPAN}
        y={GAP}
        height={380}
      />
      {!forReport && (
        <section className="card stack" aria-busy={pending}>
          <div className={styles.name}>
            <h3>Top users</h3>
            <Segmented
              {...SEARCH_VIEW_SETTINGS.userOrder}
              value={order}
              onChange={userOrder => setSettings({userOrder})}
            />
          </div>
          <Table
            label="Users"
            rows={value.listed}
            columns={[
              {
                head: 'User',
                cell: ({user, robot}) => (
                  <>
                    <ShowButton subject={{kind: 'user', name: user}} />
                    {robot && (
                      <span className={styles.caution} title={`It ${robot}.`}>
                        {' '}
                        likely a robot
                      </span>
                    )}
                  </>
                ),
              },
              {head: 'Searches', number: true, cell: ({searches}) => formatCount(searches)},
              {head: 'Typical gap', number: true, cell: ({gap}) => formatDuration(gap)},
              {head: 'Span', number: true, cell: ({span}) => formatDuration(span)},
              {
                head: 'In the data',
                number: true,
                cell: ({user}) => (
                  <button
                    className={`link ${styles.show}`}
                    aria-label={`Leave out ${user}`}
                    onClick={() => setListed('excluded', [user], true)}
                  >
                    Leave out
                  </button>
                ),
              },
            ]}
          />
        </section>
      )}
    </div>
  );
}
