import type {SampleName} from '../input/source.ts';

export const SAMPLES: Record<SampleName, {title: string; about: string; workspace: 'places' | 'searches'}> = {
  japan: {
    title: 'Japan, simulated',
    about: 'Made-up travellers among real towns and landmarks.',
    workspace: 'places',
  },
  flights: {
    title: 'US flights, 2008',
    about: 'Seven million real flights, totalled by route. US Bureau of Transportation Statistics, via vega-datasets.',
    workspace: 'places',
  },
  searches: {
    title: 'Searches, simulated',
    about: 'Five made-up days of a search log.',
    workspace: 'searches',
  },
};
