import {parseFragment} from './fragment.ts';
import {bringBack, startKeeping} from './keeping.ts';
import {startLinks} from './links.ts';
import {startOffline} from './offline.ts';

/** The stored work comes first, and the address then has the last word on the view. */
export async function start() {
  void startOffline();
  await bringBack(Boolean(parseFragment(location.hash)?.sample));
  startKeeping();
  await startLinks();
}
