import { useLayoutEffect, useState } from "preact/hooks";
import { type JobState, overallState, useEngine } from "../../engine";
import type { Drill, DrillGrade, DrillQuestion } from "../../engine/calls";
import { amendLink, type Params, setLink } from "../../link";
import { record, wasAnswered } from "./scores";

export interface Round {
  state: JobState;
  error?: string;
  /** Stays while the next one is read, so that nothing jumps. */
  question?: DrillQuestion;
  answer?: string;
  verdict?: DrillGrade;
  /** Whether the question had been answered before, and so is not scored. */
  repeated: boolean;
  give(answer: string): void;
  next(): void;
}

const newSeed = () => Math.floor(Math.random() * 2 ** 53);

/** The question in the link, from dealing to its score. The one after it is dealt ahead. */
export function useRound(drill: Drill, cards: string | undefined): Round {
  const [seed, setSeed] = useState(newSeed);
  const [given, setGiven] = useState<{ to: DrillQuestion; answer: string; repeated: boolean }>();
  const upcoming = useEngine("drills.deal", { drill, seed });
  const asked = useEngine("drills.question", cards === undefined ? null : { drill, cards });
  const question = asked.error || asked.last?.drill !== drill ? undefined : asked.last;
  const answer = given && given.to === question ? given.answer : undefined;
  const graded = useEngine("drills.grade", question && answer ? { drill, cards: question.cards, answer } : null);

  function moveOn(write: (changes: Params) => void) {
    if (upcoming.value === undefined) return;
    write({ drill, cards: upcoming.value });
    setSeed(newSeed());
  }

  useLayoutEffect(() => {
    if (cards === undefined) moveOn(amendLink);
  }, [cards, upcoming.value]);

  useLayoutEffect(() => {
    if (question && graded.value) record(drill, question.cards, graded.value.right);
  }, [graded.value]);

  return {
    state: overallState(upcoming, cards === undefined ? { state: "working" } : asked, ...(answer ? [graded] : [])),
    error: (asked.error ?? graded.error)?.message,
    question,
    answer,
    verdict: graded.value,
    repeated: given?.repeated ?? false,
    give(answer) {
      if (!asked.value || given?.to === asked.value) return;
      setGiven({ to: asked.value, answer, repeated: wasAnswered(drill, asked.value.cards) });
    },
    next: () => moveOn(setLink),
  };
}
