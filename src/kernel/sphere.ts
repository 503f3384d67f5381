import geographiclib from 'geographiclib-geodesic';

export interface Positions {
  lat: Float64Array;
  lon: Float64Array;
}

export const EQUATOR_KM = 6378.137;
export const FLATTENING = 1 / 298.257222101;
const RADIANS = Math.PI / 180;

const {Geodesic} = geographiclib;
const grs80 = new Geodesic.Geodesic(EQUATOR_KM * 1000, FLATTENING);

/** Karney's exact geodesic: too slow for every pair, so it is for where a threshold decides. */
export function geodesicMetres(lat1: number, lon1: number, lat2: number, lon2: number): number {
  return grs80.Inverse(lat1, lon1, lat2, lon2, Geodesic.DISTANCE).s12!;
}

/** Points on the unit sphere of reduced latitudes, as angles in radians and as interleaved unit vectors. */
export interface SpherePoints {
  beta: Float64Array;
  lambda: Float64Array;
  xyz: Float64Array;
}

export function onSphere({lat, lon}: Positions): SpherePoints {
  const beta = new Float64Array(lat.length);
  const lambda = new Float64Array(lat.length);
  const xyz = new Float64Array(3 * lat.length);
  for (let i = 0; i < lat.length; i++) {
    beta[i] = Math.atan((1 - FLATTENING) * Math.tan(lat[i] * RADIANS));
    lambda[i] = lon[i] * RADIANS;
    const ring = Math.cos(beta[i]);
    xyz[3 * i] = ring * Math.cos(lambda[i]);
    xyz[3 * i + 1] = ring * Math.sin(lambda[i]);
    xyz[3 * i + 2] = Math.sin(beta[i]);
  }
  return {beta, lambda, xyz};
}

export const length3 = (x: number, y: number, z: number) => Math.sqrt(x * x + y * y + z * z);
