import { SmallButton } from "../components/SmallButton";
import { download } from "../lib/download";
import { storageProblems } from "../lib/storage";

export function StorageNotices() {
  const problems = storageProblems.value;
  return problems.map(({ message, unreadable }) => (
    <div class="box row apart small notice" role="alert" key={message}>
      <p>{message}</p>
      {unreadable && (
        <SmallButton onClick={() => download(`runout-${unreadable.name}.txt`, unreadable.text)}>
          Save a copy
        </SmallButton>
      )}
      <SmallButton
        onClick={() => {
          storageProblems.value = problems.filter((other) => other.message !== message);
        }}
      >
        Dismiss
      </SmallButton>
    </div>
  ));
}
