import {gradeFor, Kernel} from '../kernel/kernel.ts';
import {Ruler} from '../kernel/ruler.ts';
import type {Positions} from '../kernel/sphere.ts';

/** The distances among a set of POIs, measured when first needed. */
export class Terrain {
  private builtKernel?: Kernel;
  private builtRuler?: Ruler;

  constructor(readonly positions: Positions) {}

  /** A kernel that is accurate at this θ1. */
  kernel(theta1: number): Kernel {
    const grade = gradeFor(theta1);
    if (this.builtKernel?.grade !== grade)
      this.builtKernel = new Kernel(this.positions, grade, this.builtKernel?.arena);
    return this.builtKernel;
  }

  /** Half the width of the range of log km. */
  get spread(): number {
    return (this.builtKernel ?? this.kernel(1)).spread;
  }

  get ruler(): Ruler {
    return (this.builtRuler ??= new Ruler(this.positions));
  }
}
