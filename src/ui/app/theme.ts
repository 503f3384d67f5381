import {create} from 'zustand';
import {persist} from 'zustand/middleware';

export type Theme = 'light' | 'dark';

const system = matchMedia('(prefers-color-scheme: dark)');

const useThemeStore = create(
  persist(() => ({chosen: null as Theme | null, systemIsDark: system.matches, heldLight: false}), {
    name: 'meguri.theme',
    partialize: ({chosen}) => ({chosen}),
  }),
);

const themeOf = ({chosen, systemIsDark, heldLight} = useThemeStore.getState()): Theme =>
  heldLight ? 'light' : (chosen ?? (systemIsDark ? 'dark' : 'light'));
const paint = () => (document.documentElement.dataset.theme = themeOf());

system.addEventListener('change', ({matches}) => useThemeStore.setState({systemIsDark: matches}));
useThemeStore.subscribe(paint);
paint();

export const useTheme = () => useThemeStore(themeOf);
export const toggleTheme = () => useThemeStore.setState({chosen: themeOf() === 'dark' ? 'light' : 'dark'});

/** For drawing what will be printed. Returns the way back. */
export function holdLightTheme() {
  useThemeStore.setState({heldLight: true});
  return () => void useThemeStore.setState({heldLight: false});
}
