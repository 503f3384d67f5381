import * as v from 'valibot';
import {SUBJECT_KINDS} from '../search/subject.ts';

const Texts = v.array(v.string());
const Finite = v.pipe(v.number(), v.finite());
const Latitude = v.pipe(Finite, v.minValue(-90), v.maxValue(90));
const Popularity = v.pipe(Finite, v.minValue(0));
const Subject = v.object({kind: v.picklist(SUBJECT_KINDS), name: v.string()});

/** What each workspace saves of the choices made from its data. A pick that a project lacks keeps its default. */
export const PICKS = {
  places: v.object({
    selected: v.nullable(v.string()),
    factors: Texts,
    visited: Texts,
    scenario: v.object({
      changed: v.array(v.object({id: v.string(), popularity: Popularity})),
      added: v.array(v.object({lat: Latitude, lon: Finite, popularity: Popularity})),
    }),
  }),
  searches: v.object({
    subjects: v.nullable(v.array(Subject)),
    focus: v.nullable(Subject),
    separated: Texts,
    excluded: Texts,
    zoom: v.nullable(v.tuple([v.number(), v.number()])),
  }),
};

export type Picks<Name extends keyof typeof PICKS> = Partial<v.InferOutput<(typeof PICKS)[Name]>>;
