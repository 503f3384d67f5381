import {useMemo} from 'react';
import type {Profile} from '../../../travel/profile.ts';
import {useAnswer} from '../../app/useAnswer.ts';
import type {Scope} from '../scope.ts';
import {usePlacesView} from '../view.ts';

export function useSelected({places}: Scope): number | null {
  const id = usePlacesView(({picks}) => picks.selected);
  const poi = useMemo(() => (id === null ? -1 : places.ids.indexOf(id)), [places, id]);
  return poi < 0 ? null : poi;
}

export interface ProfileAnswer {
  poi: number | null;
  /** Of that POI, though while pending, at earlier settings. */
  value?: Profile;
  error?: string;
  pending: boolean;
}

export function useProfile(scope: Scope): ProfileAnswer {
  const {call, question} = scope;
  const poi = useSelected(scope);
  const answer = useAnswer(poi === null ? null : {question, poi}, asked =>
    call(places => places.profile(asked.question, asked.poi)),
  );
  const same = answer.question?.poi === poi && answer.question.question.mergeRadius === question.mergeRadius;
  return {poi, value: same ? answer.value : undefined, error: answer.error, pending: answer.pending};
}
