import type {SearchSettings} from './settings.ts';

export const SUBJECT_KINDS = ['virtual', 'keyword', 'user', 'everyone', 'column'] as const;

/** Whose searches a series counts. `name` is a keyword, a user's id or a column, and '' for everyone. */
export interface Subject {
  kind: (typeof SUBJECT_KINDS)[number];
  name: string;
  /** Stands for a user's id in a title. */
  alias?: string;
}

export const EVERYONE: Subject = {kind: 'everyone', name: ''};

/** Everything that a result depends on, besides the data. Plain JSON. */
export interface Query extends SearchSettings {
  subjects: Subject[];
  /** Keywords taken out of their groups. */
  separated: string[];
  /** Ids of the users left out. */
  excluded: string[];
}

export function titleOf({kind, name, alias}: Subject): string {
  return {
    virtual: `Top searchers of “${name}”`,
    keyword: `Searches for “${name}”`,
    user: `User ${alias ?? name}`,
    everyone: 'All searches',
    column: name,
  }[kind];
}

export const sameSubject = (a: Subject, b: Subject) => a.kind === b.kind && a.name === b.name;
