import {useMemo} from 'react';
import {useShallow} from 'zustand/shallow';
import {INTEREST_FACTOR} from '../../travel/factors.ts';
import {isEmpty} from '../../travel/scenario.ts';
import type {Outcome} from '../../travel/study.ts';
import {useAnswer} from '../app/useAnswer.ts';
import {useWorkspaces} from '../app/workspaces.ts';
import type {Asked, Places, PlacesClient} from './client.ts';
import {DIFFERENCE, RANKING_NAMES, readLens} from './lens.ts';
import type {Results} from './scope.ts';
import {usePlacesView} from './view.ts';

type Request = Pick<Results, 'question' | 'shown' | 'scenario'>;

function useRequest(): Request {
  const searches = useWorkspaces(workspaces => workspaces.searches?.serial);
  const wanted = usePlacesView(
    useShallow(({settings: {tau, mu, alpha, mergeRadius, maps, from, to}, picks: {factors, scenario}}) => ({
      tau,
      mu,
      alpha,
      mergeRadius,
      maps,
      from,
      to,
      factors,
      scenario,
    })),
  );
  return useMemo(() => {
    const {maps, from, to, scenario, factors: ticked, ...settings} = wanted;
    const factors = ticked.filter(name => name !== INTEREST_FACTOR || searches !== undefined);
    const question = {...settings, factors, ...(factors.includes(INTEREST_FACTOR) && {searches})};
    return {question, shown: {maps, from, to}, scenario};
  }, [wanted, searches]);
}

const lensesOf = ({shown: {maps, from, to}}: Request) =>
  [...new Set([...RANKING_NAMES, ...maps.split(' '), from, to])].filter(lens => lens !== DIFFERENCE);

/** One for each lens, the unpinned first, and last of all the scenario's. */
function questionsOf(request: Request): Asked[] {
  const {question, scenario} = request;
  const questions = lensesOf(request).map(lens => ({...question, ...readLens(lens).pin}));
  return isEmpty(scenario) ? questions : [...questions, {...question, scenario}];
}

function assemble(request: Request, {places, outcomes}: {places: Places; outcomes: Outcome[]}): Results {
  const rankings = lensesOf(request).map((lens, i) => [lens, outcomes[i][readLens(lens).ranking]] as const);
  const projected = isEmpty(request.scenario) ? null : outcomes.at(-1)!;
  return {...request, places, outcome: outcomes[0], projected, rankings: Object.fromEntries(rankings)};
}

/** The results for the current view, or while they are pending, the last ones. */
export function useResults(client: PlacesClient) {
  const request = useRequest();
  const recalled = useMemo(() => {
    const answers = client.recall(questionsOf(request));
    return answers && assemble(request, answers);
  }, [client, request]);
  const {value, error, pending} = useAnswer(
    request,
    async asked => recalled ?? assemble(asked, await client.ask(questionsOf(asked))),
  );
  return {results: recalled ?? value, error, pending: pending && !recalled};
}
