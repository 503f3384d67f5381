import {type ComponentType, useEffect, useState} from 'react';
import type {Opened} from './workspaces.ts';

type View = ComponentType<{opened: Opened}>;

/** Loads a workspace's code when first needed. `lazy` would too, but Suspense then holds the view back for 300 ms. */
export function LoadedView({load, opened}: {load: () => Promise<{default: View}>; opened: Opened}) {
  const [{View, error}, setLoaded] = useState<{View?: View; error?: Error}>({});
  useEffect(() => {
    load().then(
      module => setLoaded({View: module.default}),
      (cause: Error) => setLoaded({error: cause}),
    );
  }, [load]);
  if (error) throw error;
  return View && <View opened={opened} />;
}
