import {Command} from 'commander';

export const track = new Command('track');
