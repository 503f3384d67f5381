import {useDeferredValue, useMemo, useState} from 'react';
import {formatCount, plural} from '../../input/wording.ts';
import {indices} from '../../stats/groups.ts';
import {formatScore} from './format.ts';
import {RANKING_NAMES, type RankingName, RANKINGS} from './lens.ts';
import {useNameSearch} from './nameSearch.ts';
import styles from './places.module.css';
import {type PoiColumn, PoiTable} from './PoiTable.tsx';
import {useScope} from './scope.ts';

type TextName = 'Name' | 'Region' | 'Category';

const {compare} = new Intl.Collator('en', {numeric: true});

const useAlphabetical = (texts: string[] | null) =>
  useMemo(() => texts && indices(texts.length).sort((a, b) => compare(texts[a], texts[b]) || a - b), [texts]);

export function AllPois() {
  const {places, regions, outcome} = useScope();
  const [sort, setSort] = useState({by: 'pageRank' as RankingName | TextName, reversed: false});
  const [typed, setTyped] = useState('');
  const [only, setOnly] = useState({Region: '', Category: ''});
  const texts = {Name: places.names, Region: regions, Category: places.categories};
  const matches = useNameSearch(places.names, useDeferredValue(typed));

  const alphabetical = useAlphabetical(sort.by in texts ? texts[sort.by as TextName] : null);
  const order = alphabetical ?? (outcome[sort.by as RankingName] ?? outcome.popularity).order;
  const pois = useMemo(() => {
    const listed = order.filter(
      poi =>
        matches(poi) &&
        (!only.Region || regions?.[poi] === only.Region) &&
        (!only.Category || places.categories?.[poi] === only.Category),
    );
    return sort.reversed ? listed.reverse() : listed;
  }, [order, matches, only, regions, places, sort.reversed]);

  const sorting = (by: typeof sort.by): Pick<PoiColumn, 'sorted' | 'onSort'> => ({
    sorted: by !== sort.by ? undefined : by in texts === sort.reversed ? 'descending' : 'ascending',
    onSort: () => setSort({by, reversed: by === sort.by && !sort.reversed}),
  });
  const textColumn = (head: TextName, look: Partial<PoiColumn>): PoiColumn[] =>
    texts[head] ? [{head, cell: poi => texts[head]![poi], ...look, ...sorting(head)}] : [];
  const columns: PoiColumn[] = [
    ...textColumn('Name', {kind: 'name'}),
    ...RANKING_NAMES.flatMap((name): PoiColumn[] => {
      const ranking = outcome[name];
      const cell = (poi: number) => (
        <>
          <span className={styles.rank}>#{formatCount(ranking!.ranks[poi])}</span>{' '}
          <span className={styles.score}>{formatScore[name](ranking!.scores[poi])}</span>
        </>
      );
      return ranking ? [{head: RANKINGS[name].title, kind: 'number', width: '8.5rem', cell, ...sorting(name)}] : [];
    }),
    ...textColumn('Region', {kind: 'faint', width: '14%'}),
    ...textColumn('Category', {kind: 'faint', width: '14%'}),
  ];

  return (
    <div className="card stack">
      <div className="row">
        <input
          type="search"
          aria-label="Search by name"
          placeholder="Search by name"
          value={typed}
          onChange={({target}) => setTyped(target.value)}
        />
        {(['Region', 'Category'] as const).map(name => (
          <Filter
            key={name}
            name={name}
            values={texts[name]}
            value={only[name]}
            onChange={value => setOnly({...only, [name]: value})}
          />
        ))}
        <p className="hint" role="status">
          {formatCount(pois.length)} of {plural(places.ids.length, 'POI')}. Filters change this list, never the model.
        </p>
      </div>
      <PoiTable label="All POIs" pois={pois} columns={columns} height={15} minWidth="50rem" empty="No POI matches." />
    </div>
  );
}

function Filter({
  name,
  values,
  value,
  onChange,
}: {
  name: string;
  values: string[] | null;
  value: string;
  onChange: (value: string) => void;
}) {
  const options = useMemo(
    () =>
      [...new Set(values)]
        .filter(Boolean)
        .sort(compare)
        .map(text => (
          <option key={text} value={text}>
            {text}
          </option>
        )),
    [values],
  );
  if (options.length === 0) return null;
  return (
    <select className={styles.filter} aria-label={name} value={value} onChange={({target}) => onChange(target.value)}>
      <option value="">Any {name.toLowerCase()}</option>
      {options}
    </select>
  );
}
