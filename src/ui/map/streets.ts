import type {LayerSpecification, Map as MapLibre} from 'maplibre-gl';
import {create} from 'zustand';
import {persist} from 'zustand/middleware';
import {themed} from './basemap.ts';

/** The Content-Security-Policy in vite.config.ts names it too. */
export const STREETS_HOST = 'tiles.openfreemap.org';
/** Where the bundled coasts begin to look like polygons. */
export const STREETS_ZOOM = 8;
/** The offer takes this many pixels along the top of the map. */
export const OFFER_HEIGHT = 56;

/** Null until the user has answered. */
export const useStreets = create(persist(() => ({wanted: null as boolean | null}), {name: 'meguri.streets'}));

export type StreetsStatus = 'off' | 'shown' | 'failed';

const from = (layer: string, minzoom = STREETS_ZOOM) => ({
  id: `streets-${layer}`,
  source: 'streets',
  'source-layer': layer,
  minzoom,
});
const NAMES = {'text-color': themed('town'), 'text-halo-color': themed('land'), 'text-halo-width': 1.2};
const MAJOR = ['motorway', 'trunk', 'primary'];

// The tiles follow the OpenMapTiles schema.
const LAYERS: LayerSpecification[] = [
  {...from('park', 11), type: 'fill', paint: {'fill-color': themed('park')}},
  {...from('water'), type: 'fill', paint: {'fill-color': themed('sea')}},
  {...from('waterway', 10), type: 'line', paint: {'line-color': themed('sea'), 'line-width': 1.2}},
  {...from('building', 14), type: 'fill', paint: {'fill-color': themed('building')}},
  {
    ...from('transportation'),
    type: 'line',
    filter: ['all', ['!=', ['get', 'class'], 'ferry'], ['!=', ['get', 'brunnel'], 'tunnel']],
    paint: {
      'line-color': themed('road'),
      'line-width': [
        'interpolate',
        ['exponential', 1.5],
        ['zoom'],
        9,
        ['match', ['get', 'class'], MAJOR, 0.9, 0.4],
        17,
        ['match', ['get', 'class'], MAJOR, 9, ['secondary', 'tertiary', 'minor'], 5, 1.5],
      ],
    },
  },
  {
    ...from('transportation_name', 14),
    type: 'symbol',
    layout: {'text-field': ['get', 'name'], 'text-font': ['sans-serif'], 'text-size': 10, 'symbol-placement': 'line'},
    paint: NAMES,
  },
  {
    ...from('place', 11),
    type: 'symbol',
    filter: ['in', ['get', 'class'], ['literal', ['village', 'suburb', 'quarter']]],
    layout: {'text-field': ['get', 'name'], 'text-font': ['sans-serif'], 'text-size': 10.5, 'text-padding': 24},
    paint: NAMES,
  },
];

/** Adds the streets while the user wants them and the map is close enough; before that nothing is requested. */
export function keepStreets(map: MapLibre, signal: AbortSignal, onStatus: (status: StreetsStatus) => void) {
  let status: StreetsStatus = 'off';
  const report = (next: StreetsStatus) => next !== status && onStatus((status = next));

  function update() {
    const wanted = useStreets.getState().wanted === true && map.getZoom() >= STREETS_ZOOM;
    if (wanted === Boolean(map.getSource('streets'))) return;
    if (wanted) {
      map.addSource('streets', {type: 'vector', url: `https://${STREETS_HOST}/planet`});
      for (const layer of LAYERS) map.addLayer(layer);
    } else {
      for (const {id} of LAYERS) map.removeLayer(id);
      map.removeSource('streets');
      report('off');
    }
  }

  map.on('sourcedata', ({sourceId, tile}) => sourceId === 'streets' && tile && status === 'off' && report('shown'));
  map.on('error', event => {
    if ('sourceId' in event && event.sourceId === 'streets') report('failed');
    else console.error(event.error);
  });
  map.on('zoomend', update);
  signal.addEventListener('abort', useStreets.subscribe(update));
  update();
}

export const creditsFor = (streets: StreetsStatus) =>
  streets === 'off' ? 'Natural Earth · GeoNames' : 'OpenFreeMap · © OpenMapTiles · © OpenStreetMap · GeoNames';
