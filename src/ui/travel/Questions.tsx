import {memo} from 'react';
import {Tabs} from '../controls/Tabs.tsx';
import {AllPois} from './AllPois.tsx';
import {FitCharts} from './charts/FitCharts.tsx';
import {PruningCharts} from './charts/PruningCharts.tsx';
import {Compare} from './compare/Compare.tsx';
import {DataCharts} from './describe/DataCharts.tsx';
import {PowerLaws} from './describe/PowerLaws.tsx';
import {Factors} from './factors/Factors.tsx';
import {WhereNext} from './next/WhereNext.tsx';
import {useScope} from './scope.ts';
import {Validation} from './validation/Validation.tsx';
import {PLACES_VIEW_SETTINGS, setSettings, usePlacesView} from './view.ts';
import {WhatIf} from './whatIf/WhatIf.tsx';

export const Questions = memo(function Questions() {
  const tab = usePlacesView(({settings}) => settings.tab);
  const {opened} = useScope();
  const {label, choices} = PLACES_VIEW_SETTINGS.tab;
  return (
    <Tabs label={label} tabs={choices} selected={tab} onSelect={id => setSettings({tab: id})}>
      {tab === 'rankings' && <Compare />}
      {tab === 'all' && <AllPois />}
      {tab === 'data' && <DataCharts opened={opened} />}
      {tab === 'powerLaws' && <PowerLaws opened={opened} />}
      {tab === 'fit' && <FitCharts />}
      {tab === 'pruning' && <PruningCharts />}
      {tab === 'validation' && <Validation />}
      {tab === 'factors' && <Factors />}
      {tab === 'next' && <WhereNext />}
      {tab === 'whatIf' && <WhatIf />}
    </Tabs>
  );
});
