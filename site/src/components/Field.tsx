import "./Field.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import { endTyping } from "../link";

export interface MessagesProps {
  /** What is wrong. */
  error?: string;
  /** What is still missing from text that may yet come right. */
  hint?: string;
  /** How the text was read. */
  notes?: readonly string[];
}

/** An engine's refusal as a field's props: half-typed input gets a hint, and is not an error. */
export function faultProps(fault?: { message: string; unfinished?: boolean } | null): MessagesProps {
  if (!fault) return {};
  return fault.unfinished ? { hint: fault.message } : { error: fault.message };
}

/** A hint comes and goes with each key, so the page moves for it only once the typing has paused. */
const PAUSE_MS = 400;

/** With the `id` that describes the field in focus, an error or a hint brings itself into sight. */
export function Messages({
  error,
  hint,
  notes = [],
  id,
  class: name,
}: MessagesProps & { id?: string; class?: string }) {
  useLayoutEffect(() => {
    if (!id || !(error || hint)) return;
    const timer = setTimeout(() => bringIntoSight(id), error ? 0 : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [id, error, hint]);
  if (!error && !hint && notes.length === 0) return null;
  return (
    <div class={name ? `messages ${name}` : "messages"} id={id}>
      {error && (
        <p class="message error" role="alert" data-testid="error">
          {error}
        </p>
      )}
      {hint && <p class="message hint">{hint}</p>}
      {[...new Set(notes)].map((note) => (
        <p class="message note" key={note}>
          {note}
        </p>
      ))}
    </div>
  );
}

function bringIntoSight(id: string): void {
  const field = document.activeElement;
  if (field?.getAttribute("aria-describedby") !== id) return;
  document.getElementById(id)?.scrollIntoView({ block: "nearest" });
  // Where there is no room for both, the field comes first.
  field.scrollIntoView({ block: "nearest" });
}

export interface FieldProps extends MessagesProps {
  label: string;
  value: string;
  /** `atEnd` says that the caret is after the text, and that no word is being composed. */
  onInput: (text: string, atEnd: boolean) => void;
  hideLabel?: boolean;
  multiline?: boolean;
  rows?: number;
  /** Drawn after the input: a unit or a button. */
  suffix?: ComponentChildren;
  /** Marks the input as wrong when its error is shown elsewhere. */
  invalid?: boolean;
  /** The id of that other place. */
  describedBy?: string;
  placeholder?: string;
  inputMode?: "text" | "decimal" | "numeric";
  testId?: string;
  class?: string;
  /** Typing goes on here, at the end of the text. */
  takeFocus?: boolean;
  readOnly?: boolean;
  onFocus?: () => void;
  onBlur?: () => void;
}

/** The focus is being moved for the user, whose typing goes on. */
let handingOver = false;

export function Field(props: FieldProps) {
  const { label, error, hint, notes, onInput } = props;
  const id = useId();
  useLayoutEffect(() => {
    if (!props.takeFocus) return;
    const element = document.getElementById(id) as HTMLInputElement;
    if (element === document.activeElement) return;
    handingOver = true;
    element.focus();
    handingOver = false;
    element.setSelectionRange(element.value.length, element.value.length);
  }, [props.takeFocus]);
  function report(event: Event) {
    const { value, selectionStart } = event.currentTarget as HTMLInputElement;
    onInput(value, selectionStart === value.length && !(event as InputEvent).isComposing);
  }
  const input = {
    id,
    // An input drops line ends, which would run two words together.
    value: props.multiline ? props.value : props.value.replace(/[\r\n]/g, " "),
    placeholder: props.placeholder,
    inputMode: props.inputMode,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
    "aria-invalid": Boolean(error) || props.invalid || undefined,
    "aria-describedby": error || hint || notes?.length ? `${id}-messages` : props.describedBy,
    "data-testid": props.testId,
    onInput: report,
    onCompositionEnd: report,
    readOnly: props.readOnly,
    // Text that is typed over stays a step of its own, so that Back brings it back.
    onBeforeInput({ currentTarget }: Event) {
      const { selectionStart, selectionEnd } = currentTarget as HTMLInputElement;
      if (selectionStart !== selectionEnd) endTyping();
    },
    onKeyDown: (event: KeyboardEvent) => event.key === "Enter" && !props.multiline && endTyping(),
    onFocus: props.onFocus,
    onBlur() {
      if (!handingOver) endTyping();
      props.onBlur?.();
    },
    // Set as an attribute: the property is a boolean in some browsers and absent in others.
    ref: (element: HTMLElement | null) => element?.setAttribute("autocorrect", "off"),
  } as const;
  return (
    <div class={`field ${props.class ?? ""}`}>
      <label for={id} class={props.hideLabel ? "visually-hidden" : undefined}>
        {label}
      </label>
      <div class="field-line">
        {props.multiline ? <textarea {...input} rows={props.rows ?? 3} /> : <input {...input} type="text" />}
        {typeof props.suffix === "string" ? <span class="unit">{props.suffix}</span> : props.suffix}
      </div>
      <Messages id={`${id}-messages`} error={error} hint={hint} notes={notes} />
    </div>
  );
}
