import {formatCount} from '../../input/wording.ts';
import {widthName} from '../../search/time/units.ts';
import {showError} from '../app/alerts.ts';
import {download} from '../controls/download.ts';
import {useQueried, useScope} from './scope.ts';
import styles from './search.module.css';
import {SettingField} from './SettingField.tsx';
import {ShowButton} from './ShowButton.tsx';
import {Table} from '../controls/Table.tsx';
import {describeLevel} from './wording.ts';

const LISTED = 50;

export function Rising() {
  const {call, about, query, forReport} = useScope();
  const {value, error, pending} = useQueried(true, (searches, asked) => searches.rising(asked));
  const save = (only?: string[]) =>
    void call(searches => searches.risingCsv(query, only)).then(blob => download('rising.csv', blob), showError);
  const who = about.hasUsers ? 'Users' : 'Searches';
  return (
    <div className="stack">
      <div className={styles.options}>
        <SettingField name="recent" />
      </div>
      {error && <p className="warning">{error}</p>}
      {value && (
        <section className="card stack" aria-busy={pending}>
          <div className={styles.name}>
            <h3>Rising in the last {widthName(value.period)}</h3>
            {value.keywords.length > 0 && <button onClick={() => save()}>Export the list</button>}
          </div>
          {value.keywords.length ? (
            <Table
              label="Rising keywords"
              rows={value.keywords.slice(0, LISTED)}
              columns={[
                {head: 'Keyword', cell: ({keyword}) => <ShowButton subject={{kind: 'keyword', name: keyword}} />},
                {head: who, number: true, cell: ({recent}) => formatCount(recent)},
                {head: 'Expected', number: true, cell: ({expected}) => describeLevel(expected)},
                {
                  head: 'Rise',
                  number: true,
                  cell: ({recent, expected}) => (expected ? `${describeLevel(recent / expected)}×` : 'new'),
                },
                about.hasUsers && {
                  head: 'Yet to search for it',
                  number: true,
                  cell: ({keyword, notYet}) =>
                    forReport ? (
                      formatCount(notYet)
                    ) : (
                      <button
                        className="link"
                        title={`Export the users yet to search for “${keyword}”`}
                        onClick={() => save([keyword])}
                      >
                        Export {formatCount(notYet)} users
                      </button>
                    ),
                },
              ]}
            />
          ) : (
            <p>No keyword has risen by more than chance would give.</p>
          )}
          <p className="detail">
            {value.keywords.length > LISTED && `The top ${LISTED} of ${formatCount(value.keywords.length)}. `}
            What many take up may interest those who have not yet. The expected number comes from the keyword’s earlier
            share of all activity.
          </p>
        </section>
      )}
    </div>
  );
}
