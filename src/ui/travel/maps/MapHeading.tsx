import {ChevronDown, Pin, X} from 'lucide-react';
import {LensPicker} from '../compare/LensPicker.tsx';
import {DIFFERENCE, pinWords, RANKING_NAMES, type RankingName, RANKINGS, readLens, writeLens} from '../lens.ts';
import {useScope} from '../scope.ts';
import {setSettings} from '../view.ts';
import {changeMaps} from './layout.ts';
import styles from './maps.module.css';

interface MapHeadingProps {
  lens: string;
  index: number;
  title: string;
  removable: boolean;
}

export function MapHeading({lens, index, title, removable}: MapHeadingProps) {
  const {question, projected, places} = useScope();
  const shown = lens === DIFFERENCE ? null : readLens(lens);
  const borrowed = !shown && projected !== null;

  function replace(...lenses: string[]) {
    changeMaps(maps => maps.toSpliced(index, 1, ...lenses));
    if (!shown) setSettings({gems: false});
  }
  const choose = (choice: string) =>
    replace(choice === DIFFERENCE ? choice : writeLens({ranking: choice as RankingName, pin: shown?.pin ?? null}));
  const togglePin = () => replace(writeLens({...shown!, pin: shown!.pin ? null : question}));
  const about =
    shown?.ranking === 'popularity' && places.counts.users > 0
      ? 'Distinct visitors'
      : shown && RANKINGS[shown.ranking].about;

  return (
    <div className={styles.heading}>
      <div className={styles.title}>
        <h3>{shown ? RANKINGS[shown.ranking].title : title}</h3>
        {!borrowed && (
          <>
            <ChevronDown />
            <select
              aria-label={`Map ${index + 1} shows`}
              value={shown?.ranking ?? DIFFERENCE}
              onChange={({target}) => choose(target.value)}
            >
              {RANKING_NAMES.map(name => (
                <option key={name} value={name}>
                  {RANKINGS[name].title}
                </option>
              ))}
              <option value={DIFFERENCE}>Difference</option>
            </select>
          </>
        )}
      </div>
      {shown && shown.ranking !== 'popularity' && (
        <button
          className="quiet"
          aria-label={`Pin map ${index + 1}`}
          title="Keep this τ and μ while the sliders move"
          aria-pressed={shown.pin !== null}
          onClick={togglePin}
        >
          <Pin />
        </button>
      )}
      {removable && !borrowed && (
        <button
          className="quiet"
          aria-label={`Remove map ${index + 1}`}
          title="Remove this map"
          onClick={() => replace()}
        >
          <X />
        </button>
      )}
      <div className={styles.about}>
        {shown?.pin ? (
          <b>Pinned at {pinWords(shown)}</b>
        ) : shown ? (
          about
        ) : borrowed ? (
          'PageRank in the what-if scenario, against now'
        ) : (
          <LensPicker />
        )}
      </div>
    </div>
  );
}
