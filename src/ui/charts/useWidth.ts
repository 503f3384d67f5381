import {useCallback, useState} from 'react';

/** A ref to attach and the width of its element. A hidden element keeps the width it last had. */
export function useWidth(): [(element: HTMLElement | null) => () => void, number] {
  const [width, setWidth] = useState(0);
  const measure = useCallback((element: HTMLElement | null) => {
    const observer = new ResizeObserver(([{contentRect}]) => setWidth(last => Math.floor(contentRect.width) || last));
    if (element) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [measure, width];
}
