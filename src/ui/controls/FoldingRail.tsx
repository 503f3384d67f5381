import {SlidersHorizontal} from 'lucide-react';
import {type ReactNode, useState} from 'react';

/** A workspace's settings. On a phone they fold away behind a button. */
export function FoldingRail({label, toggle, children}: {label: string; toggle: string; children: ReactNode}) {
  const [open, setOpen] = useState(false);
  return (
    <aside className="rail" aria-label={label}>
      <button aria-expanded={open} onClick={() => setOpen(!open)}>
        <SlidersHorizontal />
        {toggle}
      </button>
      {children}
    </aside>
  );
}
