import {lazy, Suspense} from 'react';
import {Boundary} from '../app/Boundary.tsx';
import {Progress} from '../controls/Progress.tsx';
import {receive} from '../saving/projects.ts';
import styles from './import.module.css';
import {useImporting} from './importing.ts';
import {fileInput, takePicked} from './picker.ts';
import {useDrop} from './useDrop.ts';

const EncodingDialog = lazy(() => import('./EncodingDialog.tsx'));
const MappingDialog = lazy(() => import('./MappingDialog.tsx'));

/** Always on the page: the file input, the drop target, the progress of an import and its questions. */
export function Importer() {
  const {loading, asking} = useImporting();
  const dragging = useDrop(receive);
  const Step = asking?.question?.topic === 'encoding' ? EncodingDialog : MappingDialog;
  return (
    <>
      <input
        ref={fileInput}
        type="file"
        multiple
        hidden
        aria-label="Data files"
        onChange={({target}) => takePicked(target)}
      />
      {dragging && <p className={styles.drop}>Drop to open</p>}
      {loading && (
        <div className={styles.loading}>
          <Progress label={loading.label} fraction={loading.fraction} onCancel={loading.cancel} />
        </div>
      )}
      {asking && (
        <Boundary key={asking.serial}>
          <Suspense>
            <Step {...asking} />
          </Suspense>
        </Boundary>
      )}
    </>
  );
}
