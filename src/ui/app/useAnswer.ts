import {useEffect, useRef, useState} from 'react';
import {Cancelled} from '../../workers/connect.ts';

export interface Answer<Question, Value> {
  /** The last answer that arrived, and the question it answers. It is out of date while `pending`. */
  value: Value | undefined;
  question: Question | undefined;
  /** Why the current question has no answer. */
  error: string | undefined;
  pending: boolean;
}

/**
 * Asks a worker a question (plain JSON, or null for none). One request runs at a time and only the newest
 * waits, so a slider never builds a queue.
 */
export function useAnswer<Question, Value>(
  question: Question | null,
  ask: (question: Question) => Promise<Value>,
): Answer<Question, Value> {
  const key = question === null ? null : JSON.stringify(question);
  const [last, setLast] = useState<{key?: string; question?: Question; value?: Value; error?: string}>({});
  const running = useRef(false);

  useEffect(() => {
    if (question === null || key === null || key === last.key || running.current) return;
    running.current = true;
    const settle = (next: typeof last) => {
      running.current = false;
      setLast(next);
    };
    ask(question).then(
      value => settle({key, question, value}),
      (error: Error) => settle({...last, key, error: error instanceof Cancelled ? undefined : error.message}),
    );
  });

  const current = key === last.key;
  return {
    value: last.value,
    question: last.question,
    error: current ? last.error : undefined,
    pending: key !== null && !current,
  };
}
