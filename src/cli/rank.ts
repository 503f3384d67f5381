import {Command} from 'commander';

export const rank = new Command('rank');
