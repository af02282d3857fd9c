import { Component, type ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Disclosure } from "../../components/Disclosure";
import { useWide } from "../../components/useWide";
import type { Answer } from "../../engine/calls";
import type { Shown } from "./useFollowing";

interface StudyProps extends Shown {
  title: string;
  /** `wanted` is true when the panel is open and its answer is final. */
  children: (answer: Answer, wanted: boolean) => ComponentChildren;
}

/** A panel that says more about the answer. It starts open where there is room. */
export function Study({ title, answer, stale, children }: StudyProps) {
  const [open, setOpen] = useState(useWide());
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
