/** Each workspace's code is loaded apart, so that the first screen needs no map and no chart. */
export const WORKSPACES = [
  {name: 'places', label: 'Places', load: () => import('../travel/Places.tsx')},
  {name: 'searches', label: 'Searches', load: () => import('../search/Searches.tsx')},
] as const;
