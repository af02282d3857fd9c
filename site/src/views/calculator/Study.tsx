import { Component, type ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Disclosure } from "../../components/Disclosure";
import { useWide } from "../../components/useWide";
import type { Answer } from "./answer";

const HEAVY_LAG_MS = 40;

interface StudyProps {
  title: string;
  answer: Answer | undefined;
  stale: boolean;
  /** Follows a moment behind, so that drawing it does not hold up the equities. */
  heavy?: boolean;
  /** `wanted` is true when the panel is open and its answer is final. */
  children: (answer: Answer, wanted: boolean) => ComponentChildren;
}

/** A panel that says more about the answer. It starts open where there is room. */
export function Study({ title, heavy, children, ...now }: StudyProps) {
  const [open, setOpen] = useState(useWide());
  const [painted, setPainted] = useState(now);
  useEffect(() => {
    if (!heavy) return;
    const timer = setTimeout(() => setPainted(now), HEAVY_LAG_MS);
    return () => clearTimeout(timer);
  }, [now.answer, now.stale]);
  const { answer, stale } = heavy ? painted : now;
  const wanted = open && !stale && !answer?.estimate;
  return (
    <Disclosure title={title} open={open} onToggle={setOpen}>
      {answer ? (
        <div class={stale ? "stack stale" : "stack"}>
          <Kept answer={answer} wanted={wanted} draw={children} />
        </div>
      ) : (
        <p class="muted small">This fills in once the deal has an answer.</p>
      )}
    </Disclosure>
  );
}

interface KeptProps {
  answer: Answer;
  wanted: boolean;
  draw: StudyProps["children"];
}

/** Keystrokes and progress redraw the view many times for one answer, and these panels are most of the page. */
class Kept extends Component<KeptProps> {
  override shouldComponentUpdate({ answer, wanted }: KeptProps) {
    return answer !== this.props.answer || wanted !== this.props.wanted;
  }

  override render({ answer, wanted, draw }: KeptProps) {
    return draw(answer, wanted);
  }
}
