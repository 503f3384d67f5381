import * as v from 'valibot';
import {SUBJECT_KINDS} from '../search/subject.ts';

const Texts = v.array(v.string());
const Subject = v.object({kind: v.picklist(SUBJECT_KINDS), name: v.string()});

/** What each workspace saves of the choices made from its data. A pick that a project lacks keeps its default. */
export const PICKS = {
  places: v.object({}),
  searches: v.object({
    subjects: v.nullable(v.array(Subject)),
    focus: v.nullable(Subject),
    separated: Texts,
    excluded: Texts,
    zoom: v.nullable(v.tuple([v.number(), v.number()])),
  }),
};

export type Picks<Name extends keyof typeof PICKS> = Partial<v.InferOutput<(typeof PICKS)[Name]>>;
