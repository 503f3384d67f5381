/** The user's answers to what the files alone do not settle. Plain JSON. */
export interface ImportChoices {
  encoding?: string;
}

export type SampleName = 'japan' | 'flights' | 'searches';

/** All that is needed to load a data set again. */
export type Source =
  | {kind: 'files'; files: File[]; choices: ImportChoices}
  | {kind: 'sample'; name: SampleName; seed: number};
