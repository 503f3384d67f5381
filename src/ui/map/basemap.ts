import type {GeoJSONSource, Map as MapLibre, StyleSpecification} from 'maplibre-gl';
import {type Box, type Chunk, chunksIn, loadChunk, loadWorld, type Town} from '../../geography/chunks.ts';
import {showError} from '../app/alerts.ts';

const DETAIL_ZOOM = 2.3;
/** A view that needs more is so wide that the coarse world serves it. */
const MOST_CHUNKS = 20;

/** Colours come from the map's global state, so that a new theme needs no new style. */
export const themed = (name: string): ['to-color', ['global-state', string]] => ['to-color', ['global-state', name]];

export const BASEMAP: StyleSpecification = {
  version: 8,
  transition: {duration: 0},
  sources: {bundled: {type: 'geojson', data: {type: 'FeatureCollection', features: []}, maxzoom: 10, buffer: 16}},
  layers: [
    {id: 'sea', type: 'background', paint: {'background-color': themed('backdrop')}},
    {
      id: 'land',
      type: 'fill',
      source: 'bundled',
      filter: ['!', ['has', 'kind']],
      paint: {'fill-color': themed('land')},
    },
    {
      id: 'borders',
      type: 'line',
      source: 'bundled',
      filter: ['has', 'kind'],
      layout: {'line-join': 'bevel'},
      paint: {
        'line-color': ['match', ['get', 'kind'], 'country', themed('country'), themed('region')],
        'line-width': ['interpolate', ['linear'], ['zoom'], 2, 0.6, 8, 1.2],
      },
    },
  ],
};

function combine(world: Chunk, names: string[], details: Chunk[]) {
  const coarse = [...world.land, ...world.lines].filter(({properties}) => !names.includes(properties.chunk!));
  const towns = (details.length ? details : [world]).flatMap(chunk => chunk.towns).sort((a, b) => b[3] - a[3]);
  return {features: [...coarse, ...details.flatMap(({land, lines}) => [...land, ...lines])], towns};
}

/** Keeps the map's land as detailed as its view needs, until the signal ends it. Returns a wait for the latest load. */
export function keepBasemap(map: MapLibre, signal: AbortSignal, onTowns: (towns: Town[]) => void) {
  const styled = new Promise(resolve => map.once('style.load', resolve));
  let shown: string[] | null = null;
  let loading = Promise.resolve();

  async function show(names: string[]) {
    const [world, details] = await Promise.all([loadWorld(), Promise.all(names.map(loadChunk)), styled]);
    if (signal.aborted || shown !== names) return;
    const {features, towns} = combine(world, names, details);
    onTowns(towns);
    await map.getSource<GeoJSONSource>('bundled')!.setData({type: 'FeatureCollection', features});
  }

  function update() {
    const inView = chunksIn(map.getBounds().toArray().flat() as Box);
    const names = map.getZoom() >= DETAIL_ZOOM && inView.length <= MOST_CHUNKS ? inView : [];
    if (shown && (names.length ? names.every(name => shown!.includes(name)) : !shown.length)) return;
    loading = show((shown = names)).catch((error: unknown) => {
      if (!signal.aborted) showError(error);
    });
  }

  // Maps that follow another are moved frame by frame, so the view must rest before anything is loaded.
  let timer = setTimeout(update);
  map.on('moveend', () => {
    clearTimeout(timer);
    timer = setTimeout(update, shown ? 120 : 0);
  });
  signal.addEventListener('abort', () => clearTimeout(timer));
  return () => {
    update();
    return loading;
  };
}
