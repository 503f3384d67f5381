import {useMemo, useState} from 'react';
import type {TablePreview} from '../../input/preview.ts';
import type {Question} from '../../input/question.ts';
import type {ImportChoices} from '../../input/source.ts';
import {useAnswer} from '../app/useAnswer.ts';
import {useWorkspaces} from '../app/workspaces.ts';
import {Dialog} from '../controls/Dialog.tsx';
import {Choice} from './Choice.tsx';
import styles from './import.module.css';
import {addFiles, type Asking, needsMore, openSource, stopAsking, withTable} from './importing.ts';
import {pickFiles} from './picker.ts';
import {TableMapping} from './TableMapping.tsx';
import {usePreviewer} from './usePreviewer.ts';

const ORDERS = {dmy: 'Day, month, year', mdy: 'Month, day, year', ymd: 'Year, month, day'};
const TITLES: Partial<Record<Question['topic'], string>> = {
  needsPois: 'Add the POI table',
  needsVisits: 'Add the visits',
  dateOrder: 'Day or month first?',
};

const pointsOf = (tables: TablePreview[]) => ({
  lat: tables.flatMap(({points}) => points.lat),
  lon: tables.flatMap(({points}) => points.lon),
});

export default function MappingDialog({source, question: asked, failure}: Asking) {
  const [choices, setChoices] = useState(source.choices);
  const worker = usePreviewer();
  const answer = useAnswer(worker && choices, (chosen: ImportChoices) =>
    worker!.call(remote => remote.tables(source.files, chosen)),
  );
  const tables = answer.value?.tables ?? [];
  // Some questions come only from reading every row, so they stand until the user changes something.
  const question = answer.value?.question ?? (choices === source.choices ? asked : null);
  const message = [failure, answer.error ?? question?.message].join(' ').trim();
  // One map serves all the tables: a browser allows a page only a few.
  const points = useMemo(() => pointsOf(answer.value?.tables ?? []), [answer.value]);
  const mapped = tables.findIndex(({points}) => points.lat.length);
  const isUnanswered =
    needsMore(question) || question?.topic === 'decimal' || (asked?.topic === 'dateOrder' && !choices.dateOrder);
  const places = useWorkspaces(({places}) => places);

  function open() {
    const confirmed = tables.map(({roles}, at) => ({...choices.tables?.[at], roles}));
    void openSource({...source, choices: {...choices, tables: confirmed}});
  }

  return (
    <Dialog title={(asked && TITLES[asked.topic]) ?? 'Check the columns'} onClose={stopAsking}>
      <div className={styles.mapping}>
        {message && (
          <p role="alert" className="warning">
            {message}
          </p>
        )}
        {needsMore(question) && (
          <div className="row">
            <button className="primary" onClick={() => pickFiles(files => addFiles({...source, choices}, files))}>
              Add files
            </button>
            {places?.source.kind === 'files' && (
              <AddToOpen title={places.title} open={places.source} files={source.files} />
            )}
            <span className="hint">You can also drop them here, or set the missing columns below.</span>
          </div>
        )}
        {(asked?.topic === 'dateOrder' || choices.dateOrder) && (
          <Choice
            label="Date order"
            choices={ORDERS}
            value={choices.dateOrder}
            onChange={dateOrder => setChoices({...choices, dateOrder})}
          />
        )}
        {!answer.value && !answer.error && <p className="hint">Reading the first rows…</p>}
        {tables.map((preview, at) => (
          <TableMapping
            key={at}
            preview={preview}
            chosen={choices.tables?.[at] ?? {}}
            points={at === mapped ? points : null}
            needsDecimal={question?.topic === 'decimal' && question.table === at}
            onChange={changes => setChoices(withTable(choices, at, changes))}
          />
        ))}
        <div className={styles.footer}>
          {choices !== source.choices && (
            <button className="quiet" onClick={() => setChoices(source.choices)}>
              Undo changes
            </button>
          )}
          <button onClick={stopAsking}>Cancel</button>
          <button
            className={needsMore(question) ? undefined : 'primary'}
            disabled={answer.pending || !answer.value || isUnanswered}
            onClick={open}
          >
            Open
          </button>
        </div>
      </div>
    </Dialog>
  );
}

function AddToOpen({title, open, files}: {title: string; open: Asking['source']; files: File[]}) {
  return <button onClick={() => void addFiles(open, files)}>Add to {title}</button>;
}
