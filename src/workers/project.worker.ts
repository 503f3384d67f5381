import {expose} from 'comlink';
import {readProject} from '../input/projectReader.ts';
import {writeProject} from '../output/project.ts';

const api = {read: readProject, write: writeProject};

export type ProjectApi = typeof api;

expose(api);
