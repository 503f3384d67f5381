import type {Particles} from './particles.ts';

/** The law of the system noise v in x_n = x_{n−1} + v. */
export type Noise =
  | {kind: 'gaussian'; scale: number}
  | {kind: 'cauchy'; scale: number}
  | {kind: 'mixture'; scale: number; jumpScale: number; jumpShare: number};

export interface Component {
  variance: number;
  share: number;
}

/** Fills `drawn` with the noise in units of its scale. */
export function drawNoise({loops, drawn, weights}: Particles, noise: Noise) {
  loops.normals(drawn.byteOffset);
  if (noise.kind === 'cauchy') {
    loops.normals(weights.byteOffset);
    loops.divide(drawn.byteOffset, weights.byteOffset);
  } else if (noise.kind === 'mixture') {
    loops.uniforms(weights.byteOffset);
    loops.widen(drawn.byteOffset, weights.byteOffset, noise.jumpShare, noise.jumpScale / noise.scale);
  }
}

/**
 * The noise as a mixture of Gaussians, right for steps up to `reach`. A Cauchy draw is a Gaussian one of scale
 * 1/|z|, and the trapezoid rule in log |z| integrates over that: to 0.1% at the default spacing.
 */
export function componentsOf(noise: Noise, reach: number, spacing = 0.5): Component[] {
  const variance = noise.scale ** 2;
  if (noise.kind === 'gaussian') return [{variance, share: 1}];
  if (noise.kind === 'mixture') {
    return [
      {variance, share: 1 - noise.jumpShare},
      {variance: noise.jumpScale ** 2, share: noise.jumpShare},
    ];
  }
  const ladder: Component[] = [];
  for (let z = 3; z > Math.min(1, noise.scale / reach) / 20; z /= Math.exp(spacing)) {
    ladder.push({variance: variance / (z * z), share: spacing * z * Math.exp((-z * z) / 2) * Math.sqrt(2 / Math.PI)});
  }
  return ladder;
}
