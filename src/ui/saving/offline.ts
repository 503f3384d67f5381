import {create} from 'zustand';
import {showError, showNotice} from '../app/alerts.ts';
import {isAtRisk} from './keeping.ts';
import {openDesks} from './store.ts';

export const useUpdate = create<{update: (() => void) | null}>(() => ({update: null}));

/** A new version waits until the user asks for it or every tab is closed, since open pages still need the old files. */
export async function startOffline() {
  if (import.meta.env.DEV || !navigator.serviceWorker) return;
  // Where a browser allows no service worker, the page works as any other does.
  const registration = await navigator.serviceWorker.register('sw.js').catch(() => undefined);
  if (!registration) return;

  const offer = () => {
    if (!registration.waiting || !navigator.serviceWorker.controller) return;
    useUpdate.setState({update: () => void update(registration.waiting)});
  };
  const watch = () => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', watch);
  watch();
  offer();
}

async function update(waiting: ServiceWorker | null) {
  if ((await openDesks()).length > 1)
    return showNotice('Close Meguri’s other tabs first: they still need this version.');
  if (isAtRisk())
    return showError(
      'This work is not stored yet, and a reload would lose it. Save the project and close the data first.',
    );
  if (!waiting) return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage({type: 'SKIP_WAITING'});
}
