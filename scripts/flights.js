// Rebuilds the flights sample from an unpacked vega-datasets package: node scripts/flights.js PACKAGE_FOLDER
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import Papa from 'papaparse';

const read = name =>
  Papa.parse(readFileSync(join(process.argv[2], 'data', name), 'utf8'), {header: true, skipEmptyLines: true}).data;
const write = (name, rows, columns) =>
  writeFileSync(
    new URL(`../src/samples/flights/${name}`, import.meta.url),
    `${Papa.unparse(rows, {columns, newline: '\n'})}\n`,
  );

const flights = read('flights-airport.csv');
const served = new Set(flights.flatMap(({origin, destination}) => [origin, destination]));
const airports = read('airports.csv')
  .filter(({iata}) => served.has(iata))
  .map(airport => ({
    ...airport,
    name: `${airport.name} (${airport.iata})`,
    state: airport.state === 'NA' ? '' : airport.state,
  }));

write('flights.csv', flights, ['origin', 'destination', 'count']);
write('airports.csv', airports, ['iata', 'name', 'state', 'latitude', 'longitude']);
