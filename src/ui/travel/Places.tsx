import type {Opened} from '../app/workspaces.ts';

export default function Places({opened}: {opened: Opened}) {
  return <h2>{opened.title}</h2>;
}
