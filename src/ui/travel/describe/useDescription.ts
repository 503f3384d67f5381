import {useAnswer} from '../../app/useAnswer.ts';
import type {Opened} from '../../app/workspaces.ts';

export const NO_USERS = 'A table of moves has no users, so there is nothing to count here.';

/** The data's description, and what a chart says in its place until that arrives. */
export function useDescription({serial, worker}: Opened) {
  const {value, error, pending} = useAnswer(serial, () => worker.call(api => api.places.describe()));
  const description = pending || error ? undefined : value;
  return {description, pending, absent: description ? null : (error ?? 'Counting…')};
}
