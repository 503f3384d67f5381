import type {PlacesData} from '../input/dataset.ts';
import {RANKED_FORMATS, type RankedFormat} from '../output/rankings.ts';
import type {Description} from '../travel/describe.ts';
import {profile, strongestLinks} from '../travel/profile.ts';
import {MODEL_SETTINGS} from '../travel/settings.ts';
import {type Question, Study} from '../travel/study.ts';
import {mostTau} from '../travel/tauCurve.ts';
import {assessmentApi} from './assessment.ts';
import {Jobs, runJob} from './jobs.ts';

const STRONGEST_LINKS = 200;

export type PlacesApi = ReturnType<typeof placesApi>;

export function placesApi(data: PlacesData) {
  const jobs = new Jobs();
  let current: Study | undefined;
  let interest: {mergeRadius: number; values: number[]} | undefined;
  let described: Promise<Description | null> | undefined;
  function studyFor({mergeRadius}: Pick<Question, 'mergeRadius'>): Study {
    if (current?.mergeRadius === mergeRadius) return current;
    current = new Study(data, mergeRadius);
    // A late question at the previous radius must not cost this one its search interest.
    if (interest?.mergeRadius === mergeRadius) current.offerInterest(interest.values);
    return current;
  }
  const problemFor = (question: Pick<Question, 'mergeRadius' | 'factors'>) =>
    studyFor(question).fitter(question.factors).problem;

  return {
    counts: () => (current ?? studyFor({mergeRadius: MODEL_SETTINGS.mergeRadius.default})).prepared.counts,

    /** What stays the same while τ and μ move. */
    places(mergeRadius: number) {
      const {places, prepared, offered} = studyFor({mergeRadius});
      return {...places, counts: prepared.counts, mostTau: mostTau(prepared.travel), factors: [...offered.keys()]};
    },
    regions: (mergeRadius: number) =>
      studyFor({mergeRadius}).regions(positions => runJob(job => job.regionsOf(positions))),
    offerInterest(mergeRadius: number, values: number[]) {
      interest = {mergeRadius, values};
      studyFor(interest).offerInterest(values);
    },

    rank: (question: Question) => studyFor(question).outcome(question),
    /** Throws if the question has no answer, and else has it ready. */
    check: (question: Question) => void studyFor(question).solve(question),
    profile: (question: Question, poi: number) => profile(studyFor(question), question, poi),
    strongestLinks(question: Question) {
      const solved = studyFor(question).solve(question);
      return solved ? strongestLinks(solved, question, STRONGEST_LINKS) : [];
    },
    expectedArrivals(question: Question) {
      const solved = studyFor(question).solve(question);
      return solved?.network.arrivals(solved.departures) ?? null;
    },

    describe: () =>
      (described ??= jobs
        .run('describe', job => job.describe(data))
        .catch((error: unknown) => {
          described = undefined;
          throw error;
        })),
    tauCurve: (question: Pick<Question, 'mergeRadius' | 'factors'>) =>
      jobs.run('tauCurve', job => job.tauCurve(problemFor(question))),
    muCurve: (question: Omit<Question, 'mu'>) =>
      jobs.run('muCurve', job => job.muCurve(problemFor(question), question.tau, question.alpha)),
    ...assessmentApi(jobs, studyFor),
    cancel: (job: string) => jobs.cancel(job),

    async file(format: RankedFormat, question: Question, warnings: string[]) {
      const {type, write} = RANKED_FORMATS[format];
      const study = studyFor(question);
      const pieces = write({study, question, warnings, regions: await study.regions()});
      return new Blob(
        Array.from(pieces, piece => new Blob([piece])),
        {type},
      );
    },
  };
}
