import {expose, type ProxyMarked} from 'comlink';
import type {placesApi} from './places.ts';
import type {searchesApi} from './searches.ts';

/** One worker holds one data set. Opening it fills in `places` or `searches`. */
export interface WorkspaceApi {
  places: ReturnType<typeof placesApi> & ProxyMarked;
  searches: ReturnType<typeof searchesApi> & ProxyMarked;
}

const api: Partial<WorkspaceApi> = {};

expose(api);
