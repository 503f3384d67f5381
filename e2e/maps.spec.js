import {chooseFiles, expect, expectAccessible, file, test} from './support.js';

const NAMES = ['Popularity map', 'In-degree map', 'PageRank map'];
const STREETS = 'https://tiles.openfreemap.org';
const HOSTILE = '<img src=x onerror=alert(1)>';
const FIRST_RANK = 'rgb(74, 13, 59)';

const mapOf = (page, name = NAMES[0]) => page.getByRole('region', {name});

/** Every user passes through the first place, which makes it the most popular. */
function logOf(places) {
  const rows = Array.from({length: 60}, (_, user) =>
    [1 + (user % (places.length - 1)), 0, 1 + ((user ** 2 % 7) % (places.length - 1))].map(
      at => `u${user},p${at},${places[at]}`,
    ),
  );
  return file('visits.csv', ['user,poi,name,lat,lon', ...rows.flat()].join('\n'));
}

const INLAND = logOf([
  `${HOSTILE},36.2,138.0`,
  'North,36.3,138.02',
  'East,36.21,138.1',
  'South,36.1,137.95',
  'West,36.18,137.9',
]);

/** Where a colour is in a screenshot of the map: its share of the pixels, and their centre. */
async function find(map, color) {
  const png = (await map.screenshot()).toString('base64');
  return map.evaluate(
    async (element, [png, color]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
      pen.fillStyle = getComputedStyle(element).getPropertyValue(color) || color;
      pen.fillRect(0, 0, 1, 1);
      const [wanted] = new Uint32Array(pen.getImageData(0, 0, 1, 1).data.buffer);
      pen.drawImage(image, 0, 0);
      const pixels = new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer);
      const found = [...pixels.keys()].filter(i => pixels[i] === wanted);
      const mean = of => Math.round(found.reduce((sum, i) => sum + of(i), 0) / found.length);
      return {share: found.length / pixels.length, x: mean(i => i % image.width), y: mean(i => i / image.width - 0.5)};
    },
    [png, color],
  );
}

const shareOf = (map, color) => expect.poll(async () => (await find(map, color)).share);

async function open(page, log) {
  await chooseFiles(page, log);
  await shareOf(mapOf(page), FIRST_RANK).toBeGreaterThan(0);
  const {x, y} = await find(mapOf(page), FIRST_RANK);
  return {x, y};
}

/** The hovered place's ring on each map, relative to that map. */
const ringsOf = page =>
  Promise.all(
    NAMES.map(name =>
      mapOf(page, name)
        .locator('[class*=ring]')
        .evaluate(({offsetLeft, offsetTop}) => [offsetLeft, offsetTop]),
    ),
  );

test('the maps draw land in both themes, and share one hover and one camera', async ({page}) => {
  const first = await open(page, INLAND);
  await shareOf(mapOf(page), '--map-land').toBeGreaterThan(0.6);
  await mapOf(page).hover({position: first});
  await expect(page.getByRole('tooltip')).toContainText([HOSTILE, HOSTILE, HOSTILE]);
  await expectAccessible(page);

  const box = await mapOf(page, NAMES[2]).boundingBox();
  await page.mouse.move(box.x + 30, box.y + 120);
  await page.mouse.down();
  await page.mouse.move(box.x + 70, box.y + 150, {steps: 4});
  await page.waitForTimeout(300);
  await page.mouse.up();
  await expect.poll(async () => Math.abs((await find(mapOf(page), FIRST_RANK)).x - first.x - 40)).toBeLessThan(3);
  await mapOf(page).hover({position: {x: first.x + 40, y: first.y + 30}});
  const [ring, ...others] = await ringsOf(page);
  for (const [x, y] of others) expect(Math.hypot(x - ring[0], y - ring[1])).toBeLessThan(2);

  await mapOf(page, NAMES[1]).getByRole('button', {name: 'Fit to the places'}).click();
  await expect.poll(() => find(mapOf(page), FIRST_RANK)).toMatchObject(first);

  await page.emulateMedia({colorScheme: 'dark'});
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await shareOf(mapOf(page), '--map-land').toBeGreaterThan(0.6);
  await expectAccessible(page);
});

test('a map added later joins the others where the user left them', async ({page}) => {
  await open(page, INLAND);
  await page.getByRole('button', {name: 'Remove map 1'}).click();
  await mapOf(page, NAMES[1]).getByRole('button', {name: 'Zoom out'}).click();
  await page.getByRole('button', {name: 'Add a map'}).click();
  await page.getByRole('table', {name: 'Top POIs by PageRank'}).getByText('North').hover();
  await expect(page.getByRole('tooltip')).toHaveCount(3);
  await expect(async () => {
    const [ring, ...others] = await ringsOf(page);
    for (const [x, y] of others) expect(Math.hypot(x - ring[0], y - ring[1])).toBeLessThan(2);
    // Fitted, the northernmost place would be near the top.
    expect(ring[1]).toBeGreaterThan(100);
  }).toPass({timeout: 30_000});
});

test('the keyboard zooms, and chooses the place at the centre', async ({page}) => {
  await open(page, INLAND);
  const canvas = mapOf(page).getByRole('application');
  await canvas.press('Tab');
  await canvas.press('-');
  await expect(mapOf(page).getByRole('tooltip')).toContainText(HOSTILE);
  await canvas.press('Enter');
  await expect(page.getByRole('heading', {name: HOSTILE})).toBeVisible();
});

test('a click on the “where next?” map adds that place to the trail', async ({page}) => {
  await open(page, INLAND);
  await page.getByRole('tab', {name: 'Where next?'}).click();
  await page.getByRole('group', {name: 'Places to add'}).getByRole('button', {name: 'North'}).click();
  const likeliest = await page
    .getByRole('table', {name: 'Likeliest next places'})
    .getByRole('button')
    .first()
    .textContent();
  const map = mapOf(page, 'Where next map');
  await shareOf(map, FIRST_RANK).toBeGreaterThan(0);
  const {x, y} = await find(map, FIRST_RANK);
  await map.click({position: {x, y}});
  await expect(page.getByRole('list', {name: 'Places visited'}).getByRole('listitem')).toHaveText(['North', likeliest]);
});

test('places on both sides of the date line are framed together', async ({page}) => {
  await open(page, logOf(['Suva,-18.14,178.44', 'Lakeba,-18.2,-178.8', 'Savusavu,-16.78,179.33', 'Nadi,-17.8,177.42']));
  await shareOf(mapOf(page), '--map-land').toBeGreaterThan(0.02);
  expect((await find(mapOf(page), '--map-land')).share).toBeLessThan(0.2);
  await expect(page.getByRole('button', {name: /far away/})).toHaveCount(0);
});

test('a far outlier does not spoil the view, and is one click away', async ({page}) => {
  const near = Array.from({length: 25}, (_, i) => `Near ${i},${36 + i / 100},${138 + (i % 5) / 20}`);
  await open(page, logOf([...near, 'Mistyped,3.6,13.8']));
  await page.getByRole('slider', {name: /^k/}).press('End');
  await mapOf(page).getByRole('button', {name: 'Show 1 more far away'}).click();
  await expect(page.getByRole('button', {name: /far away/})).toHaveCount(0);
  await shareOf(mapOf(page), '--map-sea').toBeGreaterThan(0.2);
});

/** A vector tile with one layer, `water`, whose one polygon covers it. */
const ALL_WATER = Buffer.from('1a2078020a05776174657212121803220e0900001a804000008040ff3f000f288020', 'hex');

async function mockStreets(page, tile) {
  const asked = [];
  const headers = {'access-control-allow-origin': '*'};
  await page.route(`${STREETS}/**`, route => {
    const url = route.request().url();
    asked.push(url);
    return route.fulfill({headers, ...(url.endsWith('/planet') ? {json: {tiles: [`${STREETS}/{z}/{x}/{y}`]}} : tile)});
  });
  return asked;
}

test('streets come only when asked for, are remembered, and can be turned off', async ({page}) => {
  const asked = await mockStreets(page, {body: ALL_WATER});
  await open(page, INLAND);
  await expect(mapOf(page)).toContainText('OpenFreeMap (tiles.openfreemap.org)');
  expect(asked).toEqual([]);
  await page.getByRole('button', {name: 'Show streets'}).click();
  await shareOf(mapOf(page, NAMES[2]), '--map-sea').toBeGreaterThan(0.6);
  await expect(mapOf(page, NAMES[2])).toContainText('© OpenStreetMap');

  await page.reload();
  await open(page, INLAND);
  await page.getByRole('button', {name: 'Hide streets'}).click();
  await shareOf(mapOf(page, NAMES[2]), '--map-land').toBeGreaterThan(0.6);
  asked.length = 0;
  await page.reload();
  await open(page, INLAND);
  await expect(page.getByRole('button', {name: 'Show streets'})).toBeVisible();
  expect(asked).toEqual([]);
});

test('failed street tiles leave the bundled coast, and are reported', async ({page}) => {
  await mockStreets(page, {status: 503});
  await open(page, logOf(['Pier,35.3,139.55', 'Hill,35.36,139.5', 'Boat,35.2,139.45', 'Cape,35.25,139.6']));
  await page.getByRole('button', {name: 'Show streets'}).click();
  await expect(mapOf(page).getByRole('status')).toContainText('could not be loaded');
  for (const color of ['--map-land', '--map-sea']) await shareOf(mapOf(page, NAMES[2]), color).toBeGreaterThan(0.15);
});

test('without WebGL a note stands in for each map, and the tables work', async ({page}) => {
  await page.addInitScript(() => {
    const original = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.startsWith('webgl') ? null : original.call(this, kind, options);
    };
  });
  await page.reload();
  await chooseFiles(page, INLAND);
  for (const name of NAMES) await expect(mapOf(page, name)).toContainText('Maps need WebGL');
  await expect(page.getByRole('table', {name: 'Top POIs by PageRank'})).toContainText('North');
});

test.describe('on a phone', () => {
  test.use({viewport: {width: 390, height: 800}, hasTouch: true, isMobile: true});

  test('one finger on a map scrolls the page', async ({page}) => {
    await open(page, INLAND);
    const {x, y, width, height} = await mapOf(page).boundingBox();
    const before = await page.evaluate(() => scrollY);
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, up) =>
      devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: up === undefined ? [] : [{x: x + width / 3, y: y + height * 0.7 - up}],
      });
    await touch('touchStart', 0);
    for (const up of [20, 50, 80, 120]) await touch('touchMove', up);
    await touch('touchEnd');
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before + 50);
  });
});
