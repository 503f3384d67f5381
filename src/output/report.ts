import {REPORT_STYLE} from './reportStyle.ts';

export interface ReportCell {
  text: string;
  number?: boolean;
}

/** Every string is plain text. A picture's `source` is a data URL, so an SVG in it can run nothing. */
export type Block =
  | {kind: 'heading' | 'subheading' | 'text' | 'finding' | 'warning'; text: string}
  | {kind: 'table'; caption?: string; head: ReportCell[]; rows: ReportCell[][]}
  | {kind: 'picture'; source: string; title: string; caption: string; width?: number};

export interface Report {
  title: string;
  subtitle: string;
  blocks: Block[];
}

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";
const TAGS = {heading: 'h2', subheading: 'h3', text: 'p', finding: 'p', warning: 'p'};

const escape = (text: string) => text.replace(/[&<>"]/g, character => `&#${character.charCodeAt(0)};`);

function rowHtml(cells: ReportCell[], tag: string) {
  return `<tr>${cells.map(({text, number}) => `<${tag}${number ? ' class="number"' : ''}>${escape(text)}</${tag}>`).join('')}</tr>`;
}

function blockHtml(block: Block): string {
  if (block.kind === 'table') {
    const caption = block.caption ? `<caption>${escape(block.caption)}</caption>` : '';
    const head = block.head.length ? `<thead>${rowHtml(block.head, 'th')}</thead>` : '';
    return `<table>${caption}${head}<tbody>\n${block.rows.map(row => rowHtml(row, 'td')).join('\n')}\n</tbody></table>`;
  }
  if (block.kind === 'picture') {
    const {source, title, caption, width} = block;
    const half = width && width < 500 ? ' class="half"' : '';
    return `<figure${half}><img alt="${escape(title)}" src="${escape(source)}"><figcaption>${escape(caption)}</figcaption></figure>`;
  }
  return `<${TAGS[block.kind]} class="${block.kind}">${escape(block.text)}</${TAGS[block.kind]}>`;
}

/** One file that needs nothing else, and whose policy lets it load and run nothing. */
export function reportHtml({title, subtitle, blocks}: Report): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(title)}</title>
<style>${REPORT_STYLE}</style>
</head>
<body>
<main>
<h1>${escape(title)}</h1>
<p class="subtitle">${escape(subtitle)}</p>
${blocks.map(blockHtml).join('\n')}
</main>
</body>
</html>
`;
}
