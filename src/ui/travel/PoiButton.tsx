import styles from './places.module.css';
import {poiAt, type Scope, useScope} from './scope.ts';
import {hover, setPicks} from './view.ts';

/** Selects a POI and brings it into view. One added by a scenario has no panel. */
export function select(scope: Scope, poi: number) {
  setPicks({selected: scope.places.ids.at(poi) ?? null});
  scope.camera.reveal(poiAt(scope, poi)!);
}

/** Spread on whatever stands for a POI, so that pointing at it shows on every map. */
export const pointing = (poi: number) => ({
  onPointerEnter: () => hover(poi),
  onPointerLeave: () => hover(null),
  onFocus: () => hover(poi),
  onBlur: () => hover(null),
});

export function PoiButton({poi}: {poi: number}) {
  const scope = useScope();
  const {name} = poiAt(scope, poi)!;
  return (
    <button className={styles.poi} title={name} onClick={() => select(scope, poi)} {...pointing(poi)}>
      {name}
    </button>
  );
}
