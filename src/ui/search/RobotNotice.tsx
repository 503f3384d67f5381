import {plural} from '../../input/wording.ts';
import {useQueried, useScope} from './scope.ts';
import {setListed} from './view.ts';

export function RobotNotice() {
  const {excluded} = useScope().query;
  const robots = useQueried(true, (searches, query) => searches.robots(query)).value ?? [];
  const ids = robots.map(({user}) => user);
  if (!robots.length && !excluded.length) return null;
  return (
    <p className="notice">
      {robots.length > 0 && (
        <span>
          {robots.length === 1
            ? `User ${ids[0]} is likely a robot: it ${robots[0].robot}.`
            : `${plural(robots.length, 'user')} are likely robots. The busiest, ${ids[0]}, ${robots[0].robot}.`}{' '}
          <button className="link" onClick={() => setListed('excluded', ids, true)}>
            Leave {robots.length === 1 ? 'it' : 'them'} out
          </button>
        </span>
      )}
      {excluded.length > 0 && (
        <span>
          {excluded.length === 1 ? `User ${excluded[0]} is` : `${plural(excluded.length, 'user')} are`} left out.{' '}
          <button className="link" onClick={() => setListed('excluded', excluded, false)}>
            Put back
          </button>
        </span>
      )}
    </p>
  );
}
