import { download } from "../download";
import { useObservable } from "../engine/useObservable";
import { storageProblems } from "../storage";

export function StorageNotices() {
  const problems = useObservable(storageProblems, (value) => value);
  return (
    <>
      {problems.map(({ message, unreadable }) => (
        <div class="notice" role="alert" key={message}>
          <p>{message}</p>
          {unreadable && (
            <button
              type="button"
              class="button small"
              onClick={() => download(`runout-${unreadable.name}.txt`, unreadable.text)}
            >
              Save a copy
            </button>
          )}
          <button
            type="button"
            class="button small"
            onClick={() => storageProblems.set(problems.filter((other) => other.message !== message))}
          >
            Dismiss
          </button>
        </div>
      ))}
    </>
  );
}
