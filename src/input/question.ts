/** What the files alone do not settle. The page and the command line each add how to answer. */
export interface Question {
  topic: 'encoding' | 'columns' | 'dateOrder' | 'decimal' | 'needsPois' | 'needsVisits';
  message: string;
  /** The table that it concerns. */
  table: number;
}

export class Unsettled extends Error {
  readonly question: Question;

  constructor(topic: Question['topic'], table: number, message: string) {
    super(message);
    this.question = {topic, table, message};
  }
}
