import {memo} from 'react';
import {Tabs} from '../controls/Tabs.tsx';
import {AllPois} from './AllPois.tsx';
import {FitCharts} from './charts/FitCharts.tsx';
import {PruningCharts} from './charts/PruningCharts.tsx';
import {Compare} from './compare/Compare.tsx';
import {PLACES_VIEW_SETTINGS, setSettings, usePlacesView} from './view.ts';
import {WhatIf} from './whatIf/WhatIf.tsx';

export const Questions = memo(function Questions() {
  const tab = usePlacesView(({settings}) => settings.tab);
  const {label, choices} = PLACES_VIEW_SETTINGS.tab;
  return (
    <Tabs label={label} tabs={choices} selected={tab} onSelect={id => setSettings({tab: id})}>
      {tab === 'rankings' && <Compare />}
      {tab === 'all' && <AllPois />}
      {tab === 'fit' && <FitCharts />}
      {tab === 'pruning' && <PruningCharts />}
      {tab === 'whatIf' && <WhatIf />}
    </Tabs>
  );
});
