import {type Command, InvalidArgumentError, Option} from 'commander';
import type {Picks} from '../output/projectPicks.ts';
import {parseSetting, type Settings} from '../settings/setting.ts';

/** Adds a flag for each setting: `mergeRadius` becomes `--merge-radius`. */
export function addFlags(command: Command, settings: Settings): Command {
  for (const [key, setting] of Object.entries(settings)) {
    const name = key.replace(/[A-Z]/g, letter => `-${letter.toLowerCase()}`);
    if (setting.type === 'switch') {
      command.addOption(new Option(`--${name}`, setting.help).default(setting.default));
      command.addOption(new Option(`--no-${name}`).hideHelp(!setting.default));
      continue;
    }
    const value = setting.type === 'choice' ? Object.keys(setting.choices).join('|') : setting.type;
    const option = new Option(`--${name} <${value}>`, setting.help).default(setting.default).argParser(text => {
      try {
        return parseSetting(setting, text);
      } catch (error) {
        throw new InvalidArgumentError((error as Error).message);
      }
    });
    command.addOption(option);
  }
  return command;
}

export const addFactorFlag = (command: Command) =>
  command.option(
    '--factor <name>',
    'also fit rating, category or a numeric POI column; may be repeated',
    (name, names: string[]) => [...new Set([...names, name])],
    [],
  );

export interface FactorFlags {
  factor: string[];
  picks?: Picks<'places'>;
}

/** Those typed, or else those of the project. */
export const factorsOf = ({factor, picks}: FactorFlags) => (factor.length > 0 ? factor : (picks?.factors ?? []));
