export interface MapSpot {
  lat: number;
  lon: number;
}

/** In a list, earlier points draw on top and win label collisions. */
export interface MapPoint extends MapSpot {
  poi: number;
  color: string;
  radius: number;
  label?: string;
}

export interface MapArc {
  from: MapSpot;
  to: MapSpot;
  /** From 0 to 1. */
  weight: number;
  kind: 'model' | 'observed' | 'network';
}
