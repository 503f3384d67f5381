/** The report's whole style sheet, for the screen and for paper. */
export const REPORT_STYLE = `
@page { margin: 16mm; @bottom-right { content: counter(page); font: 8pt sans-serif; } }
body { margin: 0; background: #fff; color: #1d1c1a; font: 14px/1.5 Inter, system-ui, sans-serif; overflow-wrap: anywhere; }
main { max-width: 52rem; margin: 3rem auto; padding: 0 1rem; orphans: 1; widows: 1; }
h1, h2, .finding { font-family: 'Source Serif 4', Georgia, serif; font-weight: 600; line-height: 1.2; }
h1 { margin: 0; padding-top: 1rem; border-top: 4px solid #b8371b; font-size: 2.2em; }
h2 { margin: 2em 0 0.6em; padding-bottom: 0.3em; border-bottom: 1px solid #8f8b82; font-size: 1.45em; }
h3, caption { margin: 1.4em 0 0.3em; font-size: 1em; font-weight: 600; text-align: left; }
h2, h3, caption, .finding, h2 + p { break-after: avoid; }
p { margin: 0.5em 0; orphans: 2; widows: 2; }
.finding { margin: 0.2em 0; font-size: 1.3em; }
.subtitle, figcaption, th { color: #5a5751; }
.warning { padding-left: 0.7em; border-left: 3px solid #d9a520; color: #7a5200; }
figure { margin: 1em 0; break-inside: avoid; }
figcaption { padding: 0 1em; font-size: 0.9em; }
img { display: block; width: 100%; }
table { width: 100%; margin: 0.5em 0 1em; border-collapse: collapse; font-size: 0.9em; font-variant-numeric: tabular-nums; }
tr { break-inside: avoid; }
th, td { padding: 0.25em 0.5em; border-bottom: 1px solid #e0ddd6; font-weight: 400; text-align: left; vertical-align: top; }
.number { text-align: right; }
td.number, th { overflow-wrap: normal; }
@media (min-width: 36rem) {
  .half { display: inline-block; width: 49%; vertical-align: top; }
  td.number { white-space: nowrap; }
}
@media print {
  body { font-size: 9.5pt; }
  main { max-width: none; margin: 0; padding: 0; }
}
`;
