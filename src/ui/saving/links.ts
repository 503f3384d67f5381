import type {Sample} from '../../input/source.ts';
import {SAMPLES} from '../../samples/catalog.ts';
import {showError, showNotice} from '../app/alerts.ts';
import {setOpened, useWorkspaces} from '../app/workspaces.ts';
import {openSource, useImporting} from '../import/importing.ts';
import {fragmentOf, type Link, parseFragment} from './fragment.ts';
import {applyChangedPicks, applySettings, changedPicks, initialSettings, onViewChange, viewOf} from './views.ts';

/** Changes to one setting that come this close together, as from a slider, are one step of the history. */
const GESTURE_MS = 1000;
/** Browsers refuse a page that rewrites its address many times a second. */
const REWRITE_MS = 150;

function currentLink(): Link {
  const {active, [active]: opened} = useWorkspaces.getState();
  const defaults = initialSettings(active);
  const changed = Object.entries(viewOf(active).settings).filter(([key, value]) => value !== defaults[key]);
  const sample = opened?.source.kind === 'sample' ? opened.source : null;
  const picks = sample && changedPicks(active);
  return {workspace: active, sample, settings: {...Object.fromEntries(changed), ...(picks && {picks})}};
}

/** The link that the address shows, or is about to. */
let shown: Link;
let gesture = {keys: '', at: 0};
let rewriting: ReturnType<typeof setTimeout> | undefined;
/** The link being opened. Until it is, the address leads and the page follows. */
let following: Link | null = null;

function rewrite() {
  cancelRewrite();
  history.replaceState(null, '', fragmentOf(shown));
}

function cancelRewrite() {
  clearTimeout(rewriting);
  rewriting = undefined;
}

function record() {
  const link = currentLink();
  if (following || fragmentOf(link) === fragmentOf(shown)) return;
  const sameData = fragmentOf({...link, settings: {}}) === fragmentOf({...shown, settings: {}});
  const keys = Object.keys({...shown.settings, ...link.settings}).filter(
    key => link.settings[key] !== shown.settings[key],
  );
  const before = gesture;
  gesture = {keys: sameData ? keys.join() : '', at: performance.now()};
  if (sameData && gesture.keys === before.keys && gesture.at - before.at < GESTURE_MS) {
    cancelRewrite();
    rewriting = setTimeout(rewrite, REWRITE_MS);
  } else {
    if (rewriting) rewrite();
    history.pushState(null, '', fragmentOf(link));
  }
  shown = link;
}

const isSame = (a: Sample, b: Sample) => a.name === b.name && a.seed === b.seed;

/** Going back, or following a link, opens and closes samples, but never takes away a user's own data unasked. */
async function follow(link: Link, confirmed = false) {
  const {workspace, sample, settings} = link;
  const source = useWorkspaces.getState()[workspace]?.source;
  if (following) useImporting.getState().loading?.cancel();
  following = link;
  let arrived = true;
  if (sample && source?.kind === 'files' && !confirmed) {
    arrived = false;
    showNotice(`That address opens “${SAMPLES[sample.name].title}” in place of your data.`, {
      label: 'Open the sample',
      run: () => void follow(link, true),
    });
  } else if (sample && !(source?.kind === 'sample' && isSame(source, sample))) arrived = await openSource(sample);
  else if (!sample && source?.kind === 'sample') setOpened(workspace, null);
  if (following !== link) return;

  if (arrived) {
    useWorkspaces.setState({active: workspace});
    const faults = applySettings(workspace, settings);
    if (sample) faults.push(...applyChangedPicks(workspace, settings.picks?.toString()));
    if (faults.length) showError(faults.join('\n'));
  }
  following = null;
  shown = currentLink();
  gesture.keys = '';
  if (location.hash || shown.sample) rewrite();
}

async function followAddress() {
  cancelRewrite();
  const link = parseFragment(location.hash);
  if (link) return follow(link);
  showError('This address names no view of Meguri. It may be cut short, or come from a newer version.');
  rewrite();
}

export async function startLinks() {
  shown = currentLink();
  onViewChange(record);
  addEventListener('popstate', () => void followAddress());
  for (const type of ['pointerup', 'keyup']) addEventListener(type, () => rewriting && rewrite());

  const link = parseFragment(location.hash);
  if (!link || link.sample || Object.keys(link.settings).length) return followAddress();
  // A bookmark that names only a workspace must not reset the work that was brought back.
  if (location.hash) useWorkspaces.setState({active: link.workspace});
  shown = currentLink();
  if (useWorkspaces.getState()[shown.workspace]) rewrite();
}
