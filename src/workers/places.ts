import type {PlacesData} from '../input/dataset.ts';
import {MODEL_SETTINGS} from '../travel/settings.ts';
import {type Question, Study} from '../travel/study.ts';

export function placesApi(data: PlacesData) {
  let current: Study | undefined;
  function studyAt(mergeRadius: number): Study {
    if (current?.mergeRadius !== mergeRadius) current = new Study(data, mergeRadius);
    return current;
  }

  return {
    counts: () => (current ?? studyAt(MODEL_SETTINGS.mergeRadius.default)).prepared.counts,
    rank: (question: Question) => studyAt(question.mergeRadius).outcome(question),
  };
}
