import {X} from 'lucide-react';
import styles from './map.module.css';
import {STREETS_HOST, useStreets} from './streets.ts';

const COST = `OpenFreeMap (${STREETS_HOST}) will see the area in view.`;
const answer = (wanted: boolean) => () => useStreets.setState({wanted});

export function StreetsOffer({failed}: {failed: boolean}) {
  const {wanted} = useStreets();
  return (
    <div className={styles.streets}>
      <button title={wanted ? undefined : COST} onClick={answer(!wanted)}>
        {wanted ? 'Hide streets' : 'Show streets'}
        {wanted === false && <span className="hint">OpenFreeMap</span>}
      </button>
      {wanted === null && (
        <>
          <button aria-label="No streets, thanks" onClick={answer(false)}>
            <X />
          </button>
          <p>{COST}</p>
        </>
      )}
      {wanted && failed && <p role="status">Some streets could not be loaded from OpenFreeMap.</p>}
    </div>
  );
}
