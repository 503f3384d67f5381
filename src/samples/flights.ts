const FILES = {
  'flights.csv': new URL('./flights/flights.csv', import.meta.url),
  'airports.csv': new URL('./flights/airports.csv', import.meta.url),
};

/** US domestic flights in 2008, as totals by route, and their airports. */
export function fetchFlights(): Promise<File[]> {
  return Promise.all(
    Object.entries(FILES).map(async ([name, url]) => {
      const response = await fetch(url).catch(() => null);
      if (!response?.ok) throw new Error(`The sample’s ${name} could not be fetched. Check the connection.`);
      return new File([await response.blob()], name);
    }),
  );
}
