import { useState } from "preact/hooks";

import { Dialog } from "../components/Dialog";
import { Icon } from "../components/Icon";

export function Help() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button small quiet" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="help" />
        Help
      </button>
      {open && (
        <Dialog title="Help" onClose={() => setOpen(false)}>
          <p>Equity is a seat’s share of the pot in the long run.</p>
        </Dialog>
      )}
    </>
  );
}
