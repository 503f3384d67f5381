import {X} from 'lucide-react';
import {type ReactNode, useEffect, useId, useRef} from 'react';
import styles from './controls.module.css';

/** A modal dialog, open for as long as it is mounted. */
export function Dialog({title, onClose, children}: {title: string; onClose: () => void; children: ReactNode}) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => opener?.focus();
  }, []);
  return (
    <dialog ref={dialog} className={styles.dialog} aria-labelledby={id} onClose={onClose}>
      <div className={styles.title}>
        <h2 id={id}>{title}</h2>
        <button className="quiet" aria-label="Close" onClick={onClose}>
          <X />
        </button>
      </div>
      {children}
    </dialog>
  );
}
