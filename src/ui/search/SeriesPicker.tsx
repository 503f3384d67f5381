import {useState} from 'react';
import {formatCount} from '../../input/wording.ts';
import {EVERYONE, sameSubject, type Subject} from '../../search/subject.ts';
import {seriesColor} from '../charts/plot.ts';
import {Segmented} from '../controls/Segmented.tsx';
import {useQueried, useScope} from './scope.ts';
import styles from './search.module.css';
import {SettingField} from './SettingField.tsx';
import {MOST_SERIES, toggleSubject, useSearchView} from './view.ts';

const KINDS = {
  virtual: {
    label: 'Searchers',
    find: 'Find a keyword',
    help: 'Choose keywords to follow the people who search for them most.',
  },
  keyword: {label: 'Keyword', find: 'Find a keyword', help: 'Choose keywords to follow everyone’s searches for them.'},
  user: {label: 'User', find: 'Find a user', help: 'Choose users to follow all their searches.'},
  column: {label: 'Column', find: 'Find a series', help: `Up to ${MOST_SERIES} are shown at once.`},
};
type Kind = keyof typeof KINDS;

const LISTED = 7;

export function SeriesPicker() {
  const {about, query} = useScope();
  const {isLog, hasUsers, hasKeywords} = about;
  const offered = {virtual: hasUsers && hasKeywords, keyword: hasKeywords, user: hasUsers, column: !isLog};
  const kinds = (Object.keys(KINDS) as Kind[]).filter(kind => offered[kind]);
  const [kind, setKind] = useState(kinds[0]);
  const [text, setText] = useState('');
  const searchable = isLog || about.wholeSubjects.length > LISTED;
  const chosen = query.subjects.filter(subject => subject.kind === kind).map(({name}) => name);
  const found = useQueried(kind ? {kind, text, chosen} : null, (searches, asked, detail) =>
    searches.find(asked, detail.kind, detail.text, LISTED, detail.chosen),
  );
  if (!kind || (!isLog && about.wholeSubjects.length < 2)) return null;

  return (
    <section className="group">
      <h2>Series</h2>
      {kinds.length > 1 && (
        <Segmented
          label="Kind of series"
          choices={Object.fromEntries(kinds.map(one => [one, KINDS[one].label])) as Record<Kind, string>}
          value={kind}
          onChange={next => {
            if (KINDS[next].find !== KINDS[kind].find) setText('');
            setKind(next);
          }}
        />
      )}
      {searchable && (
        <>
          <p className="hint">{KINDS[kind].help}</p>
          <input
            type="search"
            aria-label={KINDS[kind].find}
            placeholder={KINDS[kind].find}
            value={text}
            onChange={({target}) => setText(target.value)}
          />
        </>
      )}
      <ul className={styles.choices} aria-label="Series to choose from" aria-busy={found.pending}>
        {found.value?.map(({name, searches}) => (
          <Choice key={name} subject={{kind: found.question!.detail.kind, name}} searches={searches} />
        ))}
        {found.value?.length === 0 && <li className="hint">Nothing matches “{found.question!.detail.text}”.</li>}
        {isLog && <Choice subject={EVERYONE} />}
      </ul>
      {(kind === 'virtual' || query.subjects.some(subject => subject.kind === 'virtual')) && (
        <SettingField name="topUsers" />
      )}
    </section>
  );
}

function Choice({subject, searches}: {subject: Subject; searches?: number}) {
  const {about, query} = useScope();
  const untouched = useSearchView(({picks}) => picks.subjects === null);
  const at = query.subjects.findIndex(other => sameSubject(other, subject));
  // All searches would dwarf the first series chosen, so that takes its place.
  const toggle = () => toggleSubject(about.isLog && untouched ? [] : query.subjects, subject);
  return (
    <li>
      <label>
        <input
          type="checkbox"
          checked={at >= 0}
          onChange={toggle}
          style={{accentColor: seriesColor(Math.max(0, at))}}
        />
        <span title={subject.name}>{subject.name || <i>All searches</i>}</span>
        {about.isLog && <small>{searches !== undefined && formatCount(searches)}</small>}
      </label>
    </li>
  );
}
