import type {Role} from './roles.ts';

const ID = '(id|ids|no|number|code|key|uuid|hash|番号|コード)';
const USER =
  '(user|usr|member|visitor|customer|person|reviewer|tourist|travell?er|guest|author|respondent|account|client|anon|' +
  'ユーザー?|会員|利用者|顧客|訪問者|投稿者|回答者|旅行者)';
const PLACE =
  '(poi|place|venue|spot|location|loc|business|attraction|site|store|shop|station|airport|sight|landmark|stop|area|zone|' +
  'restaurant|hotel|スポット|施設|場所|地点|観光地|店舗|店|駅|エリア|訪問先|訪問地|名所)';
const LAT = '(lat|latitude|緯度|北緯)(deg|degrees|dd|wgs84)?';
const LON = '(lon|lng|long|longitude|経度|東経)(deg|degrees|dd|wgs84)?';
const FROM = '(origin|orig|from|source|src|start|departure|dep|pickup|pu|o|出発地?|発地?|起点|乗車|移動元)';
const TO = '(destination|dest|to|target|dst|end|arrival|arr|dropoff|do|d|到着地?|着地?|目的地|終点|降車|移動先)';
const WHEN = '(time|date|datetime|timestamp|日時|時刻|日付|日|時間)';

const endOfMove = (end: string) => ({
  id: [`${end}${PLACE}?${ID}`, `${end}${PLACE}?`, `${end}(city|iata)|${PLACE}${ID}?${end}`],
  name: [`${end}${PLACE}?(name|名)`],
  lat: [`${end}${PLACE}?${LAT}|${LAT}${end}`],
  lon: [`${end}${PLACE}?${LON}|${LON}${end}`],
});
const from = endOfMove(FROM);
const to = endOfMove(TO);

/** For each role, patterns of a whole header, the surest first. */
const PATTERNS: Partial<Record<Role, string[]>> = {
  user: [
    `${USER}${ID}|uid`,
    USER,
    `${USER}(name|名)|.*${USER}.*${ID}`,
    `(session|device|cookie|card|セッション|端末)${ID}?`,
    `(traj|trajectory|ip|ipaddress)${ID}?`,
  ],
  poi: [`poi${ID}?`, `${PLACE}${ID}|pid|vid|iata(code)?|gmapid`],
  name: [`${PLACE}(name|title|名|名称|名前)`, PLACE, `name|名称|名前|(回答|訪問|visited)${PLACE}名?`, 'title|label'],
  lat: [`${PLACE}?${LAT}`, `.*(latitude|緯度).*|.+lat`, 'y|y座標|ycoord(inate)?|northing'],
  lon: [`${PLACE}?${LON}`, `.*(longitude|経度).*|.+(lon|lng)`, 'x|x座標|xcoord(inate)?|easting'],
  time: [
    `(visit|visited|checkin|search|query|event|utc|訪問|検索|回答)?${WHEN}(utc)?|ts|when|(visited|searched)(at|on)`,
    `(start|started|arrival|arrived|created|review|posted|開始|到着|投稿)(${WHEN}|at|on)|epoch.*|unix.*`,
    'hour|day|week|month|minute|year|period|年月日|年月|週|月|年',
    `(?!.*(zone|offset|birth|update|生年|duration|滞在|所要))(.*${WHEN}.*|.*edat)`,
  ],
  sequence: [
    `(visit|review)?(seq|sequence|order|step)(no|number)?|(visit|review)(no|number)|(訪問)?(順|順序|順番)|レビュー番号`,
  ],
  rating: ['rating|stars?|評価|評点|星', '(review|user|avg|average|mean)(rating|score|stars)|score|満足度'],
  category: [`${PLACE}?(category|cat|theme|genre|type|kind|カテゴリー?|ジャンル|分類|種別|種類)(name|名)?|categories`],
  region: [
    '(region|prefecture|pref|都道府県|県|地域)(name|名)?',
    '(state|province|municipality|市区?町村?)(name|名)?',
    'city|district|county|town|ward|country',
  ],
  origin: from.id,
  originName: from.name,
  originLat: from.lat,
  originLon: from.lon,
  destination: to.id,
  destinationName: to.name,
  destinationLat: to.lat,
  destinationLon: to.lon,
  count: [
    'counts?|cnt|n|件数|回数|人数|検索数|検索回数',
    '(num|n|numberof|total)?(trips|moves|flows?|flights|searches|passengers|journeys|rides)|(trip|move|search|query)count|移動数',
    'total|weight|volume|value|freq|frequency',
  ],
  keyword: [
    '(search)?(keywords?|query|queries|terms?|phrase|words?)(text|string)?|(検索)?(キーワード|クエリー?|ワード)|検索語句?',
    'topic|search|q|トピック',
  ],
};

const MATCHERS = Object.entries(PATTERNS).map(
  ([role, patterns]) => [role as Role, patterns.map(pattern => new RegExp(`^(?:${pattern})$`))] as const,
);

/** `Venue_ID`, `venueId` and `ＶＥＮＵＥ ＩＤ (text)` are one name. */
export const plainName = (header: string) =>
  header
    .slice(0, 200)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=.)[([].*[)\]]/, '')
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The roles that a header may name, each with its rank: 0 is the surest. */
export function rolesNamedBy(header: string): Partial<Record<Role, number>> {
  const name = plainName(header);
  const ranks = MATCHERS.map(([role, patterns]) => [role, patterns.findIndex(pattern => pattern.test(name))] as const);
  return Object.fromEntries(ranks.filter(([, rank]) => rank >= 0));
}

/** Numbers that label a row and measure nothing. */
export const namesAnId = (header: string) =>
  /(^|[^a-z])(id|no|code|index|key|row|zip|ID|No)$|[a-z](Id|ID)$|^unnamed|番号|コード/.test(header) ||
  /^(id|no|index|row|rowid|unnamed\d*|indexlevel\d)$/.test(plainName(header)) ||
  /[^a-z]id$/i.test(header);
