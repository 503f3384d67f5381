import {useState} from 'react';
import {useAnswer} from '../app/useAnswer.ts';
import {Dialog} from '../controls/Dialog.tsx';
import {Choice} from './Choice.tsx';
import {ENCODINGS, useLastEncoding} from './encodings.ts';
import styles from './import.module.css';
import {type Asking, openSource, stopAsking, withTable} from './importing.ts';
import {usePreviewer} from './usePreviewer.ts';

export default function EncodingDialog({source, question, failure}: Asking) {
  const {table, message} = question!;
  const [encoding, setEncoding] = useState(useLastEncoding.getState().encoding);
  const worker = usePreviewer();
  const {value, error, pending} = useAnswer(worker && encoding, chosen =>
    worker!.call(remote => remote.text(source.files, table, chosen)),
  );

  function open() {
    useLastEncoding.setState({encoding});
    void openSource({...source, choices: withTable(source.choices, table, {encoding})}, encoding);
  }

  return (
    <Dialog title="Choose the text encoding" onClose={stopAsking}>
      <div className="stack">
        <p role="alert" className="warning">
          {error ?? failure ?? `${message} Choose the encoding in which the preview reads correctly.`}
        </p>
        <Choice label="Encoding" choices={ENCODINGS} value={encoding} onChange={setEncoding} />
        <pre className={styles.text} role="region" aria-label="Preview" aria-busy={pending} tabIndex={0}>
          {value?.lines.join('\n')}
        </pre>
        <div className={styles.footer}>
          <span role="status" className="hint">
            {value?.valid === false && 'The file is not valid in this encoding.'}
          </span>
          <button onClick={stopAsking}>Cancel</button>
          <button className="primary" disabled={pending || !value?.valid} onClick={open}>
            Open
          </button>
        </div>
      </div>
    </Dialog>
  );
}
