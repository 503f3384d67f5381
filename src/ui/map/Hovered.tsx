import styles from './map.module.css';
import type {MapSpot} from './marks.ts';
import type {View} from './view.ts';

/** Plain elements, so that a hover repaints neither canvas. */
export function Hovered({spot, radius, view}: {spot: MapSpot & {text: string}; radius: number; view: View}) {
  if (!view.holds(spot, 0)) return null;
  const {x, y} = view.project(spot);
  const side = y > 72 ? {bottom: view.height - y + radius + 4} : {top: y + radius + 4};
  const translate = `clamp(4px, ${x}px - 50%, ${view.width - 4}px - 100%)`;
  return (
    <>
      <span className={styles.ring} style={{left: x, top: y, width: 2 * radius, height: 2 * radius}} />
      <span role="tooltip" className={styles.tip} style={{...side, translate}}>
        {spot.text}
      </span>
    </>
  );
}
