import type {Opened} from '../app/workspaces.ts';

export default function Searches({opened}: {opened: Opened}) {
  return <h2>{opened.title}</h2>;
}
