/** A setting is declared once; its control, flag, place in the URL and validation all derive from this. */
interface Described<T> {
  label: string;
  help: string;
  default: T;
}

export interface NumberSetting extends Described<number> {
  type: 'number' | 'integer';
  min: number;
  max: number;
  unit?: string;
}

export interface ChoiceSetting<T extends string = string> extends Described<T> {
  type: 'choice';
  /** Each value with the words shown for it. */
  choices: Readonly<Record<T, string>>;
}

export interface SwitchSetting extends Described<boolean> {
  type: 'switch';
}

/** Text of a fixed form, and so never a user's own words. */
export interface TextSetting extends Described<string> {
  type: 'text';
  pattern: RegExp;
}

export type Setting = NumberSetting | ChoiceSetting | SwitchSetting | TextSetting;
export type Settings = Readonly<Record<string, Setting>>;

export type ValueOf<S extends Setting> = S extends {choices: infer C}
  ? keyof C & string
  : S extends SwitchSetting
    ? boolean
    : S extends TextSetting
      ? string
      : number;
export type ValuesOf<S extends Settings> = {-readonly [K in keyof S]: ValueOf<S[K]>};

export function defaultsOf<S extends Settings>(settings: S): ValuesOf<S> {
  return Object.fromEntries(Object.entries(settings).map(([key, setting]) => [key, setting.default])) as ValuesOf<S>;
}

/** Reads a value as typed in a field, a flag or a URL; throws a message that gives the bounds. */
export function parseSetting<S extends Setting>(setting: S, text: string): ValueOf<S>;
export function parseSetting(setting: Setting, text: string): string | number | boolean {
  const refuse = (expected: string) => new RangeError(`${setting.label} must be ${expected}, not “${text}”.`);
  if (setting.type === 'choice') {
    if (!Object.hasOwn(setting.choices, text)) throw refuse(`one of ${Object.keys(setting.choices).join(', ')}`);
    return text;
  }
  if (setting.type === 'text') {
    if (!setting.pattern.test(text)) throw refuse(`of the form “${setting.default}”`);
    return text;
  }
  if (setting.type === 'switch') {
    if (text !== 'true' && text !== 'false') throw refuse('true or false');
    return text === 'true';
  }
  const value = text.trim() === '' ? NaN : Number(text.normalize('NFKC'));
  const whole = setting.type === 'integer';
  if (!(value >= setting.min && value <= setting.max) || (whole && !Number.isInteger(value))) {
    throw refuse(`a ${whole ? 'whole ' : ''}number from ${setting.min} to ${setting.max}`);
  }
  return value;
}
